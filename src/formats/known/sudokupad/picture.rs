//! The `scl` object. It says what to draw and not what the rules are, so it is read only where
//! all that it has can mean but one thing.

use serde_json::Value;

use crate::formats::common::reading::Reading;
use crate::formats::common::values::{self, cage_note, is_set, items, malformed, members, number};
use crate::formats::common::{houses, rule_words};
use crate::message::{self, Message, msg, quote};
use crate::model::{Cell, CellSet, DigitSet, Grid, PuzzleBuilder, Size};
use crate::{Error, Puzzle, Rule};

/// Keys that say nothing of the rules, or that are read.
const KEYS: [&str; 13] = [
    "id", "cells", "regions", "cages", "metadata", "cellSize", "settings", "title", "author",
    "rules", "solution", "videos", "foglight",
];
const DRAWINGS: [&str; 4] = ["lines", "arrows", "overlays", "underlays"];
const CELL_KEYS: [&str; 4] = ["value", "pencilMarks", "centremarks", "candidates"];
const RULE_SWITCHES: [&str; 3] = ["antiknight", "antiking", "norowcol"];
/// With no drawing there are no dots and no letters, to free any pair from a negative rule.
const GLOBAL_RULES: [(&str, Rule); 6] = [
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("nonconsecutive", Rule::NonConsecutive),
    ("disjoint", Rule::DisjointGroups),
    ("antiratio", Rule::NegativeBlackDots),
    ("antixv", Rule::NegativeXv),
];

fn blocked(by: Message) -> Error {
    msg!("sudokupad-blocked", by).into()
}

fn group(list: &Value, size: Size) -> Result<CellSet, Error> {
    let at = |value: &Value| number(value).map(|n| n as usize).filter(|&n| n < size.side());
    let cell = |pair: &Value| match items("cells", pair)? {
        [y, x] => {
            at(y).zip(at(x)).map(|(y, x)| Cell::at(y, x)).ok_or_else(|| malformed("cells", pair))
        }
        _ => Err(malformed("cells", pair)),
    };
    items("cells", list)?.iter().map(cell).collect()
}

/// What the object says under `name`, in any of the three places where that may stand.
fn noted(json: &Value, name: &str) -> Vec<Value> {
    let notes = json["cages"].as_array().into_iter().flatten().filter_map(cage_note);
    let in_cages = notes.filter(|(own, _)| *own == name).map(|(_, text)| text);
    [json["metadata"][name].clone(), json[name].clone()]
        .into_iter()
        .chain(in_cages)
        .filter(is_set)
        .collect()
}

/// The rules of the whole grid. Fails if there is anything that cannot be read.
fn read_rules(json: &Value) -> Result<Vec<Rule>, Error> {
    let drawn: Vec<&str> = DRAWINGS.into_iter().filter(|key| is_set(&json[key])).collect();
    if !drawn.is_empty() {
        return Err(blocked(msg!("sudokupad-drawings", names = message::Value::all(drawn))));
    }
    let switches =
        RULE_SWITCHES.into_iter().filter(|name| noted(json, name).iter().any(|on| on != "false"));
    let globals =
        items("global", &json["global"])?.iter().map(|name| name.as_str().unwrap_or("global"));
    let keys =
        members(json).map(|(key, _)| key).filter(|key| !KEYS.contains(key) && *key != "global");
    let rows = items("cells", &json["cells"])?.iter().filter_map(Value::as_array);
    let of_cells =
        rows.flatten().flat_map(members).map(|(key, _)| key).filter(|key| !CELL_KEYS.contains(key));
    let rule =
        |name: &str| GLOBAL_RULES.iter().find(|(own, _)| *own == name).map(|&(_, rule)| rule);
    let (known, unknown): (Vec<&str>, Vec<&str>) =
        switches.chain(globals).partition(|name| rule(name).is_some());
    let unknown =
        unknown.into_iter().chain(keys.filter(|key| !known.contains(key))).chain(of_cells);
    values::refuse_rules(unknown.map(str::to_owned).collect())?;
    Ok(known.into_iter().filter_map(rule).collect())
}

