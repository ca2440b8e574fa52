//! The JSON inside f-puzzles links, and inside SudokuPad's `fpuz` links.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Map, Value, json};

use crate::formats::common::loss::{Feature, refuse_loss};
use crate::formats::common::offer::Syntax;
use crate::formats::common::reading::Reading;
use crate::formats::common::values::{
    self, cage_note, describe, digit, is_set, items, malformed, members, number, refuse_rules,
};
use crate::formats::common::{labels, lz, rule_words};
use crate::message::{self, msg};
use crate::model::{Cell, CellSet, DraftCage, PuzzleBuilder, Size};
use crate::{Error, Language, Puzzle, Rule};

pub const SYNTAX: Syntax =
    Syntax { json: |json, _| json["grid"][0][0].is_object().then(|| read(json)), ..Syntax::NONE };

const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];
/// Keys that add no rule about digits.
const HARMLESS: [&str; 14] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "fogofwar",
    "foglight",
    "triggereffect",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "metadata",
];
const CELL_NOTES: [&str; 7] = [
    "value",
    "given",
    "region",
    "_region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
];
const CELL_COLOURS: [&str; 4] = ["c", "cArray", "highlight", "highlightArray"];

fn group(key: &str, entry: &Value, sum: Option<u32>) -> Result<DraftCage, Error> {
    let cell = |name: &Value| name.as_str().ok_or_else(|| malformed(key, name))?.parse::<Cell>();
    let cells: Result<Vec<Cell>, Error> = items(key, &entry["cells"])?.iter().map(cell).collect();
    Ok(DraftCage::new(sum, cells?))
}

fn read_cells(
    grid: &Value,
    size: Size,
    reading: &mut Reading,
    unknown: &mut Vec<String>,
) -> Result<(), Error> {
    let rows = items("grid", grid)?;
    let is_whole = |row: &Value| row.as_array().is_some_and(|cells| cells.len() == size.side());
    if rows.len() != size.side() || !rows.iter().all(is_whole) {
        return Err(msg!("link-wrong-grid", side = size.side()).into());
    }
    let mut is_coloured = false;
    for cell in size.cells() {
        let json = &rows[cell.y()][cell.x()];
        // Setters leave the answer in the grid, as values that are not given.
        if is_set(&json["given"]) && is_set(&json["value"]) && json["value"] != 0 {
            reading.draft.given(cell, digit("value", &json["value"])?);
        }
        let marks = items("givenPencilMarks", &json["givenPencilMarks"])?;
        if !marks.is_empty() {
            let digits: Result<Vec<u8>, Error> =
                marks.iter().map(|mark| digit("givenPencilMarks", mark)).collect();
            reading.draft.restrict(cell, digits?);
        }
        let members = json.as_object().ok_or_else(|| malformed("grid", json))?;
        for (key, _) in members.iter().filter(|(_, value)| is_set(value)) {
            is_coloured |= CELL_COLOURS.contains(&key.as_str());
            if !CELL_COLOURS.contains(&key.as_str()) && !CELL_NOTES.contains(&key.as_str()) {
                unknown.push(key.clone());
            }
        }
    }
    if is_coloured {
        reading.warn(rule_words::colours_doubt());
    }
    read_regions(rows, size, &mut reading.draft)
}

fn read_regions(rows: &[Value], size: Size, draft: &mut PuzzleBuilder) -> Result<(), Error> {
    let numbers = |key: &'static str| {
        size.cells().iter().map(move |cell| {
            let usual = (0..size.side()).position(|number| size.box_cells(number).contains(cell));
            rows[cell.y()][cell.x()].get(key).map_or(usual.map(|usual| usual as u32), number)
        })
    };
    // SudokuSolver writes its private copy of `region` too, even where that was never set.
    let has_own =
        rows.iter().flat_map(|row| row.as_array()).flatten().any(|c| c.get("region").is_some());
    let is_copy_set = labels::groups(size, numbers("_region")).len() == size.side();
    let key = if is_copy_set && !has_own { "_region" } else { "region" };
    labels::add_numbered_regions(draft, size, numbers(key))
}

/// The rule that a drawing pictures, if it says so.
fn pictured_rule(drawing: &Value) -> Option<String> {
    let label = drawing["value"].as_str().unwrap_or_default();
    let is_digital_root = label.strip_prefix("DR").is_some_and(|root| root.parse::<u8>().is_ok());
    let name = drawing["fromConstraint"].as_str().or(is_digital_root.then_some("digital root"));
    name.map(str::to_lowercase)
}

/// Whether a drawn cage only carries a note or lifts fog.
fn is_note(drawing: &Value) -> bool {
    let label = drawing["value"].as_str().unwrap_or_default();
    let notes = ["title", "author", "solution", "rules"];
    ["FOW", "FOGLIGHT"].contains(&label) || cage_note(drawing).is_some_and(|n| notes.contains(&n.0))
}

