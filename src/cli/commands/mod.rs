//! One module a command.

mod count;
mod solve;

use super::options::Context;
use super::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve puzzles, and say whether each solution is unique
    Solve(solve::Solve),
    /// Count the solutions of puzzles
    Count(count::Count),
}

impl Command {
    pub fn run(&self, context: &Context) -> Status {
        match self {
            Command::Solve(command) => command.run(context),
            Command::Count(command) => command.run(context),
        }
    }
}
