//! The budget of threads that batches and searches share.

use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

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
    pub fn take(&self) -> Option<Loan<'_>> {
        let taken = self.0.fetch_update(Relaxed, Relaxed, |spare| (spare > 0).then(|| spare - 1));
        taken.is_ok().then(|| Loan(&self.0, 1))
    }

    /// Offers the calling thread's place to others, while it waits.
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
