//! What there is to say of a reading.

use super::clues::Spot;
use super::mend::{DOUBT, Mended};
use super::sight::Sight;
use super::transcript::{Fault, Transcript};
use crate::Solvability;
use crate::message::{Message, Value, msg};
use crate::model::CellSet;
use crate::{Puzzle, Rule};

/// Further remarks on single clues are said as one.
const MOST_NAMED: usize = 10;

pub(crate) struct Doubt {
    pub message: Message,
    pub cells: CellSet,
    /// The clue in doubt, with its other values that a person may choose.
    pub clue: Option<(Spot, Vec<u8>)>,
}

impl Doubt {
    pub(super) fn on(cells: CellSet, message: Message) -> Doubt {
        Doubt { message, cells, clue: None }
    }
}

impl Spot {
    fn name(self) -> Message {
        match self {
            Spot::Digit(cell) => msg!("scan-the-digit", cell),
            Spot::Sum(cell) => msg!("scan-the-sum", cell),
            Spot::Join(first, second) => msg!("scan-the-edge", first, second),
            Spot::Rule(Rule::Hyper) => msg!("scan-the-windows"),
            Spot::Rule(Rule::DiagonalUp) => msg!("scan-the-rising-diagonal"),
            Spot::Rule(_) => msg!("scan-the-falling-diagonal"),
        }
    }

    pub fn value_text(self, value: u8) -> Message {
        match (self, value) {
            (Spot::Join(..), 0) => msg!("scan-wall"),
            (Spot::Join(..), _) => msg!("scan-no-wall"),
            (Spot::Rule(_), 0) => msg!("scan-not-drawn"),
            (Spot::Rule(_), _) => msg!("scan-drawn"),
            (_, 0) => msg!("scan-blank"),
            (_, value) => msg!("scan-number", value),
        }
    }
}

/// On the clues that were corrected, or that have another likely reading.
fn on_clues(sight: &Sight, mended: &Mended, puzzle: &Puzzle) -> Vec<Doubt> {
    let (mut corrected, mut unsure) = (Vec::new(), Vec::new());
    for (index, clue) in sight.clues.iter().enumerate() {
        let (spot, chosen) = (clue.spot, mended.choices[index]);
        let is_likely = |&choice: &u8| match mended.status {
            Some(Solvability::Unique) => {
                choice == 0 || mended.rivals.iter().any(|it| it[index] == choice)
            }
            _ => clue.readings[usize::from(choice)].1 < DOUBT,
        };
        // A wall inside a cage, for one, changes nothing.
        let matters = |&choice: &u8| {
            let mut choices = mended.choices.clone();
            choices[index] = choice;
            Transcript::new(sight, &choices).puzzle != *puzzle
        };
        let value = |choice: u8| clue.readings[usize::from(choice)].0;
        let others = (0..clue.readings.len() as u8).filter(|&choice| choice != chosen);
        let others: Vec<u8> = others.filter(is_likely).filter(matters).take(3).map(value).collect();
        if others.is_empty() {
            continue;
        }
        let (name, taken) = (spot.name(), spot.value_text(value(chosen)));
        let (list, message) = if chosen > 0 {
            (&mut corrected, msg!("scan-corrected", name, taken, seen = spot.value_text(value(0))))
        } else {
            let others = Value::any(others.iter().map(|&other| spot.value_text(other)));
            (&mut unsure, msg!("scan-unsure", name, taken, others))
        };
        list.push(Doubt { message, cells: spot.cells(), clue: Some((spot, others)) });
    }
    let mut doubts: Vec<Doubt> = corrected.into_iter().chain(unsure).collect();
    if doubts.len() > MOST_NAMED + 1 {
        let cells: CellSet = doubts.drain(MOST_NAMED..).flat_map(|doubt| doubt.cells).collect();
        doubts.push(Doubt::on(cells, msg!("scan-unclear", cells)));
    }
    doubts
}

fn on_fault(fault: Fault) -> Doubt {
    match fault {
        Fault::NoSum(cells) => Doubt::on(cells, msg!("scan-no-sum", cells)),
        Fault::NoCage(cells) => Doubt::on(cells, msg!("scan-no-cage", cells)),
        Fault::InnerWall(cells) => Doubt::on(cells, msg!("scan-inner-wall", cells)),
        Fault::ImpossibleSum(cells) => Doubt::on(cells, msg!("scan-impossible-sum", cells)),
        Fault::Digits(cells) => {
            Doubt::on(cells, msg!("scan-bad-digits", cells, count = cells.len()))
        }
        Fault::Total(excess) => {
            let way = if excess > 0 { "over" } else { "under" };
            Doubt::on(CellSet::EMPTY, msg!("scan-wrong-total", way, by = excess.abs()))
        }
    }
}

pub(super) fn doubts(sight: &Sight, mended: &Mended, transcript: &Transcript) -> Vec<Doubt> {
    let verdict = match mended.status {
        Some(Solvability::Unique) => None,
        Some(Solvability::None) => Some(msg!("scan-no-solution")),
        Some(Solvability::Several) => Some(msg!("scan-several")),
        None => Some(msg!("scan-unsettled")),
    };
    let mut doubts: Vec<Doubt> =
        verdict.map(|it| Doubt::on(CellSet::EMPTY, it)).into_iter().collect();
    doubts.extend(transcript.faults.iter().take(MOST_NAMED).copied().map(on_fault));
    doubts.extend(on_clues(sight, mended, &transcript.puzzle));
    let by_hand: CellSet = sight.entries(&transcript.puzzle).map(|(cell, _)| cell).collect();
    let marks = [
        Doubt::on(by_hand, msg!("scan-handwriting", cells = by_hand)),
        Doubt::on(sight.other_clues, msg!("scan-other-clues", cells = sight.other_clues)),
        Doubt::on(sight.stray_lines, msg!("scan-stray-lines", cells = sight.stray_lines)),
    ];
    doubts.extend(marks.into_iter().filter(|doubt| !doubt.cells.is_empty()));
    doubts
}
