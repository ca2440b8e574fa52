//! The argument for a step, while it is being put together.

use std::rc::Rc;

use super::piece::Piece;
use super::state::State;
use super::sum::Sum;
use crate::message::{Message, Value};
use crate::model::{CellSet, House, Size};
use crate::step::{Conclusion, Premise, Step, Technique};

pub(super) struct Because {
    pub reason: Message,
    pub premises: Vec<Premise>,
    /// The sums among the premises that have yet to be derived in a step of their own.
    pub new_sums: Vec<Rc<Sum>>,
    /// The cells whose fate the reason tells.
    pub stated: CellSet,
    gist: Option<Value>,
    rules: Vec<Message>,
}

impl Because {
    pub fn new(reason: Message) -> Because {
        Because {
            reason,
            premises: Vec::new(),
            new_sums: Vec::new(),
            stated: CellSet::EMPTY,
            gist: None,
            rules: Vec::new(),
        }
    }

    pub fn into_step(self, size: Size, technique: Technique, conclusions: Vec<Conclusion>) -> Step {
        let Because { reason, premises, stated, gist, rules, .. } = self;
        Step {
            size,
            technique,
            premises,
            conclusions,
            reason,
            rules,
            stated,
            gist,
            chain: Vec::new(),
        }
    }

    /// Notes that the reason itself says what becomes of `cells`.
    pub fn stating(mut self, cells: CellSet) -> Because {
        self.stated |= cells;
        self
    }

    /// Gives a single its reason for a run of them.
    pub fn in_short(self, gist: impl Into<Value>) -> Because {
        Because { gist: Some(gist.into()), ..self }
    }

    /// Speaks of `house`, if there is one.
    pub fn house(self, house: impl Into<Option<House>>) -> Because {
        house.into().into_iter().fold(self, |because, house| because.premise(Premise::House(house)))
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

    /// Rests on what `piece` says, and the candidates of `cells`.
    pub fn piece(mut self, state: &State, piece: &Piece, cells: CellSet) -> Because {
        if !self.rules.contains(&piece.sentence) {
            self.rules.push(piece.sentence.clone());
        }
        self.premise(Premise::Clue(piece.primitives.clone())).candidates(state, cells)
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
