//! A HyperSudoku in the making.

use super::Design;
use super::order::Order;
use crate::Solver;
use crate::model::CellSet;
use crate::random::Random;
use crate::{Ending, Grid, Puzzle};

const GUESSES: u64 = 1000;
/// By grade, how many givens a first draft keeps even if it could do with fewer.
const FEWEST_GIVENS: [usize; 5] = [24, 18, 0, 0, 0];

#[derive(Clone, Copy)]
pub(super) struct Givens<'a> {
    order: &'a Order,
    solver: &'a Solver,
    solution: Grid,
    cells: CellSet,
}

impl<'a> Givens<'a> {
    pub fn start(
        order: &'a Order,
        solver: &'a Solver,
        solution: Grid,
        random: &mut Random,
    ) -> Result<Option<Givens<'a>>, Ending> {
        let full = Givens { order, solver, solution, cells: order.size().cells() };
        full.thinned(full.cells, FEWEST_GIVENS[order.style() as usize], random).map(Some)
    }

    /// Takes away givens among `cells` while the solution stays unique, down to `fewest`.
    fn thinned(
        mut self,
        mut cells: CellSet,
        fewest: usize,
        random: &mut Random,
    ) -> Result<Givens<'a>, Ending> {
        while let Some(cell) = random.pick(cells.iter()).filter(|_| self.cells.len() > fewest) {
            let orbit = self.order.symmetry.orbit(cell, self.order.size());
            let thinner = Givens { cells: self.cells - orbit, ..self };
            if self
                .solver
                .solve_within(&thinner.puzzle(), 2, GUESSES)?
                .is_some_and(|found| found.len() == 1)
            {
                self = thinner;
            }
            cells -= orbit;
        }
        Ok(self)
    }

    fn with_one_more(self, among: CellSet, random: &mut Random) -> Option<Givens<'a>> {
        let cell = random.pick((among - self.cells).iter())?;
        Some(Givens {
            cells: self.cells | self.order.symmetry.orbit(cell, self.order.size()),
            ..self
        })
    }
}

impl Design for Givens<'_> {
    fn puzzle(&self) -> Puzzle {
        let mut puzzle = self.order.empty.clone();
        for (cell, digit) in self.solution.filled().filter(|&(cell, _)| self.cells.contains(cell)) {
            puzzle.givens.set(cell, digit);
        }
        puzzle
    }

    /// Takes a given away, or if none can go, moves some.
    fn harder(&self, random: &mut Random) -> Result<Option<Self>, Ending> {
        let thinner = self.thinned(self.cells, self.cells.len() - 1, random)?;
        if thinner.cells != self.cells {
            return Ok(Some(thinner));
        }
        let all = self.order.size().cells();
        let fuller =
            self.with_one_more(all, random).and_then(|fuller| fuller.with_one_more(all, random));
        let Some(fuller) = fuller else { return Ok(None) };
        let moved = fuller.thinned(self.cells, 0, random)?;
        moved.thinned(moved.cells - self.cells, 0, random).map(Some)
    }

    fn easier(&self, focus: CellSet, random: &mut Random) -> Result<Option<Self>, Ending> {
        Ok(self.with_one_more(focus, random))
    }
}
