//! The two programs, run as their users run them.
#![cfg(feature = "cli")]

mod batches;
mod counting;
mod formats;
mod hints;
mod hypersudoku;
mod pictures;
mod published_inputs;
mod published_reasoning;
mod published_sets;
mod publishing;
mod reasoning;
mod serving;
mod solve_and_count;
#[cfg(unix)]
mod stopping;
mod support;
mod usage;
