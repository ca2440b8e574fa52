//! The state of a search: 256 bytes, copied at each guess.

use super::vector::{LANES, Lanes};
use crate::model::{CELLS, DigitSet, Grid, Puzzle, Size};

/// ```text
/// cells   | r1c1 r1c2 ... r4c5 | r4c6 ... r8c1 | r8c2 ... r9c9 0 0 ... 0 |   candidates
/// needs   | cage 0, cage 1, ... cage 30, 0 |                                digits it must hold
/// ```
///
/// A lane holds a [`DigitSet`]. Lanes that are no cell of the grid stay zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pub cells: [Lanes; 3],
    /// For the cages of the plan's first bank.
    pub needs: Lanes,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Board {
        let mut board = Board { cells: [Lanes::ZERO; 3], needs: Lanes::ZERO };
        for (index, digits) in puzzle.allowed_digits().into_iter().enumerate() {
            board.set(index, digits);
        }
        for (cells, sum) in puzzle.sums() {
            if let Some(cell) = cells.single() {
                let digit = if sum <= 9 { DigitSet::of(sum as u8) } else { DigitSet::EMPTY };
                board.set(cell.index(), board.get(cell.index()) & digit);
            }
        }
        board
    }

    pub fn get(&self, index: usize) -> DigitSet {
        DigitSet(self.cells[index / LANES].0[index % LANES])
    }

    pub fn set(&mut self, index: usize, digits: DigitSet) {
        self.cells[index / LANES].0[index % LANES] = digits.0;
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.cells
            .iter()
            .chain([&self.needs])
            .flat_map(|lanes| lanes.0)
            .flat_map(u16::to_le_bytes)
            .collect()
    }

    /// The digits of a board on which every cell is solved.
    pub fn solution(&self, size: Size) -> Grid {
        let mut digits = [0; 3 * LANES];
        for (digits, lanes) in digits.chunks_mut(LANES).zip(&self.cells) {
            for (digit, &bit) in digits.iter_mut().zip(&lanes.0) {
                // Binary digits by masks, which vectorises where counting zeros does not.
                let has = |mask: u16| u8::from(bit & mask != 0);
                *digit = has(0x155) | has(0x66) << 1 | has(0x78) << 2 | has(0x180) << 3;
            }
        }
        let mut grid = Grid::empty(size);
        grid.digits.copy_from_slice(&digits[..CELLS]);
        grid
    }
}
