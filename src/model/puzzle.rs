//! The validated puzzle.

use super::{
    CELLS, Cage, Cell, CellSet, DigitSet, Grid, House, HouseKind, PuzzleBuilder, Rule, Rules, Size,
};
use crate::Error;
use crate::message::msg;

/// How many values [`Puzzle::standard_layout`] has.
pub(crate) const LAYOUTS: usize = 8;

/// A puzzle's name. A number is kept apart so that JSON output echoes it as one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Id {
    Text(String),
    Number(String),
}

impl Id {
    pub fn text(&self) -> &str {
        let (Id::Text(text) | Id::Number(text)) = self;
        text
    }
}

impl serde::Serialize for Id {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self, self.text().parse::<serde_json::Number>()) {
            (Id::Number(_), Ok(number)) => number.serialize(serializer),
            _ => serializer.serialize_str(self.text()),
        }
    }
}

/// A well-formed puzzle: classic, killer, HyperSudoku, jigsaw or any mix of them.
///
/// Well-formed does not mean solvable. Givens may clash and a sum may be out of reach; such a
/// puzzle has no solutions.
///
/// Parse one from text in any format that Jaula reads, or use [`Puzzle::builder`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) id: Option<Id>,
    pub(crate) rules: Rules,
    pub(crate) givens: Grid,
    /// Cells that may hold only some digits, in reading order.
    pub(crate) restrictions: Vec<(Cell, DigitSet)>,
    pub(crate) cages: Vec<Cage>,
    /// Jigsaw regions, ordered by their first cells. Empty where the grid has plain boxes.
    pub(crate) regions: Vec<CellSet>,
    /// Further houses.
    pub(crate) extra_regions: Vec<CellSet>,
}

impl Puzzle {
    /// Starts an empty puzzle with `side` rows: 4, 6 or 9.
    pub fn builder(side: usize) -> PuzzleBuilder {
        PuzzleBuilder::new(side)
    }

    /// The puzzle's name, if it has one.
    pub fn id(&self) -> Option<&str> {
        self.id.as_ref().map(Id::text)
    }

    /// The number of rows.
    pub fn side(&self) -> usize {
        self.size().side()
    }

    /// Whether `rule` is in force.
    pub fn has_rule(&self, rule: Rule) -> bool {
        self.rules.contains(rule)
    }

