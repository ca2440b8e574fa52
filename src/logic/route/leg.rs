//! Follows ideas without a word, and counts what they would cost a reader.

use super::Goal;
use crate::logic::idea::Idea;
use crate::logic::state::State;
use crate::logic::sum::Sum;
use crate::logic::view::{Look, View};
use crate::logic::walk::easiest;
use crate::model::CellSet;
use crate::step::{Conclusion, Premise, Technique};

/// Costs are in about the time to read a word. This is what it takes to turn to a new move.
const NEW_MOVE: usize = 14;
/// Any step, before what it lists.
const STEP: usize = 24;
/// Each level above the first.
const LEVEL: usize = 3;

/// What a step of `technique` costs, whose `size` its finder gave.
pub(super) fn cost_of(technique: Technique, size: usize) -> usize {
    let detail = match technique {
        // These place a digit, which is what the reader came for.
        Technique::Innie | Technique::InnieOfHouses | Technique::CageHiddenSingle => {
            return STEP / 3 + 2 * size;
        }
        Technique::CageCombinations | Technique::LockedCage | Technique::SumBounds => size,
        Technique::Contradiction => NEW_MOVE * size,
        _ => 2 * size,
    };
    STEP + LEVEL * usize::from(technique.level() - 1) + detail
}

pub(super) fn is_plain_innie(idea: &Idea) -> bool {
    idea.focus.zone.as_ref().is_some_and(|zone| zone.houses.len() <= 2)
}

fn cost_of_lemma(sum: &Sum) -> usize {
    let weigh = |premise: &Premise| if let Premise::CountedHouse(..) = premise { 3 } else { 1 };
    let premises = sum.lemma.iter().flat_map(|lemma| &lemma.step.premises);
    STEP + 2 * LEVEL + 2 * sum.cells.len() + premises.map(weigh).sum::<usize>()
}

/// What a person does before anything else, in order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Preliminaries,
    /// The rule of 45 on a house or two.
    PlainInnies,
    Rest,
}

/// The start of a route.
#[derive(Clone)]
pub(super) struct Leg<'a> {
    pub state: State<'a>,
    pub cost: isize,
    /// The cells that the last move changed, while more can be folded into it.
    fresh: CellSet,
    phase: Phase,
}

impl<'a> Leg<'a> {
    pub fn new(start: &State<'a>, goal: Goal) -> Leg<'a> {
        let mut leg = Leg {
            state: start.clone(),
            cost: 0,
            fresh: CellSet::EMPTY,
            phase: Phase::Preliminaries,
        };
        leg.settle(goal);
        leg
    }

    /// Takes `idea` and the singles after it, and returns whether it changed anything.
    pub fn follow(&mut self, idea: &Idea, goal: Goal) -> bool {
        let Some(effect) = idea.effect(&self.state) else { return false };
        let is_plain = effect.lemmas.is_empty() && idea.technique.is_clean_up();
        let is_folded = is_plain && idea.source(&self.state).meets(self.fresh);
        let phase = match is_plain && idea.technique.lists_combinations() {
            true if self.phase == Phase::Preliminaries => Phase::Preliminaries,
            _ if self.phase <= Phase::PlainInnies && is_plain_innie(idea) => Phase::PlainInnies,
            _ => Phase::Rest,
        };
        let lemmas: usize = effect.lemmas.iter().map(|sum| cost_of_lemma(sum)).sum();
        let step = cost_of(idea.technique, effect.size) + lemmas;
        self.cost += match phase {
            Phase::Preliminaries => step as isize,
            // A reader who sees one will wonder why it is not used.
            Phase::PlainInnies if matches!(goal, Goal::Cover(_)) => -1,
            _ => (step + if is_folded { 0 } else { NEW_MOVE }) as isize,
        };

        let open = self.state.open;
        effect.apply(&mut self.state);
        let placed = self.state.open;
        self.settle(goal);
        let changed: CellSet = effect.conclusions.iter().map(Conclusion::cells).collect();
        self.fresh = match self.state.open == placed && phase != Phase::Preliminaries {
            true if is_folded => self.fresh | changed,
            true => changed,
            false => CellSet::EMPTY,
        };
        self.phase = if phase == Phase::Preliminaries && self.state.open != open {
            Phase::PlainInnies
        } else {
            phase
        };
        true
    }

    fn settle(&mut self, goal: Goal) {
        self.state.fill_singles();
        // With no single left, all that these techniques can find is a broken rule.
        if let Goal::DeadEnd = goal {
            let broken = easiest(&View::new(&self.state, Look::Close), Technique::HiddenSingle);
            self.state.is_impossible |= broken.is_some();
        }
    }
}
