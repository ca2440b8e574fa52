//! How the cages of a newspaper killer cover its grid.

use crate::Puzzle;
use crate::model::{CellSet, PuzzleBuilder};

/// The cages of a puzzle that are meant to hold each cell once.
pub(super) struct Tiling {
    /// Cells with neither a cage nor a given.
    pub left_out: CellSet,
    /// Cells in more than one cage.
    pub shared: CellSet,
    /// Of the sums, and of the givens in no cage; unknown if a cage has no sum.
    pub total: Option<i64>,
    /// What the digits of a full grid add up to.
    pub whole: i64,
}

impl Tiling {
    /// Nothing, unless at most about one cage's cells are amiss.
    pub fn of(draft: &PuzzleBuilder, puzzle: &Puzzle) -> Option<Tiling> {
        let size = puzzle.size();
        let (mut caged, mut shared, mut total) = (CellSet::EMPTY, CellSet::EMPTY, Some(0));
        for cage in &draft.cages {
            shared |= caged & cage.cells;
            caged |= cage.cells;
            total = total.zip(cage.sum).map(|(total, sum)| total + i64::from(sum));
        }
        let uncaged_givens = || puzzle.givens.filled().filter(|&(cell, _)| !caged.contains(cell));
        let total = total
            .map(|total| total + uncaged_givens().map(|(_, digit)| i64::from(digit)).sum::<i64>());
        let left_out = size.cells() - caged - puzzle.givens.filled_cells();
        let whole = i64::from(size.house_total()) * size.side() as i64;
        let is_killer = caged.len() * 2 > size.cell_count();
        (is_killer && left_out.len() + shared.len() <= size.side()).then_some(Tiling {
            left_out,
            shared,
            total,
            whole,
        })
    }

    /// By how much the sums are too large, if the cages hold each cell once.
    pub fn excess(&self) -> Option<i64> {
        (self.left_out | self.shared).is_empty().then_some(self.total? - self.whole)
    }
}
