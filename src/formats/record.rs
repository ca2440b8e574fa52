//! One puzzle of a stream, before and after it is read.

use super::prose::Prose;
use super::{json, link};
use crate::error::Place;
use crate::message::Message;
use crate::model::{Grid, Id, PuzzleBuilder};
use crate::{Error, Puzzle, Rule};

/// A draft, with what its reader passed over.
#[derive(Clone)]
pub(crate) struct Reading {
    pub draft: PuzzleBuilder,
    /// For a fault that has no place of its own.
    pub(super) place: Option<Place>,
    pub(super) doubts: Vec<Message>,
    pub(super) prose: Vec<Prose>,
}

impl From<PuzzleBuilder> for Reading {
    fn from(draft: PuzzleBuilder) -> Reading {
        Reading { draft, place: None, doubts: Vec::new(), prose: Vec::new() }
    }
}

impl Reading {
    pub fn with_rules(mut self, rules: &[Rule]) -> Reading {
        rules.iter().for_each(|&rule| _ = self.draft.rule(rule));
        self
    }

    /// Gives `error` the puzzle's place, unless it has its own.
    pub fn locate(&self, error: Error) -> Error {
        error.at(self.place)
    }

    pub fn build(&self) -> Result<Puzzle, Error> {
        self.draft.build().map_err(|error| self.locate(error))
    }

    /// What may hide a rule that `puzzle`, made from this draft, lacks.
    pub fn warnings(&self, puzzle: &Puzzle) -> impl Iterator<Item = Error> {
        let doubts = self.doubts.iter().cloned().map(Error::from);
        doubts
            .chain(self.prose.iter().filter_map(|prose| prose.warning(Some(puzzle))))
            .map(|warning| self.locate(warning))
    }
}

pub(super) enum Body {
    /// Parsed later, on any thread, since it is the form that large sets come in.
    Json(String, Place),
    /// With the number of each row's line, unless it is on one line.
    Grid(Grid, Vec<usize>),
    Read(Box<Reading>),
}

impl From<Grid> for Body {
    fn from(grid: Grid) -> Body {
        Body::Grid(grid, Vec::new())
    }
}

pub(crate) struct Record {
    pub(super) body: Body,
    pub(super) place: Option<Place>,
    /// The lines above it that name a rule.
    pub(super) titles: Vec<Prose>,
}

impl Record {
    pub fn read(&self) -> Result<Reading, Error> {
        let mut reading = match &self.body {
            Body::Json(text, start) => json::read(text, *start)
                .map(Reading::from)
                .or_else(|error| link::read_foreign_json(text).unwrap_or(Err(error)))
                .map_err(|error| error.at(self.place))?,
            Body::Grid(givens, lines) => {
                let mut draft = PuzzleBuilder::from_givens(givens);
                draft.given_places.extend(
                    (0..).zip(lines).map(|(y, &line)| (givens.size.row(y), Place::line(line))),
                );
                draft.into()
            }
            Body::Read(reading) => (**reading).clone(),
        };
        reading.place = self.place;
        reading.prose.extend_from_slice(&self.titles);
        Ok(reading)
    }

    /// The puzzle's name, even if the rest is unreadable.
    pub fn id(&self) -> Option<Id> {
        match &self.body {
            Body::Json(text, _) => json::id_in(text),
            Body::Grid(..) => None,
            Body::Read(reading) => reading.draft.id.clone(),
        }
    }
}
