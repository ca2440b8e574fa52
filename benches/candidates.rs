//! Times `candidates` as a setter meets it: on killers with three cages taken out.
//!
//! `cargo bench --bench candidates -- [SET...]` takes out ten triples from each puzzle in turn:
//! its three largest cages, and nine others spread over its list.

use std::error::Error;
use std::fs::File;
use std::hint::black_box;
use std::time::Instant;

use jaula::{Puzzle, Reader, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let sets: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    for set in if sets.is_empty() { vec!["examples/killer.txt".into()] } else { sets } {
        let mut times = Vec::new();
        for puzzle in Reader::new(File::open(&set)?) {
            let mut cages = puzzle?.cages().to_vec();
            cages.sort_by_key(|cage| std::cmp::Reverse(cage.cells().count()));
            for step in 0..10 {
                let gone =
                    [step, 2 * step + 1, 3 * step + 2].map(|index| index % cages.len().max(1));
                let mut edited = Puzzle::builder(9);
                for (_, cage) in cages.iter().enumerate().filter(|(index, _)| !gone.contains(index))
                {
                    edited.cage(cage.sum(), cage.cells());
                }
                let start = Instant::now();
                black_box(Solver::new().candidates(&edited.build()?));
                times.push(start.elapsed());
            }
        }
        times.sort();
        let (median, slowest) = times.get(times.len() / 2).zip(times.last()).ok_or("no puzzles")?;
        println!("{set}: {} edits, median {median:.2?}, slowest {slowest:.2?}", times.len());
    }
    Ok(())
}
