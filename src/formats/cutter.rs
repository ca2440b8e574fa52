//! Cuts a stream into one record a puzzle, and accounts for every line between them.

use std::collections::VecDeque;
use std::io::Read;

use super::choice::choose;
use super::common::ahead::Ahead;
use super::common::line::Kind;
use super::common::notation::Notation;
use super::common::note::Note;
use super::common::offer::{Content, Offer};
use super::common::reading::Parts;
use super::json_stream::{Item, JsonStream};
use super::left_over::{Around, LeftOver};
use super::lookahead::{End, Lookahead};
use super::neighbours::{self, Sequel};
use super::record::Record;
use crate::Error;
use crate::error::Place;
use crate::message::{Message, msg};
use crate::model::{Grid, Size};
use crate::text::Source;

pub(crate) enum Piece {
    Puzzle(Record),
    /// In the place of a puzzle.
    Fault(Error),
    /// A warning that belongs to no one puzzle.
    Remark(Error),
}

enum State<R> {
    Unopened(R),
    Lines(Lookahead<R>),
    Json(Source<R>, JsonStream),
    Ended,
}

pub(crate) struct Cutter<R> {
    state: State<R>,
    output: Output,
}

/// The pieces so far, and what they mean for the next.
#[derive(Default)]
struct Output {
    notation: Notation,
    ready: VecDeque<Piece>,
    /// The last record, while the next may still be a part of it.
    open: Option<Record>,
    puzzles: usize,
    /// What the last record held, and its digits if it was a plain grid.
    last: Option<(Parts, Option<Grid>)>,
    /// The number of the line on which the last string ended.
    last_string: Option<usize>,
    /// Whether some puzzle has taken several lines, so that nobody waits for a result to each line.
    has_long_puzzles: bool,
    left_over: LeftOver,
    remarked: Vec<&'static str>,
}

impl Output {
    fn close(&mut self) {
        if let Some(mut record) = self.open.take() {
            record.notes.extend(neighbours::on_its_own(&record));
            self.ready.push_back(Piece::Puzzle(record));
        }
    }

    /// Warns, but only once for each kind of `remark`.
    fn remark(&mut self, remark: Message, line: usize) {
        if !self.remarked.contains(&remark.key) {
            self.remarked.push(remark.key);
            self.left_over.notes.push(Note::Warning(remark.at(Place::line(line))));
        }
    }

    fn fault(&mut self, error: Error) {
        self.close();
        (self.puzzles, self.last) = (self.puzzles + 1, None);
        self.ready.push_back(Piece::Fault(error));
    }

    fn record(&mut self, content: Content, line: usize, is_one_place: bool) {
        let mut record =
            Record { content, line, is_one_place, notes: Vec::new(), notation: self.notation };
        let (parts, grid) = (neighbours::parts(&record), neighbours::grid(&record));
        match self.last.and_then(|(_, earlier)| neighbours::sequel(&earlier?, &record)) {
            Some(Sequel::Skipped) => return self.remark(msg!("solution-skipped"), line),
            Some(Sequel::Doubtful) => self.remark(msg!("solution-doubt"), line),
            None => {}
        }
        if let Some(open) = &mut self.open
            && let Some(whole) = neighbours::joined(open, &record)
        {
            self.last = Some((whole.parts, grid.or(self.last.and_then(|last| last.1))));
            *open =
                Record { content: whole.into(), line: open.line, is_one_place: false, ..record };
            return open.notes.append(&mut self.left_over.notes);
        }
        if self.last.is_some_and(|(last, _)| {
            last.with(parts).is_some() || (last == Parts::ALL) != (parts == Parts::ALL)
        }) {
            self.remark(msg!("separate-puzzle"), line);
        }
        self.close();
        record.notes.append(&mut self.left_over.notes);
        (self.puzzles, self.last) = (self.puzzles + 1, Some((parts, grid)));
        self.open = Some(record);
    }

    fn take(&mut self, offer: Offer, lines: &mut Lookahead<impl Read>) {
        let taken = lines.first(offer.length);
        let (first, is_string) = (taken[0].number, taken[0].kind == Kind::Start);
        self.last_string = is_string.then_some(taken[offer.length - 1].number);
        self.has_long_puzzles |= offer.length > 1;
        self.left_over.keep(offer.left_over);
        if !is_string {
            self.left_over
                .keep(taken.iter().filter_map(|line| Note::on_words(line.place(), &line.text)));
        }
        lines.skip(offer.length);
        for puzzle in offer.puzzles {
            match puzzle {
                Ok(content) => self.record(content, first, is_string),
                Err(error) => self.fault(error.at(Place::line(first))),
            }
        }
    }

