//! Reports on a long job, at a pace that a person can read.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use web_time::Instant;

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// How far a long job has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// Solutions so far; or, from the generator, puzzles.
    pub solutions: u128,
    /// A rough fraction of the work, from 0 to 1.
    pub done: f64,
    /// The time left at the pace so far, unless too little is done to tell or the work has no pace.
    pub time_left: Option<Duration>,
}

/// Whether the work so far says how long the rest will take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    Steady,
    Erratic,
}

#[derive(Clone)]
pub(crate) struct Reporter {
    listener: Arc<dyn Fn(Progress) + Send + Sync>,
    /// When progress was first offered, and when it was last passed on.
    times: Arc<Mutex<Option<(Instant, Instant)>>>,
}

impl Reporter {
    pub fn new(listener: impl Fn(Progress) + Send + Sync + 'static) -> Reporter {
        Reporter { listener: Arc::new(listener), times: Arc::default() }
    }

    /// For another job, which has its own pace.
    pub fn afresh(&self) -> Reporter {
        Reporter { listener: self.listener.clone(), times: Arc::default() }
    }

    pub fn offer(&self, pace: Pace, measure: impl FnOnce() -> (u128, f64)) {
        let Ok(mut times) = self.times.try_lock() else { return };
        let now = Instant::now();
        let (first, last) = times.get_or_insert((now, now));
        if now >= *last + REPORT_EVERY {
            *last = now;
            let (solutions, done) = measure();
            let done = done.clamp(0.0, 1.0);
            let seconds_left = (now - *first).as_secs_f64() * (1.0 - done) / done;
            let time_left =
                Duration::try_from_secs_f64(seconds_left).ok().filter(|_| pace == Pace::Steady);
            (self.listener)(Progress { solutions, done, time_left });
        }
    }
}
