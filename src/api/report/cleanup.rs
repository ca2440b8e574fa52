//! The clean-up method, from start to end.

use super::{ExplanationJson, StepJson};
use crate::Language;
use crate::Solver;
use crate::cleanup::{Cause, OpenCage, Position, Write};
use crate::explain::Verdict;
use crate::message::{Message, Value, msg};
use crate::step::sentences;

/// Iterates as far as it goes, and shows each iteration's number and steps, and the position
/// after it. Also returns a sentence on how it ended.
pub fn clean_up(
    position: &mut Position,
    solver: &Solver,
    language: Language,
    mut show: impl FnMut(usize, &[StepJson], &Position),
) -> (ExplanationJson, String) {
    let (mut steps, mut iteration) = (Vec::new(), 0);
    let verdict = loop {
        iteration += 1;
        let writes = match solver.control.check() {
            _ if position.is_finished() => break Verdict::Solved,
            _ if position.is_impossible() => break Verdict::None,
            Err(ending) => break Verdict::Stopped(ending),
            Ok(()) => position.iterate(),
        };
        if writes.is_empty() {
            break if position.is_impossible() { Verdict::None } else { Verdict::Stuck };
        }
        let first = steps.len();
        steps.extend(writes.iter().flat_map(|write| steps_of(write, iteration, language)));
        show(iteration, &steps[first..], position);
    };
    let ending = match (position.dead_end(), verdict) {
        (Some(reason), _) => msg!("cleanup-impossible", reason = reason.clone()),
        (_, Verdict::Stuck) => msg!("cleanup-stuck", iteration),
        _ => verdict.message(),
    };
    (ExplanationJson::new(verdict, position.grid(), steps), sentences(&ending.text(language)))
}

/// The write with its basic clean-up, and then each single combination.
fn steps_of(write: &Write, iteration: usize, language: Language) -> impl Iterator<Item = StepJson> {
    let step = move |technique, level, text| StepJson {
        technique,
        title: msg!("cleanup-iteration", iteration).text(language),
        level,
        text,
        iteration: Some(iteration),
        ..StepJson::default()
    };
    let (technique, level) = match write.cause {
        Cause::OneCellCage | Cause::Given => ("one-cell-cage", 1),
        Cause::RuleOf45 => ("rule-of-45", 1),
        Cause::Determined => ("determined-cell", 2),
    };
    let written = StepJson {
        place: vec![(write.cell, write.digit)],
        ..step(technique, level, write.text(language))
    };
    let cleaned = write.single_combinations.iter();
    let cleaned = cleaned.map(move |single| StepJson {
        remove: single.removed.clone(),
        ..step("single-combination", 2, single.text(language))
    });
    [written].into_iter().chain(cleaned)
}

pub fn cage_line(cage: &OpenCage) -> Message {
    let sum = cage.sum().map_or("?".to_owned(), |sum| sum.to_string());
    let choices =
        Value::joined(cage.combinations().iter().map(|combination| combination.digits()), " ");
    msg!(
        "cleanup-cage",
        sum,
        cells = Value::joined(cage.cells(), " "),
        choices,
        count = cage.placement_count()
    )
}
