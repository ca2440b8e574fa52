//! The keys of the further rules, and the forms of their entries.

use serde_json::{Value, json};

use crate::formats::common::edges::{Spot, line_from, seen_from};
use crate::formats::common::values::{digit, is_set, items, malformed, members, number};
use crate::model::rules::*;
use crate::model::{Cell, CellSet, Clue, RuleKind, Size};
use crate::{Error, Puzzle, Rule};

pub const SWITCHES: [(Rule, &str); 6] = [
    (Rule::DiagonalUp, "diagonal+"),
    (Rule::DiagonalDown, "diagonal-"),
    (Rule::AntiKnight, "antiknight"),
    (Rule::AntiKing, "antiking"),
    (Rule::DisjointGroups, "disjointgroups"),
    (Rule::NonConsecutive, "nonconsecutive"),
];

#[derive(Clone, Copy)]
enum Form {
    /// `lines`, and any `value`.
    Lines,
    /// Likewise, from a script that the sites lack, so it is also drawn, in this colour.
    Drawn(&'static str),
    /// The bulb's `cells`, and `lines` that start in it.
    Arrow,
    /// `cells`, and any `value`.
    Edge,
    /// `cells`, and the rule's letter for a `value`.
    Letter,
    /// A `cell` outside, a `direction` and a `value`.
    Diagonal,
    /// A `cell` outside and a `value`. True if it has to be drawn too.
    Across(bool),
    Cell,
    /// `cells` and `values`.
    Corner,
    /// `cells` and `cloneCells`.
    Twins,
}

static TABLE: &[(&RuleKind, &str, Form)] = &[
    (&thermometer::THERMOMETER, "thermometer", Form::Lines),
    (&thermometer::SLOW_THERMOMETER, "slowthermometer", Form::Drawn("#CFCFCF")),
    (&palindrome::PALINDROME, "palindrome", Form::Lines),
    (&between::BETWEEN, "betweenline", Form::Lines),
    (&renban::RENBAN, "renban", Form::Drawn("#F067F0")),
    (&whisper::WHISPER, "whispers", Form::Drawn("#67F067")),
    (&region_sum::REGION_SUM, "regionsumline", Form::Drawn("#2ECBFF")),
    (&entropic::ENTROPIC, "entropicline", Form::Drawn("#FFCCAA")),
    (&modular::MODULAR, "modularline", Form::Drawn("#33BBAA")),
    (&zipper::ZIPPER, "zipperline", Form::Drawn("#F6B5D0")),
    (&arrow::ARROW, "arrow", Form::Arrow),
    (&arrow::PILL_ARROW, "arrow", Form::Arrow),
    (&dots::WHITE_DOT, "difference", Form::Edge),
    (&dots::BLACK_DOT, "ratio", Form::Edge),
    (&xv::X, "xv", Form::Letter),
    (&xv::V, "xv", Form::Letter),
    (&little_killer::LITTLE_KILLER, "littlekillersum", Form::Diagonal),
    (&sandwich::SANDWICH, "sandwichsum", Form::Across(false)),
    (&x_sum::X_SUM, "xsum", Form::Across(true)),
    (&skyscraper::SKYSCRAPER, "skyscraper", Form::Across(true)),
    (&parity::ODD, "odd", Form::Cell),
    (&parity::EVEN, "even", Form::Cell),
    (&extremes::MINIMUM, "minimum", Form::Cell),
    (&extremes::MAXIMUM, "maximum", Form::Cell),
    (&quadruple::QUADRUPLE, "quadruple", Form::Corner),
    (&clone::CLONE, "clone", Form::Twins),
];

const DIRECTIONS: [(&str, Spot); 4] =
    [("UR", (-1, 1)), ("UL", (-1, -1)), ("DR", (1, 1)), ("DL", (1, -1))];

fn cell(key: &str, name: &Value) -> Result<Cell, Error> {
    name.as_str().ok_or_else(|| malformed(key, name))?.parse()
}

pub fn cells(key: &str, list: &Value) -> Result<Vec<Cell>, Error> {
    items(key, list)?.iter().map(|name| cell(key, name)).collect()
}

pub fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

/// Row and column 0 are outside the grid.
fn spot(name: &Value) -> Option<Spot> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((isize::from(row.parse::<u8>().ok()?) - 1, isize::from(column.parse::<u8>().ok()?) - 1))
}

