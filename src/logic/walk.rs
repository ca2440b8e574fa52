//! Takes the easiest step, again and again.

use super::finds::{Find, Finds, Keep, fits};
use super::layout::{Caller, Layout};
use super::prune::{Sources, keep, towards_last};
use super::state::State;
use super::techniques::{Finder, LADDER};
use super::view::View;
use crate::model::{CellSet, DigitSet, Grid, Puzzle};
use crate::step::{Step, Technique};

/// Why the steps end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The grid is full; or, for a hint, a digit is placed.
    Done,
    /// The last step shows that there is no solution.
    DeadEnd,
    /// No technique helps.
    Stuck,
    /// The caller asked to stop.
    Halted,
}

pub(crate) struct Walkthrough {
    pub steps: Vec<Step>,
    /// For each step, how many cells a single could have filled at that point.
    pub openings: Vec<usize>,
    pub stop: Stop,
    pub grid: Grid,
}

/// A solution under way.
#[derive(Clone)]
pub(super) struct Walk<'a> {
    pub state: State<'a>,
    pub steps: Vec<Step>,
}

fn finds(view: &View, (technique, find): (Technique, Finder), keep: Keep) -> Vec<Find> {
    let mut finds = Finds::new(view, technique, keep);
    find(view, &mut finds);
    finds.kept
}

/// The rungs of the ladder up to `hardest`.
fn rungs(hardest: Technique) -> impl Iterator<Item = (Technique, Finder)> {
    LADDER.into_iter().take_while(move |&(technique, _)| {
        technique <= hardest || technique == Technique::NoSolution
    })
}

impl Walk<'_> {
    /// The easiest step up to `hardest`, and the shortest among equals.
    pub fn easiest(&self, hardest: Technique, keep: Keep) -> Option<Find> {
        let view = View::new(&self.state);
        rungs(hardest).find_map(|rung| {
            let shortest = finds(&view, rung, Keep::Shortest).pop()?;
            // Singles are always short, and wording costs more than finding them.
            let is_fine =
                keep == Keep::Shortest || rung.0 <= Technique::HiddenSingle || fits(&shortest);
            if is_fine { Some(shortest) } else { finds(&view, rung, keep).pop() }
        })
    }

    pub fn take(&mut self, find: Find) {
        for step in find {
            step.conclusions.iter().for_each(|conclusion| self.state.learn(conclusion));
            self.steps.push(step);
        }
    }

    pub fn is_at_dead_end(&self) -> bool {
        self.steps.last().is_some_and(Step::is_dead_end)
    }

    /// The next step of a walkthrough, or why there is none.
    fn next(&self, hardest: Technique) -> Result<Find, Stop> {
        if self.is_at_dead_end() {
            return Err(Stop::DeadEnd);
        }
        match self.easiest(hardest, Keep::ShortestThatFits) {
            None if self.state.open.is_empty() => Err(Stop::Done),
            _ if self.state.layout.caller.should_stop() => Err(Stop::Halted),
            found => found.ok_or(Stop::Stuck),
        }
    }

    fn candidates_left(&self) -> usize {
        self.state.open.iter().map(|cell| self.state.candidates(cell).len()).sum()
    }

    /// How many cells a last cell, a naked single or a hidden single could fill now.
    fn openings(&self) -> usize {
        let state = &self.state;
        let last_cells = state.sums.iter().filter_map(|sum| (sum.cells & state.open).single());
        let hidden = state
            .layout
            .stated
            .houses
            .iter()
            .flat_map(|house| state.missing(house))
            .filter_map(|(_, places)| places.single());
        (state.with_candidates(1..=1) | last_cells.chain(hidden).collect::<CellSet>()).len()
    }
}

/// Solves as far as the ladder goes up to `hardest`, and keeps the steps that were needed.
pub(crate) fn walk_through(
    puzzle: &Puzzle,
    hardest: Technique,
    caller: &dyn Caller,
) -> Walkthrough {
    let layout = Layout::new(puzzle, caller);
    let mut walk = Walk { state: State::new(puzzle, &layout), steps: Vec::new() };
    let mut openings = Vec::new();
    let at_first = walk.candidates_left().max(1);
    let stop = loop {
        caller.reached(1.0 - walk.candidates_left() as f64 / at_first as f64);
        match walk.next(hardest) {
            Ok(find) => {
                openings.resize(openings.len() + find.len(), walk.openings());
                walk.take(find);
            }
            Err(stop) => break stop,
        }
    };
    let Walk { state, steps } = walk;
    let sources = Sources::new(&layout, &steps);
    let placements = (0..steps.len()).filter(|&index| steps[index].placements().next().is_some());
    let needed = match stop {
        Stop::DeadEnd => sources.needed_by([steps.len() - 1]),
        // Where the grid is not full, the candidates left are the result.
        _ => sources.needed_by(
            placements
                .chain(state.open.iter().flat_map(|cell| sources.strikers(cell, DigitSet::ALL))),
        ),
    };
    let steps = keep(steps, &needed);
    let mut grid = *puzzle.givens();
    steps.iter().flat_map(Step::placements).for_each(|(cell, digit)| grid.set(cell, digit));
    Walkthrough { steps, openings: keep(openings, &needed), stop, grid }
}

/// The fewest easy steps to one more digit.
pub(crate) fn next_digit(puzzle: &Puzzle, caller: &dyn Caller) -> (Vec<Step>, Stop) {
    let layout = Layout::new(puzzle, caller);
    let mut walk = Walk { state: State::new(puzzle, &layout), steps: Vec::new() };
    let places = |find: &Find| find.iter().any(|step| step.placements().next().is_some());
    let found = loop {
        match walk.next(Technique::Contradiction) {
            Ok(find) if places(&find) => break find,
            Ok(find) => walk.take(find),
            Err(stop) => return (Vec::new(), stop),
        }
    };
    // Another digit may be within reach of fewer steps that are no harder.
    let view = View::new(&walk.state);
    let others = rungs(Technique::HiddenRegion)
        .flat_map(|rung| finds(&view, rung, Keep::All))
        .filter(|find| places(find) && fits(find));
    let routes = [found]
        .into_iter()
        .chain(others)
        .map(|find| towards_last(&layout, [walk.steps.clone(), find].concat()));
    let best = routes.min_by_key(|steps| (steps.iter().map(Step::level).max(), steps.len()));
    (best.unwrap_or_default(), Stop::Done)
}
