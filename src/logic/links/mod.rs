//! Statements about a position and the links between them, for chains.
//!
//! A *clause* lists statements of which at least one holds. A *conflict* is a pair that cannot
//! both hold. A chain goes from a true statement, through a conflict to a false one, and through
//! a clause of two to the next true one.

mod argument;
mod build;

pub(super) use argument::offer_chains;

use super::group::Group;
use crate::model::{Cell, CellSet, House};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Statement {
    /// One of these cells holds the digit. With one cell, this is a candidate.
    Somewhere(CellSet, u8),
    /// A group, by its index, has this one of its combinations.
    Combination(usize, usize),
}

/// Why at least one statement of a clause holds.
#[derive(Clone, Copy)]
enum Ground {
    Cell(Cell),
    House(House, u8),
    Group(usize),
}

/// What keeps two statements from both holding, where sight does not. Each is an index.
#[derive(Clone, Copy, PartialEq)]
enum Via {
    Group(usize),
    Piece(usize),
}

struct Clause {
    statements: Vec<usize>,
    ground: Ground,
}

pub(super) struct Links {
    groups: Vec<Group>,
    statements: Vec<Statement>,
    clauses: Vec<Clause>,
    /// For each statement, those it conflicts with, and what makes it so.
    conflicts: Vec<Vec<(usize, Option<Via>)>>,
    /// For each statement, the clauses that it is in.
    clauses_of: Vec<Vec<usize>>,
}
