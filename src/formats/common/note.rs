//! What is kept of text that a reader does not use. Only plain prose leaves no trace.

use super::line::{Kind, Line};
use super::{header, prose, rule_words};
use crate::error::Place;
use crate::message::{Message, msg, quote};
use crate::{Error, Puzzle};

#[derive(Clone)]
pub enum Note {
    Warning(Error),
    /// Numbers that may only say what the puzzle shows anyway.
    Header(Line),
    /// Prose that names a rule or a size, which the puzzle may lack.
    Title(Option<Place>, String),
    /// A statement of the rules, suspect if it says anything unusual.
    Rules(String),
}

fn skipped(text: &str) -> Message {
    msg!("line-skipped", text = quote(text.trim()))
}

impl Note {
    /// For words that cannot be meant as data.
    pub fn on_words(place: impl Into<Option<Place>>, text: &str) -> Option<Note> {
        rule_words::lacking(text, None).map(|_| Note::Title(place.into(), text.to_owned()))
    }

    /// For any text that is left over.
    pub fn on_text(place: impl Into<Option<Place>>, text: &str) -> Option<Note> {
        if prose::is_plain(text) {
            return Note::on_words(place, text);
        }
        Some(Note::Warning(skipped(text).at(place)))
    }

    /// For a whole line that is left over.
    pub fn on_line(line: &Line) -> Option<Note> {
        if line.kind == Kind::Comment || line.kind == Kind::Prose && line.format.is_some() {
            Note::on_words(line.place(), &line.text)
        } else if line.kind == Kind::Data && !prose::is_plain(&line.text) {
            Some(Note::Header(line.clone()))
        } else {
            Note::on_text(line.place(), &line.text)
        }
    }

    /// The warning to give, if `puzzle` was read beside the text.
    pub fn warning(&self, puzzle: Option<&Puzzle>) -> Option<Error> {
        match self {
            Note::Warning(warning) => Some(warning.clone()),
            Note::Header(line) => {
                let explains =
                    |puzzle: &Puzzle| header::is_explained(line, puzzle.size(), puzzle.cages.len());
                (!puzzle.is_some_and(explains)).then(|| skipped(&line.text).at(line.place()))
            }
            Note::Title(place, text) => Some(rule_words::lacking(text, puzzle)?.at(*place)),
            Note::Rules(text) => {
                let sentence = rule_words::unusual_sentence(text, puzzle)?;
                Some(msg!("rules-text-doubt", text = quote(sentence)).into())
            }
        }
    }
}
