//! Detects a stream's format, and cuts it into one record a puzzle.

use std::io::Read;

use super::json_stream::JsonStream;
use super::source::{Line, MAX_PUZZLE_BYTES, Source, too_long};
use super::{cage_list, json, line};
use crate::error::Place;
use crate::message::msg;
use crate::model::{Id, PuzzleBuilder};
use crate::{Error, Puzzle, assignment};

/// The text of one puzzle, not yet parsed.
pub(crate) enum Record {
    Json(String, Place),
    Line(Line),
    Assignment(Vec<Line>),
    CageList(Vec<Line>),
}

impl Record {
    pub fn draft(&self) -> Result<PuzzleBuilder, Error> {
        match self {
            Record::Json(text, start) => json::read(text, *start),
            Record::Line(text) => line::read(text),
            Record::Assignment(lines) => {
                Ok(PuzzleBuilder::from_givens(&assignment::file::read_lines(lines)?))
            }
            Record::CageList(lines) => cage_list::read(lines),
        }
        .map_err(|error| error.at(self.place()))
    }

    /// Validates this record's draft.
    pub fn build(&self, draft: &PuzzleBuilder) -> Result<Puzzle, Error> {
        draft.build().map_err(|error| error.at(self.place()))
    }

    /// The puzzle's name, even if the rest is unreadable.
    pub fn id(&self) -> Option<Id> {
        match self {
            Record::Json(text, _) => json::id_in_json(text),
            _ => self.draft().ok()?.id,
        }
    }

    fn place(&self) -> Option<Place> {
        match self {
            Record::Json(_, start) => Some(Place::line(start.line)),
            Record::Line(line) => Some(Place::line(line.number)),
            Record::Assignment(_) | Record::CageList(_) => None,
        }
    }
}

enum State<R> {
    Unopened(R),
    Json(Source<R>, JsonStream),
    /// With the lines that were read while the format was unknown.
    Lines(Source<R>, std::vec::IntoIter<Line>),
    Ended,
}

pub(crate) struct Records<R>(State<R>);

impl<R: Read> Records<R> {
    pub fn new(input: R) -> Records<R> {
        Records(State::Unopened(input))
    }

    /// Whether the next record is unlikely to keep the caller waiting.
    pub fn is_ready(&self) -> bool {
        matches!(&self.0, State::Json(source, _) | State::Lines(source, _) if source.has_buffered_text())
    }

    /// The outer error ends the stream.
    fn advance(&mut self) -> Result<Option<Result<Record, Error>>, Error> {
        match &mut self.0 {
            State::Json(source, stream) => Ok(stream
                .next(source)?
                .map(|piece| piece.map(|(text, start)| Record::Json(text, start)))),
            State::Lines(source, held) => {
                while let Some(line) =
                    held.next().map_or_else(|| source.read_line(), |line| Ok(Some(line)))?
                {
                    if !line.is_comment() {
                        return Ok(Some(Ok(Record::Line(line))));
                    }
                }
                Ok(None)
            }
            State::Ended => Ok(None),
            State::Unopened(_) => match std::mem::replace(&mut self.0, State::Ended) {
                State::Unopened(input) => self.detect(Source::open(input)?),
                _ => Ok(None),
            },
        }
    }

    fn detect(&mut self, mut source: Source<R>) -> Result<Option<Result<Record, Error>>, Error> {
        let (mut lines, mut length, mut has_text) = (Vec::new(), 0, false);
        loop {
            if !has_text && matches!(source.peek()?.trim_ascii_start().first(), Some(b'{' | b'[')) {
                self.0 = State::Json(source, JsonStream::default());
                return self.advance();
            }
            let Some(line) = source.read_line()? else { break };
            if line::resembles(&line.text) && !line.is_comment() {
                lines.push(line);
                self.0 = State::Lines(source, lines.into_iter());
                return self.advance();
            }
            has_text |= !line.is_comment();
            length += line.text.len() + 1;
            if length > MAX_PUZZLE_BYTES {
                return Err(too_long().into());
            }
            lines.push(line);
        }
        let has_cell_names = lines.iter().any(|line| line.text.contains(['r', 'R', ':']));
        match (has_text, has_cell_names) {
            (false, _)
                if lines.len() >= 9 && lines.iter().all(|line| line.text.trim().is_empty()) =>
            {
                Ok(Some(Ok(Record::Assignment(lines))))
            }
            (false, _) => Err(msg!("no-puzzle").into()),
            (true, true) => Ok(Some(Ok(Record::CageList(lines)))),
            (true, false) => Ok(Some(Ok(Record::Assignment(lines)))),
        }
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().unwrap_or_else(|fatal| {
            self.0 = State::Ended;
            Some(Err(fatal))
        })
    }
}
