//! The sums of cages and clues, and derived ones.

use std::rc::Rc;

use super::because::Because;
use super::layout::Layout;
use super::state::State;
use crate::message::{Message, msg};
use crate::model::combinations::combinations;
use crate::model::{CellSet, Combination, DigitSet, Equation};
use crate::step::{Step, Technique};

/// Makes the argument for an equation.
type Argue = dyn Fn(&State, &Equation) -> Because;

/// How to come by a sum that no step has stated yet. The step is made only if the sum is used.
pub(super) struct Derivation {
    pub technique: Technique,
    /// How long it takes to see.
    pub size: usize,
    pub argue: Box<Argue>,
}

/// The step that stated a sum, which another route can take as it is.
pub(super) struct Lemma {
    pub step: Step,
    /// The derived sums among its premises.
    pub parents: Vec<Rc<Sum>>,
}

pub(super) enum Origin {
    Cage,
    /// With the clue's name.
    Clue(Message),
    Derived,
}

pub(super) struct Sum {
    pub equation: Equation,
    pub cells: CellSet,
    pub origin: Origin,
    /// Whether it is a plain total of cells that all see each other, by the stated rules.
    pub is_distinct: bool,
    pub derivation: Option<Derivation>,
    pub lemma: Option<Lemma>,
}

impl Sum {
    pub fn cage(cells: CellSet, total: i32) -> Sum {
        Sum {
            equation: Equation::of_cells(cells, total),
            cells,
            origin: Origin::Cage,
            is_distinct: true,
            derivation: None,
            lemma: None,
        }
    }

    pub fn derived(equation: Equation, layout: &Layout, derivation: Option<Derivation>) -> Sum {
        let cells = equation.cells();
        let is_distinct = equation.is_group() && layout.stated.peers.are_mutual(cells);
        Sum { equation, cells, origin: Origin::Derived, is_distinct, derivation, lemma: None }
    }

    pub fn is_cage(&self) -> bool {
        matches!(self.origin, Origin::Cage)
    }

    /// Whether the puzzle states it.
    pub fn is_given(&self) -> bool {
        !matches!(self.origin, Origin::Derived)
    }

    /// Whether a step of this `technique` stated it.
    pub fn is_from(&self, technique: Technique) -> bool {
        self.lemma.as_ref().is_some_and(|lemma| lemma.step.technique == technique)
    }

    /// "cage 12(3) at r1c1", or "the sum r1c1+r2c5=9".
    pub fn name(&self) -> Message {
        match (&self.origin, self.cells.first()) {
            (Origin::Cage, Some(head)) => {
                msg!("name-cage", sum = self.equation.total, count = self.cells.len(), head)
            }
            (Origin::Clue(clue), _) => {
                msg!("name-clue-sum", equation = &self.equation, clue = clue.clone())
            }
            _ => msg!("name-sum", equation = &self.equation),
        }
    }

    /// The equation on the open cells.
    pub fn remaining(&self, state: &State) -> Equation {
        self.equation.reduced(|cell| state.grid.get(cell))
    }

    /// How long it takes to see, with its derivation if it needs one.
    pub fn size(&self, state: &State) -> usize {
        (self.cells & state.open).len()
            + self.derivation.as_ref().map_or(0, |derivation| derivation.size)
    }

    /// For a distinct sum: the combinations that hold its placed digits, less any ruled out.
    pub fn combinations(&self, state: &State) -> Vec<DigitSet> {
        let placed = state.placed_in(self.cells);
        let mut fitting =
            combinations(state.size(), self.cells.len(), self.equation.total).to_vec();
        fitting.retain(|&digits| placed.is_within(digits));
        for dropped in state.dropped(self.cells) {
            fitting.retain(|digits| digits.iter().collect::<Combination>() != dropped);
        }
        fitting
    }

    /// Those of them that a glance at the candidates allows: every digit has a cell, and every
    /// cell a digit.
    pub fn plausible_combinations(&self, state: &State) -> Vec<DigitSet> {
        let offered = state.candidates_in(self.cells);
        let mut fitting = self.combinations(state);
        fitting.retain(|&digits| {
            digits.is_within(offered)
                && self.cells.iter().all(|cell| state.candidates(cell).meets(digits))
        });
        fitting
    }
}
