//! The record of one write and its clean-ups.

use crate::Language;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, DigitSet, House, Size};
use crate::step::{cells_text, sentences};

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

/// Why a snapshot gives a cell a value, which need not be a digit.
pub(super) struct Finding {
    pub value: i32,
    pub cause: Cause,
    pub reason: Message,
    pub gist: Option<Value>,
}

/// The method lists every placement, for which a larger grid has too many.
pub(super) const LARGEST: Size = Size::Nine;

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
    /// The same in a word or two, where that is enough.
    pub(super) gist: Option<Value>,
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

    /// Whether it takes no sentence of its own.
    pub(crate) fn is_plain(&self) -> bool {
        self.gist.is_some() && self.single_combinations.is_empty()
    }

    /// One write with all its clean-ups, or some plain ones together.
    pub(crate) fn move_text(writes: &[Write], language: Language) -> String {
        let written = writes.iter().map(|write| match &write.gist {
            Some(gist) => msg!(
                "name-with-details",
                name = format!("{}={}", write.cell, write.digit),
                details = gist.clone()
            ),
            None => write.reason.clone(),
        });
        let mut written = Value::joined(written, ", ");
        if writes.iter().all(|write| write.gist.is_some()) {
            written = msg!("move-few-singles", singles = written).into();
        }
        let singles = writes
            .iter()
            .flat_map(|write| write.single_combinations.chunk_by(|a, b| a.cells == b.cells));
        let clause = |same: &[SingleCombination]| {
            let houses = Value::all(same.iter().map(|single| single.house));
            msg!(
                "cleanup-clears",
                cells = cells_text(LARGEST, same[0].cells),
                digits = same[0].digits,
                houses
            )
        };
        let clauses: Vec<Message> = singles.map(clause).collect();
        let cleared = (!clauses.is_empty())
            .then(|| msg!("move-then", singles = Value::joined(clauses, "; ")).into());
        sentences(&Value::joined([written].into_iter().chain(cleared), " ").text(language))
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
            &msg!(
                "cleanup-single-combination",
                cells = cells_text(LARGEST, cells),
                house,
                digits,
                count = struck
            )
            .text(language),
        )
    }
}
