//! Splits a count into tasks, digit by digit, and merges those that must come to the same.

use std::collections::BTreeMap;

use super::cover::{Cover, Items};
use crate::Solver;
use crate::search::Ending;

/// Beyond this, finer tasks cost more memory and time than they are worth.
const MOST_TASKS: usize = 400_000;
/// How many images of tasks one round of merging may work out.
const MOST_IMAGES: usize = 2_000_000;

/// A task with more patterns than this can take over a millisecond.
const LARGE: usize = 2000;

/// Tasks, by their items.
type Weights = BTreeMap<Items, u128>;

/// Counts `weight` solutions for each cover of `items`.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub items: Items,
    pub weight: u128,
}

/// At least `fewest` tasks, if the count is large enough, and up to `plenty` while they are large.
/// The result depends on nothing else.
pub(super) fn split(
    cover: &Cover,
    fewest: usize,
    plenty: usize,
    solver: &Solver,
) -> Result<Vec<Task>, Ending> {
    let mut tasks = BTreeMap::from([(cover.items, cover.weight)]);
    while let Some((&sample, _)) = tasks.first_key_value().filter(|(items, _)| **items != 0) {
        let is_large =
            sample.count_ones() > u64::BITS || cover.remainders(sample, !0).count() > LARGE;
        if tasks.len() >= if is_large { plenty.max(fewest) } else { fewest } {
            break;
        }
        let Some(next) = lay_next_digit(cover, &tasks, solver)? else { break };
        tasks = merge_images(cover, next);
    }
    Ok(tasks.into_iter().map(|(items, weight)| Task { items, weight }).collect())
}

/// The tasks one digit further on, unless they are too many.
fn lay_next_digit(
    cover: &Cover,
    tasks: &Weights,
    solver: &Solver,
) -> Result<Option<Weights>, Ending> {
    let mut next = BTreeMap::new();
    for (&items, &weight) in tasks {
        solver.control.check()?;
        // The patterns through a cell that symmetries leave in place are images of each other.
        let keeping: Vec<_> =
            cover.symmetries.iter().filter(|symmetry| symmetry.apply(items) == items).collect();
        let item = cover.next_item(items, |cell| {
            keeping.iter().filter(|symmetry| symmetry.moves(cell)).count()
        });
        cover.remainders(items, item).for_each(|rest| *next.entry(rest).or_insert(0) += weight);
        if next.len() > MOST_TASKS {
            return Ok(None);
        }
    }
    Ok(Some(next))
}

fn merge_images(cover: &Cover, mut tasks: Weights) -> Weights {
    if cover.symmetries.is_empty() || tasks.len() * cover.symmetries.len() > MOST_IMAGES {
        return tasks;
    }
    let mut merged = BTreeMap::new();
    while let Some((first, mut weight)) = tasks.pop_first() {
        let mut reached = vec![first];
        while let Some(items) = reached.pop() {
            for image in cover.symmetries.iter().map(|symmetry| symmetry.apply(items)) {
                if let Some(more) = tasks.remove(&image) {
                    weight += more;
                    reached.push(image);
                }
            }
        }
        merged.insert(first, weight);
    }
    merged
}
