//! How much sense a reading makes.

use super::clues::{Clue, Spot};
use super::mend::DOUBT;
use super::sight::Sight;
use super::transcript::Transcript;
use crate::message::{Message, msg};

pub(super) struct Legibility {
    /// Sums and givens.
    numbers: usize,
    /// Places whose number, or lack of one, has a likely rival.
    unsure: usize,
    faults: usize,
    side: usize,
}

impl Legibility {
    pub fn of(sight: &Sight, Transcript { puzzle, faults }: &Transcript) -> Legibility {
        let is_unsure = |clue: &&Clue| {
            let has_rival = clue.readings.get(1).is_some_and(|&(_, cost)| cost < DOUBT);
            has_rival && matches!(clue.spot, Spot::Digit(_) | Spot::Sum(_))
        };
        Legibility {
            numbers: puzzle.sums().count() + puzzle.givens.filled_cells().len(),
            unsure: sight.clues.iter().filter(is_unsure).count(),
            faults: faults.len(),
            side: puzzle.side(),
        }
    }

    /// For comparing two readings of one grid.
    pub fn score(&self) -> i32 {
        self.numbers as i32 - self.unsure as i32 - 2 * self.faults as i32
    }

    pub fn is_good(&self) -> bool {
        self.numbers >= self.side && 2 * self.score() > self.numbers as i32
    }

    /// Why this is no puzzle, or not one that can be read.
    pub fn refusal(&self) -> Option<Message> {
        if self.numbers == 0 && self.faults == 0 {
            return Some(msg!("scan-empty-grid"));
        }
        let is_nonsense =
            self.faults > self.numbers.min(self.side * 3 / 2) || self.unsure > 2 * self.numbers;
        is_nonsense.then(|| msg!("scan-illegible"))
    }
}
