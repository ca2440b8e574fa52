//! A position that follows a few easy techniques quickly, and notes only which it used.
//!
//! Each [`Mark`] does no more than the ladder's technique for it, and no less in a position that
//! knows more. So a list of them that ends in a dead end can be told in any such position.

use super::case::Case;
use super::fit::{Fit, Recent};
use super::rules::{MOST_SUMS, Rules};
use crate::logic::fillings::SLOTS;
use crate::logic::state::State;
use crate::model::{CELLS, Cell, CellSet, Combination, DigitSet, SIDE};

/// One use of a technique. Houses, sums and pieces are given by their indexes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    NakedSingle(Cell),
    HiddenSingle(usize, u8),
    /// Candidates in no filling of a sum.
    Fillings(usize),
    /// The common peers of the places that a sum has for the digits it needs.
    Needs(usize),
    /// The common peers of the places that a house has for a digit.
    Pointing(usize, u8),
    /// A house has a digit only in one sum, which needs it then.
    Claim(usize, u8, usize),
    /// Candidates that a piece of a further rule plainly rules out.
    Piece(usize),
}

#[derive(Clone)]
pub(super) struct Sketch<'r> {
    pub rules: &'r Rules,
    /// Only a search repeats itself enough for this.
    recent: Option<&'r Recent>,
    candidates: [DigitSet; CELLS],
    /// For each digit less one, the cells that hold it or may.
    places: [CellSet; SIDE],
    pub open: CellSet,
    /// For each sum, a bit for each combination that may fit.
    combinations: [u16; MOST_SUMS],
    pub is_dead: bool,
    /// What has changed since each kind of technique last looked.
    singles: CellSet,
    unsummed: u128,
    unpieced: CellSet,
    unscanned: [CellSet; SIDE],
    unpointed: [CellSet; SIDE],
}

