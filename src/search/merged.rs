//! Sums of clues added together. Two little killers side by side have more cells in each box than
//! either has alone, and so less room for their high digits, or their low ones.

use super::board::{Board, place_of};
use crate::model::{CellSet, Equation, Lots, Peers, Primitive, Puzzle};

/// A shorter sum has too few cells beside those of another.
const SHORTEST: usize = 3;
/// Two sums are added if that saves this percentage of the slack that is left.
const SAVING: i32 = 60;
/// What a cell saves at most, as a rule, by joining a lot of another sum.
const MOST_A_CELL: i32 = 3;
/// Each is tried with every other.
const MOST_SUMS: usize = 32;

struct Sum {
    cells: CellSet,
    total: i32,
    /// How far its total is above the least that it could be, and below the most.
    slack: [i32; 2],
}

/// The sums, each of several, that are worth propagating beside their parts.
pub(super) fn sums(puzzle: &Puzzle, peers: &Peers, board: &Board) -> Vec<Primitive> {
    let measured = |(cells, total): (CellSet, i32)| {
        let lots = Lots(peers.lots(cells).into_iter().map(|lot| (lot, 1)).collect());
        let range = lots.range(|cell| board.get(place_of(puzzle.size(), cell)));
        Sum { cells, total, slack: [total - range.start(), range.end() - total] }
    };
    let merge = |a: &Sum, b: &Sum| {
        let most_saving = MOST_A_CELL * a.cells.len().min(b.cells.len()) as i32;
        let slack = (a.slack[0] + b.slack[0]).min(a.slack[1] + b.slack[1]);
        if 100 * most_saving < SAVING * (slack - most_saving) {
            return None;
        }
        let both =
            (!a.cells.meets(b.cells)).then(|| measured((a.cells | b.cells, a.total + b.total)))?;
        let end = usize::from(both.slack[1] < both.slack[0]);
        let parts = [a.slack[end], b.slack[end]];
        let saving = parts[0] + parts[1] - both.slack[end];
        (saving >= 2 && 100 * saving >= SAVING * both.slack[end])
            .then_some((100 * saving / (both.slack[end].max(0) + 1), both))
    };
    let totals = puzzle
        .primitives()
        .filter_map(Primitive::total)
        .filter(|(cells, _)| cells.len() >= SHORTEST);
    let mut pool: Vec<Sum> = totals.take(MOST_SUMS).map(measured).collect();
    let (stated, mut offers, mut is_used) = (pool.len(), Vec::new(), Vec::new());
    for newest in 0.. {
        if newest == pool.len() {
            offers.retain(|&(_, a, b, _)| !is_used.contains(&a) && !is_used.contains(&b));
            let Some(best) = (0..offers.len()).max_by_key(|&index| offers[index].0) else { break };
            let (_, a, b, both) = offers.swap_remove(best);
            is_used.extend([a, b]);
            pool.push(both);
        }
        for other in (0..newest).filter(|other| !is_used.contains(other)) {
            offers.extend(
                merge(&pool[other], &pool[newest])
                    .map(|(merit, both)| (merit, other, newest, both)),
            );
        }
    }
    pool.drain(stated..)
        .map(|sum| Primitive::Sum(Equation::of_cells(sum.cells, sum.total)))
        .collect()
}
