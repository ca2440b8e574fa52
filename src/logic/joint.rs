//! The ways to fill the cells of a piece or a few, with peers different.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::piece::Piece;
use super::state::{Candidates, State};
use crate::model::{Cell, CellSet, DigitSet, House, Peers};

/// What takes more cases than this to rule out is beyond a person, and stays.
const MOST_CASES: usize = 24;
/// Up to this many fillings are written out.
const MOST_LISTED: usize = 8;

/// What holds however the pieces are filled.
#[derive(Default)]
pub(super) struct Joint {
    /// What each cell can take. Nothing, if there is no filling.
    pub support: Vec<(Cell, DigitSet)>,
    /// Digits, each with cells that hold it somewhere and that some other cell sees.
    pub needs: Vec<(u8, CellSet)>,
}

/// A house has a digit only in these cells.
pub(super) type Claim = (House, u8, CellSet);

#[derive(Clone)]
pub(super) struct Filler<'a> {
    pub pieces: &'a [&'a Piece],
    /// Those of the pieces, and any others.
    pub cells: CellSet,
    pub claims: Vec<Claim>,
    pub peers: &'a Peers,
}

impl Filler<'_> {
    /// Narrows by the pieces, the claims and solved peers. False if that leaves a cell nothing.
    fn settle(&self, candidates: &mut Candidates) -> bool {
        loop {
            let before = *candidates;
            for cell in self.cells {
                let own = candidates[cell.index()];
                if !own.has_several() {
                    (self.peers.of(cell) & self.cells)
                        .iter()
                        .for_each(|peer| candidates[peer.index()] -= own);
                }
            }
            for &(_, digit, places) in &self.claims {
                let mut left =
                    places.iter().filter(|cell| candidates[cell.index()].contains(digit));
                match (left.next(), left.next()) {
                    (None, _) => return false,
                    (Some(cell), None) => candidates[cell.index()] = DigitSet::of(digit),
                    _ => {}
                }
            }
            let holds = self.cells.iter().all(|cell| !candidates[cell.index()].is_empty())
                && self.pieces.iter().all(|piece| piece.narrow(candidates));
            if !holds || *candidates == before {
                return holds;
            }
        }
    }

    /// Adds fillings to `found` until it has `wanted`. Returns whether it came to the end of them
    /// first, within so many `cases`.
    fn exhausts(
        &self,
        mut candidates: Candidates,
        cases: &mut usize,
        wanted: usize,
        found: &mut Vec<Candidates>,
    ) -> bool {
        if !self.settle(&mut candidates) {
            return true;
        }
        let open = self.cells.iter().filter(|cell| candidates[cell.index()].has_several());
        let Some(cell) = open.min_by_key(|cell| candidates[cell.index()].len()) else {
            found.push(candidates);
            return found.len() < wanted;
        };
        candidates[cell.index()].iter().all(|digit| {
            let Some(left) = cases.checked_sub(1) else { return false };
            (*cases, candidates[cell.index()]) = (left, DigitSet::of(digit));
            self.exhausts(candidates, cases, wanted, found)
        })
    }

    /// Whether it is plain that there is no filling. One that it comes upon joins `found`.
    fn refutes(&self, candidates: Candidates, found: &mut Vec<Candidates>) -> bool {
        self.exhausts(candidates, &mut { MOST_CASES }, found.len() + 1, found)
    }

    /// Every filling, if they are few.
    pub fn listed(&self, state: &State) -> Option<Vec<Candidates>> {
        let mut found = Vec::new();
        self.exhausts(state.candidates, &mut (4 * MOST_CASES), MOST_LISTED + 1, &mut found)
            .then_some(found)
    }

    fn joint(&self, state: &State) -> Joint {
        let (mut kept, mut found) = (state.candidates, Vec::new());
        if self.refutes(kept, &mut found) {
            return Joint::default();
        }
        for cell in self.cells & state.open {
            for digit in state.candidates(cell).iter() {
                let mut tried = state.candidates;
                tried[cell.index()] = DigitSet::of(digit);
                if !found.iter().any(|it| it[cell.index()].contains(digit))
                    && self.refutes(tried, &mut found)
                {
                    kept[cell.index()] -= DigitSet::of(digit);
                }
            }
        }
        let mut seen: Vec<(u8, CellSet)> = Vec::new();
        for digit in state.digits() {
            let places = state.places(self.cells & state.open, digit);
            let sights =
                (state.size().cells() - self.cells).iter().map(|cell| self.peers.of(cell) & places);
            for sight in sights.filter(|sight| !sight.is_empty()) {
                seen.extend((!seen.contains(&(digit, sight))).then_some((digit, sight)));
            }
        }
        seen.retain(|&(digit, sight)| {
            let mut tried = state.candidates;
            sight.iter().for_each(|cell| tried[cell.index()] -= DigitSet::of(digit));
            found.iter().all(|it| sight.iter().any(|cell| it[cell.index()].contains(digit)))
                && self.refutes(tried, &mut found)
        });
        Joint {
            support: self.cells.iter().map(|cell| (cell, kept[cell.index()])).collect(),
            needs: seen,
        }
    }
}

/// The indexes of the pieces, the cells and the open ones, their candidates, and the claims.
type Key = (Vec<usize>, [CellSet; 2], Vec<DigitSet>, Vec<Claim>);

/// Most pieces are the same from one step to the next.
#[derive(Default)]
pub(super) struct Memo(RefCell<FxHashMap<Key, Rc<Joint>>>);

impl Memo {
    const MOST_ENTRIES: usize = 20_000;

    pub fn joint(&self, state: &State, filler: &Filler) -> Rc<Joint> {
        let indexes = filler.pieces.iter().map(|piece| piece.index).collect();
        let candidates = filler.cells.iter().map(|cell| state.candidates(cell)).collect();
        let mut known = self.0.borrow_mut();
        if known.len() > Memo::MOST_ENTRIES {
            known.clear();
        }
        let key =
            (indexes, [filler.cells, filler.cells & state.open], candidates, filler.claims.clone());
        known.entry(key).or_insert_with(|| Rc::new(filler.joint(state))).clone()
    }
}
