//! Which cells are shaded or coloured.

use super::edges::{Edge, edges};
use super::networks::{MARGIN, PITCH};
use super::picture::{Colour, View};
use crate::Cell;
use crate::model::{CellSet, Size};

/// The share by which the brightness of two like cells may differ.
const SAME_SHADE: f32 = 0.02;
/// Added to each colour, so that noise in the dark is no great change.
const FLARE: f32 = 0.1;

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

/// The background of each cell.
pub(super) struct Shading {
    size: Size,
    colours: Vec<Colour>,
}

impl Shading {
    pub fn of(view: &View, size: Size) -> Shading {
        Shading { size, colours: size.cells().iter().map(|cell| background(view, cell)).collect() }
    }

    /// The share by which the background changes across an edge. A shadow changes only the
    /// brightness, of which so much counts.
    pub fn step(&self, (first, second): Edge, brightness: f32) -> f32 {
        let [a, b] =
            [first, second].map(|cell| self.colours[cell.y() * self.size.side() + cell.x()]);
        let changes = [0, 1, 2].map(|at| ((a[at] + FLARE) / (b[at] + FLARE)).ln());
        let unheeded = (1.0 - brightness) * changes.iter().sum::<f32>() / 3.0;
        changes.map(|change| (change - unheeded).abs()).into_iter().fold(0.0, f32::max)
    }

    /// The logarithm of the odds that these cells are shaded: the background changes at their
    /// edges, and seldom elsewhere.
    pub fn odds(&self, cells: CellSet) -> f32 {
        let steps = |at_edge: bool| {
            let is_chosen =
                move |&(a, b): &Edge| (cells.contains(a) != cells.contains(b)) == at_edge;
            edges(self.size).filter(is_chosen).map(|edge| self.step(edge, 1.0))
        };
        let least = SAME_SHADE.max(0.55 * median(steps(true)));
        let changing = |at_edge| {
            steps(at_edge).filter(|&step| step > least).count() as f32
                / steps(at_edge).count() as f32
        };
        40.0 * (changing(true) - changing(false) - 0.55)
    }
}
