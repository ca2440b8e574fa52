//! The clock and the cancel flag, as one search sees them.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::{Ending, Progress, Solver};

const REPORT_EVERY: Duration = Duration::from_millis(100);

pub(crate) struct Watch<'a> {
    pub solver: &'a Solver,
    deadline: Option<Instant>,
    /// When progress was first offered, and when it was last passed on.
    reports: Mutex<Option<(Instant, Instant)>>,
}

impl<'a> Watch<'a> {
    pub fn start(solver: &'a Solver) -> Watch<'a> {
        let deadline = solver.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Watch { solver, deadline, reports: Mutex::new(None) }
    }

    /// The same watch, if that stops within `time`.
    pub fn for_at_most(self, time: Duration) -> Watch<'a> {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(time)).min();
        Watch { deadline, ..self }
    }

    /// The solver, with the time that is left.
    pub fn rest(&self) -> Solver {
        let timeout =
            self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        Solver { timeout, ..self.solver.clone() }
    }

    /// Fails once the search has to stop.
    pub fn check(&self) -> Result<(), Ending> {
        if self.solver.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            Err(Ending::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Ending::TimedOut)
        } else {
            Ok(())
        }
    }

    /// Passes on the solutions so far and the fraction done, if anyone listens and a report is due.
    pub fn report(&self, measure: impl FnOnce() -> (u128, f64)) {
        let Some(listener) = &self.solver.listener else { return };
        let Ok(mut reports) = self.reports.try_lock() else { return };
        let now = Instant::now();
        let (first, last) = reports.get_or_insert((now, now));
        if now >= *last + REPORT_EVERY {
            *last = now;
            let (solutions, done) = measure();
            let done = done.clamp(0.0, 1.0);
            let seconds_left = (now - *first).as_secs_f64() * (1.0 - done) / done;
            listener(Progress {
                solutions,
                done,
                time_left: Duration::try_from_secs_f64(seconds_left).ok(),
            });
        }
    }
}
