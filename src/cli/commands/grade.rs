//! `jaula grade`.

use crate::api::report::GradeJson;
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::status::Status;

#[derive(clap::Args)]
pub struct Grade {
    #[command(flatten)]
    inputs: Inputs,
}

impl Grade {
    pub fn run(&self, context: &Context) -> Status {
        Batch::new(context, &self.inputs).run(|puzzle, reply| {
            let json = GradeJson::new(puzzle, &context.solver.started(), context.language);
            if json.grade.is_none() {
                reply.conclude(puzzle, json.outcome);
            }
            if context.json {
                return reply.json(puzzle.id.as_ref(), &json);
            }
            reply.heading(puzzle);
            reply.line(&json.text);
        })
    }
}
