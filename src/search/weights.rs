//! Where the search has failed most, which is where it guesses next.

use super::board::{Board, PARTS, place_of};
use super::guess::{Guess, best_lane, in_lane, options};
use super::network::Bits;
use super::sweep::{Cells, Failure, Sweep, each_part};
use super::vector::{LANES, Lanes, Vector, lanes};
use crate::model::{CellSet, Size};

/// For each cell, a tally of the contradictions that it was part of.
#[derive(Clone)]
pub(super) struct Weights {
    size: Size,
    lanes: [Lanes; PARTS],
}

/// Also the least weight, so that an open cell never scores zero.
const START: u16 = 64;
const BUMP: u16 = 8;
const FAVOUR: usize = 768;
/// Weights halve when one passes this, which takes some 20,000 contradictions. Faster decay
/// forgets which part of the grid is hard.
const CEILING: u16 = 0xc000;

/// The digit furthest from the middle one, as a bit. It bounds the sums most, so it fails or succeeds soonest.
#[inline(always)]
fn most_extreme(digits: u16, side: u32) -> u16 {
    let (lowest, highest) = (digits.trailing_zeros(), (digits | 1).ilog2());
    1 << if side - 1 - highest <= lowest { highest } else { lowest }
}

impl Weights {
    pub fn new(size: Size) -> Weights {
        Weights { size, lanes: [Lanes([START; LANES]); PARTS] }
    }

    fn add(&mut self, place: usize, amount: u16) {
        let weight = &mut self.lanes[place / LANES].0[place % LANES];
        *weight += amount;
        if *weight > CEILING {
            let all = self.lanes.iter_mut().flat_map(|lanes| &mut lanes.0);
            all.for_each(|weight| *weight = (*weight / 2).max(START));
        }
    }

    /// Favours the cells that short derived sums tie together, until contradictions say more.
    pub fn favour(&mut self, sums: impl IntoIterator<Item = CellSet>) {
        for cells in sums {
            let bonus = (FAVOUR / cells.len().max(2).pow(2)) as u16;
            cells.iter().for_each(|cell| self.add(place_of(self.size, cell), bonus));
        }
    }

    pub fn of(&self, index: usize) -> u16 {
        self.lanes[index / LANES].0[index % LANES]
    }

    pub fn total(&self, cells: CellSet) -> u32 {
        cells.iter().map(|cell| u32::from(self.of(place_of(self.size, cell)))).sum()
    }

    /// Notes a contradiction against the cells at fault, and those of the guess before it.
    #[inline(always)]
    pub fn blame<V: Vector>(&mut self, sweep: &Sweep, failure: &Failure<V>, guess: Option<Guess>) {
        let culprits = failure.culprits();
        let guessed = match guess {
            Some(Guess::Cell(index, _)) => in_lane::<V>(index, BUMP),
            Some(Guess::Cage(lane, _)) => sweep.to_cage_cells(in_lane::<V>(lane, BUMP / 2)[0]),
            None => [V::zero(); 3],
        };
        let mut weights = each_part!(part => {
            let blamed = V::splat(BUMP).keep(culprits[part].is_nonzero());
            V::load(&self.lanes[part]).wrapping_add(guessed[part]).wrapping_add(blamed)
        });
        if weights[0].max(weights[1]).max(weights[2]).largest() > CEILING {
            weights = each_part!(part => weights[part].shift_right(1).max(V::splat(START)));
        }
        self.lanes[..3].copy_from_slice(&each_part!(part => weights[part].store()));
    }

    /// Likewise, for a contradiction in the network, which says more of where the trouble is.
    pub fn blame_places(&mut self, culprits: Bits, guess: Option<Guess>) {
        culprits.for_each(|place| self.add(place.into(), 2 * BUMP));
        if let Some(Guess::Cell(place, _)) = guess {
            self.add(place.into(), BUMP);
        }
    }

    /// As [`choose`](Self::choose), on a large grid; nothing, if no cell is open.
    #[inline(always)]
    pub fn choose_among_many(&self, board: &Board) -> Option<(u16, u16)> {
        let (mut best, mut best_weight, mut best_count) = (None, 0, 1);
        for place in (0..PARTS * LANES).filter(|&place| board.get(place).has_several()) {
            let (weight, count) = (usize::from(self.of(place)), board.get(place).len());
            if weight * best_count > best_weight * count {
                (best, best_weight, best_count) = (Some(place), weight, count);
            }
        }
        best.map(|place| (place as u16, most_extreme(board.get(place).0, self.size.side() as u32)))
    }

    /// A guess on the cell with the most weight for each option, and the chance that it is true.
    #[inline(always)]
    pub fn choose<V: Vector>(&self, cells: &Cells<V>) -> (Guess, f64) {
        let shares = &const { lanes!(options => if options < 2 { 0 } else { 0xffff / options }) };
        let options = options(cells);
        let index = best_lane(
            each_part!(part => V::load(&self.lanes[part]).mul_high(options[part].look_up(shares))),
        );
        let candidates = each_part!(part => cells[part].store())[index / LANES].0[index % LANES];
        let chance = 1.0 / f64::from(candidates.count_ones());
        (Guess::Cell(index as u16, most_extreme(candidates, 9)), chance)
    }
}
