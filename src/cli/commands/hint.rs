//! `jaula hint`.

use std::io::{self, IsTerminal};

use serde::Serialize;

use crate::cli::batch::Batch;
use crate::cli::interrupt;
use crate::cli::options::{Context, Inputs};
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::cli::steps;
use crate::message::{Message, Value, msg};
use crate::report::{StepJson, Verdict};
use crate::step::houses_text;
use crate::{Cell, Grid, Puzzle, Step};

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    inputs: Inputs,
    /// The player's grid, with `.` for an empty cell
    #[arg(long, value_name = "DIGITS")]
    entries: Option<Grid>,
    /// Stop after this stage: 1 where to look, 2 the technique, 3 the whole reason [default: all,
    /// with a pause before each on a terminal]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    stage: Option<u8>,
}

#[derive(Serialize)]
struct HintJson<'a> {
    mistakes: &'a [Cell],
    outcome: Verdict,
    steps: Vec<StepJson>,
}

impl Hint {
    pub fn run(&self, context: &Context) -> Status {
        let pauses = !context.json
            && self.stage.is_none()
            && io::stdin().is_terminal()
            && io::stdout().is_terminal();
        Batch::new(context, &self.inputs).one_at_a_time(pauses).run(|puzzle, reply| {
            let hint =
                match context.solver.hint(puzzle, self.entries.as_ref().unwrap_or(puzzle.givens()))
                {
                    Ok(hint) => hint,
                    Err(error) => return reply.fail(puzzle.id.as_ref(), &error),
                };
            let verdict = Verdict::new(hint.outcome, puzzle, &reply.solver());
            reply.conclude(puzzle, verdict);
            if context.json {
                let steps = StepJson::list(&hint.steps, context.language);
                return reply.json(
                    puzzle.id.as_ref(),
                    &HintJson { mistakes: &hint.mistakes, outcome: verdict, steps },
                );
            }
            reply.heading(puzzle);
            if !hint.mistakes.is_empty() {
                reply.say(&msg!(
                    "hint-mistakes",
                    cells = Value::all(hint.mistakes.iter().copied()),
                    count = hint.mistakes.len()
                ));
            } else if self.entries.is_some()
                && matches!(verdict, Verdict::Solved | Verdict::Stuck | Verdict::Several)
            {
                reply.say(&msg!("hint-no-mistakes"));
            }
            self.print_stages(puzzle, &hint.steps, reply, pauses);
            match verdict {
                Verdict::Solved if hint.steps.is_empty() => reply.say(&msg!("hint-full")),
                Verdict::Solved => {}
                _ => reply.say(&verdict.message()),
            }
        })
    }

    fn print_stages(&self, puzzle: &Puzzle, steps: &[Step], reply: &mut Reply, pauses: bool) {
        let Some(key) = steps.iter().rev().max_by_key(|step| step.technique) else { return };
        reply.say(&msg!("hint-where", place = place_of(puzzle, key)));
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
                2 => reply.say(&msg!(
                    "hint-technique",
                    title = key.technique.title(),
                    count = steps.len()
                )),
                _ => steps::print(reply, steps),
            }
        }
    }
}

/// Where to look for `step`, without giving it away.
fn place_of(puzzle: &Puzzle, step: &Step) -> Value {
    let cages = step
        .groups()
        .into_iter()
        .filter_map(|cells| puzzle.cages().iter().find(|cage| cage.cells == cells));
    let cages: Vec<Message> =
        cages.map(|cage| msg!("name-sumless-cage", head = cage.head())).collect();
    match step.houses() {
        houses if (1..=5).contains(&houses.len()) && step.chain.is_empty() => houses_text(&houses),
        _ if (1..=3).contains(&cages.len()) => Value::all(cages),
        _ => Value::all(step.conclusion_cells().iter().take(3)),
    }
}
