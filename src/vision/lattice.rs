//! Joins the corners that the finder sees into lattices of cells.

use std::collections::VecDeque;

use super::networks::{Heat, Landmark};
use super::point::Point;

/// More than any grid that is read has, so that a larger one shows as such.
const MOST_CORNERS: usize = 500;
/// Bounds the work on graph paper.
const MOST_LATTICES: usize = 60;
const FEWEST_CORNERS: usize = 14;

/// A column and a row.
pub(super) type Index = (i32, i32);

pub(super) fn point((x, y): Index) -> Point {
    Point::new(x as f32, y as f32)
}

pub(super) struct Lattice {
    corners: Vec<(Index, Point)>,
}

impl Lattice {
    /// The cell around `centre`, with the corner that is nearest the top left first.
    fn seed(centre: Point, corners: &[Point]) -> Option<Lattice> {
        let mut arm = corners[centre.nearest(corners, 64.0)?] - centre;
        for _ in 0..3 {
            if arm.x > 0.0 || arm.y > 0.0 {
                arm = arm.turned();
            }
        }
        let mut cell = Vec::new();
        for index in [(0, 0), (1, 0), (1, 1), (0, 1)] {
            cell.push((index, corners[(centre + arm).nearest(corners, 0.6 * arm.length())?]));
            arm = arm.turned();
        }
        Some(Lattice { corners: cell })
    }

    /// Where a point of the lattice lies, by a plane fitted to the corners near it.
    pub fn place(&self, at: Point) -> Point {
        let weighted = self.corners.iter().map(|&(index, seen)| {
            let offset = point(index) - at;
            ((1.0 + 0.4 * (offset.x * offset.x + offset.y * offset.y)).powi(-4), offset, seen)
        });
        let total: f32 = weighted.clone().map(|(weight, ..)| weight).sum();
        let (mut mean_offset, mut mean_seen) = (Point::default(), Point::default());
        for (weight, offset, seen) in weighted.clone() {
            mean_offset = mean_offset + offset * (weight / total);
            mean_seen = mean_seen + seen * (weight / total);
        }
        let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
        let (mut with_x, mut with_y) = (Point::default(), Point::default());
        for (weight, offset, seen) in weighted {
            let (weight, Point { x, y }) = (weight / total, offset - mean_offset);
            (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
            with_x = with_x + (seen - mean_seen) * (weight * x);
            with_y = with_y + (seen - mean_seen) * (weight * y);
        }
        let inverse = 1.0 / (xx * yy - xy * xy);
        let across = (with_x * yy - with_y * xy) * inverse;
        let down = (with_y * xx - with_x * xy) * inverse;
        mean_seen - across * mean_offset.x - down * mean_offset.y
    }

    fn has(&self, index: Index) -> bool {
        self.corners.iter().any(|&(own, _)| own == index)
    }

    /// Takes in each of `free` that lies where a further corner of the lattice would.
    fn grow(&mut self, free: &mut Vec<Point>) {
        let beside = |(x, y): Index| [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)];
        free.retain(|corner| self.corners.iter().all(|(_, own)| own != corner));
        let mut waiting: VecDeque<Index> =
            self.corners.iter().flat_map(|&(index, _)| beside(index)).collect();
        while let Some(index) = waiting.pop_front().filter(|_| self.corners.len() < MOST_CORNERS) {
            if self.has(index) {
                continue;
            }
            let expected = self.place(point(index));
            let pitch = (self.place(point(index) + Point::new(0.7, 0.7)) - expected).length();
            if let Some(found) = expected.nearest(free, 0.25 * pitch) {
                self.corners.push((index, free.swap_remove(found)));
                waiting.extend(beside(index));
            }
        }
    }

    /// The first corner and the last of the rectangle that holds all its whole cells.
    pub fn bounds(&self) -> (Index, Index) {
        let is_cell = |&(x, y): &Index| {
            [(x + 1, y), (x, y + 1), (x + 1, y + 1)].into_iter().all(|corner| self.has(corner))
        };
        let cells = self.corners.iter().map(|&(index, _)| index).filter(is_cell);
        cells.fold(((0, 0), (1, 1)), |((left, top), (right, bottom)), (x, y)| {
            ((left.min(x), top.min(y)), (right.max(x + 1), bottom.max(y + 1)))
        })
    }

    /// Those of a view, with the one that has most corners first.
    pub fn all_in(heat: &Heat) -> Vec<Lattice> {
        let mut free = heat.peaks(Landmark::Corner, 0.15);
        let mut centres = heat.peaks(Landmark::Centre, 0.3);
        centres.sort_by_cached_key(|&at| (-1e4 * heat.near(Landmark::Centre, at)) as i32);
        let mut lattices = Vec::new();
        for centre in centres {
            let Some(mut lattice) = Lattice::seed(centre, &free) else { continue };
            let mut left = free.clone();
            lattice.grow(&mut left);
            if lattice.corners.len() >= FEWEST_CORNERS {
                free = left;
                lattices.push(lattice);
            }
            if lattices.len() == MOST_LATTICES {
                break;
            }
        }
        lattices.sort_by_cached_key(|lattice| -(lattice.corners.len() as i32));
        lattices
    }
}
