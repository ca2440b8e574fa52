//! One module a command.

mod candidates;
mod check;
mod combos;
mod convert;
mod count;
mod explain;
mod explain_cleanup;
mod generate;
mod grade;
mod hint;
mod merge;
mod render;
mod serve;
mod solve;

use super::options::Context;
use super::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve puzzles, and say whether each solution is unique
    Solve(solve::Solve),
    /// Say whether puzzles have one solution, and what is wrong with those that do not
    Check(check::Check),
    /// Count the solutions of puzzles
    Count(count::Count),
    /// Add up the parts of a count that was done in shards
    Merge(merge::Merge),
    /// List the digits that each cell takes in some solution
    Candidates(candidates::Candidates),
    /// Solve puzzles by deduction, and give the reason for every step
    Explain(explain::Explain),
    /// Point out mistakes, and the way to the next digit
    Hint(hint::Hint),
    /// Rate how hard puzzles are for a person
    Grade(grade::Grade),
    /// List the combinations of a cage
    Combos(combos::Combos),
    /// Write puzzles in another format
    Convert(convert::Convert),
    /// Make puzzles with one solution, to a grade
    Generate(generate::Generate),
    /// Draw a puzzle as SVG or PNG, or make a PDF book of many
    Render(render::Render),
    /// Serve a web page on which to play, enter and set puzzles
    Serve(serve::Serve),
}

impl Command {
    pub fn run(&self, context: &Context) -> Status {
        match self {
            Command::Solve(command) => command.run(context),
            Command::Check(command) => command.run(context),
            Command::Convert(command) => command.run(context),
            Command::Generate(command) => command.run(context),
            Command::Render(command) => command.run(context),
            Command::Serve(command) => command.run(context),
            Command::Count(command) => command.run(context),
            Command::Merge(command) => command.run(context),
            Command::Candidates(command) => command.run(context),
            Command::Explain(command) => command.run(context),
            Command::Hint(command) => command.run(context),
            Command::Grade(command) => command.run(context),
            Command::Combos(command) => command.run(context),
        }
    }
}
