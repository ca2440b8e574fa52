//! The JSON inside f-puzzles links, and inside SudokuPad's `fpuz` links.

use serde_json::{Map, Value, json};

use super::prose::Prose;
use super::record::Reading;
use super::write::{Feature, refuse_loss};
use crate::message::{self, Message, msg, quote};
use crate::model::{Cell, CellSet, DraftCage, PuzzleBuilder, Size};
use crate::{Error, Format, Puzzle, Rule};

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
const CELL_NOTES: [&str; 6] =
    ["value", "given", "region", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks"];
const CELL_COLOURS: [&str; 4] = ["c", "cArray", "highlight", "highlightArray"];

/// Whether a value says anything: `false`, `null` and empty lists stand for absence.
pub(super) fn is_set(value: &Value) -> bool {
    !(value.is_null()
        || *value == false
        || *value == ""
        || value.as_array().is_some_and(Vec::is_empty))
}

/// A whole number, or a string of one.
pub(super) fn number(value: &Value) -> Option<u32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

pub(super) fn malformed(key: &str, value: &Value) -> Error {
    msg!("link-bad-value", name = key, text = quote(&value.to_string())).into()
}

/// The items of a list that may be absent.
pub(super) fn items<'a>(key: &str, value: &'a Value) -> Result<&'a [Value], Error> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_set(value) => Err(malformed(key, value)),
        _ => Ok(&[]),
    }
}

pub(super) fn digit(key: &str, value: &Value) -> Result<u8, Error> {
    number(value).and_then(|number| number.try_into().ok()).ok_or_else(|| malformed(key, value))
}

/// Refuses `names`, if there are any.
pub(super) fn refuse_rules(mut names: Vec<String>) -> Result<(), Error> {
    names.sort();
    names.dedup();
    let shown = names.iter().take(12).map(|name| format!("“{}”", quote(name)));
    match names.len() {
        0 => Ok(()),
        count => Err(msg!("unsupported-rule", names = message::Value::all(shown), count).into()),
    }
}

/// Takes the title, and the rules text to be looked over.
pub(super) fn describe(reading: &mut Reading, title: &Value, rules: &Value) {
    if let Some(title) = title.as_str().filter(|title| !title.is_empty()) {
        reading.draft.id(title);
    }
    reading.prose.extend(rules.as_str().map(|text| Prose::Rules(text.to_owned())));
}

/// Sets the jigsaw regions from each cell's region number.
pub(super) fn set_regions(
    draft: &mut PuzzleBuilder,
    numbers: Vec<(Cell, Option<u32>)>,
) -> Result<(), Error> {
    let mut regions = std::collections::BTreeMap::<u32, CellSet>::new();
    for (cell, number) in numbers {
        regions
            .entry(number.ok_or_else(|| msg!("regions-leave-cell", cell))?)
            .or_default()
            .insert(cell);
    }
    regions.into_values().for_each(|cells| _ = draft.region(cells));
    Ok(())
}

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
    let (mut regions, mut is_coloured) = (Vec::new(), false);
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
        let usual =
            (0..size.side() as u32).find(|&number| size.box_cells(number as usize).contains(cell));
        regions.push((cell, json.get("region").map_or(usual, number)));
        let members = json.as_object().ok_or_else(|| malformed("grid", json))?;
        for (key, _) in members.iter().filter(|(_, value)| is_set(value)) {
            is_coloured |= CELL_COLOURS.contains(&key.as_str());
            if !CELL_COLOURS.contains(&key.as_str()) && !CELL_NOTES.contains(&key.as_str()) {
                unknown.push(key.clone());
            }
        }
    }
    reading.doubts.extend(is_coloured.then(|| msg!("colours-doubt")));
    set_regions(&mut reading.draft, regions)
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
    ["FOW", "FOGLIGHT"].contains(&label)
        || ["title:", "author:", "solution:"].iter().any(|name| label.starts_with(name))
}

pub(super) fn drawings_doubt(names: Vec<&str>) -> Option<Message> {
    (!names.is_empty()).then(|| msg!("drawings-doubt", names = message::Value::all(names)))
}

pub(super) fn read(json: &Value) -> Result<Reading, Error> {
    let side =
        number(&json["size"]).map_or(items("grid", &json["grid"])?.len(), |side| side as usize);
    let size = Size::with_side(side).ok_or_else(|| msg!("bad-size", side))?;
    let mut reading = Reading::from(PuzzleBuilder::new(side));
    let (mut unknown, mut drawn) = (Vec::new(), Vec::new());
    for (key, value) in json.as_object().into_iter().flatten().filter(|(_, value)| is_set(value)) {
        match key.as_str() {
            "diagonal+" => _ = reading.draft.rule(Rule::DiagonalUp),
            "diagonal-" => _ = reading.draft.rule(Rule::DiagonalDown),
            "killercage" => {
                for cage in items(key, value)? {
                    let label = &cage["value"];
                    let sum = is_set(label).then(|| {
                        number(label).ok_or_else(|| {
                            msg!("link-cage-label", text = quote(&label.to_string()))
                        })
                    });
                    reading.draft.cages.push(group(
                        key,
                        cage,
                        sum.transpose()?.filter(|&sum| sum != 0),
                    )?);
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
    reading.doubts.extend(drawings_doubt(drawn));
    describe(&mut reading, &json["title"], json.get("ruleset").unwrap_or(&metadata["rules"]));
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

pub(super) fn write(puzzle: &Puzzle, format: Format) -> Result<String, Error> {
    refuse_loss(puzzle, format, &[Feature::EmptyRestrictions])?;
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
        "grid": (0..side).map(row).collect::<Vec<_>>(),
        "diagonal+": puzzle.rules.diagonal_up,
        "diagonal-": puzzle.rules.diagonal_down,
        "killercage": puzzle.cages.iter().map(cage).collect::<Vec<_>>(),
        "extraregion": regions.map(|cells| json!({ "cells": names(cells) })).collect::<Vec<_>>(),
    });
    json.as_object_mut().into_iter().for_each(|members| members.retain(|_, value| is_set(value)));
    Ok(json.to_string())
}
