//! Shares the processor among requests, so that hard puzzles never hold up easy ones.
//!
//! Every request starts in one of the *quick* places. If it is still running after a moment, it
//! has to move to one of the few *slow* places, and is turned away if those are taken.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::Solver;
use crate::control::lock;

const MOMENT: Duration = Duration::from_millis(200);
/// How long a request may wait for a quick place.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub(super) enum Refusal {
    Busy,
    /// The work panicked.
    Failed,
}

pub(super) struct Pool {
    solver: Solver,
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
}

/// When a client goes away its request is dropped, and with it this.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Pool {
    pub fn new(solver: Solver, threads: usize) -> Pool {
        // One page may grade, list candidates and generate at once.
        let slow = threads.max(3);
        Pool {
            solver: solver.threads(1),
            quick: Arc::new(Semaphore::new(2 * slow)),
            slow: Arc::new(Semaphore::new(slow)),
        }
    }

    /// How many more requests could be at work at once.
    pub fn places(&self) -> usize {
        self.quick.available_permits() + self.slow.available_permits()
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Solver) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let Ok(Ok(quick)) = timeout(LONGEST_WAIT, self.quick.clone().acquire_owned()).await else {
            return Err(Refusal::Busy);
        };
        let cancel = CancelOnDrop(Arc::default());
        let solver = self.solver.clone().cancel_on(cancel.0.clone());
        // The thread shares the place, which is so kept until cancelled work has really stopped.
        let place = Arc::new(Mutex::new(quick));
        let kept = place.clone();
        let mut task = tokio::task::spawn_blocking(move || (work(&solver), drop(kept)).0);
        let done = match timeout(MOMENT, &mut task).await {
            Ok(done) => done,
            Err(_) => {
                *lock(&place) = self.slow.clone().try_acquire_owned().map_err(|_| Refusal::Busy)?;
                task.await
            }
        };
        done.map_err(|_| Refusal::Failed)
    }
}
