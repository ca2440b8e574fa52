//! The clean-up method, from start to end.

use super::{ExplanationJson, MoveJson, StepJson};
use crate::Language;
use crate::Solver;
use crate::cleanup::{Cause, OpenCage, Position, Write};
use crate::explain::Verdict;
use crate::message::{Message, Value, msg};
use crate::step::sentences;

/// Iterates as far as it goes, and after each iteration shows its number, its moves, all steps so
/// far, and the position. Also returns a sentence on how it ended.
pub fn clean_up(
    position: &mut Position,
    solver: &Solver,
    language: Language,
    mut show: impl FnMut(usize, &[MoveJson], &[StepJson], &Position),
) -> (ExplanationJson, String) {
    let (mut steps, mut moves, mut iteration) = (Vec::new(), Vec::new(), 0);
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
        let (first_step, first_move) = (steps.len(), moves.len());
        steps.extend(writes.iter().flat_map(|write| steps_of(write, iteration, language)));
        let mut indexes = first_step..steps.len();
        for alike in writes.chunk_by(|a, b| a.is_plain() && b.is_plain()) {
            let count = alike.iter().map(|write| 1 + write.single_combinations.len()).sum();
            moves.push(MoveJson {
                title: msg!("cleanup-iteration", iteration).text(language),
                text: Write::move_text(alike, language),
                steps: indexes.by_ref().take(count).collect(),
                // Everything follows from the first write, and no write is harder than another.
                key: moves.is_empty(),
            });
        }
        show(iteration, &moves[first_move..], &steps, position);
    };
    let ending = match (position.dead_end(), verdict) {
        (Some(reason), _) => msg!("cleanup-impossible", reason = reason.clone()),
        (_, Verdict::Stuck) => msg!("cleanup-stuck", iteration),
        _ => verdict.message(),
    };
    (
        ExplanationJson::new(verdict, position.grid(), steps, moves),
        sentences(&ending.text(language)),
    )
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
