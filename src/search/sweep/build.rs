//! Lays a puzzle's constraints out in banks, ready to be swept.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::balances::BalanceBank;
use super::cages::CageBank;
use super::houses::{HouseBank, Owners};
use super::sums::SumBank;
use super::wiring::BANK_SIZE;
use crate::model::{Area, CellSet, LAYOUTS, Peers, Puzzle, Size, without_overlaps};
use crate::search::board::{SMALL_CELLS, lane_of, packed};
use crate::search::leftovers::{self, Leftovers};
use crate::search::plan::{Effort, Group};
use crate::search::vector::{LANES, Lanes};

/// Beside further rules, fewer cages do not repay a thorough sweep.
const FEWEST_AMONG_RULES: usize = 7;

pub(in crate::search) struct Sweep {
    pub(super) houses: Cow<'static, [HouseBank]>,
    pub(super) cages: Vec<CageBank>,
    pub(super) sums: Option<Box<SumBank>>,
    pub(super) balances: Vec<BalanceBank>,
    pub(super) has_segments: bool,
    /// Whether houses tell cages of the digits confined to them, and guesses may be on cages.
    /// With the common peers, each of these makes the others worth several times more.
    pub(super) thorough: bool,
    /// A sweep that changes this few lanes is the last: another costs more than it finds.
    pub(super) quiet: u32,
    /// All ones in the lanes that are cells of the grid.
    pub(super) on_grid: [Lanes; 3],
    /// One over each size of the first bank's cages, as a 16-bit fraction.
    pub(super) cage_shares: Lanes,
}

impl Sweep {
    /// For the houses of `puzzle`, all `groups`, and the first `areas`.
    pub fn new(puzzle: &Puzzle, groups: Vec<Group>, mut areas: Vec<Area>, effort: Effort) -> Sweep {
        let size = puzzle.size();
        let (mut owners, others) = without_overlaps(groups, |group| group.cells);
        if owners.len() > BANK_SIZE {
            // Only the first bank remembers needs and offers guesses, and the second stays narrow.
            owners.sort_by_cached_key(|group| usize::MAX - group.cells.len());
        }
        let fewest = if puzzle.constraints.is_empty() { 1 } else { FEWEST_AMONG_RULES };
        let thorough = effort == Effort::Full && owners.len() >= fewest;
        let is_irregular = effort == Effort::Full && leftovers::is_irregular(puzzle);
        let leftovers = if is_irregular { Leftovers::new(puzzle) } else { Leftovers::default() };
        let mut sweep = Sweep {
            houses: house_banks(puzzle, &leftovers.houses, thorough.then_some(&owners)),
            balances: BalanceBank::wire(&leftovers.balances),
            cages: Vec::new(),
            sums: None,
            has_segments: size == Size::Nine && puzzle.has_plain_boxes(),
            thorough,
            quiet: if thorough || !puzzle.constraints.is_empty() { 2 } else { 0 },
            on_grid: on_grid(size),
            cage_shares: Lanes::ZERO,
        };
        // Owners come first, so that a bank's first layer leads from a cell to its own cage.
        owners.iter().for_each(|&group| sweep.add_cage(group, true));
        others.iter().for_each(|&group| sweep.add_cage(group, false));
        if thorough {
            sweep.add_thorough_inference(size, &puzzle.peers(), &mut areas);
        }
        // A second bank would shrink the tree by less than it costs.
        areas.truncate(BANK_SIZE);
        sweep.sums = (!areas.is_empty()).then(|| Box::new(SumBank::new(&areas)));
        sweep
    }

    fn add_cage(&mut self, group: Group, is_owner: bool) {
        if self.cages.last().is_none_or(|bank| bank.cages.len() == BANK_SIZE) {
            self.cages.push(CageBank::new());
        }
        self.cages.last_mut().expect("a bank has room").add(group, is_owner);
    }

    /// Moves the `areas` in which no digit can repeat to spare cage lanes, where they prune
    /// more, and wires the cages' common peers.
    fn add_thorough_inference(&mut self, size: Size, peers: &Peers, areas: &mut Vec<Area>) {
        let bank = self.cages.last_mut().expect("a thorough sweep has cages");
        // Wider or deeper wiring would slow every lane of the bank.
        let lengths = 2..=bank.wiring.slot_count.max(5);
        areas.retain(|&Area { innies, outies, total }| {
            let has_room = bank.cages.len() < BANK_SIZE && bank.wiring.layers_with(innies) <= 3;
            let moves = has_room
                && outies.is_empty()
                && lengths.contains(&innies.len())
                && peers.are_mutual(innies);
            if moves {
                bank.add(Group::adding(size, (innies, total)), false);
            }
            !moves
        });
        self.cages.iter_mut().for_each(|bank| bank.wire_common_peers(peers));
        for (share, cage) in self.cage_shares.0.iter_mut().zip(&self.cages[0].cages) {
            *share = u16::MAX / cage.len() as u16;
        }
    }
}

fn house_banks(
    puzzle: &Puzzle,
    implied: &[CellSet],
    owners: Option<&[Group]>,
) -> Cow<'static, [HouseBank]> {
    static STANDARD: [OnceLock<Vec<HouseBank>>; LAYOUTS] = [const { OnceLock::new() }; LAYOUTS];

    let sumless = puzzle.cages.iter().filter(|cage| cage.sum.is_none()).map(|cage| cage.cells);
    let further = sumless.chain(implied.iter().copied());
    let wire = |owners: Option<&Owners>| {
        let houses = puzzle.houses().into_iter().map(|house| house.cells);
        let groups: Vec<CellSet> = houses.chain(further.clone()).collect();
        HouseBank::wire(puzzle.size(), &groups, owners)
    };
    if let Some(cages) = owners {
        let mut owners = [CellSet::EMPTY; SMALL_CELLS];
        for &Group { cells, .. } in cages {
            cells.iter().for_each(|cell| owners[lane_of(cell)] = cells);
        }
        return Cow::Owned(wire(Some(&owners)));
    }
    match puzzle.standard_layout().filter(|_| further.clone().next().is_none()) {
        Some(layout) => Cow::Borrowed(STANDARD[layout].get_or_init(|| wire(None))),
        None => Cow::Owned(wire(None)),
    }
}

fn on_grid(size: Size) -> [Lanes; 3] {
    let cells = packed(size.cells());
    std::array::from_fn(|part| {
        let bits = (cells >> (part * LANES)) as u32;
        Lanes::from_fn(|lane| if bits >> lane & 1 == 1 { !0 } else { 0 })
    })
}
