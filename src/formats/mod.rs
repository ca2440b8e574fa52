//! Reading and writing puzzles as text.
//!
//! Each format is one module of [`known`], built from the parts in [`common`]. Shown the lines
//! ahead, it offers a reading and says what it left over, and [`choice`] takes the best offer.
//! [`cutter`] so turns a stream into one [`record`] a puzzle: [`left_over`] accounts for the lines
//! that no format takes, and [`pieces`] joins the parts of one puzzle.

mod choice;
mod common;
mod cutter;
mod json_stream;
mod known;
mod left_over;
mod lookahead;
mod neighbours;
mod pieces;
mod record;
#[cfg(test)]
mod tests;
mod write;

use std::io::Read;
use std::str::FromStr;

pub(crate) use common::complaints;
pub(crate) use common::notation::Notation;
pub(crate) use common::reading::Reading;
pub(crate) use common::rule_words::further_sentences;
#[cfg(feature = "render")]
pub(crate) use common::rule_words::further_sentences_in_grey;
pub(crate) use cutter::Cutter;
#[cfg(feature = "cli")]
pub(crate) use known::fpuzzles::read_payload;
pub(crate) use known::{json, spaced};
pub(crate) use pieces::Piece;
pub use write::Format;

use crate::message::msg;
use crate::{Error, Puzzle};

/// The puzzles in a stream of text, whose format and encoding are detected. It reads only as far
/// as it is asked to, and goes on after a bad puzzle.
///
/// With the `vision` feature, the stream may be a PNG, JPEG or WebP picture of one puzzle. Then
/// heed the [`warnings`](Reader::warnings), which name whatever was corrected or is in doubt.
///
/// ```
/// let text = r#"{"id": "a", "size": 4} {"id": "b", "thermo": []} {"id": "c"}"#;
/// let puzzles: Vec<_> = jaula::Reader::new(text.as_bytes()).collect();
/// assert_eq!(puzzles[0].as_ref().unwrap().side(), 4);
/// assert!(puzzles[1].as_ref().unwrap_err().to_string().contains("thermo"));
/// assert_eq!(puzzles[2].as_ref().unwrap().id(), Some("c"));
/// ```
pub struct Reader<R> {
    cutter: Cutter<R>,
    warnings: Vec<Error>,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        Reader { cutter: Cutter::new(input, Notation::default()), warnings: Vec::new() }
    }

    /// What the last call of `next` passed over that may matter, such as a drawing or a text
    /// that may state a rule.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.warnings.clear();
        loop {
            match self.cutter.next()? {
                Piece::Remark(remark) => self.warnings.push(remark),
                Piece::Fault(error) => return Some(Err(error)),
                Piece::Puzzle(record) => {
                    return Some(record.read().and_then(|reading| {
                        let puzzle = reading.build()?;
                        self.warnings.extend(reading.warnings(&puzzle));
                        Ok(puzzle)
                    }));
                }
            }
        }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// Reads a text that holds exactly one puzzle. A [`Reader`] also gives the warnings.
    fn from_str(text: &str) -> Result<Puzzle, Error> {
        let mut puzzles = Reader::new(text.as_bytes());
        let first = puzzles.next().unwrap_or_else(|| Err(msg!("no-puzzle").into()))?;
        match puzzles.next().transpose()? {
            None => Ok(first),
            Some(_) => Err(msg!("several-puzzles").into()),
        }
    }
}

/// Whether an argument that names no file is a puzzle, and not a mistyped name.
#[cfg(feature = "cli")]
pub(crate) fn is_pasted(text: &str) -> bool {
    use common::line::Kind;

    let line = choice::classified(1, text.trim().to_owned());
    let names_cell = || text.split(|c: char| !c.is_alphanumeric()).any(common::prose::is_name);
    let is_list = text.contains([' ', '=', ':'])
        && (line.format.is_some() || line.kind == Kind::Data && names_cell());
    text.contains('\n') || line.kind == Kind::Start || is_list || common::address::starts(text)
}
