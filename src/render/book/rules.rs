//! The rules of a book's puzzles, in words.

use super::matter::Item;
use crate::formats::further_sentences_in_grey;
use crate::message::{Message, Value, msg};
use crate::model::rules::cage_totals::GREATER_TOTAL;
use crate::{Puzzle, Rule};

pub fn kind(puzzle: &Puzzle) -> Message {
    match (puzzle.cages.is_empty(), puzzle.has_rule(Rule::Hyper)) {
        (false, false) if puzzle.clues.iter().any(|clue| clue.is(&GREATER_TOTAL)) => {
            msg!("book-greater-than")
        }
        (false, false) => msg!("book-killer"),
        (false, true) => msg!("book-hyper-killer"),
        (true, true) => msg!("book-hyper"),
        (true, false) => msg!("book-sudoku"),
    }
}

/// Those of houses and cages, for a reader who has not met them.
pub fn usual(items: &[Item]) -> Vec<Message> {
    let any = |test: fn(&Puzzle) -> bool| items.iter().any(|item| test(&item.entry.puzzle));
    let houses = [
        (true, msg!("book-house-lines")),
        (any(|puzzle| !puzzle.has_rule(Rule::NoBoxes)), msg!("book-house-box")),
        (any(|puzzle| puzzle.has_rule(Rule::Hyper)), msg!("book-house-window")),
        (any(|puzzle| puzzle.rules.has_any(Rule::Diagonals)), msg!("book-house-diagonal")),
    ];
    let houses = houses.into_iter().filter_map(|(is_used, name)| is_used.then_some(name));
    let has_cages = any(|puzzle| !puzzle.cages.is_empty() || !puzzle.extra_regions.is_empty());
    let has_pieces = any(|puzzle| puzzle.cages.iter().any(|cage| !cage.cells.is_connected()));
    let cages =
        if has_pieces { msg!("book-rule-cages-in-pieces") } else { msg!("book-rule-cages") };
    [msg!("book-rule-houses", houses = Value::all(houses))]
        .into_iter()
        .chain(has_cages.then_some(cages))
        .chain(
            any(|puzzle| puzzle.cages.iter().any(|cage| cage.sum.is_none()))
                .then(|| msg!("book-rule-no-sum")),
        )
        .chain(any(|puzzle| !puzzle.restrictions.is_empty()).then(|| msg!("state-restrictions")))
        .collect()
}

/// What the further rules of a page's puzzles say. Where it has several, each sentence says which
/// it is for, since many rules have no mark on the grid.
pub fn further(items: &[Item]) -> Vec<Message> {
    let mut users: Vec<(Message, Vec<usize>)> = Vec::new();
    for &Item { entry, number, .. } in items {
        for sentence in further_sentences_in_grey(&entry.puzzle) {
            match users.iter_mut().find(|(own, _)| *own == sentence) {
                Some((_, numbers)) => numbers.push(number),
                None => users.push((sentence, vec![number])),
            }
        }
    }
    let said = |(sentence, numbers): (Message, Vec<usize>)| match numbers.len() {
        count if count == items.len() => sentence,
        count => msg!("book-rule-for", count, numbers = Value::all(numbers), sentence),
    };
    users.into_iter().map(said).collect()
}

/// How to read the moves of these puzzles.
pub fn notation(items: &[Item]) -> Vec<Message> {
    let any = |test: fn(&Puzzle) -> bool| items.iter().any(|item| test(&item.entry.puzzle));
    let sentences = [
        (true, msg!("book-cells")),
        (any(|puzzle| !puzzle.size().is_large()), msg!("book-cells-short")),
        (any(|puzzle| puzzle.size().is_large()), msg!("book-cells-large")),
        (true, msg!("book-cells-sets")),
        (any(|puzzle| !puzzle.cages.is_empty()), msg!("book-cells-cages")),
        (any(|puzzle| puzzle.has_rule(Rule::Hyper)), msg!("book-cells-hidden")),
    ];
    sentences.into_iter().filter_map(|(is_used, sentence)| is_used.then_some(sentence)).collect()
}
