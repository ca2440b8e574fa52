//! Jaula's own JSON form of one puzzle.

use std::borrow::Cow;
use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::error::Place;
use crate::formats::common::complaints;
use crate::formats::common::line::Kind;
use crate::formats::common::offer::{Content, Offer, Syntax};
use crate::message::{Message, is_unprintable, msg, quote};
use crate::model::{Cell, CellSet, Clue, DigitSet, DraftCage, Grid, Id, PuzzleBuilder, rules};
use crate::{Error, Puzzle};

/// An object on a line of its own, among puzzles in other formats.
pub const SYNTAX: Syntax = Syntax {
    knows: |text| starts(text).is_some_and(|is_json| is_json).then_some(Kind::Start),
    read: |ahead| Offer::new(1, Ok(Content::JsonText(ahead.first(1)[0].text.clone(), 1))),
    ..Syntax::NONE
};

/// Whether `text` starts an object or an array of them, and not a section's name or a program's
/// list of numbers. Nothing, if it is too short to tell.
pub fn starts(text: &str) -> Option<bool> {
    let text = text.trim_start_matches([' ', '\t']);
    if !matches!(text.bytes().next()?, b'[' | b'{') {
        return Some(false);
    }
    let inside = text.find(|c: char| !c.is_ascii_whitespace() && !"[{".contains(c))?;
    Some(match text.as_bytes()[inside] {
        b'"' | b'}' => text[..inside].contains('{'),
        b']' => true,
        b'0'..=b'9' | b'-' | b'.' | b'\'' => false,
        _ => text.starts_with('{') && !text[1..inside].contains('{'),
    })
}

pub const KEYS: [&str; 9] =
    ["id", "size", "rules", "givens", "cages", "regions", "extra_regions", "allowed", "clues"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle")]
struct JsonPuzzle<'a> {
    id: Option<serde_json::Value>,
    size: Option<usize>,
    #[serde(borrow)]
    rules: Option<Vec<Text<'a>>>,
    givens: Option<Text<'a>>,
    cages: Option<Vec<JsonCage<'a>>>,
    regions: Option<Vec<CellList<'a>>>,
    extra_regions: Option<Vec<CellList<'a>>>,
    allowed: Option<Vec<Allowed<'a>>>,
    clues: Option<Vec<JsonClue<'a>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a clue")]
struct JsonClue<'a> {
    #[serde(borrow)]
    rule: Text<'a>,
    cells: Vec<Text<'a>>,
    value: Option<f64>,
    digits: Option<Vec<u8>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cage")]
struct JsonCage<'a> {
    /// Spreadsheets export 19 as 19.0.
    sum: Option<f64>,
    #[serde(borrow)]
    cells: CellList<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cell with its digits")]
struct Allowed<'a> {
    #[serde(borrow)]
    cell: Text<'a>,
    digits: Text<'a>,
}

/// A string that points into the source unless it has escapes, and so knows its place.
#[derive(Deserialize)]
#[serde(transparent)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// A list of cell names, read straight into a set. It is moved often, and so kept small.
#[derive(Default)]
struct CellList<'a> {
    cells: CellSet,
    repeated: CellSet,
    /// The first name that is no cell, or else the first of all.
    name: Option<Text<'a>>,
    is_faulty: bool,
}

impl<'de: 'a, 'a> Deserialize<'de> for CellList<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(CellList::default())
    }
}

impl<'de: 'a, 'a> Visitor<'de> for CellList<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of cells")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<Self, A::Error> {
        while let Some(name) = names.next_element::<Text>()? {
            match Cell::from_name(&name.0) {
                Some(cell) => {
                    self.repeated |= self.cells & CellSet::of(cell);
                    self.cells.insert(cell);
                    self.name.get_or_insert(name);
                }
                None if self.is_faulty => {}
                None => (self.name, self.is_faulty) = (Some(name), true),
            }
        }
        Ok(self)
    }
}

/// The text of one object, and where it starts in its file.
struct Object<'a> {
    text: &'a str,
    start: Place,
    is_one_line: bool,
}

