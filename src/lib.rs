//! Solves Killer Sudoku and HyperSudoku (windoku), and any mix of them with classic, diagonal
//! and jigsaw sudoku.
//!
//! Parse a [`Puzzle`] from text, read many with a [`Reader`], or make one with
//! [`Puzzle::builder`]. A [`Solver`] then finds or counts its solutions.
//!
//! ```
//! use jaula::{Puzzle, Solver};
//!
//! let puzzle: Puzzle = "
//!     size: 4
//!     3: r1c1 r1c2
//!     9: r1c3 r1c4 r2c4
//!     5: r2c1 r3c1
//!     5: r2c2 r2c3
//!     8: r3c2 r4c1 r4c2
//!     7: r3c3 r3c4
//!     3: r4c3 r4c4
//!     r3c3 = 4
//! "
//! .parse()?;
//!
//! let found = Solver::new().solve(&puzzle, 2);
//! assert_eq!(found.unique().unwrap().to_string(), "1234341221434321");
//! # Ok::<(), jaula::Error>(())
//! ```
//!
//! The default feature, `cli`, builds the two programs. Turn it off to use the library alone, and
//! turn on `render` to keep `Solver::render`, which draws SVG, PNG and PDF, or `vision` to keep
//! reading photographs and screenshots.

#[doc(hidden)]
pub mod api;
pub mod assignment;
pub mod cleanup;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod control;
mod diagnose;
mod error;
mod explain;
mod formats;
mod generate;
mod logic;
mod message;
mod model;
#[cfg(test)]
mod oracle;
mod play;
mod random;
#[cfg(feature = "render")]
mod render;
mod scene;
mod search;
#[cfg(feature = "cli")]
mod serve;
mod step;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "vision")]
mod vision;

pub use control::{Ending, Progress};
pub use diagnose::{Diagnosis, Problem};
pub use error::Error;
pub use explain::{Difficulty, Explanation, Grade, Hint, Marks, Next, Outcome};
pub use formats::{Format, Reader};
pub use generate::{Kind, Recipe, Symmetry};
pub use message::Language;
pub use model::{Cage, Cell, DigitSet, Grid, Puzzle, PuzzleBuilder, Rule};
#[cfg(feature = "render")]
pub use render::{Medium, Paper, Style, Trim};
pub use search::{
    Candidates, Count, Estimate, Shard, ShardCount, Solutions, Solvability, Solver, VectorPath,
};
pub use step::{Move, Step};
