//! What will be amiss in a file.

use std::collections::HashMap;

use super::{Entry, Medium, Style, book, font};
use crate::Puzzle;
use crate::message::{Message, Value, msg, quote};

/// Numbers in them are places in the input.
pub fn warnings(entries: &[Entry], style: &Style) -> impl Iterator<Item = Message> {
    let names = entries.iter().filter_map(|entry| entry.puzzle.id());
    let own = [&style.title, &style.subtitle, &style.author, &style.copyright];
    let texts = names.chain(own.into_iter().filter_map(Option::as_deref));
    let missing: String = texts.flat_map(font::lacks).collect();
    let boxes = (!missing.is_empty() && style.medium != Medium::Svg)
        .then(|| msg!("render-missing-glyphs", text = quote(&missing)));
    let sorted = book::needs_sorting(entries, style).then(|| msg!("book-sorted"));
    let count = entries.iter().filter(|entry| entry.grade.is_none()).count();
    let ungraded = (style.is_book && count > 0).then(|| msg!("book-ungraded", count));
    boxes.into_iter().chain(sorted).chain(ungraded).chain(repeats(entries))
}

/// A warning of the puzzles that repeat an earlier one, and another of those that repeat only its
/// answer.
fn repeats(entries: &[Entry]) -> impl Iterator<Item = Message> {
    const MOST_NAMED: usize = 5;
    let (mut puzzles, mut answers) = (HashMap::new(), HashMap::new());
    let (mut same_puzzles, mut same_answers) = (Vec::new(), Vec::new());
    for (entry, number) in entries.iter().zip(1usize..) {
        let mut clues = Puzzle { id: None, ..entry.puzzle.clone() };
        clues.cages.sort_by_key(|cage| (cage.cells, cage.sum));
        let first = *puzzles.entry(clues).or_insert(number);
        let first_answer =
            entry.solution.map_or(number, |grid| *answers.entry(grid).or_insert(number));
        if first < number {
            same_puzzles.push(msg!("render-repeat", number, first));
        } else if first_answer < number {
            same_answers.push(msg!("render-repeat", number, first = first_answer));
        }
    }
    let named = |all: Vec<Message>| {
        let more = (all.len() > MOST_NAMED)
            .then(|| msg!("render-more-repeats", count = all.len() - MOST_NAMED));
        (!all.is_empty()).then(|| Value::all(all.into_iter().take(MOST_NAMED).chain(more)))
    };
    let puzzles = named(same_puzzles).map(|repeats| msg!("render-same-puzzles", repeats));
    puzzles
        .into_iter()
        .chain(named(same_answers).map(|repeats| msg!("render-same-answers", repeats)))
}
