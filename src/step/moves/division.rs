//! Where one move ends and the next begins.

use std::ops::Range;

use crate::model::CellSet;
use crate::step::{Conclusion, Step, Technique};

/// A longer run of singles is a move of its own.
const MOST_SINGLES_FOLDED: usize = 4;
/// Nor does a move's clean-up have more other steps than this.
const MOST_STEPS_FOLDED: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// The combinations of some cages, before anything else is known.
    Preliminaries,
    Singles,
    /// Up to `clean_up`, one step after those that derive what it needs.
    Idea {
        clean_up: usize,
    },
}

pub(super) struct Part {
    pub steps: Range<usize>,
    pub kind: Kind,
}

impl Part {
    /// The hardest step of the idea itself; or all of them, where they are alike.
    pub fn lead(&self, steps: &[Step]) -> Range<usize> {
        let Kind::Idea { clean_up } = self.kind else { return self.steps.clone() };
        let own =
            (self.steps.start..clean_up).filter(|&at| steps[at].hidden_region_shown().is_none());
        let hardest = own.rev().max_by_key(|&at| steps[at].technique).unwrap_or(self.steps.start);
        hardest..hardest + 1
    }
}

impl Step {
    pub(super) fn is_single(&self) -> bool {
        self.technique <= Technique::HiddenSingle && self.places()
    }

    /// Whether it uses what `earlier` prepares.
    fn uses(&self, earlier: &Step) -> bool {
        match &earlier.conclusions[0] {
            Conclusion::Sum(sum) => {
                self.count_nested(|step| step.groups().contains(&sum.cells())) > 0
            }
            _ => true,
        }
    }

    /// Whether anyone who has just changed `cells` would go on to it without a thought.
    fn follows_plainly(&self, cells: CellSet) -> bool {
        self.technique.is_clean_up() && self.premise_cells().meets(cells)
    }
}

fn run_of(steps: &[Step], belongs: fn(&Step) -> bool) -> usize {
    steps.iter().take_while(|step| belongs(step)).count()
}

/// The steps of the idea that begins `steps`, and of its clean-up too.
fn idea(steps: &[Step]) -> (usize, usize) {
    let all = steps.len().min(run_of(steps, Step::prepares) + 1);
    // A sum that is wanted only later is a move by itself.
    let own = if steps[1..all].iter().any(|later| later.uses(&steps[0])) { all } else { 1 };
    let mut changed: CellSet = steps[..own].iter().map(Step::conclusion_cells).collect();
    let (mut end, mut folded) = (own, 0);
    while let Some(next) = steps.get(end).filter(|_| !steps[own - 1].is_trial()) {
        match run_of(&steps[end..], Step::is_single) {
            singles @ 1..=MOST_SINGLES_FOLDED => return (own, end + singles),
            0 if folded < MOST_STEPS_FOLDED && next.follows_plainly(changed) => {
                changed |= next.conclusion_cells();
                (end, folded) = (end + 1, folded + 1);
            }
            _ => break,
        }
    }
    (own, end)
}

/// `is_opening` says whether nothing comes before `steps`.
pub(super) fn divide(steps: &[Step], mut is_opening: bool) -> Vec<Part> {
    let (mut parts, mut start) = (Vec::new(), 0);
    while start < steps.len() {
        let rest = &steps[start..];
        let (length, kind) = match (
            run_of(rest, Step::is_single),
            run_of(rest, |step| step.technique.lists_combinations()),
        ) {
            (singles @ 1.., _) => (singles, Kind::Singles),
            (_, listed @ 2..) if is_opening => (listed, Kind::Preliminaries),
            _ => {
                let (own, all) = idea(rest);
                (all, Kind::Idea { clean_up: start + own })
            }
        };
        parts.push(Part { steps: start..start + length, kind });
        is_opening &= kind == Kind::Singles;
        start += length;
    }
    parts
}
