//! The same puzzle in disguise: flipped, transposed, or with its digits reversed.

use super::{
    Cell, CellSet, Clue, DigitSet, Grid, House, HouseKind, Puzzle, PuzzleBuilder, Rule, Size,
};

/// One of the sixteen disguises, by number; 0 changes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Disguise {
    number: usize,
    side: usize,
}

impl Disguise {
    pub fn all(side: usize) -> impl Iterator<Item = Disguise> {
        (0..16).map(move |number| Disguise { number, side })
    }

    /// The eight that only move cells.
    pub fn of_cells(size: Size) -> impl Iterator<Item = Disguise> {
        Disguise::all(size.side()).filter(|disguise| !disguise.reverses_digits())
    }

    pub fn cell(self, cell: Cell) -> Cell {
        let flip =
            |bit: usize, at: usize| if self.number & bit == 0 { at } else { self.side - 1 - at };
        let (y, x) = (flip(1, cell.y()), flip(2, cell.x()));
        if self.number & 4 == 0 { Cell::at(y, x) } else { Cell::at(x, y) }
    }

    pub fn cells(self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    fn reverses_digits(self) -> bool {
        self.number & 8 != 0
    }

    fn digit(self, digit: u8) -> u8 {
        if self.reverses_digits() { self.side as u8 + 1 - digit } else { digit }
    }

    pub fn sum(self, sum: u32, count: usize) -> u32 {
        let beyond_reach = ((self.side + 1) * count) as u32;
        // A sum that no digits can make has no mirror image, and is as impossible as it stands.
        if self.reverses_digits() && sum < beyond_reach { beyond_reach - sum } else { sum }
    }

    fn grid(self, grid: &Grid) -> Grid {
        let mut moved = Grid::empty(grid.size);
        grid.filled().for_each(|(cell, digit)| moved.set(self.cell(cell), self.digit(digit)));
        moved
    }

    fn puzzle(self, puzzle: &Puzzle) -> Puzzle {
        let mut draft = PuzzleBuilder::from_givens(&self.grid(&puzzle.givens));
        draft.id = puzzle.id.clone();
        draft.rules = puzzle.rules;
        let down = House::diagonal_down(puzzle.size());
        if self.cells(down) != down && !puzzle.has_rule(Rule::Diagonals) {
            draft.rules = draft.rules.without(Rule::Diagonals);
            for (from, to) in
                [(Rule::DiagonalDown, Rule::DiagonalUp), (Rule::DiagonalUp, Rule::DiagonalDown)]
            {
                if puzzle.has_rule(from) {
                    draft.rule(to);
                }
            }
        }
        // A region's cells are counted in reading order, which a disguise changes.
        if !puzzle.regions.is_empty() {
            draft.rules = draft.rules.without(Rule::DisjointGroups);
            for group in puzzle.houses().iter().filter(|house| house.kind == HouseKind::Disjoint) {
                draft.extra_region(self.cells(group.cells));
            }
        }
        for clue in &puzzle.clues {
            let cells = clue.cells.iter().map(|&cell| self.cell(cell)).collect();
            draft.clue(Clue { cells, ..clue.clone() }, None);
        }
        for &(cell, digits) in &puzzle.restrictions {
            let digits: DigitSet = digits.iter().map(|d| DigitSet::of(self.digit(d))).collect();
            draft.restrictions.push((self.cell(cell), digits));
        }
        for cage in &puzzle.cages {
            draft.cage(cage.sum.map(|sum| self.sum(sum, cage.cells.len())), self.cells(cage.cells));
        }
        draft.cages.sort_by_cached_key(|cage| cage.cells.first().map_or(0, Cell::index));
        for house in puzzle.boxes() {
            draft.region(self.cells(house.cells));
        }
        for &region in &puzzle.extra_regions {
            draft.extra_region(self.cells(region));
        }
        draft.build().expect("a disguise of a valid puzzle is valid")
    }
}

impl Puzzle {
    /// The sixteen forms of this puzzle under flips, transposition and reversal of the digits
    /// (1 for 9, 2 for 8, and so on). The first is unchanged but for the order of its cages.
    /// All have the same number of solutions.
    ///
    /// Few further rules survive a reversal, so a puzzle with one has only the first eight forms,
    /// unless its rules just add houses.
    pub fn disguises(&self) -> impl Iterator<Item = Puzzle> + '_ {
        let count = if self.constraints.is_empty() { 16 } else { 8 };
        Disguise::all(self.side()).take(count).map(|disguise| disguise.puzzle(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle;
    use crate::testing::random_puzzle;

    #[test]
    fn solutions_are_disguised_with_the_puzzle() {
        for seed in 0..40 {
            let puzzle = random_puzzle(seed);
            let solutions = oracle::solutions(&puzzle);
            for (number, disguised) in puzzle.disguises().enumerate() {
                let disguise = Disguise { number, side: puzzle.side() };
                let mut expected: Vec<Grid> = solutions.iter().map(|s| disguise.grid(s)).collect();
                expected.sort();
                assert_eq!(oracle::solutions(&disguised), expected, "seed {seed}, form {number}");
            }
        }
    }
}
