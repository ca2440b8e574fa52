//! Deals a puzzle's constraints out between the sweep and the network.

use super::board::Board;
use super::network::Network;
use super::sweep::{MOST_SETS, Sweep};
use super::vector::VectorPath;
use super::{derived, leftovers};
use crate::model::combinations::combinations;
use crate::model::{CellSet, DigitSet, Peers, Primitive, Puzzle, Size, without_overlaps};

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

pub(super) struct Plan {
    pub size: Size,
    /// For a small grid: its houses, groups and derived sums.
    pub sweep: Option<Sweep>,
    /// All that the sweep does not hold.
    pub network: Option<Box<Network>>,
    /// Whether the search may meet a layout that is hard to fill, or impossible.
    pub is_irregular: bool,
    /// Whether its search is likely to be long enough to learn from.
    pub is_hard: bool,
    /// The cells of each derived sum of a hard plan.
    pub derived: Vec<CellSet>,
}

impl Plan {
    /// Plans a search from `board`, whose solved cells shorten the derived sums.
    pub fn new(puzzle: &Puzzle, board: &Board, effort: Effort, path: VectorPath) -> Plan {
        let (size, is_full) = (puzzle.size(), effort == Effort::Full);
        // The board starts with the digits of one-cell cages.
        let cages = puzzle.sums().filter(|(cells, _)| cells.single().is_none());
        let mut groups = Vec::with_capacity(puzzle.cages.len());
        groups.extend(cages.clone().map(|cage| Group::adding(size, cage)));
        let totals = cages.chain(puzzle.primitives().filter_map(Primitive::total));
        let (totals, _) = without_overlaps(totals, |&(cells, _)| cells);
        let areas = derived::areas(puzzle, &totals, board, effort, path);

        let mut network = None;
        if size.is_large() || !puzzle.constraints.is_empty() {
            let network = network.insert(Box::new(Network::new(puzzle)));
            for primitive in puzzle.primitives() {
                match Group::of(primitive, size, &network.peers) {
                    Some(group) => groups.push(group),
                    None => network.add(primitive),
                }
            }
            if size.is_large() {
                network.add_whole_grid(puzzle, &groups, &areas);
            }
        }
        let is_irregular = is_full && leftovers::is_irregular(puzzle);
        let is_hard = is_irregular || is_full && (network.is_some() || !groups.is_empty());
        let derived = areas.iter().filter(|_| is_hard).map(|area| area.cells()).collect();
        let sweep = (!size.is_large()).then(|| Sweep::new(puzzle, groups, areas, effort));
        network.take_if(|network| network.is_empty());
        Plan { size, sweep, network, is_irregular, is_hard, derived }
    }

    /// Whether one bad early guess may hide every solution for a long time.
    pub fn has_traps(&self) -> bool {
        self.is_irregular || self.is_hard && self.network.is_some()
    }
}
