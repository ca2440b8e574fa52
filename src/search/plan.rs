//! Deals a puzzle's constraints out between the sweep and the network.

use super::board::{Board, SMALL_SIDE, packed};
use super::network::{Lattice, Network};
use super::sweep::{MOST_SETS, Sweep};
use super::vector::VectorPath;
use super::{derived, leftovers, merged};
use crate::model::combinations::combinations;
use crate::model::{Area, CellSet, DigitSet, Peers, Primitive, Puzzle, Size, without_overlaps};

/// The most cells in the group of a clue, such as a renban, that are also related two by two.
const LONGEST_PAIRED: usize = 4;

/// How much set-up a plan is worth. Effort changes speed, never answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// The stated rules, and the shortest sums from the rule of 45.
    Light,
    /// Every inference that pays on hard puzzles.
    Full,
}

/// Cells that hold just the digits of one of `sets`: a cage, or anything like one.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub cells: CellSet,
    pub sets: &'a [DigitSet],
}

impl<'a> Group<'a> {
    pub fn adding(size: Size, (cells, sum): (CellSet, i32)) -> Group<'static> {
        Group { cells, sets: combinations(size, cells.len(), sum) }
    }

    /// The group that says all that `primitive` does.
    fn of(primitive: &'a Primitive, size: Size, peers: &Peers) -> Option<Group<'a>> {
        let cells = primitive.cells();
        let group = match primitive {
            Primitive::Ways(ways) => Group { cells, sets: ways.only_sets()? },
            _ => Group::adding(size, primitive.total()?),
        };
        let fits = size.is_large() || group.sets.len() <= MOST_SETS;
        (fits && cells.len() > 1 && peers.are_mutual(cells)).then_some(group)
    }
}

/// What is propagated for the whole board at once.
#[expect(clippy::large_enum_variant, reason = "a plan is made once, and not moved about")]
pub(super) enum Core {
    /// The houses, groups and derived sums of a small grid.
    Small(Sweep),
    Large(Lattice),
}

pub(super) struct Plan {
    pub size: Size,
    pub core: Core,
    /// All that the core does not hold.
    pub network: Option<Box<Network>>,
    /// Whether the search may meet a layout that is hard to fill, or impossible.
    pub is_irregular: bool,
    /// Whether its search is likely to be long enough to learn from.
    pub is_hard: bool,
    /// The cells of each derived sum of a hard plan.
    pub derived: Vec<CellSet>,
    /// The houses in which a guess may go by the places of a digit, with a bit for each lane. That
    /// pays with further rules, and not on a killer.
    pub houses: Vec<u128>,
}

/// Deals the primitives of `puzzle` out to `network` and to `groups`. Returns those of the network's
/// sums that a sweep can hold too, which spares many turns between the two.
fn deal<'a>(
    puzzle: &'a Puzzle,
    effort: Effort,
    network: &mut Network,
    groups: &mut Vec<Group<'a>>,
) -> Vec<Area> {
    let mut sums = Vec::new();
    for primitive in puzzle.primitives() {
        if let Some(group) = Group::of(primitive, puzzle.size(), &network.peers) {
            if effort == Effort::Full && group.cells.len() <= LONGEST_PAIRED {
                network.add_pairs(group);
            }
            groups.push(group);
            continue;
        }
        network.add(primitive);
        if let Primitive::Sum(sum) = primitive
            && sum.terms.len() <= SMALL_SIDE
        {
            sums.extend(Area::of_equation(sum));
        }
    }
    sums
}

impl Plan {
    /// Plans a search from `board`, whose solved cells shorten the derived sums.
    pub fn new(puzzle: &Puzzle, board: &Board, effort: Effort, path: VectorPath) -> Plan {
        let (size, is_full) = (puzzle.size(), effort == Effort::Full);
        // The board starts with the digits of one-cell cages.
        let mut totals = Vec::with_capacity(puzzle.cages.len());
        totals.extend(puzzle.sums().filter(|(cells, _)| cells.single().is_none()));
        let mut groups = Vec::from_iter(totals.iter().map(|&cage| Group::adding(size, cage)));
        for primitive in puzzle.primitives() {
            totals.extend(primitive.total());
        }
        let (totals, _) = without_overlaps(totals, |&(cells, _)| cells);
        let mut areas = derived::areas(puzzle, &totals, board, effort, path);

        let lattice = size.is_large().then(|| Lattice::new(puzzle));
        let mut network = (size.is_large() || !puzzle.constraints.is_empty())
            .then(|| Box::new(Network::new(puzzle)));
        if let Some(network) = &mut network {
            let sums = deal(puzzle, effort, network, &mut groups);
            merged::sums(puzzle, &network.peers, board).iter().for_each(|sum| network.add(sum));
            match &lattice {
                Some(lattice) => network.add_whole_grid(puzzle, lattice, &groups, &areas),
                None => _ = areas.splice(..0, sums),
            }
        }
        let is_irregular = is_full && leftovers::is_irregular(puzzle);
        let is_hard = is_irregular || is_full && (network.is_some() || !groups.is_empty());
        let derived = areas.iter().filter(|_| is_hard).map(|area| area.cells()).collect();
        let core = lattice
            .map_or_else(|| Core::Small(Sweep::new(puzzle, groups, areas, effort)), Core::Large);
        network.take_if(|network| network.is_empty());
        let has_rules = is_full && !puzzle.constraints.is_empty() && !size.is_large();
        let houses = if has_rules {
            puzzle.houses().iter().map(|house| packed(house.cells)).collect()
        } else {
            Vec::new()
        };
        Plan { houses, size, core, network, is_irregular, is_hard, derived }
    }

    /// If one bad early guess may hide every solution for a long time: how many times the usual
    /// patience to have with it. Further rules lose more by a turn, which ends the ratings under way.
    pub fn patience(&self) -> Option<u64> {
        match self.is_hard && (self.network.is_some() || self.size.is_large()) {
            _ if self.is_irregular => Some(1),
            true => Some(if self.size.is_large() { 1 } else { 10 }),
            false => None,
        }
    }
}
