//! Depth-first search over a stack of boards, in slices that the caller can stop between.

use super::Ending;
use super::board::Board;
use super::guess::Guess;
use super::ratings::Ratings;
use super::sweep::{Applied, Plan, each_part, has_open_cell};
use super::vector::{Kernel, Vector, VectorPath};
use super::weights::Weights;
use crate::Solver;

/// Guesses without a solution after which a search of an irregular layout first turns elsewhere.
/// It costs hard killers a twentieth more guesses, so they never turn.
const PATIENCE: u64 = 100;
/// Solutions are thick where they take fewer guesses than this each.
const THICK: u64 = 4;
/// Guesses between two looks at the clock, for a search on one thread.
const SLICE: u64 = 500;

/// A part of the search that is still to do.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub board: Board,
    /// Its likely fraction of the whole search, for reports of progress and for splitting.
    pub share: f64,
    guess: Option<Guess>,
    /// How many rated guesses have it in their subtrees.
    depth: usize,
}

impl Branch {
    pub fn root(board: Board) -> Branch {
        Branch { board, share: 1.0, guess: None, depth: 0 }
    }
}

/// Why [`Tree::advance`] returned.
#[expect(clippy::large_enum_variant, reason = "a box would allocate for each solution")]
pub(super) enum Event {
    Solution(Board),
    /// The slice of guesses is used up.
    Paused,
    Exhausted,
}

#[derive(Clone)]
pub(super) struct Tree {
    /// The shallowest, and so mostly the largest, at the bottom.
    pub pending: Vec<Branch>,
    pub weights: Weights,
    /// Only a hard search pays for them.
    ratings: Option<Box<Ratings>>,
    pub guesses: u64,
    solutions: u64,
    /// When it last started, turned or found a solution, in guesses.
    waiting_since: u64,
    patience: u64,
}

impl Tree {
    pub fn new(weights: Weights) -> Tree {
        Tree {
            pending: Vec::new(),
            weights,
            ratings: None,
            guesses: 0,
            solutions: 0,
            waiting_since: 0,
            patience: PATIENCE,
        }
    }

    /// A tree with no work and no guesses yet, which knows what this one has learnt.
    pub fn apprentice(&self) -> Tree {
        let mut ratings = self.ratings.clone();
        ratings.iter_mut().for_each(|ratings| ratings.abandon());
        Tree { ratings, ..Tree::new(self.weights.clone()) }
    }

    /// Drops the pending work for `branch`, and keeps what has been learnt.
    pub fn restart(&mut self, branch: Branch) {
        self.pending.clear();
        self.take_up(branch);
        (self.waiting_since, self.patience) = (self.guesses, PATIENCE);
    }

    /// Has `branch` searched next, out of its turn.
    fn take_up(&mut self, branch: Branch) {
        self.pending.push(branch);
        self.ratings.iter_mut().for_each(|ratings| ratings.abandon());
    }

    /// Searches to the next solution, or until `guesses` reaches `until`.
    pub fn advance(&mut self, plan: &Plan, path: VectorPath, until: u64) -> Event {
        loop {
            let turn_at = if plan.is_irregular { self.waiting_since + self.patience } else { !0 };
            match path.run(Advance { tree: self, plan, until: until.min(turn_at) }) {
                Event::Paused if turn_at < until => self.turn(),
                Event::Solution(board) => {
                    (self.waiting_since, self.solutions) = (self.guesses, self.solutions + 1);
                    return Event::Solution(board);
                }
                event => return event,
            }
        }
    }

    /// [`advance`](Self::advance), unless the solver has to stop first.
    pub fn advance_watched(
        &mut self,
        plan: &Plan,
        solver: &Solver,
        until: u64,
    ) -> Result<Event, Ending> {
        loop {
            match self.advance(plan, solver.path, until.min(self.guesses + SLICE)) {
                Event::Paused if self.guesses < until => solver.control.check()?,
                event => return Ok(event),
            }
        }
    }

    /// Takes up the largest branch next. One bad early guess can hide plenty of solutions for
    /// hours; this escapes it as a restart would, and loses no work.
    fn turn(&mut self) {
        let share = |&index: &usize| self.pending[index].share.to_bits();
        let largest = (0..self.pending.len()).max_by_key(share).unwrap_or(0);
        let branch = self.pending.remove(largest);
        self.take_up(branch);
        // Each turn leaves a stack behind, so they have to become rare.
        (self.waiting_since, self.patience) = (self.guesses, self.patience + self.patience / 10);
    }
}

struct Advance<'a> {
    tree: &'a mut Tree,
    plan: &'a Plan,
    until: u64,
}

impl Kernel for Advance<'_> {
    type Output = Event;

    #[inline(always)]
    fn run<V: Vector>(self) -> Event {
        let Advance { tree, plan, until } = self;
        // Where solutions are thick, they and not the guesses decide how large a subtree is.
        let is_rated = plan.is_hard() && tree.solutions * THICK <= tree.guesses + THICK;
        let mut ratings = is_rated.then(|| tree.ratings.get_or_insert_with(Box::default));
        while let Some(Branch { board, mut share, mut guess, mut depth }) = tree.pending.pop() {
            if let Some(ratings) = &mut ratings {
                ratings.close(depth, tree.guesses);
            }
            let mut applied = Applied::NOTHING;
            let mut cells = each_part!(part => V::load(&board.cells[part]));
            let mut needs = V::load(&board.needs);
            loop {
                let cages = match plan.propagate(&mut cells, needs, &mut applied) {
                    Ok(cages) => cages,
                    Err(failure) => {
                        tree.weights.blame(plan, &failure, guess);
                        break;
                    }
                };
                let board = Board {
                    cells: each_part!(part => cells[part].store()),
                    needs: cages.needs.store(),
                };
                if !has_open_cell(&cells) {
                    return Event::Solution(board);
                }
                if tree.guesses >= until {
                    tree.pending.push(Branch { board, share, guess, depth });
                    return Event::Paused;
                }
                let (next, chance) = match &mut ratings {
                    Some(ratings) => {
                        depth = ratings.depth() + 1;
                        ratings.choose(plan, &tree.weights, &cells, &cages, tree.guesses)
                    }
                    None => tree.weights.choose(&cells),
                };
                tree.guesses += 1;
                guess = Some(next);
                let refuted;
                (cells, needs, refuted) = next.split(plan, cells, cages.needs);
                let board = Board { cells: each_part!(part => refuted[part].store()), ..board };
                tree.pending.push(Branch { board, share: share * (1.0 - chance), guess, depth });
                share *= chance;
            }
        }
        Event::Exhausted
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle;
    use crate::search::sweep::Effort;
    use crate::testing::random_puzzle;

    #[test]
    fn turning_at_every_guess_loses_and_repeats_nothing() {
        let mut turns = 0;
        for (seed, puzzle) in (0..300).map(random_puzzle).enumerate() {
            let (root, mut grids) = (Board::new(&puzzle), Vec::new());
            let plan = Plan::new(&puzzle, &root, Effort::Full, VectorPath::default());
            let mut tree = Tree::new(Weights::new());
            tree.restart(Branch::root(root));
            loop {
                match tree.advance(&plan, VectorPath::default(), tree.guesses + 1) {
                    Event::Solution(board) => grids.push(board.solution(puzzle.size())),
                    Event::Exhausted => break,
                    Event::Paused => {
                        tree.patience = PATIENCE;
                        tree.turn();
                        turns += 1;
                    }
                }
            }
            grids.sort_unstable();
            assert_eq!(grids, oracle::solutions(&puzzle), "seed {seed}");
        }
        assert!(turns > 500, "{turns}");
    }
}
