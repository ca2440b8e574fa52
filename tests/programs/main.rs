//! The two programs, run as their users run them.
#![cfg(feature = "cli")]

mod batches;
mod books;
mod classroom;
mod counting;
mod formats;
mod hints;
mod hypersudoku;
mod listening;
mod pictures;
mod printed;
mod published_inputs;
mod published_reasoning;
mod published_sets;
mod published_variants;
mod publishing;
mod reasoning;
mod rules;
mod serving;
mod solve_and_count;
#[cfg(unix)]
mod stopping;
mod support;
mod usage;
