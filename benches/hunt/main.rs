//! Hunts for cliffs: drafts that take Jaula longer than they take Interactive Sudoku Solver (ISS).
//!
//! `cargo bench --bench hunt -- --help` lists the options.

mod drafts;

use std::error::Error;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use clap::Parser;
use jaula::{Ending, Format, Puzzle, Solver, VectorPath};

type Outcome<T> = Result<T, Box<dyn Error>>;

const ISS_RUNNER: &str = "web/bench/iss.js";
/// Nobody waits for less than this, so it is no loss whatever ISS takes.
const QUICK: Duration = Duration::from_millis(5);
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// ISS is stopped once it has taken this many times as long.
const CLEAR_WIN: u32 = 5;

#[derive(Parser)]
struct Options {
    #[arg(default_value = "5000")]
    count: u64,
    /// The number of the first draft
    #[arg(long, default_value = "0")]
    first: u64,
    /// The vector path [default: the fastest]
    #[arg(long)]
    vector: Option<VectorPath>,
    /// A checkout of ISS, to be timed on the slow drafts
    #[arg(long, value_name = "CHECKOUT")]
    iss: Option<PathBuf>,
    /// Write the slow drafts to this file, as JSON lines
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Trial {
    puzzle: Puzzle,
    time: Duration,
    /// Up to 2, unless it timed out.
    solutions: Option<usize>,
    /// Unless it was not run, or was stopped.
    iss_time: Option<Duration>,
}

impl Trial {
    fn new(puzzle: Puzzle, solver: &Solver) -> Trial {
        let start = Instant::now();
        let found = solver.solve(&puzzle, 2);
        let solutions = (found.ending != Ending::TimedOut).then_some(found.grids.len());
        Trial { time: start.elapsed(), puzzle, solutions, iss_time: None }
    }

    fn name(&self) -> &str {
        self.puzzle.id().unwrap_or_default()
    }

    /// Our time as a multiple of ISS's.
    fn ratio(&self) -> f64 {
        self.iss_time.map_or(0.0, |iss| self.time.div_duration_f64(iss))
    }
}

fn time_iss(trials: &mut [Trial], checkout: &Path) -> Outcome<()> {
    let mut jobs = tempfile::tempfile()?;
    for Trial { puzzle, time, .. } in &*trials {
        writeln!(jobs, "{} {}", (*time * CLEAR_WIN).as_millis(), puzzle.to_format(Format::Iss)?)?;
    }
    jobs.rewind()?;
    let output = Command::new("node").arg(ISS_RUNNER).arg(checkout).stdin(jobs).output()?;
    if !output.status.success() {
        return Err(format!("ISS failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    for (trial, line) in trials.iter_mut().zip(String::from_utf8(output.stdout)?.lines()) {
        let Some((milliseconds, count)) = line.split_once(' ') else { continue };
        if trial.solutions.is_some_and(|own| own.to_string() != count) {
            return Err(format!("{}: ISS and Jaula disagree on a count", trial.name()).into());
        }
        trial.iss_time = Some(Duration::from_secs_f64(milliseconds.parse::<f64>()? / 1000.0));
    }
    Ok(())
}

fn main() -> Outcome<()> {
    let options = Options::parse();
    let solver = Solver::new().vector_path(options.vector.unwrap_or_default()).timeout(TIME_LIMIT);
    let numbers = options.first..options.first + options.count;
    let mut trials: Vec<Trial> = numbers.map(|at| Trial::new(drafts::draft(at), &solver)).collect();
    let total: Duration = trials.iter().map(|trial| trial.time).sum();
    let impossible = trials.iter().filter(|trial| trial.solutions == Some(0)).count();
    println!("{} drafts, {impossible} with no solution, in {total:.2?}", trials.len());

    trials.retain(|trial| trial.time > QUICK);
    trials.sort_by_key(|trial| std::cmp::Reverse(trial.time));
    let slowest = trials.first().map(|trial| trial.time).unwrap_or_default();
    println!("{} took over {QUICK:?}; the slowest {slowest:.2?}", trials.len());
    if let Some(checkout) = &options.iss {
        time_iss(&mut trials, checkout)?;
        trials.sort_by(|a, b| b.ratio().total_cmp(&a.ratio()));
        let is_lost = |trial: &&Trial| trial.ratio() > 1.0 && trial.iss_time > Some(QUICK);
        println!(
            "{} took ISS over {QUICK:?}, and us longer",
            trials.iter().filter(is_lost).count()
        );
    }
    for trial in trials.iter().take(12) {
        let iss = trial.iss_time.map_or(String::new(), |time| format!("ISS {time:.2?}"));
        println!("{:<24} {:>10.2?}   {iss}", trial.name(), trial.time);
    }
    if let Some(path) = &options.keep {
        let line = |trial: &Trial| Ok(trial.puzzle.to_format(Format::Json)? + "\n");
        std::fs::write(path, trials.iter().map(line).collect::<Outcome<String>>()?)?;
    }
    Ok(())
}
