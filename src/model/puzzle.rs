//! The validated puzzle.

use std::sync::OnceLock;

use super::{
    CELLS, Cage, Cell, CellSet, Clue, Constraint, DigitSet, Grid, House, HouseKind, Peers,
    Primitive, PuzzleBuilder, Rule, Rules, SIDE, Size, rules,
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

/// A well-formed puzzle: classic, killer, HyperSudoku, jigsaw, or any mix of them with further
/// rules such as thermometers and arrows.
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
    /// Those of the further rules, in the order they were given.
    pub(crate) clues: Vec<Clue>,
    /// What the rules and the clues say beyond houses.
    pub(crate) constraints: Vec<Constraint>,
}

impl Puzzle {
    /// Starts an empty puzzle with `side` rows: 4, 6, 8, 9, 12 or 16.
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

    /// The rules of the whole grid and the clues, without the cages.
    pub(crate) fn rules_and_clues(&self) -> impl Iterator<Item = Clue> {
        let rules = self.rules.iter().map(|(_, kind)| Clue::new(kind, []));
        rules.chain(self.clues.iter().cloned())
    }

    /// The cages, in the form of any other clue.
    pub(crate) fn cage_clues(&self) -> impl Iterator<Item = Clue> {
        self.cages.iter().map(|cage| Clue::new(&rules::cage::CAGE, cage.cells).numbered(cage.sum))
    }

    pub(crate) fn primitives(&self) -> impl Iterator<Item = &Primitive> + Clone {
        self.constraints.iter().flat_map(|constraint| &constraint.primitives)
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
            allowed.chunks_mut(SIDE).zip(self.givens.digits.chunks(SIDE)).take(self.side())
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
        let bits =
            [Rule::DiagonalUp, Rule::DiagonalDown, Rule::Hyper].map(|rule| self.has_rule(rule));
        let is_standard = self.has_plain_boxes()
            && self.size() == Size::Nine
            && self.extra_regions.is_empty()
            && !self.has_rule(Rule::DisjointGroups);
        is_standard.then(|| bits.iter().fold(0, |layout, &bit| 2 * layout + usize::from(bit)))
    }

    pub(crate) fn has_plain_boxes(&self) -> bool {
        self.regions.is_empty() && !self.has_rule(Rule::NoBoxes)
    }

    /// The windows, if it has them.
    pub(crate) fn windows(&self) -> Vec<CellSet> {
        if self.has_rule(Rule::Hyper) { House::windows(self.size()) } else { Vec::new() }
    }

    /// The boxes, or the jigsaw regions that replace them.
    pub(crate) fn boxes(&self) -> Vec<House> {
        let size = self.size();
        if self.has_plain_boxes() {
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
        houses.extend(self.rules.iter().flat_map(|(_, kind)| (kind.houses)(self)));
        houses.extend(House::numbered(HouseKind::Extra, self.extra_regions.iter().copied()));
        houses
    }

    /// The houses that the rules state, without the hidden ones that they imply.
    pub(crate) fn stated_houses(&self) -> Vec<House> {
        self.houses().into_iter().filter(|house| house.kind != HouseKind::Hidden).collect()
    }

    pub(crate) fn peers(&self) -> Peers {
        static STANDARD: [OnceLock<Box<Peers>>; LAYOUTS] = [const { OnceLock::new() }; LAYOUTS];

        let Some(layout) = self.standard_layout() else { return self.peers_in(&self.houses()) };
        let by_houses =
            || Box::new(Peers::from_groups(self.houses().iter().map(|house| house.cells)));
        self.with_clue_peers(Peers::clone(STANDARD[layout].get_or_init(by_houses)))
    }

    /// Peers by these houses, all cages, and the rules that keep digits apart.
    pub(crate) fn peers_in(&self, houses: &[House]) -> Peers {
        self.with_clue_peers(Peers::from_groups(houses.iter().map(|house| house.cells)))
    }

    fn with_clue_peers(&self, mut peers: Peers) -> Peers {
        let cages = self.cages.iter().map(|cage| cage.cells);
        cages.chain(self.kept_apart()).for_each(|group| peers.join(group));
        peers
    }

    /// The sets of cells in which a further rule lets no digit repeat.
    pub(crate) fn kept_apart(&self) -> impl Iterator<Item = CellSet> + Clone {
        self.primitives().filter_map(|primitive| match primitive {
            Primitive::Distinct(cells) => Some(*cells),
            _ => None,
        })
    }
}
