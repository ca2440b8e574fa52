//! Times the engine puzzle by puzzle on ISS strings, one a line, with ISS beside it on request.
//!
//! `cargo bench --bench rules -- --help` lists the options.

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use clap::Parser;
use jaula::{Puzzle, Solver};
use serde::Deserialize;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A puzzle is solved again and again for this long, and its time is the mean.
const REPEATING: Duration = Duration::from_millis(20);
/// Below this, ISS's time is mostly that of setting up.
const LONG_FOR_ISS: f64 = 0.005;

#[derive(Parser)]
struct Options {
    file: PathBuf,
    /// Count all solutions, where the default is to settle uniqueness
    #[arg(long)]
    count: bool,
    /// Print a line for each puzzle
    #[arg(long)]
    each: bool,
    /// A checkout of ISS, to be timed on the same puzzles
    #[arg(long, value_name = "CHECKOUT")]
    iss: Option<PathBuf>,
    /// The Node script that times ISS: see docs/benchmarks.md
    #[arg(long, default_value = "../shared/tools/iss-strings.mjs")]
    iss_runner: PathBuf,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Default, Deserialize)]
struct Pass {
    counts: Vec<u128>,
    times: Vec<f64>,
}

/// The count and the guesses, with reading the puzzle as part of the work.
fn solve(line: &str, solver: &Solver, count_all: bool) -> Outcome<(u128, u64)> {
    let puzzle: Puzzle = line.parse()?;
    if count_all {
        let count = solver.count(&puzzle);
        return Ok((count.solutions, count.guesses));
    }
    let found = solver.solve(&puzzle, 2);
    Ok((found.grids.len() as u128, found.guesses))
}

fn iss_pass(checkout: &PathBuf, options: &Options) -> Outcome<Pass> {
    let limit = if options.count { "0" } else { "2" };
    let output = Command::new("node")
        .args([&options.iss_runner, checkout, &options.file])
        .arg(limit)
        .output()?;
    Ok(serde_json::from_slice(&output.stdout)
        .map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())?)
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

fn main() -> Outcome<()> {
    let options = Options::parse();
    let iss = options.iss.as_ref().map(|checkout| iss_pass(checkout, &options)).transpose()?;
    let (text, solver, mut own) =
        (std::fs::read_to_string(&options.file)?, Solver::new().threads(1), Pass::default());
    for (index, line) in text.lines().enumerate() {
        let (start, mut passes) = (Instant::now(), 1.0);
        let (count, guesses) = solve(line, &solver, options.count)
            .map_err(|error| format!("line {}: {error}", index + 1))?;
        while start.elapsed() < REPEATING && !options.count {
            solve(line, &solver, options.count)?;
            passes += 1.0;
        }
        let seconds = start.elapsed().as_secs_f64() / passes;
        own.counts.push(count);
        own.times.push(seconds);
        if options.each {
            let beside = iss.as_ref().map(|iss| {
                format!("{:>10.3} ms {:>8.1}×", 1e3 * iss.times[index], iss.times[index] / seconds)
            });
            println!(
                "{:>4} {count:>8} {guesses:>10} {:>10.3} ms {}",
                index + 1,
                1e3 * seconds,
                beside.unwrap_or_default()
            );
        }
    }
    let total = |pass: &Pass| pass.times.iter().sum::<f64>();
    println!(
        "{} puzzles: {:.3} s, median {:.3} ms",
        own.times.len(),
        total(&own),
        1e3 * median(own.times.clone())
    );
    let Some(iss) = iss else { return Ok(()) };
    if let Some(index) = (0..own.counts.len()).find(|&index| own.counts[index] != iss.counts[index])
    {
        return Err(format!(
            "line {}: ISS counts {}, and Jaula {}",
            index + 1,
            iss.counts[index],
            own.counts[index]
        )
        .into());
    }
    let ratios =
        || iss.times.iter().zip(&own.times).map(|(&theirs, &ours)| (theirs, theirs / ours));
    let least = ratios()
        .filter(|&(theirs, _)| theirs > LONG_FOR_ISS)
        .map(|(_, ratio)| ratio)
        .fold(f64::INFINITY, f64::min);
    println!(
        "ISS: {:.3} s, median {:.3} ms, and the same counts",
        total(&iss),
        1e3 * median(iss.times.clone())
    );
    println!(
        "{:.1}× in all, {:.1}× on the median puzzle, and at least {least:.1}× where ISS takes over 5 ms",
        total(&iss) / total(&own),
        median(ratios().map(|(_, ratio)| ratio).collect()),
    );
    Ok(())
}
