//! The symmetries of a layout.

use std::str::FromStr;

use crate::Error;
use crate::message::{msg, quote};
use crate::model::{Cell, CellSet, Size};

/// What the pattern of cages or givens is unchanged by. It parses from its name, such as
/// `half-turn`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Turning the grid upside down.
    #[default]
    HalfTurn,
    /// Turning it by a right angle.
    QuarterTurn,
    /// Exchanging left and right.
    Mirror,
    /// Exchanging rows and columns.
    Diagonal,
    /// Nothing.
    None,
    /// One of the others for each puzzle, as in a newspaper.
    Mixed,
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Symmetry, Error> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "half-turn" => Symmetry::HalfTurn,
            "quarter-turn" => Symmetry::QuarterTurn,
            "mirror" => Symmetry::Mirror,
            "diagonal" => Symmetry::Diagonal,
            "none" => Symmetry::None,
            "mixed" => Symmetry::Mixed,
            _ => return Err(msg!("unknown-symmetry", name = quote(name)).into()),
        })
    }
}

impl Symmetry {
    /// Those that a puzzle may get. A newspaper's daily killers have these four about equally often.
    pub(super) fn choices(self) -> Vec<Symmetry> {
        match self {
            Symmetry::Mixed => {
                vec![Symmetry::HalfTurn, Symmetry::Mirror, Symmetry::Diagonal, Symmetry::None]
            }
            one => vec![one],
        }
    }

    fn image(self, cell: Cell, size: Size) -> Cell {
        let (y, x, last) = (cell.y(), cell.x(), size.side() - 1);
        match self {
            Symmetry::HalfTurn => Cell::at(last - y, last - x),
            Symmetry::QuarterTurn => Cell::at(x, last - y),
            Symmetry::Mirror => Cell::at(y, last - x),
            Symmetry::Diagonal => Cell::at(x, y),
            Symmetry::None | Symmetry::Mixed => cell,
        }
    }

    /// `cells` and each different image of it.
    pub(super) fn images(
        self,
        cells: CellSet,
        size: Size,
    ) -> impl Iterator<Item = CellSet> + Clone {
        std::iter::successors(Some(cells), move |last| {
            Some(last.iter().map(|cell| self.image(cell, size)).collect())
                .filter(|&next| next != cells)
        })
    }

    /// `cell` with its images.
    pub(super) fn orbit(self, cell: Cell, size: Size) -> CellSet {
        self.images(CellSet::of(cell), size).collect()
    }

    /// The smallest set around `cells` that overlaps no different image of itself.
    pub(super) fn close(self, mut cells: CellSet, size: Size) -> CellSet {
        loop {
            let closed: CellSet =
                self.images(cells, size).filter(|image| image.meets(cells)).collect();
            if closed == cells {
                return cells;
            }
            cells = closed;
        }
    }
}
