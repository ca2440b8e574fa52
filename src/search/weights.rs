//! Where the search has failed most, which is where it guesses next.

use super::guess::{Guess, best_lane, in_lane, options};
use super::sweep::{Cells, Failure, Plan, each_part};
use super::vector::{LANES, Lanes, Vector, lanes};
use crate::model::CellSet;

/// For each cell, a tally of the contradictions that it was part of.
#[derive(Clone)]
pub(super) struct Weights([Lanes; 3]);

/// Also the least weight, so that an open cell never scores zero.
const START: u16 = 64;
const BUMP: u16 = 8;
const FAVOUR: usize = 768;
/// Weights halve when one passes this, which takes some 20,000 contradictions. Faster decay
/// forgets which part of the grid is hard.
const CEILING: u16 = 0xc000;

/// The digit furthest from 5, as a bit. It bounds the sums most, so it fails or succeeds soonest.
#[inline(always)]
fn most_extreme(digits: u16) -> u16 {
    let (lowest, highest) = (digits.trailing_zeros(), (digits | 1).ilog2());
    1 << if 8 - highest <= lowest { highest } else { lowest }
}

impl Weights {
    pub fn new() -> Weights {
        Weights([Lanes([START; LANES]); 3])
    }

    /// Favours the cells that short derived sums tie together, until contradictions say more.
    pub fn favour(&mut self, sums: impl IntoIterator<Item = CellSet>) {
        for cells in sums {
            let bonus = (FAVOUR / cells.len().max(2).pow(2)) as u16;
            for cell in cells {
                let weight = &mut self.0[cell.index() / LANES].0[cell.index() % LANES];
                *weight = (*weight + bonus).min(CEILING);
            }
        }
    }

    pub fn of(&self, index: usize) -> u16 {
        self.0[index / LANES].0[index % LANES]
    }

    pub fn total(&self, cells: CellSet) -> u32 {
        cells.iter().map(|cell| u32::from(self.of(cell.index()))).sum()
    }

    /// Notes a contradiction against the cells at fault, and those of the guess before it.
    #[inline(always)]
    pub fn blame<V: Vector>(&mut self, plan: &Plan, failure: &Failure<V>, guess: Option<Guess>) {
        let culprits = failure.culprits();
        let guessed = match guess {
            Some(Guess::Cell(index, _)) => in_lane::<V>(index, BUMP),
            Some(Guess::Cage(lane, _)) => plan.to_cage_cells(in_lane::<V>(lane, BUMP / 2)[0]),
            None => [V::zero(); 3],
        };
        let mut weights = each_part!(part => {
            let blamed = V::splat(BUMP).keep(culprits[part].is_nonzero());
            V::load(&self.0[part]).wrapping_add(guessed[part]).wrapping_add(blamed)
        });
        if weights[0].max(weights[1]).max(weights[2]).largest() > CEILING {
            weights = each_part!(part => weights[part].shift_right(1).max(V::splat(START)));
        }
        self.0 = each_part!(part => weights[part].store());
    }

    /// A guess on the cell with the most weight for each option, and the chance that it is true.
    #[inline(always)]
    pub fn choose<V: Vector>(&self, cells: &Cells<V>) -> (Guess, f64) {
        let shares = &const { lanes!(options => if options < 2 { 0 } else { 0xffff / options }) };
        let options = options(cells);
        let index = best_lane(
            each_part!(part => V::load(&self.0[part]).mul_high(options[part].look_up(shares))),
        );
        let candidates = each_part!(part => cells[part].store())[index / LANES].0[index % LANES];
        let chance = 1.0 / f64::from(candidates.count_ones());
        (Guess::Cell(index as u16, most_extreme(candidates)), chance)
    }
}
