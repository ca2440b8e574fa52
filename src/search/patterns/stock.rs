//! Counts a draft whose cages are scattered, by choosing a combination for each cage.
//!
//! That tells every digit which cages it is in, and so leaves it a short list of patterns.

use std::collections::BTreeMap;

use super::cases::places;
use super::kernel::Deliver;
use super::laying::Laying;
use super::picks::{Pattern, Picker, Picks};
use crate::Solver;
use crate::model::{CellSet, DigitSet, Puzzle};
use crate::random::Random;
use crate::search::Ending;
use crate::search::board::packed;
use crate::search::plan::Group;

/// Narrowing a choice takes as long as looking at this many patterns.
const WORK_A_CHOICE: usize = 100;
/// The tree finds a solution in about the same time as this many.
const WORK_A_SOLUTION: u128 = 600;
/// Some milliseconds.
const TRIAL_WORK: u128 = 8_000_000;

/// The patterns of each digit, sorted by the cages that they meet.
pub(in crate::search) struct Stock {
    shelves: Vec<Shelf>,
    /// Of each cage, those with the fewest first.
    combinations: Vec<&'static [DigitSet]>,
    /// Whether the cells left by all other digits always make a pattern of the last.
    last_is_free: bool,
}

struct Shelf {
    /// For each pattern a bit for each cage, the first highest.
    cages_met: Vec<u64>,
    patterns: Vec<Pattern>,
}

/// The solutions in which each digit has a pattern from one stretch of its shelf.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// How many cages have their combination.
    settled: usize,
    stretches: [(usize, usize); 9],
}

impl Choice {
    /// All that fixes its count, within one puzzle.
    pub fn bytes(&self) -> Vec<u8> {
        let ends = self.stretches.iter().flat_map(|&(start, end)| [start, end]);
        ends.chain([self.settled]).flat_map(|number| (number as u32).to_le_bytes()).collect()
    }

    fn length(&self, digit: usize) -> usize {
        self.stretches[digit].1 - self.stretches[digit].0
    }
}

impl Stock {
    /// Nothing, if the puzzle has more sums than a word has bits.
    pub fn new(puzzle: &Puzzle) -> Option<Stock> {
        let group = |cage| Group::adding(puzzle.size(), cage);
        let mut cages: Vec<_> =
            puzzle.sums().map(|cage| (packed(cage.0), group(cage).sets)).collect();
        if cages.len() > u64::BITS as usize {
            return None;
        }
        cages.sort_by_key(|&(cells, sets)| (sets.len(), cells, sets));
        let cages_met = |pattern: u128| {
            let bits = cages.iter().map(|&(cells, _)| u64::from(cells & pattern != 0));
            bits.fold(0, |met, bit| met << 1 | bit)
        };
        let (allowed, grid) = (puzzle.allowed_digits(), puzzle.size().cells());
        let all = Laying::new(puzzle, &puzzle.peers()).patterns_in(grid);
        let mut all: Vec<_> = all.into_iter().map(|cells| (cages_met(cells), cells)).collect();
        all.sort_unstable();

        let given: CellSet = grid.iter().filter(|cell| allowed[cell.index()].len() == 1).collect();
        let shelf = |room: CellSet| {
            let (own, room) = (packed(room & given), packed(room));
            let fits = |cells: u128| cells & !room | own & !cells == 0;
            let fitting = all.iter().filter(|&&(_, cells)| fits(cells));
            let (cages_met, patterns) =
                fitting.map(|&(met, cells)| (met, Pattern::new(cells))).unzip();
            Shelf { cages_met, patterns }
        };
        Some(Stock {
            shelves: places(&allowed, puzzle).into_iter().map(shelf).collect(),
            combinations: cages.iter().map(|&(_, sets)| sets).collect(),
            last_is_free: puzzle.restrictions.is_empty() && puzzle.cages().len() == cages.len(),
        })
    }

    /// Whether it finds solutions faster than the tree, in the first lots of some `tasks`.
    pub(super) fn beats_the_tree(&self, tasks: &[Choice], solver: &Solver) -> bool {
        let mut found = 0;
        let mut take_one_lot = |more| {
            found += more;
            Err(Ending::Limit)
        };
        let mut picker = Picker::new(&mut take_one_lot);
        for &task in tasks {
            if picker.work_delivered > TRIAL_WORK {
                break;
            }
            _ = self.count_with(task, solver, &mut picker);
        }
        let work = picker.work_delivered;
        work < found * WORK_A_SOLUTION
    }

