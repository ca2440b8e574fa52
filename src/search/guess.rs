//! Choosing the next guess, by where the search has failed most.

use super::sweep::{CageState, Cells, Failure, Plan, each_part};
use super::vector::{LANES, Lanes, Vector};
use crate::model::CellSet;

/// A statement to try true, and then false.
#[derive(Clone, Copy)]
pub(super) enum Guess {
    /// The cell with this index holds this digit, given as a bit.
    Cell(u16, u16),
    /// The cage in this lane holds this digit somewhere.
    Cage(u16, u16),
}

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
/// A cage competes with twice its score. Never guessing on cages nearly doubles the trees of
/// killers with five-cell cages; always doing so makes those with four-cell cages far larger.
const CAGE_ADVANTAGE: u32 = 2;

const fn table_of_counts() -> Lanes {
    let mut table = [0; LANES];
    let mut bits = 0;
    while bits < LANES {
        table[bits] = bits.count_ones() as u16;
        bits += 1;
    }
    Lanes(table)
}

/// One over each number of options, as a 16-bit fraction; zero where there is no choice.
const fn table_of_shares() -> Lanes {
    let mut table = [0; LANES];
    let mut options = 2;
    while options < LANES {
        table[options] = u16::MAX / options as u16;
        options += 1;
    }
    Lanes(table)
}

const fn lane_numbers(first: usize) -> Lanes {
    let mut numbers = [0; LANES];
    let mut lane = 0;
    while lane < LANES {
        numbers[lane] = (first + lane) as u16;
        lane += 1;
    }
    Lanes(numbers)
}

const NUMBERS: [Lanes; 3] = [lane_numbers(0), lane_numbers(LANES), lane_numbers(2 * LANES)];

/// `value` in the lane numbered `index`, and zero elsewhere.
#[inline(always)]
fn in_lane<V: Vector>(index: u16, value: u16) -> Cells<V> {
    each_part!(part => V::splat(value).keep(V::load(&NUMBERS[part]).equals(V::splat(index))))
}

/// The digit furthest from 5, as a bit. It bounds the sums most, so it fails or succeeds soonest.
#[inline(always)]
fn most_extreme(digits: u16) -> u16 {
    let (lowest, highest) = (digits.trailing_zeros(), (digits | 1).ilog2());
    1 << if 8 - highest <= lowest { highest } else { lowest }
}

impl Guess {
    /// Returns the cells and the cages' needs with the guess true, and the cells with it false.
    #[inline(always)]
    pub fn split<V: Vector>(
        self,
        plan: &Plan,
        cells: Cells<V>,
        needs: V,
    ) -> (Cells<V>, V, Cells<V>) {
        match self {
            Guess::Cell(index, digit) => {
                let (others, digit) = (in_lane::<V>(index, !digit), in_lane::<V>(index, digit));
                (
                    each_part!(part => cells[part].without(others[part])),
                    needs,
                    each_part!(part => cells[part].without(digit[part])),
                )
            }
            Guess::Cage(lane, digit) => {
                let [digit, ..] = in_lane::<V>(lane, digit);
                let banned = plan.to_cage_cells(digit);
                (cells, needs | digit, each_part!(part => cells[part].without(banned[part])))
            }
        }
    }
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

    pub fn total(&self, cells: CellSet) -> u32 {
        let weight = |index: usize| u32::from(self.0[index / LANES].0[index % LANES]);
        cells.iter().map(|cell| weight(cell.index())).sum()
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

    /// The guess with the most weight for each option, with the chance that it is true; or none
    /// if every cell is solved.
    #[inline(always)]
    pub fn choose<V: Vector>(
        &self,
        plan: &Plan,
        cells: &Cells<V>,
        cages: &CageState<V>,
    ) -> Option<(Guess, f64)> {
        let (counts, shares) = (&const { table_of_counts() }, &const { table_of_shares() });
        let weights = each_part!(part => V::load(&self.0[part]));
        let scores = each_part!(part => {
            let low = (cells[part] & V::splat(31)).look_up(counts);
            let options = low.wrapping_add(cells[part].shift_right(5).look_up(counts));
            weights[part].mul_high(options.look_up(shares))
        });
        let best = scores[0].max(scores[1]).max(scores[2]).largest();
        if best == 0 {
            return None;
        }
        if plan.thorough {
            let scores = plan.cage_means(weights).mul_high(cages.combination_count.look_up(shares));
            let best_cage = scores.largest();
            if u32::from(best_cage) * CAGE_ADVANTAGE > u32::from(best) {
                let lane =
                    V::bits(scores.equals(V::splat(best_cage))).trailing_zeros() as usize % LANES;
                let undecided = cages.allows.without(cages.needs).store().0[lane];
                return Some((Guess::Cage(lane as u16, most_extreme(undecided)), 0.5));
            }
        }
        let [first, second, third] =
            each_part!(part => u128::from(V::bits(scores[part].equals(V::splat(best)))));
        let index = (first | second << LANES | third << (2 * LANES)).trailing_zeros() as usize;
        let candidates = each_part!(part => cells[part].store())[index / LANES].0[index % LANES];
        let chance = 1.0 / f64::from(candidates.count_ones());
        Some((Guess::Cell(index as u16, most_extreme(candidates)), chance))
    }
}
