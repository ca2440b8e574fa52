//! `jaula check`.

use std::time::Duration;

use crate::api::report::DiagnosisJson;
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs, seconds};
use crate::cli::picture;
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::diagnose::{BUDGET, build_leniently};
use crate::explain::stopped_by;
use crate::message::msg;
use crate::{Diagnosis, Ending, Puzzle, Solvability};

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,
}

impl Check {
    pub fn run(&self, context: &Context) -> Status {
        Batch::new(context, &self.inputs).run_on_drafts(|reading, reply: &mut Reply| {
            let puzzle = build_leniently(&reading.draft).map_err(|error| reading.locate(error))?;
            reading.warnings(&puzzle).for_each(|warning| reply.warn(&warning));
            let budget = self.budget.unwrap_or(BUDGET);
            let diagnosis = context.solver.diagnose(&reading.draft, &puzzle, budget, |status| {
                announce(&puzzle, status, reply);
            });
            let has_time_left = reply.solver.control.time_left() != Some(Duration::ZERO);
            reply.status(match (diagnosis.status, diagnosis.ending) {
                (Some(Solvability::Unique), _) => Status::Done,
                // The end of the budget is not that of the user's `--timeout`.
                (Some(_), Ending::TimedOut) if has_time_left => Status::FellShort,
                (_, ending) => Status::from(ending).max(Status::FellShort),
            });
            match context.json {
                true => reply
                    .json(puzzle.id.as_ref(), &DiagnosisJson::new(&diagnosis, context.language)),
                false => print(&puzzle, &diagnosis, reply),
            }
            Ok(())
        })
    }
}

/// The status does not wait for its causes, unless both go in one line of JSON.
fn announce(puzzle: &Puzzle, status: Solvability, reply: &mut Reply) {
    if status != Solvability::Unique {
        reply.tell_layout(puzzle);
    }
    if reply.context.json {
        return;
    }
    reply.heading(puzzle);
    reply.say(&match status {
        Solvability::Unique => msg!("check-unique"),
        Solvability::Several => msg!("check-several"),
        Solvability::None => msg!("solve-none"),
    });
    if status != Solvability::Unique {
        reply.flush_if_due();
    }
}

fn print(puzzle: &Puzzle, diagnosis: &Diagnosis, reply: &mut Reply) {
    if diagnosis.status.is_none() {
        reply.heading(puzzle);
        reply.say(&msg!("check-unsettled", stopped = stopped_by(diagnosis.ending)));
    }
    for problem in &diagnosis.problems {
        let text = problem.text(reply.context.language);
        reply.write("- ");
        match problem.line() {
            Some(line) => reply.say(&msg!("check-at-line", line, text)),
            None => reply.line(&text),
        }
    }
    if let [first, second] = &diagnosis.solutions[..] {
        let cells = first.differences(second);
        reply.say(&match cells.len() {
            ..=16 => msg!("check-two-solutions", cells),
            count => msg!("check-two-distant-solutions", count),
        });
        reply.write(&picture::draw(puzzle, first));
        reply.write(&picture::draw(puzzle, second));
    }
}
