//! Sums of cells with weights.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Cell, CellSet};

/// Each cell's digit times its weight, added up, comes to `total`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Equation {
    /// In reading order; no weight is zero.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Equation {
    pub fn of_cells(cells: CellSet, total: i32) -> Equation {
        Equation { terms: cells.iter().map(|cell| (cell, 1)).collect(), total }
    }

    /// A cell that comes several times has their weights added.
    pub fn of_terms(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Equation {
        let (mut weights, mut cells) = ([0; super::CELLS], CellSet::EMPTY);
        for (cell, weight) in terms {
            weights[cell.index()] += weight;
            cells.insert(cell);
        }
        let terms = cells.iter().map(|cell| (cell, weights[cell.index()]));
        Equation { terms: terms.filter(|&(_, weight)| weight != 0).collect(), total }
    }

    /// The cells of `left`, less those of `right`, come to nothing.
    pub fn balancing(left: &[Cell], right: &[Cell]) -> Equation {
        let signed = [(left, 1), (right, -1)].into_iter();
        Equation::of_terms(
            signed.flat_map(|(cells, sign)| cells.iter().map(move |&cell| (cell, sign))),
            0,
        )
    }

    /// The sum of `parts`, each taken so many times.
    pub fn combine<'a>(parts: impl IntoIterator<Item = (&'a Equation, i32)>) -> Equation {
        let mut total = 0;
        let terms = parts.into_iter().flat_map(|(part, times)| {
            total += part.total * times;
            part.terms.iter().map(move |&(cell, weight)| (cell, weight * times))
        });
        let terms = Equation::of_terms(terms, 0).terms;
        Equation { terms, total }
    }

    /// The least and the most that the terms can come to, if `values` bounds each cell's.
    pub fn range(&self, values: impl Fn(Cell) -> (i32, i32)) -> RangeInclusive<i32> {
        let (least, most) = self.terms.iter().fold((0, 0), |(least, most), &(cell, weight)| {
            let (low, high) = (values(cell).0 * weight, values(cell).1 * weight);
            (least + low.min(high), most + low.max(high))
        });
        least..=most
    }

    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn weight(&self, cell: Cell) -> i32 {
        self.terms.iter().find(|term| term.0 == cell).map_or(0, |term| term.1)
    }

    /// Whether it is a plain total of cells.
    pub fn is_group(&self) -> bool {
        self.terms.iter().all(|&(_, weight)| weight == 1)
    }

    /// What is left when the cells with a known `digit` move into the total.
    pub fn reduced(&self, digit: impl Fn(Cell) -> Option<u8>) -> Equation {
        let mut left = Equation { terms: Vec::with_capacity(self.terms.len()), total: self.total };
        for &(cell, weight) in &self.terms {
            match digit(cell) {
                Some(digit) => left.total -= weight * i32::from(digit),
                None => left.terms.push((cell, weight)),
            }
        }
        left
    }

    /// One form for an equation and its negation: the one with more cells added.
    pub fn normalised(mut self) -> Equation {
        let balance: i32 = self.terms.iter().map(|(_, weight)| weight.signum()).sum();
        if (balance, self.terms.first().map_or(0, |&(_, weight)| weight)) < (0, 0) {
            self.terms.iter_mut().for_each(|(_, weight)| *weight = -*weight);
            self.total = -self.total;
        }
        self
    }

    /// The terms whose weight has this sign, as positive terms.
    pub fn side(&self, sign: i32) -> Vec<(Cell, i32)> {
        let on_side = self.terms.iter().filter(|(_, weight)| weight.signum() == sign);
        on_side.map(|&(cell, weight)| (cell, weight.abs())).collect()
    }
}

/// Positive terms as a person writes them: `r1c1+2×r5c5`.
pub(crate) fn terms_text(terms: &[(Cell, i32)]) -> String {
    let term = |&(cell, weight): &(Cell, i32)| {
        if weight == 1 { cell.to_string() } else { format!("{weight}×{cell}") }
    };
    terms.iter().map(term).collect::<Vec<_>>().join("+")
}

impl fmt::Display for Equation {
    /// With no subtracted cell: `r1c1+r1c2=r3c3+7`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (left, right) = (terms_text(&self.side(1)), terms_text(&self.side(-1)));
        let left = if left.is_empty() { "0" } else { &left };
        match self.total {
            total if right.is_empty() => write!(f, "{left}={total}"),
            0 => write!(f, "{left}={right}"),
            total @ 1.. => write!(f, "{left}={right}+{total}"),
            total => write!(f, "{left}={right}−{}", -total),
        }
    }
}
