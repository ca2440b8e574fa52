//! Finds the statements, clauses and conflicts of a position.

use rustc_hash::FxHashMap;

use super::{Clause, Ground, Links, Statement, Via};
use crate::logic::group::Group;
use crate::logic::piece::Piece;
use crate::logic::view::View;
use crate::model::{CellSet, DigitSet, SIDE};

/// No clause with more cases than this is worth following.
const MOST_CASES: usize = 4;
/// A conflict inside a sum must be plain to see, so the sum must have few fillings.
const MOST_ROWS: usize = 48;

struct Builder<'v> {
    view: &'v View<'v>,
    links: Links,
    numbers: FxHashMap<Statement, usize>,
}

impl Links {
    pub(in crate::logic) fn new(view: &View) -> Links {
        let is_short_difference = |sum: &&std::rc::Rc<crate::logic::sum::Sum>| {
            !sum.equation.is_group() && (sum.cells & view.open).len() <= 3
        };
        let differences =
            view.all_sums().filter(is_short_difference).filter_map(|sum| Group::new(view, sum));
        let groups = view.groups().iter().cloned().chain(differences).collect();
        let links = Links {
            groups,
            statements: Vec::new(),
            clauses: Vec::new(),
            conflicts: Vec::new(),
            clauses_of: Vec::new(),
        };
        let mut builder = Builder { view, links, numbers: FxHashMap::default() };
        builder.add_cells();
        builder.add_houses();
        (0..view.groups().len()).for_each(|index| builder.add_group(index));
        builder.add_conflicts_by_sight();
        (0..builder.links.groups.len()).for_each(|index| builder.add_conflicts_within(index));
        view.pieces().for_each(|piece| builder.add_conflicts_on(piece));
        builder.links
    }
}

