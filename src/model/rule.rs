//! The rules of the whole grid, by name.

use std::str::FromStr;

use super::RuleKind;
use super::rules::{
    chess, diagonals, disjoint_groups, negative, no_boxes, non_consecutive, windows,
};
use crate::Error;
use crate::message::{Value, msg, quote};

/// A rule of the whole grid, which a puzzle may have on top of rows, columns and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// HyperSudoku, or windoku: the windows hold each digit once.
    Hyper,
    /// Both long diagonals hold each digit once.
    Diagonals,
    /// The diagonal from the top left holds each digit once.
    DiagonalDown,
    /// The diagonal from the bottom left holds each digit once.
    DiagonalUp,
    /// The cells with the same place in their boxes hold each digit once.
    DisjointGroups,
    /// The grid has rows and columns, and no boxes.
    NoBoxes,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Neighbours do not differ by 1.
    NonConsecutive,
    /// Neighbours with no dot between them neither differ by 1, nor is one twice the other.
    NegativeDots,
    /// Neighbours with no dot between them do not differ by 1.
    NegativeWhiteDots,
    /// Of neighbours with no dot between them, neither is twice the other.
    NegativeBlackDots,
    /// Neighbours with no X or V between them add up to neither 10 nor 5.
    NegativeXv,
    /// Neighbours with no X or V between them do not add up to 10.
    NegativeX,
    /// Neighbours with no X or V between them do not add up to 5.
    NegativeV,
}

/// Each rule with its module, in the order in which their houses are listed.
static SINGLE: [(Rule, &RuleKind); 12] = [
    (Rule::Hyper, &windows::WINDOWS),
    (Rule::DiagonalDown, &diagonals::DOWN),
    (Rule::DiagonalUp, &diagonals::UP),
    (Rule::DisjointGroups, &disjoint_groups::DISJOINT_GROUPS),
    (Rule::NoBoxes, &no_boxes::NO_BOXES),
    (Rule::AntiKnight, &chess::ANTI_KNIGHT),
    (Rule::AntiKing, &chess::ANTI_KING),
    (Rule::NonConsecutive, &non_consecutive::NON_CONSECUTIVE),
    (Rule::NegativeWhiteDots, &negative::WHITE_DOTS),
    (Rule::NegativeBlackDots, &negative::BLACK_DOTS),
    (Rule::NegativeX, &negative::X),
    (Rule::NegativeV, &negative::V),
];

/// The rules that stand for two others.
const DOUBLE: [(Rule, &str, [Rule; 2]); 3] = [
    (Rule::Diagonals, "diagonals", [Rule::DiagonalDown, Rule::DiagonalUp]),
    (Rule::NegativeDots, "negative-dots", [Rule::NegativeWhiteDots, Rule::NegativeBlackDots]),
    (Rule::NegativeXv, "negative-xv", [Rule::NegativeX, Rule::NegativeV]),
];

impl Rule {
    /// Every rule, with its name.
    pub(crate) fn named() -> impl Iterator<Item = (Rule, &'static str)> {
        let single = SINGLE.iter().map(|&(rule, kind)| (rule, kind.name()));
        single.chain(DOUBLE.map(|(rule, name, _)| (rule, name)))
    }

    const fn bits(self) -> u16 {
        let mut index = 0;
        while index < DOUBLE.len() {
            let (rule, _, [first, second]) = DOUBLE[index];
            if rule as u16 == self as u16 {
                return 1 << first as u16 | 1 << second as u16;
            }
            index += 1;
        }
        1 << self as u16
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Rule, Error> {
        let mut names = Rule::named().chain([(Rule::Hyper, "windoku")]);
        let found = names.find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
        found.map(|(rule, _)| rule).ok_or_else(|| {
            let known = Value::all(Rule::named().map(|(_, name)| name));
            msg!("unknown-rule", name = quote(name), known).into()
        })
    }
}

/// The rules in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rules(u16);

impl Rules {
    pub fn of(rules: &[Rule]) -> Rules {
        Rules(rules.iter().fold(0, |bits, rule| bits | rule.bits()))
    }

    pub fn add(&mut self, rule: Rule) {
        self.0 |= rule.bits();
    }

    pub fn with(self, others: Rules) -> Rules {
        Rules(self.0 | others.0)
    }

    pub fn without(self, rule: Rule) -> Rules {
        Rules(self.0 & !rule.bits())
    }

    pub fn contains(self, rule: Rule) -> bool {
        self.0 & rule.bits() == rule.bits()
    }

    /// Whether it has the rule, or either of the two that the rule stands for.
    pub fn has_any(self, rule: Rule) -> bool {
        self.0 & rule.bits() != 0
    }

    /// Those beyond the windows and the diagonals.
    pub fn further(self) -> Rules {
        self.without(Rule::Hyper).without(Rule::Diagonals)
    }

    /// Every rule beyond the windows and the diagonals.
    pub fn further_ones() -> Rules {
        Rules(u16::MAX).further()
    }

    /// One by one, each with its module.
    pub fn iter(self) -> impl Iterator<Item = (Rule, &'static RuleKind)> + Clone {
        SINGLE.iter().copied().filter(move |&(rule, _)| self.0 >> rule as u16 & 1 == 1)
    }

    /// The fewest names that state these rules.
    pub fn names(self) -> Vec<&'static str> {
        let name = |(rule, kind): (Rule, &RuleKind)| {
            let both =
                DOUBLE.iter().find(|(both, _, two)| two.contains(&rule) && self.contains(*both));
            both.map_or(kind.name(), |&(_, name, _)| name)
        };
        let mut names: Vec<&str> = self.iter().map(name).collect();
        names.dedup();
        names
    }
}
