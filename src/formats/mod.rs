//! Reading and writing puzzles as text.
//!
//! [`source`] decodes the bytes, [`shape`] tells what each line looks like, and [`cutter`] cuts
//! the lines into one [`record`] a puzzle. One module a format reads a draft and, where
//! [`write`] lists the format, writes a puzzle.

mod arrows;
mod cage_list;
mod cutter;
mod fpuzzles;
mod iss;
pub(crate) mod json;
mod json_stream;
mod line;
mod link;
mod lookahead;
mod lz;
mod prose;
mod ps;
mod record;
mod rows;
mod shape;
mod solo;
pub(crate) mod source;
mod sudokumaker;
#[cfg(test)]
mod tests;
mod write;

use std::io::Read;
use std::str::FromStr;

pub(crate) use cage_list::Notation;
pub(crate) use cutter::{Cutter, Piece};
pub(crate) use record::Reading;
pub(crate) use shape::is_pasted;
pub use write::Format;

use crate::message::msg;
use crate::{Error, Puzzle};

/// The puzzles in a stream of text, whose format and encoding are detected. It reads only as far
/// as it is asked to, and goes on after a bad puzzle.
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
