//! Times explanations and hints, words included, on one thread.
//!
//! `cargo bench --bench reasoning -- [SET...]`. Hints are timed from the start and after each
//! digit of the walkthrough, so that the hardest point of every puzzle is among them.

use std::error::Error;
use std::fs::File;
use std::hint::black_box;
use std::time::{Duration, Instant};

use jaula::{Grid, Language, Move, Reader, Solver, Step};

fn timed(times: &mut Vec<Duration>, find: impl FnOnce() -> (Vec<Step>, Vec<Move>)) -> Vec<Step> {
    let start = Instant::now();
    let (steps, moves) = find();
    steps.iter().for_each(|step| _ = black_box(step.text(Language::English)));
    moves.iter().for_each(|told| _ = black_box(told.text(Language::English)));
    times.push(start.elapsed());
    steps
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |index: usize| times.get(index).copied().unwrap_or_default();
    format!("median {:.2?}, slowest {:.2?}", at(times.len() / 2), at(times.len().saturating_sub(1)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut sets: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if sets.is_empty() {
        sets.push("examples/killer.txt".into());
    }
    for set in sets {
        let (solver, mut explanations, mut hints) = (Solver::new(), Vec::new(), Vec::new());
        for puzzle in Reader::new(File::open(&set)?) {
            let puzzle = puzzle?;
            let mut entries = puzzle.givens().to_string().into_bytes();
            let steps = timed(&mut explanations, || {
                let explanation = solver.explain(&puzzle);
                (explanation.steps, explanation.moves)
            });
            for (cell, digit) in steps.iter().flat_map(Step::placements) {
                let grid: Grid = std::str::from_utf8(&entries)?.parse()?;
                timed(&mut hints, || {
                    solver
                        .hint(&puzzle, &grid)
                        .map(|hint| (hint.steps, hint.moves))
                        .unwrap_or_default()
                });
                entries[(cell.row() - 1) * puzzle.side() + cell.column() - 1] = b'0' + digit;
            }
        }
        println!("{set}\n  explain: {}\n  hint:    {}", summary(explanations), summary(hints));
    }
    Ok(())
}
