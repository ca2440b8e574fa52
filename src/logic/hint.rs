//! The way on from a player's position.

use super::layout::{Caller, Layout};
use super::prune::towards_last;
use super::route::{self, Goal};
use super::state::State;
use super::walk::{Stop, Walk};
use crate::model::Puzzle;
use crate::step::{Step, Technique, moves};

/// A short way to one more digit, with nothing harder than that needs.
pub(crate) fn next_digit(puzzle: &Puzzle, caller: &dyn Caller) -> (Vec<Step>, Stop) {
    let layout = Layout::new(puzzle, caller);
    let start = State::new(puzzle, &layout);
    let mut walk = Walk::new(start.clone());
    match walk_until(&mut walk, Technique::Contradiction, Step::places) {
        Ok(()) => (shortened(&start, walk, Goal::Digit), Stop::Done),
        Err(stop) => (Vec::new(), stop),
    }
}

/// The first move of that way that places a digit or removes a candidate, and what it rests on.
pub(crate) fn next_move(puzzle: &Puzzle, caller: &dyn Caller) -> (Vec<Step>, Stop) {
    let layout = Layout::new(puzzle, caller);
    let start = State::new(puzzle, &layout);
    let mut walk = Walk::new(start.clone());
    let mut steps = match walk_until(&mut walk, Technique::ForcingChain, Step::places) {
        Ok(()) => shortened(&start, walk, Goal::Digit),
        // The next digit takes trials, and one at most is wanted now.
        Err(Stop::Stuck) => {
            let mut walk = Walk::new(start.clone());
            match walk_until(&mut walk, Technique::Contradiction, changes_marks) {
                Ok(()) => shortened(&start, walk, Goal::Change),
                Err(stop) => return (Vec::new(), stop),
            }
        }
        Err(stop) => return (Vec::new(), stop),
    };
    let Some(first) = steps.iter().position(changes_marks) else { return (steps, Stop::Done) };
    let clean_up =
        moves(&steps).into_iter().find(|told| told.steps().contains(&first) && told.is_one_idea);
    let end = clean_up.map_or(first + 1, |told| told.steps().end);
    let digit = steps[first + 1..end].iter().position(Step::places);
    steps.truncate(digit.map_or(end, |offset| first + 1 + offset));
    (steps, Stop::Done)
}

fn changes_marks(step: &Step) -> bool {
    step.places() || step.removals().next().is_some()
}

fn walk_until(walk: &mut Walk, hardest: Technique, is_last: fn(&Step) -> bool) -> Result<(), Stop> {
    while !walk.steps.last().is_some_and(is_last) {
        walk.advance(hardest)?;
    }
    Ok(())
}

fn shortened<'a>(start: &State<'a>, mut walk: Walk<'a>, goal: Goal<'a>) -> Vec<Step> {
    walk.prune(&towards_last(start.layout, &walk.steps));
    route::shorten(start, &walk, goal).unwrap_or(walk.steps)
}
