//! A trial as steps.

use super::Trial;
use super::case::Case;
use super::proof::{Line, Refutation};
use super::rules::Rules;
use super::sketch::{Mark, Sketch};
use crate::logic::because::Because;
use crate::logic::finds::{Find, add_derivation, hidden_regions_step};
use crate::logic::idea::Idea;
use crate::logic::prune::Sources;
use crate::logic::state::State;
use crate::logic::view::{Focus, Look};
use crate::logic::walk::Walk;
use crate::message::{Value, msg};
use crate::model::{CellSet, DigitSet};
use crate::step::{Conclusion, Premise, Step, Technique};

impl Trial {
    /// The trial's step, after those that derive its sums.
    pub fn tell(&self, state: &State) -> Option<Find> {
        let mut refutation = self.refutation.clone();
        let sketch = Sketch::new(&self.rules, state);
        refutation.works(&sketch).then(|| refutation.trim(&sketch))?;

        let (mut find, mut state) = (Vec::new(), state.clone());
        self.sums().for_each(|sum| add_derivation(&state, &mut find, sum));
        find.iter().for_each(|step| state.take(step));
        let hidden = state.layout.hidden_regions().next().filter(|_| !state.knows_hidden_regions);
        state.knows_hidden_regions = true;
        let trial = tell(&self.rules, &refutation, &state)?;
        let uses_hidden =
            trial.count_nested(|step| step.premises.contains(&Premise::HiddenRegions)) > 0;
        find.extend(
            hidden.filter(|_| uses_hidden).map(|region| hidden_regions_step(state.size(), region)),
        );
        find.push(trial);
        Some(find)
    }
}

fn tell(rules: &Rules, refutation: &Refutation, state: &State) -> Option<Step> {
    let mut walk = Walk::new(state.clone());
    walk.take(vec![assumption(rules, refutation.case, state)]);
    for line in &refutation.lines {
        walk.take_dead_end();
        match line {
            _ if walk.state.is_impossible => break,
            Line::Mark(mark) => {
                for idea in ideas(rules, *mark, &walk.state) {
                    let find = idea.tell(&walk.state).filter(|_| !walk.state.is_impossible);
                    walk.take(find.unwrap_or_default());
                }
            }
            Line::Trial(inner) if Sketch::new(rules, &walk.state).allows(inner.case) => {
                let step = tell(rules, inner, &walk.state)?;
                walk.take(vec![step]);
            }
            Line::Trial(_) => {}
        }
    }
    // A step does more than its mark, and a pattern that a later mark names may be gone by then.
    // The easy rungs do whatever the marks would have done.
    while walk.take_easiest(Technique::Difference, Look::Close) {}
    if !walk.state.is_impossible || state.layout.caller.should_stop() {
        return None;
    }
    walk.prune(&Sources::new(state.layout, &walk.steps).needed_by([0, walk.steps.len() - 1]));
    let denial = refutation.case.denial(rules);
    Some(Step {
        chain: walk.steps,
        ..Because::new(msg!("trial")).into_step(state.size(), Technique::Contradiction, denial)
    })
}

fn assumption(rules: &Rules, case: Case, state: &State) -> Step {
    let (because, conclusions) = match case {
        Case::Digit(cell, digit) => {
            let because =
                Because::new(msg!("assume-digit", cell, digit)).stating(CellSet::of(cell));
            (because, vec![Conclusion::Place(cell, digit)])
        }
        Case::Combinations(index, choices) => {
            let rule = &rules.sums[index];
            let reason = msg!(
                "assume-combinations",
                name = rule.sum.name(),
                choices = Value::any(rule.chosen(choices))
            );
            let mut conclusions =
                Case::Combinations(index, rule.all_choices() - choices).denial(rules);
            conclusions.extend(
                state.removals(rule.sum.cells, DigitSet::ALL - rule.chosen(choices).collect()),
            );
            (Because::new(reason).sum(state, &rule.sum).stating(rule.sum.cells), conclusions)
        }
    };
    because.into_step(state.size(), Technique::Contradiction, conclusions)
}

/// The uses of the ladder that do what `mark` does.
fn ideas(rules: &Rules, mark: Mark, state: &State) -> Vec<Idea> {
    let sum = |index: usize| vec![rules.sums[index].sum.clone()];
    let in_house = |index: usize, digit| Focus {
        houses: vec![rules.houses[index]],
        digits: DigitSet::of(digit),
        ..Focus::default()
    };
    let is_hidden =
        |index: usize| state.layout.hidden_regions().any(|region| region == rules.houses[index]);
    let (techniques, sums, focus): (&[Technique], _, _) = match mark {
        Mark::NakedSingle(cell) => (
            &[Technique::NakedSingle],
            Vec::new(),
            Focus { cells: CellSet::of(cell), ..Focus::default() },
        ),
        Mark::HiddenSingle(house, digit) | Mark::Pointing(house, digit) if is_hidden(house) => {
            (&[Technique::HiddenRegion, Technique::CommonPeer], Vec::new(), in_house(house, digit))
        }
        Mark::HiddenSingle(house, digit) => {
            (&[Technique::HiddenSingle], Vec::new(), in_house(house, digit))
        }
        Mark::Pointing(house, digit) => {
            (&[Technique::CommonPeer], Vec::new(), in_house(house, digit))
        }
        Mark::Fillings(index) if rules.sums[index].sum.equation.is_group() => {
            (&[Technique::LastCell, Technique::CagePermutations], sum(index), Focus::default())
        }
        // Once for each side.
        Mark::Fillings(index) => (
            &[Technique::LastCell, Technique::Difference, Technique::Difference],
            sum(index),
            Focus::default(),
        ),
        Mark::Needs(index) => {
            (&[Technique::LastCell, Technique::CommonPeer], sum(index), Focus::default())
        }
        Mark::Claim(house, digit, index) => {
            (&[Technique::HouseToCage], sum(index), in_house(house, digit))
        }
        // A sum once for each of its bounds.
        Mark::Piece(index) => (
            &[Technique::Clue, Technique::ClueBounds, Technique::ClueBounds, Technique::ClueWays],
            Vec::new(),
            Focus { pieces: vec![rules.pieces[index].index], ..Focus::default() },
        ),
    };
    techniques.iter().map(|&technique| Idea::new(technique, sums.clone(), focus.clone())).collect()
}