impl Object<'_> {
    fn place_at(&self, offset: usize) -> Place {
        let before = self.text.get(..offset).unwrap_or_default();
        let Some(line_end) = before.rfind(['\n', '\r']) else {
            return Place::new(
                self.start.line,
                self.start.column.unwrap_or(1) + before.chars().count(),
            );
        };
        let breaks = before.matches('\n').count().max(before.matches('\r').count());
        Place::new(self.start.line + breaks, before[line_end..].chars().count())
    }

    fn place_of(&self, part: &Text) -> Place {
        self.place_at((part.0.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize))
    }

    fn parse<T: std::str::FromStr<Err = Error>>(&self, part: &Text) -> Result<T, Error> {
        part.0.parse().map_err(|error: Error| error.at(self.place_of(part)))
    }

    fn group(&self, sum: Option<f64>, list: &CellList) -> Result<DraftCage, Error> {
        if let Some(name) = list.name.as_ref().filter(|_| list.is_faulty) {
            self.parse::<Cell>(name)?;
        }
        let line = match &list.name {
            Some(name) if !self.is_one_line => self.place_of(name).line,
            _ => self.start.line,
        };
        if let Some(sum) = sum.filter(|&sum| f64::from(sum as u32) != sum) {
            return Err(msg!("json-bad-sum", text = quote(&sum.to_string())).at(Place::line(line)));
        }
        Ok(DraftCage {
            sum: sum.map(|sum| sum as u32),
            place: Some(Place::line(line)),
            cells: list.cells,
            repeated: list.repeated,
        })
    }

    fn add_clue(&self, json: &JsonClue, draft: &mut PuzzleBuilder) -> Result<(), Error> {
        let place = self.place_of(&json.rule);
        if let Some(value) = json.value.filter(|&value| f64::from(value as u32) != value) {
            return Err(msg!("json-bad-sum", text = quote(&value.to_string())).at(place));
        }
        let clue = Clue {
            kind: rules::named(&json.rule.0).map_err(|error| error.at(place))?,
            cells: json.cells.iter().map(|name| self.parse(name)).collect::<Result<_, _>>()?,
            number: json.value.map(|value| value as u32),
            digits: json.digits.clone().unwrap_or_default(),
        };
        draft.clue(clue, Some(place));
        Ok(())
    }

    fn syntax_error(&self, error: &serde_json::Error) -> Error {
        let lines_before = self.text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let cause = complaints::of_json(error);
        let cause = if error.is_data() { with_example(cause) } else { cause };
        cause.at(self.place_at(self.text.floor_char_boundary(offset)))
    }
}

/// For JSON that is well formed, and of a shape that Jaula does not know.
pub fn with_example(cause: Message) -> Message {
    msg!(
        "json-with-example",
        cause,
        example = r#"{"cages": [{"sum": 10, "cells": ["r1c1", "r2c1"]}]}"#
    )
}

fn to_id(value: serde_json::Value) -> Option<Id> {
    match value {
        serde_json::Value::String(text) => Some(Id::Text(text)),
        serde_json::Value::Number(number) => Some(Id::Number(number.to_string())),
        _ => None,
    }
}

/// The name of a puzzle that may not be readable otherwise.
#[cfg(feature = "cli")]
pub fn id_in(text: &str) -> Option<Id> {
    #[derive(Deserialize)]
    struct Named {
        id: serde_json::Value,
    }
    to_id(serde_json::from_str::<Named>(text).ok()?.id)
}

