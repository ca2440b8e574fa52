//! Each technique by itself, and the whole ladder against the true solutions.

use std::collections::BTreeSet;

use super::finds::{Find, Finds, Keep};
use super::layout::Layout;
use super::state::State;
use super::techniques::LADDER;
use super::view::View;
use super::*;
use crate::model::{DigitSet, Grid, Puzzle, PuzzleBuilder};
use crate::step::{Conclusion, LONGEST_TEXT, Step, Technique, checker};
use crate::testing::{hard_killer, random_puzzle};
use crate::{Language, Solver, oracle};

fn position(text: &str) -> Puzzle {
    let cells = |names: &str| format!("?: {names}").parse::<Puzzle>().unwrap().cages()[0].cells;
    let (onlys, lines): (Vec<&str>, Vec<&str>) =
        text.split(';').map(str::trim).partition(|line| line.starts_with("only"));
    let mut draft =
        PuzzleBuilder::from(&format!("id: example\n{}", lines.join("\n")).parse().unwrap());
    for only in onlys {
        let (digits, rest) = only["only ".len()..].split_once(" in ").unwrap();
        let (among, at) = rest.split_once(" at ").unwrap();
        for cell in cells(among) - cells(at) {
            draft.restrictions.push((cell, DigitSet::ALL - DigitSet::from_text(digits).unwrap()));
        }
    }
    draft.build().unwrap()
}

fn finds_of(name: &str, puzzle: &Puzzle) -> Vec<Find> {
    let (technique, find) =
        LADDER.into_iter().find(|(technique, _)| technique.name() == name).unwrap();
    let layout = Layout::new(puzzle, &|| false);
    let state = State::new(puzzle, &layout);
    let mut finds = Finds::new(&state, technique, Keep::All);
    find(&View::new(&state), &mut finds);
    finds.kept
}

fn summary(conclusion: &Conclusion) -> String {
    match conclusion {
        Conclusion::Place(cell, digit) => format!("{cell}={digit}"),
        Conclusion::Remove(cell, digits) => format!("{cell}-{digits}"),
        Conclusion::Drop(_, combination) => format!("not {combination}"),
        Conclusion::Sum(equation) => equation.to_string(),
        other => format!("{other:?}"),
    }
}

pub(crate) struct Example {
    pub name: &'static str,
    text: &'static str,
    pub puzzle: Puzzle,
    pub steps: Vec<Step>,
    pub near_miss: Puzzle,
}

pub(crate) fn examples() -> impl Iterator<Item = Example> {
    include_str!("examples.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let [name, text, expected, change] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (puzzle, (from, to)) = (position(text), change.split_once(" => ").unwrap());
        let concludes = |find: &Find| {
            find.iter()
                .flat_map(|step| &step.conclusions)
                .any(|conclusion| summary(conclusion) == expected)
        };
        let steps = finds_of(name, &puzzle)
            .into_iter()
            .filter(concludes)
            .min_by_key(Vec::len)
            .unwrap_or_default();
        Example { name, text, puzzle, steps, near_miss: position(&text.replace(from, to)) }
    })
}

