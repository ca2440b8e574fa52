//! Chooses the guesses of a hard search, by how small a tree each has led to so far.
//!
//! A *subject* is a cell or a cage. When both sides of a guess are done, the size of its subtree is
//! compared with what is usual for boards as open as its own. The saving or loss moves the rating
//! of the subject, and that of the digit in it. Ratings add to the weight for each option, all as
//! logarithms. They are whole numbers, so that every processor makes the same guesses.

use super::board::SMALL_CELLS;
use super::guess::{Guess, best_lane, options};
use super::sweep::{CageState, Cells, Sweep, each_part};
use super::vector::{LANES, Lanes, Vector, lanes};
use super::weights::Weights;

/// What a factor of two comes to.
const DOUBLING: i32 = 512;
/// Where a rating starts, so that it stays above zero.
const NEUTRAL: i32 = 20 * DOUBLING;
/// A freak subtree counts for no more than this.
const GREATEST_SAVING: i32 = 4 * DOUBLING;
/// How many times over a steady saving counts, for the subject and again for its digit.
const TRUST: i32 = 4;
/// About how many subtrees a rating or a usual size remembers.
const MEMORY: i32 = 64;
/// A cage's score also falls with the options of its cells, which this makes up for.
const CAGE_ADVANTAGE: i32 = 7 * DOUBLING / 2;
/// For each step of a cell's digit from 5. Extreme digits bound the sums most.
const EXTREME_ADVANTAGE: i32 = DOUBLING / 8;
/// With further rules, guesses on a cage or a renban pay less.
const CAGE_ADVANTAGE_WITH_RULES: i32 = 3 * DOUBLING / 2;
/// With further rules, how many times over a saving counts for its digit in every cell. Many of
/// them bear on some digits far more than on others.
const SHARED_TRUST: i32 = 3;
/// Where that rating starts, so that it stays above zero.
const SHARED_NEUTRAL: i32 = 4 * DOUBLING;
/// Boards are alike if their candidates, in lots of this many, are.
const LOT: usize = 16;
/// Guesses between two looks at the weights, which move slowly.
const WEIGH_EVERY: u32 = 64;

/// Three vectors of cells, and then the cages of the first bank.
type Subjects = [Lanes; 4];
const FIRST_CAGE: usize = 3 * LANES;

/// The logarithm of a positive number, to within a hundredth or two of a doubling.
const fn log(number: u64) -> i32 {
    let whole = number.ilog2();
    let part = ((number << (63 - whole) << 1) >> (64 - DOUBLING.ilog2())) as i32;
    whole as i32 * DOUBLING + part + part * (DOUBLING - part) / (3 * DOUBLING)
}

fn lane_of(subjects: &mut Subjects, subject: usize) -> &mut u16 {
    &mut subjects[subject / LANES].0[subject % LANES]
}

/// The rating of a digit, counted from 0, before anything is known.
fn first_rating(subject: usize, digit: usize) -> i32 {
    NEUTRAL + if subject < FIRST_CAGE { EXTREME_ADVANTAGE * digit.abs_diff(4) as i32 } else { 0 }
}

fn move_towards(rating: &mut u16, target: i32) {
    *rating = (i32::from(*rating) + (target - i32::from(*rating)) / MEMORY) as u16;
}

/// For each of the `open` cells, the digits that have one other place in one of its `houses`.
#[inline(always)]
fn in_two_places<V: Vector>(open: &Cells<V>, houses: &[u128]) -> [Lanes; 3] {
    let mut digits = [Lanes::ZERO; 3];
    for digit in 0..9 {
        let bits = each_part!(part => u128::from(V::bits(open[part].meets(V::splat(1 << digit)))));
        let places = bits[0] | bits[1] << LANES | bits[2] << (2 * LANES);
        let within = houses.iter().map(|house| house & places);
        let mut twins =
            within.fold(0, |all, own| all | if own.count_ones() == 2 { own } else { 0 });
        while twins != 0 {
            let lane = twins.trailing_zeros() as usize;
            digits[lane / LANES].0[lane % LANES] |= 1 << digit;
            twins &= twins - 1;
        }
    }
    digits
}