fn read_givens(rows: &[Value], size: Size, draft: &mut PuzzleBuilder) -> Result<(), Error> {
    if !rows.iter().all(|row| row.as_array().is_some_and(|cells| cells.len() == size.side())) {
        return Err(msg!("link-wrong-grid", side = size.side()).into());
    }
    for cell in size.cells() {
        let value = &rows[cell.y()][cell.x()]["value"];
        if is_set(value) {
            draft.given(cell, values::digit("value", value)?);
        }
    }
    Ok(())
}

fn read_groups(json: &Value, size: Size, draft: &mut PuzzleBuilder) -> Result<(), Error> {
    let regions = items("regions", &json["regions"])?.iter().map(|list| group(list, size));
    let mut groups: Vec<CellSet> = regions.collect::<Result<_, _>>()?;
    if groups.iter().copied().collect::<CellSet>() != size.cells() {
        return Err(blocked(msg!("sudokupad-no-regions")));
    }
    for cage in items("cages", &json["cages"])? {
        let cells = group(&cage["cells"], size)?;
        let Some(cell) = cells.first() else {
            // Without cells it is a note, or nothing.
            (cage_note(cage).is_some() || !is_set(&cage["value"]))
                .then_some(())
                .ok_or_else(|| malformed("cages", cage))?;
            continue;
        };
        if cage["unique"] != true {
            return Err(blocked(msg!("sudokupad-loose-cage", cell)));
        }
        // The sum on an extra region is that of its first digits, whatever it holds.
        let label = cage.get("value").filter(|label| is_set(label)).unwrap_or(&cage["sum"]);
        match values::sum(label)?.filter(|_| cage["style"] != "extraregion") {
            None => groups.push(cells),
            sum => _ = draft.cage(sum, cells),
        }
    }
    houses::add(draft, size, groups.into_iter().chain(houses::lines(size)).collect())
}

/// Whether `answer` keeps all the rules of `puzzle`.
fn solves(answer: &Grid, puzzle: &Puzzle) -> bool {
    let digit = |cell: Cell| answer.get(cell).unwrap_or(0);
    let peers = puzzle.peers();
    puzzle.givens.is_part_of(answer)
        && puzzle
            .sums()
            .all(|(cells, sum)| cells.iter().map(|c| i32::from(digit(c))).sum::<i32>() == sum)
        && puzzle.primitives().all(|it| it.may_hold(&|cell| DigitSet::of(digit(cell).max(1))))
        && answer.filled().all(|(cell, own)| peers.of(cell).iter().all(|peer| digit(peer) != own))
}

pub fn read(json: &Value) -> Result<Reading, Error> {
    let rules = read_rules(json)?;
    let rows = items("cells", &json["cells"])?;
    let size = Size::with_side(rows.len()).ok_or_else(|| msg!("bad-size", side = rows.len()))?;
    let mut draft = PuzzleBuilder::new(size.side());
    rules.into_iter().for_each(|rule| _ = draft.rule(rule));
    read_givens(rows, size, &mut draft)?;
    read_groups(json, size, &mut draft)?;
    let puzzle = draft.build()?;
    let rules = values::text_in(&noted(json, "rules").into());
    if let Some(sentence) = rule_words::unusual_sentence(&rules, Some(&puzzle)) {
        return Err(blocked(msg!("sudokupad-rules-text", text = quote(sentence))));
    }
    let answers = noted(json, "solution");
    let mut answers = answers.iter().filter_map(|text| text.as_str()?.parse::<Grid>().ok());
    if answers.any(|answer| answer.is_full() && !solves(&answer, &puzzle)) {
        return Err(blocked(msg!("sudokupad-other-solution")));
    }
    noted(json, "title")
        .first()
        .and_then(Value::as_str)
        .into_iter()
        .for_each(|title| _ = draft.id(title));
    Ok(Reading { layout: Some(msg!("layout-sudokupad")), ..draft.into() })
}
