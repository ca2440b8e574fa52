//! Times the pipeline that makes a book, from the first program's start to the second's exit.
//!
//! `cargo bench --bench book -- [COUNT]` makes COUNT killers of each of four grades.

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::Instant;

const JAULA: &str = env!("CARGO_BIN_EXE_jaula");

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(50);
    let folder = tempfile::tempdir()?;
    let book = folder.path().join("book.pdf");
    for options in ["--solutions", "--solutions --hints"] {
        let start = Instant::now();
        let mut generate = Command::new(JAULA)
            .args("generate killer --grade easy,medium,hard,expert --symmetry mixed".split(' '))
            .args(["--count", &count.to_string()])
            .stdout(Stdio::piped())
            .spawn()?;
        let rendered = Command::new(JAULA)
            .args(format!("render --book --paper 6x9 --title Killers {options} -o").split(' '))
            .arg(&book)
            .stdin(generate.stdout.take().ok_or("no pipe")?)
            .status()?;
        if !generate.wait()?.success() || !rendered.success() {
            return Err("the pipeline failed".into());
        }
        let megabytes = book.metadata()?.len() as f64 / 1e6;
        println!("{options:20} {:>8.1?} {megabytes:>6.1} MB", start.elapsed());
    }
    Ok(())
}
