//! The clean-up method, a systematic way to solve killers without guessing.
//!
//! A [`Position`] starts with every [`Combination`] of every cage, and every placement of each.
//! One [iteration](Position::iterate) takes a snapshot, finds the cells that it determines, and
//! [writes](Position::write) each. A write is followed by two clean-ups, the basic one and that
//! of [single combinations](SingleCombination). The method ends when no cage is left, or when an
//! iteration finds nothing: it does not finish every killer.
//!
//! A cell in no cage counts as a one-cell cage without a sum. Windows, diagonals and regions
//! count as houses.
//!
//! ```
//! use jaula::cleanup::Position;
//!
//! let puzzle = "size: 4\n7: r1c12 r2c1\n5: r2c23\n".parse()?;
//! let mut position = Position::start(&puzzle)?;
//! let writes = position.iterate();
//! assert_eq!((writes[0].cell.to_string().as_str(), writes[0].digit), ("r2c2", 3));
//! // What is left of the cage of 5 is now a one-cell cage.
//! assert_eq!(position.cages()[1].sum(), Some(2));
//! # Ok::<(), jaula::Error>(())
//! ```

mod cage;
mod determined;
mod position;
mod rule_of_45;
#[cfg(test)]
mod tests;
mod write;

pub use cage::{Combination, OpenCage};
pub use position::Position;
pub use write::{Cause, SingleCombination, Write};
