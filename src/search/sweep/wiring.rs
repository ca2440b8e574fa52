//! How values travel between the cells and a bank of constraints, one constraint a lane.
//!
//! Both directions are table look-ups. Reading is by *slots*: slot `n` gives each lane its
//! `n`-th cell. Writing is by *layers*: layer `n` gives each cell the `n`-th lane that covers it.

use std::ops::{Index, IndexMut};

use crate::model::{Cell, CellSet};
use crate::search::board::{SMALL_CELLS, lane_of};
use crate::search::vector::{LANES, Lanes, Vector};

/// The candidates of all cells, or anything else that has a lane for each cell.
pub(in crate::search) type Cells<V> = [V; 3];

/// The last lane of a bank stays idle, for cells that a layer has nothing to say to.
pub(super) const BANK_SIZE: usize = LANES - 1;
pub(super) const IDLE_LAYER: [Lanes; 3] = [Lanes([BANK_SIZE as u16; LANES]); 3];
/// The cell that a lane reads in a slot it does not use. It is always zero.
pub(super) const PADDING: u16 = 3 * LANES as u16 - 1;

/// Evaluates an expression for each of the three vectors of cells. A closure would not be
/// compiled with the back end's instructions.
macro_rules! each_part {
    ($part:ident => $value:expr) => {
        [
            {
                let $part = 0;
                $value
            },
            {
                let $part = 1;
                $value
            },
            {
                let $part = 2;
                $value
            },
        ]
    };
}
pub(in crate::search) use each_part;

/// A lane for each cell, in memory, to be reached one cell at a time.
#[repr(C, align(64))]
pub(super) struct Sheet([[u16; LANES]; 4]);

impl Sheet {
    pub const ZERO: Sheet = Sheet([[0; LANES]; 4]);

    #[inline(always)]
    pub fn of<V: Vector>(cells: Cells<V>) -> Sheet {
        let [first, second, third] = each_part!(part => cells[part].store().0);
        Sheet([first, second, third, [0; LANES]])
    }

    #[inline(always)]
    pub fn load<V: Vector>(&self) -> Cells<V> {
        each_part!(part => V::load(&Lanes(self.0[part])))
    }
}

// The spare fourth part lets a mask stand in for the bounds check.
impl Index<u16> for Sheet {
    type Output = u16;

    #[inline(always)]
    fn index(&self, cell: u16) -> &u16 {
        &self.0.as_flattened()[usize::from(cell) % (4 * LANES)]
    }
}

impl IndexMut<u16> for Sheet {
    #[inline(always)]
    fn index_mut(&mut self, cell: u16) -> &mut u16 {
        &mut self.0.as_flattened_mut()[usize::from(cell) % (4 * LANES)]
    }
}

#[derive(Clone)]
pub(in crate::search) struct Wiring {
    pub slots: [Lanes; 9],
    pub slot_count: usize,
    pub layers: Vec<[Lanes; 3]>,
    pub lane_count: usize,
    layers_used: [u8; SMALL_CELLS],
}

impl Wiring {
    pub fn new() -> Wiring {
        Wiring {
            slots: [Lanes([PADDING; LANES]); 9],
            slot_count: 0,
            layers: Vec::new(),
            lane_count: 0,
            layers_used: [0; SMALL_CELLS],
        }
    }

    /// Takes the next lane for a constraint on `cells`, which fill its slots in order.
    pub fn add_lane(&mut self, cells: impl IntoIterator<Item = Cell>) -> usize {
        let lane = self.next_lane();
        for (slot, cell) in cells.into_iter().enumerate() {
            self.connect(lane, slot, cell, lane);
        }
        lane
    }

    pub fn next_lane(&mut self) -> usize {
        debug_assert!(self.lane_count < BANK_SIZE);
        self.lane_count += 1;
        self.lane_count - 1
    }

