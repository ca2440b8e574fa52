//! `jaula grade`.

use serde::Serialize;

use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::message::msg;
use crate::report::Verdict;
use crate::{Difficulty, Explanation, Outcome, Puzzle};

#[derive(clap::Args)]
pub struct Grade {
    #[command(flatten)]
    inputs: Inputs,
}

/// Without a score or a grade where the puzzle has not exactly one solution.
#[derive(Default, Serialize)]
struct GradeJson {
    score: Option<f64>,
    grade: Option<String>,
    outcome: Option<Verdict>,
    hardest: Option<&'static str>,
    steps: Option<usize>,
}

impl Grade {
    pub fn run(&self, context: &Context) -> Status {
        Batch::new(context, &self.inputs).run(|puzzle, reply| {
            // Asking first saves trials on a puzzle that no reasoning could finish.
            let verdict = match Verdict::by_search(puzzle, &reply.solver()) {
                Verdict::Stuck => match reply.solver().explain(puzzle) {
                    explanation @ Explanation {
                        outcome: Outcome::Solved | Outcome::Stuck, ..
                    } => return print(puzzle, &explanation, reply),
                    explanation => Verdict::new(explanation.outcome, puzzle, &reply.solver()),
                },
                faulty => faulty,
            };
            reply.conclude(puzzle, verdict);
            if context.json {
                return reply.json(
                    puzzle.id.as_ref(),
                    &GradeJson { outcome: Some(verdict), ..GradeJson::default() },
                );
            }
            reply.heading(puzzle);
            reply.say(&msg!("grade-none", reason = verdict.message()));
        })
    }
}

fn print(puzzle: &Puzzle, explanation: &Explanation, reply: &mut Reply) {
    let solved = explanation.difficulty;
    let Difficulty { score, grade } = solved.unwrap_or(Difficulty::BEYOND_THE_LADDER);
    let hardest = explanation.steps.iter().map(|step| step.technique).max();
    if reply.context.json {
        let outcome = Some(if solved.is_some() { Verdict::Solved } else { Verdict::Stuck });
        let (hardest, steps) =
            (hardest.map(|technique| technique.name()), Some(explanation.steps.len()));
        return reply.json(
            puzzle.id.as_ref(),
            &GradeJson {
                score: Some(score),
                grade: Some(grade.to_string()),
                outcome,
                hardest,
                steps,
            },
        );
    }
    reply.heading(puzzle);
    let score = format!("{score:.2}");
    let score = if reply.context.language == crate::Language::Spanish {
        score.replace('.', ",")
    } else {
        score
    };
    reply.say(&msg!("grade", grade = grade.title(), score));
    match hardest {
        _ if solved.is_none() => reply.say(&Verdict::Stuck.message()),
        Some(hardest) => reply.say(&msg!(
            "grade-steps",
            count = explanation.steps.len(),
            title = hardest.title(),
            level = hardest.level()
        )),
        None => {}
    }
}