/// Whether `json` has the entries for the rule that a drawing names.
pub fn is_stated(json: &Value, name: &str) -> bool {
    let name = name.replace([' ', '-'], "");
    members(json).any(|(key, _)| name.ends_with(key) && TABLE.iter().any(|(_, own, _)| *own == key))
}

/// The clues under `key`, if it is one of the further rules.
pub fn read(key: &str, entries: &Value, size: Size) -> Result<Option<Vec<Clue>>, Error> {
    let Some(&(kind, _, form)) = TABLE.iter().find(|(_, own, _)| *own == key) else {
        return Ok(None);
    };
    let each = items(key, entries)?.iter().map(|entry| read_entry(key, entry, kind, form, size));
    Ok(Some(each.collect::<Result<Vec<_>, _>>()?.concat()))
}

/// A clue that its setter has left unfinished says nothing.
fn read_entry(
    key: &str,
    entry: &Value,
    kind: &'static RuleKind,
    form: Form,
    size: Size,
) -> Result<Vec<Clue>, Error> {
    let (bad, label) = (|| malformed(key, entry), &entry["value"]);
    let value = || is_set(label).then(|| number(label).ok_or_else(bad)).transpose();
    let listed = |name: &str| cells(key, entry.get(name).ok_or_else(bad)?);
    let lines = || -> Result<Vec<Vec<Cell>>, Error> {
        let mut lines: Vec<_> = items(key, entry.get("lines").ok_or_else(bad)?)?
            .iter()
            .map(|line| cells(key, line))
            .collect::<Result<_, _>>()?;
        lines.retain(|line| line.iter().copied().collect::<CellSet>().len() > 1);
        Ok(lines)
    };
    let outside = |cells: Option<Vec<Cell>>| {
        Ok(vec![Clue::new(kind, cells.ok_or_else(bad)?).numbered(value()?)])
    };
    match form {
        Form::Lines | Form::Drawn(_) => {
            let number = value()?;
            Ok(lines()?.into_iter().map(|line| Clue::new(kind, line).numbered(number)).collect())
        }
        Form::Arrow => {
            let bulb = listed("cells")?;
            let arrow = |line: Vec<Cell>| match (bulb.len(), [&bulb, &line[1..]].concat()) {
                (1, cells) => Clue::new(&arrow::ARROW, cells),
                (length, cells) => Clue::new(&arrow::PILL_ARROW, cells).numbered(length as u32),
            };
            Ok(lines()?.into_iter().map(arrow).collect())
        }
        Form::Edge => Ok(vec![Clue::new(kind, listed("cells")?).numbered(value()?)]),
        Form::Letter | Form::Diagonal | Form::Across(_) if !is_set(label) => Ok(Vec::new()),
        Form::Letter => {
            let is_it = |kind: &&RuleKind| {
                label.as_str().is_some_and(|it| it.eq_ignore_ascii_case(kind.name()))
            };
            Ok(vec![Clue::new(
                [&xv::X, &xv::V].into_iter().find(is_it).ok_or_else(bad)?,
                listed("cells")?,
            )])
        }
        Form::Diagonal if value()? == Some(0) => Ok(Vec::new()),
        Form::Diagonal => {
            let step = DIRECTIONS.iter().find(|(name, _)| entry["direction"] == *name);
            outside(
                spot(&entry["cell"])
                    .zip(step)
                    .and_then(|(spot, &(_, step))| seen_from(size, spot, step)),
            )
        }
        Form::Across(_) => outside(spot(&entry["cell"]).and_then(|spot| line_from(size, spot))),
        Form::Cell => Ok(vec![Clue::new(kind, [cell(key, &entry["cell"])?])]),
        Form::Corner => {
            let digits: Vec<u8> = items(key, &entry["values"])?
                .iter()
                .map(|it| digit(key, it))
                .collect::<Result<_, _>>()?;
            let clue = Clue { digits, ..Clue::new(kind, listed("cells")?) };
            Ok(Vec::from_iter((!clue.digits.is_empty()).then_some(clue)))
        }
        Form::Twins => {
            let halves = [listed("cells")?, listed("cloneCells")?];
            (halves[0].len() == halves[1].len())
                .then(|| vec![Clue::new(kind, halves.concat())])
                .ok_or_else(bad)
        }
    }
}

