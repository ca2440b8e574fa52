//! A plain solver, which the tests trust. It shares only the model with the rest, leaves out
//! the implied HyperSudoku houses, and does nothing that takes thought to verify. Of a further
//! rule it knows only the plain `holds`, which it asks of each full grid.

use crate::model::{Cell, Clue, Grid, Puzzle};

/// Cells whose digits differ, and add up to the sum if there is one.
struct Group {
    cells: Vec<Cell>,
    sum: Option<u32>,
}

struct Oracle<'a> {
    puzzle: &'a Puzzle,
    groups: Vec<Group>,
    limit: usize,
    found: Vec<Grid>,
}

/// Every solution, in increasing order.
pub(crate) fn solutions(puzzle: &Puzzle) -> Vec<Grid> {
    some_solutions(puzzle, usize::MAX)
}

/// Up to `limit` solutions, in increasing order.
pub(crate) fn some_solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    let stated = puzzle.stated_houses().into_iter();
    let houses = stated.map(|house| Group { cells: house.cells.iter().collect(), sum: None });
    let cages =
        puzzle.cages().iter().map(|cage| Group { cells: cage.cells().collect(), sum: cage.sum() });
    let mut oracle =
        Oracle { puzzle, groups: houses.chain(cages).collect(), limit, found: Vec::new() };
    let mut grid = Grid::empty(puzzle.size());
    for (cell, digit) in puzzle.givens().filled() {
        if !oracle.options(&grid, cell).contains(&digit) {
            return Vec::new();
        }
        grid.set(cell, digit);
    }
    oracle.fill(&mut grid);
    oracle.found.sort();
    oracle.found
}

impl Oracle<'_> {
    fn fill(&mut self, grid: &mut Grid) {
        let empty = self.puzzle.size().cells().iter().filter(|&cell| grid.get(cell).is_none());
        let choices = empty.map(|cell| (cell, self.options(grid, cell)));
        let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
            let holds = |clue: Clue| (clue.kind.holds)(&clue, self.puzzle, grid);
            if self.puzzle.rules_and_clues().chain(self.puzzle.cage_clues()).all(holds) {
                self.found.push(*grid);
            }
            return;
        };
        for digit in digits {
            if self.found.len() < self.limit {
                grid.set(cell, digit);
                self.fill(grid);
            }
        }
        grid.set(cell, 0);
    }

    /// The digits that the empty `cell` can take without breaking a rule at once.
    fn options(&self, grid: &Grid, cell: Cell) -> Vec<u8> {
        let highest = self.puzzle.side() as u8;
        let mut digits: Vec<u8> = (1..=highest).collect();
        for (_, allowed) in self.puzzle.restrictions.iter().filter(|(at, _)| *at == cell) {
            digits.retain(|&digit| allowed.contains(digit));
        }
        for group in self.groups.iter().filter(|group| group.cells.contains(&cell)) {
            let placed = || group.cells.iter().filter_map(|&other| grid.get(other));
            digits.retain(|&digit| placed().all(|other| other != digit));
            if let Some(sum) = group.sum {
                let still_empty = (group.cells.len() - placed().count() - 1) as u32;
                digits.retain(|&digit| {
                    let total = placed().chain([digit]).map(u32::from).sum::<u32>();
                    (total + still_empty..=total + still_empty * u32::from(highest)).contains(&sum)
                });
            }
        }
        digits
    }
}

#[test]
fn the_oracle_knows_the_288_small_grids() {
    assert_eq!(solutions(&Puzzle::builder(4).build().unwrap()).len(), 288);
}
