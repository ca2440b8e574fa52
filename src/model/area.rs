//! The arithmetic of the rule of 45, which the engine and both human methods share.

use super::{Cell, CellSet, Equation, Size};

/// Some houses with cages taken off: the digits of the innies, less those of the outies, come to
/// the total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Area {
    pub innies: CellSet,
    pub outies: CellSet,
    pub total: i32,
}

impl Area {
    /// `cells` are so many `houses` that do not overlap.
    pub fn of_houses(size: Size, cells: CellSet, houses: usize) -> Area {
        Area { innies: cells, outies: CellSet::EMPTY, total: houses as i32 * size.house_total() }
    }

    /// Takes off `cells`, which add up to `sum` and overlap nothing that was taken off before.
    #[inline]
    pub fn less(self, (cells, sum): (CellSet, i32)) -> Area {
        Area {
            innies: self.innies - cells,
            outies: self.outies | (cells - self.innies),
            total: self.total - sum,
        }
    }

    pub fn cells(self) -> CellSet {
        self.innies | self.outies
    }

    /// The same, with the sides changed.
    pub fn negated(self) -> Area {
        Area { innies: self.outies, outies: self.innies, total: -self.total }
    }

    /// The one cell that is left, with its value, which need not be a digit.
    pub fn single(self) -> Option<(Cell, i32)> {
        let cell = self.cells().single()?;
        Some((cell, if self.outies.is_empty() { self.total } else { -self.total }))
    }

    /// The same as `equation`, if each of its cells counts just once.
    pub fn of_equation(equation: &Equation) -> Option<Area> {
        let with = |weight: i32| {
            equation.terms.iter().filter(move |term| term.1 == weight).map(|term| term.0).collect()
        };
        let area = Area { innies: with(1), outies: with(-1), total: equation.total };
        (area.cells().len() == equation.terms.len()).then_some(area)
    }

    pub fn equation(self) -> Equation {
        let term = |cell| (cell, if self.innies.contains(cell) { 1 } else { -1 });
        Equation { terms: self.cells().iter().map(term).collect(), total: self.total }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, cells};

    #[test]
    fn cages_leave_an_innie_or_an_outie() {
        let row = Area::of_houses(Size::Four, Size::Four.row(0), 1);
        let inside = row.less((cells("r1c1 r1c2 r1c3"), 7));
        assert_eq!(inside.single(), Some((cell("r1c4"), 3)));
        assert_eq!(inside.less((cells("r1c4 r2c4"), 4)).single(), Some((cell("r2c4"), 1)));
        assert_eq!(
            row.less((cells("r1c3 r1c4 r2c4"), 8)).equation().to_string(),
            "r1c1+r1c2=r2c4+2"
        );
    }
}
