//! Shares a list of independent tasks among the threads that can be spared.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, Scope};

use super::{Ending, SpareThreads};

struct Crew<'a, F> {
    spare: &'a SpareThreads,
    task: F,
    count: usize,
    next: AtomicUsize,
    ending: OnceLock<Ending>,
}

/// Runs `task` on each number below `count`, and starts no more once one has failed.
pub(crate) fn share_out(
    spare: &SpareThreads,
    count: usize,
    task: impl Fn(usize) -> Result<(), Ending> + Sync,
) -> Result<(), Ending> {
    let crew = Crew { spare, task, count, next: AtomicUsize::new(0), ending: OnceLock::new() };
    thread::scope(|scope| crew.work(scope));
    crew.ending.into_inner().map_or(Ok(()), Err)
}

impl<F: Fn(usize) -> Result<(), Ending> + Sync> Crew<'_, F> {
    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            if index >= self.count || self.ending.get().is_some() {
                return;
            }
            if index + 1 < self.count {
                self.spare.start(scope, || self.work(scope));
            }
            if let Err(ending) = (self.task)(index) {
                self.ending.get_or_init(|| ending);
            }
        }
    }
}
