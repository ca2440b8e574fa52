//! How a cage list writes its cages, as `--cages` states it.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::message::{Choice, Value, msg, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    /// A row, then a column.
    Pairs,
    /// The row's digit beside the column's.
    TwoDigit,
    /// Counted row by row.
    Indexes,
    /// A row, a column, and the cell's digit in the answer.
    Triples,
}

/// Each choice is absent as long as it is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub sum_is_first: Option<bool>,
    pub cells: Option<Cells>,
    pub origin: Option<usize>,
    /// In names such as `A1`.
    pub letter_is_row: Option<bool>,
}

const OPEN: Notation =
    Notation { sum_is_first: None, cells: None, origin: None, letter_is_row: None };
const WORDS: [(&str, Notation); 10] = [
    ("sum-first", Notation { sum_is_first: Some(true), ..OPEN }),
    ("sum-last", Notation { sum_is_first: Some(false), ..OPEN }),
    ("pairs", Notation { cells: Some(Cells::Pairs), ..OPEN }),
    ("two-digit", Notation { cells: Some(Cells::TwoDigit), ..OPEN }),
    ("indexes", Notation { cells: Some(Cells::Indexes), ..OPEN }),
    ("triples", Notation { cells: Some(Cells::Triples), ..OPEN }),
    ("from-0", Notation { origin: Some(0), ..OPEN }),
    ("from-1", Notation { origin: Some(1), ..OPEN }),
    ("letter-row", Notation { letter_is_row: Some(true), ..OPEN }),
    ("letter-column", Notation { letter_is_row: Some(false), ..OPEN }),
];

impl Notation {
    /// This, with its gaps filled from `other`.
    pub fn or(self, other: Notation) -> Notation {
        Notation {
            sum_is_first: self.sum_is_first.or(other.sum_is_first),
            cells: self.cells.or(other.cells),
            origin: self.origin.or(other.origin),
            letter_is_row: self.letter_is_row.or(other.letter_is_row),
        }
    }

    pub fn agrees_with(self, other: Notation) -> bool {
        self.or(other) == other.or(self)
    }

    /// The offer to read a list this way.
    pub fn choice(self) -> Choice {
        let sum =
            |is_first| if is_first { msg!("choice-sum-first") } else { msg!("choice-sum-last") };
        let cells = |cells| match cells {
            Cells::Pairs => msg!("choice-pairs"),
            Cells::TwoDigit => msg!("choice-two-digit"),
            Cells::Indexes => msg!("choice-indexes"),
            Cells::Triples => msg!("choice-triples"),
        };
        let letter =
            |is_row| if is_row { msg!("choice-letter-row") } else { msg!("choice-letter-column") };
        let parts = [
            self.sum_is_first.map(sum),
            self.cells.map(cells),
            self.origin.map(|origin| msg!("choice-origin", origin)),
            self.letter_is_row.map(letter),
        ];
        let label =
            msg!("choice-notation", parts = Value::joined(parts.into_iter().flatten(), ", "));
        Choice { option: "cages", value: self.to_string(), label }
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Notation, Error> {
        text.split([',', ' ']).filter(|word| !word.is_empty()).try_fold(OPEN, |notation, word| {
            let part = WORDS
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(word))
                .map(|&(_, part)| part);
            let agreed = part.filter(|part| part.agrees_with(notation));
            Ok(notation.or(agreed.ok_or_else(|| msg!("bad-notation", text = quote(word)))?))
        })
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words =
            WORDS.iter().filter(|(_, part)| self.or(*part) == *self && part.agrees_with(*self));
        f.write_str(&words.map(|&(word, _)| word).collect::<Vec<_>>().join(","))
    }
}
