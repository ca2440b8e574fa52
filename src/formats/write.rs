//! The formats that Jaula writes.

use std::fmt;
use std::str::FromStr;

use super::known::{cage_list, fpuzzles, iss, json, line, ps, solo, spaced};
use crate::message::{Message, Value, msg, quote};
use crate::{Error, Language, Puzzle, Rule};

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
    /// The input file of `hypersudoku`, which has the windows without stating them.
    Assignment,
}

impl Format {
    pub(crate) const NAMES: [(Format, &str); 9] = [
        (Format::Text, "text"),
        (Format::Json, "json"),
        (Format::Line, "line"),
        (Format::Ps, "ps"),
        (Format::Iss, "iss"),
        (Format::Fpuzzles, "fpuzzles"),
        (Format::Sudokupad, "sudokupad"),
        (Format::Solo, "solo"),
        (Format::Assignment, "assignment"),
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
        self.export(format, Language::English)
    }

    /// What to know of the puzzle in `format`, although nothing is lost.
    pub(crate) fn caveat(&self, format: Format) -> Option<Message> {
        match (format, self.has_rule(Rule::Hyper)) {
            (Format::Ps, true) => Some(msg!("convert-ps-windows")),
            (Format::Assignment, false) => Some(msg!("convert-assignment-windows")),
            _ => None,
        }
    }

    /// `language` is that of the rules text, in the formats that show one to a player.
    pub(crate) fn export(&self, format: Format, language: Language) -> Result<String, Error> {
        match format {
            Format::Text => Ok(cage_list::write(self)),
            Format::Json => Ok(json::write(self)),
            Format::Line => line::write(self),
            Format::Ps => ps::write(self),
            Format::Iss => iss::write(self),
            Format::Fpuzzles => fpuzzles::write_link(self, language),
            Format::Sudokupad => fpuzzles::write_for_sudokupad(self, language),
            Format::Solo => solo::write(self),
            Format::Assignment => spaced::write(self),
        }
    }
}
