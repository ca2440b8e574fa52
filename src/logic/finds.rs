//! Collects what a technique offers, and keeps the shortest to see.

use std::rc::Rc;

use super::because::Because;
use super::state::State;
use super::sum::Sum;
use crate::message::msg;
use crate::model::HouseKind;
use crate::step::{Conclusion, Premise, Step, Technique};

/// A step, after any that derive what it rests on.
pub(super) type Find = Vec<Step>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    Shortest,
    /// The shortest whose text is not too long. This costs the wording of each one tried.
    ShortestThatFits,
    All,
}

pub(super) struct Finds<'s> {
    state: &'s State<'s>,
    technique: Technique,
    keep: Keep,
    shortest: usize,
    pub kept: Vec<Find>,
}

impl<'s> Finds<'s> {
    pub fn new(state: &'s State<'s>, technique: Technique, keep: Keep) -> Finds<'s> {
        Finds { state, technique, keep, shortest: usize::MAX, kept: Vec::new() }
    }

    /// Whether a step of this size would be kept.
    pub fn wants(&self, size: usize) -> bool {
        size < self.shortest
    }

    /// Offers a step, unless it changes nothing. `size` says how long it takes to see.
    pub fn offer(
        &mut self,
        size: usize,
        conclusions: Vec<Conclusion>,
        because: impl FnOnce() -> Because,
    ) {
        if !conclusions.is_empty() && self.wants(size) {
            let mut find = Vec::new();
            self.add_step(&mut find, self.technique, because(), conclusions);
            self.consider(size, find);
        }
    }

    /// Offers the step that derives `sum`.
    pub fn offer_sum(&mut self, sum: &Rc<Sum>) {
        let size = sum.size(self.state);
        if self.wants(size) {
            let mut find = Vec::new();
            self.add_derivation(&mut find, sum);
            self.consider(size, find);
        }
    }

    fn consider(&mut self, size: usize, find: Find) {
        if self.keep == Keep::All {
            self.kept.push(find);
        } else if self.keep == Keep::Shortest || fits(&find) {
            (self.shortest, self.kept) = (size, vec![find]);
        }
    }

    fn add_derivation(&self, find: &mut Find, sum: &Sum) {
        let stated = Conclusion::Sum(sum.equation.clone());
        if let Some(derivation) = &sum.derivation
            && !find.iter().any(|step| step.conclusions.contains(&stated))
            && !self.state.sums.iter().any(|known| known.equation == sum.equation)
        {
            self.add_step(
                find,
                derivation.technique,
                (derivation.argue)(self.state, &sum.equation),
                vec![stated],
            );
        }
    }

    fn add_step(
        &self,
        find: &mut Find,
        technique: Technique,
        because: Because,
        conclusions: Vec<Conclusion>,
    ) {
        let Because { reason, premises, new_sums, chain } = because;
        new_sums.iter().for_each(|sum| self.add_derivation(find, sum));
        let mut step = Step { technique, premises, conclusions, reason, chain };
        if self.may_use_hidden_regions(&step) {
            step.premises.push(Premise::HiddenRegions);
            if !self.state.knows_hidden_regions
                && !find.iter().any(|step| step.conclusions == [Conclusion::HiddenRegions])
            {
                let (technique, conclusions) =
                    (Technique::HiddenRegion, vec![Conclusion::HiddenRegions]);
                find.push(Step {
                    technique,
                    premises: Vec::new(),
                    conclusions,
                    reason: msg!("hidden-regions"),
                    chain: Vec::new(),
                });
            }
        }
        find.push(step);
    }

    /// Whether the step names a hidden region, or two cells that only one makes peers.
    fn may_use_hidden_regions(&self, step: &Step) -> bool {
        let layout = self.state.layout;
        let can_see_them =
            step.technique >= Technique::HiddenRegion && step.technique < Technique::Contradiction;
        if layout.full.houses.len() == layout.stated.houses.len() || !can_see_them {
            return false;
        }
        let cells = step.premise_cells() | step.conclusion_cells();
        let is_hidden = |cells| {
            layout
                .full
                .houses
                .iter()
                .any(|house| house.kind == HouseKind::Hidden && house.cells == cells)
        };
        let is_only_adding = step
            .premises
            .iter()
            .any(|premise| matches!(premise, Premise::CountedHouse(..) | Premise::CountedSum(..)));
        step.houses().iter().any(|house| house.kind == HouseKind::Hidden)
            || step.premises.iter().any(|premise| matches!(premise, Premise::Leftovers(a, b) if a.iter().chain(b).any(|&set| is_hidden(set))))
            || !is_only_adding && cells.iter().any(|cell| (layout.full.peers.of(cell) - layout.stated.peers.of(cell)).meets(cells))
    }
}

pub(super) fn fits(find: &Find) -> bool {
    find.iter().all(Step::is_short)
}
