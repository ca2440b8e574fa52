//! The human solver. No step rests on the engine or on a solution, and none assumes uniqueness, so
//! each is true of every solution.
//!
//! A [`state::State`] is what is known. A [`view::View`] adds what can be seen in it: sums,
//! their fillings, and their parts in each house. The further rules come as [`piece`]s. The
//! [`techniques`] read a view and offer steps,
//! and where they have none there is a [`trial`]. A [`walk`] takes the easiest step until none is
//! left, and [`prune`] drops those that were not needed; that is what a grade rests on. A reader
//! gets a shorter [`route`] to the same end.

mod arrangements;
mod because;
mod fillings;
mod finds;
mod group;
mod hint;
mod idea;
mod joint;
mod layout;
mod links;
mod naming;
mod parts;
mod piece;
mod prune;
mod route;
mod rule_of_45;
mod state;
mod sum;
mod techniques;
#[cfg(test)]
pub(crate) mod tests;
mod ties;
mod totals;
mod trial;
mod view;
mod walk;
mod walkthrough;

pub(crate) use hint::{next_digit, next_move};
pub(crate) use layout::{Caller, Solutions};
pub(crate) use walk::Stop;
pub(crate) use walkthrough::{Walkthrough, easiest_route, explain};

/// Orders small numbers as the pair of them would. Each type of key adds a sort of its own to the
/// site's download, so one `usize` stands in for a pair.
fn sort_key(first: usize, second: usize) -> usize {
    first << 16 | second
}
