//! Turns primitives and houses into the constraints of a network.

use super::links::Links;
use super::sums::Sum;
use super::ways::Table;
use super::{Bits, Constraint, Lattice, Network, Place, Test};
use crate::model::{Area, CELLS, Cell, CellSet, DigitSet, Equation, Primitive, Puzzle, Relation};
use crate::search::board::place_of;
use crate::search::plan::Group;

/// Hundreds of extra regions would overlap in tens of thousands of ways.
const MOST_BALANCES: usize = 600;

impl Network {
    /// An empty one.
    pub fn new(puzzle: &Puzzle) -> Network {
        let size = puzzle.size();
        let (links, watchers) = (Links::new(size), [Bits::default(); CELLS]);
        Network { size, peers: puzzle.peers(), links, constraints: Vec::new(), watchers }
    }

    fn place(&self, cell: Cell) -> Place {
        place_of(self.size, cell) as Place
    }

    fn push(&mut self, cells: impl IntoIterator<Item = Cell>, test: Test) {
        let places: Vec<Place> = cells.into_iter().map(|cell| self.place(cell)).collect();
        for &place in &places {
            self.watchers[usize::from(place)].insert((self.constraints.len() % CELLS) as Place);
        }
        self.constraints.push(Constraint { places, test });
    }

    fn add_distinct(&mut self, cells: CellSet) {
        let mut each = cells.iter();
        if let [Some(first), Some(second), None] = [(); 3].map(|()| each.next()) {
            return self.links.add([first, second].map(|cell| self.place(cell)), None, true);
        }
        let is_house = cells.len() == self.size.side();
        self.push(
            cells,
            Test::Distinct(if is_house { self.size.digits() } else { DigitSet::EMPTY }),
        );
    }

    fn add_sum(&mut self, equation: &Equation, is_exact: bool) {
        let sum = Sum::new(equation, is_exact, &self.peers);
        self.push(sum.cells.clone(), Test::Sum(sum));
    }

    pub fn add(&mut self, primitive: &Primitive) {
        match primitive {
            // The board starts with these.
            Primitive::Digits(..) => {}
            Primitive::Distinct(cells) => self.add_distinct(*cells),
            Primitive::Pair(first, second, relation) => {
                let places = [*first, *second].map(|cell| self.place(cell));
                self.links.add(places, Some(relation), self.peers.of(*first).contains(*second));
            }
            Primitive::Sum(equation) => self.add_sum(equation, true),
            Primitive::Exceeds(equation) => self.add_sum(equation, false),
            Primitive::Ways(ways) => self.push(ways.cells.clone(), Test::Ways(Table::new(ways))),
            Primitive::Line(cells, automaton) => {
                self.push(cells.clone(), Test::Line(automaton.clone()))
            }
        }
    }

    /// Relates each two cells of a group, which tells more than its sets do.
    pub fn add_pairs(&mut self, group: Group) {
        let relation = Relation::new(self.size, |a, b| {
            group.sets.iter().any(|set| set.contains(a) && set.contains(b))
        });
        for (index, first) in group.cells.iter().enumerate() {
            for second in group.cells.iter().take(index) {
                self.links.add([first, second].map(|cell| self.place(cell)), Some(&relation), true);
            }
        }
    }

    /// Adds what the sweep would hold on a small grid, but for the houses of `lattice`.
    pub fn add_whole_grid(
        &mut self,
        puzzle: &Puzzle,
        lattice: &Lattice,
        groups: &[Group],
        areas: &[Area],
    ) {
        let houses: Vec<CellSet> = puzzle.houses().iter().map(|house| house.cells).collect();
        let sumless = puzzle.cages.iter().filter(|cage| cage.sum.is_none()).map(|cage| cage.cells);
        houses[lattice.houses()..]
            .iter()
            .copied()
            .chain(sumless)
            .for_each(|cells| self.add_distinct(cells));
        groups.iter().for_each(|group| self.push(group.cells, Test::Sets(group.sets.to_vec())));
        for area in areas {
            if area.outies.is_empty() && self.peers.are_mutual(area.innies) {
                let group = Group::adding(self.size, (area.innies, area.total));
                self.push(group.cells, Test::Sets(group.sets.to_vec()));
            } else {
                self.add_sum(&area.equation(), true);
            }
        }
        let earlier = |(index, &house): (usize, &CellSet)| {
            houses[..index].iter().map(move |&other| (house, other))
        };
        let overlapping = houses
            .iter()
            .enumerate()
            .skip(lattice.houses())
            .flat_map(earlier)
            .filter(|&(a, b)| (a & b).len() > 1);
        for (a, b) in overlapping.take(MOST_BALANCES) {
            self.push((a - b).iter().chain(b - a), Test::Balance);
        }
    }
}
