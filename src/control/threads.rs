//! The budget of threads that batches and searches share.

use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::thread::{Builder, Scope, ScopedJoinHandle};

/// How many more threads may start. A batch uses them all, one puzzle each; as its threads fall
/// idle they are lent back, and the searches still running start helpers in their place.
#[derive(Clone, Debug, Default)]
pub(crate) struct SpareThreads(Arc<AtomicIsize>);

/// Undoes a change to the budget when dropped.
pub(crate) struct Loan<'a>(&'a AtomicIsize, isize);

impl SpareThreads {
    pub fn new(count: usize) -> SpareThreads {
        SpareThreads(Arc::new(AtomicIsize::new(count.try_into().unwrap_or(isize::MAX / 2))))
    }

    /// The right to run one more thread, if there is one to spare.
    fn take(&self) -> Option<Loan<'_>> {
        let taken = self.0.fetch_update(Relaxed, Relaxed, |spare| (spare > 0).then(|| spare - 1));
        taken.is_ok().then(|| Loan(&self.0, 1))
    }

    pub fn has_any(&self) -> bool {
        self.0.load(Relaxed) > 0
    }

    /// Runs `work` on a new thread, if one is spare and the system has one to give.
    pub fn start<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        work: impl FnOnce() + Send + 'scope,
    ) -> Option<ScopedJoinHandle<'scope, ()>> {
        let loan = self.take()?;
        let thread = Builder::new().spawn_scoped(scope, move || {
            work();
            drop(loan);
        });
        thread.ok()
    }

    /// Offers the calling thread's place to others, while it waits.
    #[cfg(feature = "cli")]
    pub fn lend(&self) -> Loan<'_> {
        self.0.fetch_add(1, Relaxed);
        Loan(&self.0, -1)
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.0.fetch_add(self.1, Relaxed);
    }
}
