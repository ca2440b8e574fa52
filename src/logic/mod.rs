//! The human solver. No step rests on the engine or on a solution, and none assumes uniqueness, so
//! each is true of every solution.
//!
//! A [`state::State`] is what is known. A [`view::View`] adds what can be seen in it: sums,
//! their fillings, and their parts in each house. The [`techniques`] read a view and offer steps,
//! [`walk`] takes the easiest until none is left, and [`prune`] drops those that were not needed.

mod because;
mod fillings;
mod finds;
mod group;
mod layout;
mod links;
mod parts;
mod prune;
mod rule_of_45;
mod state;
mod sum;
mod techniques;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod walk;

pub(crate) use layout::Caller;
pub(crate) use walk::{Stop, Walkthrough, next_digit, walk_through};
