//! Runs beside the human solver: passes on its progress, and tells it how many solutions there are,
//! so that it makes no trial that cannot succeed.

use std::cell::{Cell, OnceCell};

use super::verdict::GUESSES;
use crate::logic::{Caller, Solutions};
use crate::{Puzzle, Solver};

pub(super) struct Companion<'a> {
    puzzle: &'a Puzzle,
    solver: &'a Solver,
    solutions: OnceCell<Solutions>,
    /// How far the walkthrough has come. A hint does not say.
    done: Cell<Option<f64>>,
}

impl<'a> Companion<'a> {
    pub fn new(puzzle: &'a Puzzle, solver: &'a Solver) -> Companion<'a> {
        Companion { puzzle, solver, solutions: OnceCell::new(), done: Cell::new(None) }
    }
}

impl Caller for Companion<'_> {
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

    fn solutions(&self) -> Solutions {
        *self.solutions.get_or_init(|| {
            match self.solver.solve_within(self.puzzle, 2, GUESSES).ok().flatten().as_deref() {
                Some([]) => Solutions::None,
                Some([only]) => Solutions::One(*only),
                _ => Solutions::Open,
            }
        })
    }
}

#[test]
fn a_long_step_reports_how_far_the_walk_has_come() {
    use std::sync::{Arc, OnceLock};

    let heard = Arc::new(OnceLock::new());
    let ear = heard.clone();
    let solver = Solver::new().on_progress(move |progress| _ = ear.set(progress));
    let puzzle = Puzzle::builder(9).build().unwrap();
    let companion = Companion::new(&puzzle, &solver);
    companion.reached(0.25);
    let report = (0..1000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        assert!(!companion.should_stop());
        heard.get()
    });
    assert_eq!(report.map(|progress| (progress.done, progress.time_left)), Some((0.25, None)));
}
