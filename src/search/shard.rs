//! One part of a count, for work that is spread over machines.
//!
//! Every part splits the count into the same list of tasks, with no regard to the clock, the
//! threads or the vector path, and takes every N-th of them.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::Count;
use crate::message::{msg, quote};
use crate::{Error, Puzzle};

const MOST_PARTS: usize = 10_000;
/// Tasks vary widely in size, and it takes this many to even out.
const TASKS_A_PART: usize = 500;
const MOST_TASKS: usize = 100_000;

/// Part K of N. It prints, and parses, as `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub(crate) part: usize,
    pub(crate) parts: usize,
}

impl Shard {
    /// Part `part` of `parts`, if `1 <= part <= parts <= 10_000`.
    pub fn new(part: usize, parts: usize) -> Option<Shard> {
        ((1..=parts).contains(&part) && parts <= MOST_PARTS).then_some(Shard { part, parts })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.parts)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard, Error> {
        let shard = text
            .split_once('/')
            .and_then(|(part, parts)| Shard::new(part.parse().ok()?, parts.parse().ok()?));
        shard.ok_or_else(|| msg!("bad-shard", text = quote(text), most = MOST_PARTS).into())
    }
}

/// The count of one part, with what it takes to add it safely to the others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShardCount {
    /// The solutions in this part.
    pub count: Count,
    /// A fingerprint of the puzzle.
    pub puzzle: String,
    /// A fingerprint of the way it was split, which may change between releases. Complete parts
    /// add up to the whole only if they agree on it.
    pub split: String,
}

fn short_hex(hasher: Sha256) -> String {
    hasher.finalize()[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn fingerprint(puzzle: &Puzzle) -> String {
    let mut cages: Vec<_> =
        puzzle.cages().iter().map(|cage| (cage.cells.0, cage.sum.unwrap_or(0))).collect();
    cages.sort_unstable();
    let mut houses: Vec<_> = puzzle.houses().iter().map(|house| house.cells.0).collect();
    houses.sort_unstable();
    let allowed = puzzle.allowed_digits().map(|digits| digits.0);
    short_hex(Sha256::new_with_prefix(
        serde_json::to_vec(&(cages, houses, &allowed[..])).expect("plain numbers"),
    ))
}

/// Deals tasks to the parts in turn, and fingerprints them all.
pub(super) struct Dealer {
    shard: Shard,
    dealt: usize,
    hasher: Sha256,
}

impl Dealer {
    pub fn new(shard: Shard) -> Dealer {
        Dealer { shard, dealt: 0, hasher: Sha256::new_with_prefix(shard.parts.to_string()) }
    }

    pub fn parts(&self) -> usize {
        self.shard.parts
    }

    pub fn tasks_wanted(&self) -> usize {
        (TASKS_A_PART * self.shard.parts).min(MOST_TASKS)
    }

    /// This part's share of `tasks`. `bytes` must fix what a task counts.
    pub fn deal<T>(&mut self, mut tasks: Vec<T>, bytes: impl Fn(&T) -> Vec<u8>) -> Vec<T> {
        tasks.retain(|task| {
            self.hasher.update(bytes(task));
            self.dealt += 1;
            (self.dealt - 1) % self.shard.parts + 1 == self.shard.part
        });
        tasks
    }

    pub fn finish(self, puzzle: &Puzzle, count: Count) -> ShardCount {
        ShardCount { count, puzzle: fingerprint(puzzle), split: short_hex(self.hasher) }
    }
}
