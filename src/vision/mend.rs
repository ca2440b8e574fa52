//! Lets the solver check the eyes: looks for the likeliest readings that make a proper puzzle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::sight::Sight;
use super::transcript::{Fault, Transcript};
use crate::{Puzzle, Solvability, Solver};

/// The most that all the corrections of one picture may cost.
const BUDGET: f32 = 16.0;
/// Another proper puzzle that is dearer by less than this leaves a doubt.
pub(super) const DOUBT: f32 = 3.0;
/// What mending a fault is expected to cost. It steers the search towards fewer faults.
const COST_OF_FAULT: f32 = 2.0;
/// These bound the work, and not by the clock, so that every machine gives the same result.
const MOST_TRANSCRIPTS: usize = 4000;
const MOST_SOLVED: usize = 150;
const FIRST_GUESSES: u64 = 300_000;
const LATER_GUESSES: u64 = 3000;

/// For each clue, the index of one of its readings.
pub(super) type Choices = Vec<u8>;

pub(super) struct Mended {
    pub choices: Choices,
    /// Nothing, if the puzzle is too hard to settle.
    pub status: Option<Solvability>,
    /// Readings that are nearly as likely, and make a proper puzzle too.
    pub rivals: Vec<Choices>,
}

fn status(puzzle: &Puzzle, guesses: u64) -> Option<Solvability> {
    Solver::new().settle_within(puzzle, guesses).ok().flatten()
}

struct Search<'a> {
    sight: &'a Sight,
    /// By the cost so far and that expected, in thousandths.
    waiting: BinaryHeap<Reverse<(u32, Choices)>>,
    seen: FxHashSet<Choices>,
    /// Readings that are dearer are of no interest.
    limit: f32,
}

impl Search<'_> {
    fn cost(&self, choices: &[u8]) -> f32 {
        let chosen = self.sight.clues.iter().zip(choices);
        chosen.map(|(clue, &choice)| clue.readings[usize::from(choice)].1).sum()
    }

    /// Queues each reading that differs in one more clue, which may mend the first of `faults`.
    fn branch(&mut self, choices: &Choices, faults: &[Fault]) {
        let so_far = self.cost(choices);
        for (index, clue) in self.sight.clues.iter().enumerate() {
            if choices[index] > 0 || faults.first().is_some_and(|it| !it.suspects(clue.spot)) {
                continue;
            }
            for (choice, &(value, cost)) in clue.readings.iter().enumerate().skip(1) {
                let change = i32::from(value) - i32::from(clue.readings[0].0);
                let left = match faults {
                    [Fault::Total(excess)] => usize::from(excess + change != 0),
                    _ => faults.len().saturating_sub(1),
                };
                let mut next = choices.clone();
                next[index] = choice as u8;
                if so_far + cost <= self.limit && self.seen.insert(next.clone()) {
                    let expected = so_far + cost + COST_OF_FAULT * left as f32;
                    self.waiting.push(Reverse(((1000.0 * expected) as u32, next)));
                }
            }
        }
    }
}

pub(super) fn mend(sight: &Sight) -> Mended {
    let as_seen = vec![0; sight.clues.len()];
    let waiting = BinaryHeap::from([Reverse((0, as_seen.clone()))]);
    let mut search = Search { sight, waiting, seen: FxHashSet::default(), limit: BUDGET };
    let (mut proper, mut well_drawn, mut solved) = (Vec::new(), None, 0);
    for _ in 0..MOST_TRANSCRIPTS {
        let Some(Reverse((_, choices))) = search.waiting.pop() else { break };
        let cost = search.cost(&choices);
        if cost > search.limit {
            continue;
        }
        let Transcript { puzzle, faults } = Transcript::new(sight, &choices);
        if well_drawn.is_none() && !faults.iter().any(Fault::is_in_drawing) {
            well_drawn = Some(choices.clone());
        }
        if faults.is_empty() {
            solved += 1;
            match status(&puzzle, if solved == 1 { FIRST_GUESSES } else { LATER_GUESSES }) {
                Some(Solvability::Unique) => {
                    search.limit = search.limit.min(cost + DOUBT);
                    proper.push(choices.clone());
                }
                // A puzzle that is merely hard must not give way to an easier one.
                None if solved == 1 => {
                    return Mended { choices, status: None, rivals: Vec::new() };
                }
                _ if solved >= MOST_SOLVED => break,
                _ => {}
            }
        }
        search.branch(&choices, &faults);
    }
    proper.retain(|choices| search.cost(choices) <= search.limit);
    proper.sort_by_cached_key(|choices| (1000.0 * search.cost(choices)) as i32);
    if !proper.is_empty() {
        return Mended {
            choices: proper.remove(0),
            status: Some(Solvability::Unique),
            rivals: proper,
        };
    }
    let choices = well_drawn.unwrap_or(as_seen);
    let Transcript { puzzle, faults } = Transcript::new(sight, &choices);
    let status = match faults.iter().all(Fault::is_in_drawing) {
        true => status(&puzzle, FIRST_GUESSES),
        false => Some(Solvability::None),
    };
    Mended { choices, status, rivals: Vec::new() }
}