    fn pass_over(&mut self, lines: &mut Lookahead<impl Read>) {
        let (number, has_content) = (lines.first(1)[0].number, lines.first(1)[0].has_content());
        let around = Around {
            puzzles: self.puzzles,
            string_above: self.last_string == Some(number - 1),
            string_below: has_content && lines.get(1).is_some_and(|line| line.kind == Kind::Start),
        };
        if let Some(error) = self.left_over.pass(&lines.first(1)[0], around) {
            self.last_string = Some(number);
            self.fault(error);
        }
        lines.skip(1);
    }

    /// Moves on by at least a line. Returns how the lines end, once they do.
    fn advance(&mut self, lines: &mut Lookahead<impl Read>) -> Option<End> {
        if self.puzzles > 0 && lines.stops_at_json {
            lines.stops_at_json = false;
            lines.end.take_if(|end| matches!(end, End::Json));
        }
        if lines.get(0).is_none() {
            // Nine empty rows are the assignment's file of an empty grid.
            if self.puzzles == 0
                && lines.blanks_before() >= 9
                && lines.blanks_before() + 1 >= lines.source.place().line
                && matches!(lines.end, Some(End::OfInput))
            {
                self.record(Content::Grid(Grid::empty(Size::Nine)), 1, false);
            }
            return lines.end.take();
        }
        match choose(lines, self.notation) {
            Some(offer) if offer.is_last => {
                let place = lines.first(1)[0].place();
                let error = offer.puzzles.into_iter().find_map(Result::err)?.at(place);
                return Some(
                    lines
                        .end
                        .take_if(|end| matches!(end, End::Failure(_)))
                        .unwrap_or(End::Failure(error)),
                );
            }
            Some(offer) => self.take(offer, lines),
            None => self.pass_over(lines),
        }
        None
    }

    /// Gives the text after the last puzzle to that puzzle, if it is still open.
    fn finish(&mut self) {
        if self.puzzles == 0 {
            let refusal = self.left_over.refusal().unwrap_or_else(|| msg!("no-puzzle").into());
            return self.fault(refusal);
        }
        if let Some(record) = &mut self.open {
            record.notes.append(&mut self.left_over.notes);
        }
        self.close();
        let warnings = self.left_over.notes.iter().filter_map(|note| note.warning(None));
        self.ready.extend(warnings.map(Piece::Remark));
    }
}

impl<R: Read> Cutter<R> {
    /// `notation` is for cage lists that do not state their own.
    pub fn new(input: R, notation: Notation) -> Cutter<R> {
        Cutter { state: State::Unopened(input), output: Output { notation, ..Output::default() } }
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
        let output = &mut self.output;
        let end = match &mut self.state {
            State::Lines(lines) => output.advance(lines),
            State::Json(source, stream) => match stream.next(source)? {
                Some(Item::Puzzle(content, line)) => return Ok(output.record(content, line, true)),
                Some(Item::Fault(error)) => return Ok(output.fault(error)),
                Some(Item::Text(note)) => return Ok(output.left_over.keep(note)),
                // An empty array is a list of no puzzles.
                None if output.puzzles == 0 => return Ok(self.state = State::Ended),
                None => Some(End::OfInput),
            },
            State::Unopened(_) | State::Ended => Some(End::OfInput),
        };
        let Some(end) = end else { return Ok(()) };
        match (std::mem::replace(&mut self.state, State::Ended), end) {
            (State::Unopened(input), _) => {
                self.state = State::Lines(Lookahead::new(Source::open(input)?))
            }
            (State::Lines(lines), End::Json) => {
                self.state = State::Json(lines.source, JsonStream::default())
            }
            (_, End::Failure(error)) => return Err(error),
            _ => output.finish(),
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Cutter<R> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        while self.output.ready.is_empty() && !matches!(self.state, State::Ended) {
            if let Err(fatal) = self.advance() {
                self.state = State::Ended;
                self.output.fault(fatal);
            }
            // Whoever feeds a pipe line by line may be waiting for this result.
            if !self.output.has_long_puzzles && !self.is_ready() {
                self.output.close();
            }
        }
        self.output.ready.pop_front()
    }
}
