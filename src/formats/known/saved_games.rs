//! What other programs save beside a grid: a player's progress, and remarks. None of it is a clue.

use crate::formats::common::ahead::Ahead;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::offer::{Offer, Syntax};

pub const SYNTAX: Syntax = Syntax { knows, read: skip_section, ..Syntax::NONE };

/// The sections of an `.sdk` file other than `[Puzzle]`.
const PROGRESS: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];
const QQWING: [&str; 6] = [
    "The solution to the puzzle",
    "There are ",
    "Number of ",
    "Difficulty: ",
    "Time: ",
    "Puzzle has no",
];

/// Simple Sudoku's `I017` enters a digit, and `E04004` strikes out a candidate.
fn is_move(text: &str) -> bool {
    match text.as_bytes() {
        [b'I' | b'i', digits @ ..] if digits.len() == 3 => digits.iter().all(u8::is_ascii_digit),
        [b'E' | b'e', digits @ ..] if digits.len() == 5 => digits.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

fn knows(text: &str) -> Option<Kind> {
    if PROGRESS.iter().any(|section| section.eq_ignore_ascii_case(text)) {
        return Some(Kind::Start);
    }
    let is_remark = text.eq_ignore_ascii_case("[Puzzle]")
        || is_move(text)
        || QQWING.iter().any(|start| text.starts_with(start))
        || text.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(". Round: ");
    is_remark.then_some(Kind::Comment)
}

/// A section has a line for each row.
fn skip_section(ahead: &mut dyn Ahead) -> Offer {
    let is_row = |line: &Line| matches!(line.kind, Kind::Data | Kind::Border);
    let mut length = 1;
    for _ in 0..9 {
        match ahead.next_after_fillers(length) {
            Some(at) if ahead.get(at).is_some_and(is_row) => length = at + 1,
            _ => break,
        }
    }
    Offer::nothing(length)
}