/// A guess whose subtree is still being searched.
#[derive(Clone, Copy)]
struct Trial {
    subject: usize,
    digit: usize,
    lots: usize,
    guesses_before: u64,
}

/// The mean logarithm of the size of some subtrees.
#[derive(Clone, Copy, Default)]
struct Usual {
    size: i32,
    samples: i32,
}

#[derive(Clone)]
pub(super) struct Ratings {
    subjects: Subjects,
    digits: [Subjects; 9],
    /// For each digit, in any cell. It stays as it is unless the puzzle `has_rules`.
    shared: [u16; 9],
    has_rules: bool,
    weights: Subjects,
    /// Guesses until the next look at the weights.
    weigh_in: u32,
    usual: [Usual; 9 * SMALL_CELLS / LOT + 1],
    /// From the top of the tree down.
    trials: Vec<Trial>,
}

impl Ratings {
    pub fn new(has_rules: bool) -> Ratings {
        let of_digit = |digit: usize| {
            [0, 1, 2, 3].map(|part| Lanes([first_rating(part * LANES, digit) as u16; LANES]))
        };
        Ratings {
            subjects: [Lanes([NEUTRAL as u16; LANES]); 4],
            digits: std::array::from_fn(of_digit),
            weights: [Lanes::ZERO; 4],
            shared: [SHARED_NEUTRAL as u16; 9],
            has_rules,
            weigh_in: 0,
            usual: [Usual::default(); _],
            trials: Vec::new(),
        }
    }

    /// How many guesses have subtrees under way.
    pub fn depth(&self) -> usize {
        self.trials.len()
    }

    /// Gives up the guesses under way, whose subtrees will not be searched in one piece.
    pub fn abandon(&mut self) {
        self.trials.clear();
    }

    /// Rates the guesses below `depth`, whose subtrees ended after `guesses` in all.
    #[inline]
    pub fn close(&mut self, depth: usize, guesses: u64) {
        while self.depth() > depth
            && let Some(Trial { subject, digit, lots, guesses_before }) = self.trials.pop()
        {
            let (size, usual) = (log(1 + guesses - guesses_before), &mut self.usual[lots]);
            usual.samples = (usual.samples + 1).min(MEMORY);
            usual.size += (size - usual.size) / usual.samples;
            let saving = (usual.size - size).clamp(-GREATEST_SAVING, GREATEST_SAVING);
            move_towards(lane_of(&mut self.subjects, subject), NEUTRAL + saving * TRUST);
            move_towards(
                lane_of(&mut self.digits[digit], subject),
                first_rating(subject, digit) + saving * TRUST,
            );
            if self.has_rules && subject < FIRST_CAGE {
                move_towards(
                    &mut self.shared[digit],
                    (SHARED_NEUTRAL + saving * SHARED_TRUST).max(0),
                );
            }
        }
    }

    fn weigh(&mut self, sweep: &Sweep, weights: &Weights) {
        for index in 0..SMALL_CELLS {
            *lane_of(&mut self.weights, index) = log(weights.of(index).into()) as u16;
        }
        let advantage = if self.has_rules { CAGE_ADVANTAGE_WITH_RULES } else { CAGE_ADVANTAGE };
        for (lane, &cage) in sweep.first_cages().iter().enumerate() {
            let mean = u64::from(weights.total(cage)) / cage.len() as u64;
            *lane_of(&mut self.weights, FIRST_CAGE + lane) = (log(mean) + advantage) as u16;
        }
    }

