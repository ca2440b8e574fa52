//! Counts the ways to pick one pattern from each of some lists, so that no two share a cell.
//!
//! It picks from the shortest list and filters the others, until a [`Table`] can finish.

use std::mem::take;

use super::kernel::Deliver;
use super::laying::lanes_in;
use super::table::Table;
use crate::search::Ending;
use crate::search::vector::{Kernel, Vector};

/// Patterns looked at between deliveries: under a millisecond.
const LOT: usize = 100_000;

#[derive(Clone, Copy, Default)]
pub(super) struct Pattern {
    pub cells: u128,
    /// The lanes of its cells. On a small grid some come twice.
    pub places: [u8; 9],
}

impl Pattern {
    pub fn new(cells: u128) -> Pattern {
        let mut places = [cells.trailing_zeros() as u8; 9];
        places.iter_mut().zip(lanes_in(cells)).for_each(|(place, lane)| *place = lane as u8);
        Pattern { cells, places }
    }
}

/// What lasts from one count to the next.
pub(super) struct Picker<'a> {
    /// The lists of all levels, one after another.
    arena: Vec<Pattern>,
    table: Table,
    found: u64,
    work: usize,
    pub work_delivered: u128,
    deliver: Deliver<'a>,
}

impl<'a> Picker<'a> {
    pub fn new(deliver: Deliver<'a>) -> Picker<'a> {
        Picker {
            arena: Vec::new(),
            table: Table::default(),
            found: 0,
            work: 0,
            work_delivered: 0,
            deliver,
        }
    }

    /// Notes what was `found` by looking at so many patterns, and delivers each full lot.
    #[inline]
    pub fn add(&mut self, found: u64, work: usize) -> Result<(), Ending> {
        (self.found, self.work) = (self.found + found, self.work + work);
        if self.work < LOT { Ok(()) } else { self.finish() }
    }

    /// Delivers what has been found since the last lot.
    pub fn finish(&mut self) -> Result<(), Ending> {
        self.work_delivered += take(&mut self.work) as u128;
        (self.deliver)(take(&mut self.found).into())
    }
}

pub(super) struct Picks<'a, 'd> {
    /// From the shortest.
    pub lists: &'a [&'a [Pattern]],
    pub picker: &'a mut Picker<'d>,
}

/// The lists left after some picks. A kernel cannot call itself, so these make its stack.
#[derive(Clone, Copy, Default)]
struct Level {
    /// Each one's start in the arena and its length. The first shrinks as it is tried.
    lists: [(usize, usize); 9],
    count: usize,
    end: usize,
}

impl Level {
    #[inline(always)]
    fn first(lists: &[&[Pattern]], arena: &mut Vec<Pattern>) -> Level {
        let mut level = Level { count: lists.len(), ..Level::default() };
        let total = lists.iter().map(|list| list.len()).sum();
        arena.resize(arena.len().max(total), Pattern::default());
        for (place, list) in level.lists.iter_mut().zip(lists) {
            arena[level.end..][..list.len()].copy_from_slice(list);
            (*place, level.end) = ((level.end, list.len()), level.end + list.len());
        }
        level
    }

    /// Takes a pattern off the first list. Returns what it leaves of the others, unless one is empty.
    #[inline(always)]
    fn pick(&mut self, arena: &mut Vec<Pattern>) -> Option<Level> {
        let (start, length) = self.lists[0];
        self.lists[0] = (start + 1, length - 1);
        arena.resize(arena.len().max(2 * self.end), Pattern::default());
        let (earlier, spare) = arena.split_at_mut(self.end);
        let (taken, mut kept) = (earlier[start].cells, 0);
        let mut next = Level { count: self.count - 1, ..Level::default() };
        for (place, &(start, length)) in next.lists.iter_mut().zip(&self.lists[1..self.count]) {
            let first = kept;
            for pattern in &earlier[start..][..length] {
                spare[kept] = *pattern;
                kept += usize::from(pattern.cells & taken == 0);
            }
            if kept == first {
                return None;
            }
            *place = (self.end + first, kept - first);
        }
        next.lists[..next.count].sort_unstable_by_key(|&(_, length)| length);
        Some(Level { end: self.end + kept, ..next })
    }
}

impl Kernel for Picks<'_, '_> {
    type Output = Result<(), Ending>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Result<(), Ending> {
        let Picks { lists, picker } = self;
        let (mut levels, mut depth) = ([Level::default(); 9], 0);
        levels[0] = Level::first(lists, &mut picker.arena);
        loop {
            let level = &mut levels[depth];
            let lists = level.lists.map(|(start, length)| &picker.arena[start..][..length]);
            let (found, work) = match &lists[..level.count] {
                [[], ..] => (0, 0),
                [only] => (only.len() as u64, 0),
                lists if Table::suits(lists) => picker.table.count::<V>(lists),
                lists => {
                    picker.add(0, lists.iter().map(|list| list.len()).sum())?;
                    if let Some(next) = level.pick(&mut picker.arena) {
                        depth += 1;
                        levels[depth] = next;
                    }
                    continue;
                }
            };
            picker.add(found, work)?;
            let Some(parent) = depth.checked_sub(1) else { return Ok(()) };
            depth = parent;
        }
    }
}
