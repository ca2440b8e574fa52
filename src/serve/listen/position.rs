//! The digits and centre marks on a setter's screen.

use serde_json::{Value, json};

use crate::model::{CELLS, Cell, DigitSet, Grid, PuzzleBuilder};
use crate::{Error, Puzzle, Step};

pub(super) struct Position {
    grid: Grid,
    candidates: [DigitSet; CELLS],
}

fn entry(json: &Value, cell: Cell) -> &Value {
    &json["grid"][cell.y()][cell.x()]
}

fn digit(value: &Value) -> Option<u8> {
    value.as_u64().filter(|&digit| digit > 0).map(|digit| digit.min(u8::MAX.into()) as u8)
}

fn marks(json: &Value, cell: Cell) -> Vec<u8> {
    entry(json, cell)["centerPencilMarks"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(digit)
        .collect()
}

/// `puzzle` with what has been entered and marked in its `json`.
pub(super) fn with_entries(puzzle: &Puzzle, json: &Value) -> Result<Puzzle, Error> {
    let mut draft = PuzzleBuilder::from(puzzle);
    for cell in puzzle.size().cells() {
        match (digit(&entry(json, cell)["value"]), marks(json, cell)) {
            (Some(digit), _) => _ = draft.given(cell, digit),
            (None, marks) if marks.is_empty() => {}
            (None, marks) => _ = draft.restrict(cell, marks),
        }
    }
    draft.build()
}

impl Position {
    /// Where `steps` lead from the start of `puzzle`.
    pub fn after(puzzle: &Puzzle, steps: &[Step]) -> Position {
        let (grid, peers) = (Grid::empty(puzzle.size()), puzzle.peers_in(&puzzle.stated_houses()));
        let mut position = Position { grid, candidates: puzzle.allowed_digits() };
        for (cell, digit) in puzzle.givens().filled().chain(steps.iter().flat_map(Step::placements))
        {
            position.grid.set(cell, digit);
            position.candidates[cell.index()] = DigitSet::of(digit);
            for peer in peers.of(cell) {
                position.candidates[peer.index()] -= DigitSet::of(digit);
            }
        }
        for (cell, digit) in steps.iter().flat_map(Step::removals) {
            position.candidates[cell.index()] -= DigitSet::of(digit);
        }
        position
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// Whether the screen has just these candidates for its centre marks.
    pub fn is_shown_in(&self, json: &Value) -> bool {
        let is_shown = |cell: Cell| {
            let marks = marks(json, cell);
            marks.len() == self.candidates(cell).len()
                && self.candidates(cell).iter().all(|digit| marks.contains(&digit))
        };
        (self.grid.size.cells() - self.grid.filled_cells()).iter().all(is_shown)
    }

    pub fn reply(&self, message: String, is_valid: bool) -> Value {
        let cell = |cell: Cell| match self.grid.get(cell) {
            Some(digit) => json!({ "value": digit }),
            None => {
                json!({ "value": 0, "candidates": self.candidates(cell).iter().collect::<Vec<_>>() })
            }
        };
        let cells: Vec<Value> = self.grid.size.cells().iter().map(cell).collect();
        json!({ "type": "logical", "cells": cells, "message": message, "isValid": is_valid })
    }
}
