//! Maps of the grid, in which cells with the same label belong together.

use crate::Error;
use crate::message::msg;
use crate::model::{Cell, CellSet, PuzzleBuilder, Size};

/// The cells of each label, in the order in which the labels first appear.
pub fn groups<T: PartialEq>(size: Size, labels: impl IntoIterator<Item = T>) -> Vec<(T, CellSet)> {
    let mut groups: Vec<(T, CellSet)> = Vec::new();
    for (cell, label) in size.cells().iter().zip(labels) {
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((label, CellSet::of(cell))),
        }
    }
    groups
}

/// The connected patches of each label.
pub fn patches<T>(groups: &[(T, CellSet)]) -> impl Iterator<Item = CellSet> {
    groups.iter().flat_map(|(_, cells)| cells.pieces())
}

/// Whether the labels mark out jigsaw regions, give or take a slip. Digits do not: they never
/// come in patches, unless one row is repeated all the way down.
pub fn are_regions<T>(size: Size, groups: &[(T, CellSet)]) -> bool {
    let are_columns = groups.iter().zip(0..size.side()).all(|(group, x)| group.1 == size.column(x));
    // Regions may be in pieces, or have a slip, but not both.
    let most_patches = match groups.iter().filter(|(_, cells)| cells.len() != size.side()).count() {
        0 => 2 * size.side(),
        1 | 2 => size.side() + 2,
        _ => return false,
    };
    !are_columns
        && groups.len().abs_diff(size.side()) <= 1
        && patches(groups).count() <= most_patches
}

pub fn add_regions<T>(draft: &mut PuzzleBuilder, groups: &[(T, CellSet)]) {
    groups.iter().for_each(|&(_, cells)| _ = draft.region(cells));
}

/// Adds the regions that each cell's number gives. A cell without one is in no region, which
/// goes for all or none.
pub fn add_numbered_regions(
    draft: &mut PuzzleBuilder,
    size: Size,
    numbers: impl IntoIterator<Item = Option<u32>>,
) -> Result<(), Error> {
    let groups = groups(size, numbers);
    if let [(None, _)] = groups[..] {
        draft.rule(crate::Rule::NoBoxes);
        return Ok(());
    }
    if let Some(cell) = groups.iter().find(|(number, _)| number.is_none()).and_then(|g| g.1.first())
    {
        return Err(msg!("regions-leave-cell", cell).into());
    }
    add_regions(draft, &groups);
    Ok(())
}

/// Adds a cage for each set of `cells`, which has to hold just one of the `sums`.
pub fn add_cages(
    draft: &mut PuzzleBuilder,
    cages: impl IntoIterator<Item = CellSet>,
    sums: &[(Cell, u32)],
) -> Result<(), Error> {
    let mut cages: Vec<CellSet> = cages.into_iter().collect();
    cages.sort_by_key(|cells| cells.first());
    for cells in cages {
        let own: Vec<_> = sums.iter().filter(|(cell, _)| cells.contains(*cell)).collect();
        let [&(_, sum)] = own[..] else {
            return Err(msg!("cage-needs-one-sum", cells, count = own.len()).into());
        };
        draft.cage(Some(sum), cells);
    }
    Ok(())
}
