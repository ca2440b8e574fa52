//! Tells `resolver` which grids have no solution, with few calls on the engine.

use crate::model::{Cell, Grid, Puzzle, Rule};
use crate::{Ending, Solver};

/// A grid with fewer solutions than this has them listed, to answer for all that extends it.
const LISTED: usize = 48;

pub(super) struct DeadEnds {
    pub puzzle: Puzzle,
    solver: Solver,
    /// A grid with all its solutions.
    known: Option<(Grid, Vec<Grid>)>,
}

/// Whether `grid` has every digit of `start`.
fn extends(grid: &Grid, start: &Grid) -> bool {
    grid.digits
        .iter()
        .zip(&start.digits)
        .fold(true, |all, (&digit, &old)| all & ((old == 0) | (old == digit)))
}

impl DeadEnds {
    pub fn new() -> DeadEnds {
        let puzzle = Puzzle::builder(9).rule(Rule::Hyper).build().expect("the empty grid is valid");
        DeadEnds { puzzle, solver: Solver::new(), known: None }
    }

    /// Whether `grid`, whose newest digit is in `cell`, has no solution.
    pub fn contains(&mut self, grid: &Grid, cell: Cell) -> bool {
        if let Some((_, solutions)) = self.known.as_ref().filter(|(start, _)| extends(grid, start))
        {
            return !solutions
                .iter()
                .any(|solution| solution.get(cell) == grid.get(cell) && extends(solution, grid));
        }
        self.puzzle.givens = *grid;
        let found = self.solver.solve(&self.puzzle, LISTED);
        let is_dead = found.grids.is_empty();
        if found.ending == Ending::Complete {
            self.known = Some((*grid, found.grids));
        }
        is_dead
    }
}
