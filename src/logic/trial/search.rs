//! Chooses what to assume, by following every assumption a little way.

use rustc_hash::FxHashMap;

use super::case::{Case, splits};
use super::proof::{Line, Refutation};
use super::sketch::{Mark, Sketch};
use crate::logic::layout::{Caller, Solutions};
use crate::model::Cell;

/// Estimates of steps are in sixteenths.
const STEP: u64 = 16;
/// So much more doubt doubles the steps that it takes to settle a position.
const DOUBLING: usize = 200;
/// A large grid can have doubt enough to overflow the estimate.
const MOST_DOUBLINGS: usize = 40;
/// Inside a trial, only this many splits are compared.
const MOST_SPLITS: usize = 100;

/// About how many steps it takes to settle a position with so much `doubt`.
fn steps_to_settle(doubt: usize) -> u64 {
    let (doublings, rest) = (doubt / DOUBLING, doubt % DOUBLING);
    let low = (10 * STEP) << doublings.min(MOST_DOUBLINGS);
    low + low * rest as u64 / DOUBLING as u64
}

/// Follows assumptions from one position.
struct Probes<'s, 'r> {
    sketch: &'s Sketch<'r>,
    /// Each candidate is a case of several splits.
    digits: FxHashMap<(Cell, u8), Outcome>,
    log: Vec<Mark>,
}

#[derive(Clone, Copy)]
struct Outcome {
    is_dead: bool,
    /// An estimate, to the end of that case.
    steps: u64,
}

/// Cases of which one holds, each with its outcome, the shortest first.
type Split = Vec<(Case, Outcome)>;

fn steps_of(split: &Split) -> u64 {
    split.iter().map(|(_, outcome)| outcome.steps).sum()
}

impl<'s, 'r> Probes<'s, 'r> {
    fn new(sketch: &'s Sketch<'r>) -> Probes<'s, 'r> {
        Probes { sketch, digits: FxHashMap::default(), log: Vec::new() }
    }

    fn after(&mut self, change: impl FnOnce(&mut Sketch)) -> Outcome {
        let mut sketch = self.sketch.clone();
        change(&mut sketch);
        self.log.clear();
        sketch.settle(&mut self.log);
        // About a quarter of the way to a dead end turns out to be needed.
        let steps = if sketch.is_dead {
            STEP * (5 + self.log.len() as u64 / 4)
        } else {
            steps_to_settle(sketch.doubt())
        };
        Outcome { is_dead: sketch.is_dead, steps }
    }

    fn outcome(&mut self, case: Case) -> Outcome {
        let Case::Digit(cell, digit) = case else {
            return self.after(|sketch| sketch.assume(case));
        };
        let known = self.digits.get(&(cell, digit)).copied();
        let outcome = known.unwrap_or_else(|| self.after(|sketch| sketch.assume(case)));
        self.digits.insert((cell, digit), outcome);
        outcome
    }

    /// Among `splits`, the one whose cases promise the fewest steps.
    fn best(&mut self, splits: &[Vec<Case>]) -> Option<Split> {
        let (mut best, mut fewest) = (None, u64::MAX);
        for cases in splits {
            let mut split = Split::new();
            let is_better = cases.iter().all(|&case| {
                split.push((case, self.outcome(case)));
                steps_of(&split) < fewest
            });
            if is_better {
                split.sort_by_key(|(_, outcome)| outcome.steps);
                (fewest, best) = (steps_of(&split), Some(split));
            }
        }
        best
    }
}

struct Search<'c> {
    caller: &'c dyn Caller,
    /// How many more steps nested trials may take.
    allowance: &'c mut usize,
}

impl Search<'_> {
    /// Takes the refutation's own steps out of the allowance.
    fn refute_at_cost(&mut self, sketch: &Sketch, case: Case) -> Option<Refutation> {
        let refutation = self.refute(sketch, case)?;
        *self.allowance = self.allowance.saturating_sub(refutation.lines.len());
        Some(refutation)
    }

    /// Nothing, if a solution has that case or the search has gone on too long.
    fn refute(&mut self, sketch: &Sketch, case: Case) -> Option<Refutation> {
        let (mut inside, mut lines, mut pending) = (sketch.clone(), Vec::new(), Vec::new());
        inside.assume(case);
        loop {
            let mut log = Vec::new();
            inside.settle(&mut log);
            lines.extend(log.into_iter().map(Line::Mark));
            if inside.is_dead {
                let mut refutation = Refutation { case, lines };
                refutation.trim(sketch);
                return Some(refutation);
            }
            if *self.allowance == 0 || self.caller.should_stop() {
                return None;
            }
            // The last case of a split holds once the others are ruled out.
            pending.retain(|&case| inside.allows(case));
            if pending.len() < 2 {
                let mut splits = splits(&inside);
                splits.truncate(MOST_SPLITS);
                pending =
                    Probes::new(&inside).best(&splits)?.into_iter().map(|(case, _)| case).collect();
            }
            let inner = self.refute_at_cost(&inside, pending.remove(0))?;
            inside.deny(inner.case);
            lines.push(Line::Trial(inner));
        }
    }
}

/// The refutation that is shortest, counting the steps that it will leave to take.
pub(super) fn shortest(
    sketch: &Sketch,
    caller: &dyn Caller,
    allowance: &mut usize,
) -> Option<Refutation> {
    let mut search = Search { caller, allowance };
    let (splits, mut probes) = (splits(sketch), Probes::new(sketch));
    let mut dead: Vec<Case> = Vec::new();
    for &case in splits.iter().flatten() {
        if !dead.contains(&case) && probes.outcome(case).is_dead {
            dead.push(case);
        }
    }
    let plain = dead.into_iter().filter_map(|case| {
        let refutation = search.refute(sketch, case)?;
        let rest = probes.after(|sketch| sketch.deny(case)).steps;
        Some((STEP * refutation.size() as u64 + rest, refutation))
    });
    let plain = plain.min_by_key(|&(steps, _)| steps);

    // A plain trial is easier to follow. But far from the end each gains little, and many of them
    // come to more than one that nests.
    let split = probes.best(&splits)?;
    let nests =
        plain.as_ref().is_none_or(|&(steps, _)| steps > steps_of(&split) * 2 / 5 + 100 * STEP);
    let fails = |&(case, _): &(Case, Outcome)| match caller.solutions() {
        Solutions::None => true,
        Solutions::One(solution) => !case.holds_in(sketch.rules, &solution),
        // Deep trials would take long, and not finish the puzzle.
        Solutions::Open => false,
    };
    let nested = split.into_iter().filter(|_| nests).find(fails);
    let nested = nested.and_then(|(case, _)| search.refute_at_cost(sketch, case));
    nested.or(plain.map(|(_, refutation)| refutation))
}
