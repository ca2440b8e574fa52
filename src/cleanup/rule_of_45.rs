//! Single innies and outies of the cages as they have shrunk.

use super::OpenCage;
use crate::message::{Message, msg};
use crate::model::zones::Zone;
use crate::model::{Area, Cell, CellSet, Grid};
use crate::step::{addition, houses_text};

/// The single innie and the single outie of `zone`, if it has them, each with its value, which need
/// not be a digit, and the reason. `cages` have sums and do not overlap.
pub(super) fn single_cells(
    zone: &Zone,
    cages: &[(CellSet, i32)],
    grid: &Grid,
) -> Vec<(Cell, i32, Message)> {
    let open: CellSet = zone.cells.iter().filter(|&cell| grid.get(cell).is_none()).collect();
    let inside = || cages.iter().filter(|(cells, _)| cells.is_within(open));
    let touching = || cages.iter().filter(|(cells, _)| cells.meets(open));
    let written: i32 = zone.cells.iter().filter_map(|cell| grid.get(cell)).map(i32::from).sum();
    let (whole, placed) = (zone.area(grid.size), (zone.cells - open, written));
    let start = whole.less(placed);
    let innie = inside().copied().fold(start, Area::less).single();
    let covered = touching().copied().fold(start, Area::less);
    let outie = covered.single().filter(|_| covered.innies.is_empty());
    if innie.or(outie).is_none() {
        return Vec::new();
    }

    let (total, left) = (whole.total, start.total);
    let (houses, count) = (houses_text(&zone.houses), zone.houses.len());
    let zone = match written {
        0 => msg!("tally-houses", houses, count, total),
        _ => msg!("cleanup-zone-written", houses, total, written, left),
    };
    let innie = innie.map(|(cell, value)| {
        let (sums, caged) = (addition(inside().map(|&(_, sum)| sum)), left - value);
        let count = inside().count();
        (
            cell,
            value,
            msg!("cleanup-innie", zone = zone.clone(), count, sums, cell, left, caged, value),
        )
    });
    let outie = outie.map(|(cell, value)| {
        let (sums, caged) = (addition(touching().map(|&(_, sum)| sum)), left + value);
        let count = touching().count();
        (cell, value, msg!("cleanup-outie", zone, count, sums, cell, left, caged, value))
    });
    innie.into_iter().chain(outie).collect()
}

/// The cages with sums, less any that overlaps an earlier one.
pub(super) fn countable(cages: &[OpenCage]) -> Vec<(CellSet, i32)> {
    crate::model::without_overlaps(
        cages.iter().filter_map(|cage| Some((cage.cells, cage.sum?))),
        |&(cells, _)| cells,
    )
    .0
}
