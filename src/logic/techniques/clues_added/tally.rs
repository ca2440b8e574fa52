//! Some parts added up, with the least that their terms can come to kept up to date.

use super::parts::Part;
use super::tiling::{Share, Tiling};
use crate::model::{CELLS, Cell, SIDE};
use crate::random::Random;

/// Joining lots seldom makes up a margin as large as this.
const NEAR: i32 = 4;

pub(super) struct Tally<'t, 'v> {
    pub tiling: &'t mut Tiling<'v>,
    pub parts: &'t [Part],
    /// How often each part is added.
    pub times: Vec<i32>,
    /// For each part, the tiles that it has cells in, and what it adds to their keys.
    reach: Vec<Vec<(usize, i64)>>,
    weights: [i32; CELLS],
    total: i32,
    /// For each tile, a hash of its weights, which adds up as they do. Should two be alike by chance,
    /// that only misleads the search: a step is worked out afresh.
    keys: [i64; SIDE],
    shares: [Share; SIDE],
}

/// What `total` has to spare, less the most that one candidate would use. Below zero, that goes.
fn margin(total: i32, shares: &[Share; SIDE]) -> i32 {
    let least: i32 = shares.iter().map(|share| share.least).sum();
    total - least - shares.iter().map(|share| share.rise).max().unwrap_or(0)
}

impl<'t, 'v> Tally<'t, 'v> {
    /// With nothing added yet.
    pub fn new(tiling: &'t mut Tiling<'v>, parts: &'t [Part]) -> Tally<'t, 'v> {
        let mut random = Random::new(0, 0);
        let marks = [(); CELLS].map(|()| (random.bits() >> 20) as i64);
        let reach = |part: &Part| {
            let key = |tile: usize| {
                let terms = part.equation.terms.iter();
                let inside = terms.filter(|&&(cell, _)| tiling.tiles[tile].cells.contains(cell));
                (tile, inside.map(|&(cell, weight)| marks[cell.index()] * i64::from(weight)).sum())
            };
            (0..tiling.tiles.len()).map(key).filter(|&(_, key)| key != 0).collect()
        };
        let (reach, times) = (parts.iter().map(reach).collect(), vec![0; parts.len()]);
        let (weights, keys, shares) = ([0; CELLS], [0; SIDE], Default::default());
        Tally { tiling, parts, times, reach, weights, total: 0, keys, shares }
    }

    /// A hash of a part's terms, which adds up as they do.
    pub fn mark(&self, index: usize) -> i64 {
        self.reach[index].iter().map(|&(_, key)| key).sum()
    }

    pub fn weight(&self, cell: Cell) -> i32 {
        self.weights[cell.index()]
    }

    fn shares_with(&mut self, index: usize, times: i32) -> [Share; SIDE] {
        let (mut shares, equation) = (self.shares, &self.parts[index].equation);
        for &(tile, key) in &self.reach[index] {
            let weight = |cell: Cell| self.weights[cell.index()] + times * equation.weight(cell);
            shares[tile] =
                self.tiling.share(tile, self.keys[tile] + key * i64::from(times), weight);
        }
        shares
    }

    /// The margin, if a part were added so many more `times`.
    pub fn margin_with(&mut self, index: usize, times: i32) -> i32 {
        margin(
            self.total + times * self.parts[index].equation.total,
            &self.shares_with(index, times),
        )
    }

    pub fn add(&mut self, index: usize, times: i32) {
        let equation = &self.parts[index].equation;
        self.shares = self.shares_with(index, times);
        self.times[index] += times;
        self.total += times * equation.total;
        for &(cell, weight) in &equation.terms {
            self.weights[cell.index()] += times * weight;
        }
        for &(tile, key) in &self.reach[index] {
            self.keys[tile] += key * i64::from(times);
        }
    }

    pub fn clear(&mut self) {
        self.times.fill(0);
        (self.weights, self.total) = ([0; CELLS], 0);
        (self.keys, self.shares) = Default::default();
    }

    /// Whether a candidate goes once lots are joined, which is too slow to try for every change.
    pub fn is_tight(&self) -> bool {
        let margin = margin(self.total, &self.shares);
        let gain = || {
            let joined = self.tiling.least(&self.tiling.lots(|cell| self.weight(cell)));
            joined - self.shares.iter().map(|share| share.least).sum::<i32>()
        };
        margin < 0 || margin < NEAR && margin < gain()
    }
}
