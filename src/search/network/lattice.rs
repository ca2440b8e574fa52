//! The rows, the columns and the plain boxes of a large grid, all at once.
//!
//! A row of the grid is one short vector, in which each box is four lanes wide. The loops over
//! lanes are left to the compiler to vectorise.

use super::{Bits, Place};
use crate::model::{CellSet, Puzzle, SIDE, Size};
use crate::search::board::Board;

type Row = [u16; SIDE];

/// The most rows of boxes.
const BANDS: usize = 4;

macro_rules! each_lane {
    ($lane:ident => $value:expr) => {{
        let mut row: Row = [0; SIDE];
        for ($lane, own) in row.iter_mut().enumerate() {
            *own = $value;
        }
        row
    }};
}

#[inline(always)]
fn any(row: Row) -> bool {
    row.iter().fold(0, |all, lane| all | lane) != 0
}

/// The digits that some cells offer once or more, and twice or more.
#[derive(Clone, Copy, Default)]
struct Count {
    once: Row,
    twice: Row,
}

impl Count {
    #[inline(always)]
    fn of(once: Row) -> Count {
        Count { once, twice: [0; SIDE] }
    }

    #[inline(always)]
    fn with(self, other: Count) -> Count {
        Count {
            once: each_lane!(x => self.once[x] | other.once[x]),
            twice: each_lane!(x => self.twice[x] | other.twice[x] | self.once[x] & other.once[x]),
        }
    }

    /// Gives each lane the count of itself and the lane so far `APART` from it.
    #[inline(always)]
    fn paired<const APART: usize>(self) -> Count {
        self.with(Count {
            once: each_lane!(x => self.once[x ^ APART]),
            twice: each_lane!(x => self.twice[x ^ APART]),
        })
    }

    #[inline(always)]
    fn across_box(self) -> Count {
        self.paired::<1>().paired::<2>()
    }

    #[inline(always)]
    fn across_boxes(self) -> Count {
        self.paired::<4>().paired::<8>()
    }

    #[inline(always)]
    fn only_once(self) -> Row {
        each_lane!(x => self.once[x] & !self.twice[x])
    }
}

/// What a house offers, and what it has solved.
#[derive(Clone, Copy, Default)]
struct Tally {
    offered: Count,
    solved: Count,
}

impl Tally {
    #[inline(always)]
    fn of(row: Row) -> Tally {
        let solved = each_lane!(x => if row[x] & row[x].wrapping_sub(1) == 0 { row[x] } else { 0 });
        Tally { offered: Count::of(row), solved: Count::of(solved) }
    }

    #[inline(always)]
    fn with(self, other: Tally) -> Tally {
        Tally { offered: self.offered.with(other.offered), solved: self.solved.with(other.solved) }
    }

    /// The first lane whose house repeats a digit, or lacks one of `all`.
    #[inline(always)]
    fn fault(&self, all: Row) -> Option<usize> {
        let faults = each_lane!(x => self.solved.twice[x] | all[x] & !self.offered.once[x]);
        if any(faults) { faults.iter().position(|&lane| lane != 0) } else { None }
    }
}

pub(in crate::search) struct Lattice {
    size: Size,
    has_boxes: bool,
    /// All digits, in the lanes that are on the grid.
    all: Row,
}

#[inline(always)]
fn row(board: &mut Board, y: usize) -> &mut Row {
    &mut board.0[y / 2].0.as_chunks_mut().0[y % 2]
}

fn at_fault(cells: CellSet) -> Bits {
    Bits::of(cells.iter().map(|cell| cell.index() as Place))
}

impl Lattice {
    pub fn new(puzzle: &Puzzle) -> Lattice {
        let size = puzzle.size();
        let all = each_lane!(x => if x < size.side() { size.digits().0 } else { 0 });
        Lattice { size, has_boxes: puzzle.has_plain_boxes(), all }
    }

    /// How many houses it holds, which are the first of the puzzle's.
    pub fn houses(&self) -> usize {
        self.size.side() * (2 + usize::from(self.has_boxes))
    }

    /// Narrows until nothing changes. A failure gives the places at fault.
    #[inline(always)]
    pub fn propagate(&self, board: &mut Board) -> Result<(), Bits> {
        while self.singles(board)? || self.has_boxes && self.overlaps(board) {}
        Ok(())
    }

