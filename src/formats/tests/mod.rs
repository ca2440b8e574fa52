mod as_saved;
mod batches;
mod foreign;
mod left_over;
mod own;
mod round_trip;
mod rules;
mod samples;
mod slips;
mod structure;
mod tables;

use crate::{Puzzle, Reader};

fn error(text: &str) -> String {
    text.parse::<Puzzle>().expect_err(text).to_string()
}

/// Each puzzle's id, or the line of its error.
fn outline(text: &str) -> Vec<String> {
    let name = |puzzle: Puzzle| puzzle.id().unwrap_or("-").to_owned();
    Reader::new(text.as_bytes())
        .map(|read| read.map_or_else(|error| format!("line {}", error.line().unwrap()), name))
        .collect()
}

fn warnings(text: &str) -> String {
    warnings_in(text.as_bytes())
}

fn warnings_in(file: &[u8]) -> String {
    let (mut reader, mut all) = (Reader::new(file), String::new());
    loop {
        let next = reader.next();
        all.extend(reader.warnings().iter().map(|warning| format!("{warning}\n")));
        match next {
            Some(puzzle) => _ = puzzle.unwrap(),
            None => return all,
        }
    }
}

/// What decides a puzzle's solutions, whatever the order of its parts. A given is the same as a
/// cage of one cell.
fn meaning(puzzle: &Puzzle) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut allowed = puzzle.allowed_digits();
    let mut cages = Vec::new();
    for cage in puzzle.cages() {
        match (cage.cells.single(), cage.sum) {
            (Some(cell), Some(sum @ 1..=9)) => {
                allowed[cell.index()] &= crate::DigitSet::of(sum as u8)
            }
            _ => cages.push((cage.cells, cage.sum)),
        }
    }
    cages.sort();
    let mut houses: Vec<_> = puzzle.houses().iter().map(|house| house.cells).collect();
    houses.sort();
    (allowed, cages, houses)
}
