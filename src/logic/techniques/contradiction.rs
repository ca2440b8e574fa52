//! A trial: an assumption leads by easier steps to a dead end.

use crate::logic::because::Because;
use crate::logic::finds::{Finds, Keep};
use crate::logic::prune::{Sources, keep};
use crate::logic::state::State;
use crate::logic::view::View;
use crate::logic::walk::Walk;
use crate::message::msg;
use crate::model::{CellSet, DigitSet};
use crate::step::{Conclusion, Step, Technique};

/// The hardest technique inside a trial, and the most steps, from the easiest kind of trial up.
const DEPTHS: [(Technique, usize); 4] = [
    (Technique::CagePermutations, 12),
    (Technique::CagePermutations, 200),
    (Technique::ConflictingCombinations, 25),
    (Technique::CombinedCages, 300),
];
/// Trials are slow, so the shortest is taken from the first few that work.
const ENOUGH_FOUND: usize = 6;

/// What to assume, and what follows if it fails.
struct Trial {
    assumption: Step,
    conclusion: Conclusion,
    options: usize,
}

pub(super) fn find(view: &View, out: &mut Finds) {
    let trials = trials(view);
    for (hardest, most_steps) in DEPTHS {
        let mut found = 0;
        for trial in trials.iter().take_while(|_| !view.layout.caller.should_stop()) {
            if let Some(chain) = refutation(view, &trial.assumption, hardest, most_steps) {
                // Progress counts too: ruling out one of two options settles the other.
                out.offer(chain.len() + 2 * trial.options, vec![trial.conclusion.clone()], || {
                    Because { chain, ..Because::new(msg!("trial")) }
                });
                found += 1;
            }
            if found == ENOUGH_FOUND {
                break;
            }
        }
        if found > 0 {
            return;
        }
    }
}

/// Every candidate, and every combination of a known group, those with few rivals first.
fn trials(view: &View) -> Vec<Trial> {
    let assume = |because: Because, conclusions| Step {
        technique: Technique::Contradiction,
        premises: because.premises,
        conclusions,
        reason: because.reason,
        chain: Vec::new(),
    };
    let may_fail = |cells, digits| !view.layout.caller.knows_solution_with(cells, digits);
    let mut trials = Vec::new();
    for cell in view.open {
        let digits = view.candidates(cell).iter();
        let doubtful = digits.filter(|&digit| may_fail(CellSet::of(cell), DigitSet::of(digit)));
        trials.extend(doubtful.map(|digit| Trial {
            assumption: assume(
                Because::new(msg!("assume-digit", cell, digit)),
                vec![Conclusion::Place(cell, digit)],
            ),
            conclusion: Conclusion::Remove(cell, DigitSet::of(digit)),
            options: view.candidates(cell).len(),
        }));
    }
    for group in view
        .known_groups()
        .iter()
        .filter(|group| group.sum.is_distinct && group.fillings.choices.len() > 1)
    {
        for choice in group.fillings.choices.iter().filter(|it| may_fail(group.open, it.digits)) {
            let reason = msg!(
                "assume-combination",
                name = group.sum.name(),
                combination = choice.combination
            );
            let others = group
                .sum
                .combinations(view)
                .into_iter()
                .map(|digits| digits.iter().collect())
                .filter(|&other| other != choice.combination);
            let mut conclusions: Vec<Conclusion> =
                others.map(|other| Conclusion::Drop(group.sum.cells, other)).collect();
            conclusions.extend(view.removals(group.open, DigitSet::ALL - choice.digits));
            trials.push(Trial {
                assumption: assume(Because::new(reason).sum(view, &group.sum), conclusions),
                conclusion: Conclusion::Drop(group.sum.cells, choice.combination),
                options: group.fillings.choices.len() + 1,
            });
        }
    }
    trials.sort_by_cached_key(|trial| trial.options);
    trials
}

/// The assumption and the steps needed from it to a dead end, if there is one in reach.
fn refutation(
    view: &View,
    assumption: &Step,
    hardest: Technique,
    most_steps: usize,
) -> Option<Vec<Step>> {
    let mut walk = Walk { state: State::clone(view), steps: Vec::new() };
    walk.take(vec![assumption.clone()]);
    while !walk.is_at_dead_end() {
        let next = walk
            .easiest(hardest, Keep::Shortest)
            .filter(|_| walk.steps.len() < most_steps && !view.layout.caller.should_stop())?;
        walk.take(next);
    }
    let needed = Sources::new(view.layout, &walk.steps).needed_by([0, walk.steps.len() - 1]);
    Some(keep(walk.steps, &needed))
}
