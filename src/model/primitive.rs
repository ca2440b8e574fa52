//! The few forms to which every rule lowers, beside houses.
//!
//! The engines, the techniques and the checker know these, and no rule. Each matches on all of
//! them, so that none can be passed over.

use std::sync::Arc;

use super::{Automaton, Cell, CellSet, DigitSet, Equation, SIDE, Size, Ways};

/// What the digit of one cell allows in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Relation([DigitSet; SIDE]);

impl Relation {
    pub fn new(size: Size, holds: impl Fn(u8, u8) -> bool) -> Relation {
        let mut allowed = [DigitSet::EMPTY; SIDE];
        for (digits, first) in allowed.iter_mut().zip(size.digits().iter()) {
            *digits = size.digits().filter(|second| holds(first, second));
        }
        Relation(allowed)
    }

    /// What the second cell may hold, if the first holds one of `digits`.
    pub fn allows(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.0[usize::from(digit) - 1]).collect()
    }

    /// What the first cell may hold, if the second holds one of `digits`.
    pub fn allowing(&self, digits: DigitSet) -> DigitSet {
        let bits = self.0.iter().rfold(0, |bits, own| bits << 1 | u16::from(own.meets(digits)));
        DigitSet(bits)
    }

    /// The digits that both cells may hold at once.
    pub fn equal_digits(&self) -> DigitSet {
        (1..).zip(self.0).map(|(digit, own)| own & DigitSet::of(digit)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Primitive {
    /// The cell holds one of these digits.
    Digits(Cell, DigitSet),
    /// No digit repeats in these cells, which so become peers.
    Distinct(CellSet),
    /// Two different cells are related.
    Pair(Cell, Cell, Relation),
    Sum(Equation),
    /// The terms come to more than the total.
    Exceeds(Equation),
    Ways(Arc<Ways>),
    /// The automaton accepts the digits of these different cells, in this order.
    Line(Vec<Cell>, Arc<Automaton>),
}

impl Primitive {
    /// A relation between two cells, which a line that crosses itself may make one.
    pub fn pair(first: Cell, second: Cell, relation: Relation) -> Primitive {
        match first == second {
            true => Primitive::Digits(first, relation.equal_digits()),
            false => Primitive::Pair(first, second, relation),
        }
    }

    /// A relation between each cell of a line and the one so many `steps` on.
    pub fn along(cells: &[Cell], steps: usize, relation: Relation) -> Vec<Primitive> {
        let pairs = cells.iter().zip(cells.iter().skip(steps));
        pairs.map(|(&first, &second)| Primitive::pair(first, second, relation)).collect()
    }

    /// All `parts` have the same total.
    pub fn equal_totals(parts: &[&[Cell]]) -> Vec<Primitive> {
        /// Each part is compared with this many after it. Further ones follow from those.
        const REACH: usize = 6;
        let with_later = |(index, &part): (usize, &&[Cell])| {
            let later = parts[index + 1..].iter().take(REACH);
            later.map(|other| Primitive::Sum(Equation::balancing(part, other))).collect::<Vec<_>>()
        };
        parts.iter().enumerate().flat_map(with_later).collect()
    }

    pub fn cells(&self) -> CellSet {
        match self {
            Primitive::Digits(cell, _) => CellSet::of(*cell),
            Primitive::Distinct(cells) => *cells,
            Primitive::Pair(first, second, _) => CellSet::of(*first) | CellSet::of(*second),
            Primitive::Sum(equation) | Primitive::Exceeds(equation) => equation.cells(),
            Primitive::Ways(ways) => ways.cells.iter().copied().collect(),
            Primitive::Line(cells, _) => cells.iter().copied().collect(),
        }
    }

    /// Its cells and what they add up to, if it is a plain total.
    pub fn total(&self) -> Option<(CellSet, i32)> {
        match self {
            Primitive::Sum(equation) if equation.is_group() => {
                Some((equation.cells(), equation.total))
            }
            _ => None,
        }
    }

    /// False only if it cannot hold with these candidates; exact once its cells have one each.
    pub fn may_hold(&self, candidates: &dyn Fn(Cell) -> DigitSet) -> bool {
        let range = |equation: &Equation| equation.range(|cell| candidates(cell).bounds());
        let of = |cells: &[Cell]| cells.iter().map(|&cell| candidates(cell)).collect::<Vec<_>>();
        match self {
            Primitive::Digits(cell, digits) => candidates(*cell).meets(*digits),
            Primitive::Distinct(cells) => {
                cells.iter().map(candidates).collect::<DigitSet>().len() >= cells.len()
            }
            Primitive::Pair(first, second, relation) => {
                relation.allows(candidates(*first)).meets(candidates(*second))
            }
            Primitive::Sum(equation) => range(equation).contains(&equation.total),
            Primitive::Exceeds(equation) => *range(equation).end() > equation.total,
            Primitive::Ways(ways) => ways.may_hold(&of(&ways.cells)),
            Primitive::Line(cells, automaton) => automaton.may_accept(&of(cells)),
        }
    }
}
