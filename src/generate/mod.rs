//! Makes puzzles with one solution, to a grade.
//!
//! A [`Design`] is a puzzle in the making around one [`solution`]: [`cages`] or [`givens`].
//! [`steer`] changes it until the grader agrees. Effort is counted in guesses and gradings, never
//! in time, so a seed gives the same puzzles everywhere.

mod cages;
mod counted;
mod givens;
mod order;
mod partition;
mod recipe;
mod seen;
mod signs;
mod solution;
mod steer;
mod symmetry;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use order::Order;
pub use recipe::{Kind, Recipe};
use seen::Seen;
pub use symmetry::Symmetry;

use crate::control::lock;
use crate::control::share_out;
use crate::message::msg;
use crate::model::CellSet;
use crate::random::Random;
use crate::{Ending, Error, Grid, Puzzle, Solver};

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

struct Made {
    puzzle: Puzzle,
    /// If it has exactly one.
    answer: Option<Grid>,
}

/// Hands the puzzles over in order, each once.
struct Delivery<V> {
    visit: V,
    waiting: BTreeMap<usize, Result<Option<Made>, Ending>>,
    seen: Seen,
    outcome: Option<Result<Ending, Error>>,
}

impl<V: FnMut(Puzzle) -> ControlFlow<()>> Delivery<V> {
    /// `again` makes the next puzzle anew. Breaks with the outcome of the whole run.
    fn deliver(
        &mut self,
        mut made: Result<Option<Made>, Ending>,
        again: impl Fn(u64) -> Result<Option<Made>, Ending>,
    ) -> ControlFlow<Result<Ending, Error>> {
        for repeat in 1..REPEATS {
            match made {
                Err(ending) => return ControlFlow::Break(Ok(ending)),
                Ok(None) => return ControlFlow::Break(Err(msg!("generate-not-found").into())),
                Ok(Some(new)) if self.seen.add(&new) => {
                    return (self.visit)(new.puzzle).map_break(|()| Ok(Ending::Limit));
                }
                Ok(Some(_)) => made = again(repeat),
            }
        }
        ControlFlow::Break(Err(msg!("generate-exhausted", count = self.seen.count()).into()))
    }
}

impl Solver {
    /// Makes `count` puzzles, and passes them to `visit` in order until it breaks. None is another
    /// in disguise, or shares its answer. Within one version of Jaula, the puzzles depend only on
    /// `recipe` and `seed`. The time-out is for each puzzle.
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
        self.generate_each(std::slice::from_ref(recipe), seed, count, visit)
    }

    /// The order for a recipe whose rules some grid meets.
    fn order(&self, recipe: &Recipe) -> Result<Order, Error> {
        let order = Order::new(recipe)?;
        match self.started().solve_within(&order.empty, 1, GUESSES_FOR_RULES) {
            Ok(Some(grids)) if grids.is_empty() => {
                Err(msg!("generate-no-grid", side = order.empty.side()).into())
            }
            _ => Ok(order),
        }
    }

    /// Makes so many for `each` of the recipes in turn, as one run.
    pub(crate) fn generate_each(
        &self,
        recipes: &[Recipe],
        seed: u64,
        each: usize,
        visit: impl FnMut(Puzzle) -> ControlFlow<()> + Send,
    ) -> Result<Ending, Error> {
        let seeded = |recipe| self.order(recipe).map(|order| (order.seed(seed), order));
        let orders = recipes.iter().map(seeded).collect::<Result<Vec<_>, _>>()?;
        let count = each.saturating_mul(orders.len());
        let (run, made_so_far) = (self.started(), AtomicUsize::new(0));
        let report = |spent: f64| {
            let made = made_so_far.load(Relaxed);
            run.control.report_erratic(|| (made as u128, (made as f64 + spent) / count as f64));
        };
        let make = |index: usize, repeat: u64| {
            let ((seed, order), number) = (&orders[index / each], (index % each) as u64);
            let mut random = Random::new(*seed, number.wrapping_mul(REPEATS) + repeat);
            steer::make(order, &self.started(), &mut random, report)
        };
        let delivery = Mutex::new(Delivery {
            visit,
            waiting: BTreeMap::new(),
            seen: Seen::default(),
            outcome: None,
        });
        let _ = share_out(&self.control.spare, count, |index| {
            let made = make(index, 0);
            let delivery = &mut *lock(&delivery);
            delivery.waiting.insert(index, made);
            while let (None, next) = (&delivery.outcome, delivery.seen.count())
                && let Some(made) = delivery.waiting.remove(&next)
            {
                delivery.outcome =
                    delivery.deliver(made, |repeat| make(next, repeat)).break_value();
                made_so_far.store(delivery.seen.count(), Relaxed);
            }
            // The outcome says why; this only keeps further tasks from starting.
            delivery.outcome.as_ref().map_or(Ok(()), |_| Err(Ending::Limit))
        });
        lock(&delivery).outcome.take().unwrap_or(Ok(Ending::Complete))
    }
}
