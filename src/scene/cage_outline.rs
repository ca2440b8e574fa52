//! The line around a set of cells, drawn a little inside it.

use super::board::CELL;
use crate::model::{Cell, CellSet, SIDE};

/// Whether the set has the cell at these coordinates, which may be off the grid.
fn has(cells: CellSet, y: i32, x: i32) -> bool {
    let lines = 0..SIDE as i32;
    lines.contains(&y) && lines.contains(&x) && cells.contains(Cell::at(y as usize, x as usize))
}

/// The straight stretches of the outline, holes included, `inset` inside the cells' edges. Each
/// runs right or down.
///
/// A stretch stops short of the cell's corner where the outline turns round the cell, and runs
/// past it at an inner corner, so that neighbouring stretches meet exactly.
pub fn outline(cells: CellSet, inset: f32) -> Vec<[f32; 4]> {
    let mut segments = Vec::new();
    for (is_upright, outwards) in [(false, -1), (true, -1), (false, 1), (true, 1)] {
        // `line` is the row of a level stretch or the column of an upright one.
        let is_in = |line, at| if is_upright { has(cells, at, line) } else { has(cells, line, at) };
        let is_edge = |line, at| is_in(line, at) && !is_in(line + outwards, at);
        let shortening = |line, beyond| if is_in(line, beyond) { -inset } else { inset };
        for cell in cells {
            let (y, x) = (cell.y() as i32, cell.x() as i32);
            let (line, first) = if is_upright { (x, y) } else { (y, x) };
            if !is_edge(line, first) || is_edge(line, first - 1) {
                continue;
            }
            let after = (first..).find(|&at| !is_edge(line, at)).unwrap_or(first);
            let start = first as f32 * CELL + shortening(line, first - 1);
            let end = after as f32 * CELL - shortening(line, after);
            let across = if outwards < 0 {
                line as f32 * CELL + inset
            } else {
                (line + 1) as f32 * CELL - inset
            };
            segments.push(if is_upright {
                [across, start, across, end]
            } else {
                [start, across, end, across]
            });
        }
    }
    segments
}

/// Short lines across the corners at which the pieces of `cells` touch, enough to join them all.
/// Nothing, if some pieces do not touch.
pub fn bridges(cells: CellSet, inset: f32) -> Option<Vec<[f32; 4]>> {
    let (mut joined, mut segments) = (cells.pieces().next()?, Vec::new());
    while joined != cells {
        let touches =
            |&(a, b): &(Cell, Cell)| a.y().abs_diff(b.y()) == 1 && a.x().abs_diff(b.x()) == 1;
        let (a, b) = joined
            .iter()
            .flat_map(|a| (cells - joined).iter().map(move |b| (a, b)))
            .find(touches)?;
        joined |= cells.pieces().find(|piece| piece.contains(b))?;
        let (x, y) = (a.x().max(b.x()) as f32 * CELL, a.y().max(b.y()) as f32 * CELL);
        let slope = if (a.x() < b.x()) == (a.y() < b.y()) { inset } else { -inset };
        segments.push([x - inset, y - slope, x + inset, y + slope]);
    }
    Some(segments)
}
