//! The types of the further rules, and the forms of their entries.

use serde_json::Value;

use crate::formats::common::edges::{Spot, line_from, seen_from};
use crate::formats::common::values::{digit, is_set, items, malformed, number, refuse_rules};
use crate::model::rules::*;
use crate::model::{Cell, CellSet, Clue, PuzzleBuilder, RuleKind, Size};
use crate::{Error, Rule};

#[derive(Clone, Copy)]
enum Form {
    /// `cells`, a clue each.
    Cells,
    /// Lists of cells under this key.
    Lines(&'static str),
    /// `clues` with an `edge` and a `value`, and the values that are `negative`.
    Edges(&'static [(u32, Rule)]),
    /// `clues` with an `outerCell` and a `value`, and for a diagonal its slope.
    Outside,
    Arrows,
    /// `clues` with a `corner` and `digits`.
    Corners,
    /// `groups` of cells.
    Twins,
}

static TABLE: &[(u32, &RuleKind, Form)] = &[
    (100, &parity::EVEN, Form::Cells),
    (101, &parity::ODD, Form::Cells),
    (102, &extremes::MAXIMUM, Form::Cells),
    (103, &extremes::MINIMUM, Form::Cells),
    (200, &dots::WHITE_DOT, Form::Edges(&[(1, Rule::NegativeWhiteDots)])),
    (201, &dots::BLACK_DOT, Form::Edges(&[(2, Rule::NegativeBlackDots)])),
    (202, &xv::X, Form::Edges(&[(10, Rule::NegativeX), (5, Rule::NegativeV)])),
    (300, &thermometer::THERMOMETER, Form::Lines("thermometers")),
    (302, &clone::CLONE, Form::Twins),
    (303, &quadruple::QUADRUPLE, Form::Corners),
    (400, &renban::RENBAN, Form::Lines("lines")),
    (401, &whisper::WHISPER, Form::Lines("lines")),
    (402, &palindrome::PALINDROME, Form::Lines("lines")),
    (403, &between::BETWEEN, Form::Lines("lines")),
    (404, &region_sum::REGION_SUM, Form::Lines("lines")),
    (406, &entropic::ENTROPIC, Form::Lines("lines")),
    (408, &arrow::ARROW, Form::Arrows),
    (500, &little_killer::LITTLE_KILLER, Form::Outside),
    (501, &sandwich::SANDWICH, Form::Outside),
    (502, &x_sum::X_SUM, Form::Outside),
    (503, &skyscraper::SKYSCRAPER, Form::Outside),
];

fn lacking(name: impl Into<String>) -> Error {
    refuse_rules(vec![name.into()]).expect_err("a name is refused")
}

pub fn cells(size: Size, list: &Value) -> Result<Vec<Cell>, Error> {
    let cell = |index: &Value| {
        let cell = number(index).and_then(|index| size.cells().iter().nth(index as usize));
        cell.ok_or_else(|| malformed("cells", index))
    };
    items("cells", list)?.iter().map(cell).collect()
}

/// The row and the column of an index into rows of this `width`.
fn spot(index: &Value, width: usize) -> Option<Spot> {
    number(index)
        .map(|index| ((index as usize / width) as isize, (index as usize % width) as isize))
}

fn cell_at(size: Size, spot: Spot) -> Option<Cell> {
    size.step(Cell::at(0, 0), spot)
}

/// Each row of edges has the left ones of its cells, and then the bottom ones.
fn edge(size: Size, index: &Value) -> Option<[Cell; 2]> {
    let ((y, at), side) = (spot(index, 2 * size.side())?, size as isize);
    let [first, second] =
        if at < side { [(y, at - 1), (y, at)] } else { [(y, at - side), (y + 1, at - side)] };
    Some([cell_at(size, first)?, cell_at(size, second)?])
}

fn outside(size: Size, clue: &Value) -> Option<Vec<Cell>> {
    let (y, x) = spot(&clue["outerCell"], size.side() + 2)?;
    let steps = match clue["diagonal"].as_i64() {
        None => return line_from(size, (y - 1, x - 1)),
        Some(1) => [(-1, 1), (1, -1)],
        Some(_) => [(1, 1), (-1, -1)],
    };
    steps.into_iter().find_map(|step| seen_from(size, (y - 1, x - 1), step))
}

/// The rule that the settings of an entry make of its lines, with its number.
fn line_rule(
    kind: &'static RuleKind,
    entry: &Value,
    size: Size,
) -> Result<(&'static RuleKind, Option<u32>), Error> {
    if is_set(&entry["singleRegionTotals"]) {
        return Err(lacking("singleRegionTotals"));
    }
    if kind != &entropic::ENTROPIC {
        let kind = if is_set(&entry["slow"]) { &thermometer::SLOW_THERMOMETER } else { kind };
        return Ok((kind, number(&entry["minDifference"])));
    }
    // Its classes of digits are any that the setter likes, with a bit for each digit.
    let groups: Vec<u32> = items("groups", &entry["groups"])?.iter().filter_map(number).collect();
    let (count, side) = (groups.len() as u32, size as u32);
    let are = |class: &dyn Fn(u32) -> u32| {
        let bits = |own| {
            (1..=side).filter(|&digit| class(digit) == own).map(|digit| 1 << digit).sum::<u32>()
        };
        (0..count).all(|own| groups.contains(&bits(own)))
    };
    match count {
        3 if are(&|digit| 3 * (digit - 1) / side) => Ok((kind, None)),
        2.. if are(&|digit| digit % count) => Ok((&modular::MODULAR, Some(count))),
        _ => Err(lacking("entropy")),
    }
}

fn edge_clue(kind: &'static RuleKind, cells: [Cell; 2], value: Option<u32>) -> Result<Clue, Error> {
    match value {
        _ if kind != &xv::X => Ok(Clue::new(kind, cells).numbered(value)),
        Some(10) => Ok(Clue::new(&xv::X, cells)),
        Some(5) => Ok(Clue::new(&xv::V, cells)),
        _ => Err(lacking(format!("XV {}", value.unwrap_or(0)))),
    }
}

/// How it pairs the cells is certain only where one group is the other, moved.
fn twins(groups: &[Vec<Cell>]) -> Result<Clue, Error> {
    let offset =
        |(a, b): (&Cell, &Cell)| (a.y() as isize - b.y() as isize, a.x() as isize - b.x() as isize);
    let offsets: Vec<Spot> = groups[0].iter().zip(&groups[1]).map(offset).collect();
    match groups[0].len() == groups[1].len() && offsets.iter().all(|&it| it == offsets[0]) {
        true => Ok(Clue::new(&clone::CLONE, groups.concat())),
        false => Err(lacking("clone, turned or reordered")),
    }
}

/// Adds the clues of an entry, and returns whether its type is one of the further rules.
pub fn read(
    type_number: u32,
    entry: &Value,
    size: Size,
    draft: &mut PuzzleBuilder,
) -> Result<bool, Error> {
    let Some(&(_, kind, form)) = TABLE.iter().find(|(own, ..)| *own == type_number) else {
        return Ok(false);
    };
    let list = |json: &'_ Value, key: &str| {
        items(key, json.get(key).ok_or_else(|| malformed("constraints", entry))?)
            .map(<[Value]>::to_vec)
    };
    let lists = |json: &Value, key: &str| {
        list(json, key)?.iter().map(|it| cells(size, it)).collect::<Result<Vec<_>, Error>>()
    };
    let is_line = |line: &Vec<Cell>| line.iter().copied().collect::<CellSet>().len() > 1;
    let mut clues = Vec::new();
    match form {
        Form::Cells => clues.push(Clue::new(kind, cells(size, &entry["cells"])?)),
        Form::Lines(key) => {
            let (kind, number) = line_rule(kind, entry, size)?;
            clues.extend(
                lists(entry, key)?
                    .into_iter()
                    .filter(is_line)
                    .map(|line| Clue::new(kind, line).numbered(number)),
            );
        }
        Form::Edges(negatives) => {
            for clue in list(entry, "clues")? {
                let cells = edge(size, &clue["edge"]).ok_or_else(|| malformed("clues", &clue))?;
                clues.push(edge_clue(kind, cells, number(&clue["value"]))?);
            }
            for value in items("negative", &entry["negative"])? {
                let rule = negatives.iter().find(|&&(own, _)| Some(own) == number(value));
                draft.rule(
                    rule.ok_or_else(|| lacking(format!("negative {} {value}", kind.name())))?.1,
                );
            }
        }
        Form::Outside => {
            for clue in list(entry, "clues")?.iter().filter(|clue| !clue["value"].is_null()) {
                let (cells, value) = outside(size, clue)
                    .zip(number(&clue["value"]))
                    .ok_or_else(|| malformed("clues", clue))?;
                clues.push(Clue::new(kind, cells).numbered(value));
            }
        }
        Form::Arrows => {
            for arrows in list(entry, "bulbsWithArrows")? {
                let mut bulb = cells(size, &arrows["bulbCells"])?;
                // A pill reads from the left or the top, whichever end it was drawn from.
                bulb.sort_by_cached_key(|cell| cell.index());
                let (kind, length) = match bulb.len() {
                    1 => (kind, None),
                    _ if bulb.is_sorted_by_key(|cell| cell.x()) => {
                        (&arrow::PILL_ARROW, Some(bulb.len() as u32))
                    }
                    _ => return Err(lacking("rising pill")),
                };
                let lines = lists(&arrows, "arrows")?.into_iter().filter(is_line);
                clues
                    .extend(lines.map(|line| {
                        Clue::new(kind, [&bulb, &line[1..]].concat()).numbered(length)
                    }));
            }
        }
        Form::Corners => {
            for clue in list(entry, "clues")?.iter().filter(|clue| is_set(&clue["digits"])) {
                let first = spot(&clue["corner"], size.side() + 1)
                    .and_then(|(y, x)| cell_at(size, (y - 1, x - 1)));
                let digits = list(clue, "digits")?
                    .iter()
                    .map(|it| digit("digits", it))
                    .collect::<Result<_, _>>()?;
                clues.push(Clue {
                    digits,
                    ..Clue::new(kind, [first.ok_or_else(|| malformed("clues", clue))?])
                });
            }
        }
        Form::Twins => {
            clues = lists(entry, "groups")?.windows(2).map(twins).collect::<Result<_, _>>()?
        }
    }
    clues.into_iter().for_each(|clue| draft.clue(clue, None));
    Ok(true)
}

/// Refuses dots that do not, or may not, free their cells from a rule about all neighbours.
pub fn refuse_unclear_dots<'v>(
    entries: impl Iterator<Item = &'v Value>,
    draft: &PuzzleBuilder,
) -> Result<(), Error> {
    let flags = [
        ("overrideNegativeRatios", Rule::NegativeBlackDots),
        ("overrideNegativeDifferences", Rule::NegativeWhiteDots),
    ];
    for entry in entries.filter(|entry| {
        is_set(&entry["clues"]) && matches!(number(&entry["type"]), Some(200 | 201))
    }) {
        if let Some((flag, _)) =
            flags.iter().find(|&&(flag, rule)| entry[flag] == false && draft.rules.contains(rule))
        {
            return Err(lacking(format!("{flag}: false")));
        }
        if draft.rules.contains(Rule::NonConsecutive) {
            return Err(lacking("nonconsecutive with dots"));
        }
    }
    Ok(())
}
