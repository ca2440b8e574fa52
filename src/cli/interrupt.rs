//! Ctrl-C: work in hand stops and prints what it has; a program that only waits ends at once.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use super::status::Status;

/// How long work may take to wind up, for instance when its output is not being read.
const PATIENCE: Duration = Duration::from_secs(5);

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static AT_WORK: AtomicUsize = AtomicUsize::new(0);

/// Starts to catch the signal, and returns the flag that it sets.
pub fn catch() -> Arc<AtomicBool> {
    // If the signal cannot be caught, it ends the program as it would any other.
    let _ = ctrlc::set_handler(|| {
        FLAG.store(true, SeqCst);
        let start = Instant::now();
        while AT_WORK.load(SeqCst) > 0 && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(5));
        }
        std::process::exit(Status::Interrupted.code().into());
    });
    FLAG.clone()
}

pub fn happened() -> bool {
    FLAG.load(SeqCst)
}

/// Has work in hand `wait` for the user, during which an interrupt ends the program at once.
pub fn while_idle<T>(wait: impl FnOnce() -> T) -> T {
    AT_WORK.fetch_sub(1, SeqCst);
    let result = wait();
    AT_WORK.fetch_add(1, SeqCst);
    result
}

/// While one exists, an interrupt waits.
pub struct AtWork(());

impl AtWork {
    pub fn begin() -> AtWork {
        AT_WORK.fetch_add(1, SeqCst);
        AtWork(())
    }
}

impl Drop for AtWork {
    fn drop(&mut self) {
        AT_WORK.fetch_sub(1, SeqCst);
    }
}
