//! Sums of clues and houses are added and taken off, and what is left has little to spare once
//! each box has its least.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::clue_bounds::extremes;
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_candidates;
use crate::logic::piece::Ceiling;
use crate::logic::sum::Sum;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{CELLS, Cell, CellSet, Equation, House, HouseKind, Lots, SIDE};
use crate::random::Random;
use crate::step::{Conclusion, Premise, candidates_text};

/// The most houses and sums in one step, each counted as often as it is added.
const MOST_PARTS: usize = 14;
/// Nobody adds one more often.
const MOST_TIMES: i32 = 2;
/// The changes that are tried from each start, and how many starts there are for each sum.
const CHANGES: usize = 24;
const STARTS: usize = 6;

enum Source {
    House(House),
    Sum(Rc<Sum>),
}

struct Part {
    source: Source,
    equation: Equation,
    /// The indexes of the boxes that it has cells in.
    boxes: Vec<usize>,
}

/// What one box adds at its least, and the most by which one candidate would raise that.
#[derive(Clone, Copy, Default)]
struct Share {
    least: i32,
    rise: i32,
}

/// Some parts added up, whose terms are to be as small as they can.
struct Tally<'v> {
    view: &'v View<'v>,
    boxes: Vec<CellSet>,
    times: Vec<i32>,
    weights: [i32; CELLS],
    total: i32,
    shares: [Share; SIDE],
    known: FxHashMap<(usize, [i16; SIDE]), Share>,
}

pub(super) fn find(view: &View, out: &mut Finds) {
    let stated =
        view.layout.sums.iter().filter(|sum| sum.cells.meets(view.open) || view.focus().is_some());
    if stated.clone().all(|sum| sum.is_cage()) {
        return;
    }
    let houses = &view.layout.stated.houses;
    let is_box = |house: &&House| matches!(house.kind, HouseKind::Box | HouseKind::Region);
    let kind = houses.iter().find(is_box).map_or(HouseKind::Row, |house| house.kind);
    let boxes: Vec<CellSet> =
        houses.iter().filter(|house| house.kind == kind).map(|house| house.cells).collect();
    let part = |source: Source, equation: Equation| {
        let own = (0..boxes.len()).filter(|&index| boxes[index].meets(equation.cells()));
        Part { source, boxes: own.collect(), equation }
    };
    let mut parts: Vec<Part> =
        stated.map(|sum| part(Source::Sum(sum.clone()), sum.equation.clone())).collect();
    let sums = parts.len();
    let total = view.size().house_total();
    parts.extend(
        houses
            .iter()
            .map(|&house| part(Source::House(house), Equation::of_cells(house.cells, total))),
    );
    let (times, shares) = (vec![0; parts.len()], Default::default());
    let mut tally = Tally {
        view,
        boxes,
        times,
        weights: [0; CELLS],
        total: 0,
        shares,
        known: FxHashMap::default(),
    };
    if let Some(focus) = view.focus() {
        for (index, part) in parts.iter().enumerate() {
            let times = (-MOST_TIMES..=MOST_TIMES)
                .find(|&times| focus.counted.contains(&part.counted(times)));
            tally.add(&parts, index, times.unwrap_or(0));
        }
        return tally.offer(&parts, out);
    }
    // The same position always gives the same step.
    let mut random = Random::new(0, 0);
    for start in 0..STARTS * sums {
        tally.add(&parts, start % sums, if (start / sums).is_multiple_of(2) { 1 } else { -1 });
        tally.descend(&parts, start % sums, start / sums / 2, &mut random, out);
        (0..parts.len()).for_each(|index| tally.add(&parts, index, -tally.times[index]));
    }
}

impl Part {
    fn counted(&self, times: i32) -> Premise {
        match &self.source {
            Source::House(house) => Premise::CountedHouse(*house, times),
            Source::Sum(sum) => Premise::CountedSum(sum.equation.clone(), times),
        }
    }

    fn name(&self, times: i32) -> Message {
        let what = match &self.source {
            Source::House(house) => house.name(),
            Source::Sum(sum) => sum.name(),
        };
        if times == 1 { what } else { msg!("tally-times", what, count = times) }
    }
}

