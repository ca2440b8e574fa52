//! The two programs. They live in the library so that what they share with it can stay private;
//! this module is not part of its interface.

mod batch;
mod commands;
mod console;
mod help;
mod hypersudoku;
mod input;
mod interrupt;
mod marking;
mod options;
mod picture;
mod progress;
mod reply;
mod save;
mod status;
mod steps;
mod usage;
mod walkthrough;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
pub use hypersudoku::hypersudoku;

// The words of the help are in `locales`, and `help` puts them in.
#[derive(Parser)]
#[command(name = "jaula", version)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
    #[command(flatten)]
    settings: options::Settings,
}

/// Runs `jaula` on the process's arguments.
pub fn jaula() -> ExitCode {
    match Arguments::try_parse() {
        Ok(Arguments { command, settings }) => command.run(&settings.into_context()).into(),
        // Only now are the words worth their time.
        Err(_) => usage::explain(Arguments::command()).into(),
    }
}
