//! The houses and sums that a sketch follows, laid out for speed.

use std::rc::Rc;

use super::sketch::bits;
use crate::logic::fillings::SLOTS;
use crate::logic::piece::Piece;
use crate::logic::state::State;
use crate::logic::sum::Sum;
use crate::logic::view::{Look, View};
use crate::model::combinations::combinations;
use crate::model::{CELLS, DigitSet, House, Peers, Primitive};

/// A bit of a `u128` stands for each.
pub(super) const MOST_SUMS: usize = 128;

/// A bit of a `u16` stands for each.
const MOST_COMBINATIONS: usize = 15;
/// The most cells in a derived sum, by whether its digits all differ. Longer ones cost more time
/// than they spare, and the ladder could not tell what the others show.
const LONGEST_DISTINCT: i32 = 6;
const LONGEST_OTHER: i32 = 4;

pub(super) struct Rules {
    pub digits: DigitSet,
    pub houses: Vec<House>,
    pub stated_peers: Peers,
    pub peers: Peers,
    pub sums: Vec<Rule>,
    /// For each cell, a bit for each sum that has it.
    pub sums_of: [u128; CELLS],
    /// Those of the further rules that none of the sums stands for.
    pub pieces: Vec<Rc<Piece>>,
}

pub(super) struct Rule {
    pub sum: Rc<Sum>,
    /// None, if digits may repeat.
    pub combinations: Vec<DigitSet>,
}

impl Rules {
    /// With the known sums, and the short ones that one step would derive.
    pub fn new(state: &State) -> Rules {
        let view = View::new(state, Look::Close);
        let is_short = |sum: &&Rc<Sum>| {
            let weight: i32 = sum.equation.terms.iter().map(|(_, weight)| weight.abs()).sum();
            let most = if sum.is_distinct { LONGEST_DISTINCT } else { LONGEST_OTHER };
            sum.is_distinct && sum.is_given() && sum.cells.len() <= SLOTS || weight <= most
        };
        let open = view.all_sums().filter(|sum| sum.cells.meets(state.open)).filter(is_short);
        let rule = |sum: &Rc<Sum>| {
            let combinations = match combinations(state.size(), sum.cells.len(), sum.equation.total)
            {
                _ if !sum.is_distinct => Vec::new(),
                all if all.len() <= MOST_COMBINATIONS => all.to_vec(),
                _ => sum.plausible_combinations(state),
            };
            (combinations.len() <= MOST_COMBINATIONS)
                .then(|| Rule { combinations, sum: sum.clone() })
        };
        let sums: Vec<Rule> = open.filter_map(rule).take(MOST_SUMS).collect();
        let mut sums_of = [0; CELLS];
        for (index, rule) in sums.iter().enumerate() {
            rule.sum.cells.iter().for_each(|cell| sums_of[cell.index()] |= 1 << index);
        }
        let (stated, full) = (&state.layout.stated, &state.layout.full);
        let is_followed = |piece: &Piece| matches!(&piece.primitives[0], Primitive::Sum(own) if sums.iter().any(|rule| rule.sum.is_distinct && rule.sum.equation == *own));
        Rules {
            pieces: state
                .layout
                .pieces
                .iter()
                .filter(|piece| piece.technique.is_some() && !is_followed(piece))
                .cloned()
                .collect(),
            digits: state.size().digits(),
            houses: full.houses.clone(),
            stated_peers: stated.peers.clone(),
            peers: full.peers.clone(),
            sums,
            sums_of,
        }
    }
}

impl Rule {
    /// The combinations that have a bit in `choices`.
    pub fn chosen(&self, choices: u16) -> impl Iterator<Item = DigitSet> + '_ {
        bits(choices.into()).map(|choice| self.combinations[choice])
    }

    /// A bit for each combination with `digit`.
    pub fn having(&self, digit: u8) -> u16 {
        self.combinations
            .iter()
            .rfold(0, |bits, digits| bits << 1 | u16::from(digits.contains(digit)))
    }

    pub fn all_choices(&self) -> u16 {
        (1 << self.combinations.len()) - 1
    }
}
