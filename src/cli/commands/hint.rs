//! `jaula hint`.

use std::io::{self, IsTerminal};

use crate::api::report::{HintJson, Question, Reach};
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs, from_one_to};
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::cli::steps::Detail;
use crate::cli::{interrupt, steps};
use crate::message::msg;
use crate::{Grid, Marks};

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_name = "DIGITS")]
    entries: Option<Grid>,
    #[arg(long, value_name = "MARKS")]
    marks: Option<Marks>,
    #[arg(long, default_value = "digit")]
    next: Reach,
    #[arg(long, default_value = "moves")]
    detail: Detail,
    #[arg(long, value_name = "N", value_parser = from_one_to::<3>)]
    stage: Option<u16>,
}

impl Hint {
    pub fn run(&self, context: &Context) -> Status {
        let pauses = !context.json
            && self.stage.is_none()
            && io::stdin().is_terminal()
            && io::stdout().is_terminal();
        Batch::new(context, &self.inputs).one_at_a_time(pauses).try_run(|puzzle, reply| {
            let hint = HintJson::new(
                puzzle,
                &Question {
                    entries: self.entries.as_ref(),
                    marks: self.marks.as_ref(),
                    next: self.next,
                },
                &context.solver.started(),
                context.language,
            )?;
            if context.json {
                reply.json(puzzle.id.as_ref(), &hint);
            } else {
                reply.heading(puzzle);
                hint.stages.mistakes.iter().for_each(|line| reply.line(line));
                self.print_stages(&hint, reply, pauses);
                hint.stages.ending.iter().for_each(|line| reply.line(line));
            }
            reply.conclude(puzzle, hint.outcome);
            Ok(())
        })
    }

    fn print_stages(&self, hint: &HintJson, reply: &mut Reply, pauses: bool) {
        let (Some(place), Some(technique)) = (&hint.stages.place, &hint.stages.technique) else {
            return;
        };
        reply.line(place);
        for stage in 2..=self.stage.unwrap_or(3) {
            if pauses {
                reply.flush();
                reply
                    .context
                    .console
                    .prompt(&(msg!("hint-more").text(reply.context.language) + " "));
                // At the end of input there is nobody to wait for.
                let _ = interrupt::while_idle(|| io::stdin().read_line(&mut String::new()));
            }
            match stage {
                2 => reply.line(technique),
                _ => {
                    steps::print(reply, self.detail, &hint.moves, &hint.steps);
                    hint.stages.removals.iter().for_each(|line| reply.line(line));
                }
            }
        }
    }
}
