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
mod listen;
mod mark;
mod merge;
mod render;
mod serve;
mod solve;

use super::options::Context;
use super::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Count),
    Merge(merge::Merge),
    Candidates(candidates::Candidates),
    Explain(explain::Explain),
    Hint(hint::Hint),
    Grade(grade::Grade),
    Combos(combos::Combos),
    Convert(convert::Convert),
    Generate(generate::Generate),
    Render(render::Render),
    Mark(mark::Mark),
    Serve(serve::Serve),
    Listen(listen::Listen),
}

impl Command {
    pub fn run(&self, context: &Context) -> Status {
        match self {
            Command::Solve(command) => command.run(context),
            Command::Check(command) => command.run(context),
            Command::Convert(command) => command.run(context),
            Command::Generate(command) => command.run(context),
            Command::Render(command) => command.run(context),
            Command::Mark(command) => command.run(context),
            Command::Serve(command) => command.run(context),
            Command::Listen(command) => command.run(context),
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
