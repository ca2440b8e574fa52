//! `jaula explain --method cleanup`.

use super::explain::ExplanationJson;
use crate::cleanup::{Cause, OpenCage, Position, Write};
use crate::cli::picture;
use crate::cli::reply::Reply;
use crate::cli::steps::{StepJson, Verdict};
use crate::message::{Message, Value, msg};
use crate::search::Watch;
use crate::step::sentences;
use crate::{Language, Puzzle};

pub fn explain(puzzle: &Puzzle, reply: &mut Reply) {
    let (context, watch) = (reply.context, Watch::start(&reply.context.solver));
    let mut position = match Position::start(puzzle) {
        Ok(position) => position,
        Err(error) => return reply.fail(puzzle.id.as_ref(), &error),
    };
    if !context.json {
        reply.heading(puzzle);
        reply.write(&picture::draw(puzzle, puzzle.givens()));
    }
    let (mut steps, mut iteration) = (Vec::new(), 0);
    let verdict = loop {
        iteration += 1;
        let writes = match watch.check() {
            _ if position.is_finished() => break Verdict::Solved,
            _ if position.is_impossible() => break Verdict::None,
            Err(ending) => break Verdict::Stopped(ending),
            Ok(()) => position.iterate(),
        };
        if writes.is_empty() {
            break if position.is_impossible() { Verdict::None } else { Verdict::Stuck };
        }
        let first = steps.len();
        steps.extend(writes.iter().flat_map(|write| steps_of(write, iteration, context.language)));
        if !context.json {
            print_iteration(reply, iteration, &steps[first..], &position);
        }
    };
    reply.status(verdict.status());
    let ending = match (position.dead_end(), verdict) {
        (Some(reason), _) => msg!("cleanup-impossible", reason = reason.clone()),
        (_, Verdict::Stuck) => msg!("cleanup-stuck", iteration),
        _ => verdict.message(),
    };
    if context.json {
        let fields = ExplanationJson {
            solved: verdict == Verdict::Solved,
            outcome: verdict.name(),
            grid: position.grid().to_string(),
            steps,
        };
        return reply.json(puzzle.id.as_ref(), &fields);
    }
    reply.write(&picture::draw(puzzle, position.grid()));
    reply.line(&sentences(&ending.text(context.language)));
}

/// The write with its basic clean-up, and then each single combination.
fn steps_of(write: &Write, iteration: usize, language: Language) -> impl Iterator<Item = StepJson> {
    let step = move |technique, level, text| StepJson {
        technique,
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

fn print_iteration(reply: &mut Reply, iteration: usize, steps: &[StepJson], position: &Position) {
    reply.say(&msg!("cleanup-iteration", iteration));
    for step in steps {
        reply.line(&format!(
            "{}{}",
            if step.place.is_empty() { "      " } else { "  - " },
            step.text
        ));
    }
    reply.write("  ");
    reply.say(&msg!("cleanup-cages-left", count = position.cages().len()));
    for cage in position.cages() {
        reply.write("    ");
        reply.say(&cage_line(cage));
    }
}

fn cage_line(cage: &OpenCage) -> Message {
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
