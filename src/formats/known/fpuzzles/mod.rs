//! The JSON inside f-puzzles links, and inside SudokuPad's `fpuz` links.

mod clues;
mod write;

use serde_json::Value;
pub use write::{write_for_sudokupad, write_link};

use crate::formats::common::offer::Syntax;
use crate::formats::common::reading::Reading;
use crate::formats::common::values::{
    self, cage_note, describe, digit, is_set, items, malformed, members, number, refuse_rules,
};
use crate::formats::common::{labels, rule_words};
use crate::message::{self, msg};
use crate::model::{DraftCage, PuzzleBuilder, Size};
use crate::{Error, Rule};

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
    Ok(DraftCage::new(sum, clues::cells(key, &entry["cells"])?))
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

/// The JSON in the `data` that f-puzzles sends to a solver, and its puzzle.
#[cfg(feature = "cli")]
pub fn read_payload(data: &str) -> Result<(Value, Reading), Error> {
    let json = values::parse(&crate::formats::common::lz::expand(data)?.0)?;
    read(&json).map(|reading| (json, reading))
}

fn read(json: &Value) -> Result<Reading, Error> {
    let side =
        number(&json["size"]).map_or(items("grid", &json["grid"])?.len(), |side| side as usize);
    let size = Size::with_side(side).ok_or_else(|| msg!("bad-size", side))?;
    let mut reading = Reading::from(PuzzleBuilder::new(side));
    let (mut unknown, mut drawn) = (Vec::new(), Vec::new());
    for (key, value) in members(json) {
        match key {
            "nonconsecutive" if is_set(&json["difference"]) || is_set(&json["ratio"]) => {
                reading.draft.rule(Rule::NegativeWhiteDots);
            }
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
                // It bans each ratio that a dot has.
                let is_double =
                    |dot: &Value| !is_set(&dot["value"]) || number(&dot["value"]) == Some(2);
                for name in items(key, value)? {
                    match name.as_str().unwrap_or("?") {
                        "foglight" => {}
                        "xv" => _ = reading.draft.rule(Rule::NegativeXv),
                        "ratio" if items(key, &json["ratio"])?.iter().all(is_double) => {
                            reading.draft.rule(Rule::NegativeBlackDots);
                        }
                        name => unknown.push(format!("negative {name}")),
                    }
                }
            }
            key if DRAWINGS.contains(&key) => {
                let drawings = items(key, value)?;
                let is_read = |drawing: &&Value| {
                    pictured_rule(drawing).is_some_and(|name| clues::is_stated(json, &name))
                };
                let mut others = drawings.iter().filter(|drawing| !is_read(drawing));
                unknown.extend(others.clone().filter_map(pictured_rule));
                drawn.extend((!others.all(is_note)).then_some(key));
            }
            key if HARMLESS.contains(&key) => {}
            key => match (
                clues::SWITCHES.iter().find(|(_, own)| *own == key),
                clues::read(key, value, size)?,
            ) {
                (Some(&(rule, _)), _) => _ = reading.draft.rule(rule),
                (_, Some(read)) => read.into_iter().for_each(|clue| reading.draft.clue(clue, None)),
                _ => unknown.push(key.to_owned()),
            },
        }
    }
    let metadata = &json["metadata"];
    for (rule, _) in
        clues::SWITCHES.iter().filter(|(_, key)| key.starts_with("anti") && is_set(&metadata[key]))
    {
        reading.draft.rule(*rule);
    }
    unknown.extend(is_set(&metadata["norowcol"]).then(|| "norowcol".to_owned()));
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
