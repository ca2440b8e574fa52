//! Rules that add houses to a grid.

use std::str::FromStr;

use crate::Error;
use crate::message::{msg, quote};

/// A rule that a puzzle may have on top of rows, columns and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// HyperSudoku, or windoku: the four windows hold each digit once.
    Hyper,
    /// Both long diagonals hold each digit once.
    Diagonals,
    /// The diagonal from the top left holds each digit once.
    DiagonalDown,
    /// The diagonal from the bottom left holds each digit once.
    DiagonalUp,
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Rule, Error> {
        let names = [
            ("hyper", Rule::Hyper),
            ("windoku", Rule::Hyper),
            ("diagonals", Rule::Diagonals),
            ("diagonal-down", Rule::DiagonalDown),
            ("diagonal-up", Rule::DiagonalUp),
        ];
        let found = names.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        found.map(|&(_, rule)| rule).ok_or_else(|| msg!("unknown-rule", name = quote(name)).into())
    }
}

/// The rules in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub hyper: bool,
    pub diagonal_down: bool,
    pub diagonal_up: bool,
}

impl Rules {
    pub fn add(&mut self, rule: Rule) {
        self.hyper |= rule == Rule::Hyper;
        self.diagonal_down |= matches!(rule, Rule::Diagonals | Rule::DiagonalDown);
        self.diagonal_up |= matches!(rule, Rule::Diagonals | Rule::DiagonalUp);
    }

    /// The fewest names that state these rules.
    pub fn names(self) -> Vec<&'static str> {
        let diagonals = match (self.diagonal_down, self.diagonal_up) {
            (true, true) => Some("diagonals"),
            (true, false) => Some("diagonal-down"),
            (false, true) => Some("diagonal-up"),
            (false, false) => None,
        };
        self.hyper.then_some("hyper").into_iter().chain(diagonals).collect()
    }

    pub fn contains(self, rule: Rule) -> bool {
        let mut with_rule = self;
        with_rule.add(rule);
        with_rule == self
    }
}
