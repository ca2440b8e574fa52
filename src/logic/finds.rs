//! Collects what a technique offers, and keeps the best.

use std::rc::Rc;

use super::because::Because;
use super::state::State;
use super::sum::Sum;
use crate::message::{Value, msg};
use crate::model::{CellSet, House, Size};
use crate::step::{Conclusion, Premise, Step, Technique};

/// A step, after any that derive what it rests on.
pub(super) type Find = Vec<Step>;

/// Rates an offer by its size and its conclusions. Lower is better.
pub(super) type Rate<'r> = &'r dyn Fn(usize, &[Conclusion]) -> usize;

#[derive(Clone, Copy)]
pub(super) enum Keep<'r> {
    /// The shortest to see.
    Shortest,
    Best(Rate<'r>),
    /// The best one's conclusions, with no argument for them.
    Effect(Rate<'r>),
    #[cfg(test)]
    All,
}

pub(super) struct Finds<'s> {
    state: &'s State<'s>,
    technique: Technique,
    keep: Keep<'s>,
    /// The rating to beat.
    pub best: usize,
    pub kept: Vec<Find>,
    /// For [`Keep::Effect`]: the size and the conclusions.
    pub effect: Option<(usize, Vec<Conclusion>)>,
}

impl<'s> Finds<'s> {
    pub fn new(state: &'s State<'s>, technique: Technique, keep: Keep<'s>) -> Finds<'s> {
        Finds { state, technique, keep, best: usize::MAX, kept: Vec::new(), effect: None }
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty() && self.effect.is_none()
    }

    /// Whether a step of this size might be kept.
    pub fn wants(&self, size: usize) -> bool {
        !matches!(self.keep, Keep::Shortest) || size < self.best
    }

    /// Offers a step, unless it changes nothing. `size` says how long it takes to see.
    pub fn offer(
        &mut self,
        size: usize,
        conclusions: Vec<Conclusion>,
        because: impl FnOnce() -> Because,
    ) {
        let Some(rating) = self.rating(size, &conclusions) else { return };
        if let Keep::Effect(_) = self.keep {
            (self.best, self.effect) = (rating, Some((size, conclusions)));
        } else {
            let mut find = Vec::new();
            add_step(self.state, &mut find, self.technique, because(), conclusions);
            self.consider(rating, find);
        }
    }

    /// Offers the step that derives `sum`.
    pub fn offer_sum(&mut self, sum: &Rc<Sum>) {
        let stated = [Conclusion::Sum(sum.equation.clone())];
        if let Some(rating) = self.rating(sum.size(self.state), &stated) {
            let mut find = Vec::new();
            add_derivation(self.state, &mut find, sum);
            self.consider(rating, find);
        }
    }

    /// If it is the best so far.
    fn rating(&self, size: usize, conclusions: &[Conclusion]) -> Option<usize> {
        let rating = match self.keep {
            _ if conclusions.is_empty() => return None,
            Keep::Best(rate) | Keep::Effect(rate) => rate(size, conclusions),
            _ => size,
        };
        (rating < self.best).then_some(rating)
    }

    fn consider(&mut self, rating: usize, find: Find) {
        match self.keep {
            #[cfg(test)]
            Keep::All => self.kept.push(find),
            _ if find.iter().all(Step::is_short) => (self.best, self.kept) = (rating, vec![find]),
            _ => {}
        }
    }
}

/// Adds the steps that derive `sum`, unless it is known.
pub(super) fn add_derivation(state: &State, find: &mut Find, sum: &Sum) {
    let stated = Conclusion::Sum(sum.equation.clone());
    if let Some(derivation) = &sum.derivation
        && !find.iter().any(|step| step.conclusions.contains(&stated))
        && state.known(&sum.equation).is_none()
    {
        let because = (derivation.argue)(state, &sum.equation);
        add_step(state, find, derivation.technique, because, vec![stated]);
    }
}

fn add_step(
    state: &State,
    find: &mut Find,
    technique: Technique,
    because: Because,
    conclusions: Vec<Conclusion>,
) {
    because.new_sums.iter().for_each(|sum| add_derivation(state, find, sum));
    let mut step = because.into_step(state.size(), technique, conclusions);
    let (named, unnamed) = hidden_regions_in(state, &step);
    if let Some(&first) = named.iter().chain(&unnamed).next() {
        step.premises.push(Premise::HiddenRegions);
        step.premises.extend(unnamed.iter().map(|&region| Premise::House(region)));
        if named.is_empty() {
            step.reason =
                msg!("through-hidden", reason = step.reason, regions = Value::all(unnamed));
        }
        if !state.knows_hidden_regions
            && !find.iter().any(|step| step.hidden_region_shown().is_some())
        {
            find.push(hidden_regions_step(state.size(), first));
        }
    }
    find.push(step);
}

/// The step that shows the hidden regions to be houses, before one that wants `region`.
pub(super) fn hidden_regions_step(size: Size, region: House) -> Step {
    let reason = match size {
        Size::Nine => msg!("hidden-regions"),
        _ => msg!("hidden-regions-any"),
    };
    Because::new(reason).into_step(
        size,
        Technique::HiddenRegion,
        vec![Conclusion::HiddenRegions(region)],
    )
}

/// The hidden regions that `step` names, and the others that alone make two of its cells peers.
fn hidden_regions_in(state: &State, step: &Step) -> (Vec<House>, Vec<House>) {
    let layout = state.layout;
    if step.technique < Technique::HiddenRegion || step.technique >= Technique::Contradiction {
        return Default::default();
    }
    let is_named = |region: &House| {
        step.premises.iter().any(|premise| match premise {
            Premise::Places(house, ..) | Premise::House(house) => house == region,
            Premise::Leftovers(a, b) => a.iter().chain(b).any(|&cells| cells == region.cells),
            _ => false,
        })
    };
    let is_only_adding = step
        .premises
        .iter()
        .any(|premise| matches!(premise, Premise::CountedHouse(..) | Premise::CountedSum(..)));
    let premises = if is_only_adding { CellSet::EMPTY } else { step.premise_cells() };
    let joins = |region: &House| {
        let cells = (premises | step.conclusion_cells()) & region.cells;
        (premises & region.cells)
            .iter()
            .any(|cell| !cells.without(cell).is_within(layout.stated.peers.of(cell)))
    };
    let (named, mut others): (Vec<House>, Vec<House>) = layout.hidden_regions().partition(is_named);
    others.retain(joins);
    (named, others)
}
