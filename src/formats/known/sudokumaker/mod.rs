//! The JSON inside SudokuMaker links.

mod clues;

use serde_json::Value;

use crate::formats::common::offer::Syntax;
use crate::formats::common::reading::Reading;
use crate::formats::common::values::{
    self, describe, digit, is_set, items, malformed, members, number, refuse_rules,
};
use crate::formats::common::{labels, rule_words};
use crate::message::{msg, quote};
use crate::model::{DraftCage, PuzzleBuilder, Size};
use crate::{Error, Rule};

pub const SYNTAX: Syntax = Syntax {
    json: |json, _| {
        json.get("formatVersion")?;
        Some(read(json.get("puzzle").unwrap_or(&json["sudoku"])))
    },
    ..Syntax::NONE
};

const SWITCHES: [(u32, Rule); 6] = [
    (10, Rule::DiagonalDown),
    (11, Rule::DiagonalUp),
    (12, Rule::AntiKing),
    (13, Rule::AntiKnight),
    (14, Rule::DisjointGroups),
    (15, Rule::NonConsecutive),
];
/// The rules that Jaula lacks.
const OTHER_RULES: [(u32, &str); 9] = [
    (16, "global entropy"),
    (304, "look-and-say"),
    (405, "sequence"),
    (407, "lockout"),
    (409, "double arrow"),
    (504, "numbered rooms"),
    (600, "row indexer"),
    (601, "column indexer"),
    (1000, "custom"),
];
const KEYS: [&str; 14] = [
    "name",
    "author",
    "comment",
    "type",
    "size",
    "width",
    "height",
    "minDigit",
    "maxDigit",
    "cells",
    "constraints",
    "export",
    "exportSettings",
    "messages",
];
const CELL_KEYS: [&str; 5] = ["value", "given", "candidates", "cornerPencilMarks", "colors"];

fn rule_name(kind: u32) -> String {
    let name = OTHER_RULES.iter().find(|(own, _)| *own == kind);
    name.map_or_else(|| format!("type {kind}"), |(_, name)| name.to_string())
}

fn read_size(json: &Value, cell_count: usize) -> Result<Size, Error> {
    let side = cell_count.isqrt();
    // A custom grid has nine of whatever it does not state.
    let unstated = if json["type"] == "custom" { 9 } else { side };
    for (key, usual, default) in [
        ("size", side, side),
        ("width", side, unstated),
        ("height", side, unstated),
        ("minDigit", 1, 1),
        ("maxDigit", side, unstated),
    ] {
        let value = if json[key].is_null() { &default.into() } else { &json[key] };
        if number(value) != Some(usual as u32) {
            return Err(msg!("link-odd-grid", name = key, text = quote(&value.to_string())).into());
        }
    }
    Size::with_cell_count(cell_count)
        .ok_or_else(|| msg!("grid-wrong-length", length = cell_count).into())
}

fn group(size: Size, entry: &Value, sum: Option<u32>) -> Result<DraftCage, Error> {
    Ok(DraftCage::new(sum, clues::cells(size, &entry["cells"])?))
}

/// Whether an entry has been switched off, or has only lists with nothing in them.
fn says_nothing(entry: &Value) -> bool {
    // The program drops a clue outside the grid that has no value.
    let is_void = |item: &Value| item.get("outerCell").is_some() && item["value"].is_null();
    let mut lists = entry.as_object().into_iter().flatten().filter_map(|(_, v)| v.as_array());
    let is_script = entry["type"] == 1000 || entry["type"] == 2003;
    let is_empty = lists.clone().next().is_some() && lists.all(|list| list.iter().all(is_void));
    entry["disabled"] == true || is_empty && !is_script
}

fn read_cells(cells: &[Value], size: Size, reading: &mut Reading) -> Result<(), Error> {
    let keys = cells.iter().flat_map(members).map(|(key, _)| key);
    refuse_rules(keys.filter(|key| !CELL_KEYS.contains(key)).map(str::to_owned).collect())?;
    for (cell, json) in size.cells().iter().zip(cells) {
        // A value that is not given is often the setter's answer.
        if is_set(&json["given"]) && is_set(&json["value"]) {
            reading.draft.given(cell, digit("value", &json["value"])?);
        }
    }
    if cells.iter().any(|json| is_set(&json["colors"]) && json["colors"] != 0) {
        reading.warn(rule_words::colours_doubt());
    }
    Ok(())
}

fn read(json: &Value) -> Result<Reading, Error> {
    let cells = items("cells", &json["cells"])?;
    let size = read_size(json, cells.len())?;
    let mut reading = Reading::from(PuzzleBuilder::new(size.side()));
    let draft = &mut reading.draft;
    let keys = members(json).map(|(key, _)| key);
    let mut unknown: Vec<String> =
        keys.filter(|key| !KEYS.contains(key)).map(str::to_owned).collect();
    let (mut has_drawings, mut has_lines) = (false, json["type"] != "custom");
    for entry in items("constraints", &json["constraints"])?.iter().filter(|e| !says_nothing(e)) {
        match number(&entry["type"]).ok_or_else(|| malformed("type", &entry["type"]))? {
            0 | 4000 | 4001 => {}
            2000..=2002 => has_drawings = true,
            1 => {
                let numbers = items("regions", &entry["regions"])?;
                if numbers.len() != size.cell_count() || !draft.regions.is_empty() {
                    return Err(malformed("regions", &entry["regions"]));
                }
                labels::add_numbered_regions(draft, size, numbers.iter().map(number))?;
            }
            301 => {
                let cages = entry.get("cages").ok_or_else(|| malformed("constraints", entry))?;
                for cage in items("cages", cages)? {
                    draft.cages.push(group(size, cage, values::sum(&cage["value"])?)?);
                }
            }
            305 => draft.extra_regions.push(group(size, entry, None)?),
            2003 if !is_set(&entry["areas"]) => has_lines = true,
            kind => match SWITCHES.iter().find(|(own, _)| *own == kind) {
                Some(&(_, rule)) => _ = draft.rule(rule),
                None if clues::read(kind, entry, size, draft)? => {}
                None => unknown.push(rule_name(kind)),
            },
        }
    }
    refuse_rules(unknown)?;
    clues::refuse_unclear_dots(
        items("constraints", &json["constraints"])?.iter().filter(|e| !says_nothing(e)),
        draft,
    )?;
    if !has_lines {
        return Err(msg!("needs-boxes").into());
    }
    if draft.regions.is_empty() {
        draft.rule(Rule::NoBoxes);
    }
    read_cells(cells, size, &mut reading)?;
    if has_drawings {
        reading.warn(msg!("drawings-doubt", names = "cosmetic"));
    }
    describe(&mut reading, &json["name"], [&json["comment"]]);
    Ok(reading)
}
