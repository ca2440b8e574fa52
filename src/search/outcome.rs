//! What a search returns.

use crate::{Ending, Grid};

/// The solutions that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// In increasing order.
    pub grids: Vec<Grid>,
    /// Whether there may be others.
    pub ending: Ending,
    /// A measure of the work done. It varies between releases, and with several threads.
    pub guesses: u64,
}

impl Solutions {
    /// The solution, if the search proved that there is exactly one.
    pub fn unique(&self) -> Option<&Grid> {
        match self.grids.as_slice() {
            [only] if self.ending == Ending::Complete => Some(only),
            _ => None,
        }
    }
}

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// Exact if the search is complete, and otherwise a lower bound. No grid has enough
    /// solutions to overflow it.
    pub solutions: u128,
    /// Whether there may be others.
    pub ending: Ending,
    /// A measure of the work done. It varies between releases, and with several threads.
    pub guesses: u64,
}

impl Count {
    /// The number of solutions, if the search proved it.
    pub fn exact(&self) -> Option<u128> {
        (self.ending == Ending::Complete).then_some(self.solutions)
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solvability {
    /// None.
    None,
    /// Exactly one.
    Unique,
    /// More than one.
    Several,
}

impl Solvability {
    pub(crate) fn of(solutions: &[Grid]) -> Solvability {
        [Solvability::None, Solvability::Unique, Solvability::Several][solutions.len().min(2)]
    }

    pub(crate) fn name(self) -> &'static str {
        ["none", "unique", "several"][self as usize]
    }
}