pub(super) fn bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl<'r> Sketch<'r> {
    /// Nothing in it counts as changed: the ladder has nothing left to find there.
    pub fn new(rules: &'r Rules, state: &State) -> Sketch<'r> {
        let mut combinations = [0; MOST_SUMS];
        for (allowed, rule) in combinations.iter_mut().zip(&rules.sums) {
            *allowed = rule.all_choices();
            for dropped in state.dropped(rule.sum.cells) {
                let is_it = |digits: &DigitSet| digits.iter().collect::<Combination>() == dropped;
                *allowed &=
                    !rule.combinations.iter().position(is_it).map_or(0, |choice| 1 << choice);
            }
        }
        Sketch {
            rules,
            recent: None,
            candidates: state.candidates,
            places: std::array::from_fn(|bit| state.places(state.size().cells(), bit as u8 + 1)),
            open: state.open,
            combinations,
            is_dead: false,
            singles: CellSet::EMPTY,
            unsummed: 0,
            unpieced: CellSet::EMPTY,
            unscanned: [CellSet::EMPTY; SIDE],
            unpointed: [CellSet::EMPTY; SIDE],
        }
    }

    pub fn remembering(self, recent: &'r Recent) -> Sketch<'r> {
        Sketch { recent: Some(recent).filter(|_| self.rules.digits.len() <= 9), ..self }
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    pub fn places(&self, cells: CellSet, digit: u8) -> CellSet {
        self.places[usize::from(digit) - 1] & cells
    }

    /// A bit for each combination of a sum that fits its cells.
    pub fn choices(&self, index: usize) -> u16 {
        self.fit(index).combinations
    }

    /// How much is not known, in sixteenths of a bit.
    pub fn doubt(&self) -> usize {
        self.open.iter().map(|cell| self.candidates(cell).doubt()).sum()
    }

    pub fn allows(&self, case: Case) -> bool {
        match case {
            Case::Digit(cell, digit) => self.candidates(cell).contains(digit),
            Case::Combinations(index, choices) => self.combinations[index] & choices != 0,
        }
    }

    pub fn assume(&mut self, case: Case) {
        match case {
            Case::Digit(cell, digit) => self.place(cell, digit),
            Case::Combinations(index, choices) => self.keep_combinations(index, choices),
        }
    }

    pub fn deny(&mut self, case: Case) {
        match case {
            Case::Digit(cell, digit) => _ = self.strike(CellSet::of(cell), digit),
            Case::Combinations(index, choices) => {
                self.combinations[index] &= !choices;
                self.unsummed |= 1 << index;
            }
        }
    }

    fn strike(&mut self, cells: CellSet, digit: u8) -> bool {
        let (struck, bit) = (self.places(cells, digit), usize::from(digit) - 1);
        self.places[bit] -= struck;
        self.unscanned[bit] |= struck;
        self.unpointed[bit] |= struck;
        self.unpieced |= struck;
        for cell in struck {
            let left = self.candidates(cell).without(digit);
            self.candidates[cell.index()] = left;
            self.unsummed |= self.rules.sums_of[cell.index()];
            self.is_dead |= left.is_empty();
            if left.single().is_some() {
                self.singles.insert(cell);
            }
        }
        !struck.is_empty()
    }

    fn narrow(&mut self, cell: Cell, kept: DigitSet) -> bool {
        let lost = self.candidates(cell) - kept;
        lost.iter().for_each(|digit| _ = self.strike(CellSet::of(cell), digit));
        !lost.is_empty()
    }

    fn place(&mut self, cell: Cell, digit: u8) {
        self.narrow(cell, DigitSet::of(digit));
        self.strike(self.rules.stated_peers.of(cell), digit);
        self.open = self.open.without(cell);
    }

    /// Leaves a sum only some combinations, and its cells only their digits.
    fn keep_combinations(&mut self, index: usize, kept: u16) {
        let rule = &self.rules.sums[index];
        let digits = rule.chosen(kept).collect();
        rule.sum.cells.iter().for_each(|cell| _ = self.narrow(cell, digits));
        self.combinations[index] &= kept;
        self.unsummed |= 1 << index;
    }

    /// Drops the combinations of a sum that lack `digit`.
    fn claim(&mut self, index: usize, digit: u8) -> bool {
        let lacking = self.combinations[index] & !self.rules.sums[index].having(digit);
        let fitting = if lacking == 0 { 0 } else { self.fit(index).combinations };
        (fitting & lacking != 0)
            .then(|| self.keep_combinations(index, fitting & !lacking))
            .is_some()
    }

    fn fit(&self, index: usize) -> Fit {
        let (rule, mut candidates) = (&self.rules.sums[index], [DigitSet::EMPTY; SLOTS]);
        let terms = &rule.sum.equation.terms;
        candidates
            .iter_mut()
            .zip(terms)
            .for_each(|(digits, &(cell, _))| *digits = self.candidates(cell));
        let (candidates, allowed) = (&candidates[..terms.len()], self.combinations[index]);
        match self.recent {
            Some(recent) => recent.fit(index, rule, candidates, allowed),
            None => rule.fit(candidates, allowed),
        }
    }

    fn keep_fillings(&mut self, index: usize, fit: &Fit) -> bool {
        self.combinations[index] = fit.combinations;
        let terms = self.rules.sums[index].sum.equation.terms.iter().zip(fit.support);
        terms.fold(false, |changed, (&(cell, _), kept)| self.narrow(cell, kept) | changed)
    }

    fn clear_needs(&mut self, index: usize, fit: &Fit) -> bool {
        let cells = self.rules.sums[index].sum.cells;
        let open_needs = fit.needs.iter().filter(|_| fit.combinations != 0);
        open_needs.fold(false, |changed, digit| {
            let places = self.places(cells, digit);
            (places.is_within(self.open) && self.clear_common_peers(places, digit)) | changed
        })
    }

    fn clear_common_peers(&mut self, places: CellSet, digit: u8) -> bool {
        let mut targets = self.places(self.open, digit);
        for cell in places {
            targets &= self.rules.peers.of(cell);
            if targets.is_empty() {
                return false;
            }
        }
        !places.is_empty() && self.strike(targets, digit)
    }

    /// Returns whether it changed anything.
    pub fn apply(&mut self, mark: Mark) -> bool {
        let in_house = |house: usize, digit| self.places(self.rules.houses[house].cells, digit);
        match mark {
            Mark::NakedSingle(cell) => {
                let digit = self.candidates(cell).single().filter(|_| self.open.contains(cell));
                digit.map(|digit| self.place(cell, digit)).is_some()
            }
            Mark::HiddenSingle(house, digit) => {
                let places = in_house(house, digit);
                self.is_dead |= places.is_empty();
                let cell = places.single().filter(|&cell| self.open.contains(cell));
                cell.map(|cell| self.place(cell, digit)).is_some() || places.is_empty()
            }
            Mark::Fillings(index) => self.keep_fillings(index, &self.fit(index)),
            Mark::Needs(index) => self.clear_needs(index, &self.fit(index)),
            Mark::Pointing(house, digit) => self.clear_common_peers(in_house(house, digit), digit),
            Mark::Claim(house, digit, index) => {
                in_house(house, digit).is_within(self.rules.sums[index].sum.cells)
                    && self.claim(index, digit)
            }
            Mark::Piece(index) => {
                let (piece, mut kept) = (&self.rules.pieces[index], self.candidates);
                self.is_dead |= !piece.narrow(&mut kept);
                piece.cells.iter().fold(self.is_dead, |changed, cell| {
                    self.narrow(cell, kept[cell.index()]) | changed
                })
            }
        }
    }

    /// Uses the techniques, easiest first, until they change nothing or there is a dead end.
    /// Adds each that changed something to `log`.
    pub fn settle(&mut self, log: &mut Vec<Mark>) {
        let side = self.rules.digits.len();
        let changed = |by_digit: &[CellSet; SIDE]| {
            by_digit[..side].iter().position(|cells| !cells.is_empty())
        };
        while !self.is_dead {
            if let Some(cell) = (self.singles & self.open).first() {
                self.note(Mark::NakedSingle(cell), log);
            } else if let Some(bit) = changed(&self.unscanned) {
                let cells = std::mem::take(&mut self.unscanned[bit]);
                self.scan(cells, bit as u8 + 1, log);
            } else if let Some(index) = bits(self.unsummed).next() {
                self.work_sum(index, log);
            } else if !self.unpieced.is_empty() {
                let cells = std::mem::take(&mut self.unpieced);
                self.work_pieces(cells, log);
            } else if let Some(bit) = changed(&self.unpointed) {
                let cells = std::mem::take(&mut self.unpointed[bit]);
                self.point(cells, bit as u8 + 1, log);
            } else {
                return;
            }
        }
    }

    fn note(&mut self, mark: Mark, log: &mut Vec<Mark>) {
        if !self.is_dead && self.apply(mark) {
            log.push(mark);
        }
    }

    fn scan(&mut self, changed: CellSet, digit: u8, log: &mut Vec<Mark>) {
        for (index, house) in self.rules.houses.iter().enumerate() {
            let places = self.places(house.cells, digit);
            if house.cells.meets(changed) && places.len() <= 1 {
                self.note(Mark::HiddenSingle(index, digit), log);
            }
        }
    }

    fn work_sum(&mut self, index: usize, log: &mut Vec<Mark>) {
        let fit = self.fit(index);
        if self.keep_fillings(index, &fit) {
            log.push(Mark::Fillings(index));
        }
        self.unsummed &= !(1 << index);
        if !self.is_dead && self.clear_needs(index, &fit) {
            log.push(Mark::Needs(index));
        }
    }

    fn work_pieces(&mut self, changed: CellSet, log: &mut Vec<Mark>) {
        for (index, piece) in self.rules.pieces.iter().enumerate() {
            if piece.cells.meets(changed) {
                self.note(Mark::Piece(index), log);
            }
        }
    }

    fn point(&mut self, changed: CellSet, digit: u8, log: &mut Vec<Mark>) {
        for (index, house) in
            self.rules.houses.iter().enumerate().filter(|(_, house)| house.cells.meets(changed))
        {
            self.note(Mark::Pointing(index, digit), log);
            let places = self.places(house.cells & self.open, digit);
            let around =
                places.iter().map(|cell| self.rules.sums_of[cell.index()]).reduce(|a, b| a & b);
            for sum in bits(around.unwrap_or(0)) {
                self.note(Mark::Claim(index, digit, sum), log);
            }
        }
    }
}