pub fn read(text: &str, start: Place) -> Result<PuzzleBuilder, Error> {
    let object = Object {
        text,
        start,
        is_one_line: memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_none(),
    };
    let json: JsonPuzzle =
        serde_json::from_str(text).map_err(|error| object.syntax_error(&error))?;

    let mut draft = PuzzleBuilder::new(json.size.unwrap_or(9));
    if let Some(line) = json.givens.filter(|line| !line.0.is_empty()) {
        let givens: Grid = object.parse(&line)?;
        if let Some(side) = json.size.filter(|&side| side != givens.side()) {
            return Err(
                msg!("givens-wrong-size", length = line.0.len(), side).at(object.place_of(&line))
            );
        }
        draft = PuzzleBuilder::from_givens(&givens);
    }
    draft.id =
        json.id.map(|id| to_id(id).ok_or_else(|| msg!("json-bad-id").at(start))).transpose()?;
    for name in json.rules.iter().flatten() {
        draft.rule(object.parse(name)?);
    }
    let cages = json.cages.unwrap_or_default();
    draft.cages.reserve(cages.len());
    for cage in &cages {
        draft.cages.push(object.group(cage.sum, &cage.cells)?);
    }
    for (lists, drafts) in
        [(json.regions, &mut draft.regions), (json.extra_regions, &mut draft.extra_regions)]
    {
        *drafts = lists
            .iter()
            .flatten()
            .map(|list| object.group(None, list))
            .collect::<Result<_, _>>()?;
    }
    for Allowed { cell, digits } in json.allowed.iter().flatten() {
        let not_digits = || msg!("not-digits", text = quote(&digits.0)).at(object.place_of(digits));
        draft
            .restrictions
            .push((object.parse(cell)?, DigitSet::from_text(&digits.0).ok_or_else(not_digits)?));
    }
    json.clues.iter().flatten().try_for_each(|clue| object.add_clue(clue, &mut draft))?;
    Ok(draft)
}

/// Escapes what JSON allows in a string but a terminal would obey.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W>(&mut self, out: &mut W, fragment: &str) -> std::io::Result<()>
    where
        W: ?Sized + std::io::Write,
    {
        for part in fragment.split_inclusive(is_unprintable) {
            match part.chars().next_back().filter(|&last| is_unprintable(last)) {
                Some(last) => {
                    write!(out, "{}\\u{:04x}", &part[..part.len() - last.len_utf8()], last as u32)?
                }
                None => out.write_all(part.as_bytes())?,
            }
        }
        Ok(())
    }
}

/// Appends `value` as JSON on one line.
pub fn append(out: &mut Vec<u8>, value: &impl Serialize) {
    let mut serializer = serde_json::Serializer::with_formatter(out, TerminalSafe);
    value.serialize(&mut serializer).expect("plain data is JSON");
}

pub fn to_string(value: &impl Serialize) -> String {
    let mut out = Vec::new();
    append(&mut out, value);
    String::from_utf8(out).expect("JSON is UTF-8")
}

/// A puzzle as it is written, without the keys that would say nothing.
#[derive(Serialize)]
pub struct Written<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Id>,
    size: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<WrittenCage>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    regions: &'a [CellSet],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    extra_regions: &'a [CellSet],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    allowed: Vec<WrittenRestriction>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clues: Vec<WrittenClue<'a>>,
}

#[derive(Serialize)]
struct WrittenClue<'a> {
    rule: &'static str,
    cells: &'a [Cell],
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u32>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    digits: &'a [u8],
}

#[derive(Serialize)]
struct WrittenCage {
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u32>,
    cells: CellSet,
}

#[derive(Serialize)]
struct WrittenRestriction {
    cell: Cell,
    digits: String,
}

impl<'a> From<&'a Puzzle> for Written<'a> {
    fn from(puzzle: &'a Puzzle) -> Written<'a> {
        let restriction = |&(cell, digits): &(Cell, DigitSet)| WrittenRestriction {
            cell,
            digits: digits.to_string(),
        };
        let clue = |clue: &'a Clue| WrittenClue {
            rule: clue.kind.name(),
            cells: &clue.cells,
            value: clue.stated_number(puzzle.size()),
            digits: &clue.digits,
        };
        Written {
            clues: puzzle.clues.iter().map(clue).collect(),
            id: puzzle.id.as_ref(),
            size: puzzle.side(),
            rules: puzzle.rules.names(),
            givens: puzzle.givens.filled().next().map(|_| puzzle.givens.to_string()),
            cages: puzzle
                .cages
                .iter()
                .map(|cage| WrittenCage { sum: cage.sum, cells: cage.cells })
                .collect(),
            regions: &puzzle.regions,
            extra_regions: &puzzle.extra_regions,
            allowed: puzzle.restrictions.iter().map(restriction).collect(),
        }
    }
}

pub fn write(puzzle: &Puzzle) -> String {
    to_string(&Written::from(puzzle))
}
