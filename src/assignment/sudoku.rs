//! The state that `resolver` works on: the grid, and the solutions written so far.

use std::io::Read;

use super::dead_ends::DeadEnds;
use crate::Error;
use crate::model::{Cell, Grid, Peers, Size};

/// The assignment prints no more solutions than this.
pub(crate) const MOST_PRINTED: usize = 1000;

/// For a puzzle with so many solutions. The marker fixes these words, so they are not in the
/// message files.
pub(crate) fn last_line(count: usize) -> String {
    match count {
        ..=MOST_PRINTED => format!("{count} solucion(es) encontrada(s)"),
        _ => format!("Más de {MOST_PRINTED} soluciones encontradas"),
    }
}

/// A HyperSudoku being solved by [`resolver`](super::resolver). Rows and columns count from 1,
/// and methods panic on any outside 1 to 9.
pub struct THSudoku {
    grid: Grid,
    peers: Peers,
    dead_ends: DeadEnds,
    /// At most one more than are printed.
    written: Vec<Grid>,
}

fn cell(fil: usize, col: usize) -> Cell {
    Cell::new(fil, col)
        .filter(|&cell| Size::Nine.cells().contains(cell))
        .expect("rows and columns run from 1 to 9")
}

impl THSudoku {
    /// Reads the assignment's file: nine lines, with a space for an empty cell.
    ///
    /// # Errors
    ///
    /// Names the line, the column and the cause. Givens that clash are no error.
    pub fn read(input: impl Read) -> Result<THSudoku, Error> {
        let dead_ends = DeadEnds::new();
        Ok(THSudoku {
            grid: super::file::read(input)?,
            peers: dead_ends.puzzle.peers(),
            dead_ends,
            written: Vec::new(),
        })
    }

    /// The digit in a cell, if it is assigned.
    pub fn digit(&self, fil: usize, col: usize) -> Option<u8> {
        self.grid.get(cell(fil, col))
    }

    /// Writes a digit from 1 to 9 in a cell, or empties it.
    pub fn assign(&mut self, fil: usize, col: usize, digit: Option<u8>) {
        assert!(matches!(digit, None | Some(1..=9)), "digits run from 1 to 9");
        self.grid.set(cell(fil, col), digit.unwrap_or(0));
    }

    /// Whether no other cell of the same row, column, box or window holds `digit`.
    pub fn allows(&self, fil: usize, col: usize, digit: u8) -> bool {
        self.peers.of(cell(fil, col)).iter().all(|peer| self.grid.get(peer) != Some(digit))
    }

    /// Asks the engine whether the grid, assigned up to this cell, has no solution.
    pub(super) fn leads_nowhere(&mut self, fil: usize, col: usize) -> bool {
        self.dead_ends.contains(&self.grid, cell(fil, col))
    }

    pub(super) fn write_solution(&mut self) {
        if !self.has_too_many_solutions() {
            self.written.push(self.grid);
        }
    }

    pub(super) fn has_too_many_solutions(&self) -> bool {
        self.written.len() > MOST_PRINTED
    }

    /// The solutions written so far and the closing line, exactly as the marker expects them.
    pub fn output(&self) -> String {
        self.output_with(" ")
    }

    /// [`output`](Self::output) with no spaces between the digits.
    pub fn compact_output(&self) -> String {
        self.output_with("")
    }

    fn output_with(&self, gap: &str) -> String {
        let mut text = String::new();
        for solution in self.written.iter().take(MOST_PRINTED) {
            for cell in Size::Nine.cells() {
                text.push(char::from(b'0' + solution.digits[cell.index()]));
                text += if cell.column() == 9 { "\n" } else { gap };
            }
            text.push('\n');
        }
        text + &last_line(self.written.len()) + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assignment::resolver;
    use crate::model::{PuzzleBuilder, Rule};
    use crate::oracle;
    use crate::random::Random;
    use crate::testing::HYPER_SOLUTION;

    #[test]
    fn resolver_lists_what_the_oracle_does_and_restores_the_grid() {
        let solution: Grid = HYPER_SOLUTION.parse().unwrap();
        let mut counts = std::collections::BTreeSet::new();
        for seed in 0..60 {
            let mut random = Random::new(seed, 0);
            let mut s = THSudoku::read(&b"\n\n\n\n\n\n\n\n\n"[..]).unwrap();
            for (cell, digit) in &random.shuffled(solution.filled())[..22] {
                s.grid.set(*cell, if random.chance(1) { 1 } else { *digit });
            }
            let givens = s.grid;
            let puzzle = PuzzleBuilder::from_givens(&givens).rule(Rule::Hyper).build().unwrap();
            let expected = oracle::solutions(&puzzle);
            for _ in 0..2 {
                s.written.clear();
                resolver(&mut s, 1, 1);
                assert_eq!(s.written, expected[..expected.len().min(1001)], "seed {seed}");
                assert_eq!(s.grid, givens);
            }
            counts.insert(expected.len());
        }
        assert!(counts.contains(&0) && counts.last() > Some(&100), "{counts:?}");
    }
}
