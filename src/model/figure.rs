//! What a rule draws, in cells from the top left of the grid.

use super::{Cell, CellSet};
use crate::message::{Message, msg};

/// Across, and down.
pub(crate) type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Black,
    Paper,
    Shade,
    Grey,
    Slate,
    Green,
    Purple,
    Blue,
    Orange,
    Teal,
    Pink,
}

impl Ink {
    /// What follows the name of a line in this ink: " (green)".
    pub fn aside(self) -> Option<Message> {
        Some(match self {
            Ink::Black | Ink::Paper | Ink::Shade | Ink::Slate => return None,
            Ink::Grey => msg!("colour-grey"),
            Ink::Green => msg!("colour-green"),
            Ink::Purple => msg!("colour-purple"),
            Ink::Blue => msg!("colour-blue"),
            Ink::Orange => msg!("colour-orange"),
            Ink::Teal => msg!("colour-teal"),
            Ink::Pink => msg!("colour-pink"),
        })
    }
}

/// Where a figure lies, from the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    /// Under the highlights too.
    Ground,
    UnderLines,
    /// Under the digits alone.
    OverLines,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A rectangle from one corner to the other.
    Patch { corners: [Point; 2], ink: Ink, depth: Depth },
    /// A line with round ends and corners. One point makes a disc.
    Stroke { points: Vec<Point>, width: f32, ink: Ink, depth: Depth },
    /// A long diagonal of the grid.
    Diagonal { rises: bool },
    /// Text by its middle, over the lines.
    Label { text: String, at: Point, size: f32 },
    /// A line just inside some cells, with a label in its corner.
    Outline { cells: CellSet, label: String, is_dashed: bool },
}

pub(crate) fn centre(cell: Cell) -> Point {
    [cell.x() as f32 + 0.5, cell.y() as f32 + 0.5]
}

/// The point midway between `cells`: of two, on their edge, and of four, at their corner.
pub(crate) fn middle(cells: &[Cell]) -> Point {
    [0, 1]
        .map(|axis| cells.iter().map(|&cell| centre(cell)[axis]).sum::<f32>() / cells.len() as f32)
}

/// The step of length 1 from one point towards another.
pub(crate) fn heading([x, y]: Point, [to_x, to_y]: Point) -> Point {
    let (right, down) = (to_x - x, to_y - y);
    let length = (right * right + down * down).sqrt().max(f32::EPSILON);
    [right / length, down / length]
}

/// The point so far `ahead` along a heading, and so far `aside`.
pub(crate) fn moved([x, y]: Point, [right, down]: Point, ahead: f32, aside: f32) -> Point {
    [x + right * ahead - down * aside, y + down * ahead + right * aside]
}

/// A line through `cells`. Where it jumps it keeps off the middles of the cells in between.
pub(crate) fn route(cells: &[Cell]) -> Vec<Point> {
    let mut points = Vec::from_iter(cells.first().copied().map(centre));
    for two in cells.windows(2) {
        let (from, to) = (centre(two[0]), centre(two[1]));
        if !two[0].touches(two[1]) {
            let along = heading(from, to);
            points.extend([moved(from, along, 0.5, 0.45), moved(to, along, -0.5, 0.45)]);
        }
        points.push(to);
    }
    points
}

/// Half a circle round `at`, on the side that it heads for, from right to left.
fn half_circle(at: Point, heading: Point, radius: f32) -> impl Iterator<Item = Point> {
    // Twenty turns of nine degrees.
    let turn =
        |&[ahead, aside]: &Point| Some(moved([0.0; 2], [0.987_688_4, 0.156_434_5], ahead, aside));
    let around = std::iter::successors(Some([0.0, -radius]), turn).take(21);
    around.map(move |[ahead, aside]| moved(at, heading, ahead, aside))
}

impl Figure {
    /// A broad line through the middles of `cells`.
    pub fn line(cells: &[Cell], width: f32, ink: Ink) -> Figure {
        Figure::Stroke { points: route(cells), width, ink, depth: Depth::UnderLines }
    }

    /// A thin line under the grid's own.
    pub fn thread(points: Vec<Point>) -> Figure {
        Figure::Stroke { points, width: 0.05, ink: Ink::Slate, depth: Depth::UnderLines }
    }

    /// A thin line over the grid's own.
    pub fn sign(points: Vec<Point>) -> Figure {
        Figure::Stroke { points, width: 0.035, ink: Ink::Black, depth: Depth::OverLines }
    }

    /// A disc over the grid's lines.
    pub fn disc(at: Point, diameter: f32, ink: Ink) -> Figure {
        Figure::Stroke { points: vec![at], width: diameter, ink, depth: Depth::OverLines }
    }

    /// A white disc with a black rim.
    pub fn button(at: Point, diameter: f32) -> Vec<Figure> {
        vec![Figure::disc(at, diameter, Ink::Black), Figure::disc(at, diameter - 0.045, Ink::Paper)]
    }

    /// The outline of a circle, or of a pill if its two `ends` differ.
    pub fn ring(ends: [Point; 2], radius: f32) -> Figure {
        let [right, down] = if ends[0] == ends[1] { [1.0, 0.0] } else { heading(ends[0], ends[1]) };
        let far = half_circle(ends[1], [right, down], radius);
        let mut points: Vec<Point> =
            far.chain(half_circle(ends[0], [-right, -down], radius)).collect();
        points.push(points[0]);
        Figure::thread(points)
    }

    /// A square on the middle of `cell`, with this `side`.
    pub fn square(cell: Cell, side: f32, ink: Ink, depth: Depth) -> Figure {
        let corners = [-0.5, 0.5].map(|half| centre(cell).map(|at| at + half * side));
        Figure::Patch { corners, ink, depth }
    }

    pub fn shade(cell: Cell) -> Figure {
        Figure::square(cell, 1.0, Ink::Shade, Depth::Ground)
    }

    pub fn label(text: impl ToString, at: Point, size: f32) -> Figure {
        Figure::Label { text: text.to_string(), at, size }
    }

    /// Small print in the bottom right corner of `cell`.
    pub fn footnote(text: impl ToString, cell: Cell) -> Figure {
        let (text, [x, y]) = (text.to_string(), centre(cell));
        let across = 0.38 - 0.06 * text.chars().count() as f32;
        Figure::label(text, [x + across, y + 0.3], 0.2)
    }
}

/// The three points of a `>` with its tip at `tip`.
pub(crate) fn chevron(tip: Point, heading: Point, length: f32, spread: f32) -> Vec<Point> {
    vec![moved(tip, heading, -length, -spread), tip, moved(tip, heading, -length, spread)]
}

/// The label with this `index`: a to z, then aa and so on.
pub(crate) fn letters(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8).to_string().repeat(1 + index / 26)
}