    /// The best guess on a board that has an open cell, and the chance that it is true.
    #[inline(always)]
    pub fn choose<V: Vector>(
        &mut self,
        sweep: &Sweep,
        houses: &[u128],
        weights: &Weights,
        cells: &Cells<V>,
        cages: &CageState<V>,
        guesses: u64,
    ) -> (Guess, f64) {
        if self.weigh_in == 0 {
            self.weigh(sweep, weights);
            self.weigh_in = WEIGH_EVERY;
        }
        self.weigh_in -= 1;
        let logs = &const { lanes!(count => if count == 0 { 0 } else { log(count as u64) }) };
        let options = options(cells);
        let costs = each_part!(part => options[part].look_up(logs));
        let cage_costs =
            cages.combination_count.look_up(logs).wrapping_add(sweep.cage_means(costs));
        let open = each_part!(part => cells[part].keep(cells[part].beyond_lowest().is_nonzero()));
        let undecided = [open[0], open[1], open[2], cages.allows.without(cages.needs)];
        let mut scores = [costs[0], costs[1], costs[2], cage_costs];
        // Where a digit has just two places, a guess on it is as good as one on a cell of two.
        let twins = (!houses.is_empty()).then(|| in_two_places(&open, houses));
        let mut ratings = [[V::zero(); 9]; 4];
        for (part, score) in scores.iter_mut().enumerate() {
            let mut best_digit = V::zero();
            for (digit, rating) in ratings[part].iter_mut().enumerate() {
                *rating = V::load(&self.digits[digit][part]);
                if let Some(twins) = twins.as_ref().and_then(|twins| twins.get(part)) {
                    let saved = score.wrapping_sub(V::splat(DOUBLING as u16));
                    let shared = V::splat(self.shared[digit].wrapping_sub(SHARED_NEUTRAL as u16));
                    let is_twin = V::load(twins).meets(V::splat(1 << digit));
                    *rating = rating.wrapping_add(shared).wrapping_add(saved.keep(is_twin));
                }
                best_digit =
                    best_digit.max(rating.keep(undecided[part].meets(V::splat(1 << digit))));
            }
            let own = V::load(&self.subjects[part]).wrapping_add(V::load(&self.weights[part]));
            let merit = own.wrapping_add(best_digit);
            *score = merit.wrapping_sub(*score).keep(undecided[part].is_nonzero());
        }

        let subject = best_lane(scores);
        let (part, lane) = (subject / LANES, subject % LANES);
        let offered = undecided[part].store().0[lane];
        let rating = |&digit: &usize| ratings[part][digit].store().0[lane] * (offered >> digit & 1);
        let digit = (0..9).max_by_key(rating).unwrap_or(0);
        let candidates = options[0].wrapping_add(options[1]).wrapping_add(options[2]).store();
        let lots = usize::from(candidates.0.iter().sum::<u16>()) / LOT;
        self.trials.push(Trial { subject, digit, lots, guesses_before: guesses });
        if subject < FIRST_CAGE {
            (Guess::Cell(subject as u16, 1 << digit), 1.0 / f64::from(offered.count_ones()))
        } else {
            (Guess::Cage(lane as u16, 1 << digit), 0.5)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_is_close() {
        for number in (1..5000).chain([1 << 40, u64::MAX]) {
            let error = f64::from(log(number)) / f64::from(DOUBLING) - (number as f64).log2();
            assert!(error.abs() < 0.015, "{number}: {error}");
        }
    }

    #[test]
    fn a_guess_with_a_small_subtree_gains_on_one_with_a_large() {
        let mut ratings = Ratings::new(false);
        for _ in 0..500 {
            for (subject, size) in [(7, 1), (8, u64::MAX / 2)] {
                ratings.trials.push(Trial { subject, digit: 2, lots: 5, guesses_before: 10 });
                ratings.close(0, 10 + size);
            }
        }
        for rated in [ratings.subjects, ratings.digits[2]] {
            let [small, large, untried] = [7, 8, 9].map(|subject| rated[0].0[subject]);
            assert!(small > untried && untried > large, "{small} {untried} {large}");
        }
        assert_eq!(ratings.digits[3], Ratings::new(false).digits[3]);
    }
}
