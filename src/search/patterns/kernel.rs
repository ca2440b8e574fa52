//! The inner loop of the count, on items that fit 64 bits.
//!
//! It takes digits in a fixed order and filters one list of patterns, until so few are left that
//! a [`Matrix`] can finish. Remembering the counts of recent remainders gained nothing: the
//! repeats lie too far apart for a cache.

use super::cover::{CELL_ITEMS, Items};
use super::matrix::Matrix;
use crate::search::Ending;
use crate::search::board::SMALL_CELLS;
use crate::search::vector::{FILTER_SLACK, Kernel, Vector};

/// Takes some more covers, and fails if the count has to stop.
pub(super) type Deliver<'a> = &'a mut dyn FnMut(u128) -> Result<(), Ending>;

/// Patterns looked at between deliveries: a few milliseconds at most.
const LOT: u32 = 50_000;

pub(super) struct Narrow<'a> {
    /// Sorted by their lowest item, so that those covering the next item always come first.
    pub patterns: &'a [Items],
    /// At most 64.
    pub items: Items,
    pub digits: usize,
    pub last_is_free: bool,
    pub deliver: Deliver<'a>,
}

/// One digit's choice. A kernel cannot call itself, so these make its stack.
#[derive(Clone, Copy, Default)]
struct Level {
    items: u64,
    /// Its list in the arena; the patterns before `next` have been tried.
    next: usize,
    end: usize,
}

/// Packs those bits of `set` that are among `items`: tags lowest, since they go first.
#[inline(always)]
fn narrow<V: Vector>(set: Items, items: Items) -> u64 {
    let [set, items] = [set, items].map(|wide| wide >> SMALL_CELLS | (wide & CELL_ITEMS) << 9);
    let high = V::extract_bits((set >> 64) as u64, (items >> 64) as u64);
    V::extract_bits(set as u64, items as u64) | high.unbounded_shl((items as u64).count_ones())
}

impl Kernel for Narrow<'_> {
    type Output = Result<(), Ending>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Result<(), Ending> {
        let Narrow { patterns, items: wide, digits, last_is_free, deliver } = self;
        let (mut arena, mut fitting) = (vec![0; patterns.len() + 1], 0);
        for &pattern in patterns {
            arena[fitting] = narrow::<V>(pattern, wide);
            fitting += usize::from(pattern & !wide == 0);
        }
        let (items, tags) = (narrow::<V>(wide, wide), narrow::<V>(wide & !CELL_ITEMS, wide));
        let mut levels = [Level::default(); 10];
        levels[0] = Level { items, next: 0, end: fitting };
        let (mut matrix, mut depth, mut found, mut tried) = (Matrix::new(), 0, 0u64, 0);
        loop {
            let Level { items, next, end } = levels[depth];
            if next == end || arena[next] & items & items.wrapping_neg() == 0 {
                let Some(parent) = depth.checked_sub(1) else { return deliver(found.into()) };
                depth = parent;
                continue;
            }
            levels[depth].next += 1;
            tried += 1;
            if tried >= LOT {
                deliver(found.into())?;
                (found, tried) = (0, 0);
            }
            let (pattern, digits_left) = (arena[next], digits - depth - 1);
            let rest = items & !pattern;
            if rest == 0 {
                found += 1;
                continue;
            }
            let room = 2 * end - next + FILTER_SLACK;
            if arena.len() < room {
                arena.resize(room, 0);
            }
            let (list, spare) = arena.split_at_mut(end);
            let (kept, covered) = V::keep_disjoint(&list[next + 1..], pattern, spare);
            if last_is_free && digits_left == 2 {
                // Each pattern left pairs with the one that is the rest of the cells.
                found += if covered == rest { kept as u64 / 2 } else { 0 };
                continue;
            }
            if covered != rest {
                continue;
            }
            // The next items exclude each other if they are all tags, or all cells of one row.
            let tags_left = (rest & tags).count_ones() as usize;
            let suits = last_is_free
                && digits_left >= 4
                && (tags_left == 0 || tags_left + 2 >= digits_left);
            if suits && let Some(count) = matrix.count::<V>(&spare[..kept], rest, digits_left) {
                (found, tried) = (found + count, tried + kept as u32);
            } else {
                depth += 1;
                levels[depth] = Level { items: rest, next: end, end: end + kept };
            }
        }
    }
}
