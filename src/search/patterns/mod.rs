//! Counts without listing, where the sums leave much of the grid open.
//!
//! A *pattern* is one way to lay a digit on the whole grid; HyperSudoku has only 6,080. A solution
//! is one pattern for each digit, no two sharing a cell, so counting is an exact cover. Its
//! *items* are the open cells and a tag for each digit. Four things make it fast:
//!
//! - Digits that no clue tells apart share one list of patterns and have no tag, so only one of
//!   their orders is counted.
//! - What is left to count depends only on the items left, so equal remainders are counted once.
//! - So are remainders that a symmetry of the puzzle maps onto each other.
//! - The last digit takes whatever cells are left.
//!
//! Sums are settled first: by [`cases`](mod@cases) that fill their cells, or else from a [`stock`].

mod cases;
mod cover;
mod frontier;
mod kernel;
mod laying;
mod matrix;
mod picks;
mod stock;
mod symmetry;
mod table;
mod walk;

use std::sync::Mutex;

use cases::{Case, FEW_CASES};
pub(super) use cases::{few_cases, rich_cases};
pub(super) use cover::Cover;
use frontier::Task;
use kernel::Deliver;
use stock::Choice;
pub(super) use stock::Stock;

use super::harvest::Harvest;
use super::shard::Dealer;
use super::{Ending, estimate};
use crate::control::{lock, share_out};
use crate::random::Random;
use crate::{Puzzle, Solver};

/// Enough for threads to finish together, and for progress to be measured.
const TASKS: usize = 1000;

/// The tree lists this many solutions while a method is chosen and made ready.
const WORTH_A_CHOICE: f64 = 50_000.0;

/// Patterns know a small grid's houses, cages and candidates, and no further rule.
fn suits(puzzle: &Puzzle) -> bool {
    !puzzle.size().is_large() && puzzle.constraints.is_empty()
}

/// A way to count one puzzle.
pub(super) enum Method<'a> {
    Cases(Vec<Case<'a>>),
    Stock(Stock),
}

impl<'a> Method<'a> {
    /// The one that counts as far as `limit` fastest, unless the tree does. It is the same on
    /// every run.
    pub fn choose(
        puzzle: &'a Puzzle,
        solver: &Solver,
        limit: u128,
    ) -> Result<Option<Method<'a>>, Ending> {
        if let Some(cases) = few_cases(puzzle, solver)? {
            return Ok(Some(Method::Cases(cases)));
        }
        if !suits(puzzle) || (limit as f64) < WORTH_A_CHOICE {
            return Ok(None);
        }
        let solutions = estimate::rough(puzzle, solver)?;
        if solutions < WORTH_A_CHOICE {
            return Ok(None);
        }
        if let Some(cases) = rich_cases(puzzle, solver, solutions.min(limit as f64))? {
            return Ok(Some(Method::Cases(cases)));
        }
        let pays = |stock: &Stock| stock.beats_the_tree(&stock.split(TASKS), solver);
        Ok(Stock::new(puzzle).filter(pays).map(Method::Stock))
    }

    /// Counts the whole puzzle, or the share of it that `dealer` gives.
    pub fn count(
        self,
        solver: &Solver,
        harvest: &Harvest,
        dealer: Option<&mut Dealer>,
    ) -> Result<(), Ending> {
        let tally = Tally { solver, harvest, done: Mutex::new(0.0) };
        match self {
            Method::Cases(cases) => count_cases(cases, &tally, dealer),
            Method::Stock(stock) => count_stock(&stock, &tally, dealer),
        }
    }
}

/// Where the tasks of one count report.
struct Tally<'a, 'v> {
    solver: &'a Solver,
    harvest: &'a Harvest<'v>,
    done: Mutex<f64>,
}

impl Tally<'_, '_> {
    /// Has the threads `count` the `tasks`, which are this `share` of the work.
    fn run<T: Sync>(
        &self,
        tasks: &[T],
        share: f64,
        count: impl Fn(&T, Deliver) -> Result<(), Ending> + Sync,
    ) -> Result<(), Ending> {
        let Tally { solver, harvest, done } = self;
        share_out(&solver.control.spare, tasks.len(), |index| {
            count(&tasks[index], &mut |found| {
                harvest.deliver(found, &[])?;
                solver.control.report(|| (harvest.found(), *lock(done)));
                solver.control.check()
            })?;
            *lock(done) += share / tasks.len() as f64;
            Ok(())
        })
    }
}

fn count_stock(stock: &Stock, tally: &Tally, dealer: Option<&mut Dealer>) -> Result<(), Ending> {
    let mut tasks = stock.split(dealer.as_ref().map_or(TASKS, |dealer| dealer.tasks_wanted()));
    if let Some(dealer) = dealer {
        tasks = dealer.deal(tasks, Choice::bytes);
    }
    tally.run(&tasks, 1.0, |&choice, deliver| stock.count(choice, tally.solver, deliver))
}

fn count_cases(
    mut cases: Vec<Case>,
    tally: &Tally,
    mut dealer: Option<&mut Dealer>,
) -> Result<(), Ending> {
    let solver = tally.solver;
    // Mixed, cases and tasks give an honest pace.
    Random::new(0, 0).shuffle(&mut cases);
    if let Some(dealer) = dealer.take_if(|dealer| cases.len() > FEW_CASES * dealer.parts()) {
        cases = dealer.deal(cases, Case::bytes);
    }
    let count_case = |case: &Case, dealer: Option<&mut Dealer>| {
        solver.control.check()?;
        let cover = Cover::new(case);
        let wanted = dealer.as_ref().map_or(0, |dealer| dealer.tasks_wanted() / cases.len());
        let mut tasks = frontier::split(&cover, wanted, TASKS / cases.len(), solver)?;
        Random::new(0, 0).shuffle(&mut tasks);
        if let Some(dealer) = dealer {
            tasks = dealer
                .deal(tasks, |task| [task.items, task.weight].map(u128::to_le_bytes).concat());
        }
        tally.run(&tasks, 1.0 / cases.len() as f64, |&Task { items, weight }, deliver| {
            cover.count(items, solver, &mut |found| deliver(found * weight))
        })
    };
    match dealer {
        Some(dealer) => cases.iter().try_for_each(|case| count_case(case, Some(dealer))),
        None => {
            share_out(&solver.control.spare, cases.len(), |index| count_case(&cases[index], None))
        }
    }
}
