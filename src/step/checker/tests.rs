//! The checker must reject each kind of corrupted step.

use super::check;
use crate::logic::tests::examples;
use crate::model::DigitSet;
use crate::step::{Conclusion, Premise, Step};
use crate::testing::cell;

/// Corrupts the last step of each technique's example, wherever `corrupt` applies to it.
fn assert_rejected(at_least: usize, corrupt: impl Fn(&mut Step) -> bool) {
    let mut count = 0;
    for mut example in examples() {
        let last = example.steps.len() - 1;
        if corrupt(&mut example.steps[last]) {
            assert_eq!(
                check(&example.puzzle, &example.steps),
                Err(last),
                "{:?}",
                example.steps[last]
            );
            count += 1;
        }
    }
    assert!(count >= at_least, "{count}");
}

#[test]
fn a_conclusion_that_does_not_follow() {
    assert_rejected(48, |step| {
        step.conclusions.push(Conclusion::Remove(cell("r8c7"), DigitSet::of(4)));
        true
    });
}

#[test]
fn a_wrong_digit_or_total() {
    assert_rejected(8, |step| match &mut step.conclusions[0] {
        Conclusion::Place(_, digit) => std::mem::replace(digit, *digit % 9 + 1) > 0,
        Conclusion::Sum(equation) => std::mem::replace(&mut equation.total, 1) != 1,
        _ => false,
    });
}

#[test]
fn missing_premises() {
    assert_rejected(48, |step| !std::mem::take(&mut step.premises).is_empty());
}

#[test]
fn a_premise_that_is_not_known() {
    assert_rejected(48, |step| {
        step.premises.iter_mut().any(|premise| {
            match premise {
                Premise::Candidates(_, digits) => {
                    *digits = digits.without(digits.lowest().unwrap())
                }
                Premise::Places(_, _, cells) => *cells = cells.without(cells.first().unwrap()),
                Premise::Sum(equation) | Premise::CountedSum(equation, _) => equation.total += 1,
                Premise::Leftovers(first, _) => first[0].insert(cell("r4c4")),
                _ => return false,
            }
            true
        })
    });
}

#[test]
fn a_trial_that_stops_short_or_assumes_something_else() {
    assert_rejected(1, |step| step.chain.pop().is_some());
    assert_rejected(1, |step| {
        step.conclusions = vec![Conclusion::Remove(cell("r1c1"), DigitSet::of(1))];
        !step.chain.is_empty()
    });
}

#[test]
fn a_step_from_another_puzzle() {
    // That near miss only lacks the candidate that the step removes.
    for example in examples().filter(|example| example.name != "cage-permutations") {
        assert!(check(&example.near_miss, &example.steps).is_err(), "{:?}", example.steps);
    }
}
