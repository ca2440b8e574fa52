//! Moves: steps gathered as a good solver would write them down.

mod division;
mod keys;
mod wording;

use std::ops::Range;

use super::{Step, sentences};
use crate::Language;
use crate::message::{Message, Value};

/// One idea with its clean-up: some steps that follow each other, told in fewer words.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    steps: Range<usize>,
    /// The steps that it is named after.
    pub(crate) lead: Range<usize>,
    pub(crate) title: Message,
    /// Each with its depth, which is 0 outside the cases of a trial.
    lines: Vec<(usize, Value)>,
    is_key: bool,
    /// Not so for the preliminaries, or a run of singles.
    pub(crate) is_one_idea: bool,
}

impl Move {
    /// The indexes of its steps. The moves take every step once, in order.
    pub fn steps(&self) -> Range<usize> {
        self.steps.clone()
    }

    /// Whether it is one of the few on which the puzzle turns.
    pub fn is_key(&self) -> bool {
        self.is_key
    }

    /// The name of its idea, for people.
    pub fn title(&self, language: Language) -> String {
        self.title.text(language)
    }

    /// The reason and what follows. A trial is an outline of its cases, on several lines.
    pub fn text(&self, language: Language) -> String {
        let line = |(depth, words): &(usize, Value)| {
            let bullet = if *depth == 0 { String::new() } else { "  ".repeat(depth - 1) + "- " };
            bullet + &sentences(&words.text(language))
        };
        self.lines.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

/// The moves that take `steps`.
pub(crate) fn moves(steps: &[Step]) -> Vec<Move> {
    let parts = division::divide(steps, true);
    let keys = keys::keys(steps, &parts);
    let told = |(index, part): (usize, &division::Part)| Move {
        steps: part.steps.clone(),
        lead: part.lead(steps),
        title: wording::title(steps, part),
        lines: wording::with_new_rules(steps, part),
        is_key: keys.contains(&index),
        is_one_idea: matches!(part.kind, division::Kind::Idea { .. }),
    };
    parts.iter().enumerate().map(told).collect()
}