    fn root(&self) -> Choice {
        let whole =
            |digit| (0, self.shelves.get(digit).map_or(0, |shelf: &Shelf| shelf.patterns.len()));
        Choice { settled: 0, stretches: std::array::from_fn(whole) }
    }

    /// `choice` with each combination of the next cage that leaves all digits a pattern.
    fn narrowed(&self, choice: &Choice) -> Vec<Choice> {
        let Some(combinations) = self.combinations.get(choice.settled) else { return Vec::new() };
        let (bit, mut middles) = (1 << (self.combinations.len() - 1 - choice.settled), [0; 9]);
        for (digit, shelf) in self.shelves.iter().enumerate() {
            let (start, end) = choice.stretches[digit];
            middles[digit] =
                start + shelf.cages_met[start..end].partition_point(|met| met & bit == 0);
        }
        let with = |digits: &DigitSet| {
            let stretch = |digit: usize| match digits.contains(digit as u8 + 1) {
                true => (middles[digit], choice.stretches[digit].1),
                false => (choice.stretches[digit].0, middles[digit]),
            };
            Choice { settled: choice.settled + 1, stretches: std::array::from_fn(stretch) }
        };
        let side = self.shelves.len();
        combinations
            .iter()
            .map(with)
            .filter(|next| (0..side).all(|digit| next.length(digit) > 0))
            .collect()
    }

    /// The digits that need a pattern chosen, from the one with the fewest.
    fn digits_to_lay(&self, choice: &Choice) -> Vec<usize> {
        let mut digits: Vec<usize> = (0..self.shelves.len()).collect();
        digits.sort_by_key(|&digit| choice.length(digit));
        digits.truncate(digits.len() - usize::from(self.last_is_free));
        digits
    }

    /// Smaller choices that make up `choice`, unless it is too small to divide.
    fn divided(&self, choice: &Choice) -> Option<Vec<Choice>> {
        if choice.settled < self.combinations.len() {
            return Some(self.narrowed(choice));
        }
        let digit =
            self.digits_to_lay(choice).into_iter().find(|&digit| choice.length(digit) > 1)?;
        let (middle, mut halves) =
            (choice.stretches[digit].0 + choice.length(digit) / 2, [*choice; 2]);
        (halves[0].stretches[digit].1, halves[1].stretches[digit].0) = (middle, middle);
        Some(halves.to_vec())
    }

    /// About `wanted` choices that make up the whole count, mixed. It divides the largest first.
    pub(super) fn split(&self, wanted: usize) -> Vec<Choice> {
        // Positive numbers sort as their bits do, and the serial number keeps equal ones apart.
        let (mut open, mut serial) = (BTreeMap::from([((0, 0), self.root())]), 0);
        let mut least = Vec::new();
        while open.len() + least.len() < wanted
            && serial < 8 * wanted
            && let Some((_, choice)) = open.pop_last()
        {
            let Some(parts) = self.divided(&choice) else {
                least.push(choice);
                continue;
            };
            for part in parts {
                let lengths = (0..self.shelves.len()).map(|digit| part.length(digit) as f64);
                serial += 1;
                open.insert((lengths.product::<f64>().to_bits(), serial), part);
            }
        }
        Random::new(0, 0).shuffled(open.into_values().chain(least))
    }

    /// Counts the solutions of `choice`, and passes them to `deliver` in lots, now and then.
    pub(super) fn count(
        &self,
        choice: Choice,
        solver: &Solver,
        deliver: Deliver,
    ) -> Result<(), Ending> {
        self.count_with(choice, solver, &mut Picker::new(deliver))
    }

    fn count_with(
        &self,
        choice: Choice,
        solver: &Solver,
        picker: &mut Picker,
    ) -> Result<(), Ending> {
        let mut pending = vec![choice];
        while let Some(choice) = pending.pop() {
            picker.add(0, WORK_A_CHOICE)?;
            if choice.settled < self.combinations.len() {
                pending.extend(self.narrowed(&choice));
                continue;
            }
            let list = |digit: usize| {
                let (start, end) = choice.stretches[digit];
                &self.shelves[digit].patterns[start..end]
            };
            let lists: Vec<&[Pattern]> =
                self.digits_to_lay(&choice).into_iter().map(list).collect();
            solver.path.run(Picks { lists: &lists, picker })?;
        }
        picker.finish()
    }
}
