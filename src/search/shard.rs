//! One part of a count, for work that is spread over machines.
//!
//! Every part splits the count into the same list of tasks, with no regard to the clock, the
//! threads or the vector path, and takes every N-th of them.

use std::fmt;
use std::str::FromStr;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::Count;
use super::board::packed;
use crate::message::{msg, quote};
use crate::model::{Constraint, Size};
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

/// The same for a puzzle however its parts are ordered, and in every release.
fn fingerprint(puzzle: &Puzzle) -> String {
    let (size, allowed) = (puzzle.size(), puzzle.allowed_digits());
    let mut hasher = Sha256::new();
    let mut parts: Vec<String> = Vec::new();
    if size.is_large() {
        let digits = allowed.map(|digits| digits.0);
        hasher.update(json!(digits[..]).to_string());
        parts.extend(puzzle.cages.iter().map(|cage| json!([cage.cells, cage.sum]).to_string()));
        parts.extend(puzzle.houses().iter().map(|house| json!(house.cells).to_string()));
    } else {
        let sorted = |mut sets: Vec<(u128, u32)>| {
            sets.sort_unstable();
            sets
        };
        let cages = sorted(
            puzzle.cages.iter().map(|cage| (packed(cage.cells), cage.sum.unwrap_or(0))).collect(),
        );
        let houses = sorted(puzzle.houses().iter().map(|house| (packed(house.cells), 0)).collect());
        let houses: Vec<u128> = houses.into_iter().map(|(cells, _)| cells).collect();
        let digits: Vec<u16> =
            Size::Nine.cells().iter().map(|cell| allowed[cell.index()].0).collect();
        hasher.update(serde_json::to_vec(&(cages, houses, digits)).expect("plain numbers"));
    }
    for Constraint { clue, .. } in &puzzle.constraints {
        parts.push(json!([clue.kind.name(), clue.cells, clue.number, clue.digits]).to_string());
    }
    parts.sort_unstable();
    hasher.update(parts.concat());
    short_hex(hasher)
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
