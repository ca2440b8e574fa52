//! One request at work: its puzzles, its clock, and the warnings that go with its answer.

use std::borrow::Cow;

use serde::Serialize;

use super::reading::{Found, Reader};
use super::report::object;
use super::request::{Input, Request};
use super::routes::Route;
use crate::formats::Reading;
use crate::message::{Message, msg};
use crate::{Error, Language, Puzzle, Solver};

const JSON: &str = "application/json";

/// What a route gives.
pub struct Answer {
    /// As in HTTP's `Content-Type`.
    pub media_type: &'static str,
    /// JSON or a file.
    pub bytes: Vec<u8>,
    /// On what was passed over in reading the puzzle. JSON holds them too.
    pub warnings: Vec<String>,
}

impl Answer {
    pub(super) fn new(media_type: &'static str, bytes: Vec<u8>) -> Answer {
        Answer { media_type, bytes, warnings: Vec::new() }
    }

    pub(super) fn written(json: Vec<u8>) -> Answer {
        Answer::new(JSON, json)
    }

    /// `fields`, after the id of the puzzle that they are about, as on the command line.
    pub(super) fn json(about: Option<&Puzzle>, fields: &impl Serialize) -> Answer {
        let mut json = Vec::new();
        object::write(&mut json, about.and_then(|puzzle| puzzle.id.as_ref()), fields);
        Answer::written(json)
    }

    /// Whether it is JSON, and not a file.
    pub fn is_json(&self) -> bool {
        self.media_type == JSON
    }
}

pub(super) struct Call<'a> {
    pub request: &'a Request,
    pub language: Language,
    /// With the time that the whole call has left.
    pub solver: Cow<'a, Solver>,
    pub warnings: Vec<Error>,
    pub input: Option<&'a Input>,
    reader: Reader,
    /// How the last puzzle was read, if that was a guess.
    layout: Option<Message>,
}

impl<'a> Call<'a> {
    pub fn new(
        request: &'a Request,
        input: Option<&'a Input>,
        reader: Reader,
        solver: &'a Solver,
    ) -> Call<'a> {
        Call {
            request,
            language: request.language(),
            solver: match request.timeout {
                Some(timeout) => Cow::Owned(solver.for_at_most(timeout.0).started().into_owned()),
                None => solver.started(),
            },
            warnings: Vec::new(),
            input: input.or(request.puzzle.as_ref()),
            reader,
            layout: None,
        }
    }

    pub fn answer(mut self, route: Route) -> Result<Answer, String> {
        let mut answer = (route.function)(&mut self).map_err(|error| self.word(&error))?;
        answer.warnings.extend(self.warnings.iter().map(|warning| self.word(warning)));
        if answer.is_json() && (!answer.warnings.is_empty() || route.name == "read") {
            object::extend(&mut answer.bytes, "warnings", &answer.warnings);
        }
        Ok(answer)
    }

    /// With its place only if the caller has seen the input as lines.
    pub fn word(&self, error: &Error) -> String {
        match self.input.is_none_or(|input| input.has_lines) {
            true => error.text(self.language),
            false => error.clone().without_place().text(self.language),
        }
    }

    /// The first `most` puzzles of the input, readable or not, and whether there are more.
    pub fn attempts(&mut self, most: usize) -> Result<(Vec<Result<Reading, Error>>, bool), Error> {
        let Found { readings, remarks, has_more } =
            (self.reader)(self.request, self.input, most, &self.solver.control)?;
        self.warnings.extend(remarks);
        let rules = self.request.rules()?;
        let with_rules = |reading: Result<Reading, Error>| Ok(reading?.with_rules(&rules));
        Ok((readings.into_iter().map(with_rules).collect(), has_more))
    }

    /// Likewise, if all of them are readable.
    pub fn readings(&mut self, most: usize) -> Result<(Vec<Reading>, bool), Error> {
        let (attempts, has_more) = self.attempts(most)?;
        Ok((attempts.into_iter().collect::<Result<_, _>>()?, has_more))
    }

    /// The one puzzle of the input.
    pub fn reading(&mut self) -> Result<Reading, Error> {
        let (mut readings, has_more) = self.readings(1)?;
        readings.pop().filter(|_| !has_more).ok_or_else(|| msg!("several-puzzles").into())
    }

    /// Keeps what there is to say of how `puzzle` was read.
    pub fn note(&mut self, reading: &Reading, puzzle: &Puzzle) {
        self.warnings.extend(reading.warnings(puzzle));
        self.layout.clone_from(&reading.layout);
    }

    pub fn build(&mut self, reading: &Reading) -> Result<Puzzle, Error> {
        let puzzle = reading.build()?;
        self.note(reading, &puzzle);
        Ok(puzzle)
    }

    pub fn puzzle(&mut self) -> Result<Puzzle, Error> {
        let reading = self.reading()?;
        self.build(&reading)
    }

    /// For a puzzle that has no solution, or several, which a wrong guess at its layout may explain.
    pub fn tell_layout(&mut self) {
        self.warnings.extend(self.layout.take().map(|layout| msg!("read-as", layout).into()));
    }
}
