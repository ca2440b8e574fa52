//! The routes that the page draws a grid from.

use serde_json::json;

use super::{Answer, Call};
use crate::diagnose::plain_slips;
use crate::model::CellSet;
use crate::play::Position;
use crate::scene::board::Board;
use crate::{Cell, Error};

/// What changes only with the puzzle.
pub fn board(call: &mut Call) -> Result<Answer, Error> {
    let puzzle = call.puzzle()?;
    let (board, size) = (Board::new(&puzzle)?, puzzle.size());
    let slip = |problem: &crate::Problem| json!({ "message": problem.text(call.language), "cells": problem.cells });
    let windows: CellSet =
        crate::model::House::WINDOWS.into_iter().filter(|_| puzzle.rules.hyper).collect();
    Ok(Answer::json(
        None,
        &json!({
            "frame": board.frame().items,
            "windows": windows,
            "total": puzzle.sums().map(|(_, sum)| sum).sum::<i32>(),
            "whole": size.house_total() * size.side() as i32,
            "uncaged": size.cells() - puzzle.caged_cells(),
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
    let cages = puzzle
        .cages()
        .iter()
        .filter(|cage| !selected.is_empty() && selected.is_within(cage.cells))
        .map(|cage| {
            let combinations: Vec<String> =
                position.combinations(cage).iter().map(ToString::to_string).collect();
            json!({ "cells": cage.cells, "sum": cage.sum, "combinations": combinations })
        });
    let candidates = position.candidates();
    Ok(Answer::json(
        None,
        &json!({
            "clashes": position.clashes(),
            "solved": position.is_solved(),
            "candidates": puzzle.size().cells().iter().map(|cell| candidates[cell.index()].to_string()).collect::<Vec<_>>(),
            "cages": cages.collect::<Vec<_>>(),
            "sum": position.known_sum(selected),
        }),
    ))
}
