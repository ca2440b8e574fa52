//! The exact cover of one case: its items, and the patterns that cover them.

use super::cases::{Case, places};
use super::kernel::{Deliver, Narrow};
use super::laying::{Laying, lanes_in};
use super::symmetry::{Symmetry, symmetries};
use crate::Solver;
use crate::model::CellSet;
use crate::random::Random;
use crate::search::Ending;
use crate::search::board::{SMALL_CELLS, packed};

/// One bit for each cell, and above those one for each tagged digit.
pub(super) type Items = u128;

pub(super) const CELL_ITEMS: Items = (1 << SMALL_CELLS) - 1;

/// A sample counts exactly once so few patterns are left. The last digits vary most, and cost least.
const COUNTED_PATTERNS: usize = 300;

pub(in crate::search) struct Cover {
    /// Each is its open cells and its digit's tag. They are sorted by their first item, with
    /// the tags before the cells.
    patterns: Vec<Items>,
    pub items: Items,
    /// How many solutions one cover stands for.
    pub weight: u128,
    pub(super) symmetries: Vec<Symmetry>,
    side: usize,
    /// Whether the cells left by all other digits always make a pattern of the last.
    last_is_free: bool,
}

impl Cover {
    pub fn new(case: &Case) -> Cover {
        let (puzzle, size, peers) = (case.puzzle, case.puzzle.size(), case.puzzle.peers());
        let given: CellSet =
            size.cells().iter().filter(|cell| case.allowed[cell.index()].len() == 1).collect();
        let mut rooms = places(&case.allowed, puzzle);
        for room in &mut rooms {
            *room -= (*room & given).iter().map(|cell| peers.of(cell)).collect();
        }
        // The largest set of digits with the same room, and no given, goes untagged.
        let alike = |room: CellSet| {
            rooms.iter().filter(|&&other| other == room && !room.meets(given)).count()
        };
        let shared_room =
            rooms.iter().copied().max_by_key(|&room| alike(room)).filter(|&room| alike(room) > 0);
        let untagged = shared_room.map_or(0, alike);

        let (laying, filled) = (Laying::new(puzzle, &peers), packed(given));
        let patterns_in = |room: CellSet| {
            let (mut patterns, own) = (laying.patterns_in(room), packed(room & given));
            patterns.retain(|&pattern| own & !pattern == 0);
            patterns
        };
        let mut tagged: Vec<Vec<Items>> = rooms
            .iter()
            .filter(|&&room| Some(room) != shared_room)
            .map(|&room| patterns_in(room))
            .collect();
        tagged.sort_by_cached_key(Vec::len);

        let mut cover = Cover {
            patterns: Vec::new(),
            items: packed(size.cells() - given),
            weight: case.weight * (1..=untagged as u128).product::<u128>(),
            symmetries: symmetries(case),
            side: size.side(),
            last_is_free: puzzle.restrictions.is_empty()
                && puzzle.cages().iter().all(|cage| cage.cells.is_within(given)),
        };
        for (number, patterns) in tagged.iter().enumerate() {
            cover.items |= 1 << (SMALL_CELLS + number);
            cover.patterns.extend(
                patterns.iter().map(|&pattern| pattern & !filled | 1 << (SMALL_CELLS + number)),
            );
        }
        cover.patterns.extend(shared_room.into_iter().flat_map(patterns_in));
        cover
    }

    /// The next digit's tag, or else the cell that `cell_order` puts first.
    pub fn next_item(&self, items: Items, cell_order: impl Fn(usize) -> usize) -> Items {
        let tags = items & !CELL_ITEMS;
        match tags {
            0 => lanes_in(items).min_by_key(|&lane| cell_order(lane)).map_or(0, |lane| 1 << lane),
            _ => tags & tags.wrapping_neg(),
        }
    }

    /// What is left of `items` after each pattern that covers `item`.
    pub fn remainders(&self, items: Items, item: Items) -> impl Iterator<Item = Items> + '_ {
        self.patterns
            .iter()
            .filter(move |&&pattern| pattern & item != 0 && pattern & !items == 0)
            .map(move |pattern| items & !pattern)
    }

    /// Counts the covers of `items`, and passes them to `deliver` in lots, now and then.
    pub fn count(&self, items: Items, solver: &Solver, deliver: Deliver) -> Result<(), Ending> {
        if items == 0 {
            return deliver(1);
        }
        if items.count_ones() > u64::BITS {
            return self
                .remainders(items, self.next_item(items, |_| 0))
                .try_for_each(|rest| self.count(rest, solver, deliver));
        }
        let (digits, last_is_free) = (self.digits_left(items), self.last_is_free);
        solver.path.run(Narrow { patterns: &self.patterns, items, digits, last_is_free, deliver })
    }

    /// Lays digits at random and counts the rest. The mean of the results is the number of
    /// solutions.
    pub fn sample(&self, solver: &Solver, random: &mut Random) -> Result<f64, Ending> {
        let (mut items, mut weight, mut found) = (self.items, self.weight as f64, 0);
        while self.remainders(items, !0).count() > COUNTED_PATTERNS {
            let choices: Vec<Items> =
                self.remainders(items, self.next_item(items, |_| 0)).collect();
            let Some(&rest) = random.pick(choices.iter()) else { return Ok(0.0) };
            (items, weight) = (rest, weight * choices.len() as f64);
        }
        self.count(items, solver, &mut |more| {
            found += more;
            solver.control.check()
        })?;
        Ok(weight * found as f64)
    }

    /// How many patterns a cover of `items` takes, if there is one.
    fn digits_left(&self, items: Items) -> usize {
        let (mut digits, mut cells) = (0, (items & CELL_ITEMS).count_ones() as usize);
        for tag in (SMALL_CELLS..SMALL_CELLS + self.side)
            .map(|bit| 1 << bit)
            .filter(|tag| items & tag != 0)
        {
            let pattern = self.patterns.iter().find(|&pattern| pattern & tag != 0);
            cells = cells
                .saturating_sub(pattern.map_or(0, |pattern| pattern.count_ones() as usize - 1));
            digits += 1;
        }
        digits + cells / self.side
    }
}
