//! The formats that Jaula writes, and what each of them cannot hold.

use std::fmt;
use std::str::FromStr;

use super::{cage_list, iss, json, line, link, ps, solo};
use crate::message::{Message, Value, msg, quote};
use crate::model::{Cage, Cell, CellSet, Size};
use crate::{Error, Puzzle};

/// A form in which a puzzle can be written. It prints, and parses, as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Jaula's cage list, for people to read and edit.
    Text,
    /// Jaula's JSON, on one line.
    Json,
    /// The givens on one line.
    Line,
    /// A Perfect Sudoku string.
    Ps,
    /// A string for Interactive Sudoku Solver.
    Iss,
    /// A link to f-puzzles.
    Fpuzzles,
    /// A link to SudokuPad.
    Sudokupad,
    /// A game id for Simon Tatham's Solo.
    Solo,
}

impl Format {
    pub(crate) const NAMES: [(Format, &str); 8] = [
        (Format::Text, "text"),
        (Format::Json, "json"),
        (Format::Line, "line"),
        (Format::Ps, "ps"),
        (Format::Iss, "iss"),
        (Format::Fpuzzles, "fpuzzles"),
        (Format::Sudokupad, "sudokupad"),
        (Format::Solo, "solo"),
    ];
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Format::NAMES[*self as usize].1)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Format, Error> {
        let found = Format::NAMES.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        let known = Value::all(Format::NAMES.map(|(_, name)| name));
        Ok(found.ok_or_else(|| msg!("unknown-format", name = quote(name), known))?.0)
    }
}

impl Puzzle {
    /// The puzzle in `format`, without a line ending at its end.
    ///
    /// ```
    /// use jaula::{Format, Puzzle};
    ///
    /// let puzzle: Puzzle = "3: r1c1 r1c2".parse()?;
    /// assert_eq!(puzzle.to_format(Format::Iss)?, ".Shape~9x9.Cage~3~R1C1~R1C2");
    /// assert!(puzzle.to_format(Format::Line).is_err());
    /// # Ok::<(), jaula::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the clues and rules that the format cannot hold. The puzzle's name is not one.
    pub fn to_format(&self, format: Format) -> Result<String, Error> {
        match format {
            Format::Text => Ok(cage_list::write(self)),
            Format::Json => Ok(json::write(self)),
            Format::Line => line::write(self),
            Format::Ps => ps::write(self),
            Format::Iss => Ok(iss::write(self)),
            Format::Fpuzzles => link::write_fpuzzles(self),
            Format::Sudokupad => link::write_sudokupad(self),
            Format::Solo => solo::write(self),
        }
    }
}

/// Something that a puzzle may have and a format may lack.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    SmallGrid,
    CagedGivens,
    Restrictions,
    EmptyRestrictions,
    Cages,
    SumlessCages,
    OverlappingCages,
    OneCellCages,
    ScatteredCages,
    /// Among cells that are in cages.
    UncagedCells,
    Windows,
    Diagonals,
    OneDiagonal,
    WindowsAndDiagonals,
    Jigsaw,
    ScatteredRegions,
    ExtraRegions,
}

impl Feature {
    pub const BEYOND_GIVENS: [Feature; 6] = {
        use Feature::*;
        [Cages, Windows, Diagonals, Jigsaw, ExtraRegions, Restrictions]
    };

    /// Its name and an instance, if `puzzle` has it.
    fn find(self, puzzle: &Puzzle) -> Option<Message> {
        let (rules, caged) = (puzzle.rules, puzzle.caged_cells());
        let cage =
            |test: fn(&Cage) -> bool| puzzle.cages.iter().find(|cage| test(cage)).map(Cage::head);
        let mut restricted = puzzle.restrictions.iter();
        let first = |cells: CellSet| -> Option<Cell> { cells.first() };
        match self {
            Feature::SmallGrid => {
                (puzzle.size() != Size::Nine).then(|| msg!("lost-size", side = puzzle.side()))
            }
            Feature::CagedGivens => first(puzzle.givens.filled_cells() & caged)
                .map(|cell| msg!("lost-caged-given", cell)),
            Feature::Restrictions => {
                restricted.next().map(|&(cell, _)| msg!("lost-restriction", cell))
            }
            Feature::EmptyRestrictions => restricted
                .find(|(_, digits)| digits.is_empty())
                .map(|&(cell, _)| msg!("lost-empty-restriction", cell)),
            Feature::Cages => cage(|_| true).map(|_| msg!("lost-cages")),
            Feature::SumlessCages => {
                cage(|cage| cage.sum.is_none()).map(|cell| msg!("lost-sumless-cage", cell))
            }
            Feature::OverlappingCages => {
                first(puzzle.doubly_caged_cells()).map(|cell| msg!("lost-overlap", cell))
            }
            Feature::OneCellCages => {
                cage(|cage| cage.cells.len() == 1).map(|cell| msg!("lost-one-cell-cage", cell))
            }
            Feature::ScatteredCages => cage(|cage| !cage.cells.is_connected())
                .map(|cell| msg!("lost-scattered-cage", cell)),
            Feature::UncagedCells => first(puzzle.size().cells() - caged)
                .filter(|_| !caged.is_empty())
                .map(|cell| msg!("lost-uncaged-cell", cell)),
            Feature::Windows => rules.hyper.then(|| msg!("lost-windows")),
            Feature::Diagonals => {
                (rules.diagonal_down || rules.diagonal_up).then(|| msg!("lost-diagonals"))
            }
            Feature::OneDiagonal => {
                (rules.diagonal_down != rules.diagonal_up).then(|| msg!("lost-one-diagonal"))
            }
            Feature::WindowsAndDiagonals => {
                (rules.hyper && rules.diagonal_down && rules.diagonal_up)
                    .then(|| msg!("lost-windows-and-diagonals"))
            }
            Feature::Jigsaw => (!puzzle.regions.is_empty()).then(|| msg!("lost-jigsaw")),
            Feature::ScatteredRegions => puzzle
                .regions
                .iter()
                .find(|region| !region.is_connected())
                .and_then(|&region| first(region))
                .map(|cell| msg!("lost-scattered-region", cell)),
            Feature::ExtraRegions => {
                (!puzzle.extra_regions.is_empty()).then(|| msg!("lost-extra-regions"))
            }
        }
    }
}

/// Fails if `puzzle` has any of the features that `format` lacks.
pub(super) fn refuse_loss(puzzle: &Puzzle, format: Format, lacks: &[Feature]) -> Result<(), Error> {
    let lost: Vec<Message> = lacks.iter().filter_map(|feature| feature.find(puzzle)).collect();
    match lost.is_empty() {
        true => Ok(()),
        false => {
            Err(msg!("format-loses", format = format.to_string(), lost = Value::none_of(lost))
                .into())
        }
    }
}
