//! Rearrangements of the grid that leave a puzzle as it is.

use super::cases::Case;
use super::cover::{CELL_ITEMS, Items};
use super::laying::lanes_in;
use crate::model::{CellSet, Size};
use crate::search::board::{SMALL_CELLS, lane_of, packed};

/// Where each cell's lane goes. It maps houses to houses, and each cell to one with the same clues.
pub(super) struct Symmetry([u8; SMALL_CELLS]);

/// An order of the rows, or of the columns.
type Order = [usize; 9];

const UNCHANGED: Order = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/// The classic grid has hundreds, of which any few dozen generate the rest.
const MOST: usize = 200;

impl Symmetry {
    pub fn apply(&self, items: Items) -> Items {
        lanes_in(items & CELL_ITEMS)
            .fold(items & !CELL_ITEMS, |image, lane| image | 1 << self.0[lane])
    }

    pub fn moves(&self, index: usize) -> bool {
        usize::from(self.0[index]) != index
    }
}

/// Every order that swaps some pairs of lines, each pair alike by `signatures`.
fn swaps(signatures: &[u64]) -> Vec<Order> {
    let mut orders = vec![UNCHANGED];
    for (a, b) in (0..signatures.len())
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .filter(|&(a, b)| signatures[a] == signatures[b])
    {
        for index in 0..orders.len() {
            let mut order = orders[index];
            if order[a] == a && order[b] == b {
                order.swap(a, b);
                orders.push(order);
            }
        }
    }
    orders
}

/// Symmetries that between them generate most or all of the case's. They are found by trial:
/// swaps of rows, of columns, and of both alike, and reflections in the diagonals.
pub(super) fn symmetries(case: &Case) -> Vec<Symmetry> {
    let (puzzle, size) = (case.puzzle, case.puzzle.size());
    let signature = |cells: CellSet| {
        cells.iter().map(|cell| u64::from(case.allowed[cell.index()].0).pow(3)).sum::<u64>()
    };
    let rows = swaps(&(0..size.side()).map(|y| signature(size.row(y))).collect::<Vec<_>>());
    let columns = swaps(&(0..size.side()).map(|x| signature(size.column(x))).collect::<Vec<_>>());
    let reversed: Order =
        std::array::from_fn(|line| size.side().checked_sub(line + 1).unwrap_or(line));
    let trials = [(UNCHANGED, UNCHANGED, true), (reversed, reversed, true)].into_iter();
    let trials = trials.chain(
        rows[1..].iter().flat_map(|&order| [(order, UNCHANGED, false), (order, order, false)]),
    );
    let trials = trials.chain(columns[1..].iter().map(|&order| (UNCHANGED, order, false)));

    // Sums are settled in a case, so a cage only keeps its digits apart.
    let houses = puzzle.houses().into_iter().map(|house| house.cells);
    let groups: Vec<Items> = houses
        .skip(2 * size.side())
        .chain(puzzle.cages().iter().map(|cage| cage.cells))
        .map(packed)
        .collect();
    let symmetry = |(rows, columns, transposes): (Order, Order, bool)| {
        let image = |index: usize| (rows[index / 9], columns[index % 9]);
        Symmetry(std::array::from_fn(|index| {
            let (y, x) = image(index);
            (if transposes { 9 * x + y } else { 9 * y + x }) as u8
        }))
    };
    let holds = |symmetry: &Symmetry| {
        size.cells().iter().all(|cell| {
            let image = Size::Nine.cell(symmetry.0[lane_of(cell)].into());
            case.allowed[cell.index()] == case.allowed[image.index()]
        }) && groups.iter().all(|&group| groups.contains(&symmetry.apply(group)))
    };
    let mut found: Vec<Symmetry> = trials.map(symmetry).filter(holds).collect();
    found.sort_by_cached_key(|symmetry| {
        (0..SMALL_CELLS).filter(|&index| symmetry.moves(index)).count()
    });
    found.truncate(MOST);
    found
}
