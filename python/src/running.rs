//! Runs the engine without the interpreter's lock, in a way that Ctrl-C stops and a panic survives.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use jaula::{Solver, api};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

const POLL_EVERY: Duration = Duration::from_millis(50);

/// Python runs its signal handlers only when the thread that called in asks it to.
struct Signals {
    caller: ThreadId,
    polled: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Signals {
    fn have_raised(&self) -> bool {
        if thread::current().id() == self.caller
            && let Ok(mut polled) = self.polled.lock()
            && polled.elapsed() >= POLL_EVERY
        {
            if let Err(raised) = Python::attach(|py| py.check_signals()) {
                self.raised.get_or_init(|| raised);
            }
            *polled = Instant::now();
        }
        self.raised.get().is_some()
    }
}

/// Runs `work` on another thread. A caller that shared in it would at times only wait for the
/// others, and not poll.
fn beside<T: Send>(work: impl FnOnce() -> T + Send, poll: impl Fn() -> bool) -> Option<T> {
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        scope.spawn(move || sender.send(work()));
        loop {
            match receiver.recv_timeout(POLL_EVERY) {
                Err(mpsc::RecvTimeoutError::Timeout) => _ = poll(),
                done => return done.ok(),
            }
        }
    })
}

/// Nothing, if `work` panics. No count of threads means all cores.
fn guarded<T: Send>(
    threads: usize,
    poll: impl Fn() -> bool + Clone + Send + Sync + 'static,
    work: impl FnOnce(&Solver) -> T + Send,
) -> Option<T> {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = if threads == 0 { cores() } else { threads };
    let solver = api::cancel_when(Solver::new().threads(threads), poll.clone());
    let work = || work(&solver);
    catch_unwind(AssertUnwindSafe(|| if threads == 1 { Some(work()) } else { beside(work, poll) }))
        .unwrap_or(None)
}

pub fn run<T: Send>(
    py: Python,
    threads: usize,
    work: impl FnOnce(&Solver) -> T + Send,
) -> PyResult<T> {
    let signals = Arc::new(Signals {
        caller: thread::current().id(),
        polled: Mutex::new(Instant::now()),
        raised: OnceLock::new(),
    });
    let shared = signals.clone();
    let done = py.detach(|| guarded(threads, move || shared.have_raised(), work));
    match signals.raised.get() {
        Some(raised) => Err(raised.clone_ref(py)),
        // PyO3's own exception for a panic is no `Exception`, and would end most programs.
        None => {
            done.ok_or_else(|| PyRuntimeError::new_err("the call failed; this is a fault in Jaula"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::guarded;

    #[test]
    fn a_panic_ends_only_its_own_call() {
        for threads in [1, 2] {
            assert_eq!(guarded(threads, || false, |_| -> u8 { panic!("a fault") }), None);
            assert_eq!(guarded(threads, || false, |_| 7), Some(7));
        }
    }
}
