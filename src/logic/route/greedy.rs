//! The idea that does the most for what it costs.

use std::cell::RefCell;
use std::rc::Rc;

use super::leg::{cost_of, is_plain_innie};
use crate::logic::finds::{Finds, Keep};
use crate::logic::idea::Idea;
use crate::logic::state::State;
use crate::logic::techniques::LADDER;
use crate::logic::view::{Look, View};
use crate::logic::walk::Walk;
use crate::random::Random;
use crate::step::{Conclusion, Step, Technique};

/// Harder techniques are slow to look for, and wait until nothing else helps.
const HARDEST_COMPARED: Technique = Technique::ConflictingCombinations;

/// In percent. It lets one position give different ideas.
const NOISE: usize = 20;

/// How much is not known, in sixteenths of a bit, with something for each digit not yet written.
fn doubt(state: &State) -> usize {
    state.open.iter().map(|cell| 16 + state.candidates(cell).doubt()).sum()
}

/// Whether the rung is compared with the others. The rest are singles, do less than a rung that
/// is, or rely on the easier ones having nothing to give.
fn is_compared(technique: Technique) -> bool {
    use Technique::*;
    (CageCombinations..=HARDEST_COMPARED).contains(&technique)
        && !matches!(technique, SumBounds | HiddenRegion | ClueSum | InnieGroup | CageSplitting)
}

/// The best idea up to `hardest`, by a rating with some noise in it. Adds what that took to `work`.
pub(super) fn best(
    state: &State,
    hardest: Technique,
    random: &mut Random,
    work: &mut usize,
) -> Option<Rc<Idea>> {
    let may_derive = hardest >= Technique::InnieGroup;
    let view = View::new(state, if may_derive { Look::Ahead(hardest) } else { Look::Close });
    let (before, random, weighed) = (doubt(state), RefCell::new(random), std::cell::Cell::new(0));
    let (mut best, mut lowest) = (None, usize::MAX);
    for (technique, find) in LADDER.into_iter().filter(|&(it, _)| is_compared(it) && it <= hardest)
    {
        let rate = |size: usize, conclusions: &[Conclusion]| {
            let mut after = state.clone();
            conclusions.iter().for_each(|conclusion| after.learn(conclusion));
            after.fill_singles();
            weighed.update(|count| count + 1);
            let gain = if after.is_impossible { before } else { before - doubt(&after) };
            let noise = 100 + random.borrow_mut().below(NOISE);
            100 * noise * cost_of(technique, 2 * size) / (gain + 8)
        };
        let mut finds = Finds::new(state, technique, Keep::Best(&rate));
        finds.best = lowest;
        find(&view, &mut finds);
        (lowest, best) = (finds.best, finds.kept.pop().or(best));
    }
    *work += weighed.get() + if may_derive { 1000 } else { 50 };
    let mut walk = Walk::new(state.clone());
    walk.take(best.unwrap_or_default());
    while walk.steps.last().is_none_or(Step::prepares) {
        walk.advance(hardest).ok()?;
        let level = walk.steps.last()?.level();
        *work += [0, 0, 1000, 4000, 20_000][usize::from(level) - 1] + 30 * walk.trial_size();
    }
    walk.ideas().pop()
}

/// The rule of 45 on each house or pair of them, for a route to open with wherever it gives a digit.
pub(super) fn plain_innies(state: &State, hardest: Technique) -> Vec<Rc<Idea>> {
    let ideas = state.layout.zones.iter().map(Idea::of_zone);
    let plain = ideas.take_while(is_plain_innie).filter(|idea| idea.technique <= hardest);
    plain.filter(|idea| idea.effect(state).is_some()).map(Rc::new).collect()
}
