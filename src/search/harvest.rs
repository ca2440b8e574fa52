//! Where the threads of a search bring their solutions.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::Ending;
use crate::Grid;
use crate::control::lock;

pub(super) type Visitor<'a> = &'a mut (dyn FnMut(&Grid) -> ControlFlow<()> + Send);

pub(super) struct Harvest<'a> {
    limit: u128,
    /// Whether solutions are wanted, and not just their number.
    pub wants_grids: bool,
    state: Mutex<State<'a>>,
}

struct State<'a> {
    found: u128,
    closed: bool,
    visitor: Option<Visitor<'a>>,
}

impl<'a> Harvest<'a> {
    pub fn new(limit: u128, visitor: Option<Visitor<'a>>) -> Harvest<'a> {
        let wants_grids = visitor.is_some();
        Harvest {
            limit,
            wants_grids,
            state: Mutex::new(State { found: 0, closed: false, visitor }),
        }
    }

    pub fn limit(&self) -> u128 {
        self.limit
    }

    pub fn found(&self) -> u128 {
        lock(&self.state).found
    }

    /// Takes `count` solutions, which are `grids` if those are wanted. Fails once it has enough.
    pub fn deliver(&self, count: u128, grids: &[Grid]) -> Result<(), Ending> {
        let State { found, closed, visitor } = &mut *lock(&self.state);
        match visitor {
            None => *found = (*found + count).min(self.limit),
            Some(visit) => {
                for grid in grids {
                    if !*closed && *found < self.limit {
                        *found += 1;
                        *closed = visit(grid).is_break();
                    }
                }
            }
        }
        if *closed || *found == self.limit { Err(Ending::Limit) } else { Ok(()) }
    }
}
