//! Shows by plain backtracking that a few constraints cannot hold together.

use std::ops::RangeInclusive;

use crate::model::{CELLS, Cell, CellSet, Combination, DigitSet, Equation, Lots, Peers, Primitive};

#[derive(Clone)]
pub(super) enum Constraint {
    Nothing,
    Among(Cell, DigitSet),
    Somewhere(CellSet, u8),
    Meets(Equation),
    Misses(Equation),
    /// A sum, which may be long, comes to one of these totals.
    Within(Lots, RangeInclusive<i32>),
    Obeys(Primitive),
    /// Whether the cells hold exactly the combination.
    Holds(CellSet, Combination, bool),
    /// For each digit, the weights of the cells that hold it add up to zero.
    SameDigits(Equation),
}

type Domains = [DigitSet; CELLS];

impl Constraint {
    fn cells(&self) -> CellSet {
        match self {
            Constraint::Nothing => CellSet::EMPTY,
            Constraint::Among(cell, _) => CellSet::of(*cell),
            Constraint::Somewhere(cells, _) | Constraint::Holds(cells, ..) => *cells,
            Constraint::Meets(sum) | Constraint::Misses(sum) | Constraint::SameDigits(sum) => {
                sum.cells()
            }
            Constraint::Within(lots, _) => lots.cells(),
            Constraint::Obeys(primitive) => primitive.cells(),
        }
    }

    /// False only if it cannot hold; exact once its cells have one digit each.
    fn may_hold(&self, domains: &Domains) -> bool {
        let of = |cell: Cell| domains[cell.index()];
        let bounds = |cell: Cell| of(cell).bounds();
        match self {
            Constraint::Nothing => true,
            Constraint::Among(cell, digits) => of(*cell).meets(*digits),
            Constraint::Somewhere(cells, digit) => {
                cells.iter().any(|cell| of(cell).contains(*digit))
            }
            Constraint::Meets(sum) => sum.range(bounds).contains(&sum.total),
            Constraint::Misses(sum) => sum.range(bounds) != (sum.total..=sum.total),
            Constraint::Within(lots, totals) => {
                let reach = lots.range(of);
                reach.start() <= totals.end() && totals.start() <= reach.end()
            }
            Constraint::Obeys(primitive) => primitive.may_hold(&of),
            Constraint::Holds(cells, combination, wanted) => {
                let fixed: Combination =
                    cells.iter().filter_map(|cell| of(cell).single()).collect();
                let offered =
                    |digit: u8| cells.iter().filter(|&cell| of(cell).contains(digit)).count();
                match wanted {
                    true => DigitSet::ALL.iter().all(|digit| {
                        (fixed.count(digit)..=offered(digit)).contains(&combination.count(digit))
                    }),
                    false => fixed != *combination || cells.iter().any(|cell| of(cell).len() > 1),
                }
            }
            Constraint::SameDigits(weights) => DigitSet::ALL.iter().all(|digit| {
                let holds = |cell: Cell| {
                    (
                        i32::from(of(cell).single() == Some(digit)),
                        i32::from(of(cell).contains(digit)),
                    )
                };
                weights.range(holds).contains(&0)
            }),
        }
    }
}

pub(super) struct Problem<'a> {
    constraints: Vec<(Constraint, CellSet)>,
    peers: &'a Peers,
    /// The cells that some constraint names. No others take part.
    cells: CellSet,
    digits: DigitSet,
    /// How often each cell ran out of digits. Trying such cells first keeps the search small.
    failures: [usize; CELLS],
}

impl<'a> Problem<'a> {
    pub fn new(constraints: Vec<Constraint>, peers: &'a Peers, digits: DigitSet) -> Problem<'a> {
        let constraints: Vec<_> = constraints
            .into_iter()
            .map(|constraint| (constraint.clone(), constraint.cells()))
            .collect();
        let cells = constraints.iter().map(|&(_, cells)| cells).collect();
        Problem { constraints, peers, cells, digits, failures: [1; CELLS] }
    }

    pub fn is_impossible(&mut self) -> bool {
        let mut domains = [self.digits; CELLS];
        !self.narrow(&mut domains) || self.restates_a_sum(&domains) || !self.has_solution(domains)
    }

    /// Whether a sum that is denied is one that holds, once solved cells are taken out of both.
    fn restates_a_sum(&self, domains: &Domains) -> bool {
        let plain =
            |sum: &Equation| sum.reduced(|cell| domains[cell.index()].single()).normalised();
        let pairs = self
            .constraints
            .iter()
            .flat_map(|(a, _)| self.constraints.iter().map(move |(b, _)| (a, b)));
        pairs.into_iter().any(|pair| matches!(pair, (Constraint::Meets(a), Constraint::Misses(b)) if plain(a) == plain(b)))
    }

    fn has_solution(&mut self, domains: Domains) -> bool {
        let open = self.cells.iter().filter(|cell| domains[cell.index()].len() > 1);
        let Some(cell) = open
            .max_by_key(|cell| 2520 * self.failures[cell.index()] / domains[cell.index()].len())
        else {
            return true;
        };
        domains[cell.index()].iter().any(|digit| {
            let mut tried = domains;
            tried[cell.index()] = DigitSet::of(digit);
            self.narrow(&mut tried) && self.has_solution(tried)
        })
    }

    /// Strikes each digit that breaks a constraint by itself. False if a cell has none left.
    fn narrow(&mut self, domains: &mut Domains) -> bool {
        loop {
            let before = *domains;
            for cell in self.cells {
                let others = self.peers.of(cell) & self.cells;
                let taken: DigitSet = others
                    .iter()
                    .map(|peer| domains[peer.index()])
                    .filter(|digits| digits.len() == 1)
                    .collect();
                let mut kept = DigitSet::EMPTY;
                for digit in (domains[cell.index()] - taken).iter() {
                    domains[cell.index()] = DigitSet::of(digit);
                    let mut on_cell =
                        self.constraints.iter().filter(|(_, cells)| cells.contains(cell));
                    if on_cell.all(|(constraint, _)| constraint.may_hold(domains)) {
                        kept |= DigitSet::of(digit);
                    }
                }
                domains[cell.index()] = kept;
                if kept.is_empty() {
                    self.failures[cell.index()] += 1;
                    return false;
                }
            }
            if *domains == before {
                return self.constraints.iter().all(|(constraint, _)| constraint.may_hold(domains));
            }
        }
    }
}
