//! Sums with weights, by bounds that know which cells differ; and exactly, once few are open.

use std::ops::Range;

use super::{Broken, Narrowed, Place};
use crate::model::{Cell, CellSet, DigitSet, Equation, Peers};
use crate::search::board::Board;

/// Terms with one weight, whose digits all differ.
struct Lot {
    weight: i32,
    terms: Range<usize>,
}

pub(super) struct Sum {
    /// Lot by lot.
    pub cells: Vec<Cell>,
    lots: Vec<Lot>,
    least: i32,
    most: i32,
}

#[inline(always)]
fn lowest(bits: u32) -> i32 {
    bits.trailing_zeros() as i32 + 1
}

#[inline(always)]
fn highest(bits: u32) -> i32 {
    32 - bits.leading_zeros() as i32
}

/// What the cells of a lot can come to.
#[derive(Default)]
struct Reach {
    solved: i32,
    open: usize,
    /// The candidates of the open cells.
    offered: u32,
    /// The lowest different digits that the open cells can have, and the highest.
    low: u32,
    high: u32,
    /// The totals of those.
    least: i32,
    most: i32,
    /// The same, if digits could repeat.
    plain_least: i32,
    plain_most: i32,
    widest: i32,
}

impl Reach {
    #[inline(always)]
    fn of(places: &[Place], board: &Board) -> Result<Reach, Broken> {
        let mut reach = Reach::default();
        for &place in places {
            let digits = board.at(place);
            reach.offered |= if digits.has_several() { digits.0.into() } else { 0 };
        }
        for &place in places {
            let bits = u32::from(board.at(place).0);
            let (first, last) = (lowest(bits), highest(bits));
            if first == last {
                reach.solved += first;
                continue;
            }
            let above = reach.offered & !reach.low & !0 << (first - 1);
            let below = reach.offered & !reach.high & !(!0 << last);
            if above == 0 || below == 0 {
                return Err(Broken);
            }
            reach.low |= 1 << (lowest(above) - 1);
            reach.high |= 1 << (highest(below) - 1);
            (reach.least, reach.most) = (reach.least + lowest(above), reach.most + highest(below));
            (reach.plain_least, reach.plain_most) =
                (reach.plain_least + first, reach.plain_most + last);
            (reach.open, reach.widest) = (reach.open + 1, reach.widest.max(last - first));
        }
        Ok(reach)
    }

    /// What an open cell may hold, if the lot can come to only so much `more` than its least, and
    /// so much `less` than its most. Without the cell, the others free no digit beyond the
    /// unbroken run that its own end is in.
    #[inline(always)]
    fn allows(&self, digits: DigitSet, more: i32, less: i32) -> DigitSet {
        let (first, last) = (lowest(digits.0.into()), highest(digits.0.into()));
        let next_free = self.offered & !self.low & !0 << first;
        let run_top = highest(self.low & (next_free & next_free.wrapping_neg()).wrapping_sub(1));
        let last_free = self.offered & !self.high & !(!0 << (last - 1));
        let run_bottom = lowest(self.high & !0 << highest(last_free));
        DigitSet::between(
            run_bottom.max(last - (self.plain_most - self.most)) - less,
            run_top.min(first + self.least - self.plain_least) + more,
        )
    }
}

/// An open cell that is added, or subtracted.
#[derive(Clone, Copy)]
struct Open {
    place: Place,
    cell: Cell,
    sign: i32,
}

impl Open {
    /// The digits with which it makes `total` beside one of the `digits` of `other`.
    #[inline(always)]
    fn completing(self, other: Open, digits: DigitSet, total: i32, differ: bool) -> DigitSet {
        let shifted =
            |bits: u16, by: i32| DigitSet((u64::from(bits) << (by + 32).clamp(0, 63) >> 32) as u16);
        let total = self.sign * total;
        if self.sign == other.sign {
            let half = shifted(u16::from(differ && total % 2 == 0), total / 2 - 1);
            shifted(digits.0.reverse_bits(), total - 17) - half
        } else if differ && total == 0 {
            DigitSet::EMPTY
        } else {
            shifted(digits.0, total)
        }
    }
}

