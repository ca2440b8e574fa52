//! SudokuPad's own forms: `scl` or `ctc`, which describes a picture, and `scf`, which packs givens.

mod picture;
mod shortened;

use percent_encoding::percent_decode_str;

use super::link;
use crate::formats::common::CELLS;
use crate::formats::common::line::Kind;
use crate::formats::common::offer::Syntax;
use crate::formats::common::reading::Reading;
use crate::formats::common::wrapped::{Found, Wrapped};
use crate::formats::common::{address, lz, values};
use crate::message::{msg, quote};
use crate::model::{PuzzleBuilder, Size};
use crate::{Error, Rule};

pub const SYNTAX: Syntax = Syntax {
    knows: |text| id(text).map(|_| Kind::Start),
    read: |ahead| {
        Wrapped { read, may_continue: link::may_continue, longest: link::LONGEST }.offer(ahead)
    },
    json: |json, _| json["cells"][0][0].is_object().then(|| picture::read(json)),
    ..Syntax::NONE
};

/// The text before the link, the form of its id, and the line from the id's content on.
fn id(text: &str) -> Option<(&str, &str, &str)> {
    let (before, mut ids) = link::ids(text);
    ids.find_map(|id| {
        let (form, rest) = id.split_at_checked(if id.starts_with("pack") { 4 } else { 3 })?;
        let word = || rest.split(['?', ' ', '*', '%']).next().unwrap_or_default();
        let is_own = match form {
            "scl" | "ctc" => lz::starts(rest),
            // A short id, or a word, may start in the same way.
            "scf" | "pack" => word().len() >= 14 && !word().contains(['.', '-', '_']),
            _ => false,
        };
        is_own.then_some((before, form, rest))
    })
}

/// Each character is a cell, and the number of empty cells after it. Flags follow.
fn packed_givens(text: &str) -> Result<Reading, Error> {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let (mut draft, mut index, mut rest) = (PuzzleBuilder::new(9), 0, text.chars());
    while index < CELLS {
        let character = rest.next().ok_or_else(|| msg!("link-cut-short"))?;
        let Some(place) = ALPHABET.find(character) else { return Err(msg!("link-damaged").into()) };
        if place % 10 > 0 {
            draft.given(Size::Nine.cell(index), (place % 10) as u8);
        }
        index += 1 + place / 10;
    }
    if index > CELLS {
        return Err(msg!("link-damaged").into());
    }
    // A text ends at a single star; two stand for one.
    let flags = rest.as_str().replace("**", "\0");
    let mut flags = flags.chars();
    while let Some(flag) = flags.next() {
        let mut text =
            || flags.by_ref().take_while(|&c| c != '*').collect::<String>().replace('\0', "*");
        match flag {
            '*' => {}
            'w' => _ = draft.rule(Rule::Hyper),
            'x' => _ = draft.rule(Rule::Diagonals),
            't' => _ = draft.id(text()),
            'a' => _ = text(),
            _ => return Err(msg!("sudokupad-unknown-flag", text = quote(&flag.to_string())).into()),
        }
    }
    Ok(draft.into())
}

fn read(text: &str) -> Found {
    let (before, form, rest) = id(text).unwrap_or_default();
    let (reading, after) = match form {
        "scl" | "ctc" => {
            let (json, after) = lz::expand(rest)?;
            let json =
                values::parse(&json).or_else(|_| values::parse(&shortened::to_json(&json)))?;
            (picture::read(&json)?, after)
        }
        "scf" => {
            let id = rest.split(['?', '&', ' ', '"']).next().unwrap_or_default();
            let reading = packed_givens(&percent_decode_str(id).decode_utf8_lossy())?;
            (reading, address::after(rest).to_owned())
        }
        _ => return Err(msg!("sudokupad-pack").into()),
    };
    Ok((reading.into(), format!("{before} {after}")))
}
