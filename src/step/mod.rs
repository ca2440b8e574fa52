//! A step of an explanation, as data. The [`checker`] reads it and the solver in `logic` writes
//! it; neither knows the other.

pub(crate) mod checker;
mod moves;
mod phrases;
mod technique;
mod wording;

pub use moves::Move;
pub(crate) use moves::moves;
#[cfg(feature = "cli")]
pub(crate) use phrases::notation;
pub(crate) use phrases::{
    addition, candidates_text, cells_text, digits_text, houses_text, non_places_text, places_text,
    sentences,
};
pub(crate) use technique::Technique;
pub(crate) use wording::removals_text;

use std::sync::Arc;

use crate::message::{Message, Value};
use crate::model::{Cell, CellSet, Combination, DigitSet, Equation, House, Lots, Primitive, Size};

/// Something known before a step, on which it rests. That peers differ goes without saying.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Premise {
    /// The cell holds one of these digits.
    Candidates(Cell, DigitSet),
    /// The house has the digit in one of these cells.
    Places(House, u8, CellSet),
    /// These cells are a house. Only the reader needs to be told.
    House(House),
    /// The sum of a cage or a clue, or one that an earlier step derived.
    Sum(Equation),
    /// Some of what one clue, or one rule of the whole grid, says.
    Clue(Arc<[Primitive]>),
    /// These cells do not hold this combination.
    Dropped(CellSet, Combination),
    /// The step adds up this house, so many times.
    CountedHouse(House, i32),
    /// The step adds up this known sum, so many times.
    CountedSum(Equation, i32),
    /// What the step has added up is these lots, which come to this total.
    Lots(Lots, i32),
    /// Two equally long lists of sets, each of which holds every digit once.
    Leftovers(Vec<CellSet>, Vec<CellSet>),
    /// The hidden regions of a HyperSudoku are houses.
    HiddenRegions,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Conclusion {
    Place(Cell, u8),
    Remove(Cell, DigitSet),
    Drop(CellSet, Combination),
    Sum(Equation),
    /// They are all houses. This is the one that is wanted first.
    HiddenRegions(House),
    /// The premises cannot all hold.
    Impossible,
}

impl Conclusion {
    pub fn cells(&self) -> CellSet {
        match self {
            Conclusion::Place(cell, _) | Conclusion::Remove(cell, _) => CellSet::of(*cell),
            Conclusion::Drop(cells, _) => *cells,
            Conclusion::Sum(equation) => equation.cells(),
            Conclusion::HiddenRegions(_) | Conclusion::Impossible => CellSet::EMPTY,
        }
    }
}

/// One deduction: its technique, what it rests on, and what follows.
///
/// A step may place and remove nothing, and instead derive a sum or rule out a combination for
/// later steps to use.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub(crate) size: Size,
    pub(crate) technique: Technique,
    pub(crate) premises: Vec<Premise>,
    pub(crate) conclusions: Vec<Conclusion>,
    /// The argument; the words for the conclusions follow from the data.
    pub(crate) reason: Message,
    /// What the further rules that it uses say. A walkthrough gives each only once.
    pub(crate) rules: Vec<Message>,
    /// The cells of which the reason itself says what becomes, so that a move need not.
    pub(crate) stated: CellSet,
    /// For a hidden single or a last cell: the reason in a word or two.
    pub(crate) gist: Option<Value>,
    /// For a trial: the assumption, and the steps from it to a dead end.
    pub(crate) chain: Vec<Step>,
}

impl Step {
    /// More to hold in mind than this is more than a person takes in as one deduction.
    const MOST_LOAD: usize = 44;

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
            Premise::Lots(lots, _) => lots.cells(),
            Premise::Clue(primitives) => primitives.iter().map(Primitive::cells).collect(),
            _ => CellSet::EMPTY,
        });
        cells.chain(self.chain.iter().map(Step::conclusion_cells)).collect()
    }

    pub(crate) fn conclusion_cells(&self) -> CellSet {
        self.conclusions.iter().map(Conclusion::cells).collect()
    }

    /// The houses that the argument is about, to highlight.
    pub(crate) fn houses(&self) -> Vec<House> {
        let houses = self.premises.iter().filter_map(|premise| match premise {
            Premise::Places(house, ..)
            | Premise::CountedHouse(house, _)
            | Premise::House(house) => Some(*house),
            _ => None,
        });
        distinct(houses.chain(self.hidden_region_shown()))
    }

    /// The cells of each cage and derived sum that the argument uses, to highlight.
    pub(crate) fn groups(&self) -> Vec<CellSet> {
        distinct(self.premises.iter().filter_map(|premise| match premise {
            Premise::Sum(equation) | Premise::CountedSum(equation, _) => Some(equation.cells()),
            _ => None,
        }))
    }

    /// Whether it rests on one of the `primitives` of a clue.
    pub(crate) fn uses_any(&self, primitives: &[Primitive]) -> bool {
        let is_one =
            |it: &Premise| matches!(it, Premise::Clue(own) if primitives.contains(&own[0]));
        self.premises.iter().any(is_one)
    }

    /// For the step that introduces the hidden regions, the one that is wanted.
    pub(crate) fn hidden_region_shown(&self) -> Option<House> {
        match self.conclusions[..] {
            [Conclusion::HiddenRegions(house)] => Some(house),
            _ => None,
        }
    }

    /// Whether its premises are few enough for one step.
    pub(crate) fn is_short(&self) -> bool {
        let load = self.premises.iter().map(|premise| match premise {
            Premise::Candidates(..) => 1,
            Premise::Places(..) => 2,
            Premise::Sum(_) => 5,
            _ => 0,
        });
        // Adding up is easy, however long the sum.
        matches!(self.technique, Technique::ClueBounds | Technique::CluesAdded)
            || load.sum::<usize>() <= Step::MOST_LOAD
    }

    /// The steps inside a trial, at every depth, and the step itself.
    pub(crate) fn count_nested(&self, counts: impl Fn(&Step) -> bool + Copy) -> usize {
        let inner = self.chain.iter().map(|step| step.count_nested(counts));
        usize::from(counts(self)) + inner.sum::<usize>()
    }

    /// Whether it only says something for the next step to use.
    pub(crate) fn prepares(&self) -> bool {
        matches!(self.conclusions[..], [Conclusion::Sum(_) | Conclusion::HiddenRegions(_)])
    }

    pub(crate) fn is_trial(&self) -> bool {
        !self.chain.is_empty()
    }

    pub(crate) fn places(&self) -> bool {
        self.placements().next().is_some()
    }

    pub(crate) fn is_dead_end(&self) -> bool {
        self.conclusions.contains(&Conclusion::Impossible)
    }
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<std::collections::BTreeSet<T>>().into_iter().collect()
}
