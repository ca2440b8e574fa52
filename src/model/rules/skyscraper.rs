//! The number outside counts the digits of its row or column that are higher than all before them.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

use super::prelude::*;

pub static SKYSCRAPER: Kind = Kind {
    words: words!("skyscraper"),
    shape: Shape::Across,
    number: Number::Needed(1),
    holds: |clue, _, grid| {
        let digits = clue.read(grid);
        let is_seen = |&at: &usize| digits[..at].iter().all(|&before| before < digits[at]);
        (0..digits.len()).filter(is_seen).count() as i32 == clue.value()
    },
    lower: |clue, puzzle| {
        vec![Primitive::Line(clue.cells.clone(), seeing(puzzle.size(), clue.value() as usize))]
    },
    draw: |clue, puzzle| {
        let (at, _) = outside(clue, puzzle);
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
        let frame = corners.map(|corner| moved(at, corner, 0.32, 0.0));
        vec![Figure::thread(frame.to_vec()), Figure::label(clue.value(), at, 0.4)]
    },
    ..Kind::BARE
};

/// Its state is the highest digit so far, and how many have been seen.
fn seeing(size: Size, count: usize) -> Arc<Automaton> {
    /// By the side and the count.
    static MADE: [[OnceLock<Arc<Automaton>>; SIDE + 2]; SIDE + 1] =
        [const { [const { OnceLock::new() }; _] }; _];

    let read = |(highest, seen): (u8, usize), place: usize, digit: u8| match digit.cmp(&highest) {
        Ordering::Greater => Some((digit, seen + 1)).filter(|_| seen < count),
        // The digits all differ, so those below the highest run out.
        Ordering::Less => Some((highest, seen)).filter(|_| place < usize::from(highest)),
        Ordering::Equal => None,
    };
    let make =
        || Arc::new(Automaton::new(size, (0, 0), read, |state| state == (size as u8, count)));
    MADE[size.side()][count.min(SIDE + 1)].get_or_init(make).clone()
}
