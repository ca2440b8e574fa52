//! `jaula count`.

use std::num::NonZeroU128;

use crate::api::report::{CountJson, EstimateJson, PartJson};
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::progress::group_digits;
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::explain::stopped_by;
use crate::message::{Message, msg};
use crate::{Ending, Language, Puzzle, Shard};

#[derive(clap::Args)]
pub struct Count {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU128>,
    #[arg(long, value_name = "K/N", conflicts_with = "limit")]
    shard: Option<Shard>,
    #[arg(long, conflicts_with_all = ["limit", "shard"])]
    estimate: bool,
    #[arg(long, default_value = "0", requires = "estimate")]
    seed: u64,
}

pub fn exact_count(count: u128, language: Language) -> Message {
    match count {
        0 => msg!("solve-none"),
        1 => msg!("count-one"),
        _ => msg!("count-exact", found = group_digits(count, language)),
    }
}

impl Count {
    pub fn run(&self, context: &Context) -> Status {
        Batch::new(context, &self.inputs).run(|puzzle, reply| match self.shard {
            Some(shard) => count_part(puzzle, shard, reply),
            None if self.estimate => self.estimate(puzzle, reply),
            None => self.count(puzzle, reply),
        })
    }

    fn count(&self, puzzle: &Puzzle, reply: &mut Reply) {
        let Context { solver, language, json, .. } = reply.context;
        let count = solver.count_up_to(puzzle, self.limit.map_or(u128::MAX, NonZeroU128::get));
        reply.status(count.ending);
        if count.solutions > 1 || count.exact() == Some(0) {
            reply.tell_layout(puzzle);
        }
        if *json {
            return reply.json(puzzle.id.as_ref(), &CountJson::new(&count));
        }
        reply.heading(puzzle);
        reply.say(&match count.exact() {
            Some(count) => exact_count(count, *language),
            None => msg!(
                "count-partial",
                stopped = stopped_by(count.ending),
                found = group_digits(count.solutions, *language)
            ),
        });
        if count.ending == Ending::TimedOut && count.solutions > 1 {
            reply.say(&msg!("count-try-estimate"));
        }
    }

    fn estimate(&self, puzzle: &Puzzle, reply: &mut Reply) {
        let Context { solver, language, json, .. } = reply.context;
        let result = solver.estimate(puzzle, self.seed);
        let ending = result.map_or_else(|ending| ending, |estimate| estimate.ending);
        let numbers = result.ok().map(|estimate| [estimate.solutions, estimate.low, estimate.high]);
        reply.status(ending);
        if *json {
            return reply.json(puzzle.id.as_ref(), &EstimateJson::new(&result));
        }
        reply.heading(puzzle);
        match numbers {
            Some([count, low, high]) if low == high => {
                reply.say(&exact_count(count as u128, *language))
            }
            Some(numbers) => {
                let [estimate, low, high] = numbers.map(|number| approximately(number, *language));
                reply.say(&msg!("count-estimate", estimate, low, high));
            }
            None => {}
        }
        if ending != Ending::Complete {
            reply.say(&msg!("verdict-partial", stopped = stopped_by(ending)));
        }
    }
}

fn approximately(number: f64, language: Language) -> String {
    match number {
        ..1e7 => group_digits(number.round() as u128, language),
        _ if language == Language::Spanish => format!("{number:.3e}").replace('.', ","),
        _ => format!("{number:.3e}"),
    }
}

fn count_part(puzzle: &Puzzle, shard: Shard, reply: &mut Reply) {
    let counted = reply.context.solver.count_shard(puzzle, shard);
    reply.status(counted.count.ending);
    reply.json(puzzle.id.as_ref(), &PartJson::new(shard, counted));
}
