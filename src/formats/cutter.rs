//! Cuts a stream into one record a puzzle, and accounts for every line between them.

use std::io::Read;

use super::choice::choose;
use super::common::ahead::Ahead;
use super::common::line::Kind;
use super::common::notation::Notation;
use super::common::note::Note;
use super::common::offer::{Content, Offer};
use super::json_stream::{Item, JsonStream};
use super::left_over::Around;
use super::lookahead::{End, Lookahead};
use super::pieces::{Piece, Pieces};
use super::record::Record;
use crate::Error;
use crate::message::msg;
use crate::model::{Grid, Size};
use crate::text::{Source, Start};

enum State<R> {
    Unopened(R),
    Lines(Lookahead<R>),
    Json(Source<R>, JsonStream),
    Ended,
}

pub(crate) struct Cutter<R> {
    state: State<R>,
    progress: Progress,
}

/// What has been cut so far, which decides what the next line means.
#[derive(Default)]
struct Progress {
    notation: Notation,
    pieces: Pieces,
    /// The number of the line on which a puzzle in one string last ended.
    last_string: Option<usize>,
    /// Whether some puzzle has taken several lines, so that nobody waits for a result to each line.
    has_long_puzzles: bool,
}

impl Progress {
    fn add(&mut self, content: Content, line: usize, is_one_place: bool) {
        let notation = self.notation;
        self.pieces.add(Record { content, line, is_one_place, notes: Vec::new(), notation });
    }

    /// The error ends the stream.
    fn take(&mut self, offer: Offer, lines: &mut Lookahead<impl Read>) -> Result<(), Error> {
        let taken = lines.first(offer.length);
        let (place, is_string) = (taken[0].place(), taken[0].kind == Kind::Start);
        self.last_string = is_string.then_some(taken[offer.length - 1].number);
        self.has_long_puzzles |= offer.length > 1;
        self.pieces.left_over.keep(offer.left_over);
        if !is_string && offer.puzzles.iter().any(Result::is_ok) {
            // Headings and comments among the rows may name a rule.
            let notes = taken.iter().filter_map(|line| Note::on_words(line.place(), &line.text));
            self.pieces.left_over.keep(notes);
        }
        lines.take(offer.length);
        for puzzle in offer.puzzles {
            match puzzle.map_err(|error| error.at(place)) {
                Ok(content) => self.add(content, place.line, is_string),
                Err(error) if offer.is_last => return Err(lines.take_failure().unwrap_or(error)),
                Err(error) => self.pieces.add_fault(error),
            }
        }
        Ok(())
    }

    fn pass_over(&mut self, lines: &mut Lookahead<impl Read>) {
        let (number, has_content) = (lines.first(1)[0].number, lines.first(1)[0].has_content());
        let around = Around {
            puzzles: self.pieces.puzzles,
            string_above: self.last_string == Some(number - 1),
            string_below: has_content && lines.get(1).is_some_and(|line| line.kind == Kind::Start),
        };
        if let Some(error) = self.pieces.left_over.pass(&lines.first(1)[0], around) {
            self.last_string = Some(number);
            self.pieces.add_fault(error);
        }
        lines.skip(1);
    }

    /// Moves on by at least a line. Returns how the lines end, once they do.
    fn advance_in_lines(&mut self, lines: &mut Lookahead<impl Read>) -> Option<End> {
        if self.pieces.puzzles > 0 {
            lines.go_on_through_json();
        }
        if lines.get(0).is_none() {
            return lines.end.take();
        }
        match choose(lines, self.notation) {
            Some(offer) => self.take(offer, lines).err().map(End::Failure),
            None => {
                self.pass_over(lines);
                None
            }
        }
    }

    fn advance_in_json(
        &mut self,
        source: &mut Source<impl Read>,
        stream: &mut JsonStream,
    ) -> Option<End> {
        match stream.next(source) {
            Ok(Some(Item::Puzzle(content, line))) => self.add(content, line, true),
            Ok(Some(Item::Stray(line, _))) if self.pieces.left_over.is_title(&line) => {
                self.pieces.left_over.keep(Note::on_line(&line))
            }
            Ok(Some(Item::Stray(_, error))) => self.pieces.add_fault(error),
            Ok(Some(Item::Text(note))) => self.pieces.left_over.keep(note),
            Ok(None) => return Some(End::OfInput),
            Err(error) => return Some(End::Failure(error)),
        }
        None
    }

    /// For lines that have ended without a puzzle.
    fn refuse_or_take_blanks(&mut self, blanks: usize) -> Result<(), Error> {
        match self.pieces.left_over.refusal() {
            // Nine empty rows are the assignment's file of an empty grid.
            None if blanks >= 9 => self.add(Content::grid(Grid::empty(Size::Nine)), 1, false),
            refusal => return Err(refusal.unwrap_or_else(|| msg!("no-puzzle").into())),
        }
        Ok(())
    }
}

impl<R: Read> Cutter<R> {
    /// `notation` is for cage lists that do not state their own.
    pub fn new(input: R, notation: Notation) -> Cutter<R> {
        Cutter {
            state: State::Unopened(input),
            progress: Progress { notation, ..Progress::default() },
        }
    }

    /// Whether the next piece is unlikely to keep the caller waiting.
    pub fn is_ready(&self) -> bool {
        match &self.state {
            State::Lines(lines) => lines.has_text_at_hand(),
            State::Json(source, _) => !source.at_hand().trim_start().is_empty(),
            State::Unopened(_) | State::Ended => false,
        }
    }

    /// Does some work, which may or may not make a piece ready. The error ends the stream.
    fn advance(&mut self) -> Result<(), Error> {
        let progress = &mut self.progress;
        let end = match &mut self.state {
            State::Lines(lines) => progress.advance_in_lines(lines),
            State::Json(source, stream) => progress.advance_in_json(source, stream),
            State::Unopened(_) | State::Ended => Some(End::OfInput),
        };
        let Some(end) = end else { return Ok(()) };
        match (std::mem::replace(&mut self.state, State::Ended), end) {
            (_, End::Failure(error)) => return Err(error),
            (State::Unopened(input), _) => match Start::of(input)? {
                #[cfg(feature = "vision")]
                start if start.is_picture() => {
                    progress.add(Content::Picture(start.into_picture()?), 1, false);
                    progress.pieces.finish();
                }
                start => self.state = State::Lines(Lookahead::new(start.into_text()?)),
            },
            (State::Lines(lines), End::Json) => {
                self.state = State::Json(lines.source, JsonStream::default())
            }
            (State::Lines(lines), _) if progress.pieces.puzzles == 0 => {
                progress.refuse_or_take_blanks(lines.blanks_before())?;
                progress.pieces.finish();
            }
            _ => progress.pieces.finish(),
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Cutter<R> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        while self.progress.pieces.ready.is_empty() && !matches!(self.state, State::Ended) {
            if let Err(fatal) = self.advance() {
                self.progress.pieces.add_fault(fatal);
            }
            // Whoever feeds a pipe line by line may be waiting for this result.
            if !self.progress.has_long_puzzles && !self.is_ready() {
                self.progress.pieces.close();
            }
        }
        self.progress.pieces.ready.pop_front()
    }
}
