//! The record of one write and its clean-ups.

use crate::Language;
use crate::message::{Message, msg};
use crate::model::{Cell, CellSet, DigitSet, House};
use crate::step::sentences;

/// Why a cell was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The puzzle or the caller gave the digit.
    Given,
    /// The cell is all that is left of its cage.
    OneCellCage,
    /// It is the single innie or outie of one house or several.
    RuleOf45,
    /// It has the same digit in every placement left.
    Determined,
}

/// A digit written, and what the clean-ups after it struck.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Write {
    /// The cell, which has left its cage.
    pub cell: Cell,
    /// The digit written there.
    pub digit: u8,
    /// What showed it in the snapshot.
    pub cause: Cause,
    /// How many placements the basic clean-up struck, for repeating the digit in a house.
    pub struck: usize,
    /// The single-combination clean-ups that struck anything, in order.
    pub single_combinations: Vec<SingleCombination>,
    pub(super) reason: Message,
}

impl Write {
    /// The reason and the basic clean-up, in words.
    pub fn text(&self, language: Language) -> String {
        let Write { cell, digit, struck, .. } = *self;
        sentences(
            &msg!("cleanup-write", reason = self.reason.clone(), cell, digit, count = struck)
                .text(language),
        )
    }
}

/// A cage inside one house has one combination left, whose digits leave the rest of the house.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SingleCombination {
    /// The combination.
    pub digits: DigitSet,
    /// Each cell and digit that some struck placement had.
    pub removed: Vec<(Cell, u8)>,
    /// How many placements it struck.
    pub struck: usize,
    pub(super) cells: CellSet,
    pub(super) house: House,
}

impl SingleCombination {
    /// The clean-up in words.
    pub fn text(&self, language: Language) -> String {
        let SingleCombination { digits, cells, house, struck, .. } = *self;
        sentences(
            &msg!("cleanup-single-combination", cells, house, digits, count = struck)
                .text(language),
        )
    }
}
