//! What a puzzle is: cells, digits, houses and cages. Everything else builds on this.

mod builder;
mod cage;
mod cell;
pub(crate) mod combinations;
mod digits;
mod disguise;
mod equation;
mod grid;
mod house;
mod puzzle;
mod rule;
mod size;
mod values;
pub(crate) mod zones;

pub use builder::PuzzleBuilder;
pub(crate) use builder::{DraftCage, MAX_CAGES, MAX_SUM};
pub use cage::Cage;
pub(crate) use cage::without_overlaps;
pub use cell::Cell;
pub(crate) use cell::{CELLS, CellSet};
pub(crate) use combinations::Combination;
pub use digits::DigitSet;
pub(crate) use equation::{Equation, terms_text};
pub use grid::Grid;
pub(crate) use house::{House, HouseKind};
pub use puzzle::Puzzle;
pub(crate) use puzzle::{Id, LAYOUTS, Peers};
pub use rule::Rule;
pub(crate) use rule::Rules;
pub(crate) use size::Size;
