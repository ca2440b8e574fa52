//! Why a cell has one digit in all the placements of its cage.

use super::write::Finding;
use super::{Cause, OpenCage};
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, DigitSet, Size};
use crate::step::{candidates_text, cells_text};

pub(super) fn finding(cage: &OpenCage, cell: Cell, digit: u8, size: Size) -> Finding {
    let (cause, reason, gist) = match (cage.cells.len(), cage.sum) {
        (1, Some(sum)) => (
            Cause::OneCellCage,
            msg!("cleanup-one-cell", cell, sum),
            Some(msg!("cleanup-rest").into()),
        ),
        (1, None) => {
            (Cause::Determined, msg!("naked-single", cell), Some(msg!("single-naked").into()))
        }
        _ => {
            let unstruck = cage.unstruck().filter(|&(_, digits)| digits != size.digits());
            let (marks, cells) =
                (candidates_text(size, unstruck, size.digits()), cells_text(size, cage.cells));
            let choices =
                Value::any(cage.combinations().iter().map(|combination| combination.digits()));
            let listed = msg!("cleanup-choices", cells, marks, choices);
            (
                Cause::Determined,
                msg!(
                    "sentences",
                    parts = Value::joined([listed, why(size, cage, cell, digit)], " ")
                ),
                gist(cage, cell),
            )
        }
    };
    Finding { value: digit.into(), cause, reason, gist }
}

fn why(size: Size, cage: &OpenCage, cell: Cell, digit: u8) -> Message {
    let usable: DigitSet =
        cage.combinations().iter().map(|combination| combination.digits()).collect();
    let takers: CellSet = cage
        .unstruck()
        .filter(|(_, digits)| digits.contains(digit))
        .map(|(cell, _)| cell)
        .collect();
    if cage.unstruck().any(|(other, digits)| other == cell && (digits & usable).len() == 1) {
        msg!("cleanup-only-digit", cell, digit)
    } else if takers.len() == 1 {
        msg!("cleanup-only-cell", cell, digit)
    } else {
        let others = cage.candidates().filter(|&(other, _)| other != cell);
        msg!("cleanup-others", others = candidates_text(size, others, DigitSet::EMPTY), cell, digit)
    }
}

/// Where the cell has lost its other digits, or the digits of all its mates are plain to see.
fn gist(cage: &OpenCage, cell: Cell) -> Option<Value> {
    let is_bare =
        |wanted: Cell| cage.unstruck().any(|(other, digits)| other == wanted && digits.len() == 1);
    if is_bare(cell) {
        return Some(msg!("single-naked").into());
    }
    // Those before it are written before it.
    let mates = cage.candidates().filter(|&(other, _)| other != cell);
    let taken =
        mates.map(|(other, digits)| digits.single().filter(|_| other < cell || is_bare(other)));
    let taken: String = taken.map(|digit| Some(format!("−{}", digit?))).collect::<Option<_>>()?;
    Some(format!("{}{taken}", cage.sum?).into())
}
