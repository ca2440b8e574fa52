//! Cuts a stream into one record a puzzle, and passes over the text around them.

mod strings;

use std::collections::VecDeque;
use std::io::Read;

use super::cage_list::{self, Notation};
use super::json_stream::JsonStream;
use super::lookahead::Lookahead;
use super::prose::Prose;
use super::record::{Body, Record};
use super::shape::{self, Shape, starts_json};
use super::source::{Line, Source};
use super::{link, rows};
use crate::Error;
use crate::error::Place;
use crate::message::{Message, msg, quote};
use crate::model::{Grid, MAX_CAGES};

/// Blank lines may be the empty rows of a grid, so this many are kept in view.
const BLANKS_KEPT: usize = 9;
/// Room for a double-spaced grid with its borders, and for a look at the next.
const GRID_LINES: usize = 48;
const MOST_TITLES: usize = 5;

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
    context: Context,
}

/// What has been seen so far, which decides what a line means.
#[derive(Default)]
struct Context {
    notation: Notation,
    ready: VecDeque<Piece>,
    puzzles: usize,
    /// The shape of the last puzzle's first line, and the number of its last line.
    last: Option<(Shape, usize)>,
    /// The last puzzle's givens, if it is a plain grid.
    last_grid: Option<Grid>,
    /// The first word of the line above the first puzzle.
    title_word: Option<String>,
    titles: Vec<Prose>,
    /// The error for an input that turns out to hold no puzzle.
    best_guess: Option<Error>,
    remarked: Vec<&'static str>,
    /// Inside a section of an `.sdk` file that holds a player's progress.
    in_progress_section: bool,
}

fn first_word(text: &str) -> String {
    text.trim().chars().take_while(|character| character.is_alphabetic()).collect()
}

/// The grid of rows that starts `start` lines ahead, if one does.
fn rows_from(
    lines: &mut Lookahead<impl Read>,
    start: usize,
) -> Option<(usize, Result<Body, Error>)> {
    let is_tabular =
        |shape| matches!(shape, Shape::Blank | Shape::Comment | Shape::Border | Shape::Data);
    let count = (start..start + GRID_LINES)
        .take_while(|&at| lines.shape(at).is_some_and(is_tabular))
        .count();
    rows::read(&lines.first(start + count)[start..])
}

/// Whether the first lines, though they have a cage list's keywords, are the title of a grid.
fn heads_a_grid(lines: &mut Lookahead<impl Read>) -> bool {
    let is_heading = |(line, _): (&Line, Shape)| {
        cage_list::keyword(&line.text)
            .is_some_and(|(word, _)| ["id", "size", "rules"].contains(&word))
    };
    let count = (0..3).take_while(|&at| lines.get(at).is_some_and(is_heading)).count();
    let Some(next) = lines.next_content(count).filter(|_| count > 0) else { return false };
    matches!(lines.shape(next), Some(Shape::Packed(_))) || rows_from(lines, next).is_some()
}

impl Context {
    /// Warns, but only once for each kind of `remark`.
    fn remark(&mut self, remark: Message, line: usize) {
        if !self.remarked.contains(&remark.key) {
            self.remarked.push(remark.key);
            self.ready.push_back(Piece::Remark(remark.at(Place::line(line))));
        }
    }

    fn push(&mut self, body: Result<Body, Error>, place: Option<Place>) {
        self.puzzles += 1;
        let titles = std::mem::take(&mut self.titles);
        self.ready.push_back(match body {
            Ok(body) => Piece::Puzzle(Record { body, place, titles }),
            Err(error) => Piece::Fault(error.at(place)),
        });
    }

    /// Takes the first `count` lines as a puzzle, which starts at the `start`th.
    fn take(
        &mut self,
        lines: &mut Lookahead<impl Read>,
        (start, count): (usize, usize),
        body: Result<Body, Error>,
    ) {
        let taken = lines.first(count);
        let ((first, shape), end) = (&taken[start.min(count - 1)], taken[count - 1].0.number);
        let (number, shape, is_framed) =
            (first.number, *shape, first.text.trim().starts_with("*--"));
        if shape == Shape::Packed(shape::Packed::Grid) && first.text.len() > crate::model::CELLS {
            self.titles.extend(Prose::beside(first));
        }
        lines.skip(count);
        if lines.held() == 0 && lines.failure.is_some() {
            return;
        }
        let grid = match &body {
            Ok(Body::Grid(grid, _)) => Some(*grid),
            Ok(Body::Read(reading)) if is_framed => reading.draft.build().ok().map(|p| p.givens),
            _ => None,
        };
        let last_shape = self.last.replace((shape, end)).map(|(shape, _)| shape);
        if let (Some(earlier), Some(later)) = (&self.last_grid, &grid)
            && (is_framed || later.is_full())
            && !earlier.is_full()
            && earlier.filled().next().is_some()
            && earlier.is_part_of(later)
        {
            self.last_grid = self.last_grid.filter(|_| is_framed);
            return self.remark(msg!("solution-skipped"), number);
        }
        let is_rows = |shape| matches!(shape, Shape::Data | Shape::Border | Shape::Blank);
        if body.is_ok()
            && last_shape.is_some_and(|last| last != shape && !(is_rows(last) && is_rows(shape)))
        {
            self.remark(msg!("separate-puzzle"), number);
        }
        self.last_grid = grid;
        let is_one_place = matches!(shape, Shape::Packed(_) | Shape::Json);
        self.push(body, is_one_place.then_some(Place::line(number)));
    }

