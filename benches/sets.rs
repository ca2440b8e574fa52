//! Times the engine on sets of puzzles, with Interactive Sudoku Solver (ISS) beside it on request.
//!
//! `cargo bench --bench sets -- --help` lists the options.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use clap::Parser;
use jaula::{Format, Reader, Solver, VectorPath};
use serde::Deserialize;

type Outcome<T> = Result<T, Box<dyn Error>>;

const NPM_RUNNER: &str = "web/bench/package.js";

#[derive(Parser)]
struct Options {
    /// Files of puzzles, in any format that Jaula reads
    #[arg(default_value = "examples/killer.txt")]
    sets: Vec<PathBuf>,
    /// Count all solutions, where the default is to settle uniqueness
    #[arg(long)]
    count: bool,
    /// Take each puzzle in this many of its sixteen disguises, which go round
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "16")]
    disguises: Option<usize>,
    /// Vector paths to measure [default: the fastest]
    #[arg(long, value_delimiter = ',')]
    vector: Vec<VectorPath>,
    #[arg(long, default_value = "1")]
    threads: usize,
    /// Repeat each set for at least this long, and report the mean
    #[arg(long, default_value = "2")]
    seconds: f64,
    /// A checkout of ISS, to be timed on the same puzzles
    #[arg(long, value_name = "CHECKOUT")]
    iss: Option<PathBuf>,
    /// The Node script that times ISS: see docs/benchmarks.md
    #[arg(long, default_value = "../shared/tools/iss-count.mjs")]
    iss_runner: PathBuf,
    /// The built npm package, to be timed under Node
    #[arg(long, value_name = "FOLDER")]
    npm: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// One pass over a set.
#[derive(Deserialize)]
struct Pass {
    seconds: f64,
    /// The npm package does not tell.
    guesses: Option<u64>,
    counts: Vec<u128>,
}

fn pass(text: &[u8], solver: &Solver, count_all: bool) -> Outcome<Pass> {
    let (start, mut guesses, mut counts) = (Instant::now(), 0, Vec::new());
    for puzzle in Reader::new(text) {
        let (count, used) = if count_all {
            let count = solver.count(&puzzle?);
            (count.solutions, count.guesses)
        } else {
            let found = solver.solve(&puzzle?, 2);
            (found.grids.len() as u128, found.guesses)
        };
        counts.push(count);
        guesses += used;
    }
    Ok(Pass { seconds: start.elapsed().as_secs_f64(), guesses: Some(guesses), counts })
}

fn mean_pass(text: &[u8], solver: &Solver, options: &Options) -> Outcome<Pass> {
    let (start, mut passes) = (Instant::now(), 1.0);
    let mut total = pass(text, solver, options.count)?;
    while start.elapsed() < Duration::from_secs_f64(options.seconds) {
        total.seconds += pass(text, solver, options.count)?.seconds;
        passes += 1.0;
    }
    Ok(Pass { seconds: total.seconds / passes, ..total })
}

fn json_lines(text: &[u8], disguises: Option<usize>) -> Outcome<Vec<u8>> {
    let mut lines = String::new();
    for (number, puzzle) in Reader::new(text).enumerate() {
        let forms: Vec<_> = puzzle?.disguises().collect();
        let first = number * disguises.unwrap_or(0) % forms.len();
        for form in forms.iter().cycle().skip(first).take(disguises.unwrap_or(1)) {
            lines += &(form.to_format(Format::Json)? + "\n");
        }
    }
    Ok(lines.into_bytes())
}

/// Has the Node script `runner` time the solver in `folder`.
fn node_pass(runner: &Path, folder: &Path, text: &[u8], options: &Options) -> Outcome<Pass> {
    let set = tempfile::NamedTempFile::new()?;
    std::fs::write(&set, json_lines(text, None)?)?;
    let limit = if options.count { "0" } else { "2" };
    let output = Command::new("node").args([runner, folder, set.path()]).arg(limit).output()?;
    let failure = |_| format!("{}: {}", runner.display(), String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout).map_err(failure)?)
}

fn reset_peak_memory() {
    // Where Linux does not allow this, the peak is that of all sets so far.
    let _ = std::fs::write("/proc/self/clear_refs", "5");
}

/// The most memory that the whole process has held, the set's text included. Linux only.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(format!("{:.1} MB", kilobytes / 1024.0))
}

fn print_row(set: &str, solver: &str, pass: &Pass, memory: &str, ratio: &str) {
    let puzzles = pass.counts.len();
    let guesses = pass.guesses.map_or(String::new(), |guesses| guesses.to_string());
    let each = Duration::from_secs_f64(pass.seconds / puzzles.max(1) as f64);
    println!(
        "{set:<18} {solver:<9} {puzzles:>7} {each:>13.2?} {guesses:>12} {memory:>10} {ratio:>8}"
    );
}

fn main() -> Outcome<()> {
    let options = Options::parse();
    let paths = if options.vector.is_empty() {
        vec![VectorPath::default()]
    } else {
        options.vector.clone()
    };
    println!("set                solver    puzzles time a puzzle      guesses   peak RSS   vs ISS");
    for set in &options.sets {
        let name = set.file_stem().unwrap_or_default().to_string_lossy();
        let mut text = std::fs::read(set).map_err(|error| format!("{}: {error}", set.display()))?;
        if options.disguises.is_some() {
            text = json_lines(&text, options.disguises)?;
        }
        let in_node = |runner: &Path, folder: &Option<PathBuf>| {
            folder.as_ref().map(|folder| node_pass(runner, folder, &text, &options)).transpose()
        };
        let iss = in_node(&options.iss_runner, &options.iss)?;
        iss.iter().for_each(|pass| print_row(&name, "ISS", pass, "", ""));
        let report = |solver: &str, timed: &Pass, memory: &str| {
            if iss.as_ref().is_some_and(|iss| iss.counts != timed.counts) {
                return Err(format!("{name}: ISS and {solver} disagree on a count"));
            }
            let ratio = iss.as_ref().map(|iss| format!("{:.1}×", iss.seconds / timed.seconds));
            print_row(&name, solver, timed, memory, &ratio.unwrap_or_default());
            Ok(())
        };
        if let Some(timed) = in_node(Path::new(NPM_RUNNER), &options.npm)? {
            report("npm", &timed, "")?;
        }
        for &path in &paths {
            let solver = Solver::new().vector_path(path).threads(options.threads);
            reset_peak_memory();
            let timed = mean_pass(&text, &solver, &options)?;
            report(&path.to_string(), &timed, &peak_memory().unwrap_or_default())?;
        }
    }
    Ok(())
}
