//! Turns a puzzle with a few summed cells into puzzles with none, by filling those cells.

use std::collections::BTreeMap;

use crate::model::{CELLS, Cell, CellSet, DigitSet, Peers, Puzzle};

/// With more, the cases are too many and too small to beat the tree.
const MOST_SUMMED_CELLS: usize = 9;
const MOST_FILLINGS: usize = 50_000;
const MOST_CASES: usize = 200;

type Allowed = [DigitSet; CELLS];

/// The puzzle with its sums settled in one way.
pub(in crate::search) struct Case<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) allowed: Allowed,
    /// How many fillings it stands for, which differ only in the names of their digits.
    pub(super) weight: u128,
}

/// The cases of `puzzle`, unless its sums make too many.
pub(in crate::search) fn cases(puzzle: &Puzzle) -> Option<Vec<Case<'_>>> {
    let allowed = puzzle.allowed_digits();
    let summed: CellSet = puzzle.sums().map(|(cells, _)| cells).collect();
    if summed.iter().filter(|cell| allowed[cell.index()].len() > 1).count() > MOST_SUMMED_CELLS {
        return None;
    }
    let mut filler = Filler { puzzle, peers: puzzle.peers(), found: BTreeMap::new(), fillings: 0 };
    filler.fill(allowed, summed)?;
    Some(
        filler
            .found
            .into_values()
            .map(|(allowed, weight)| Case { puzzle, allowed, weight })
            .collect(),
    )
}

/// For each digit, the cells that allow it.
pub(super) fn places(allowed: &Allowed, puzzle: &Puzzle) -> Vec<CellSet> {
    let of_digit = |digit: u8| {
        puzzle.size().cells().iter().filter(|cell| allowed[cell.index()].contains(digit)).collect()
    };
    puzzle.size().digits().iter().map(of_digit).collect()
}

struct Filler<'a> {
    puzzle: &'a Puzzle,
    peers: Peers,
    /// By the digits' places, without their names.
    found: BTreeMap<Vec<CellSet>, (Allowed, u128)>,
    fillings: usize,
}

impl Filler<'_> {
    fn fill(&mut self, allowed: Allowed, left: CellSet) -> Option<()> {
        let total = |cells: CellSet| {
            cells.iter().map(|cell| allowed[cell.index()].sum() as i32).sum::<i32>()
        };
        if self.puzzle.sums().any(|(cells, sum)| !cells.meets(left) && total(cells) != sum) {
            return Some(());
        }
        let Some(cell) = left.first() else {
            let clashes = |cell: Cell| {
                let digits = allowed[cell.index()];
                digits.len() == 1
                    && self.peers.of(cell).iter().any(|peer| allowed[peer.index()] == digits)
            };
            // A cover takes it for granted that the cells with one digit agree.
            if self.puzzle.size().cells().iter().any(clashes) {
                return Some(());
            }
            let mut nameless = places(&allowed, self.puzzle);
            nameless.sort_unstable();
            self.found.entry(nameless).or_insert((allowed, 0)).1 += 1;
            self.fillings += 1;
            return (self.fillings <= MOST_FILLINGS && self.found.len() <= MOST_CASES)
                .then_some(());
        };
        allowed[cell.index()].iter().try_for_each(|digit| {
            let mut next = allowed;
            next[cell.index()] = DigitSet::of(digit);
            self.peers.of(cell).iter().for_each(|peer| next[peer.index()] -= DigitSet::of(digit));
            self.fill(next, left.without(cell))
        })
    }
}
