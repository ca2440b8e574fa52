//! A move in words. It says nothing twice, and gives each single in a word or two.

use super::division::{Kind, Part, divide};
use crate::message::{Message, Value, msg};
use crate::model::CellSet;
use crate::step::{Step, Technique};

/// A trial with more steps than this is only outlined.
const MOST_TOLD_IN_TRIAL: usize = 40;

type Lines = Vec<(usize, Value)>;

pub(super) fn title(steps: &[Step], part: &Part) -> Message {
    match part.kind {
        Kind::Preliminaries => msg!("move-preliminaries"),
        Kind::Singles if part.steps.len() > 1 => msg!("move-singles"),
        _ => steps[part.lead(steps).start].technique.title(),
    }
}

/// Its lines, after what each rule says that no earlier step has used.
pub(super) fn with_new_rules(steps: &[Step], part: &Part) -> Lines {
    let mut said: Vec<Value> = Vec::new();
    for at in part.steps.clone() {
        let is_new = |rule: &&Message| !steps[..at].iter().any(|step| step.rules.contains(rule));
        said.extend(steps[at].rules.iter().filter(is_new).cloned().map(Value::from));
    }
    let mut all = lines(steps, part, 0);
    if let Some((_, first)) = all.first_mut().filter(|_| !said.is_empty()) {
        *first = Value::joined(said.into_iter().chain([first.clone()]), " ");
    }
    all
}

fn lines(steps: &[Step], part: &Part, depth: usize) -> Lines {
    let own = &steps[part.steps.clone()];
    match own {
        [single] if single.is_single() => vec![(depth, single.words(single.stated))],
        _ if part.kind == Kind::Singles => vec![(depth, singles(own).into())],
        [before @ .., last] if last.is_trial() => {
            let is_short = last.count_nested(|_| true) <= MOST_TOLD_IN_TRIAL;
            let lines = (!before.is_empty()).then(|| (depth, prose(before)));
            lines
                .into_iter()
                .chain(if is_short { in_full(last, depth) } else { outline(last, depth) })
                .collect()
        }
        _ => vec![(depth, prose(own))],
    }
}

fn prose(steps: &[Step]) -> Value {
    let runs = steps.chunk_by(|a, b| a.is_single() && b.is_single());
    let sentences = runs.map(|run| match run {
        [step] if !step.is_single() => step.words(step.stated),
        _ => msg!(
            "move-then",
            singles = Value::joined(run.iter().map(|step| single(step, true)), ", ")
        )
        .into(),
    });
    Value::joined(sentences, " ")
}

fn singles(steps: &[Step]) -> Message {
    let naked = steps.iter().filter(|step| step.technique == Technique::NakedSingle).count();
    let is_said_once = naked > 2;
    let singles = Value::joined(steps.iter().map(|step| single(step, !is_said_once)), ", ");
    if is_said_once {
        msg!("move-many-singles", singles)
    } else {
        msg!("move-few-singles", singles)
    }
}

/// "r1c1=5", and why.
fn single(step: &Step, explains_naked: bool) -> Value {
    let placed =
        Value::joined(step.placements().map(|(cell, digit)| format!("{cell}={digit}")), "");
    match step.gist.clone().or_else(|| explains_naked.then(|| msg!("single-naked").into())) {
        Some(details) => msg!("name-with-details", name = placed, details).into(),
        None => placed,
    }
}

/// The assumption, a line for each move from it to the dead end, and the conclusion.
fn in_full(trial: &Step, depth: usize) -> Lines {
    let (assumption, rest) = (&trial.chain[0], &trial.chain[1..]);
    let mut all = vec![(depth, assumption.words(assumption.stated))];
    all.extend(divide(rest, false).iter().flat_map(|part| lines(rest, part, depth + 1)));
    all.push((depth + usize::from(depth > 0), trial.outcome(CellSet::EMPTY)));
    all
}

/// A line for each case: what it assumes, and the dead end that it comes to.
fn outline(trial: &Step, depth: usize) -> Lines {
    let (assumption, end) = (trial.chain[0].reason.clone(), &trial.chain[trial.chain.len() - 1]);
    let count = trial.chain[1..].iter().rev().take_while(|step| !step.is_trial()).count();
    let (ending, outcome) = (end.reason.clone(), trial.outcome(CellSet::EMPTY));
    let cases: Lines = trial
        .chain
        .iter()
        .filter(|step| step.is_trial())
        .flat_map(|case| outline(case, depth + 1))
        .collect();
    if cases.is_empty() {
        return vec![(depth, msg!("outline-case", assumption, count, ending, outcome).into())];
    }
    let last = msg!("outline-last-case", count, ending, outcome);
    [vec![(depth, assumption.into())], cases, vec![(depth + 1, last.into())]].concat()
}
