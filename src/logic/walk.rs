//! Takes the easiest step, again and again.

use std::rc::Rc;

use super::finds::{Find, Finds, Keep};
use super::idea::Idea;
use super::prune::keep;
use super::state::State;
use super::techniques::{Finder, LADDER};
use super::trial::{self, Trial};
use super::view::{Look, View};
use crate::model::CellSet;
use crate::step::{Step, Technique};

/// A puzzle that takes more counts as beyond the ladder. Each takes a kilobyte or two.
const MOST_NESTED_STEPS: usize = 200_000;

/// Why the steps end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The grid is full; or a hint has what was asked for.
    Done,
    /// The last step shows that there is no solution.
    DeadEnd,
    /// No technique helps.
    Stuck,
    /// The caller asked to stop.
    Halted,
}

/// A solution under way.
#[derive(Clone)]
pub(super) struct Walk<'a> {
    pub state: State<'a>,
    pub steps: Vec<Step>,
    /// For each step that is a trial, how to make it again.
    trials: Vec<Option<Rc<Trial>>>,
    /// How many more steps nested trials may take.
    allowance: usize,
}

/// The easiest step up to `hardest` that is no trial, and the shortest among equals.
pub(super) fn easiest(view: &View, hardest: Technique) -> Option<Find> {
    let mut rungs = LADDER
        .into_iter()
        .take_while(|&(technique, _)| technique <= hardest || technique == Technique::NoSolution);
    rungs.find_map(|rung| offered(view, rung))
}

fn offered(view: &View, (technique, find): (Technique, Finder)) -> Option<Find> {
    let mut finds = Finds::new(view, technique, Keep::Shortest);
    find(view, &mut finds);
    finds.kept.pop()
}

impl<'a> Walk<'a> {
    pub fn new(state: State<'a>) -> Walk<'a> {
        Walk { state, steps: Vec::new(), trials: Vec::new(), allowance: MOST_NESTED_STEPS }
    }

    pub fn take(&mut self, find: Find) {
        for step in find {
            self.state.take(&step);
            self.steps.push(step);
            self.trials.push(None);
        }
    }

    /// Takes the easiest step up to `hardest` that is no trial, if there is one and a use for it.
    pub fn take_easiest(&mut self, hardest: Technique, look: Look<'static>) -> bool {
        let is_alive = !self.state.is_impossible;
        let find = is_alive.then(|| easiest(&View::new(&self.state, look), hardest)).flatten();
        find.map(|find| self.take(find)).is_some()
    }

    /// Takes the step that shows a broken rule, if one is plain to see.
    pub fn take_dead_end(&mut self) {
        if !self.state.is_impossible {
            let view = View::new(&self.state, Look::Close);
            let find = offered(&view, LADDER[0]);
            self.take(find.unwrap_or_default());
        }
    }

    /// Takes the next step of the easiest route, or says why there is none.
    pub fn advance(&mut self, hardest: Technique) -> Result<(), Stop> {
        let caller = self.state.layout.caller;
        // Once trials nest, the score is settled, and the hardest rungs take far longer than the
        // cases that they spare.
        let (ceiling, look) = match self.allowance < MOST_NESTED_STEPS {
            true => (Technique::CombinedCages, Look::Close),
            false => (hardest, Look::Glance),
        };
        if self.state.is_impossible {
            Err(Stop::DeadEnd)
        } else if !self.state.open.is_empty() && caller.should_stop() {
            Err(Stop::Halted)
        } else if self.take_easiest(ceiling, look) {
            Ok(())
        } else if self.state.open.is_empty() {
            Err(Stop::Done)
        } else if hardest >= Technique::Contradiction && self.take_trial() {
            Ok(())
        } else {
            Err(if caller.should_stop() { Stop::Halted } else { Stop::Stuck })
        }
    }

    fn take_trial(&mut self) -> bool {
        let Some(trial) = trial::shortest(&self.state, &mut self.allowance) else { return false };
        let Some(find) = trial.tell(&self.state) else { return false };
        self.take(find);
        self.trials[self.steps.len() - 1] = Some(Rc::new(trial));
        true
    }

    /// About how many steps its trials have.
    pub fn trial_size(&self) -> usize {
        self.trials.iter().flatten().map(|trial| trial.size()).sum()
    }

    /// Drops the steps that are not `needed`. The state stays as it is.
    pub fn prune(&mut self, needed: &[bool]) {
        self.steps = keep(std::mem::take(&mut self.steps), needed);
        self.trials = keep(std::mem::take(&mut self.trials), needed);
    }

    /// What it takes to follow these steps from another position. Singles go without saying.
    pub fn ideas(&self) -> Vec<Rc<Idea>> {
        let each = self.steps.iter().zip(&self.trials).filter_map(|(step, trial)| match trial {
            Some(trial) => Some(Idea::of_trial(trial, &self.state)),
            None => Idea::of_step(step, &self.state),
        });
        each.map(Rc::new).collect()
    }

    /// How many cells a last cell, a naked single or a hidden single could fill now.
    pub fn openings(&self) -> usize {
        let view = View::new(&self.state, Look::Glance);
        let last_cells = view.sums.iter().filter_map(|sum| (sum.cells & view.open).single());
        let needs = view.layout.stated.houses.iter().flat_map(|house| view.missing(house));
        let hidden = needs.filter_map(|(_, places)| places.single());
        (view.with_candidates(1..=1) | last_cells.chain(hidden).collect::<CellSet>()).len()
    }
}
