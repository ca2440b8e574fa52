//! Propagation of one constraint at a time, for what the sweep cannot hold: the further rules, and
//! a large grid beyond its [`Lattice`].
//!
//! It keeps no queue. A round compares the board with the one that it saw last, and revisits the
//! constraints on the cells that differ.

mod build;
mod groups;
mod lattice;
mod links;
mod sums;
mod ways;

use std::sync::Arc;

pub(super) use lattice::Lattice;

use super::board::{Board, PARTS};
use super::vector::{LANES, Vector};
use crate::model::{Automaton, CELLS, DigitSet, Peers, SIDE, Size};

/// A lane of the board.
type Place = u8;

/// Some places, or some constraints.
#[derive(Clone, Copy, Default)]
pub(super) struct Bits([u64; CELLS / 64]);

impl Bits {
    fn of(places: impl IntoIterator<Item = Place>) -> Bits {
        let mut bits = Bits::default();
        places.into_iter().for_each(|place| bits.insert(place));
        bits
    }

    #[inline(always)]
    fn insert(&mut self, place: Place) {
        self.0[usize::from(place) / 64] |= 1 << (place % 64);
    }

    #[inline(always)]
    fn unite(&mut self, other: &Bits) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }
}

impl Iterator for Bits {
    type Item = Place;

    #[inline(always)]
    fn next(&mut self) -> Option<Place> {
        let (number, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some((64 * number as u32 + bit) as Place)
    }
}

/// A constraint cannot hold.
struct Broken;

type Narrowed = Result<(), Broken>;

impl Board {
    #[inline(always)]
    fn at(&self, place: Place) -> DigitSet {
        self.get(place.into())
    }

    /// Leaves a cell those of its candidates that are among `digits`.
    #[inline(always)]
    fn keep(&mut self, place: Place, digits: DigitSet) -> Narrowed {
        let kept = self.at(place) & digits;
        self.set(place.into(), kept);
        if kept.is_empty() { Err(Broken) } else { Ok(()) }
    }
}

enum Test {
    /// No digit repeats, and these are all there.
    Distinct(DigitSet),
    /// The places hold just the digits of one of these sets.
    Sets(Vec<DigitSet>),
    /// The first half of the places holds the same digits as the second.
    Balance,
    Sum(sums::Sum),
    Ways(ways::Table),
    Line(Arc<Automaton>),
}

struct Constraint {
    places: Vec<Place>,
    test: Test,
}

pub(super) struct Network {
    size: Size,
    pub peers: Peers,
    links: links::Links,
    constraints: Vec<Constraint>,
    /// By place. Constraints whose numbers differ by [`CELLS`] share a bit.
    watchers: [Bits; CELLS],
}

/// The places at which two boards differ, in their first `parts`.
#[inline(always)]
pub(super) fn differences<V: Vector>(board: &Board, other: &Board, parts: usize) -> Option<Bits> {
    let mut bits = Bits::default();
    for part in 0..parts.min(PARTS) {
        let differing = !V::bits(V::load(&board.0[part]).equals(V::load(&other.0[part])));
        bits.0[part / 2] |= u64::from(differing) << (part % 2 * LANES);
    }
    (bits.0 != [0; _]).then_some(bits)
}

impl Network {
    pub fn is_empty(&self) -> bool {
        self.constraints.is_empty() && self.links.is_empty()
    }

    /// Revisits what bears on the `changed` places, and notes in `seen` what they hold. A failure
    /// gives the places at fault.
    #[inline(always)]
    pub fn round(
        &self,
        board: &mut Board,
        seen: &mut Board,
        mut changed: Bits,
    ) -> Result<(), Bits> {
        let mut due = Bits::default();
        while let Some(place) = changed.next() {
            if board.at(place).is_empty() {
                return Err(Bits::of([place]));
            }
            seen.set(place.into(), board.at(place));
            due.unite(&self.watchers[usize::from(place)]);
            self.links.follow(place, board, &mut changed)?;
        }
        for first in due {
            for constraint in self.constraints[first.into()..].iter().step_by(CELLS) {
                if self.narrow(constraint, board).is_err() {
                    return Err(Bits::of(constraint.places.iter().copied()));
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn narrow(&self, Constraint { places, test }: &Constraint, board: &mut Board) -> Narrowed {
        match test {
            Test::Distinct(required) => groups::distinct(places, *required, board),
            Test::Sets(sets) => groups::sets(places, sets, &self.peers, board),
            Test::Balance => groups::balance(places, board),
            Test::Sum(sum) => sum.narrow(places, &self.peers, board),
            Test::Ways(table) => table.narrow(places, board),
            Test::Line(automaton) => {
                let mut candidates = gathered(places, board);
                automaton.narrow(&mut candidates[..places.len()]);
                keep_each(places, &candidates, board)
            }
        }
    }
}

/// The candidates of up to a house of `places`, and then all digits.
#[inline(always)]
fn gathered(places: &[Place], board: &Board) -> [DigitSet; SIDE] {
    let mut candidates = [DigitSet::ALL; SIDE];
    candidates.iter_mut().zip(places).for_each(|(digits, &place)| *digits = board.at(place));
    candidates
}

#[inline(always)]
fn keep_each(places: &[Place], kept: &[DigitSet; SIDE], board: &mut Board) -> Narrowed {
    for (&place, &digits) in places.iter().zip(kept) {
        board.keep(place, digits)?;
    }
    Ok(())
}
