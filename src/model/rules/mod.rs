//! One module a rule, or a family of like rules. Each states a [`RuleKind`]: its meaning in plain
//! code, the primitives that it lowers to, and its drawing. Its words are in `rules.ftl`.

pub mod cage;
pub mod chess;
pub mod diagonals;
pub mod disjoint_groups;
mod drawing;
pub mod negative;
pub mod no_boxes;
pub mod non_consecutive;
pub mod windows;

pub use drawing::line_mark;

use super::RuleKind;
use crate::Error;
use crate::message::{Value, msg, quote};

macro_rules! clue_rules {
    ($($module:ident: $($kind:ident),+;)+) => {
        $(pub mod $module;)+

        /// The rules that have clues on the grid, in the order in which a setter is offered them.
        pub static KINDS: &[&RuleKind] = &[$($(&$module::$kind),+),+];
    };
}

clue_rules! {
    sum: SUM;
    cage_totals: GREATER_TOTAL, EQUAL_TOTALS;
    little_killer: LITTLE_KILLER;
    arrow: ARROW, PILL_ARROW;
    sandwich: SANDWICH;
    x_sum: X_SUM;
    region_sum: REGION_SUM;
    zipper: ZIPPER;
    dots: WHITE_DOT, BLACK_DOT;
    xv: X, V;
    greater_than: GREATER_THAN;
    clone: CLONE;
    extremes: MINIMUM, MAXIMUM;
    thermometer: THERMOMETER, SLOW_THERMOMETER;
    whisper: WHISPER;
    renban: RENBAN;
    palindrome: PALINDROME;
    between: BETWEEN;
    entropic: ENTROPIC;
    modular: MODULAR;
    parity: ODD, EVEN;
    quadruple: QUADRUPLE;
    skyscraper: SKYSCRAPER;
}

/// The rule with clues that has this name, in any letter case.
pub fn named(name: &str) -> Result<&'static RuleKind, Error> {
    let found = KINDS.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()));
    let known = || Value::all(KINDS.iter().map(|kind| kind.name()));
    found.ok_or_else(|| msg!("unknown-rule", name = quote(name), known = known()).into())
}

/// What a rule's module is written with.
mod prelude {
    pub(super) use super::drawing::*;
    pub(super) use crate::message::{Message, msg};
    pub(super) use crate::model::figure::*;
    pub(super) use crate::model::kind::{Kind, words};
    pub(super) use crate::model::*;

    /// Whether no two of `values` are the same.
    pub(super) fn all_differ<T: PartialEq>(values: &[T]) -> bool {
        values.iter().enumerate().all(|(index, value)| !values[..index].contains(value))
    }
}
