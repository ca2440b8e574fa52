//! All that the solvers know of the machine: the clock, cancelling, progress and threads.
//!
//! WebAssembly has its host's clock and no spare threads, so the same code runs there.

mod crew;
mod ending;
mod progress;
mod sync;
mod threads;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use crew::share_out;
pub use ending::Ending;
use progress::Pace;
pub use progress::Progress;
pub(crate) use progress::Reporter;
pub(crate) use sync::{lock, wait};
pub(crate) use threads::SpareThreads;
use web_time::Instant;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum TimeLimit {
    #[default]
    None,
    /// For each job, from its start.
    Each(Duration),
    /// For the job that has started, with all its searches.
    Until(Instant),
}

#[derive(Clone, Default)]
pub(crate) struct Control {
    pub time: TimeLimit,
    /// Says whether to stop. It is asked about every tenth of a millisecond, on any thread.
    pub cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    pub reporter: Option<Reporter>,
    pub spare: SpareThreads,
}

fn deadline_after(time: Duration) -> TimeLimit {
    Instant::now().checked_add(time).map_or(TimeLimit::None, TimeLimit::Until)
}

impl Control {
    /// The control for a job that starts now, unless this one will do. Most jobs take microseconds,
    /// and are spared the clock.
    pub fn started(&self) -> Option<Control> {
        let time = match self.time {
            TimeLimit::Each(time) => deadline_after(time),
            _ if self.reporter.is_none() => return None,
            running => running,
        };
        Some(Control {
            time,
            reporter: self.reporter.as_ref().map(Reporter::afresh),
            ..self.clone()
        })
    }

    /// The time that a job has, or has left.
    pub fn time_left(&self) -> Option<Duration> {
        match self.time {
            TimeLimit::None => None,
            TimeLimit::Each(time) => Some(time),
            TimeLimit::Until(deadline) => Some(deadline.saturating_duration_since(Instant::now())),
        }
    }

    /// Shortens the limit to `most`, if it is longer.
    pub fn allow_at_most(&mut self, most: Duration) {
        if self.time_left().is_none_or(|left| left > most) {
            self.time = TimeLimit::Each(most);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|is_cancelled| is_cancelled())
    }

    /// Fails once the job has to stop.
    pub fn check(&self) -> Result<(), Ending> {
        debug_assert!(!matches!(self.time, TimeLimit::Each(_)), "the job was never started");
        match self.time {
            _ if self.is_cancelled() => Err(Ending::Cancelled),
            TimeLimit::Until(deadline) if Instant::now() >= deadline => Err(Ending::TimedOut),
            _ => Ok(()),
        }
    }

    /// Passes on the solutions so far and the fraction done, if anyone listens and a report is due.
    pub fn report(&self, measure: impl FnOnce() -> (u128, f64)) {
        if let Some(reporter) = &self.reporter {
            reporter.offer(Pace::Steady, measure);
        }
    }

    /// Likewise, for work whose time left cannot be told.
    pub fn report_erratic(&self, measure: impl FnOnce() -> (u128, f64)) {
        if let Some(reporter) = &self.reporter {
            reporter.offer(Pace::Erratic, measure);
        }
    }
}

/// A seed that differs from run to run, and is short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    getrandom::u32().expect("the system has random numbers").into()
}
