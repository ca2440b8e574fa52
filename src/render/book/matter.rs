//! What a book holds, whatever its pages are like.

use std::collections::BTreeSet;
use std::ops::Range;

use super::example::{self, Example};
use super::grids::Fineness;
use super::rules::kind;
use super::sheet::limits;
use crate::message::{Message, msg};
use crate::render::{Entry, Style};
use crate::scene::board::Board;
use crate::{Error, Grade};

/// A puzzle in its place.
pub struct Item<'a> {
    pub entry: &'a Entry,
    pub number: usize,
    pub puzzle: Fineness,
    pub answer: Fineness,
}

/// Puzzles that follow each other: in a book, those of one grade.
pub struct Section {
    pub name: Message,
    pub grade: Option<Grade>,
    pub items: Range<usize>,
}

pub struct Matter<'a> {
    pub title: String,
    pub items: Vec<Item<'a>>,
    pub sections: Vec<Section>,
    pub examples: Vec<Example>,
}

/// Whether a book's grades are mixed, so that it cannot keep the order of its `entries`.
pub fn needs_sorting(entries: &[Entry], style: &Style) -> bool {
    let grades: BTreeSet<_> = entries.iter().map(|entry| entry.grade).collect();
    style.is_book && entries.chunk_by(|a, b| a.grade == b.grade).count() > grades.len()
}

/// What all of the puzzles are.
pub fn common_kind(items: &[Item]) -> Message {
    let first = kind(&items[0].entry.puzzle);
    let is_uniform = items.iter().all(|item| kind(&item.entry.puzzle) == first);
    if is_uniform { first } else { msg!("book-sudoku") }
}

fn sections(items: &[Item], style: &Style) -> Vec<Section> {
    let grade_of = |item: &Item| item.entry.grade.filter(|_| style.is_book);
    let mut sections: Vec<Section> = Vec::new();
    for run in items.chunk_by(|a, b| grade_of(a) == grade_of(b)) {
        let (grade, start) = (grade_of(&run[0]), sections.last().map_or(0, |last| last.items.end));
        let name = grade.map_or(msg!("book-puzzles"), Grade::title);
        sections.push(Section { name, grade, items: start..start + run.len() });
    }
    sections
}

impl<'a> Matter<'a> {
    pub fn new(entries: &'a [Entry], style: &Style) -> Result<Matter<'a>, Error> {
        let mut ordered: Vec<&Entry> = entries.iter().collect();
        if needs_sorting(entries, style) {
            ordered.sort_by_cached_key(|entry| entry.rank());
        }
        let item = |(index, entry): (usize, &'a Entry)| {
            let solution = entry.solution.as_ref();
            Ok(Item {
                entry,
                number: index.saturating_add(style.first_number as usize),
                puzzle: Fineness::of(Board::new(&entry.puzzle)?, None, limits(style)),
                answer: Fineness::of(entry.answer_board(style)?, solution, limits(style)),
            })
        };
        let items = ordered.into_iter().enumerate().map(item).collect::<Result<Vec<_>, Error>>()?;
        Ok(Matter {
            title: style.title.clone().unwrap_or_else(|| common_kind(&items).text(style.language)),
            sections: sections(&items, style),
            examples: if style.is_book { example::for_rules_of(&items) } else { Vec::new() },
            items,
        })
    }
}
