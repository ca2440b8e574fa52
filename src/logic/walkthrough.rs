//! A whole puzzle, from its givens to as far as the steps go.

use super::layout::{Caller, Layout};
use super::prune::{keep, towards_grid, towards_last};
use super::route::{self, Goal};
use super::state::State;
use super::walk::{Stop, Walk};
use crate::model::{CellSet, Puzzle};
use crate::step::{Step, Technique};

/// The easiest route.
pub(crate) struct Walkthrough {
    pub steps: Vec<Step>,
    /// For each step, how many cells a single could have filled at that point.
    pub openings: Vec<usize>,
    pub stop: Stop,
    /// The cells without a digit where it stops.
    pub open: CellSet,
}

/// Solves as far as the ladder goes up to `hardest`, and keeps the steps that were needed.
pub(crate) fn easiest_route(
    puzzle: &Puzzle,
    hardest: Technique,
    caller: &dyn Caller,
) -> Walkthrough {
    let layout = Layout::new(puzzle, caller);
    let (walk, openings, stop) = walk_through(State::new(puzzle, &layout), hardest);
    Walkthrough { steps: walk.steps, openings, stop, open: walk.state.open }
}

/// The steps of a short route, and what `measure` makes of the easiest one to the same end.
pub(crate) fn explain<T>(
    puzzle: &Puzzle,
    caller: &dyn Caller,
    measure: impl FnOnce(&Walkthrough) -> T,
) -> (Vec<Step>, T) {
    let layout = Layout::new(puzzle, caller);
    let start = State::new(puzzle, &layout);
    let (walk, openings, stop) = walk_through(start.clone(), Technique::Contradiction);
    let goal = if stop == Stop::DeadEnd { Goal::DeadEnd } else { Goal::Cover(&walk.state) };
    let short = route::shorten(&start, &walk, goal);
    let easiest = Walkthrough { steps: walk.steps, openings, stop, open: walk.state.open };
    let measured = measure(&easiest);
    (short.unwrap_or(easiest.steps), measured)
}

fn walk_through(start: State, hardest: Technique) -> (Walk, Vec<usize>, Stop) {
    let candidates =
        |state: &State| state.open.iter().map(|cell| state.candidates(cell).len()).sum::<usize>();
    let (layout, at_first) = (start.layout, candidates(&start).max(1));
    let (mut walk, mut openings) = (Walk::new(start), Vec::new());
    let stop = loop {
        layout.caller.reached(1.0 - candidates(&walk.state) as f64 / at_first as f64);
        let now = walk.openings();
        if let Err(stop) = walk.advance(hardest) {
            break stop;
        }
        openings.resize(walk.steps.len(), now);
    };
    let needed = match stop {
        Stop::DeadEnd => towards_last(layout, &walk.steps),
        _ => towards_grid(layout, &walk.steps, walk.state.open),
    };
    walk.prune(&needed);
    (walk, keep(openings, &needed), stop)
}
