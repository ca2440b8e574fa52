//! Counts by whichever method suits the puzzle, in whole or in part.

use std::collections::BTreeMap;

use super::harvest::Harvest;
use super::patterns::Method;
use super::plan::Plan;
use super::run::Run;
use super::shard::{Dealer, Shard, ShardCount};
use super::tree::{Branch, Event};
use super::{Count, Ending};
use crate::Solver;
use crate::random::Random;
use crate::{Grid, Puzzle};

/// The tree lists this many solutions in the time it takes to lay out the patterns of one case.
const FEW: u128 = 500;

pub(super) fn whole(puzzle: &Puzzle, solver: &Solver, limit: u128) -> Count {
    let by_tree = |limit: u128| Run::new(puzzle, solver).list(&Harvest::new(limit, None));
    let first = by_tree(limit.min(FEW));
    if first.ending != Ending::Limit || limit <= FEW {
        return first;
    }
    let count = match Method::choose(puzzle, solver, limit) {
        Ok(Some(method)) => {
            let harvest = Harvest::new(limit, None);
            let ending = method.count(solver, &harvest, None).err().unwrap_or(Ending::Complete);
            Count { solutions: harvest.found(), ending, guesses: 0 }
        }
        Ok(None) => by_tree(limit),
        Err(ending) => return Count { ending, ..first },
    };
    Count {
        solutions: count.solutions.max(first.solutions),
        guesses: first.guesses + count.guesses,
        ..count
    }
}

/// All the solutions in order, if a short search finds them. Splitting would then cost a part far
/// more than the whole count.
fn few_solutions(puzzle: &Puzzle, solver: &Solver) -> Result<Option<Vec<Grid>>, Ending> {
    const GUESSES: u64 = 20_000;
    let mut few = solver.solve_within(puzzle, FEW as usize, GUESSES)?;
    few.iter_mut().for_each(|grids| grids.sort_unstable());
    Ok(few.filter(|grids| grids.len() < FEW as usize))
}

pub(super) fn part(puzzle: &Puzzle, solver: &Solver, shard: Shard) -> ShardCount {
    let mut dealer = Dealer::new(shard);
    let (solutions, ending) = match few_solutions(puzzle, solver) {
        Ok(None) => return part_by_splitting(puzzle, solver, shard),
        Ok(Some(all)) => (dealer.deal(all, |grid| grid.digits.to_vec()).len(), Ending::Complete),
        Err(ending) => (0, ending),
    };
    dealer.finish(puzzle, Count { solutions: solutions as u128, ending, guesses: 0 })
}

pub(super) fn part_by_splitting(puzzle: &Puzzle, solver: &Solver, shard: Shard) -> ShardCount {
    let (mut dealer, harvest, mut run) =
        (Dealer::new(shard), Harvest::new(u128::MAX, None), Run::new(puzzle, solver));
    let counted = Method::choose(puzzle, solver, u128::MAX).and_then(|method| match method {
        Some(method) => {
            method.count(solver, &harvest, Some(&mut dealer)).map(|()| Ending::Complete)
        }
        None => part_of_tree(&mut run, &mut dealer, &harvest),
    });
    dealer.finish(puzzle, run.outcome(&harvest, counted.unwrap_or_else(|ending| ending)))
}

fn part_of_tree(run: &mut Run, dealer: &mut Dealer, harvest: &Harvest) -> Result<Ending, Ending> {
    // Only for what it teaches the weights.
    run.try_lightly(FEW);
    let plan = run.thorough_plan();
    let mut branches = split_tree(run, &plan, dealer.tasks_wanted())?;
    Random::new(0, 0).shuffle(&mut branches);
    let mut own = dealer.deal(branches, |branch| branch.board.bytes());
    // An equal share each gives an honest pace, since they come in random order.
    let share = 1.0 / own.len() as f64;
    own.iter_mut().for_each(|branch| branch.share = share);
    Ok(run.job(&plan, harvest).explore(&mut run.tree, own))
}

/// Splits the largest branch again and again, until there are `wanted` or all are solutions.
fn split_tree(run: &mut Run, plan: &Plan, wanted: usize) -> Result<Vec<Branch>, Ending> {
    // Positive numbers sort as their bits do, and the serial number keeps equal ones apart.
    let mut open = BTreeMap::from([((1f64.to_bits(), 0), Branch::root(run.root))]);
    let (mut solved, mut serial) = (Vec::new(), 0);
    // A tree that dies as fast as it grows would otherwise be searched whole by every part.
    while open.len() + solved.len() < wanted && serial < 8 * wanted {
        run.solver.control.check()?;
        let Some((_, branch)) = open.pop_last() else { break };
        run.tree.restart(branch);
        let until = run.tree.guesses + 1;
        while let Event::Solution(board) = run.tree.advance(plan, run.solver.path, until) {
            solved.push(Branch::root(board));
        }
        for branch in run.tree.pending.drain(..) {
            serial += 1;
            open.insert((branch.share.to_bits(), serial), branch);
        }
    }
    Ok(open.into_values().chain(solved).collect())
}
