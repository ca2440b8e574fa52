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

mod cases;
mod cover;
mod frontier;
mod kernel;
mod matrix;
mod symmetry;

use std::sync::Mutex;

use cases::FEW_CASES;
pub(super) use cases::{Case, cases, few_cases};
pub(super) use cover::Cover;
use frontier::Task;

use super::Ending;
use super::harvest::Harvest;
use super::shard::Dealer;
use crate::Solver;
use crate::control::{lock, share_out};
use crate::random::Random;

/// Enough for threads to finish together, and for progress to be measured.
const TASKS: usize = 1000;

/// Counts all the `cases` of a puzzle, or the share of them that `dealer` gives.
pub(super) fn count(
    mut cases: Vec<Case>,
    solver: &Solver,
    harvest: &Harvest,
    mut dealer: Option<&mut Dealer>,
) -> Result<(), Ending> {
    // Mixed, cases and tasks give an honest pace.
    Random::new(0, 0).shuffle(&mut cases);
    if let Some(dealer) = dealer.take_if(|dealer| cases.len() > FEW_CASES * dealer.parts()) {
        cases = dealer.deal(cases, Case::bytes);
    }
    let done = Mutex::new(0.0);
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
        share_out(&solver.control.spare, tasks.len(), |index| {
            let Task { items, weight } = tasks[index];
            cover.count(items, solver, &mut |found| {
                harvest.deliver(found * weight, &[])?;
                solver.control.report(|| (harvest.found(), *lock(&done)));
                solver.control.check()
            })?;
            *lock(&done) += 1.0 / (tasks.len() * cases.len()) as f64;
            Ok(())
        })
    };
    match dealer {
        Some(dealer) => cases.iter().try_for_each(|case| count_case(case, Some(dealer))),
        None => {
            share_out(&solver.control.spare, cases.len(), |index| count_case(&cases[index], None))
        }
    }
}
