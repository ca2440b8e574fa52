//! The lines of a stream, with a view of those ahead.

use std::io::Read;

use super::choice::classified;
use super::common::ahead::Ahead;
use super::common::line::{Kind, Line, after_tag};
use super::known::json;
use crate::Error;
use crate::text::{MAX_PUZZLE_BYTES, Source};

/// What comes after the last line.
pub enum End {
    OfInput,
    /// It is not cut by lines, since one line may hold a whole array of puzzles.
    Json,
    Failure(Error),
}

pub struct Lookahead<R> {
    pub source: Source<R>,
    /// Those before `taken` are no longer ahead.
    lines: Vec<Line>,
    taken: usize,
    bytes_ahead: usize,
    blanks_before: usize,
    /// Whether to end where JSON starts.
    stops_at_json: bool,
    pub end: Option<End>,
}

impl<R: Read> Lookahead<R> {
    pub fn new(source: Source<R>) -> Lookahead<R> {
        Lookahead {
            source,
            lines: Vec::new(),
            taken: 0,
            bytes_ahead: 0,
            blanks_before: 0,
            stops_at_json: true,
            end: None,
        }
    }

    /// Whether more than white space can be had without waiting.
    pub fn has_text_at_hand(&self) -> bool {
        self.lines[self.taken..].iter().any(|line| line.kind != Kind::Blank)
            || !self.source.at_hand().trim_start().is_empty()
    }

    /// After another puzzle, JSON is one more format of one line.
    pub fn go_on_through_json(&mut self) {
        self.stops_at_json = false;
        self.end.take_if(|end| matches!(end, End::Json));
    }

    /// Why the input could not be read any further, if that is so.
    pub fn take_failure(&mut self) -> Option<Error> {
        match self.end.take()? {
            End::Failure(error) => Some(error),
            End::OfInput | End::Json => None,
        }
    }

    fn json_is_next(&mut self) -> Result<bool, Error> {
        self.source.finish_line_ending()?;
        loop {
            match json::starts(after_tag(self.source.peek()?)) {
                Some(is_json) => return Ok(is_json),
                // Nothing but brackets so far.
                None if self.source.at_hand().len() < 1000 && self.source.read_more()? => {}
                None => return Ok(self.source.at_hand().contains(['[', '{'])),
            }
        }
    }

    fn read_line(&mut self) -> Result<Line, End> {
        if self.stops_at_json && self.json_is_next().map_err(End::Failure)? {
            return Err(End::Json);
        }
        let (number, text) = self.source.read_line().map_err(End::Failure)?.ok_or(End::OfInput)?;
        Ok(classified(number, text))
    }

    /// Moves past a puzzle, whose empty rows cannot be the next one's too.
    pub fn take(&mut self, count: usize) {
        self.skip(count);
        self.blanks_before = 0;
    }

    pub fn skip(&mut self, count: usize) {
        for line in &self.lines[self.taken..][..count] {
            self.bytes_ahead -= line.text.len() + 1;
            self.blanks_before = if line.kind == Kind::Blank { self.blanks_before + 1 } else { 0 };
        }
        self.taken += count;
        if 2 * self.taken >= self.lines.len() {
            self.lines.drain(..std::mem::take(&mut self.taken));
        }
    }
}

impl<R: Read> Ahead for Lookahead<R> {
    fn get(&mut self, index: usize) -> Option<&Line> {
        while self.lines.len() <= self.taken + index && self.end.is_none() && !self.is_at_limit() {
            match self.read_line() {
                Ok(line) => {
                    self.bytes_ahead += line.text.len() + 1;
                    self.lines.push(line);
                }
                Err(end) => self.end = Some(end),
            }
        }
        self.lines.get(self.taken + index)
    }

    fn first(&self, count: usize) -> &[Line] {
        &self.lines[self.taken..][..count]
    }

    fn blanks_before(&self) -> usize {
        self.blanks_before
    }

    fn is_at_limit(&self) -> bool {
        self.bytes_ahead > MAX_PUZZLE_BYTES || matches!(self.end, Some(End::Failure(_)))
    }
}
