//! The routes that a reader gets.

use super::assert_sound;
use crate::logic::arrangements::arrange;
use crate::logic::layout::Layout;
use crate::logic::state::State;
use crate::logic::{Stop, Walkthrough, explain, next_digit, next_move};
use crate::model::{DigitSet, Puzzle};
use crate::step::{Step, Technique, checker, moves};
use crate::testing::{hard_killer, random_puzzle};
use crate::{Language, oracle};

fn hardest(steps: &[Step]) -> Option<u8> {
    steps.iter().map(|step| step.level() + u8::from(step.is_trial())).max()
}

fn placing_nothing(steps: &[Step]) -> usize {
    steps.iter().filter(|step| !step.places()).count()
}

/// The short route, the easiest one, and how they end.
fn routes(puzzle: &Puzzle) -> (Vec<Step>, Vec<Step>, Stop) {
    let (short, (easiest, stop)) =
        explain(puzzle, &|| false, |it: &Walkthrough| (it.steps.clone(), it.stop));
    (short, easiest, stop)
}

#[test]
fn a_short_route_is_sound_and_gets_as_far_with_nothing_harder() {
    let (mut before, mut after) = (0, 0);
    for seed in 0..400 {
        let puzzle = random_puzzle(seed);
        let (short, easiest, stop) = routes(&puzzle);
        assert_sound(&puzzle, &short, &oracle::solutions(&puzzle), seed);
        assert!(hardest(&short) <= hardest(&easiest), "seed {seed}");
        let layout = Layout::new(&puzzle, &|| false);
        let end = |steps: &[Step]| {
            let mut state = State::new(&puzzle, &layout);
            steps.iter().for_each(|step| state.take(step));
            state
        };
        match stop {
            Stop::DeadEnd => assert!(short.last().unwrap().is_dead_end(), "seed {seed}"),
            _ => assert!(end(&short).covers(&end(&easiest)), "seed {seed}"),
        }
        (before, after) = (before + placing_nothing(&easiest), after + placing_nothing(&short));
    }
    assert!(after < before, "{after} {before}");
}

#[test]
fn a_killer_takes_far_fewer_steps_and_none_to_spare() {
    let puzzle: Puzzle = include_str!("../../../examples/killer.txt").parse().unwrap();
    let (steps, easiest, _) = routes(&puzzle);
    assert!(2 * placing_nothing(&steps) <= placing_nothing(&easiest));
    assert_eq!(steps, routes(&puzzle).0);
    for index in (0..steps.len()).filter(|&index| !steps[index].places()) {
        let without = [&steps[..index], &steps[index + 1..]].concat();
        assert!(checker::check(&puzzle, &without).is_err(), "step {index}");
    }
}

#[test]
fn every_combination_that_is_listed_still_fits() {
    let mut listed = 0;
    for seed in 0..4 {
        let (puzzle, _) = hard_killer(seed);
        let layout = Layout::new(&puzzle, &|| false);
        let mut state = State::new(&puzzle, &layout);
        for step in routes(&puzzle).0 {
            if step.technique.lists_combinations() || step.technique == Technique::CageHiddenSingle
            {
                let domains: Vec<DigitSet> =
                    step.groups()[0].iter().map(|cell| state.candidates(cell)).collect();
                let text = step.text(Language::English);
                for list in text.split_once(" is ").unwrap().1.split('{').skip(1) {
                    let digits = DigitSet::from_text(list.split('}').next().unwrap()).unwrap();
                    assert!(arrange(&domains, digits).is_some(), "seed {seed}: {text}");
                    listed += 1;
                }
            }
            state.take(&step);
        }
    }
    assert!(listed > 30, "{listed}");
}

#[test]
fn moves_take_every_step_once_and_name_every_digit() {
    for seed in 0..200 {
        let (steps, ..) = routes(&random_puzzle(seed));
        let moves = moves(&steps);
        assert!(moves.iter().flat_map(|told| told.steps()).eq(0..steps.len()), "seed {seed}");
        let keys = moves.iter().filter(|told| told.is_key()).count();
        assert!((1..=3).contains(&keys) || steps.is_empty(), "seed {seed}");
        for (told, language) in
            moves.iter().flat_map(|told| [(told, Language::English), (told, Language::Spanish)])
        {
            let text = told.text(language);
            for (cell, digit) in steps[told.steps()].iter().flat_map(Step::placements) {
                assert!(
                    text.contains(&cell.to_string()) && text.contains(&digit.to_string()),
                    "seed {seed}: {text}"
                );
            }
        }
    }
}

#[test]
fn a_hint_places_one_digit_and_stands_alone() {
    for seed in 0..200 {
        let puzzle = random_puzzle(seed);
        let (steps, stop) = next_digit(&puzzle, &|| false);
        assert_sound(&puzzle, &steps, &oracle::solutions(&puzzle), seed);
        if stop == Stop::Done && !steps.is_empty() {
            assert_eq!(steps.iter().position(Step::places), Some(steps.len() - 1));
        }
    }
}

#[test]
fn one_move_after_another_gets_as_far_as_a_walkthrough() {
    for seed in 0..120 {
        let mut puzzle = random_puzzle(seed);
        let solutions = oracle::solutions(&puzzle);
        loop {
            let (steps, _) = next_move(&puzzle, &|| false);
            assert_sound(&puzzle, &steps, &solutions, seed);
            let Some(first) =
                steps.iter().position(|step| step.places() || step.removals().count() > 0)
            else {
                assert!(steps.is_empty(), "seed {seed}");
                break;
            };
            assert!(
                steps[first + 1..]
                    .iter()
                    .all(|step| step.technique.is_clean_up() && !step.places()),
                "seed {seed}"
            );
            for step in &steps {
                step.placements().for_each(|(cell, digit)| puzzle.givens.set(cell, digit));
                puzzle.restrictions.extend(
                    step.removals().map(|(cell, digit)| (cell, DigitSet::ALL.without(digit))),
                );
            }
        }
        assert!(solutions.len() != 1 || solutions == [puzzle.givens], "seed {seed}");
    }
}
