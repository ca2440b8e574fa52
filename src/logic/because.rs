//! The argument for a step, while it is being put together.

use std::rc::Rc;

use super::state::State;
use super::sum::Sum;
use crate::message::{Message, Value, msg};
use crate::model::{CellSet, House};
use crate::step::{Premise, Step};

pub(super) struct Because {
    pub reason: Message,
    pub premises: Vec<Premise>,
    /// The sums among the premises that have yet to be derived in a step of their own.
    pub new_sums: Vec<Rc<Sum>>,
    pub chain: Vec<Step>,
}

impl Because {
    pub fn new(reason: Message) -> Because {
        Because { reason, premises: Vec::new(), new_sums: Vec::new(), chain: Vec::new() }
    }

    pub fn premise(mut self, premise: Premise) -> Because {
        if !self.premises.contains(&premise) {
            self.premises.push(premise);
        }
        self
    }

    /// Rests on the candidates of `cells`.
    pub fn candidates(self, state: &State, cells: CellSet) -> Because {
        cells.iter().fold(self, |because, cell| {
            because.premise(Premise::Candidates(cell, state.candidates(cell)))
        })
    }

    /// Rests on the places that `house` has for `digit`.
    pub fn places(self, state: &State, house: House, digit: u8) -> Because {
        self.premise(Premise::Places(house, digit, state.places(house.cells, digit)))
    }

    /// Rests on a sum and the digits placed in it.
    pub fn sum(self, state: &State, sum: &Rc<Sum>) -> Because {
        self.deriving(sum)
            .premise(Premise::Sum(sum.equation.clone()))
            .candidates(state, sum.cells - state.open)
    }

    /// Rests on a sum and the combinations ruled out for it.
    pub fn combinations(self, state: &State, sum: &Rc<Sum>) -> Because {
        let dropped =
            state.dropped(sum.cells).map(|combination| Premise::Dropped(sum.cells, combination));
        dropped.fold(self.sum(state, sum), Because::premise)
    }

    /// Rests on all that is known of a sum and its cells.
    pub fn fillings(self, state: &State, sum: &Rc<Sum>) -> Because {
        self.combinations(state, sum).candidates(state, sum.cells)
    }

    /// Adds up a sum so many times.
    pub fn counting(mut self, sum: &Rc<Sum>, times: i32) -> Because {
        self.premises.push(Premise::CountedSum(sum.equation.clone(), times));
        self.deriving(sum)
    }

    fn deriving(mut self, sum: &Rc<Sum>) -> Because {
        if sum.derivation.is_some() && !self.new_sums.iter().any(|other| Rc::ptr_eq(other, sum)) {
            self.new_sums.push(sum.clone());
        }
        self
    }
}

/// "r1c1 {12}, r1c2 = 5 and r1c3 {349}".
pub(super) fn with_candidates(state: &State, cells: CellSet) -> Value {
    Value::all(cells.iter().map(|cell| match state.grid.get(cell) {
        Some(digit) => format!("{cell} = {digit}"),
        None => format!("{cell} {{{}}}", state.candidates(cell)),
    }))
}

/// A sum's name, with the digits placed in it if there are any.
pub(super) fn with_placed(state: &State, sum: &Sum) -> Message {
    match sum.cells - state.open {
        CellSet::EMPTY => sum.name(),
        placed => {
            msg!("name-with-placed", name = sum.name(), placed = with_candidates(state, placed))
        }
    }
}
