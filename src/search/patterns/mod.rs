//! Counts without listing, where a puzzle has few sums or none.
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

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub(super) use cases::{Case, cases};
pub(super) use cover::Cover;
use frontier::Task;

use super::Ending;
use super::harvest::Harvest;
use super::shard::Dealer;
use crate::Solver;
use crate::control::share_out;

/// Enough for threads to finish together, and for progress to be measured.
const TASKS: usize = 1000;

/// Counts all the `cases` of a puzzle, or the share of them that `dealer` gives.
pub(super) fn count(
    cases: &[Case],
    solver: &Solver,
    harvest: &Harvest,
    mut dealer: Option<&mut Dealer>,
) -> Result<(), Ending> {
    for (number, case) in cases.iter().enumerate() {
        solver.control.check()?;
        let cover = Cover::new(case);
        let wanted = dealer.as_ref().map_or(1, |dealer| dealer.tasks_wanted());
        let mut tasks = frontier::split(&cover, wanted / cases.len(), TASKS / cases.len(), solver)?;
        // Mixed, tasks give an honest pace.
        crate::random::Random::new(0, 0).shuffle(&mut tasks);
        if let Some(dealer) = &mut dealer {
            tasks = dealer
                .deal(tasks, |task| [task.items, task.weight].map(u128::to_le_bytes).concat());
        }
        let finished = AtomicUsize::new(0);
        share_out(&solver.control.spare, tasks.len(), |index| {
            let Task { items, weight } = tasks[index];
            cover.count(items, solver, &mut |found| {
                harvest.deliver(found * weight, &[])?;
                solver.control.report(|| {
                    (
                        harvest.found(),
                        (number as f64 + finished.load(Relaxed) as f64 / tasks.len() as f64)
                            / cases.len() as f64,
                    )
                });
                solver.control.check()
            })?;
            finished.fetch_add(1, Relaxed);
            Ok(())
        })?;
    }
    Ok(())
}
