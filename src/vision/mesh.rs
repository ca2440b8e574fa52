//! Where a grid lies in a picture, cell by cell, so that a bent page comes out flat.

use super::point::Point;

/// How many cells beyond the grid are known. Further out, the last ones are continued.
const BEYOND: usize = 3;

#[derive(Clone)]
pub(super) struct Mesh {
    pub columns: usize,
    pub rows: usize,
    nodes: Vec<Point>,
}

impl Mesh {
    /// `place` takes a point in cells from the grid's top left corner to the picture.
    pub fn new(columns: usize, rows: usize, place: impl Fn(Point) -> Point) -> Mesh {
        let lines = |count: usize| (0..=count + 2 * BEYOND).map(|line| line as f32 - BEYOND as f32);
        let nodes = lines(rows).flat_map(|y| lines(columns).map(move |x| Point::new(x, y)));
        Mesh { columns, rows, nodes: nodes.map(place).collect() }
    }

    /// A flat grid in perspective. The corners go clockwise from its top left.
    pub fn between([a, b, c, d]: [Point; 4], side: usize) -> Mesh {
        let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
        let depth = Point::new(skew.cross(bottom), right.cross(skew)) * (1.0 / right.cross(bottom));
        let (across, down) = (b - a + b * depth.x, d - a + d * depth.y);
        Mesh::new(side, side, |at| {
            let Point { x, y } = at * (1.0 / side as f32);
            (a + across * x + down * y) * (1.0 / (1.0 + depth.x * x + depth.y * y).max(0.1))
        })
    }

    #[inline]
    pub fn place(&self, at: Point) -> Point {
        let split = |along: f32, count: usize| {
            let line = ((along + BEYOND as f32) as i32).clamp(0, (count + 2 * BEYOND - 1) as i32);
            (line as usize, along + BEYOND as f32 - line as f32)
        };
        let ((x, across), (y, down)) = (split(at.x, self.columns), split(at.y, self.rows));
        let in_row = |y: usize| {
            let left = y * (self.columns + 2 * BEYOND + 1) + x;
            self.nodes[left].towards(self.nodes[left + 1], across)
        };
        in_row(y).towards(in_row(y + 1), down)
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let (right, bottom) = (self.columns as f32, self.rows as f32);
        [(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom)]
            .map(|(x, y)| self.place(Point::new(x, y)))
    }

    pub fn middle(&self) -> Point {
        self.place(Point::new(self.columns as f32, self.rows as f32) * 0.5)
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        (c - a).cross(d - b) / 2.0
    }

    /// The same cells, as they look after a quarter turn clockwise.
    pub fn turned(&self) -> Mesh {
        Mesh::new(self.rows, self.columns, |at| {
            self.place(Point::new(at.y, self.rows as f32 - at.x))
        })
    }
}
