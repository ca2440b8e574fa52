//! Which cells are shaded.

use super::edges::edges;
use super::networks::{MARGIN, PITCH};
use super::picture::{Colour, View};
use crate::Cell;
use crate::model::{CellSet, Size};

/// The share by which the brightness of two like cells may differ.
const SAME_SHADE: f32 = 0.02;

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

fn background(view: &View, cell: Cell) -> Colour {
    let inside = |line: usize| (6..PITCH - 5).step_by(3).map(move |at| MARGIN + line * PITCH + at);
    let pixels = || inside(cell.y()).flat_map(|y| inside(cell.x()).map(move |x| view.colour(x, y)));
    [0, 1, 2].map(|plane| median(pixels().map(|colour| colour[plane])))
}

/// How much the background changes from each cell to the next. Uneven light changes it little.
pub(super) struct Shading(Vec<(Cell, Cell, f32)>);

impl Shading {
    pub fn of(view: &View, size: Size) -> Shading {
        let colours: Vec<Colour> = size.cells().iter().map(|cell| background(view, cell)).collect();
        let colour = |cell: Cell| colours[cell.y() * size.side() + cell.x()];
        let step = |a: Colour, b: Colour| {
            let shares = [0, 1, 2].map(|at| (a[at] - b[at]).abs() / a[at].max(b[at]).max(0.3));
            shares.into_iter().fold(0.0, f32::max)
        };
        Shading(edges(size).map(|(a, b)| (a, b, step(colour(a), colour(b)))).collect())
    }

    /// For each edge, in their order.
    pub fn steps(&self) -> impl Iterator<Item = f32> {
        self.0.iter().map(|&(.., step)| step)
    }

    /// The logarithm of the odds that these cells are shaded: the background changes at their
    /// edges, and seldom elsewhere.
    pub fn odds(&self, cells: CellSet) -> f32 {
        let steps = |at_edge: bool| {
            let is_chosen = move |&&(a, b, _): &&(Cell, Cell, f32)| {
                (cells.contains(a) != cells.contains(b)) == at_edge
            };
            self.0.iter().filter(is_chosen).map(|&(.., step)| step)
        };
        let least = SAME_SHADE.max(0.55 * median(steps(true)));
        let changing = |at_edge| {
            steps(at_edge).filter(|&step| step > least).count() as f32
                / steps(at_edge).count() as f32
        };
        40.0 * (changing(true) - changing(false) - 0.55)
    }
}
