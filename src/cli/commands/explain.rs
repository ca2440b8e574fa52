//! `jaula explain`.

use serde::Serialize;

use super::explain_cleanup;
use crate::Puzzle;
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::picture;
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::cli::steps::{self, StepJson, Verdict};

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    inputs: Inputs,
    /// How to solve
    #[arg(long, default_value = "full")]
    method: Method,
    /// Have an independent checker verify each step of the full method from its premises
    #[arg(long)]
    verify: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// The whole ladder of human techniques
    Full,
    /// Lists of placements, cleaned after each digit; it finishes only easier killers
    Cleanup,
}

#[derive(Serialize)]
pub struct ExplanationJson {
    pub solved: bool,
    pub outcome: &'static str,
    pub grid: String,
    pub steps: Vec<StepJson>,
}

impl Explain {
    pub fn run(&self, context: &Context) -> Status {
        Batch::new(context, &self.inputs).run(|puzzle, reply| match self.method {
            Method::Full => self.explain(puzzle, reply),
            Method::Cleanup => explain_cleanup::explain(puzzle, reply),
        })
    }

    fn explain(&self, puzzle: &Puzzle, reply: &mut Reply) {
        let Context { solver, language, json, .. } = reply.context;
        let explanation = solver.explain(puzzle);
        if let Some(Err(error)) = self.verify.then(|| explanation.verify(puzzle)) {
            return reply.fail(puzzle.id.as_ref(), &error);
        }
        let verdict = Verdict::new(explanation.outcome, puzzle, reply);
        reply.status(verdict.status());
        if *json {
            let (grid, steps) =
                (explanation.grid.to_string(), StepJson::list(&explanation.steps, *language));
            let fields = ExplanationJson {
                solved: verdict == Verdict::Solved,
                outcome: verdict.name(),
                grid,
                steps,
            };
            return reply.json(puzzle.id.as_ref(), &fields);
        }
        reply.heading(puzzle);
        reply.write(&picture::draw(puzzle, puzzle.givens()));
        picture::legend(puzzle).iter().for_each(|note| reply.say(note));
        steps::print(reply, &explanation.steps);
        if explanation.grid != *puzzle.givens() {
            reply.write(&picture::draw(puzzle, &explanation.grid));
        }
        reply.say(&verdict.message());
    }
}
