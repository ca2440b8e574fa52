//! Lays a puzzle's constraints out in banks, ready to be swept.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::OnceLock;

use super::balances::BalanceBank;
use super::cages::CageBank;
use super::houses::{HouseBank, Owners};
use super::sums::SumBank;
use super::wiring::BANK_SIZE;
use crate::model::{CELLS, CellSet, LAYOUTS, Peers, Puzzle, Size, without_overlaps};
use crate::search::board::Board;
use crate::search::derived::{self, Equation};
use crate::search::leftovers::{self, Leftovers};
use crate::search::vector::{LANES, Lanes, VectorPath};

/// How much set-up a plan is worth. Effort changes speed, never answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum Effort {
    /// The stated rules, and the shortest sums from the rule of 45.
    Light,
    /// Every inference that pays on hard puzzles.
    Full,
}

impl Effort {
    /// Longer sums, or more of them, hardly shrink the tree.
    pub fn longest_sum(self) -> u16 {
        if self == Effort::Full { 7 } else { 3 }
    }

    pub fn most_boxes(self) -> usize {
        if self == Effort::Full { 4 } else { 1 }
    }

    fn most_sums(self) -> usize {
        if self == Effort::Full { 76 } else { BANK_SIZE }
    }
}

pub(in crate::search) struct Plan {
    pub(super) houses: Cow<'static, [HouseBank]>,
    pub(super) cages: Vec<CageBank>,
    pub(super) sums: Option<Box<SumBank>>,
    pub(super) balances: Vec<BalanceBank>,
    pub(super) has_segments: bool,
    /// Whether houses tell cages of the digits confined to them, and guesses may be on cages.
    /// With the common peers, each of these makes the others worth several times more.
    pub thorough: bool,
    /// Whether the search may meet a layout that is hard to fill, or impossible.
    pub is_irregular: bool,
    /// A sweep that changes this few lanes is the last: another costs more than it finds.
    pub(super) quiet: u32,
    /// All ones in the lanes that are cells of the grid.
    pub(super) on_grid: [Lanes; 3],
    /// One over each size of the first bank's cages, as a 16-bit fraction.
    pub(super) cage_shares: Lanes,
    /// The cells of each derived sum of a thorough plan.
    pub derived: Vec<CellSet>,
}

impl Plan {
    /// Plans a search from `board`, whose solved cells shorten the derived sums.
    pub fn new(puzzle: &Puzzle, board: &Board, effort: Effort, path: VectorPath) -> Plan {
        let size = puzzle.size();
        let (owners, others) = separate_overlaps(puzzle);
        let thorough = effort == Effort::Full && !owners.is_empty();
        let is_irregular = effort == Effort::Full && leftovers::is_irregular(puzzle);
        let leftovers = if is_irregular { Leftovers::new(puzzle) } else { Leftovers::default() };
        let mut plan = Plan {
            houses: house_banks(puzzle, &leftovers.houses, thorough.then_some(&owners)),
            balances: BalanceBank::wire(&leftovers.balances),
            cages: Vec::new(),
            sums: None,
            has_segments: size == Size::Nine && puzzle.regions.is_empty(),
            thorough,
            is_irregular,
            quiet: if thorough { 2 } else { 0 },
            on_grid: on_grid(size),
            cage_shares: Lanes::ZERO,
            derived: Vec::new(),
        };
        // Owners come first, so that a bank's first layer leads from a cell to its own cage.
        owners.iter().for_each(|&(cells, sum)| plan.add_cage(cells, sum, true));
        others.iter().for_each(|&(cells, sum)| plan.add_cage(cells, sum, false));
        if !owners.is_empty() {
            let mut equations = derived::equations(puzzle, &owners, board, effort, path);
            equations.truncate(effort.most_sums());
            if thorough {
                plan.add_thorough_inference(&puzzle.peers(), &mut equations);
            }
            // A second bank would shrink the tree by less than it costs.
            equations.truncate(BANK_SIZE);
            plan.sums = (!equations.is_empty()).then(|| Box::new(SumBank::new(&equations)));
        }
        plan
    }

    /// Whether its search is likely to be long enough to learn from.
    pub fn is_hard(&self) -> bool {
        self.thorough || self.is_irregular
    }

    fn add_cage(&mut self, cells: CellSet, sum: i32, is_owner: bool) {
        if self.cages.last().is_none_or(|bank| bank.cages.len() == BANK_SIZE) {
            self.cages.push(CageBank::new());
        }
        self.cages.last_mut().expect("a bank has room").add(cells, sum, is_owner);
    }

    /// Moves the `equations` in which no digit can repeat to spare cage lanes, where they prune
    /// more, and wires the cages' common peers.
    fn add_thorough_inference(&mut self, peers: &Peers, equations: &mut Vec<Equation>) {
        self.derived = equations.iter().map(Equation::cells).collect();
        let bank = self.cages.last_mut().expect("sums derive from cages");
        // Wider or deeper wiring would slow every lane of the bank.
        let lengths = 2..=bank.wiring.slot_count.max(5);
        equations.retain(|&Equation { plus, minus, total }| {
            let has_room = bank.cages.len() < BANK_SIZE && bank.wiring.layers_with(plus) <= 3;
            let moves = has_room
                && minus.is_empty()
                && lengths.contains(&plus.len())
                && peers.are_mutual(plus);
            if moves {
                bank.add(plus, total, false);
            }
            !moves
        });
        self.cages.iter_mut().for_each(|bank| bank.wire_common_peers(peers));
        for (share, cage) in self.cage_shares.0.iter_mut().zip(&self.cages[0].cages) {
            *share = u16::MAX / cage.len() as u16;
        }
    }
}

type Sums = Vec<(CellSet, i32)>;

/// Splits the cages into some that do not overlap, and the rest.
/// One-cell cages are left out, since the board starts with their digits.
fn separate_overlaps(puzzle: &Puzzle) -> (Sums, Sums) {
    let cages = puzzle.sums().filter(|(cells, _)| cells.single().is_none());
    let (mut owners, others) = without_overlaps(cages, |&(cells, _)| cells);
    if owners.len() > BANK_SIZE {
        // Only the first bank remembers needs and offers guesses, and the second stays narrow.
        owners.sort_by_cached_key(|(cells, _)| Reverse(cells.len()));
    }
    (owners, others)
}

fn house_banks(
    puzzle: &Puzzle,
    implied: &[CellSet],
    owners: Option<&Sums>,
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
        let mut owners = [CellSet::EMPTY; CELLS];
        for &(cells, _) in cages {
            cells.iter().for_each(|cell| owners[cell.index()] = cells);
        }
        return Cow::Owned(wire(Some(&owners)));
    }
    match puzzle.standard_layout().filter(|_| further.clone().next().is_none()) {
        Some(layout) => Cow::Borrowed(STANDARD[layout].get_or_init(|| wire(None))),
        None => Cow::Owned(wire(None)),
    }
}

fn on_grid(size: Size) -> [Lanes; 3] {
    std::array::from_fn(|part| {
        let bits = (size.cells().0 >> (part * LANES)) as u32;
        Lanes::from_fn(|lane| if bits >> lane & 1 == 1 { !0 } else { 0 })
    })
}
