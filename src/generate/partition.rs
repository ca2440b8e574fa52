//! Symmetric cages that tile a full grid, and the changes that keep them so.

use super::order::Order;
use crate::Grid;
use crate::model::{Cell, CellSet, DigitSet};
use crate::random::Random;

/// By grade, how common a cage of two cells is, then one of three, and so on. The first three
/// follow a newspaper's daily killers.
const SIZE_WEIGHTS: [[usize; 6]; 5] = [
    [72, 27, 1, 0, 0, 0],
    [52, 36, 10, 2, 0, 0],
    [36, 32, 20, 9, 2, 1],
    [20, 30, 30, 14, 5, 1],
    [14, 26, 32, 20, 6, 2],
];
/// By grade, the percentage of cages that start as one cell on a large grid.
const LARGE_SINGLES: [usize; 5] = [30, 10, 0, 0, 0];

#[derive(Clone)]
pub(super) struct Partition<'a> {
    order: &'a Order,
    pub solution: Grid,
    pub cages: Vec<CellSet>,
}

fn border(cells: CellSet, within: CellSet) -> CellSet {
    (cells.with_neighbours() - cells) & within
}

impl<'a> Partition<'a> {
    /// Grows cages from the middle cell, and then from the cells with the least room.
    pub fn random(order: &'a Order, solution: Grid, random: &mut Random) -> Option<Partition<'a>> {
        let (size, weights) = (order.size(), SIZE_WEIGHTS[order.style() as usize]);
        let mut partition = Partition { order, solution, cages: Vec::new() };
        let (mut free, mut start) =
            (size.cells(), Some(Cell::at(size.side() / 2, size.side() / 2)));
        while let Some(cell) = start {
            let usual = (2 + random.weighted(&weights)).min(size.side() * 2 / 3 + 1);
            let wanted = usual.max(order.smallest_cage);
            let is_single = size.is_large()
                && order.smallest_cage == 1
                && order.grade.is_some_and(|grade| random.chance(LARGE_SINGLES[grade as usize]));
            let cage = partition.grow(cell, if is_single { 1 } else { wanted }, free, random);
            partition.cages.extend(order.symmetry.images(cage, size));
            free -= order.symmetry.images(cage, size).collect();
            let room = |&cell: &Cell| border(CellSet::of(cell), free).len();
            let least = free.iter().map(|cell| room(&cell)).min();
            start = random.pick(free.iter().filter(|cell| Some(room(cell)) == least));
        }
        partition.absorb_small_cages(random)
    }

    fn grow(&self, from: Cell, wanted: usize, room: CellSet, random: &mut Random) -> CellSet {
        let mut cage = CellSet::of(from);
        while cage.len() < wanted {
            let larger = random
                .shuffled(border(cage, room))
                .into_iter()
                .find_map(|cell| self.as_cage(cage | CellSet::of(cell)));
            let Some(larger) = larger else { break };
            cage = larger;
        }
        cage
    }

    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.solution.get(cell)).map(DigitSet::of).collect()
    }

    /// `cells` with what symmetry adds to them, if that and its images can be cages.
    fn as_cage(&self, cells: CellSet) -> Option<CellSet> {
        let (symmetry, size) = (self.order.symmetry, self.order.size());
        let cage = symmetry.close(cells, size);
        let fits = cage.len() <= self.order.largest_cage && cage.is_connected();
        (fits && symmetry.images(cage, size).all(|image| self.digits_in(image).len() == cage.len()))
            .then_some(cage)
    }

    pub fn cage_of(&self, cell: Cell) -> CellSet {
        self.cages.iter().copied().find(|cage| cage.contains(cell)).unwrap_or_default()
    }

    /// Makes `cells` a cage. What is left of the cages that had them falls into its pieces.
    fn carve(&self, cells: CellSet) -> Option<Partition<'a>> {
        let images = self.order.symmetry.images(self.as_cage(cells)?, self.order.size());
        let taken: CellSet = images.clone().collect();
        let rest = self.cages.iter().flat_map(|&cage| (cage - taken).pieces());
        Some(Partition { cages: images.chain(rest).collect(), ..*self })
    }

    /// The cages that are too small, or that have one cell, each with how many cells it lacks.
    fn small_cages(&self) -> impl Iterator<Item = (CellSet, usize)> {
        let least = self.order.smallest_cage.max(2);
        let small = self.cages.iter().filter(move |cage| cage.len() < least);
        small.map(move |&cage| (cage, least - cage.len()))
    }

    fn shortfall(&self) -> usize {
        self.small_cages().map(|(_, lacking)| lacking).sum()
    }

    /// Joins small cages to their neighbours, until no more are left than the order allows.
    fn absorb_small_cages(mut self, random: &mut Random) -> Option<Partition<'a>> {
        while self.shortfall() > self.order.most_singles() {
            let mut options = Vec::new();
            for (cage, _) in self.small_cages() {
                for next in border(cage, self.order.size().cells()) {
                    options.extend([cage | CellSet::of(next), cage | self.cage_of(next)]);
                }
            }
            let mut joined =
                random.shuffled(options).into_iter().filter_map(|cells| self.carve(cells));
            self = joined.find(|joined| joined.shortfall() < self.shortfall())?;
        }
        Some(self)
    }

    fn neighbour(&self, cage: CellSet, random: &mut Random) -> Option<Cell> {
        random.pick(border(cage, self.order.size().cells()).iter())
    }

    /// Joins the cage of `cell` to one beside it.
    pub fn merge(&self, cell: Cell, random: &mut Random) -> Option<Partition<'a>> {
        let cage = self.cage_of(cell);
        let merged = cage | self.cage_of(self.neighbour(cage, random)?);
        // Very large cages are rare in print.
        let largest = (5 + self.order.style() as usize / 2).max(self.order.smallest_cage + 2);
        self.carve(Some(merged).filter(|merged| merged.len() <= largest)?)?
            .absorb_small_cages(random)
    }

    /// Cuts a part around `cell` out of its cage.
    pub fn split(&self, cell: Cell, random: &mut Random) -> Option<Partition<'a>> {
        let cage = self.cage_of(cell);
        let part = self.grow(cell, cage.len().div_ceil(2), cage, random);
        self.carve(Some(part).filter(|&part| part != cage)?)?.absorb_small_cages(random)
    }

    /// Moves `cell` to a cage beside it, or pairs it with a cell of that cage.
    pub fn shift(&self, cell: Cell, random: &mut Random) -> Option<Partition<'a>> {
        let cage = self.cage_of(cell);
        let next =
            random.pick(border(CellSet::of(cell), self.order.size().cells() - cage).iter())?;
        let target = if random.chance(70) { self.cage_of(next) } else { CellSet::of(next) };
        self.carve(target | CellSet::of(cell))?.absorb_small_cages(random)
    }
}
