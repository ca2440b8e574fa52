//! A guess, and what it does to a board. [`weights`](super::weights) or
//! [`ratings`](super::ratings) choose it.

use super::sweep::{Cells, Sweep, each_part};
use super::vector::{LANES, Lanes, Vector, lanes};

/// A statement to try true, and then false.
#[derive(Clone, Copy)]
pub(super) enum Guess {
    /// The cell with this index holds this digit, given as a bit.
    Cell(u16, u16),
    /// The cage in this lane holds this digit somewhere.
    Cage(u16, u16),
}

const NUMBERS: [Lanes; 3] = each_part!(part => lanes!(lane => part * LANES + lane));

/// `value` in the lane numbered `index`, and zero elsewhere.
#[inline(always)]
pub(super) fn in_lane<V: Vector>(index: u16, value: u16) -> Cells<V> {
    each_part!(part => V::splat(value).keep(V::load(&NUMBERS[part]).equals(V::splat(index))))
}

/// How many candidates each cell has.
#[inline(always)]
pub(super) fn options<V: Vector>(cells: &Cells<V>) -> Cells<V> {
    let counts = &const { lanes!(bits => bits.count_ones()) };
    each_part!(part => {
        let low = (cells[part] & V::splat(31)).look_up(counts);
        low.wrapping_add(cells[part].shift_right(5).look_up(counts))
    })
}

/// The number of the first lane that holds the best of `scores`.
#[inline(always)]
pub(super) fn best_lane<V: Vector, const N: usize>(scores: [V; N]) -> usize {
    let mut best = V::zero();
    for part in scores {
        best = best.max(part);
    }
    let (best, mut holders) = (V::splat(best.largest()), 0);
    for (part, scores) in scores.into_iter().enumerate() {
        holders |= u128::from(V::bits(scores.equals(best))) << (part * LANES);
    }
    holders.trailing_zeros() as usize
}

impl Guess {
    /// The candidates that go if it is false.
    #[inline(always)]
    pub fn candidates<V: Vector>(self, sweep: &Sweep) -> Cells<V> {
        match self {
            Guess::Cell(index, digit) => in_lane(index, digit),
            Guess::Cage(lane, digit) => sweep.to_cage_cells(in_lane::<V>(lane, digit)[0]),
        }
    }

    /// Returns the cells and the cages' needs with the guess true, and the cells with it false.
    #[inline(always)]
    pub fn split<V: Vector>(
        self,
        sweep: &Sweep,
        cells: Cells<V>,
        needs: V,
    ) -> (Cells<V>, V, Cells<V>) {
        let banned = self.candidates::<V>(sweep);
        let refuted = each_part!(part => cells[part].without(banned[part]));
        match self {
            Guess::Cell(index, digit) => {
                let others = in_lane::<V>(index, !digit);
                (each_part!(part => cells[part].without(others[part])), needs, refuted)
            }
            Guess::Cage(lane, digit) => (cells, needs | in_lane::<V>(lane, digit)[0], refuted),
        }
    }
}