    fn pass_over(&mut self, line: &Line) {
        if self.titles.len() < MOST_TITLES {
            self.titles.extend(Prose::title(line));
        }
    }

    /// A line that is no puzzle: text, unless it stands where a puzzle should.
    fn stray(&mut self, lines: &mut Lookahead<impl Read>) {
        let Some((line, shape)) = lines.get(0).map(|(line, shape)| (line.clone(), shape)) else {
            return;
        };
        let (text, is_string) = (line.text.trim(), |shape| matches!(shape, Shape::Packed(_)));
        let follows =
            self.last.is_some_and(|(last, end)| is_string(last) && end + 1 == line.number);
        let precedes = (follows || shape == Shape::Data) && lines.shape(1).is_some_and(is_string);
        let is_title = self.title_word.as_ref().is_some_and(|word| *word == first_word(text));
        let is_word = !text.contains(' ');
        let is_padding = text.trim_matches(['%', '3', 'D', '=']).is_empty();
        let is_garbled =
            is_word && text.len() >= 60 && text.bytes().filter(u8::is_ascii_digit).count() >= 15;
        let is_puzzle = match shape {
            _ if is_padding => false,
            _ if is_garbled && !link::is_address(text) && !text.contains(',') => true,
            Shape::Data if is_word && !cage_list::is_numeric_title(text) => {
                follows || precedes && text.len() > 3 && text.contains('.')
            }
            _ => follows && !is_title && (precedes || is_word && self.puzzles > 1),
        };
        let refusal = match link::is_address(text) {
            true => msg!("link-unknown", text = quote(text)),
            false => msg!("not-a-puzzle", text = quote(text)),
        };
        if is_puzzle {
            let shape = self.last.map_or(Shape::Packed(shape::Packed::Grid), |(last, _)| last);
            self.last = Some((shape, line.number));
            self.push(Err(refusal.into()), Some(Place::line(line.number)));
        } else {
            if follows && !is_title && self.puzzles > 1 {
                self.remark(msg!("line-skipped", text = quote(text)), line.number);
            }
            if self.puzzles == 0 {
                self.title_word = Some(first_word(text));
                if self.best_guess.is_none() || link::is_address(text) {
                    self.best_guess = Some(refusal.at(Place::line(line.number)));
                }
            }
            self.pass_over(&line);
        }
        lines.pop();
    }

    /// Takes a grid of rows, if one starts after `blanks` blank lines.
    fn take_rows(&mut self, lines: &mut Lookahead<impl Read>, blanks: usize) -> bool {
        let Some((count, body)) = rows_from(lines, 0) else { return false };
        self.take(lines, (blanks, count), body);
        true
    }

    /// Takes a cage list, if one starts here.
    fn take_cages(&mut self, lines: &mut Lookahead<impl Read>) -> bool {
        let opening = lines.get(0).and_then(|(line, _)| cage_list::keyword(&line.text));
        let opening =
            opening.map(|(keyword, _)| keyword).filter(|word| ["id", "size"].contains(word));
        let (mut at, mut count, mut cages) = (0, 0, 0);
        while let Some((line, shape)) = lines.get(at) {
            let keyword = cage_list::keyword(&line.text).map(|(keyword, _)| keyword);
            match shape {
                _ if at > 0 && opening.is_some() && keyword == opening => break,
                Shape::Packed(_) | Shape::Json | Shape::Foreign => break,
                Shape::Cages | Shape::Data => (count, cages) = (at + 1, cages + 1),
                _ => {}
            }
            if cages > 2 * MAX_CAGES {
                let refusal = msg!("too-many-cages", limit = MAX_CAGES);
                lines.failure = Some(refusal.at(Place::line(line.number)));
                break;
            }
            at += 1;
        }
        if lines.failure.is_some() {
            lines.skip(lines.held());
            return true;
        }
        let Some(reading) = cage_list::read(lines.first(count), self.notation).transpose() else {
            return false;
        };
        self.take(lines, (0, count), reading.map(|reading| Body::Read(Box::new(reading))));
        self.last = self.last.map(|(_, end)| (Shape::Cages, end));
        true
    }

