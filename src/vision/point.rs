//! Points of a plane whose y runs down.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that the two span, which is positive if `other` lies clockwise.
    pub fn cross(self, other: Point) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Point {
        Point::new(-self.y, self.x)
    }

    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }

    /// The index of the nearest of `points`, if one is within `reach`.
    pub fn nearest(self, points: &[Point], reach: f32) -> Option<usize> {
        let distances = points.iter().map(|&point| (point - self).length()).enumerate();
        let near = distances.filter(|&(_, distance)| distance <= reach);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}
