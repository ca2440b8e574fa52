//! Sorts out the houses of a format that lists them all alike.

use crate::message::msg;
use crate::model::{CellSet, House, PuzzleBuilder, Size};
use crate::{Error, Rule};

/// The rows and the columns.
pub fn lines(size: Size) -> impl Iterator<Item = CellSet> {
    (0..size.side()).flat_map(move |at| [size.row(at), size.column(at)])
}

pub fn boxes(size: Size) -> impl Iterator<Item = CellSet> {
    (0..size.side()).map(move |number| size.box_cells(number))
}

/// Adds `groups`, in each of which no digit repeats, as diagonals, regions and extra regions.
/// The rows and columns have to be among them, and any regions have to tile the grid.
pub fn add(draft: &mut PuzzleBuilder, size: Size, groups: Vec<CellSet>) -> Result<(), Error> {
    let mut rest = groups;
    let mut take = |cells: CellSet| rest.extract_if(.., |group| *group == cells).count() > 0;
    let lines: Vec<bool> = lines(size).map(&mut take).collect();
    let diagonals = [
        (House::diagonal_down(size), Rule::DiagonalDown),
        (House::diagonal_up(size), Rule::DiagonalUp),
    ];
    for (cells, rule) in diagonals {
        if take(cells) {
            draft.rule(rule);
        }
    }
    // The boxes are the likeliest regions; otherwise those listed first.
    let has_boxes = boxes(size).all(|cells| rest.contains(&cells));
    rest.sort_by_key(|&group| !(has_boxes && boxes(size).any(|cells| cells == group)));
    let (mut tiled, mut seen) = (CellSet::EMPTY, Vec::new());
    for group in rest {
        if group.len() == size.side() && !group.meets(tiled) {
            tiled |= group;
            draft.region(group);
        } else if !seen.contains(&group) {
            draft.extra_region(group);
        }
        seen.push(group);
    }
    if tiled.is_empty() {
        draft.rule(Rule::NoBoxes);
    }
    if lines.contains(&false) || !tiled.is_empty() && tiled != size.cells() {
        return Err(msg!("needs-boxes").into());
    }
    Ok(())
}
