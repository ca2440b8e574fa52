//! Links and their bare payloads: finds the payload, and hands it to its format.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

use super::json_stream::MAX_NESTING;
use super::record::{Body, Reading};
use super::shape::Packed;
use super::{fpuzzles, lz, sudokumaker};
use crate::message::{msg, quote};
use crate::{Error, Puzzle};

const PUZZLE_SITES: [&str; 4] =
    ["f-puzzles.com", "sudokupad.app", "crackingthecryptic.com", "sudokumaker.app"];
const SHORTENERS: [&str; 6] = ["tinyurl.com", "bit.ly", "t.co", "git.io", "is.gd", "goo.gl"];

enum Target<'a> {
    /// Compressed JSON.
    Payload(&'a str),
    /// Percent-encoded text for ISS.
    Query(&'a str),
    /// SudokuPad's own forms, with their prefix.
    Drawn(&'static str),
    Short,
}

/// The host of an address, and the rest from its `/` or `?` on.
fn split_address(text: &str) -> Option<(String, &str)> {
    let scheme = text.find("://");
    let address = text[scheme.map_or(0, |at| at + 3)..].trim_start_matches(['<', '"']);
    let (host, rest) = address.split_at(address.find(['/', '?', ' ']).unwrap_or(address.len()));
    let host = host.to_ascii_lowercase();
    let is_known =
        PUZZLE_SITES.iter().chain(&SHORTENERS).chain(&["github.io"]).any(|site| is_on(&host, site));
    (scheme.is_some() || is_known).then_some((host, rest))
}

fn is_on(host: &str, site: &str) -> bool {
    host.strip_suffix(site).is_some_and(|start| start.is_empty() || start.ends_with('.'))
}

/// Whether `text` starts with a web address.
pub(super) fn is_address(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|word| split_address(word).is_some())
}

fn parameter<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    let query = address.split_once('?')?.1;
    query.split(['&', '#']).find_map(|pair| {
        let (key, value) = pair.split_once('=')?;
        key.eq_ignore_ascii_case(name).then_some(value)
    })
}

/// What a SudokuPad id, or a bare payload, holds.
fn target_of_id(id: &str) -> Option<Target<'_>> {
    // Compressed JSON starts with `N4`, which stands for its opening brace.
    let is_payload = |text: &str| {
        text.starts_with("N4")
            && text.len() >= 12
            && !text[..text.floor_char_boundary(12)].contains(' ')
            || text.starts_with("N4Ig")
    };
    let after = |prefix: &str| id.strip_prefix(prefix).filter(|rest| is_payload(rest));
    if let Some(payload) = ["", "fpuzzles", "fpuz"].into_iter().find_map(after) {
        return Some(Target::Payload(payload));
    }
    let is_long_word = id.len() >= 30 && !id.contains([' ', '/', '.', '-']);
    let drawn = ["scl", "ctc"].into_iter().find(|prefix| after(prefix).is_some());
    drawn
        .or_else(|| {
            ["scf", "pack"].into_iter().find(|prefix| is_long_word && id.starts_with(prefix))
        })
        .map(Target::Drawn)
}

fn target(text: &str) -> Option<Target<'_>> {
    let Some((host, rest)) = split_address(text) else {
        let bare = text.trim_start_matches('"');
        return target_of_id(parameter(bare, "load").or(parameter(bare, "puzzle")).unwrap_or(bare));
    };
    let path = rest.trim_start_matches('/');
    let ids = ["load", "puzzle", "puzzleid"].into_iter().filter_map(|name| parameter(rest, name));
    if let Some(target) =
        ids.chain([path.strip_prefix("sudoku/").unwrap_or(path)]).find_map(target_of_id)
    {
        return Some(target);
    }
    let query = parameter(rest, "q").filter(|query| {
        query.starts_with('.') || rest.to_ascii_lowercase().contains("interactive-sudoku-solver")
    });
    // Beside other text, an address without a puzzle only says where the puzzle comes from.
    let is_short =
        PUZZLE_SITES.iter().chain(&SHORTENERS).any(|site| is_on(&host, site)) && is_address(text);
    query.map(Target::Query).or((is_short && !path.is_empty()).then_some(Target::Short))
}

pub(super) fn resembles(text: &str) -> bool {
    target(text).is_some()
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

fn read_value(value: &Value) -> Option<Result<Reading, Error>> {
    if value.get("formatVersion").is_some() {
        Some(sudokumaker::read(&value["puzzle"]))
    } else {
        value["grid"][0][0].is_object().then(|| fpuzzles::read(value))
    }
}

/// Reads the JSON of f-puzzles or SudokuMaker, if `text` is that.
pub(super) fn read_foreign_json(text: &str) -> Option<Result<Reading, Error>> {
    read_value(&serde_json::from_str(text).ok()?)
}

fn read_payload(payload: &str) -> Result<Reading, Error> {
    let json = lz::decompress(&percent_decode_str(payload).decode_utf8_lossy())?;
    let too_deep = || msg!("nested-too-deep", limit = MAX_NESTING);
    let value: Value = serde_json::from_str(&json).map_err(|error| match error.to_string() {
        cause if cause.contains("recursion limit") => too_deep(),
        // SudokuPad's shortened notation is not JSON.
        _ if json.contains("ce:[") => msg!("sudokupad-drawn", form = "scl"),
        _ => msg!("link-damaged"),
    })?;
    if depth(&value) > MAX_NESTING {
        return Err(too_deep().into());
    }
    read_value(&value).unwrap_or_else(|| match value.get("cells") {
        Some(_) => Err(msg!("sudokupad-drawn", form = "scl").into()),
        None => Err(msg!("link-no-puzzle").into()),
    })
}

pub(super) fn read(text: &str) -> Result<Body, Error> {
    match target(text) {
        Some(Target::Payload(payload)) => Ok(Body::Read(Box::new(read_payload(payload)?))),
        Some(Target::Query(query)) => {
            let query = query.split([' ', '>', '"']).next().unwrap_or_default().replace('+', " ");
            let text = percent_decode_str(&query).decode_utf8_lossy();
            let packed = Packed::of(&text).filter(|&packed| packed != Packed::Link);
            packed.ok_or_else(|| msg!("link-no-puzzle"))?.read(&text)
        }
        Some(Target::Drawn(form)) => Err(msg!("sudokupad-drawn", form).into()),
        Some(Target::Short) | None => Err(msg!("link-short", text = quote(text)).into()),
    }
}

/// Whether `text` is a link whose end cannot be told, since it is not compressed.
pub(super) fn is_open_ended(text: &str) -> bool {
    matches!(target(text), Some(Target::Query(_)))
}

pub(super) fn write_fpuzzles(puzzle: &Puzzle) -> Result<String, Error> {
    // Not escaped, since some programs that read these links do not undo it.
    Ok(format!(
        "https://www.f-puzzles.com/?load={}",
        lz::compress(&fpuzzles::write(puzzle, crate::Format::Fpuzzles)?)
    ))
}

pub(super) fn write_sudokupad(puzzle: &Puzzle) -> Result<String, Error> {
    let payload = lz::compress(&fpuzzles::write(puzzle, crate::Format::Sudokupad)?);
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}
