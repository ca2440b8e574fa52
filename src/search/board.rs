//! The state of a search, copied at each guess.

use super::vector::{LANES, Lanes};
use crate::model::{CELLS, Cell, CellSet, DigitSet, Grid, Primitive, Puzzle, SIDE, Size};

/// The side of the largest grid that the sweep can hold.
pub(super) const SMALL_SIDE: usize = 9;
pub(super) const SMALL_CELLS: usize = SMALL_SIDE * SMALL_SIDE;
/// How many vectors a board has.
pub(super) const PARTS: usize = CELLS / LANES;
/// The vector after the cells of a small grid.
pub(super) const NEEDS: usize = 3;

/// The lane of a cell of a small grid.
#[inline]
pub(super) const fn lane_of(cell: Cell) -> usize {
    cell.index() - (SIDE - SMALL_SIDE) * cell.y()
}

/// The lane of a cell of any grid.
#[inline]
pub(super) const fn place_of(size: Size, cell: Cell) -> usize {
    if size.is_large() { cell.index() } else { lane_of(cell) }
}

/// A bit for the lane of each of these cells of a small grid.
pub(super) fn packed(cells: CellSet) -> u128 {
    (0..SMALL_SIDE).rfold(0, |bits, y| bits << SMALL_SIDE | u128::from(cells.row(y)))
}

/// A lane holds a [`DigitSet`]. A large grid has a lane for each cell index, and a small one:
///
/// ```text
/// cells   | r1c1 r1c2 ... r4c5 | r4c6 ... r8c1 | r8c2 ... r9c9 0 0 ... 0 |   candidates
/// needs   | cage 0, cage 1, ... cage 30, 0 |                                digits it must hold
/// ```
///
/// The needs are those of the sweep's first bank. Other lanes stay zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board(pub [Lanes; PARTS]);

impl Board {
    pub const ZERO: Board = Board([Lanes::ZERO; PARTS]);

    pub fn new(puzzle: &Puzzle) -> Board {
        let (size, mut board) = (puzzle.size(), Board::ZERO);
        let by_given: [DigitSet; SIDE + 1] = std::array::from_fn(|given| match given {
            0 => size.digits(),
            _ => DigitSet::of(given as u8),
        });
        for (y, row) in puzzle.givens.digits.chunks(SIDE).take(size.side()).enumerate() {
            let first = place_of(size, Cell::at(y, 0));
            for (x, &given) in row[..size.side()].iter().enumerate() {
                board.set(first + x, by_given[usize::from(given)]);
            }
        }
        let mut limit = |cell: Cell, digits: DigitSet| {
            board.set(place_of(size, cell), board.get(place_of(size, cell)) & digits);
        };
        puzzle.restrictions.iter().for_each(|&(cell, digits)| limit(cell, digits));
        for (cells, sum) in puzzle.sums() {
            cells.single().into_iter().for_each(|cell| limit(cell, DigitSet::between(sum, sum)));
        }
        for primitive in puzzle.primitives() {
            if let Primitive::Digits(cell, digits) = *primitive {
                limit(cell, digits);
            }
        }
        board
    }

    /// A small grid's board.
    #[inline(always)]
    pub fn small([first, second, third]: [Lanes; 3], needs: Lanes) -> Board {
        let zero = Lanes::ZERO;
        Board([first, second, third, needs, zero, zero, zero, zero])
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> DigitSet {
        DigitSet(self.0[place / LANES].0[place % LANES])
    }

    #[inline(always)]
    pub fn set(&mut self, place: usize, digits: DigitSet) {
        self.0[place / LANES].0[place % LANES] = digits.0;
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|lanes| lanes.0).flat_map(u16::to_le_bytes).collect()
    }

    /// The digits of a board on which every cell is solved.
    pub fn solution(&self, size: Size) -> Grid {
        let (mut digits, mut grid) = ([0; CELLS], Grid::empty(size));
        let parts = if size.is_large() { PARTS } else { NEEDS };
        for (digits, lanes) in digits.chunks_mut(LANES).zip(&self.0[..parts]) {
            for (digit, &bit) in digits.iter_mut().zip(&lanes.0) {
                // Binary digits by masks, which vectorises where counting zeros does not.
                let has = |mask: u16| u8::from(bit & mask != 0);
                let low = has(0x5555) | has(0x6666) << 1 | has(0x7878) << 2;
                *digit = low | has(0x7f80) << 3 | has(0x8000) << 4;
            }
        }
        if size.is_large() {
            return Grid { size, digits };
        }
        for (row, lanes) in
            grid.digits.chunks_mut(SIDE).zip(digits[..SMALL_CELLS].chunks(SMALL_SIDE))
        {
            row[..SMALL_SIDE].copy_from_slice(lanes);
        }
        grid
    }
}
