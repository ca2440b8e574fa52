//! The public face of the engine.

use std::borrow::Cow;
use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::harvest::Harvest;
use super::run::Run;
use super::{
    Candidates, Count, Ending, Estimate, Shard, ShardCount, Solutions, Solvability, VectorPath,
    candidates, count, estimate,
};
use crate::control::{Control, Reporter, SpareThreads, TimeLimit};
use crate::message::{Value, msg, quote};
use crate::{Error, Grid, Progress, Puzzle};

/// Finds and counts solutions. It holds only settings, so one solver serves any number of
/// puzzles, from any number of threads.
///
/// ```
/// use jaula::{Puzzle, Solver};
///
/// let empty = Puzzle::builder(4).build()?;
/// assert_eq!(Solver::new().threads(2).count(&empty).exact(), Some(288));
/// # Ok::<(), jaula::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Solver {
    pub(super) path: VectorPath,
    pub(crate) control: Control,
}

impl Solver {
    /// A solver on the calling thread alone, with the fastest vector path and no time-out.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Lets a long search use `count` threads, the caller's among them. Clones of the solver
    /// share the extra ones.
    #[must_use]
    pub fn threads(mut self, count: usize) -> Solver {
        self.control.spare = SpareThreads::new(count.saturating_sub(1));
        self
    }

    /// Forces a vector path.
    #[must_use]
    pub fn vector_path(self, path: VectorPath) -> Solver {
        Solver { path, ..self }
    }

    /// Stops each search after this long.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Solver {
        self.control.time = TimeLimit::Each(timeout);
        self
    }

    /// Stops searches soon after `flag` becomes true.
    #[must_use]
    pub fn cancel_on(mut self, flag: Arc<AtomicBool>) -> Solver {
        self.control.cancel = Some(Arc::new(move || flag.load(Relaxed)));
        self
    }

    /// Calls `listener` about ten times a second during a long search, explanation or generation.
    #[must_use]
    pub fn on_progress(mut self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Solver {
        self.control.reporter = Some(Reporter::new(listener));
        self
    }

    /// Finds up to `limit` solutions; a limit of 2 settles uniqueness. Where there are more,
    /// which ones it finds is not fixed.
    pub fn solve(&self, puzzle: &Puzzle, limit: usize) -> Solutions {
        let mut grids = Vec::new();
        let mut keep = |grid: &Grid| {
            grids.push(*grid);
            ControlFlow::Continue(())
        };
        let Count { ending, guesses, .. } =
            Run::new(puzzle, &self.started()).list(&Harvest::new(limit as u128, Some(&mut keep)));
        grids.sort_unstable();
        Solutions { grids, ending, guesses }
    }

    /// Passes each solution to `visit`, in no fixed order and in constant memory, until it
    /// breaks. Returns how many it passed.
    pub fn for_each(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Count {
        Run::new(puzzle, &self.started()).list(&Harvest::new(u128::MAX, Some(&mut visit)))
    }

    /// Counts the solutions.
    pub fn count(&self, puzzle: &Puzzle) -> Count {
        self.count_up_to(puzzle, u128::MAX)
    }

    /// Counts the solutions, and stops on reaching `limit`.
    pub fn count_up_to(&self, puzzle: &Puzzle, limit: u128) -> Count {
        count::whole(puzzle, &self.started(), limit)
    }

    /// Counts one part of the solutions. The parts add up to the whole exactly, on any mix of
    /// processors and thread counts.
    pub fn count_shard(&self, puzzle: &Puzzle, shard: Shard) -> ShardCount {
        count::part(puzzle, &self.started(), shard)
    }

    /// Estimates the number of solutions, for a puzzle too open to count. A seed gives the same
    /// result with any number of threads.
    ///
    /// # Errors
    ///
    /// Says what stopped it, if that came too early for an interval.
    pub fn estimate(&self, puzzle: &Puzzle, seed: u64) -> Result<Estimate, Ending> {
        estimate::estimate(puzzle, &self.started(), seed, estimate::STANDARD)
    }

    /// Finds, for each cell, the digits that it takes in some solution.
    pub fn candidates(&self, puzzle: &Puzzle) -> Candidates {
        candidates::candidates(puzzle, &self.started())
    }
}

impl Solver {
    /// The solver for one job that starts now. All searches on it share the one time-out.
    pub(crate) fn started(&self) -> Cow<'_, Solver> {
        match self.control.started() {
            Some(control) => Cow::Owned(Solver { path: self.path, control }),
            None => Cow::Borrowed(self),
        }
    }

    /// The solver with no more than `most` for a job.
    pub(crate) fn for_at_most(&self, most: Duration) -> Solver {
        let mut solver = self.clone();
        solver.control.allow_at_most(most);
        solver
    }

    /// Finds up to `limit` solutions, unless that takes more than `guesses`. It uses one thread,
    /// so the result is the same on every run and every processor.
    pub(crate) fn solve_within(
        &self,
        puzzle: &Puzzle,
        limit: usize,
        guesses: u64,
    ) -> Result<Option<Vec<Grid>>, Ending> {
        Run::new(puzzle, &self.started()).within(limit, guesses)
    }

    /// How many solutions there are, unless that takes more than `guesses`.
    pub(crate) fn settle_within(
        &self,
        puzzle: &Puzzle,
        guesses: u64,
    ) -> Result<Option<Solvability>, Ending> {
        Ok(self.solve_within(puzzle, 2, guesses)?.map(|solutions| Solvability::of(&solutions)))
    }

    pub(crate) fn any_solution(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Ending> {
        match self.solve(puzzle, 1) {
            Solutions { mut grids, ending: Ending::Complete | Ending::Limit, .. } => {
                Ok(grids.pop())
            }
            Solutions { ending, .. } => Err(ending),
        }
    }
}

impl FromStr for VectorPath {
    type Err = Error;

    fn from_str(name: &str) -> Result<VectorPath, Error> {
        VectorPath::available().find(|path| path.to_string().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let paths = Value::any(VectorPath::available().map(|path| path.to_string()));
                msg!("no-vector-path", name = quote(name), paths).into()
            },
        )
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("path", &self.path)
            .field("timeout", &self.control.time_left())
            .finish_non_exhaustive()
    }
}
