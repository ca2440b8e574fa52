//! Makes puzzles with one solution, to a grade.
//!
//! A [`Design`] is a puzzle in the making around one [`solution`]: [`cages`] or [`givens`].
//! [`steer`] changes it until the grader agrees. Effort is counted in guesses and gradings, never
//! in time, so a seed gives the same puzzles everywhere.

mod cages;
mod givens;
mod partition;
mod recipe;
mod signs;
mod solution;
mod steer;
mod symmetry;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use recipe::{Kind, Recipe};
use sha2::{Digest, Sha256};
pub use symmetry::Symmetry;

use crate::control::lock;
use crate::control::share_out;
use crate::message::msg;
use crate::model::CellSet;
use crate::random::Random;
use crate::{Ending, Error, Puzzle, Solver};

/// How often a puzzle is made again, if the run has had it already.
const REPEATS: u64 = 256;
/// Enough to show of most rules that no grid meets them all.
const GUESSES_FOR_RULES: u64 = 100_000;

/// A puzzle with one solution, which can be changed into others.
trait Design: Clone {
    fn puzzle(&self) -> Puzzle;

    /// A like puzzle that is probably harder, if one is found.
    fn harder(&self, random: &mut Random) -> Result<Option<Self>, Ending>;

    /// Likewise, easier among the cells of `focus`.
    fn easier(&self, focus: CellSet, random: &mut Random) -> Result<Option<Self>, Ending>;
}

/// Hands the puzzles over in order, each once.
struct Delivery<V> {
    visit: V,
    waiting: BTreeMap<usize, Result<Option<Puzzle>, Ending>>,
    /// A fingerprint of each puzzle so far.
    seen: HashSet<[u8; 16]>,
    outcome: Option<Result<Ending, Error>>,
}

impl<V: FnMut(Puzzle) -> ControlFlow<()>> Delivery<V> {
    fn is_new(&mut self, puzzle: &Puzzle) -> bool {
        let digest = Sha256::digest(format!("{puzzle:?}"));
        self.seen.insert(std::array::from_fn(|index| digest[index]))
    }

    /// `again` makes the next puzzle anew. Breaks with the outcome of the whole run.
    fn deliver(
        &mut self,
        mut made: Result<Option<Puzzle>, Ending>,
        again: impl Fn(u64) -> Result<Option<Puzzle>, Ending>,
    ) -> ControlFlow<Result<Ending, Error>> {
        for repeat in 1..REPEATS {
            match made {
                Err(ending) => return ControlFlow::Break(Ok(ending)),
                Ok(None) => return ControlFlow::Break(Err(msg!("generate-not-found").into())),
                Ok(Some(puzzle)) if self.is_new(&puzzle) => {
                    return (self.visit)(puzzle).map_break(|()| Ok(Ending::Limit));
                }
                Ok(Some(_)) => made = again(repeat),
            }
        }
        ControlFlow::Break(Err(msg!("generate-exhausted", count = self.seen.len()).into()))
    }
}

impl Solver {
    /// Makes `count` different puzzles, each with one solution, and passes them to `visit` in
    /// order until it breaks. Within one version of Jaula, the puzzles depend only on `recipe`
    /// and `seed`. The time-out is for each puzzle.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use jaula::{Grade, Kind, Recipe, Solver};
    ///
    /// let (recipe, solver) = (Recipe::new(Kind::Killer).grade(Grade::Easy), Solver::new());
    /// solver.generate(&recipe, 7, 2, |puzzle| {
    ///     assert_eq!(solver.explain(&puzzle).difficulty.unwrap().grade, Grade::Easy);
    ///     ControlFlow::Continue(())
    /// })?;
    /// # Ok::<(), jaula::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the recipe contradicts itself, or a long search finds no new puzzle that meets it.
    pub fn generate(
        &self,
        recipe: &Recipe,
        seed: u64,
        count: usize,
        visit: impl FnMut(Puzzle) -> ControlFlow<()> + Send,
    ) -> Result<Ending, Error> {
        let order = recipe.check()?;
        let seed = order.seed(seed);
        if self
            .started()
            .solve_within(&order.empty, 1, GUESSES_FOR_RULES)
            .is_ok_and(|grids| grids == Some(Vec::new()))
        {
            return Err(msg!("generate-no-grid", side = order.empty.side()).into());
        }
        let (run, made_so_far) = (self.started(), AtomicUsize::new(0));
        let report = |spent: f64| {
            let made = made_so_far.load(Relaxed);
            run.control.report_erratic(|| (made as u128, (made as f64 + spent) / count as f64));
        };
        let make = |index: usize, repeat: u64| {
            let mut random = Random::new(seed, (index as u64).wrapping_mul(REPEATS) + repeat);
            steer::make(&order, &self.started(), &mut random, report)
        };
        let delivery = Mutex::new(Delivery {
            visit,
            waiting: BTreeMap::new(),
            seen: HashSet::new(),
            outcome: None,
        });
        let _ = share_out(&self.control.spare, count, |index| {
            let made = make(index, 0);
            let delivery = &mut *lock(&delivery);
            delivery.waiting.insert(index, made);
            while let (None, next) = (&delivery.outcome, delivery.seen.len())
                && let Some(made) = delivery.waiting.remove(&next)
            {
                delivery.outcome =
                    delivery.deliver(made, |repeat| make(next, repeat)).break_value();
                made_so_far.store(delivery.seen.len(), Relaxed);
            }
            // The outcome says why; this only keeps further tasks from starting.
            delivery.outcome.as_ref().map_or(Ok(()), |_| Err(Ending::Limit))
        });
        lock(&delivery).outcome.take().unwrap_or(Ok(Ending::Complete))
    }
}