    /// Moves on by at least a line. Returns false at the end.
    fn advance(&mut self, lines: &mut Lookahead<impl Read>) -> bool {
        let blanks =
            (0..BLANKS_KEPT).take_while(|&at| lines.shape(at) == Some(Shape::Blank)).count();
        let shape = lines.shape(blanks);
        let may_be_rows = match shape {
            None => self.puzzles == 0 && self.best_guess.is_none() && blanks == BLANKS_KEPT,
            Some(shape) => matches!(shape, Shape::Data | Shape::Border),
        };
        if may_be_rows && !self.in_progress_section && self.take_rows(lines, blanks) {
            return true;
        }
        let Some(shape) = shape else { return false };
        if shape == Shape::Blank {
            lines.pop();
            return true;
        }
        lines.skip(blanks);
        let Some((line, _)) = lines.get(0) else { return false };
        if let Some(holds_givens) = rows::sdk_section(&line.text) {
            self.in_progress_section = !holds_givens;
            lines.pop();
            return true;
        }
        self.in_progress_section &= !matches!(shape, Shape::Packed(_));
        match shape {
            _ if self.in_progress_section => _ = lines.pop(),
            Shape::Blank | Shape::Comment | Shape::Border => {
                self.pass_over(line);
                lines.pop();
            }
            Shape::Packed(packed) => {
                let (count, body) = strings::read(lines, packed);
                self.take(lines, (0, count), body);
            }
            Shape::Json => {
                let body = Body::Json(line.text.clone(), Place::new(line.number, 1));
                self.take(lines, (0, 1), Ok(body));
            }
            Shape::Foreign => {
                let place = Place::line(line.number);
                lines.failure = shape::foreign(&line.text).map(|refusal| refusal.at(place));
                lines.skip(lines.held());
            }
            Shape::Cages | Shape::Data if !heads_a_grid(lines) && self.take_cages(lines) => {}
            _ => self.stray(lines),
        }
        lines.held() > 0 || lines.failure.is_none()
    }

    fn finish(&mut self, failure: Option<Error>) {
        let nothing = || self.best_guess.take().unwrap_or_else(|| msg!("no-puzzle").into());
        match failure.or_else(|| (self.puzzles == 0).then(nothing)) {
            Some(error) => self.ready.push_back(Piece::Fault(error)),
            None => {
                let warnings = self.titles.iter().filter_map(|title| title.warning(None));
                self.ready.extend(warnings.map(Piece::Remark));
            }
        }
    }
}

impl<R: Read> Cutter<R> {
    /// `notation` is for cage lists that do not state their own.
    pub fn new(input: R, notation: Notation) -> Cutter<R> {
        Cutter {
            state: State::Unopened(input),
            context: Context { notation, ..Context::default() },
        }
    }

    /// Whether the next piece is unlikely to keep the caller waiting.
    pub fn is_ready(&self) -> bool {
        matches!(&self.state, State::Json(source, _) | State::Lines(Lookahead { source, .. }) if source.has_buffered_text())
    }

    /// Does some work, which may or may not make a piece ready. The error ends the stream.
    fn advance(&mut self) -> Result<(), Error> {
        let context = &mut self.context;
        // JSON is not cut by lines, since one line may hold a whole array of puzzles.
        let opens_json = match &mut self.state {
            State::Lines(lines) if context.puzzles == 0 && lines.held() == 0 => {
                starts_json(lines.source.peek()?)
            }
            _ => false,
        };
        match &mut self.state {
            State::Json(source, stream) => match stream.next(source)? {
                Some(Ok((text, start))) => {
                    context.push(Ok(Body::Json(text, start)), Some(Place::line(start.line)));
                }
                Some(Err(error)) => context.push(Err(error), None),
                None => self.state = State::Ended,
            },
            State::Lines(lines) if !opens_json => {
                if !context.advance(lines) {
                    context.finish(lines.failure.take());
                    self.state = State::Ended;
                }
            }
            _ => {
                self.state = match std::mem::replace(&mut self.state, State::Ended) {
                    State::Unopened(input) => State::Lines(Lookahead::new(Source::open(input)?)),
                    State::Lines(lines) => State::Json(lines.source, JsonStream::default()),
                    state => state,
                };
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Cutter<R> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        while self.context.ready.is_empty() && !matches!(self.state, State::Ended) {
            if let Err(fatal) = self.advance() {
                self.state = State::Ended;
                return Some(Piece::Fault(fatal));
            }
        }
        self.context.ready.pop_front()
    }
}
