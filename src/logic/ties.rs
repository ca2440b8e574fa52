//! What the known sums say of two cells: that they are equal, or that one is a part of the other
//! and so less.

use std::rc::Rc;
use std::slice;

use super::sum::Sum;
use super::view::View;
use crate::model::{Cell, CellSet, Equation};

struct Tie {
    from: Cell,
    to: Cell,
    sum: Rc<Sum>,
}

/// Each tie is listed both ways round.
#[derive(Default)]
pub(super) struct Ties {
    equal: Vec<Tie>,
    unequal: Vec<Tie>,
}

/// Cells that cannot hold the digit of some other cell, and the sums that show it.
#[derive(Clone)]
pub(super) struct Barred {
    pub cells: CellSet,
    pub sums: Vec<Rc<Sum>>,
    /// Where they are equal to a cell that sees the other's twin: that cell, and the twin.
    pub seen: Option<(Cell, Cell)>,
}

impl Ties {
    pub fn new(view: &View) -> Ties {
        let mut ties = Ties::default();
        for sum in view.known_sums().iter().filter(|sum| !sum.equation.is_group()) {
            let remaining = sum.remaining(view);
            for sign in [1, -1] {
                ties.add(sum, &remaining, sign);
            }
        }
        ties
    }

    /// If the side of `equation` with this `sign` is one cell, ties it to each of the other side.
    fn add(&mut self, sum: &Rc<Sum>, equation: &Equation, sign: i32) {
        let ([(whole, 1)], parts) = (&equation.side(sign)[..], equation.side(-sign)) else {
            return;
        };
        // By how much the whole exceeds a part, if every other part is 1.
        let excess =
            parts.iter().map(|&(_, weight)| weight).sum::<i32>() - 1 + sign * equation.total;
        let list = match parts[..] {
            _ if excess > 0 => &mut self.unequal,
            [(part, 1)] if excess == 0 && *whole < part => &mut self.equal,
            _ => return,
        };
        for (from, to) in parts.iter().flat_map(|&(part, _)| [(*whole, part), (part, *whole)]) {
            list.push(Tie { from, to, sum: sum.clone() });
        }
    }

    /// The cell itself and those equal to it, each with the fewest sums that say so.
    pub fn twins(&self, cell: Cell) -> Vec<(Cell, Vec<Rc<Sum>>)> {
        let (mut twins, mut next) = (vec![(cell, Vec::new())], 0);
        while let Some((twin, sums)) = twins.get(next).cloned() {
            for tie in self.equal.iter().filter(|tie| tie.from == twin) {
                if twins.iter().all(|&(known, _)| known != tie.to) {
                    twins.push((tie.to, [&sums[..], slice::from_ref(&tie.sum)].concat()));
                }
            }
            next += 1;
        }
        twins
    }

    /// The cells that cannot hold the digit of `cell` though they do not see it. Those that take
    /// the fewest sums come first.
    pub fn barred(&self, view: &View, cell: Cell) -> Vec<Barred> {
        let (tied, mut all) = (self.equal.iter().map(|tie| tie.from).collect(), Vec::new());
        for (twin, path) in self.twins(cell) {
            let unequal = self.unequal.iter().filter(|tie| tie.from == twin);
            let unequal = unequal.map(|tie| (CellSet::of(tie.to), Some(tie.sum.clone())));
            for (cells, sum) in unequal.chain([(view.peers().of(twin), None)]) {
                let sums: Vec<Rc<Sum>> = path.iter().cloned().chain(sum.clone()).collect();
                for rival in cells & tied {
                    let seen = sum.is_none().then_some((rival, twin));
                    for (other, more) in self.twins(rival).into_iter().skip(1) {
                        let sums = [sums.clone(), more].concat();
                        all.push(Barred { cells: CellSet::of(other), sums, seen });
                    }
                }
                all.push(Barred { cells, sums, seen: None });
            }
        }
        all.retain(|barred| !barred.cells.is_within(view.peers().of(cell)));
        all.sort_by_cached_key(|barred| 2 * barred.sums.len() + usize::from(barred.seen.is_some()));
        all
    }
}
