//! Links with compressed JSON, and their bare payloads. The JSON shows which format it is.

use crate::formats::common::address::{self, Address};
use crate::formats::common::line::Kind;
use crate::formats::common::offer::{Content, Syntax};
use crate::formats::common::wrapped::{Found, Wrapped, is_within};
use crate::formats::common::{lz, values};
use crate::message::{msg, quote};
use crate::text::MAX_PUZZLE_BYTES;

pub const SYNTAX: Syntax = Syntax {
    knows: |text| (payload(text).is_some() || is_short(text)).then_some(Kind::Start),
    read: |ahead| Wrapped { read, may_continue, longest: LONGEST }.offer(ahead),
    ..Syntax::NONE
};

/// Of a wrapped link, which is expanded again after each line.
pub const LONGEST: usize = MAX_PUZZLE_BYTES / 16;

pub fn may_continue(_first: &str, later: &str) -> bool {
    is_within(later, "+/-=%~._?&*") && !later.starts_with("N4Ig") && !address::starts(later)
}

/// The text before a link, and each place in it at which a puzzle's id may start.
pub fn ids(text: &str) -> (&str, impl Iterator<Item = &str>) {
    let (before, rest, path) = match Address::find(text) {
        Some(address) => (address.before, address.rest, address.path()),
        None => ("", text, text.trim_start_matches('"')),
    };
    let parameters = ["load", "puzzle", "puzzleid"].map(|name| address::parameter_on(rest, name));
    (before, parameters.into_iter().flatten().chain([path.strip_prefix("sudoku/").unwrap_or(path)]))
}

/// The text before the link, and the line from the payload on.
fn payload(text: &str) -> Option<(&str, &str)> {
    let (before, ids) = ids(text);
    let mut starts = ids.flat_map(|id| ["", "fpuzzles", "fpuz"].map(|form| id.strip_prefix(form)));
    Some((before, starts.find_map(|start| start.filter(|start| lz::starts(start)))?))
}

/// Beside other text, an address without a puzzle only says where the puzzle comes from.
fn is_short(text: &str) -> bool {
    Address::find(text)
        .is_some_and(|at| at.may_hold_puzzle() && at.is_first() && !at.path().is_empty())
}

fn read(text: &str) -> Found {
    let (before, payload) = payload(text).ok_or_else(|| msg!("link-short", text = quote(text)))?;
    let (json, after) = lz::expand(payload)?;
    Ok((Content::Json(values::parse(&json)?), format!("{before} {after}")))
}
