//! A step of an explanation, as data. The [`checker`] reads it and the solver in `logic` writes
//! it; neither knows the other.

pub(crate) mod checker;
mod phrases;
mod technique;
mod wording;

pub(crate) use phrases::{addition, houses_text, sentences};
pub(crate) use technique::Technique;
#[cfg(test)]
pub(crate) use wording::LONGEST_TEXT;

use crate::message::Message;
use crate::model::{Cell, CellSet, Combination, DigitSet, Equation, House};

/// Something known before a step, on which it rests. That peers differ goes without saying.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Premise {
    /// The cell holds one of these digits.
    Candidates(Cell, DigitSet),
    /// The house has the digit in one of these cells.
    Places(House, u8, CellSet),
    /// A cage, or a sum that an earlier step derived.
    Sum(Equation),
    /// These cells do not hold this combination.
    Dropped(CellSet, Combination),
    /// The step adds up this house, so many times.
    CountedHouse(House, i32),
    /// The step adds up this known sum, so many times.
    CountedSum(Equation, i32),
    /// Two equally long lists of sets, each of which holds every digit once.
    Leftovers(Vec<CellSet>, Vec<CellSet>),
    /// The five hidden regions of a HyperSudoku are houses.
    HiddenRegions,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Conclusion {
    Place(Cell, u8),
    Remove(Cell, DigitSet),
    Drop(CellSet, Combination),
    Sum(Equation),
    HiddenRegions,
    /// The premises cannot all hold.
    Impossible,
}

/// One deduction: its technique, what it rests on, and what follows.
///
/// A step may place and remove nothing, and instead derive a sum or rule out a combination for
/// later steps to use.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) premises: Vec<Premise>,
    pub(crate) conclusions: Vec<Conclusion>,
    /// The argument; the words for the conclusions follow from the data.
    pub(crate) reason: Message,
    /// For a trial: the assumption, and the steps from it to a dead end.
    pub(crate) chain: Vec<Step>,
}

impl Step {
    /// The technique's fixed name, such as `innie`. A trial is `contradiction`.
    pub fn technique(&self) -> &'static str {
        self.technique.name()
    }

    /// How hard the technique is, from 1 to 5.
    pub fn level(&self) -> u8 {
        self.technique.level()
    }

    /// The digits that the step places. Each leaves its peers without being listed as removed.
    pub fn placements(&self) -> impl Iterator<Item = (Cell, u8)> + '_ {
        self.conclusions.iter().filter_map(|conclusion| match *conclusion {
            Conclusion::Place(cell, digit) => Some((cell, digit)),
            _ => None,
        })
    }

    /// The candidates that the step removes.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, u8)> + '_ {
        let by_cell = self.conclusions.iter().filter_map(|conclusion| match *conclusion {
            Conclusion::Remove(cell, digits) => Some((cell, digits)),
            _ => None,
        });
        by_cell.flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit)))
    }

    /// The cells that the argument is about, to highlight.
    pub(crate) fn premise_cells(&self) -> CellSet {
        let cells = self.premises.iter().map(|premise| match premise {
            Premise::Candidates(cell, _) => CellSet::of(*cell),
            Premise::Places(_, _, cells) | Premise::Dropped(cells, _) => *cells,
            Premise::Sum(equation) => equation.cells(),
            _ => CellSet::EMPTY,
        });
        cells.chain(self.chain.iter().map(Step::conclusion_cells)).collect()
    }

    pub(crate) fn conclusion_cells(&self) -> CellSet {
        let cells = self.conclusions.iter().map(|conclusion| match conclusion {
            Conclusion::Place(cell, _) | Conclusion::Remove(cell, _) => CellSet::of(*cell),
            Conclusion::Drop(cells, _) => *cells,
            Conclusion::Sum(equation) => equation.cells(),
            Conclusion::HiddenRegions | Conclusion::Impossible => CellSet::EMPTY,
        });
        cells.collect()
    }

    /// The houses that the argument is about, to highlight.
    pub(crate) fn houses(&self) -> Vec<House> {
        let houses = self.premises.iter().filter_map(|premise| match premise {
            Premise::Places(house, ..) | Premise::CountedHouse(house, _) => Some(*house),
            _ => None,
        });
        distinct(houses)
    }

    /// The cells of each cage and derived sum that the argument uses, to highlight.
    pub(crate) fn groups(&self) -> Vec<CellSet> {
        distinct(self.premises.iter().filter_map(|premise| match premise {
            Premise::Sum(equation) | Premise::CountedSum(equation, _) => Some(equation.cells()),
            _ => None,
        }))
    }

    pub(crate) fn is_dead_end(&self) -> bool {
        self.conclusions.contains(&Conclusion::Impossible)
    }
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<std::collections::BTreeSet<T>>().into_iter().collect()
}
