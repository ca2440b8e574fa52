//! The options that commands share, and the context that they make.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::console::Console;
use super::interrupt;
use super::status::Status;
use crate::formats::Notation;
use crate::message::msg;
use crate::{Error, Language, Rule, Solver, VectorPath};

const MOST_THREADS: u16 = 4096;

#[derive(Args)]
pub struct Settings {
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, value_name = "N", value_parser = from_one_to::<MOST_THREADS>)]
    threads: Option<u16>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Lang>,
    #[arg(long, global = true, env = "JAULA_VECTOR", value_name = "PATH")]
    vector: Option<VectorPath>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    En,
    Es,
}

// Where the puzzles come from.
#[derive(Args)]
pub struct Inputs {
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    #[arg(long, value_delimiter = ',')]
    pub rules: Vec<Rule>,
    #[arg(long, value_name = "NOTATION")]
    pub cages: Option<Notation>,
}

pub fn seconds(text: &str) -> Result<Duration, Error> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err(msg!("usage-seconds").into()),
    }
}

pub fn from_one_to<const MOST: u16>(text: &str) -> Result<u16, Error> {
    let number = text.parse().ok().filter(|number| (1..=MOST).contains(number));
    number.ok_or_else(|| msg!("usage-range", most = usize::from(MOST)).into())
}

pub fn locale_language() -> Language {
    // The order of POSIX, which the system's own answer does not keep everywhere.
    let set =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locale = set.into_iter().find(|value| !value.is_empty()).or_else(sys_locale::get_locale);
    Language::of_locale(&locale.unwrap_or_default())
}

/// What every command needs.
pub struct Context {
    pub json: bool,
    pub language: Language,
    pub threads: usize,
    pub solver: Solver,
    pub console: Arc<Console>,
}

impl Context {
    /// Reports a fault that belongs to no one puzzle.
    pub fn refuse(&self, error: &Error) -> Status {
        let text = error.text(self.language);
        self.console.warn(&text);
        if self.json {
            self.console.print(format!("{}\n", serde_json::json!({ "error": text })).as_bytes());
        }
        Status::BadInput
    }
}

impl Settings {
    pub fn into_context(self) -> Context {
        let language = match self.lang {
            Some(Lang::En) => Language::English,
            Some(Lang::Es) => Language::Spanish,
            None => locale_language(),
        };
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let mut solver = Solver::new()
            .threads(threads)
            .vector_path(self.vector.unwrap_or_default())
            .cancel_on(interrupt::catch());
        if let Some(timeout) = self.timeout {
            solver = solver.timeout(timeout);
        }
        let console = Arc::new(Console::new("jaula", language));
        if let Some(meter) = console.meter.clone() {
            solver = solver.on_progress(move |progress| meter.show_search(progress));
        }
        Context { json: self.json, language, threads, solver, console }
    }
}
