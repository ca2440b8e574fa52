//! The JSON inside SudokuMaker links.

use serde_json::Value;

use super::fpuzzles::{
    describe, digit, drawings_doubt, is_set, items, malformed, number, refuse_rules, set_regions,
};
use super::record::Reading;
use crate::message::{msg, quote};
use crate::model::{Cell, DraftCage, PuzzleBuilder, Size};
use crate::{Error, Rule};

/// The rules that Jaula lacks: the number of the first in a run, and their names.
const OTHER_RULES: [(u32, &[&str]); 9] = [
    (12, &["antiking", "antiknight", "disjoint groups", "nonconsecutive", "global entropy"]),
    (100, &["even", "odd", "maximum", "minimum"]),
    (200, &["difference", "ratio", "XV"]),
    (300, &["thermometer"]),
    (302, &["clone", "quadruple", "look-and-say"]),
    (
        400,
        &[
            "renban",
            "whisper",
            "palindrome",
            "between",
            "region sum",
            "sequence",
            "entropy",
            "lockout",
            "arrow",
            "double arrow",
        ],
    ),
    (500, &["little killer", "sandwich", "X-sum", "skyscraper", "numbered rooms"]),
    (600, &["row indexer", "column indexer"]),
    (1000, &["custom"]),
];
const KEYS: [&str; 13] = [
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
    "exportSettings",
    "messages",
];

fn rule_name(kind: u32) -> String {
    let name =
        OTHER_RULES.iter().find_map(|(first, names)| names.get(kind.checked_sub(*first)? as usize));
    name.map_or_else(|| format!("type {kind}"), |name| name.to_string())
}

fn read_size(json: &Value, cell_count: usize) -> Result<Size, Error> {
    let side = cell_count.isqrt();
    for (key, usual) in
        [("size", side), ("width", side), ("height", side), ("minDigit", 1), ("maxDigit", side)]
    {
        if json
            .get(key)
            .is_some_and(|value| !value.is_null() && number(value) != Some(usual as u32))
        {
            return Err(
                msg!("link-odd-grid", name = key, text = quote(&json[key].to_string())).into()
            );
        }
    }
    Size::with_cell_count(cell_count)
        .ok_or_else(|| msg!("grid-wrong-length", length = cell_count).into())
}

fn group(size: Size, entry: &Value, sum: Option<u32>) -> Result<DraftCage, Error> {
    let cell = |index: &Value| {
        let cell = number(index).and_then(|index| size.cells().iter().nth(index as usize));
        cell.ok_or_else(|| malformed("cells", index))
    };
    let cells: Result<Vec<Cell>, Error> =
        items("cells", &entry["cells"])?.iter().map(cell).collect();
    Ok(DraftCage::new(sum, cells?))
}

pub(super) fn read(json: &Value) -> Result<Reading, Error> {
    let cells = items("cells", &json["cells"])?;
    let size = read_size(json, cells.len())?;
    let mut reading = Reading::from(PuzzleBuilder::new(size.side()));
    let draft = &mut reading.draft;
    let members = json.as_object().into_iter().flatten();
    let mut unknown: Vec<String> = members
        .filter(|(key, value)| is_set(value) && !KEYS.contains(&key.as_str()))
        .map(|(key, _)| key.clone())
        .collect();
    let (mut drawn, mut has_lines) = (Vec::new(), json["type"] != "custom");
    for entry in
        items("constraints", &json["constraints"])?.iter().filter(|entry| entry["disabled"] != true)
    {
        match number(&entry["type"]).ok_or_else(|| malformed("type", &entry["type"]))? {
            0 | 4000 | 4001 => {}
            2000..=2002 => drawn.push("cosmetic"),
            1 => {
                let numbers = items("regions", &entry["regions"])?;
                if numbers.len() != size.cell_count() || !draft.regions.is_empty() {
                    return Err(malformed("regions", &entry["regions"]));
                }
                set_regions(draft, size.cells().iter().zip(numbers.iter().map(number)).collect())?;
            }
            10 => _ = draft.rule(Rule::DiagonalDown),
            11 => _ = draft.rule(Rule::DiagonalUp),
            301 => {
                for cage in items("cages", &entry["cages"])? {
                    let label = &cage["value"];
                    let sum = is_set(label)
                        .then(|| number(label).ok_or_else(|| malformed("value", label)));
                    draft.cages.push(group(size, cage, sum.transpose()?.filter(|&sum| sum != 0))?);
                }
            }
            305 => draft.extra_regions.push(group(size, entry, None)?),
            2003 if !is_set(&entry["areas"]) => has_lines = true,
            kind => unknown.push(rule_name(kind)),
        }
    }
    refuse_rules(unknown)?;
    if !has_lines || draft.regions.is_empty() {
        return Err(msg!("needs-boxes").into());
    }
    // A value that is not given is often the setter's answer.
    for (cell, json) in size
        .cells()
        .iter()
        .zip(cells)
        .filter(|(_, json)| is_set(&json["given"]) && is_set(&json["value"]))
    {
        draft.given(cell, digit("value", &json["value"])?);
    }
    drawn.dedup();
    reading.doubts.extend(drawings_doubt(drawn));
    describe(&mut reading, &json["name"], &json["comment"]);
    Ok(reading)
}
