//! The digits that each cell takes in some solution.

use std::ops::ControlFlow;

use super::Ending;
use super::board::{Board, place_of};
use super::harvest::Harvest;
use super::run::Run;
use super::tree::Branch;
use crate::Solver;
use crate::model::{CELLS, Cell, DigitSet, Grid, Puzzle};

/// A puzzle with fewer solutions has them all listed, which needs only one search.
const LISTED: u128 = 300;

/// For each cell, the digits that it takes in some solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidates {
    /// Unless the search is complete, a cell may take further digits.
    pub ending: Ending,
    found: [DigitSet; CELLS],
}

impl Candidates {
    /// The digits that `cell` takes in some solution.
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.found[cell.index()]
    }
}

/// Runs `search`, and adds the digits of every solution that it brings in to `found`.
fn witness(
    found: &mut [DigitSet; CELLS],
    limit: u128,
    search: impl FnOnce(&Harvest) -> Ending,
) -> Ending {
    let mut note = |grid: &Grid| {
        grid.filled().for_each(|(cell, digit)| found[cell.index()] |= DigitSet::of(digit));
        ControlFlow::Continue(())
    };
    search(&Harvest::new(limit, Some(&mut note)))
}

pub(super) fn candidates(puzzle: &Puzzle, solver: &Solver) -> Candidates {
    let mut found = [DigitSet::EMPTY; CELLS];
    let ending = match witness(&mut found, LISTED, |harvest| {
        Run::new(puzzle, solver).list(harvest).ending
    }) {
        Ending::Limit => {
            probe_the_rest(puzzle, solver, &mut found).err().unwrap_or(Ending::Complete)
        }
        ending => ending,
    };
    Candidates { ending, found }
}

/// Looks for a solution with each candidate that has none yet. One solution vouches for many,
/// and each failure narrows the searches after it.
fn probe_the_rest(
    puzzle: &Puzzle,
    solver: &Solver,
    found: &mut [DigitSet; CELLS],
) -> Result<(), Ending> {
    let mut run = Run::new(puzzle, solver);
    run.try_lightly(1);
    let plan = run.thorough_plan();
    let cells = puzzle.size().cells();
    for (done, cell) in cells.iter().enumerate() {
        let index = place_of(puzzle.size(), cell);
        while let Some(digit) = (run.root.get(index) - found[cell.index()]).lowest() {
            solver.control.check()?;
            let mut board: Board = run.root;
            board.set(index, DigitSet::of(digit));
            run.tree.restart(Branch::root(board));
            match witness(found, 1, |harvest| {
                run.job(&plan, harvest).explore(&mut run.tree, Vec::new())
            }) {
                Ending::Limit => {}
                Ending::Complete => run.root.set(index, run.root.get(index).without(digit)),
                stopped => return Err(stopped),
            }
        }
        solver.control.report(|| (LISTED, done as f64 / cells.len() as f64));
    }
    Ok(())
}
