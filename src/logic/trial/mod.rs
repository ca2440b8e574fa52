//! Trials: an assumption leads to a dead end, by easy steps and, if need be, further trials.
//!
//! Thousands of assumptions are followed in a [`sketch`], which makes no steps. The [`search`]
//! finds a [`proof`] there, and only that is [told](telling), by the techniques of the ladder.

mod case;
mod fit;
mod proof;
mod rules;
mod search;
mod sketch;
mod telling;

use std::rc::Rc;

use fit::Recent;
use proof::Refutation;
use rules::Rules;
use sketch::Sketch;

use super::state::State;
use super::sum::Sum;
use crate::step::Conclusion;

pub(super) struct Trial {
    rules: Rules,
    refutation: Refutation,
    size: usize,
    /// The indexes of the sums that it uses.
    sums: Vec<usize>,
}

/// The trial that promises the fewest steps from here to the end. If it nests, its steps come out
/// of `allowance`.
pub(super) fn shortest(state: &State, allowance: &mut usize) -> Option<Trial> {
    let (rules, recent) = (Rules::new(state), Recent::new());
    let refutation = search::shortest(
        &Sketch::new(&rules, state).remembering(&recent),
        state.layout.caller,
        allowance,
    )?;
    Some(Trial { size: refutation.size(), sums: refutation.sums(), refutation, rules })
}

impl Trial {
    /// About how many steps it has.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn sums(&self) -> impl Iterator<Item = &Rc<Sum>> {
        self.sums.iter().map(|&index| &self.rules.sums[index].sum)
    }

    /// Its size and its conclusion, if it works in `state` and is of use there.
    pub fn effect(&self, state: &State) -> Option<(usize, Vec<Conclusion>)> {
        let works = self.refutation.works(&Sketch::new(&self.rules, state));
        works.then(|| (self.size, self.refutation.case.denial(&self.rules)))
    }
}