    /// Has `lane` read `cell` in `slot`, and the cell read `source` in its next free layer.
    #[inline]
    pub fn connect(&mut self, lane: usize, slot: usize, cell: Cell, source: usize) {
        let index = lane_of(cell);
        self.slots[slot].0[lane] = index as u16;
        self.slot_count = self.slot_count.max(slot + 1);
        let layer = usize::from(self.layers_used[index]);
        if layer == self.layers.len() {
            self.layers.push(IDLE_LAYER);
        }
        self.layers[layer][index / LANES].0[index % LANES] = source as u16;
        self.layers_used[index] += 1;
    }

    /// How many layers there would be with one more lane on `cells`.
    pub fn layers_with(&self, cells: CellSet) -> usize {
        let deepest = cells.iter().map(|cell| usize::from(self.layers_used[lane_of(cell)]) + 1);
        deepest.fold(self.layers.len(), usize::max)
    }

    /// For each cell, the union of `values` over the lanes that cover it.
    #[inline(always)]
    pub fn scatter<V: Vector>(&self, values: V) -> Cells<V> {
        self.scatter_within(self.layers.len(), values)
    }

    /// Likewise, where the lanes that are not zero lie in so many of the first `layers`.
    #[inline(always)]
    pub fn scatter_within<V: Vector>(&self, layers: usize, values: V) -> Cells<V> {
        if V::GOES_LANE_BY_LANE {
            let (mut union, stored) = (Sheet::ZERO, values.store());
            for lane in values.lanes_in_use() {
                for slot in &self.slots[..self.slot_count] {
                    union[slot.0[lane]] |= stored.0[lane];
                }
            }
            union[PADDING] = 0;
            return union.load();
        }
        let table = V::table([values]);
        let mut union = [V::zero(); 3];
        for layer in &self.layers[..layers] {
            union = each_part!(part => union[part] | V::gather(&table, V::load(&layer[part])));
        }
        union
    }

    /// Takes each lane's `banned` digits from its unsolved cells, and solves each cell that is the
    /// only place for a digit in `hidden`. A cell that is the only place for two is left empty.
    #[inline(always)]
    pub fn apply_singles<V: Vector>(&self, cells: &mut Cells<V>, banned: V, hidden: V) {
        let before = *cells;
        if !hidden.is_worth_skipping() {
            let hidden = self.scatter(hidden);
            *cells = each_part!(part => {
                let forced = cells[part] & hidden[part];
                forced.keep(forced.beyond_lowest().is_zero()) | cells[part].keep(forced.is_zero())
            });
        }
        if !banned.is_worth_skipping() {
            let banned = self.scatter(banned);
            *cells = each_part!(part => {
                let is_open = before[part].beyond_lowest().is_nonzero();
                cells[part].without(banned[part].keep(is_open))
            });
        }
    }
}

/// What the cells of each lane hold between them, gathered slot by slot.
pub(super) struct Tally<V> {
    /// Digits with a place.
    pub once: V,
    /// Digits with two places or more.
    pub twice: V,
    pub solved: V,
    /// Digits solved in two cells.
    pub repeated: V,
}

impl<V: Vector> Tally<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Tally { once: V::zero(), twice: V::zero(), solved: V::zero(), repeated: V::zero() }
    }

    #[inline(always)]
    pub fn add(&mut self, candidates: V) {
        let solved = candidates.keep(candidates.beyond_lowest().is_zero());
        self.twice = self.twice | (self.once & candidates);
        self.once = self.once | candidates;
        self.repeated = self.repeated | (self.solved & solved);
        self.solved = self.solved | solved;
    }

    /// Solved digits that are still a candidate elsewhere.
    #[inline(always)]
    pub fn stale(&self) -> V {
        self.solved & self.twice
    }

    /// Those of `needed` that have at most one place, and are not yet solved there.
    #[inline(always)]
    pub fn hidden(&self, needed: V) -> V {
        needed.without(self.twice | self.solved)
    }
}
