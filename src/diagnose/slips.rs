//! Slips of typing, which take no search to see.

use super::tiling::Tiling;
use super::{Kind, Problem};
use crate::Puzzle;
use crate::message::{Message, Value, msg};
use crate::model::{CellSet, DigitSet, DraftCage, House, HouseKind, MAX_SUM, PuzzleBuilder, Size};

/// Whether validation would refuse the cage for something that a diagnosis can report.
pub(super) fn is_malformed(cage: &DraftCage, side: usize) -> bool {
    let is_on_grid = Size::with_side(side).is_some_and(|size| cage.cells.is_within(size.cells()));
    let has_no_sum = cage.sum.is_some_and(|sum| !(1..=MAX_SUM).contains(&sum));
    is_on_grid
        && !cage.cells.is_empty()
        && (!cage.repeated.is_empty() || cage.cells.len() > side || has_no_sum)
}

fn slip(message: Message, cells: CellSet) -> Problem {
    Problem::new(Kind::Slip, message, cells)
}

fn in_cage(cage: &DraftCage, side: usize) -> Option<Problem> {
    let (head, count) = (cage.cells.first()?, cage.cells.len());
    let message = if !cage.repeated.is_empty() {
        msg!("slip-repeated-cell", head, cells = cage.repeated)
    } else if count > side {
        msg!("slip-cage-too-large", head, count, side)
    } else {
        let (least, most) = (count * (count + 1) / 2, count * (2 * side + 1 - count) / 2);
        let sum = cage.sum.filter(|&sum| !(least..=most).contains(&(sum as usize)))?;
        match least == most {
            true => msg!("slip-sum-of-all", head, sum, count, least),
            false => msg!("slip-sum", head, sum, count, least, most),
        }
    };
    Some(slip(message, cage.cells).at(cage.place))
}

fn clashes(draft: &PuzzleBuilder, puzzle: &Puzzle) -> Vec<Problem> {
    let name = |house: House| match house.kind {
        HouseKind::Hidden => msg!("slip-implied-house", house),
        _ => house.name(),
    };
    let houses = puzzle.houses().into_iter().map(|house| (house.cells, name(house), None));
    let cages = draft.cages.iter().filter_map(|cage| {
        Some((cage.cells, msg!("name-sumless-cage", head = cage.cells.first()?), cage.place))
    });
    let mut problems: Vec<Problem> = Vec::new();
    for (group, name, cage_place) in houses.chain(cages) {
        for digit in puzzle.size().digits().iter() {
            let cells: CellSet =
                group.iter().filter(|&cell| puzzle.givens.get(cell) == Some(digit)).collect();
            // Two cells of a row are often in one box too.
            if cells.len() > 1 && !problems.iter().any(|known| cells.is_within(known.cells)) {
                let place = cells.iter().flat_map(|cell| draft.places_of_given(cell)).last();
                problems.push(
                    slip(msg!("slip-clash", digit, cells, name = name.clone()), cells)
                        .at(place.or(cage_place)),
                );
            }
        }
    }
    problems
}

/// Every slip that alone leaves the puzzle without a solution.
pub(super) fn impossible(draft: &PuzzleBuilder, puzzle: &Puzzle) -> Vec<Problem> {
    let mut problems: Vec<Problem> =
        draft.cages.iter().filter_map(|cage| in_cage(cage, draft.side)).collect();
    problems.extend(clashes(draft, puzzle));
    let allowed = puzzle.allowed_digits();
    for &(cell, _) in
        puzzle.restrictions.iter().filter(|(cell, _)| allowed[cell.index()] == DigitSet::EMPTY)
    {
        problems.push(
            slip(msg!("slip-no-digit", cell), CellSet::of(cell))
                .at(draft.places_of_given(cell).last()),
        );
    }
    problems
}

/// Cells left out or used twice.
pub(super) fn in_tiling(draft: &PuzzleBuilder, tiling: &Tiling) -> Vec<Problem> {
    let mut problems = Vec::new();
    for cell in tiling.shared {
        let cages: Vec<_> = draft.cages.iter().filter(|cage| cage.cells.contains(cell)).collect();
        let name = |cage: &&DraftCage| match (cage.cells.first(), cage.place) {
            (_, Some(place)) if cages.iter().any(|other| other.place != cage.place) => {
                msg!("slip-cage-on-line", line = place.line)
            }
            (head, _) => msg!("name-sumless-cage", head = head.unwrap_or(cell)),
        };
        let message = msg!("slip-shared", cell, cages = Value::all(cages.iter().map(name)));
        problems
            .push(slip(message, CellSet::of(cell)).at(cages.last().and_then(|cage| cage.place)));
    }
    if !tiling.left_out.is_empty() {
        let cells = tiling.left_out;
        problems.push(slip(msg!("slip-left-out", cells, count = cells.len()), cells));
    }
    problems
}

pub(super) fn wrong_total(tiling: &Tiling) -> Option<Message> {
    // With cells left out or used twice, the sums are not meant to make the whole.
    let total = tiling.whole + tiling.excess().filter(|&excess| excess != 0)?;
    Some(msg!("slip-total", total = total.to_string(), whole = tiling.whole.to_string()))
}
