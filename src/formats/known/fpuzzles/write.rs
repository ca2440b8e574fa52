//! Writes a link.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Map, Value, json};

use super::clues::{self, SWITCHES, names};
use crate::formats::common::loss::{Feature, refuse_clues, refuse_loss};
use crate::formats::common::values::is_set;
use crate::formats::common::{lz, rule_words};
use crate::model::rules::dots::{BLACK_DOT, WHITE_DOT};
use crate::model::{Cell, Clue};
use crate::{Error, Language, Puzzle, Rule};

fn write_cell(puzzle: &Puzzle, cell: Cell) -> Map<String, Value> {
    let mut json = Map::new();
    if let Some(digit) = puzzle.givens.get(cell) {
        json.extend([("value".into(), digit.into()), ("given".into(), true.into())]);
    }
    if let Some(region) = puzzle.regions.iter().position(|region| region.contains(cell)) {
        json.insert("region".into(), region.into());
    }
    if puzzle.has_rule(Rule::NoBoxes) {
        json.insert("region".into(), Value::Null);
    }
    if let Some((_, digits)) =
        puzzle.restrictions.iter().find(|(restricted, _)| *restricted == cell)
    {
        json.insert("givenPencilMarks".into(), digits.iter().collect());
    }
    json
}

/// Adds the rules of the whole grid, and returns those that it cannot.
fn add_rules(puzzle: &Puzzle, json: &mut Value) -> Vec<Clue> {
    let has_dots = puzzle.clues.iter().any(|clue| clue.is(&WHITE_DOT) || clue.is(&BLACK_DOT));
    let has_ratios = puzzle.clues.iter().any(|clue| clue.is(&BLACK_DOT) && clue.value() != 2);
    // One key stands for two rules, which differ only where there are dots.
    let switches =
        SWITCHES.into_iter().filter(|&(rule, _)| !has_dots || rule != Rule::NonConsecutive);
    let negatives = [(Rule::NegativeXv, "xv"), (Rule::NegativeBlackDots, "ratio")];
    let mut left = puzzle.rules.without(Rule::Hyper).without(Rule::NoBoxes);
    for (rule, key) in switches.chain([(Rule::NegativeWhiteDots, "nonconsecutive")]) {
        if left.contains(rule) {
            (json[key], left) = (true.into(), left.without(rule));
        }
    }
    for (rule, name) in negatives.into_iter().filter(|&(_, name)| !has_ratios || name != "ratio") {
        if left.contains(rule) {
            clues::append(json, "negative", name.into());
            left = left.without(rule);
        }
    }
    left.iter().map(|(_, kind)| Clue::new(kind, [])).collect()
}

fn payload(puzzle: &Puzzle, format: &str, language: Language) -> Result<String, Error> {
    let clues = puzzle.clues.iter().map(clues::as_written).collect();
    let (side, puzzle) = (puzzle.side(), &Puzzle { clues, ..puzzle.clone() });
    let row = |y| (0..side).map(|x| write_cell(puzzle, Cell::at(y, x))).collect::<Vec<_>>();
    let cage = |cage: &crate::Cage| match cage.sum {
        Some(sum) => json!({ "cells": names(cage.cells), "value": sum.to_string() }),
        None => json!({ "cells": names(cage.cells) }),
    };
    let regions = puzzle.windows().into_iter().chain(puzzle.extra_regions.iter().copied());
    let mut json = json!({
        "size": side,
        "title": puzzle.id(),
        "ruleset": rule_words::statement(puzzle).text(language),
        "grid": (0..side).map(row).collect::<Vec<_>>(),
        "killercage": puzzle.cages.iter().map(cage).collect::<Vec<_>>(),
        "extraregion": regions.map(|cells| json!({ "cells": names(cells) })).collect::<Vec<_>>(),
    });
    let mut lost = add_rules(puzzle, &mut json);
    lost.extend(puzzle.clues.iter().filter(|clue| !clues::write(clue, puzzle, &mut json)).cloned());
    refuse_clues(format, lost)?;
    json.as_object_mut().into_iter().for_each(|members| members.retain(|_, value| is_set(value)));
    Ok(lz::compress(&json.to_string()))
}

/// What both sites hold. SudokuPad ignores the key that restricts a cell.
const HOLDS: [Feature; 16] = {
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
        FurtherRules,
    ]
};

pub fn write_link(puzzle: &Puzzle, language: Language) -> Result<String, Error> {
    refuse_loss(puzzle, "fpuzzles", &[&HOLDS[..], &[Feature::Restrictions]].concat())?;
    // Not escaped, since some programs that read these links do not undo it.
    Ok(format!("https://www.f-puzzles.com/?load={}", payload(puzzle, "fpuzzles", language)?))
}

pub fn write_for_sudokupad(puzzle: &Puzzle, language: Language) -> Result<String, Error> {
    refuse_loss(puzzle, "sudokupad", &HOLDS)?;
    let payload = payload(puzzle, "sudokupad", language)?;
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}
