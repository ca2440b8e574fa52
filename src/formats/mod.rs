//! Reading puzzles from text.
//!
//! [`source`] decodes the bytes, [`records`] cuts them into one piece a puzzle, and one module a
//! format turns a piece into a draft. Cutting is cheap and has to be done in order; the rest can
//! run on any thread.

mod cage_list;
mod json;
mod json_stream;
mod line;
mod records;
pub(crate) mod source;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::str::FromStr;

pub(crate) use json::id_in_json;
pub(crate) use records::{Record, Records};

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
pub struct Reader<R>(Records<R>);

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        Reader(Records::new(input))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.and_then(|record| record.build(&record.draft()?)))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// Reads a text that holds exactly one puzzle.
    fn from_str(text: &str) -> Result<Puzzle, Error> {
        let mut puzzles = Reader::new(text.as_bytes());
        let first = puzzles.next().unwrap_or_else(|| Err(msg!("no-puzzle").into()))?;
        match puzzles.next().transpose()? {
            None => Ok(first),
            Some(_) => Err(msg!("several-puzzles").into()),
        }
    }
}
