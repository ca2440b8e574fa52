//! One search tree, shared among threads by work stealing.
//!
//! A thread's stack is private, so the hot loop takes no lock. An idle thread posts a request,
//! and between slices a busy one hands over its shallowest branch, which is its largest.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::thread::{self, Scope};

use super::Ending;
use super::harvest::Harvest;
use super::plan::Plan;
use super::tree::{Branch, Event, Tree};
use crate::Solver;
use crate::control::{lock, wait};
use crate::model::Grid;

/// Guesses between two looks at the clock and the other threads: about a tenth of a millisecond.
const SLICE: u64 = 128;

/// A search, less its state.
#[derive(Clone, Copy)]
pub(super) struct Job<'a, 'v> {
    pub plan: &'a Plan,
    pub solver: &'a Solver,
    pub harvest: &'a Harvest<'v>,
}

impl Job<'_, '_> {
    /// Searches what `tree` has pending and then all of `queue`, from its end.
    pub fn explore(self, tree: &mut Tree, queue: Vec<Branch>) -> Ending {
        let mut grids = Vec::new();
        // Most searches end within a slice, and need no team.
        match self.slice(tree, &mut grids) {
            Err(ending) => return ending,
            Ok(()) if tree.pending.is_empty() && queue.is_empty() => return Ending::Complete,
            Ok(()) => {}
        }
        let left = share_of(&tree.pending) + share_of(&queue);
        let team = Team {
            job: self,
            pool: Mutex::new(Pool { queue, busy: 1, idle: 0, ending: None, left }),
            wake: Condvar::new(),
            needs_attention: AtomicBool::new(false),
            helper_guesses: AtomicU64::new(0),
        };
        thread::scope(|scope| team.work(scope, tree));
        tree.guesses += team.helper_guesses.load(Relaxed);
        lock(&team.pool).ending.unwrap_or(Ending::Complete)
    }

    /// Searches for one slice, and delivers what it finds.
    fn slice(self, tree: &mut Tree, grids: &mut Vec<Grid>) -> Result<(), Ending> {
        let until = tree.guesses + SLICE;
        let wanted = self.harvest.limit() - self.harvest.found();
        let mut count = 0;
        grids.clear();
        while count < wanted {
            let Event::Solution(board) = tree.advance(self.plan, self.solver.path, until) else {
                break;
            };
            count += 1;
            if self.harvest.wants_grids {
                grids.push(board.solution(self.plan.size));
            }
        }
        if count > 0 || wanted == 0 { self.harvest.deliver(count, grids) } else { Ok(()) }
    }
}

fn share_of(branches: &[Branch]) -> f64 {
    branches.iter().map(|branch| branch.share).sum()
}

struct Pool {
    queue: Vec<Branch>,
    busy: usize,
    idle: usize,
    ending: Option<Ending>,
    /// The share of the whole search still to do.
    left: f64,
}

struct Team<'a, 'v> {
    job: Job<'a, 'v>,
    pool: Mutex<Pool>,
    wake: Condvar,
    /// Set while a thread wants work or the search has ended.
    needs_attention: AtomicBool,
    helper_guesses: AtomicU64,
}

/// Ends the search if its thread panics, so that no other waits for it.
struct EndOnPanic<'t, 'a, 'v>(&'t Team<'a, 'v>);

impl Drop for EndOnPanic<'_, '_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.end(Ending::Cancelled);
        }
    }
}

impl Team<'_, '_> {
    /// Runs one thread, which the pool already counts as busy.
    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, tree: &mut Tree) {
        let _guard = EndOnPanic(self);
        let Job { solver, harvest, .. } = self.job;
        let mut grids = Vec::new();
        loop {
            if tree.pending.is_empty() {
                let Some(branch) = self.next_branch() else { return };
                tree.restart(branch);
            }
            self.recruit(scope, tree);
            if self.needs_attention.load(Relaxed) && !self.attend(tree) {
                return;
            }
            let before = solver.control.reporter.as_ref().map(|_| share_of(&tree.pending));
            if let Err(ending) =
                solver.control.check().and_then(|()| self.job.slice(tree, &mut grids))
            {
                return self.end(ending);
            }
            if let Some(before) = before {
                let left = {
                    let mut pool = lock(&self.pool);
                    pool.left -= before - share_of(&tree.pending);
                    pool.left
                };
                solver.control.report(|| (harvest.found(), 1.0 - left));
            }
        }
    }

    /// Starts a helper, if a thread is spare. It begins with what this one has learnt.
    fn recruit<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, tree: &Tree) {
        let spare = &self.job.solver.control.spare;
        if spare.has_any() {
            let mut tree = tree.apprentice();
            spare.start(scope, move || {
                lock(&self.pool).busy += 1;
                self.work(scope, &mut tree);
                self.helper_guesses.fetch_add(tree.guesses, Relaxed);
            });
        }
    }

    /// Gives work to idle threads. Returns whether the search goes on.
    fn attend(&self, tree: &mut Tree) -> bool {
        let mut pool = lock(&self.pool);
        if pool.ending.is_some() {
            return false;
        }
        while pool.queue.len() < pool.idle && tree.pending.len() > 1 {
            pool.queue.push(tree.pending.remove(0));
            self.wake.notify_one();
        }
        self.needs_attention.store(pool.queue.len() < pool.idle, Relaxed);
        true
    }

    /// Waits for a branch. There is none when the search has ended, or no thread has work left.
    fn next_branch(&self) -> Option<Branch> {
        let mut pool = lock(&self.pool);
        pool.busy -= 1;
        while pool.ending.is_none() {
            if let Some(branch) = pool.queue.pop() {
                pool.busy += 1;
                return Some(branch);
            }
            if pool.busy == 0 {
                self.wake.notify_all();
                break;
            }
            pool.idle += 1;
            self.needs_attention.store(true, Relaxed);
            pool = wait(&self.wake, pool);
            pool.idle -= 1;
        }
        None
    }

    fn end(&self, ending: Ending) {
        let mut pool = lock(&self.pool);
        pool.ending.get_or_insert(ending);
        self.needs_attention.store(true, Relaxed);
        self.wake.notify_all();
    }
}