impl Sum {
    /// The terms come to the total, or unless it `is_exact`, to more.
    pub fn new(equation: &Equation, is_exact: bool, peers: &Peers) -> Sum {
        let (least, most) = if is_exact {
            (equation.total, equation.total)
        } else {
            (equation.total + 1, i32::MAX / 2)
        };
        let mut sum = Sum { cells: Vec::new(), lots: Vec::new(), least, most };
        let mut left = equation.cells();
        for &(cell, weight) in &equation.terms {
            if left.contains(cell) {
                let alike: CellSet = equation
                    .terms
                    .iter()
                    .filter(|term| term.1 == weight)
                    .map(|term| term.0)
                    .collect();
                for lot in peers.lots(alike) {
                    sum.lots
                        .push(Lot { weight, terms: sum.cells.len()..sum.cells.len() + lot.len() });
                    sum.cells.extend(lot);
                }
                left -= alike;
            }
        }
        sum
    }

    #[inline(always)]
    pub fn narrow(&self, places: &[Place], peers: &Peers, board: &mut Board) -> Narrowed {
        let (mut solved, mut least, mut most, mut widest, mut open) = (0, 0, 0, 0, 0);
        let mut is_simple = self.least == self.most;
        for Lot { weight, terms } in &self.lots {
            let reach = Reach::of(&places[terms.clone()], board)?;
            let ends = (weight * reach.least, weight * reach.most);
            (least, most) = (least + ends.0.min(ends.1), most + ends.0.max(ends.1));
            (solved, open) = (solved + weight * reach.solved, open + reach.open);
            widest = widest.max(weight.abs() * reach.widest);
            is_simple &= weight.abs() == 1 || reach.open == 0;
        }
        let (more, less) = (self.most - solved - least, most + solved - self.least);
        if more < 0 || less < 0 {
            return Err(Broken);
        }
        if is_simple && (2..=3).contains(&open) {
            return self.narrow_exactly(places, self.least - solved, peers, board);
        }
        if more.min(less) >= widest {
            return Ok(());
        }
        for Lot { weight, terms } in &self.lots {
            let (more, less) = match *weight {
                1 => (more, less),
                -1 => (less, more),
                2.. => (more / weight, less / weight),
                _ => (less / -weight, more / -weight),
            };
            let reach = Reach::of(&places[terms.clone()], board)?;
            for &place in &places[terms.clone()] {
                if board.at(place).has_several() {
                    board.keep(place, reach.allows(board.at(place), more, less))?;
                }
            }
        }
        Ok(())
    }

    /// For two or three open cells that come to `total`.
    #[inline(always)]
    fn narrow_exactly(
        &self,
        places: &[Place],
        total: i32,
        peers: &Peers,
        board: &mut Board,
    ) -> Narrowed {
        let (mut open, mut count) = ([Open { place: 0, cell: self.cells[0], sign: 0 }; 4], 0);
        for lot in &self.lots {
            for term in lot.terms.clone() {
                open[count] =
                    Open { place: places[term], cell: self.cells[term], sign: lot.weight };
                count += usize::from(board.at(places[term]).has_several());
            }
        }
        let [a, b, c, _] = open;
        let differ = |one: Open, other: Open| peers.of(one.cell).contains(other.cell);
        let (of_a, of_b, two_differ) = (board.at(a.place), board.at(b.place), differ(a, b));
        if count == 2 {
            board.keep(a.place, a.completing(b, of_b, total, two_differ))?;
            return board.keep(b.place, b.completing(a, of_a, total, two_differ));
        }
        let [apart_a, apart_b] =
            [a, b].map(|other| if differ(c, other) { DigitSet::ALL } else { DigitSet::EMPTY });
        let mut kept = [DigitSet::EMPTY; 3];
        for digit in board.at(c.place).iter() {
            let (own, rest) = (DigitSet::of(digit), total - c.sign * i32::from(digit));
            let first = a.completing(b, of_b - (own & apart_b), rest, two_differ)
                & (of_a - (own & apart_a));
            if !first.is_empty() {
                kept = [
                    kept[0] | first,
                    kept[1] | b.completing(a, first, rest, two_differ),
                    kept[2] | own,
                ];
            }
        }
        board.keep(a.place, kept[0])?;
        board.keep(b.place, kept[1])?;
        board.keep(c.place, kept[2])
    }
}
