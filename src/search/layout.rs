//! Finds out whether the houses and cages can be filled at all, whatever the clues.
//!
//! Where they cannot, a search with few clues fails in the same way under each of 9! namings of
//! the digits. Without sums and givens the names do not matter, so one house can be filled in.

use super::Ending;
use super::board::{Board, place_of};
use super::plan::{Effort, Plan};
use super::tree::{Branch, Event, Tree};
use super::vector::VectorPath;
use crate::Solver;
use crate::model::{CellSet, DigitSet, Grid, Puzzle};

pub(super) struct Layout {
    plan: Plan,
    root: Board,
    houses: Vec<CellSet>,
}

impl Layout {
    pub fn of(puzzle: &Puzzle, path: VectorPath) -> Layout {
        let mut bare = puzzle.clone();
        bare.givens = Grid::empty(puzzle.size());
        bare.restrictions.clear();
        bare.constraints.clear();
        bare.cages.iter_mut().for_each(|cage| cage.sum = None);
        let root = Board::new(&bare);
        let houses = bare.houses().iter().map(|house| house.cells).collect();
        Layout { plan: Plan::new(&bare, &root, Effort::Full, path), root, houses }
    }

    /// Whether it can be filled, if so many `guesses` settle that. It starts from the house that
    /// `tree` blames most, and adds to that tree's weights and guesses.
    pub fn can_be_filled(
        &self,
        tree: &mut Tree,
        solver: &Solver,
        guesses: u64,
    ) -> Result<Option<bool>, Ending> {
        let mut board = self.root;
        let house = self.houses.iter().max_by_key(|&&cells| tree.weights.total(cells));
        for (cell, digit) in house.into_iter().flat_map(|house| house.iter()).zip(1..) {
            board.set(place_of(self.plan.size, cell), DigitSet::of(digit));
        }
        let mut own = Tree::new(tree.weights.clone());
        own.restart(Branch::root(board));
        let event = own.advance_watched(&self.plan, solver, guesses);
        (tree.weights, tree.guesses) = (own.weights, tree.guesses + own.guesses);
        Ok(match event? {
            Event::Solution(_) => Some(true),
            Event::Exhausted => Some(false),
            Event::Paused => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Size;
    use crate::random::Random;
    use crate::search::weights::Weights;
    use crate::search::{Shard, count};
    use crate::testing::{cell, cells};
    use crate::{PuzzleBuilder, Rule, oracle};

    /// Boxes that have traded so many pairs of cells.
    fn jigsaw(side: usize, trades: usize, random: &mut Random) -> PuzzleBuilder {
        let mut draft = Puzzle::builder(side);
        let plain = draft.build().unwrap();
        let mut regions: Vec<CellSet> = plain.boxes().iter().map(|house| house.cells).collect();
        for pair in random.shuffled(plain.size().cells()).chunks(2).take(trades) {
            let pair: CellSet = pair.iter().copied().collect();
            let traders = regions.iter_mut().filter(|region| (**region & pair).len() == 1);
            traders.for_each(|region| *region = *region ^ pair);
        }
        regions.into_iter().for_each(|region| _ = draft.region(region));
        draft
    }

    #[test]
    fn the_verdict_is_the_oracles() {
        let (mut possible, solver) = (0, Solver::new());
        for seed in 0..60 {
            let mut draft = jigsaw(6, 1 + seed as usize % 4, &mut Random::new(seed, 3));
            let (layout, mut tree) = (
                Layout::of(&draft.build().unwrap(), solver.path),
                Tree::new(Weights::new(Size::Six)),
            );
            let verdict = layout.can_be_filled(&mut tree, &solver, u64::MAX);
            for (cell, digit) in cells("r1c1 r1c2 r1c3 r1c4 r1c5 r1c6").iter().zip(1..) {
                draft.given(cell, digit);
            }
            let expected = !oracle::some_solutions(&draft.build().unwrap(), 1).is_empty();
            assert_eq!(verdict, Ok(Some(expected)), "seed {seed}");
            possible += usize::from(expected);
        }
        assert!((6..54).contains(&possible), "{possible}");
    }

    #[test]
    fn an_impossible_layout_is_refuted_in_few_guesses_whatever_its_clues() {
        let map =
            "AAAABBCCCAADBBBCCCAADBEBCFCDADEEBFFCDDDDEBGFFDHIEEEGGFHHIIIEGGFHHHHIEGGFHHIIIIGGF";
        let mut draft = Puzzle::builder(9);
        draft.rule(Rule::Hyper);
        for label in b'A'..=b'I' {
            let grid = Size::Nine.cells().iter();
            draft.region(grid.filter(|cell| map.as_bytes()[place_of(Size::Nine, *cell)] == label));
        }
        let (bare, solver) = (draft.build().unwrap(), Solver::new());
        let by_patterns = count::part_by_splitting(&bare, &solver, Shard::new(1, 1).unwrap());
        assert_eq!(by_patterns.count.exact(), Some(0));
        draft.cage(Some(10), cells("r1c1 r1c2")).given(cell("r9c9"), 4);
        for puzzle in [bare, draft.build().unwrap()] {
            assert_eq!(solver.solve_within(&puzzle, 2, 5000), Ok(Some(Vec::new())));
        }
    }
}