impl Tally<'_> {
    fn add(&mut self, parts: &[Part], index: usize, times: i32) {
        let Part { equation, boxes, .. } = &parts[index];
        self.times[index] += times;
        self.total += times * equation.total;
        equation
            .terms
            .iter()
            .for_each(|&(cell, weight)| self.weights[cell.index()] += times * weight);
        for &index in boxes.iter().filter(|_| times != 0) {
            let (cells, view, weights) = (self.boxes[index], self.view, &self.weights);
            let mut key = [0; SIDE];
            key.iter_mut().zip(cells).for_each(|(own, cell)| *own = weights[cell.index()] as i16);
            self.shares[index] = *self.known.entry((index, key)).or_insert_with(|| {
                let (lots, of) = (Lots::within([cells], |cell| weights[cell.index()]), |cell| {
                    view.candidates(cell)
                });
                let rise = |cell: Cell| {
                    let (lowest, highest) = of(cell).bounds();
                    lots.rise(
                        cell,
                        if weights[cell.index()] > 0 { highest } else { lowest }.max(1) as u8,
                        of,
                    )
                };
                Share {
                    least: *lots.range(of).start(),
                    rise: (lots.cells() & view.open).iter().map(rise).max().unwrap_or(0),
                }
            });
        }
    }

    fn size(&self) -> usize {
        self.times.iter().map(|times| times.unsigned_abs() as usize).sum()
    }

    /// What is spare, less the most that one candidate would use. Below zero, that candidate goes.
    fn margin(&self) -> i32 {
        let least: i32 = self.shares.iter().map(|share| share.least).sum();
        self.total - least - self.shares.iter().map(|share| share.rise).max().unwrap_or(0)
    }

    /// Makes the change that leaves the least margin, again and again, with so much `noise` in its
    /// choice. It keeps the `first` part, and does not undo a late change.
    fn descend(
        &mut self,
        parts: &[Part],
        first: usize,
        noise: usize,
        random: &mut Random,
        out: &mut Finds,
    ) {
        let mut made: Vec<(usize, i32)> = Vec::new();
        while made.len() < CHANGES {
            let (size, mut best) = (self.size(), None);
            for (index, times) in (0..parts.len()).flat_map(|index| [(index, 1), (index, -1)]) {
                let (now, then) = (self.times[index], self.times[index] + times);
                let is_undoing = made.iter().rev().take(6).any(|&late| late == (index, -times))
                    || index == first && then == 0;
                if !is_undoing
                    && then.abs() <= MOST_TIMES
                    && (size < MOST_PARTS || then.abs() < now.abs())
                {
                    let before = self.shares;
                    self.add(parts, index, times);
                    let rating = 4 * self.margin() + random.below(1 + 12 * noise) as i32;
                    best =
                        Some(best.unwrap_or((i32::MAX, index, times)).min((rating, index, times)));
                    self.take_back(parts, index, times, before);
                }
            }
            let Some((_, index, times)) = best else { return };
            self.add(parts, index, times);
            made.push((index, times));
            if self.margin() < 0 {
                return self.offer(parts, out);
            }
        }
    }

    fn take_back(&mut self, parts: &[Part], index: usize, times: i32, shares: [Share; SIDE]) {
        let equation = &parts[index].equation;
        equation
            .terms
            .iter()
            .for_each(|&(cell, weight)| self.weights[cell.index()] -= times * weight);
        self.times[index] -= times;
        (self.total, self.shares) = (self.total - times * equation.total, shares);
    }

    fn offer(&self, parts: &[Part], out: &mut Finds) {
        let (view, lots) =
            (self.view, Lots::within(self.boxes.clone(), |cell| self.weights[cell.index()]));
        let (cells, ceiling, mut kept) =
            (lots.cells(), Ceiling { lots, most: self.total }, view.candidates);
        let is_possible =
            ceiling.narrow(&mut kept) && cells.iter().all(|cell| !kept[cell.index()].is_empty());
        let left = || {
            cells
                .iter()
                .map(|cell| (cell, kept[cell.index()]))
                .filter(|&(cell, digits)| digits != view.candidates(cell))
        };
        let conclusions =
            if is_possible { view.narrowings(left()) } else { vec![Conclusion::Impossible] };
        out.offer(3 * self.size() + cells.len(), conclusions, || {
            let used =
                || parts.iter().zip(self.times.iter().copied()).filter(|&(_, times)| times != 0);
            let names = |sign: i32| {
                let own: Vec<Message> = used()
                    .filter(|it| it.1 * sign > 0)
                    .map(|(part, times)| part.name(times.abs()))
                    .collect();
                (!own.is_empty()).then(|| Value::all(own))
            };
            // Whoever adds up starts from something.
            let sign = if names(1).is_some() { 1 } else { -1 };
            let marked: CellSet = cells
                .iter()
                .filter(|&cell| view.candidates(cell) != view.size().digits())
                .collect();
            let (equation, facts) = (
                ceiling.lots.equation(self.total).normalised(),
                extremes(&ceiling, &view.candidates),
            );
            let said = [
                names(sign).map(|sums| msg!("tally-add", sums)),
                names(-sign).map(|sums| msg!("tally-take-off", sums)),
                Some(msg!("clues-added", equation = &equation)),
                (!marked.is_empty())
                    .then(|| msg!("clues-added-marks", cells = with_candidates(view, marked))),
                Some(match is_possible {
                    true => {
                        let left = candidates_text(view.size(), left(), view.size().digits());
                        msg!(
                            "clues-added-spare",
                            facts,
                            spare = ceiling.spare(&view.candidates),
                            left
                        )
                    }
                    false => msg!("dead-clues-added", facts),
                }),
            ];
            let because = Because::new(msg!(
                "sentences",
                parts = Value::joined(said.into_iter().flatten(), " ")
            ));
            let because =
                used().fold(because, |all, (part, times)| all.premise(part.counted(times)));
            because
                .premise(Premise::Lots(ceiling.lots.clone(), self.total))
                .candidates(view, marked)
                .stating(cells)
        });
    }
}