pub fn append(json: &mut Value, key: &str, entry: Value) {
    match &mut json[key] {
        Value::Array(entries) => entries.push(entry),
        absent => *absent = json!([entry]),
    }
}

/// The same clue in a form that the sites have: a short thermometer says what a sign does.
pub fn as_written(clue: &Clue) -> Clue {
    match clue.is(&greater_than::GREATER_THAN) {
        true => Clue::new(&thermometer::THERMOMETER, clue.cells.iter().rev().copied()),
        false => clue.clone(),
    }
}

/// Adds `clue` to `json`, and returns whether there is a key for it.
pub fn write(clue: &Clue, puzzle: &Puzzle, json: &mut Value) -> bool {
    let Some(&(_, key, form)) = TABLE.iter().find(|(kind, ..)| clue.is(kind)) else { return false };
    let list = |cells: &[Cell]| names(cells.iter().copied());
    let (all, first, step) = (list(&clue.cells), clue.cells[0], clue.direction(puzzle.size()));
    let outside =
        format!("R{}C{}", first.row() as isize - step.0, first.column() as isize - step.1);
    let mut entry = match form {
        Form::Lines | Form::Drawn(_) => json!({ "lines": [all] }),
        Form::Arrow => {
            let (bulb, _) = arrow::parts(clue);
            json!({ "cells": list(bulb), "lines": [list(&clue.cells[bulb.len() - 1..])] })
        }
        Form::Edge => json!({ "cells": all }),
        Form::Letter => json!({ "cells": all, "value": clue.kind.name().to_uppercase() }),
        Form::Diagonal => {
            let direction = DIRECTIONS.iter().find(|(_, own)| *own == step).map(|(name, _)| name);
            json!({ "cell": outside, "cells": all, "direction": direction })
        }
        Form::Across(_) => json!({ "cell": outside }),
        Form::Cell => json!({ "cell": all[0] }),
        Form::Corner => json!({ "cells": all, "values": clue.digits }),
        Form::Twins => {
            let (these, those) = clue.cells.split_at(clue.cells.len() / 2);
            json!({ "cells": list(these), "cloneCells": list(those) })
        }
    };
    if let Some(number) = clue.stated_number(puzzle.size()).filter(|_| !matches!(form, Form::Arrow))
    {
        entry["value"] = number.to_string().into();
    }
    let mut draw = |key_drawn: &str, mut drawing: Value| {
        drawing["fromConstraint"] = key.into();
        append(json, key_drawn, drawing);
    };
    match form {
        Form::Drawn(colour) => {
            draw("line", json!({ "lines": [all], "outlineC": colour, "width": 0.25 }));
            if clue.is(&thermometer::SLOW_THERMOMETER) {
                draw(
                    "circle",
                    json!({ "cells": [all[0]], "baseC": "#FFFFFF", "outlineC": colour, "width": 0.7, "height": 0.7 }),
                );
            }
            if let Some(mark) = line_mark(clue, puzzle) {
                draw(
                    "text",
                    json!({ "cells": list(&clue.cells[..2]), "value": mark, "fontC": "#000000", "size": 0.4 }),
                );
            }
        }
        Form::Across(true) => {
            let (width, value) = (0.75, &entry["value"]);
            let shape = if clue.is(&x_sum::X_SUM) { "circle" } else { "rectangle" };
            draw(
                shape,
                json!({ "cells": [outside], "value": value, "baseC": "#FFFFFF", "outlineC": "#000000", "fontC": "#000000", "width": width, "height": width }),
            );
        }
        _ => {}
    }
    append(json, key, entry);
    true
}