#[test]
fn each_technique_fires_and_holds_back_from_a_near_miss() {
    let mut faults = Vec::new();
    for Example { name, puzzle, steps, near_miss, .. } in examples() {
        if !steps.iter().any(|step| step.technique() == name)
            || checker::check(&puzzle, &steps).is_err()
        {
            faults.push(format!("{name} does not fire soundly: {steps:?}"));
        }
        if let Some(step) = finds_of(name, &near_miss).first().and_then(|find| find.last()) {
            faults.push(format!("{name} fires on its near miss: {}", step.text(Language::English)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(examples().map(|example| example.name).collect::<BTreeSet<_>>().len(), 41);
}

#[test]
fn the_manual_shows_each_technique_in_its_real_words() {
    let manual = include_str!("../../docs/techniques.md")
        .split_whitespace()
        .filter(|word| *word != ">")
        .collect::<Vec<_>>()
        .join(" ");
    let mut shown = BTreeSet::new();
    for Example { name, text, steps, .. } in examples().filter(|example| shown.insert(example.name))
    {
        assert!(manual.contains(&format!("`{name}`")) && manual.contains(text), "{name}");
        for step in steps {
            assert!(
                manual.contains(&step.text(Language::English).replace('\n', " ")),
                "{}",
                step.text(Language::English)
            );
        }
    }
}

fn is_true_of(conclusion: &Conclusion, solution: &Grid) -> bool {
    match conclusion {
        Conclusion::Place(cell, digit) => solution.get(*cell) == Some(*digit),
        Conclusion::Remove(cell, digits) => !digits.contains(solution.get(*cell).unwrap()),
        Conclusion::Drop(cells, combination) => {
            *combination != cells.iter().filter_map(|cell| solution.get(cell)).collect()
        }
        Conclusion::Sum(equation) => equation.reduced(|cell| solution.get(cell)).total == 0,
        Conclusion::HiddenRegions => true,
        Conclusion::Impossible => false,
    }
}

fn assert_sound(puzzle: &Puzzle, steps: &[Step], solutions: &[Grid], seed: u64) {
    for step in steps {
        let holds = |conclusion| solutions.iter().all(|solution| is_true_of(conclusion, solution));
        assert!(
            step.conclusions.iter().all(holds),
            "seed {seed}: {}",
            step.text(Language::English)
        );
    }
    let rejected =
        checker::check(puzzle, steps).map_err(|index| steps[index].text(Language::English));
    assert_eq!(rejected, Ok(()), "seed {seed}");
}

#[test]
fn every_step_is_true_of_every_solution() {
    let mut stops = BTreeSet::new();
    for seed in 0..400 {
        let puzzle = random_puzzle(seed);
        let (solutions, walk) = (
            oracle::solutions(&puzzle),
            walk_through(&puzzle, Technique::Contradiction, &|| false),
        );
        assert_sound(&puzzle, &walk.steps, &solutions, seed);
        match walk.stop {
            Stop::Done => assert_eq!(solutions, [walk.grid], "seed {seed}"),
            Stop::DeadEnd => assert!(walk.steps.last().unwrap().is_dead_end()),
            _ => assert!(solutions.len() > 1, "seed {seed}"),
        }
        for (step, language) in walk
            .steps
            .iter()
            .flat_map(|step| [(step, Language::English), (step, Language::Spanish)])
        {
            assert!(
                step.technique == Technique::Contradiction
                    || step.text(language).chars().count() <= LONGEST_TEXT.min(step.longest_text())
            );
        }
        stops.insert(format!("{:?}", walk.stop));
    }
    assert_eq!(stops.len(), 3);
}

/// A walkthrough seldom gets as far as the hard techniques, so here each is asked directly, at
/// points where the easy ones have given out.
#[test]
fn whatever_any_technique_offers_is_true() {
    let mut fired = BTreeSet::new();
    for seed in 0..6 {
        let (puzzle, _) = hard_killer(seed);
        let solutions = Solver::new().solve(&puzzle, 500).grids;
        let layout = Layout::new(&puzzle, &|| false);
        let mut walk = walk::Walk { state: State::new(&puzzle, &layout), steps: Vec::new() };
        for hardest in [
            Technique::CagePermutations,
            Technique::CageSplitting,
            Technique::ConflictingCombinations,
        ] {
            while let Some(find) = walk.easiest(hardest, Keep::Shortest) {
                walk.take(find);
            }
            let view = View::new(&walk.state);
            for (technique, find) in
                LADDER.into_iter().filter(|(technique, _)| *technique != Technique::Contradiction)
            {
                let mut finds = Finds::new(&view, technique, Keep::All);
                find(&view, &mut finds);
                for conclusion in finds.kept.iter().flatten().flat_map(|step| &step.conclusions) {
                    assert!(
                        solutions.iter().all(|solution| is_true_of(conclusion, solution)),
                        "seed {seed}: {technique:?}"
                    );
                    fired.insert(technique);
                }
                if let Some(last) = finds.kept.pop() {
                    assert_sound(&puzzle, &[walk.steps.clone(), last].concat(), &solutions, seed);
                }
            }
        }
    }
    assert!(fired.len() >= 16, "{fired:?}");
}

#[test]
fn a_walkthrough_has_no_step_to_spare() {
    let puzzle: Puzzle = include_str!("../../examples/killer.txt").parse().unwrap();
    let steps = walk_through(&puzzle, Technique::Contradiction, &|| false).steps;
    for index in (0..steps.len()).filter(|&index| steps[index].placements().next().is_none()) {
        assert!(
            checker::check(&puzzle, &[&steps[..index], &steps[index + 1..]].concat()).is_err(),
            "step {index}"
        );
    }
}

#[test]
fn a_hint_places_one_digit_and_stands_alone() {
    for seed in 0..200 {
        let puzzle = random_puzzle(seed);
        let (steps, stop) = next_digit(&puzzle, &|| false);
        assert_sound(&puzzle, &steps, &oracle::solutions(&puzzle), seed);
        if stop == Stop::Done && !steps.is_empty() {
            assert_eq!(
                steps.iter().position(|step| step.placements().count() == 1),
                Some(steps.len() - 1)
            );
        }
    }
}
