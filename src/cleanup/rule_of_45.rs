//! Single innies and outies of the cages as they have shrunk.

use super::OpenCage;
use crate::message::{Message, msg};
use crate::model::zones::Zone;
use crate::model::{Cell, CellSet, Grid};
use crate::step::{addition, houses_text};

/// The cell that `zone` gives, with its value, which need not be a digit, and the reason.
/// `cages` have sums and do not overlap.
pub(super) fn single_cell(
    zone: &Zone,
    cages: &[(CellSet, i32)],
    grid: &Grid,
) -> Option<(Cell, i32, Message)> {
    let open: CellSet = zone.cells.iter().filter(|&cell| grid.get(cell).is_none()).collect();
    let inside = || cages.iter().filter(|(cells, _)| cells.is_within(open));
    let touching = || cages.iter().filter(|(cells, _)| cells.meets(open));
    let covered: CellSet = touching().map(|&(cells, _)| cells).collect();
    let innie = (open - inside().map(|&(cells, _)| cells).collect()).single();
    let outie = (covered - open).single().filter(|_| open.is_within(covered));
    let cell = innie.or(outie)?;

    let total = zone.houses.len() as i32 * grid.size.house_total();
    let written: i32 = zone.cells.iter().filter_map(|cell| grid.get(cell)).map(i32::from).sum();
    let (houses, count, left) = (houses_text(&zone.houses), zone.houses.len(), total - written);
    let zone = match written {
        0 => msg!("tally-houses", houses, count, total),
        _ => msg!("cleanup-zone-written", houses, total, written, left),
    };
    Some(if innie.is_some() {
        let caged: i32 = inside().map(|(_, sum)| sum).sum();
        let sums = addition(inside().map(|&(_, sum)| sum));
        (
            cell,
            left - caged,
            msg!("cleanup-innie", zone, sums, cell, left, caged, value = left - caged),
        )
    } else {
        let caged: i32 = touching().map(|(_, sum)| sum).sum();
        let sums = addition(touching().map(|&(_, sum)| sum));
        (
            cell,
            caged - left,
            msg!("cleanup-outie", zone, sums, cell, left, caged, value = caged - left),
        )
    })
}

/// The cages with sums, less any that overlaps an earlier one.
pub(super) fn countable(cages: &[OpenCage]) -> Vec<(CellSet, i32)> {
    crate::model::without_overlaps(
        cages.iter().filter_map(|cage| Some((cage.cells, cage.sum?))),
        |&(cells, _)| cells,
    )
    .0
}
