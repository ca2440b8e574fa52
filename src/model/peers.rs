//! Which cells see each other.

use std::cmp::Reverse;

use super::{CELLS, Cell, CellSet};

/// For each cell, the other cells that cannot hold its digit: those of its houses and cages,
/// and any that a further rule adds.
#[derive(Clone)]
pub(crate) struct Peers([CellSet; CELLS]);

impl Peers {
    pub fn from_groups(groups: impl IntoIterator<Item = CellSet>) -> Peers {
        let mut peers = Peers([CellSet::EMPTY; CELLS]);
        groups.into_iter().for_each(|group| peers.join(group));
        peers
    }

    /// Makes the cells of `group` peers of each other.
    pub fn join(&mut self, group: CellSet) {
        for cell in group {
            self.0[cell.index()] |= group.without(cell);
        }
    }

    pub fn of(&self, cell: Cell) -> CellSet {
        self.0[cell.index()]
    }

    /// The cells that see every one of `cells`; none, if there are no cells.
    pub fn of_all(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.of(cell)).reduce(|a, b| a & b).unwrap_or_default()
    }

    /// Divides `cells` into lots of mutual peers, the largest first as far as a glance finds them.
    pub fn lots(&self, cells: CellSet) -> Vec<CellSet> {
        let (cells, mut lots) = (Vec::from_iter(cells), Vec::new());
        // Counting is far quicker in one number than in a set of cells.
        for cells in cells.chunks(u128::BITS as usize) {
            let sight = |&cell: &Cell| {
                let peers = self.of(cell);
                cells.iter().rfold(0, |bits, &other| bits << 1 | u128::from(peers.contains(other)))
            };
            let sights: Vec<u128> = cells.iter().map(sight).collect();
            let mut left = u128::MAX >> (u128::BITS as usize - cells.len());
            while left != 0 {
                let (mut lot, mut room) = (CellSet::EMPTY, left);
                while let Some(index) = (0..cells.len())
                    .filter(|index| room >> index & 1 == 1)
                    .min_by_key(|&index| Reverse((sights[index] & room).count_ones()))
                {
                    lot.insert(cells[index]);
                    (room, left) = (room & sights[index], left & !(1 << index));
                }
                lots.push(lot);
            }
        }
        lots
    }

    /// Whether every two of `cells` see each other, so that no digit repeats in them.
    pub fn are_mutual(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells.without(cell).is_within(self.of(cell)))
    }
}