    /// The digits printed on the grid.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The cages, in the order they were given.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    pub(crate) fn size(&self) -> Size {
        self.givens.size
    }

    /// Fails if a player's `entries` are for a grid of another size.
    pub(crate) fn check_entries(&self, entries: &Grid) -> Result<(), Error> {
        let (length, needed) = (entries.size.cell_count(), self.size().cell_count());
        if length == needed {
            Ok(())
        } else {
            Err(msg!("entries-wrong-size", length, needed).into())
        }
    }

    /// The cages that have a sum, as cells and sum.
    pub(crate) fn sums(&self) -> impl Iterator<Item = (CellSet, i32)> + Clone + '_ {
        self.cages.iter().filter_map(|cage| Some((cage.cells, cage.sum? as i32)))
    }

    pub(crate) fn caged_cells(&self) -> CellSet {
        self.cages.iter().map(|cage| cage.cells).collect()
    }

    /// The cells that are in more than one cage.
    pub(crate) fn doubly_caged_cells(&self) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for cage in &self.cages {
            twice |= once & cage.cells;
            once |= cage.cells;
        }
        twice
    }

    /// What each cell may hold by its own given and restriction, by cell index.
    pub(crate) fn allowed_digits(&self) -> [DigitSet; CELLS] {
        let mut allowed = [DigitSet::EMPTY; CELLS];
        let all = self.size().digits();
        for (row, givens) in
            allowed.chunks_mut(9).zip(self.givens.digits.chunks(9)).take(self.side())
        {
            for (digits, &given) in row.iter_mut().zip(&givens[..self.side()]) {
                *digits = if given == 0 { all } else { DigitSet::of(given) };
            }
        }
        for &(cell, digits) in &self.restrictions {
            allowed[cell.index()] &= digits;
        }
        allowed
    }

    /// For a 9×9 grid whose houses follow from its rules, a number below [`LAYOUTS`] that tells
    /// those houses. Tables that depend only on the houses are cached under it.
    pub(crate) fn standard_layout(&self) -> Option<usize> {
        let Rules { hyper, diagonal_down, diagonal_up } = self.rules;
        let layout =
            usize::from(hyper) + 2 * usize::from(diagonal_down) + 4 * usize::from(diagonal_up);
        let is_standard = self.regions.is_empty() && self.extra_regions.is_empty();
        (is_standard && self.size() == Size::Nine).then_some(layout)
    }

    /// The boxes, or the jigsaw regions that replace them.
    pub(crate) fn boxes(&self) -> Vec<House> {
        let size = self.size();
        if self.regions.is_empty() {
            House::numbered(HouseKind::Box, (0..size.side()).map(|n| size.box_cells(n))).collect()
        } else {
            House::numbered(HouseKind::Region, self.regions.iter().copied()).collect()
        }
    }

    /// Every house, implied ones included: rows, columns and boxes first.
    pub(crate) fn houses(&self) -> Vec<House> {
        let size = self.size();
        let mut houses = Vec::with_capacity(38);
        houses.extend(House::numbered(HouseKind::Row, (0..size.side()).map(|y| size.row(y))));
        houses.extend(House::numbered(HouseKind::Column, (0..size.side()).map(|x| size.column(x))));
        houses.extend(self.boxes());
        if self.rules.hyper {
            houses.extend(House::numbered(HouseKind::Window, House::WINDOWS));
            houses.extend(House::numbered(HouseKind::Hidden, House::hidden_regions()));
        }
        if self.rules.diagonal_down {
            houses.extend(House::numbered(HouseKind::DiagonalDown, [House::diagonal_down(size)]));
        }
        if self.rules.diagonal_up {
            houses.extend(House::numbered(HouseKind::DiagonalUp, [House::diagonal_up(size)]));
        }
        houses.extend(House::numbered(HouseKind::Extra, self.extra_regions.iter().copied()));
        houses
    }

    /// The houses that the rules state, without the hidden ones that they imply.
    pub(crate) fn stated_houses(&self) -> Vec<House> {
        self.houses().into_iter().filter(|house| house.kind != HouseKind::Hidden).collect()
    }

    pub(crate) fn peers(&self) -> Peers {
        self.peers_in(&self.houses())
    }

    /// Peers by these houses and all cages.
    pub(crate) fn peers_in(&self, houses: &[House]) -> Peers {
        let houses = houses.iter().map(|house| house.cells);
        Peers::from_groups(houses.chain(self.cages.iter().map(|cage| cage.cells)))
    }
}

/// For each cell, the other cells that share a house or a cage with it.
#[derive(Clone)]
pub(crate) struct Peers([CellSet; CELLS]);

impl Peers {
    pub fn from_groups(groups: impl IntoIterator<Item = CellSet>) -> Peers {
        let mut peers = Peers([CellSet::EMPTY; CELLS]);
        groups.into_iter().for_each(|group| peers.join(group));
        peers
    }

    /// Makes the cells of `group` peers of each other.
    pub fn join(&mut self, group: CellSet) {
        for cell in group {
            self.0[cell.index()] |= group.without(cell);
        }
    }

    pub fn of(&self, cell: Cell) -> CellSet {
        self.0[cell.index()]
    }

    /// The cells that see every one of `cells`; none, if there are no cells.
    pub fn of_all(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.of(cell)).reduce(|a, b| a & b).unwrap_or_default()
    }

    /// Whether every two of `cells` see each other, so that no digit repeats in them.
    pub fn are_mutual(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells.without(cell).is_within(self.of(cell)))
    }
}
