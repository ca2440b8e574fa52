//! Each technique by itself.

use std::collections::BTreeSet;

use crate::Language;
use crate::logic::finds::{Find, Finds, Keep};
use crate::logic::layout::Layout;
use crate::logic::state::State;
use crate::logic::techniques::finder;
use crate::logic::trial;
use crate::logic::view::{Look, View};
use crate::model::{DigitSet, Puzzle, PuzzleBuilder};
use crate::step::{Conclusion, Step, Technique, checker};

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
            draft
                .restrictions
                .push((cell, DigitSet::up_to(9) - DigitSet::from_text(digits).unwrap()));
        }
    }
    draft.build().unwrap()
}

fn finds_of(name: &str, puzzle: &Puzzle) -> Vec<Find> {
    let technique = Technique::from_name(name).unwrap();
    let layout = Layout::new(puzzle, &|| false);
    let state = State::new(puzzle, &layout);
    if technique == Technique::Contradiction {
        return trial::shortest(&state, &mut 0)
            .and_then(|trial| trial.tell(&state))
            .into_iter()
            .collect();
    }
    let mut finds = Finds::new(&state, technique, Keep::All);
    finder(technique)(&View::new(&state, Look::Glance), &mut finds);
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
    assert_eq!(examples().map(|example| example.name).collect::<BTreeSet<_>>().len(), 48);
}

#[test]
fn the_manual_shows_each_technique_in_its_real_words() {
    let manual = include_str!("../../../docs/techniques.md")
        .split_whitespace()
        .filter(|word| *word != ">")
        .collect::<Vec<_>>()
        .join(" ");
    let mut shown = BTreeSet::new();
    for Example { name, text, steps, .. } in examples().filter(|example| shown.insert(example.name))
    {
        assert!(manual.contains(&format!("`{name}`")) && manual.contains(text), "{name}");
        assert!(!steps.is_empty(), "{name}");
        for step in steps {
            assert!(
                manual.contains(&step.text(Language::English).replace('\n', " ")),
                "{}",
                step.text(Language::English)
            );
        }
    }
}
