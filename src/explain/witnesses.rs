//! Runs beside the human solver: passes on its progress, and finds solutions that spare it trials
//! which cannot succeed. They change no step.

use std::cell::{Cell, RefCell};

use crate::Solver;
use crate::logic::Caller;
use crate::model::{CellSet, DigitSet, Grid, Puzzle};

/// Less than one failed trial costs.
const GUESSES: u64 = 200;

pub(super) struct Witnesses<'a> {
    puzzle: &'a Puzzle,
    solver: &'a Solver,
    found: RefCell<Vec<Grid>>,
    /// Whether solutions come easily enough to be looked for, once that is known.
    are_plenty: Cell<Option<bool>>,
    /// How far the walkthrough has come. A hint does not say.
    done: Cell<Option<f64>>,
}

impl<'a> Witnesses<'a> {
    pub fn new(puzzle: &'a Puzzle, solver: &'a Solver) -> Witnesses<'a> {
        Witnesses {
            puzzle,
            solver,
            found: RefCell::default(),
            are_plenty: Cell::new(None),
            done: Cell::new(None),
        }
    }

    /// Looks for up to `limit` solutions, and returns how many it found.
    fn search(&self, puzzle: &Puzzle, limit: usize, guesses: u64) -> usize {
        let grids =
            self.solver.solve_within(puzzle, limit, guesses).ok().flatten().unwrap_or_default();
        self.found.borrow_mut().extend(&grids);
        grids.len()
    }
}

impl Caller for Witnesses<'_> {
    fn should_stop(&self) -> bool {
        // One step can take seconds, and this is asked all through it.
        if let Some(done) = self.done.get() {
            self.solver.control.report_erratic(|| (0, done));
        }
        self.solver.control.check().is_err()
    }

    fn reached(&self, done: f64) {
        self.done.set(Some(done));
    }

    fn knows_solution_with(&self, cells: CellSet, digits: DigitSet) -> bool {
        let are_plenty =
            self.are_plenty.get().unwrap_or_else(|| self.search(self.puzzle, 2, 50 * GUESSES) > 1);
        self.are_plenty.set(Some(are_plenty));
        let agrees = |grid: &Grid| {
            cells.iter().all(|cell| grid.get(cell).is_some_and(|d| digits.contains(d)))
        };
        if self.found.borrow().iter().any(agrees) {
            return true;
        }
        if !are_plenty {
            return false;
        }
        let mut narrowed = self.puzzle.clone();
        narrowed.restrictions.extend(cells.iter().map(|cell| (cell, digits)));
        self.search(&narrowed, 1, GUESSES) > 0
    }
}

#[test]
fn a_long_step_reports_how_far_the_walk_has_come() {
    use std::sync::{Arc, OnceLock};

    let heard = Arc::new(OnceLock::new());
    let ear = heard.clone();
    let solver = Solver::new().on_progress(move |progress| _ = ear.set(progress));
    let puzzle = Puzzle::builder(9).build().unwrap();
    let witnesses = Witnesses::new(&puzzle, &solver);
    witnesses.reached(0.25);
    let report = (0..1000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        assert!(!witnesses.should_stop());
        heard.get()
    });
    assert_eq!(report.map(|progress| (progress.done, progress.time_left)), Some((0.25, None)));
}
