//! Single innies and outies of the cages as they have shrunk.

use super::OpenCage;
use crate::message::{Message, msg};
use crate::model::zones::Zone;
use crate::model::{Cell, CellSet, Grid};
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
    let covered: CellSet = touching().map(|&(cells, _)| cells).collect();
    let innie = (open - inside().map(|&(cells, _)| cells).collect()).single();
    let outie = (covered - open).single().filter(|_| open.is_within(covered));
    if innie.or(outie).is_none() {
        return Vec::new();
    }

    let total = zone.houses.len() as i32 * grid.size.house_total();
    let written: i32 = zone.cells.iter().filter_map(|cell| grid.get(cell)).map(i32::from).sum();
    let (houses, count, left) = (houses_text(&zone.houses), zone.houses.len(), total - written);
    let zone = match written {
        0 => msg!("tally-houses", houses, count, total),
        _ => msg!("cleanup-zone-written", houses, total, written, left),
    };
    let innie = innie.map(|cell| {
        let caged: i32 = inside().map(|(_, sum)| sum).sum();
        let (sums, value) = (addition(inside().map(|&(_, sum)| sum)), left - caged);
        let count = inside().count();
        (
            cell,
            value,
            msg!("cleanup-innie", zone = zone.clone(), count, sums, cell, left, caged, value),
        )
    });
    let outie = outie.map(|cell| {
        let caged: i32 = touching().map(|(_, sum)| sum).sum();
        let (sums, value) = (addition(touching().map(|&(_, sum)| sum)), caged - left);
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
