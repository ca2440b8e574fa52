//! The routes that the page draws a grid from.

use serde_json::{Value, json};

use super::{Answer, Call};
use crate::diagnose::plain_slips;
use crate::formats::further_sentences;
use crate::model::rules::KINDS;
use crate::model::{CellSet, Number, RuleKind, Rules};
use crate::play::Position;
use crate::scene::board::Board;
use crate::{Cage, Cell, Error, Language, Rule};

/// What a setter's tool has to know of a rule.
fn describe(kind: &RuleKind, language: Language) -> Value {
    let number = match kind.number {
        Number::None => "none",
        Number::Needed(_) => "needed",
        Number::Usually(_) => "optional",
        Number::Digits => "digits",
    };
    json!({ "name": kind.name(), "title": kind.title().text(language), "shape": kind.shape, "number": number })
}

/// What changes only with the puzzle.
pub fn board(call: &mut Call) -> Result<Answer, Error> {
    let puzzle = call.puzzle()?;
    let (board, size) = (Board::new(&puzzle)?, puzzle.size());
    let slip = |problem: &crate::Problem| json!({ "message": problem.text(call.language), "cells": problem.cells });
    let windows: CellSet = puzzle.windows().into_iter().collect();
    let rules: Vec<String> =
        further_sentences(&puzzle).iter().map(|rule| rule.text(call.language)).collect();
    let switch = |(rule, kind): (Rule, &RuleKind)| json!({ "name": kind.name(), "title": kind.title().text(call.language), "on": puzzle.has_rule(rule) });
    let cages = || puzzle.cages().iter().map(|cage| cage.cells);
    let houses = puzzle.stated_houses().into_iter().map(|house| house.cells);
    Ok(Answer::json(
        None,
        &json!({
            "frame": board.frame().items,
            "windows": windows,
            "shaded": board.shaded(),
            "margins": board.margins,
            "rules": rules,
            "kinds": KINDS.iter().map(|kind| describe(kind, call.language)).collect::<Vec<_>>(),
            "switches": Rules::further_ones().iter().map(switch).collect::<Vec<_>>(),
            "total": puzzle.sums().map(|(_, sum)| sum).sum::<i32>(),
            "whole": size.house_total() * size.side() as i32,
            "uncaged": size.cells() - puzzle.caged_cells(),
            "scattered": cages().filter(|cells| !cells.is_connected()).collect::<Vec<_>>(),
            "groups": houses.chain(cages()).chain(puzzle.kept_apart()).collect::<Vec<_>>(),
            "slips": plain_slips(&puzzle).iter().map(slip).collect::<Vec<_>>(),
        }),
    ))
}

/// What changes with the player's entries and selection.
pub fn position(call: &mut Call) -> Result<Answer, Error> {
    let puzzle = call.puzzle()?;
    let position = Position::new(&puzzle, call.request.entries(&puzzle)?.as_ref());
    let selected: CellSet =
        call.request.selected.iter().map(|name| name.parse::<Cell>()).collect::<Result<_, _>>()?;
    let with_combinations = |cage: &Cage| {
        let combinations: Vec<String> =
            position.combinations(cage).iter().map(ToString::to_string).collect();
        json!({ "cells": cage.cells, "sum": cage.sum, "combinations": combinations })
    };
    let all_cages: Vec<Value> = puzzle.cages().iter().map(with_combinations).collect();
    let is_around = |cage: &Cage| !selected.is_empty() && selected.is_within(cage.cells);
    let cages = puzzle.cages().iter().zip(&all_cages).filter(|(cage, _)| is_around(cage));
    let sum = position.known_sum(selected);
    let contradiction = sum.is_err().then(|| {
        let is_puzzles_own = Position::new(&puzzle, None).known_sum(selected).is_err();
        if is_puzzles_own { "clues" } else { "entries" }
    });
    let candidates = position.candidates();
    Ok(Answer::json(
        None,
        &json!({
            "clashes": position.clashes(),
            "solved": position.is_solved(),
            "candidates": puzzle.size().cells().iter().map(|cell| candidates[cell.index()].to_string()).collect::<Vec<_>>(),
            "cages": cages.map(|(_, json)| json).collect::<Vec<_>>(),
            "all_cages": all_cages,
            "sum": sum.ok().flatten(),
            "contradiction": contradiction,
        }),
    ))
}
