//! The fast engine: finds and counts solutions by propagation and guessing, and explains nothing.
//!
//! From the bottom up: [`vector`] hides the processor; [`sweep`] and [`network`] propagate a
//! [`board`], as a [`plan`] shares the work between them; [`tree`] guesses, as [`weights`] and [`ratings`] advise; [`team`] shares one tree among
//! threads; [`run`] picks the plan, which [`derived`] and [`leftovers`] strengthen, and asks
//! [`layout`] whether there is any hope.
//! [`count`] chooses between the tree and [`patterns`], and [`solver`] is the public face.

mod board;
mod candidates;
mod count;
mod derived;
mod estimate;
mod guess;
mod harvest;
mod layout;
mod leftovers;
mod merged;
mod network;
mod outcome;
mod patterns;
mod plan;
mod ratings;
mod run;
mod shard;
mod solver;
mod sweep;
mod team;
#[cfg(test)]
mod tests;
mod tree;
mod vector;
mod weights;

pub use candidates::Candidates;
pub use estimate::Estimate;
pub use outcome::{Count, Solutions, Solvability};
pub use shard::{Shard, ShardCount};
pub use solver::Solver;
pub use vector::VectorPath;

use crate::Ending;
