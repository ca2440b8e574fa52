//! `jaula count`.

use std::num::NonZeroU128;

use serde::Serialize;

use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::progress::group_digits;
use crate::cli::reply::stopped_by;
use crate::cli::status::Status;
use crate::message::msg;

#[derive(clap::Args)]
pub struct Count {
    #[command(flatten)]
    inputs: Inputs,
    /// Stop on reaching this many solutions
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU128>,
}

#[derive(Serialize)]
struct CountJson {
    count: String,
    exact: bool,
}

impl Count {
    pub fn run(&self, context: &Context) -> Status {
        Batch::new(context, &self.inputs).run(|puzzle, reply| {
            let count =
                context.solver.count_up_to(puzzle, self.limit.map_or(u128::MAX, NonZeroU128::get));
            reply.status(count.ending);
            if context.json {
                let fields = CountJson {
                    count: count.solutions.to_string(),
                    exact: count.exact().is_some(),
                };
                return reply.json(puzzle.id.as_ref(), &fields);
            }
            let found = group_digits(count.solutions, context.language);
            reply.heading(puzzle);
            reply.say(&match count.exact() {
                Some(0) => msg!("solve-none"),
                Some(1) => msg!("count-one"),
                Some(_) => msg!("count-exact", found),
                None => msg!("count-partial", stopped = stopped_by(count.ending), found),
            });
        })
    }
}
