//! What a run has made so far, so that it repeats no puzzle and no answer.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::Made;
use crate::Puzzle;
use crate::model::{CELLS, Disguise};

type Fingerprint = [u8; 16];

#[derive(Default)]
pub(super) struct Seen {
    puzzles: HashSet<Fingerprint>,
    answers: HashSet<Fingerprint>,
}

fn fingerprint(bytes: &[u8]) -> Fingerprint {
    let digest = Sha256::digest(bytes);
    std::array::from_fn(|index| digest[index])
}

/// For each cell of `puzzle` under `disguise`, its cage or its given, numbered as they first come,
/// and the sum of a cage where it starts. So givens look the same however their digits are renamed.
fn look(puzzle: &Puzzle, groups: &[u8; CELLS], disguise: Disguise) -> Vec<u8> {
    let (mut numbers, mut count) = ([0u8; 256], 0);
    let mut look = Vec::with_capacity(2 * CELLS);
    for cell in puzzle.size().cells() {
        let group = usize::from(groups[disguise.cell(cell).index()]);
        if group > 0 && numbers[group] == 0 {
            count += 1;
            numbers[group] = count;
            let cage = puzzle.cages.get(group - 1);
            let sum = cage.and_then(|cage| Some(disguise.sum(cage.sum?, cage.cells.len())));
            look.push(sum.unwrap_or(0) as u8);
        }
        look.push(numbers[group]);
    }
    look
}

/// The same for all disguises of a generated puzzle, which has either cages or givens.
fn plainest_look(puzzle: &Puzzle) -> Vec<u8> {
    let mut groups = puzzle.givens.digits;
    for (cage, number) in puzzle.cages.iter().zip(1..=u8::MAX) {
        cage.cells.iter().for_each(|cell| groups[cell.index()] = number);
    }
    let looks = Disguise::all(puzzle.side()).map(|disguise| look(puzzle, &groups, disguise));
    looks.min().unwrap_or_default()
}

impl Seen {
    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// Adds a puzzle, if it and its answer are both new.
    pub fn add(&mut self, made: &Made) -> bool {
        let puzzle = fingerprint(&plainest_look(&made.puzzle));
        let answer = made.answer.map(|grid| fingerprint(&grid.digits));
        let is_new = answer.is_none_or(|answer| !self.answers.contains(&answer))
            && self.puzzles.insert(puzzle);
        self.answers.extend(answer.filter(|_| is_new));
        is_new
    }
}
