//! Finds the patterns of a digit. Each has a bit for the lane of each of its cells.

use crate::model::{CellSet, Peers, Puzzle};
use crate::search::board::{SMALL_CELLS, SMALL_SIDE, lane_of, packed};

pub(super) struct Laying {
    side: usize,
    /// By lane.
    peers: [u128; SMALL_CELLS],
    /// Rows, columns and boxes tile the grid, so a pattern meets each. It may miss these.
    other_houses: Vec<u128>,
}

impl Laying {
    pub fn new(puzzle: &Puzzle, peers: &Peers) -> Laying {
        let (side, mut by_lane) = (puzzle.side(), [0; SMALL_CELLS]);
        puzzle
            .size()
            .cells()
            .iter()
            .for_each(|cell| by_lane[lane_of(cell)] = packed(peers.of(cell)));
        let others = puzzle.houses().into_iter().skip(2 * side + puzzle.boxes().len());
        Laying {
            side,
            peers: by_lane,
            other_houses: others.map(|house| packed(house.cells)).collect(),
        }
    }

    /// Each way to lay a digit in `room`, once in every house and at most once in a cage.
    pub fn patterns_in(&self, room: CellSet) -> Vec<u128> {
        let mut patterns = Vec::new();
        self.lay(0, 0, packed(room), &mut patterns);
        patterns.retain(|pattern| self.other_houses.iter().all(|house| house & pattern != 0));
        patterns
    }

    /// Adds each way to lay a digit from row `y` down, one cell a row.
    fn lay(&self, y: usize, laid: u128, room: u128, patterns: &mut Vec<u128>) {
        if y == self.side {
            return patterns.push(laid);
        }
        for lane in lanes_in(room & ((1 << SMALL_SIDE) - 1) << (y * SMALL_SIDE)) {
            self.lay(y + 1, laid | 1 << lane, room & !self.peers[lane], patterns);
        }
    }
}

pub(super) fn lanes_in(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}
