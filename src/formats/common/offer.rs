//! What a format is, and what it answers when it is shown some lines.

use serde_json::Value;

use super::ahead::Ahead;
use super::line::Kind;
use super::notation::Notation;
use super::note::Note;
use super::reading::Reading;
use crate::Error;
use crate::model::Grid;

/// The ways in which one format can be met. It fills in those that it has.
pub struct Syntax {
    /// The kind of a line that the format knows at sight.
    pub knows: fn(&str) -> Option<Kind>,
    /// Reads from a line that it knows for a [`Kind::Start`].
    pub read: fn(&mut dyn Ahead) -> Offer,
    /// Reads from a line that starts no format for certain, if the lines resemble this one.
    pub guess: fn(&mut dyn Ahead, Hints) -> Option<Offer>,
    /// Reads JSON that has this format's shape.
    pub json: fn(&Value, Notation) -> Option<Result<Reading, Error>>,
}

impl Syntax {
    pub const NONE: Syntax = Syntax {
        knows: |_| None,
        read: |_| Offer::nothing(1),
        guess: |_, _| None,
        json: |_, _| None,
    };
}

#[derive(Clone, Copy)]
pub struct Hints<'a> {
    /// What the user has said of cage lists.
    pub notation: Notation,
    /// The best offer of the earlier formats in the list, if one of them fits the lines.
    pub rival: Option<&'a Offer>,
}

/// One puzzle, or a part of one.
pub enum Content {
    /// Givens alone, which come by the million.
    Grid(Box<Grid>),
    Draft(Box<Reading>),
    /// Parsed later, on any thread, since it is the form that large sets come in. With the
    /// column at which it starts.
    JsonText(String, usize),
    /// For whichever format has its shape.
    Json(Value),
    /// The bytes of its file, which are read later for the same reason as JSON's.
    #[cfg(feature = "vision")]
    Picture(Vec<u8>),
}

impl Content {
    pub fn grid(givens: Grid) -> Content {
        Content::Grid(Box::new(givens))
    }
}

impl From<Reading> for Content {
    fn from(reading: Reading) -> Content {
        Content::Draft(Box::new(reading))
    }
}

/// A format's reading of the lines ahead.
pub struct Offer {
    /// How many lines it takes.
    pub length: usize,
    /// How many of them read well. Of several guesses, the one with the most is taken.
    pub fit: usize,
    pub puzzles: Vec<Result<Content, Error>>,
    /// On what it takes and does not use.
    pub left_over: Vec<Note>,
    /// Whether the puzzle's end was not found, so that nothing after it can be read.
    pub is_last: bool,
}

impl Offer {
    /// For lines that hold no puzzle.
    pub fn nothing(length: usize) -> Offer {
        Offer { length, fit: 0, puzzles: Vec::new(), left_over: Vec::new(), is_last: false }
    }

    pub fn new(length: usize, puzzle: Result<impl Into<Content>, Error>) -> Offer {
        Offer { puzzles: vec![puzzle.map(Into::into)], ..Offer::nothing(length) }
    }

    /// Refuses the rest of the input.
    pub fn last(length: usize, error: Error) -> Offer {
        Offer { puzzles: vec![Err(error)], is_last: true, ..Offer::nothing(length) }
    }

    pub fn fitting(self, fit: usize) -> Offer {
        Offer { fit, ..self }
    }

    pub fn leaving(mut self, notes: impl IntoIterator<Item = Note>) -> Offer {
        self.left_over.extend(notes);
        self
    }

    pub fn is_sound(&self) -> bool {
        self.puzzles.iter().all(Result::is_ok)
    }

    /// What offers are compared by: the fit, and among equals, soundness.
    pub fn merit(&self) -> (usize, bool) {
        (self.fit, self.is_sound())
    }

    /// The first of those with most merit.
    pub fn best(offers: impl IntoIterator<Item = Offer>) -> Option<Offer> {
        offers.into_iter().min_by_key(|offer| std::cmp::Reverse(offer.merit()))
    }
}
