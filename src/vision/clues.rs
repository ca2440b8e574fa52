//! What one place of a grid may show, and how unlikely each reading of it is.

use super::edges::pair;
use crate::model::CellSet;
use crate::{Cell, Rule};

/// A cost is the logarithm of how many times less likely a reading is than the likeliest.
/// What is dearer than this is plainly not in the picture, however well it would fit.
pub(super) const DEAREST: f32 = 8.0;
/// The odds of a thing that is surely there.
pub(super) const PLAIN: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spot {
    /// A given, or 0.
    Digit(Cell),
    /// A sum, or 0.
    Sum(Cell),
    /// 1 if two neighbours are in one cage.
    Join(Cell, Cell),
    /// 1 if it is drawn.
    Rule(Rule),
}

impl Spot {
    pub fn cells(self) -> CellSet {
        match self {
            Spot::Digit(cell) | Spot::Sum(cell) => CellSet::of(cell),
            Spot::Join(first, second) => pair((first, second)),
            Spot::Rule(_) => CellSet::EMPTY,
        }
    }
}

pub(super) struct Clue {
    pub spot: Spot,
    /// Values with their costs, the likeliest first.
    pub readings: Vec<(u8, f32)>,
}

impl Clue {
    pub fn new(spot: Spot, readings: impl IntoIterator<Item = (u8, f32)>) -> Clue {
        let mut readings: Vec<(u8, f32)> = readings.into_iter().collect();
        readings.sort_by_cached_key(|&(_, cost)| (1e4 * cost) as i32);
        let least = readings[0].1;
        readings.iter_mut().for_each(|(_, cost)| *cost -= least);
        readings.retain(|&(_, cost)| cost <= DEAREST);
        Clue { spot, readings }
    }

    pub fn yes_or_no(spot: Spot, odds: f32) -> Clue {
        Clue::new(spot, [(0, odds), (1, 0.0)])
    }
}
