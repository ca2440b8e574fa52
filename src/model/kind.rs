//! What a rule's module states about it.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::figure::{Figure, Ink};
use super::{Clue, Grid, House, Primitive, Puzzle, Size};
use crate::message::Message;

/// Which cells a clue has, and so how it is checked, typed and drawn by a setter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shape {
    /// None: the rule is for the whole grid.
    Grid,
    Cell,
    /// Two that share an edge.
    Edge,
    /// The four round a corner.
    Corner,
    /// Two or more, in order.
    Line,
    /// Any, in no order.
    Area,
    /// Some, and then as many others to match them.
    Twins,
    /// A row or a column, from the side of the clue.
    Across,
    /// A diagonal from edge to edge, from the side of the clue.
    Diagonal,
}

/// What a clue's number is.
#[derive(Clone, Copy)]
pub(crate) enum Number {
    None,
    /// A total or a count, which is no less than this.
    Needed(u32),
    /// A setting of the rule, from 1 to the side. This gives the usual one.
    Usually(fn(Size) -> u32),
    /// It has digits instead.
    Digits,
}

/// A rule's name in files, and the keys of its words in `rules.ftl`.
pub(crate) struct Words {
    pub name: &'static str,
    pub title: &'static str,
    pub with_article: &'static str,
    pub sentence: &'static str,
}

macro_rules! words {
    ($name:literal) => {
        $crate::model::kind::Words {
            name: $name,
            title: concat!("rule-", $name),
            with_article: concat!("the-", $name),
            sentence: concat!("says-", $name),
        }
    };
}
pub(super) use words;

pub(crate) struct Kind {
    pub words: Words,
    pub shape: Shape,
    pub number: Number,
    /// What tells its lines from those of other rules, where colour cannot.
    pub letter: Option<char>,
    /// That of its lines, if they are known by their colour.
    pub ink: Ink,
    /// What is wrong with a clue that has the right shape.
    pub fault: fn(&Clue, &Puzzle) -> Option<Message>,
    /// The rule in plain code, on a full grid. The tests hold `houses` and `lower` to it.
    #[cfg_attr(not(test), expect(dead_code))]
    pub holds: fn(&Clue, &Puzzle, &Grid) -> bool,
    pub houses: fn(&Puzzle) -> Vec<House>,
    pub lower: fn(&Clue, &Puzzle) -> Vec<Primitive>,
    pub draw: fn(&Clue, &Puzzle) -> Vec<Figure>,
}

impl Kind {
    /// What a module leaves unsaid.
    pub const BARE: Kind = Kind {
        words: words!(""),
        shape: Shape::Grid,
        number: Number::None,
        letter: None,
        ink: Ink::Black,
        fault: |_, _| None,
        holds: |_, _, _| false,
        houses: |_| Vec::new(),
        lower: |_, _| Vec::new(),
        draw: |_, _| Vec::new(),
    };

    pub fn name(&self) -> &'static str {
        self.words.name
    }

    /// "thermometer".
    pub fn title(&self) -> Message {
        Message { key: self.words.title, values: Vec::new() }
    }

    /// "the thermometer".
    pub fn with_article(&self) -> Message {
        Message { key: self.words.with_article, values: Vec::new() }
    }

    pub fn usual_number(&self, size: Size) -> Option<u32> {
        if let Number::Usually(usual) = self.number { Some(usual(size)) } else { None }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
