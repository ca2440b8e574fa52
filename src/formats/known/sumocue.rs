//! SumoCue strings: `SumoCueV1`, then for each cell `=` and a sum, or `+` and its cage's first cell.

use super::ps;
use crate::formats::common::CELLS;
use crate::formats::common::line::Kind;
use crate::formats::common::offer::Syntax;
use crate::formats::common::reading::Reading;
use crate::formats::common::wrapped::{Found, Wrapped};
use crate::formats::common::{address, labels};
use crate::message::{msg, quote};
use crate::model::{CellSet, PuzzleBuilder, Size};
use crate::{Error, Rule};

pub const SYNTAX: Syntax = Syntax {
    knows: |text| start(text).map(|_| Kind::Start),
    read: |ahead| Wrapped { read, may_continue, longest: 2000 }.offer(ahead),
    ..Syntax::NONE
};

const MARK: &str = "sumocuev";

fn start(text: &str) -> Option<usize> {
    text.as_bytes().windows(MARK.len()).position(|at| at.eq_ignore_ascii_case(MARK.as_bytes()))
}

fn may_continue(_first: &str, later: &str) -> bool {
    later.chars().all(|c| c.is_ascii_digit() || "=+Jj".contains(c))
}

struct Entry {
    /// Whether its number is the sum of a new cage, or else the index of a cage's first cell.
    opens: bool,
    number: u32,
    region: Option<u32>,
}

fn entries(text: &str) -> Result<Vec<Entry>, Error> {
    let signs = text.match_indices(['=', '+']);
    let entry = |((at, sign), position): ((usize, &str), usize)| {
        let field = text[at + 1..].split(['=', '+']).next().unwrap_or_default();
        let bad = || msg!("sumocue-bad-entry", text = quote(&text[at..]), position);
        let (number, region) = field.split_once('j').map_or((field, None), |(n, r)| (n, Some(r)));
        Ok(Entry {
            opens: sign == "=",
            number: number.parse().map_err(|_| bad())?,
            region: region.map(str::parse).transpose().map_err(|_| bad())?,
        })
    };
    let entries: Vec<Entry> = signs.zip(1..).map(entry).collect::<Result<_, Error>>()?;
    match entries.len() {
        CELLS => Ok(entries),
        count => Err(msg!("sumocue-wrong-length", count).into()),
    }
}

fn read(text: &str) -> Found {
    let (before, rest) = text.split_at(start(text).unwrap_or(0));
    let after = address::after(rest);
    let string = rest[MARK.len()..rest.len() - after.len()].trim_end_matches('"').to_lowercase();
    let mut reading = Reading::from(PuzzleBuilder::new(9));
    match &string[..string.find(['=', '+']).unwrap_or(string.len())] {
        "1" => {}
        "1d" => _ = reading.draft.rule(Rule::Diagonals),
        flags => return Err(msg!("sumocue-unknown-flag", text = quote(flags)).into()),
    }
    let entries = entries(&string)?;
    let mut members = [CellSet::EMPTY; CELLS];
    for (index, entry) in entries.iter().enumerate() {
        let cell = Size::Nine.cell(index);
        let head = if entry.opens { index } else { entry.number as usize };
        if !entries.get(head).is_some_and(|head| head.opens) {
            return Err(msg!("sumocue-no-cage", cell).into());
        }
        members[head].insert(cell);
    }
    // Without a larger cage, the one-cell cages are a jigsaw's givens.
    let is_killer = entries.iter().any(|entry| !entry.opens || entry.number > 9);
    for (cells, entry) in members.into_iter().zip(&entries).filter(|(_, entry)| entry.opens) {
        match cells.single() {
            Some(cell) if !is_killer && entry.number > 0 => {
                _ = reading.draft.given(cell, entry.number as u8)
            }
            _ => ps::add_cage(&mut reading, entry.number, cells),
        }
    }
    if entries.iter().any(|entry| entry.region.is_some()) {
        let numbers = entries.iter().map(|entry| entry.region);
        labels::add_numbered_regions(&mut reading.draft, Size::Nine, numbers)?;
    }
    Ok((reading.into(), format!("{before} {after}")))
}
