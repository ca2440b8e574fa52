//! Times the whole `hypersudoku` program, from its start to its exit, as a marker runs it.
//!
//! `cargo bench --bench hypersudoku -- [SET...]` takes three built-in cases and then the givens
//! of every puzzle in the sets.

use std::error::Error;
use std::fs::File;
use std::process::Command;
use std::time::Instant;

use jaula::Reader;

const RUNS: usize = 11;

fn main() -> Result<(), Box<dyn Error>> {
    let handout =
        ".......1...2....34....51........65...7.3...8...3..........8....58....9..69.......";
    let mut cases = vec![
        ("handout".to_owned(), handout.to_owned()),
        ("empty".to_owned(), ".".repeat(81)),
        ("clash".to_owned(), ".".repeat(79) + "55"),
    ];
    for set in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        for puzzle in Reader::new(File::open(set)?) {
            let puzzle = puzzle?;
            cases.push((puzzle.id().unwrap_or_default().to_owned(), puzzle.givens().to_string()));
        }
    }
    let file = tempfile::NamedTempFile::new()?;
    println!("case                  median    slowest  last line");
    for (name, givens) in cases {
        let givens = givens.replace('.', " ");
        std::fs::write(&file, givens.as_bytes().chunks(9).collect::<Vec<_>>().join(&b'\n'))?;
        let (mut times, mut printed) = (Vec::new(), String::new());
        for _ in 0..RUNS {
            let start = Instant::now();
            let output =
                Command::new(env!("CARGO_BIN_EXE_hypersudoku")).arg(file.path()).output()?;
            times.push(start.elapsed());
            printed = String::from_utf8(output.stdout)?;
        }
        times.sort();
        let last_line = printed.lines().last().ok_or("hypersudoku printed nothing")?;
        println!("{name:<17} {:>10.1?} {:>10.1?}  {last_line}", times[RUNS / 2], times[RUNS - 1]);
    }
    Ok(())
}