fn read(json: &Value) -> Result<Reading, Error> {
    let side =
        number(&json["size"]).map_or(items("grid", &json["grid"])?.len(), |side| side as usize);
    let size = Size::with_side(side).ok_or_else(|| msg!("bad-size", side))?;
    let mut reading = Reading::from(PuzzleBuilder::new(side));
    let (mut unknown, mut drawn) = (Vec::new(), Vec::new());
    for (key, value) in members(json) {
        match key {
            "diagonal+" => _ = reading.draft.rule(Rule::DiagonalUp),
            "diagonal-" => _ = reading.draft.rule(Rule::DiagonalDown),
            "killercage" => {
                for cage in items(key, value)? {
                    reading.draft.cages.push(group(key, cage, values::sum(&cage["value"])?)?);
                }
            }
            "extraregion" => {
                for region in items(key, value)? {
                    reading.draft.extra_regions.push(group(key, region, None)?);
                }
            }
            "negative" => {
                let names = items(key, value)?.iter().filter(|name| *name != "foglight");
                unknown
                    .extend(names.map(|name| format!("negative {}", name.as_str().unwrap_or("?"))));
            }
            key if DRAWINGS.contains(&key) => {
                let drawings = items(key, value)?;
                unknown.extend(drawings.iter().filter_map(pictured_rule));
                drawn.extend((!drawings.iter().all(is_note)).then_some(key));
            }
            key if HARMLESS.contains(&key) => {}
            key => unknown.push(key.to_owned()),
        }
    }
    let metadata = &json["metadata"];
    let switches =
        ["antiknight", "antiking", "norowcol"].into_iter().filter(|name| is_set(&metadata[name]));
    unknown.extend(switches.map(str::to_owned));
    refuse_rules(std::mem::take(&mut unknown))?;
    read_cells(&json["grid"], size, &mut reading, &mut unknown)?;
    refuse_rules(unknown)?;
    if !drawn.is_empty() {
        reading.warn(msg!("drawings-doubt", names = message::Value::all(drawn)));
    }
    let notes = items("cage", &json["cage"])?.iter().filter_map(cage_note);
    let noted: Value = notes.filter(|(name, _)| *name == "rules").map(|(_, text)| text).collect();
    describe(&mut reading, &json["title"], [&json["ruleset"], &metadata["rules"], &noted]);
    Ok(reading)
}

fn names(cells: CellSet) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

fn write_cell(puzzle: &Puzzle, cell: Cell) -> Map<String, Value> {
    let mut json = Map::new();
    if let Some(digit) = puzzle.givens.get(cell) {
        json.extend([("value".into(), digit.into()), ("given".into(), true.into())]);
    }
    if let Some(region) = puzzle.regions.iter().position(|region| region.contains(cell)) {
        json.insert("region".into(), region.into());
    }
    if let Some((_, digits)) =
        puzzle.restrictions.iter().find(|(restricted, _)| *restricted == cell)
    {
        json.insert("givenPencilMarks".into(), digits.iter().collect());
    }
    json
}

fn payload(puzzle: &Puzzle, language: Language) -> String {
    let side = puzzle.side();
    let row = |y| (0..side).map(|x| write_cell(puzzle, Cell::at(y, x))).collect::<Vec<_>>();
    let cage = |cage: &crate::Cage| match cage.sum {
        Some(sum) => json!({ "cells": names(cage.cells), "value": sum.to_string() }),
        None => json!({ "cells": names(cage.cells) }),
    };
    let windows = crate::model::House::WINDOWS.into_iter().filter(|_| puzzle.rules.hyper);
    let regions = windows.chain(puzzle.extra_regions.iter().copied());
    let mut json = json!({
        "size": side,
        "title": puzzle.id(),
        "ruleset": rule_words::statement(puzzle).text(language),
        "grid": (0..side).map(row).collect::<Vec<_>>(),
        "diagonal+": puzzle.rules.diagonal_up,
        "diagonal-": puzzle.rules.diagonal_down,
        "killercage": puzzle.cages.iter().map(cage).collect::<Vec<_>>(),
        "extraregion": regions.map(|cells| json!({ "cells": names(cells) })).collect::<Vec<_>>(),
    });
    json.as_object_mut().into_iter().for_each(|members| members.retain(|_, value| is_set(value)));
    lz::compress(&json.to_string())
}

/// What both sites hold. SudokuPad ignores the key that restricts a cell.
const HOLDS: [Feature; 15] = {
    use Feature::*;
    [
        SmallGrid,
        Cages,
        CagedGivens,
        SumlessCages,
        OverlappingCages,
        OneCellCages,
        ScatteredCages,
        UncagedCells,
        Windows,
        Diagonals,
        OneDiagonal,
        WindowsAndDiagonals,
        Jigsaw,
        ScatteredRegions,
        ExtraRegions,
    ]
};

pub fn write_link(puzzle: &Puzzle, language: Language) -> Result<String, Error> {
    refuse_loss(puzzle, "fpuzzles", &[&HOLDS[..], &[Feature::Restrictions]].concat())?;
    // Not escaped, since some programs that read these links do not undo it.
    Ok(format!("https://www.f-puzzles.com/?load={}", payload(puzzle, language)))
}

pub fn write_for_sudokupad(puzzle: &Puzzle, language: Language) -> Result<String, Error> {
    refuse_loss(puzzle, "sudokupad", &HOLDS)?;
    let payload = payload(puzzle, language);
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}
