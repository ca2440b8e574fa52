//! The two programs. They live in the library so that what they share with it can stay private;
//! this module is not part of its interface.

mod batch;
mod commands;
mod console;
mod hypersudoku;
mod input;
mod interrupt;
mod options;
mod picture;
mod progress;
mod reply;
mod save;
mod status;
mod steps;

use std::process::ExitCode;

use clap::Parser;
pub use hypersudoku::hypersudoku;

/// Solves and explains Killer Sudoku and HyperSudoku (windoku).
#[derive(Parser)]
#[command(name = "jaula", version, after_help = status::HELP)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
    #[command(flatten)]
    settings: options::Settings,
}

/// Runs `jaula` on the process's arguments.
pub fn jaula() -> ExitCode {
    let Arguments { command, settings } = Arguments::parse();
    command.run(&settings.into_context()).into()
}