impl Builder<'_> {
    fn number(&mut self, statement: Statement) -> usize {
        *self.numbers.entry(statement).or_insert_with(|| {
            self.links.statements.push(statement);
            self.links.conflicts.push(Vec::new());
            self.links.clauses_of.push(Vec::new());
            self.links.statements.len() - 1
        })
    }

    fn add_clause(&mut self, statements: impl IntoIterator<Item = Statement>, ground: Ground) {
        let statements: Vec<usize> =
            statements.into_iter().map(|statement| self.number(statement)).collect();
        if (2..=MOST_CASES).contains(&statements.len()) {
            statements
                .iter()
                .for_each(|&number| self.links.clauses_of[number].push(self.links.clauses.len()));
            self.links.clauses.push(Clause { statements, ground });
        }
    }

    fn add_cells(&mut self) {
        for cell in self.view.cells() {
            let candidates = self.view.candidates(cell).iter();
            self.add_clause(
                candidates.map(|digit| Statement::Somewhere(CellSet::of(cell), digit)),
                Ground::Cell(cell),
            );
        }
    }

    /// A digit's places, one by one, and in two lots where another house or a cage divides them.
    fn add_places(&mut self, places: CellSet, digit: u8, ground: Ground) {
        self.add_clause(
            places.iter().map(|cell| Statement::Somewhere(CellSet::of(cell), digit)),
            ground,
        );
        if places.len() < 3 {
            return;
        }
        let dividers = self
            .view
            .layout
            .full
            .houses
            .iter()
            .map(|house| house.cells)
            .chain(self.view.layout.cages.iter().copied());
        let mut lots: Vec<CellSet> = dividers
            .map(|cells| cells & places)
            .filter(|&lot| !lot.is_empty() && lot != places)
            .collect();
        lots.sort_unstable();
        lots.dedup();
        for &lot in lots.iter().filter(|&&lot| lot < places - lot && lots.contains(&(places - lot)))
        {
            self.add_clause(
                [lot, places - lot].map(|cells| Statement::Somewhere(cells, digit)),
                ground,
            );
        }
    }

    fn add_houses(&mut self) {
        for &house in self.view.houses() {
            for (digit, places) in self.view.missing(&house) {
                self.add_places(places, digit, Ground::House(house, digit));
            }
        }
    }

    fn add_group(&mut self, index: usize) {
        let (view, group, ground) =
            (self.view, self.links.groups[index].clone(), Ground::Group(index));
        let choices = &group.fillings.choices;
        if choices.len() > 1 {
            self.add_clause(
                (0..choices.len()).map(|choice| Statement::Combination(index, choice)),
                ground,
            );
        }
        for (digit, places) in group.needs(view) {
            self.add_places(places, digit, ground);
        }
        // With two combinations, their own clause says all that these would.
        let contains = |digit: u8| Statement::Somewhere(view.places(group.open, digit), digit);
        let optional = view.candidates_in(group.open) - group.fillings.needs;
        for digit in optional.iter().filter(|_| choices.len() > 2) {
            let lacking: Vec<usize> = (0..choices.len())
                .filter(|&choice| !choices[choice].digits.contains(digit))
                .collect();
            if lacking.len() <= 2 {
                let cases = lacking.iter().map(|&choice| Statement::Combination(index, choice));
                self.add_clause([contains(digit)].into_iter().chain(cases), ground);
            }
            let instead =
                lacking.iter().fold(optional - DigitSet::up_to(digit), |common, &choice| {
                    common & choices[choice].digits
                });
            instead
                .iter()
                .for_each(|other| self.add_clause([contains(digit), contains(other)], ground));
        }
    }

    fn add_conflict(&mut self, a: usize, b: usize, via: Option<Via>) {
        self.links.conflicts[a].push((b, via));
        self.links.conflicts[b].push((a, via));
    }

    /// Two digits in one cell, or one digit in two lots of cells that all see each other.
    fn add_conflicts_by_sight(&mut self) {
        let mut claims: [Vec<(usize, CellSet)>; SIDE + 1] = Default::default();
        for (number, &statement) in self.links.statements.iter().enumerate() {
            match statement {
                Statement::Somewhere(cells, digit) => {
                    claims[usize::from(digit)].push((number, cells))
                }
                Statement::Combination(group, choice) => {
                    let group = &self.links.groups[group];
                    for digit in group.fillings.choices[choice].digits.iter() {
                        claims[usize::from(digit)].push((
                            number,
                            group.cells_with(&group.fillings.choices[choice].support, digit),
                        ));
                    }
                }
            }
        }
        for claims in &claims {
            for (index, &(a, cells)) in claims.iter().enumerate() {
                let seen = self.view.peers().of_all(cells);
                claims[..index]
                    .iter()
                    .filter(|(_, other)| other.is_within(seen))
                    .for_each(|&(b, _)| self.add_conflict(a, b, None));
            }
        }
        for cell in self.view.cells() {
            let numbers: Vec<usize> = self
                .view
                .candidates(cell)
                .iter()
                .map(|digit| self.number(Statement::Somewhere(CellSet::of(cell), digit)))
                .collect();
            for (index, &a) in numbers.iter().enumerate() {
                numbers[..index].iter().for_each(|&b| self.add_conflict(a, b, None));
            }
        }
    }

    /// A candidate, and a statement that the piece plainly rules out with it.
    fn add_conflicts_on(&mut self, piece: &Piece) {
        let open = piece.cells & self.view.open;
        let about = self.links.statements.iter().enumerate().filter_map(|(number, it)| match *it {
            Statement::Somewhere(cells, digit) if cells.meets(open) => Some((number, cells, digit)),
            _ => None,
        });
        let about: Vec<(usize, CellSet, u8)> = about.collect();
        for &(a, own, digit) in &about {
            let Some(cell) =
                own.single().filter(|&cell| self.view.candidates(cell).contains(digit))
            else {
                continue;
            };
            let mut left = self.view.candidates;
            left[cell.index()] = DigitSet::of(digit);
            (self.view.peers().of(cell) & open)
                .iter()
                .for_each(|peer| left[peer.index()] -= DigitSet::of(digit));
            if !piece.narrow(&mut left) {
                continue;
            }
            for &(b, cells, other) in &about {
                let is_gone = cells.is_within(open)
                    && cells.iter().all(|cell| !left[cell.index()].contains(other));
                if is_gone && self.links.conflicts[a].iter().all(|&(known, _)| known != b) {
                    self.add_conflict(a, b, Some(Via::Piece(piece.index)));
                }
            }
        }
    }

    /// Two statements about one sum that none of its fillings satisfies together.
    fn add_conflicts_within(&mut self, index: usize) {
        let group = self.links.groups[index].clone();
        let Some(rows) = group.fillings.rows().filter(|rows| rows.len() <= MOST_ROWS) else {
            return;
        };
        let mut satisfied: Vec<(usize, u64)> = Vec::new();
        for (number, &statement) in self.links.statements.iter().enumerate() {
            let is_about_group = match statement {
                Statement::Somewhere(cells, _) => cells.is_within(group.open),
                Statement::Combination(owner, _) => owner == index,
            };
            if is_about_group {
                let holds = rows.iter().map(|(row, combination)| match statement {
                    Statement::Somewhere(cells, digit) => group
                        .open
                        .iter()
                        .zip(row)
                        .any(|(cell, &held)| held == digit && cells.contains(cell)),
                    Statement::Combination(_, choice) => {
                        group.fillings.choices[choice].combination == *combination
                    }
                });
                satisfied.push((number, holds.fold(0, |bits, holds| bits << 1 | u64::from(holds))));
            }
        }
        for (position, &(a, rows)) in satisfied.iter().enumerate() {
            satisfied[..position]
                .iter()
                .filter(|(_, other)| rows & other == 0)
                .for_each(|&(b, _)| self.add_conflict(a, b, Some(Via::Group(index))));
        }
    }
}
