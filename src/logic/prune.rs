//! Drops the steps that nothing later needs.

use super::layout::Layout;
use crate::model::{CELLS, Cell, CellSet, DigitSet, SIDE};
use crate::step::{Conclusion, Premise, Step};

/// For each step of a list, the earlier ones that its premises come from.
pub(super) struct Sources<'a> {
    layout: &'a Layout<'a>,
    /// The step that struck each digit from each cell.
    struck: Vec<[Option<usize>; SIDE]>,
    /// Every other conclusion, as the premise that it provides.
    stated: Vec<(Premise, usize)>,
    of_step: Vec<Vec<usize>>,
}

impl<'a> Sources<'a> {
    pub fn new(layout: &'a Layout<'a>, steps: &[Step]) -> Sources<'a> {
        let mut sources = Sources {
            layout,
            struck: vec![[None; SIDE]; CELLS],
            stated: Vec::new(),
            of_step: Vec::new(),
        };
        for (index, step) in steps.iter().enumerate() {
            sources.of_step.push(sources.of(step));
            step.conclusions.iter().for_each(|conclusion| sources.note(conclusion, index));
        }
        sources
    }

    fn note(&mut self, conclusion: &Conclusion, index: usize) {
        match conclusion.clone() {
            // A placed digit takes over from the steps that struck the same candidates before,
            // since a walkthrough keeps it anyway.
            Conclusion::Place(cell, digit) => {
                self.strike(CellSet::of(cell), DigitSet::ALL.without(digit), index);
                self.strike(self.layout.stated.peers.of(cell), DigitSet::of(digit), index);
            }
            Conclusion::Remove(cell, digits) => self.strike(CellSet::of(cell), digits, index),
            Conclusion::Drop(cells, combination) => {
                self.stated.push((Premise::Dropped(cells, combination), index))
            }
            Conclusion::Sum(equation) => self.stated.push((Premise::Sum(equation), index)),
            Conclusion::HiddenRegions(_) => self.stated.push((Premise::HiddenRegions, index)),
            Conclusion::Impossible => {}
        }
    }

    fn strike(&mut self, cells: CellSet, digits: DigitSet, index: usize) {
        for cell in cells {
            digits
                .iter()
                .for_each(|digit| self.struck[cell.index()][usize::from(digit) - 1] = Some(index));
        }
    }

    /// The steps that struck `digits` from `cell`.
    pub fn strikers(&self, cell: Cell, digits: DigitSet) -> impl Iterator<Item = usize> + '_ {
        digits.iter().filter_map(move |digit| self.struck[cell.index()][usize::from(digit) - 1])
    }

    /// The steps that `step` rests on directly, were it the next.
    pub fn of(&self, step: &Step) -> Vec<usize> {
        let mut found: Vec<usize> = step.chain.iter().flat_map(|inner| self.of(inner)).collect();
        let stated = |wanted: &Premise| {
            self.stated.iter().find(|(premise, _)| premise == wanted).map(|&(_, index)| index)
        };
        for premise in &step.premises {
            match premise {
                Premise::Candidates(cell, digits) => {
                    found.extend(self.strikers(*cell, DigitSet::ALL - *digits))
                }
                Premise::Places(house, digit, cells) => {
                    found.extend(
                        (house.cells - *cells)
                            .iter()
                            .flat_map(|cell| self.strikers(cell, DigitSet::of(*digit))),
                    );
                }
                Premise::CountedSum(equation, _) => {
                    found.extend(stated(&Premise::Sum(equation.clone())))
                }
                other => found.extend(stated(other)),
            }
        }
        found
    }

    /// Which steps the `goals` need, themselves included.
    pub fn needed_by(&self, goals: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut needed = vec![false; self.of_step.len()];
        goals.into_iter().for_each(|goal| needed[goal] = true);
        for index in (0..needed.len()).rev() {
            if needed[index] {
                self.of_step[index].iter().for_each(|&source| needed[source] = true);
            }
        }
        needed
    }
}

pub(super) fn keep<T>(items: Vec<T>, needed: &[bool]) -> Vec<T> {
    items.into_iter().zip(needed).filter_map(|(item, &needed)| needed.then_some(item)).collect()
}

/// Which steps the last one needs, itself included.
pub(super) fn towards_last(layout: &Layout, steps: &[Step]) -> Vec<bool> {
    Sources::new(layout, steps).needed_by(steps.len().checked_sub(1))
}

/// Which steps are needed for every digit, and for the candidates of the cells still `open`.
pub(super) fn towards_grid(layout: &Layout, steps: &[Step], open: CellSet) -> Vec<bool> {
    let sources = Sources::new(layout, steps);
    let placements = (0..steps.len()).filter(|&index| steps[index].places());
    let removals = open.iter().flat_map(|cell| sources.strikers(cell, DigitSet::ALL));
    sources.needed_by(placements.chain(removals))
}
