//! A player's pencil marks.

use std::str::FromStr;

use crate::message::{msg, quote};
use crate::model::{Cell, CellSet, DigitSet, Size};
use crate::{Error, Puzzle};

/// The candidates that a player has kept.
///
/// It parses from one field a cell, separated by commas, such as `,,89,1234,…`. An empty field is
/// a cell that is not marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    size: Size,
    marked: Vec<(Cell, DigitSet)>,
}

impl Marks {
    pub(crate) fn cells(&self) -> CellSet {
        self.marked.iter().map(|&(cell, _)| cell).collect()
    }

    /// In reading order. Fails if they are for a grid of another size.
    pub(super) fn for_puzzle(&self, puzzle: &Puzzle) -> Result<&[(Cell, DigitSet)], Error> {
        let (length, needed) = (self.size.cell_count(), puzzle.size().cell_count());
        if length == needed {
            Ok(&self.marked)
        } else {
            Err(msg!("marks-wrong-size", length, needed).into())
        }
    }
}

impl FromStr for Marks {
    type Err = Error;

    fn from_str(text: &str) -> Result<Marks, Error> {
        let length = text.split(',').count();
        let size =
            Size::with_cell_count(length).ok_or_else(|| msg!("marks-wrong-length", length))?;
        let fields = size.cells().iter().zip(text.split(',').map(str::trim));
        let read = |(cell, field): (Cell, &str)| {
            let digits =
                DigitSet::from_text(field).filter(|digits| digits.is_within(size.digits()));
            let refusal =
                || msg!("marks-bad-field", text = quote(field), cell, highest = size.side()).into();
            digits.map(|digits| (cell, digits)).ok_or_else(refusal)
        };
        let marked = fields
            .filter(|(_, field)| !field.is_empty())
            .map(read)
            .collect::<Result<_, Error>>()?;
        Ok(Marks { size, marked })
    }
}
