//! Searches for the route that a person would find shortest, with nothing harder than the easiest
//! route needs.
//!
//! A route is a list of [`Idea`]s, with all the singles taken after each. Following one is
//! [silent](leg) and takes microseconds, so many are tried: the easiest route and a [greedy] one,
//! each with every idea left out that can be, and then [changes](search) to the better one. Only
//! the winner is put into words. The work is counted and not timed, so a puzzle always gets the
//! same route.

mod greedy;
mod leg;
mod search;

use std::rc::Rc;

use super::idea::Idea;
use super::prune::{towards_grid, towards_last};
use super::state::State;
use super::view::Look;
use super::walk::Walk;
use crate::step::{Step, Technique};

/// Trials with more steps than this take seconds to tell again, and dwarf all that a route can save.
const MOST_RETOLD: usize = 12_000;

/// Where a route has to get to.
#[derive(Clone, Copy)]
pub(super) enum Goal<'g> {
    /// All that this state has placed and removed.
    Cover(&'g State<'g>),
    DeadEnd,
    /// Any digit.
    Digit,
    /// Any digit or removal.
    Change,
}

impl Goal<'_> {
    fn is_reached(self, start: &State, state: &State) -> bool {
        match self {
            Goal::Cover(wanted) => state.covers(wanted),
            Goal::DeadEnd => state.is_impossible,
            Goal::Digit => state.open != start.open,
            Goal::Change => !start.covers(state),
        }
    }
}

/// The steps of a short route from `start` to `goal`, which `easiest` reaches; or nothing, if that
/// one has to do.
pub(super) fn shorten(start: &State, easiest: &Walk, goal: Goal) -> Option<Vec<Step>> {
    if easiest.trial_size() > MOST_RETOLD {
        return None;
    }
    let needed = easiest
        .steps
        .iter()
        .map(|step| step.technique)
        .filter(|&it| it != Technique::NoSolution)
        .max();
    // Within the first two levels, nobody finds one rung harder than another.
    let hardest = match needed.unwrap_or(Technique::LastCell) {
        technique if technique.level() == 1 => Technique::Innie,
        technique => technique.max(Technique::CagePermutations),
    };
    let ideas = search::Search::new(start, goal, hardest).shortest(easiest.ideas());
    tell(start, &ideas?, goal)
}

fn tell(start: &State, ideas: &[Rc<Idea>], goal: Goal) -> Option<Vec<Step>> {
    let (mut walk, mut ideas) = (Walk::new(start.clone()), ideas.iter());
    while !goal.is_reached(start, &walk.state) {
        if !walk.take_easiest(Technique::HiddenSingle, Look::Close) {
            let find = ideas.next()?.tell(&walk.state);
            walk.take(find.unwrap_or_default());
        }
    }
    walk.prune(&match goal {
        Goal::Cover(_) => towards_grid(start.layout, &walk.steps, walk.state.open),
        _ => towards_last(start.layout, &walk.steps),
    });
    Some(walk.steps)
}
