//! What a player can see in a grid at a glance: clashes, candidates, combinations and sums.

mod known_sum;
#[cfg(test)]
mod tests;

use known_sum::Contradiction;
use rustc_hash::FxHashSet;

use crate::model::combinations::digit_sets;
use crate::model::{
    CELLS, Cage, Cell, CellSet, DigitSet, Equation, Grid, Peers, Primitive, Puzzle,
};

pub(crate) struct Position<'a> {
    puzzle: &'a Puzzle,
    /// The givens and the entries.
    grid: Grid,
    /// By the stated houses: the hidden regions are the player's to find.
    peers: Peers,
    allowed: [DigitSet; CELLS],
}

/// Whether cells with these `options` can each take a different one of `digits`. `failed` has the
/// digits that were left over in tries that came to nothing.
fn can_take(options: &[DigitSet], digits: DigitSet, failed: &mut FxHashSet<DigitSet>) -> bool {
    let Some((&first, rest)) = options.split_first() else { return true };
    failed.insert(digits)
        && (first & digits).iter().any(|digit| can_take(rest, digits.without(digit), failed))
}

impl<'a> Position<'a> {
    pub fn new(puzzle: &'a Puzzle, entries: Option<&Grid>) -> Position<'a> {
        let mut grid = *entries.unwrap_or(puzzle.givens());
        puzzle.givens().filled().for_each(|(cell, digit)| grid.set(cell, digit));
        Position {
            puzzle,
            grid,
            peers: puzzle.peers_in(&puzzle.stated_houses()),
            allowed: puzzle.allowed_digits(),
        }
    }

    fn digits_in(&self, cells: CellSet) -> impl Iterator<Item = u8> {
        cells.iter().filter_map(|cell| self.grid.get(cell))
    }

    /// The digits that no peer of `cell` has.
    fn free_digits(&self, cell: Cell) -> DigitSet {
        self.allowed[cell.index()] - self.digits_in(self.peers.of(cell)).map(DigitSet::of).collect()
    }

    /// What the further rules say, beyond making cells peers.
    fn clues(&self) -> impl Iterator<Item = &Primitive> {
        self.puzzle.primitives().filter(|primitive| !matches!(primitive, Primitive::Distinct(_)))
    }

    /// Its digit, or else any.
    fn options(&self, cell: Cell) -> DigitSet {
        self.grid.get(cell).map_or(self.puzzle.size().digits(), DigitSet::of)
    }

    /// The filled cells that break a rule as they stand.
    pub fn clashes(&self) -> CellSet {
        let filled = self.grid.filled_cells();
        let repeats =
            self.grid.filled().filter(|&(cell, digit)| !self.free_digits(cell).contains(digit));
        let wrong_sums = self.puzzle.sums().filter(|&(cells, sum)| {
            let total: i32 = self.digits_in(cells).map(i32::from).sum();
            if cells.is_within(filled) { total != sum } else { total >= sum }
        });
        let broken = self.clues().filter(|clue| !clue.may_hold(&|cell| self.options(cell)));
        repeats.map(|(cell, _)| cell).collect::<CellSet>()
            | broken.map(|clue| clue.cells() & filled).collect()
            | wrong_sums.map(|(cells, _)| cells & filled).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.grid.is_full() && self.clashes().is_empty()
    }

    /// The sets of digits that `cage` can still hold, with those already in it.
    pub fn combinations(&self, cage: &Cage) -> Vec<DigitSet> {
        let options =
            |cell| self.grid.get(cell).map_or_else(|| self.free_digits(cell), DigitSet::of);
        let mut options: Vec<DigitSet> = cage.cells.iter().map(options).collect();
        options.sort_by_cached_key(|digits| digits.len());
        let anywhere: DigitSet = options.iter().copied().collect();
        let all = digit_sets(anywhere, cage.cells.len(), cage.sum.map(|sum| sum as i32));
        all.filter(|&digits| can_take(&options, digits, &mut FxHashSet::default())).collect()
    }

    /// For each open cell, the digits that no peer has and that its cages and clues can use.
    pub fn candidates(&self) -> [DigitSet; CELLS] {
        let mut candidates = [DigitSet::EMPTY; CELLS];
        for cell in self.puzzle.size().cells() - self.grid.filled_cells() {
            candidates[cell.index()] = self.free_digits(cell);
        }
        for cage in self.puzzle.cages() {
            let usable: DigitSet = self.combinations(cage).into_iter().collect();
            cage.cells.iter().for_each(|cell| candidates[cell.index()] &= usable);
        }
        for clue in self.clues() {
            for cell in clue.cells() {
                candidates[cell.index()] = candidates[cell.index()].filter(|digit| {
                    clue.may_hold(&|other| {
                        if other == cell { DigitSet::of(digit) } else { self.options(other) }
                    })
                });
            }
        }
        candidates
    }

    /// What `cells` add up to, if that follows from adding and subtracting houses, cages,
    /// the sums of clues and filled cells.
    pub fn known_sum(&self, cells: CellSet) -> Result<Option<u32>, Contradiction> {
        let houses = self
            .puzzle
            .houses()
            .into_iter()
            .map(|house| (house.cells, self.puzzle.size().house_total()));
        let filled = self.grid.filled().map(|(cell, digit)| (CellSet::of(cell), i32::from(digit)));
        let totals = houses.chain(self.puzzle.sums()).chain(filled);
        let clues = self.clues().filter_map(|clue| match clue {
            Primitive::Sum(equation) => Some(equation.clone()),
            _ => None,
        });
        let sums = totals.map(|(cells, total)| Equation::of_cells(cells, total)).chain(clues);
        known_sum::derive(sums, cells, self.puzzle.side())
    }
}