    /// Clears solved digits from their peers, and solves the only place of a digit in a house.
    #[inline(always)]
    fn singles(&self, board: &mut Board) -> Result<bool, Bits> {
        let (size, height) = (self.size, self.size.side() / BANDS);
        let (mut bands, mut columns, mut changes) =
            ([Tally::default(); BANDS], Tally::default(), [0; SIDE]);
        for (band, tally) in bands.iter_mut().enumerate() {
            for y in band * height..(band + 1) * height {
                *tally = tally.with(Tally::of(*row(board, y)));
            }
            columns = columns.with(*tally);
        }
        if let Some(x) = columns.fault(self.all) {
            return Err(at_fault(size.column(x)));
        }
        for (band, tally) in bands.into_iter().enumerate() {
            let (mut taken, mut hidden) = (columns.solved.once, columns.offered.only_once());
            if self.has_boxes {
                let boxes = Tally {
                    offered: tally.offered.across_box(),
                    solved: tally.solved.across_box(),
                };
                if let Some(x) = boxes.fault(self.all) {
                    return Err(at_fault(size.box_cells(band * height + x / BANDS)));
                }
                taken = each_lane!(x => taken[x] | boxes.solved.once[x]);
                hidden =
                    each_lane!(x => hidden[x] | boxes.offered.once[x] & !boxes.offered.twice[x]);
            }
            for y in band * height..(band + 1) * height {
                let (cells, own) = (*row(board, y), Tally::of(*row(board, y)));
                let whole = Tally {
                    offered: own.offered.across_box().across_boxes(),
                    solved: own.solved.across_box().across_boxes(),
                };
                if whole.fault(self.all).is_some() {
                    return Err(at_fault(size.row(y)));
                }
                let alone = whole.offered.only_once();
                let left = each_lane!(x => cells[x] & !(taken[x] | whole.solved.once[x]) | own.solved.once[x]);
                let forced = each_lane!(x => left[x] & (hidden[x] | alone[x]));
                let single = Tally::of(forced).solved.once;
                let kept = each_lane!(x => if forced[x] == 0 { left[x] } else { single[x] });
                let emptied = each_lane!(x => if kept[x] == 0 { self.all[x] } else { 0 });
                if any(emptied) {
                    return Err(Bits::of(
                        emptied.iter().position(|&it| it != 0).map(|x| (y * SIDE + x) as Place),
                    ));
                }
                changes = each_lane!(x => changes[x] | cells[x] ^ kept[x]);
                *row(board, y) = kept;
            }
        }
        Ok(any(changes))
    }

    /// A digit that a box has in only one of its lines leaves the rest of that line, and the other
    /// way round.
    #[inline(always)]
    fn overlaps(&self, board: &mut Board) -> bool {
        let height = self.size.side() / BANDS;
        let (mut uprights, mut columns, mut pointing) =
            ([[0; SIDE]; BANDS], Count::default(), [0; SIDE]);
        for (band, upright) in uprights.iter_mut().enumerate() {
            for y in band * height..(band + 1) * height {
                let cells = *row(board, y);
                *upright = each_lane!(x => upright[x] | cells[x]);
            }
            columns = columns.with(Count::of(*upright));
            let alone = Count::of(*upright).across_box().only_once();
            pointing = each_lane!(x => pointing[x] | upright[x] & alone[x]);
        }
        let mut changes = [0; SIDE];
        for (band, upright) in uprights.into_iter().enumerate() {
            let (alone, claimed) = (
                Count::of(upright).across_box().only_once(),
                each_lane!(x => upright[x] & !columns.twice[x]),
            );
            let claims = Count::of(claimed).across_box().once;
            let by_columns = each_lane!(x => pointing[x] & !alone[x] | claims[x] & !claimed[x]);
            let (mut levels, mut boxes, mut claims) =
                ([([0; SIDE], [0; SIDE]); BANDS], Count::default(), [0; SIDE]);
            for (y, (level, claimed)) in (band * height..).zip(&mut levels[..height]) {
                *level = Count::of(*row(board, y)).across_box().once;
                let twice = Count::of(*level).across_boxes().twice;
                *claimed = each_lane!(x => level[x] & !twice[x]);
                (boxes, claims) =
                    (boxes.with(Count::of(*level)), each_lane!(x => claims[x] | claimed[x]));
            }
            for (y, (level, claimed)) in (band * height..).zip(&levels[..height]) {
                let (cells, own) = (*row(board, y), each_lane!(x => level[x] & !boxes.twice[x]));
                let pointing = Count::of(own).across_boxes().once;
                let struck = each_lane!(x => cells[x] & (by_columns[x] | pointing[x] & !own[x] | claims[x] & !claimed[x]));
                changes = each_lane!(x => changes[x] | struck[x]);
                *row(board, y) = each_lane!(x => cells[x] ^ struck[x]);
            }
        }
        any(changes)
    }
}
