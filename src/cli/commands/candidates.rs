//! `jaula candidates`.

use crate::api::report::CandidatesJson;
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::status::Status;
use crate::explain::stopped_by;
use crate::message::msg;

#[derive(clap::Args)]
pub struct Candidates {
    #[command(flatten)]
    inputs: Inputs,
}

impl Candidates {
    pub fn run(&self, context: &Context) -> Status {
        Batch::new(context, &self.inputs).run(|puzzle, reply| {
            let found = context.solver.candidates(puzzle);
            let json = CandidatesJson::new(puzzle, &found);
            reply.status(found.ending);
            if json.shows_no_one_solution() {
                reply.tell_layout(puzzle);
            }
            if context.json {
                return reply.json(puzzle.id.as_ref(), &json);
            }
            let CandidatesJson { candidates, complete } = json;
            reply.heading(puzzle);
            let count = candidates.iter().filter(|digits| digits.len() > 1).count();
            if !candidates[0].is_empty() {
                reply.write(&table(&candidates, puzzle.side()));
            }
            reply.say(&match count {
                _ if !complete => msg!("candidates-partial", stopped = stopped_by(found.ending)),
                _ if candidates[0].is_empty() => msg!("solve-none"),
                0 => msg!("solve-unique"),
                _ => msg!("candidates-in-doubt", count),
            });
        })
    }
}

/// The candidates in aligned columns, with the rows and columns numbered.
fn table(candidates: &[String], side: usize) -> String {
    let width =
        |x: usize| candidates.iter().skip(x).step_by(side).map(String::len).fold(2, usize::max);
    let line = |label: String, entries: &[String]| {
        let cells: String = entries
            .iter()
            .enumerate()
            .map(|(x, entry)| format!("  {entry:<0$}", width(x)))
            .collect();
        format!("{label}{}\n", cells.trim_end())
    };
    let header: Vec<String> = (1..=side).map(|column| format!("c{column}")).collect();
    let rows =
        candidates.chunks(side).zip(1..).map(|(entries, row)| line(format!("r{row}"), entries));
    line("  ".into(), &header) + &rows.collect::<String>()
}
