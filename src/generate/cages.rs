//! A killer in the making.

use super::Design;
use super::partition::Partition;
use super::recipe::Order;
use crate::Solver;
use crate::model::{Cage, Cell, CellSet, DigitSet};
use crate::random::Random;
use crate::{Ending, Grid, Puzzle};

/// A layout that takes the engine more than this is beyond any person.
const GUESSES: u64 = 1000;
const REPAIRS: usize = 30;
/// Random changes fail often, and cost little.
const TRIES: usize = 40;

#[derive(Clone)]
pub(super) struct Killer<'a> {
    order: &'a Order,
    solver: &'a Solver,
    partition: Partition<'a>,
}

type Change<'a> = fn(&Partition<'a>, Cell, &mut Random) -> Option<Partition<'a>>;

/// Whether some cage tells `other` from the solution.
fn rules_out(partition: &Partition, other: &Grid) -> bool {
    partition.cages.iter().any(|&cage| {
        let digits: DigitSet =
            cage.iter().filter_map(|cell| other.get(cell)).map(DigitSet::of).collect();
        digits.len() < cage.len() || digits.sum() != partition.digits_in(cage).sum()
    })
}

impl<'a> Killer<'a> {
    pub fn start(
        order: &'a Order,
        solver: &'a Solver,
        solution: Grid,
        random: &mut Random,
    ) -> Result<Option<Killer<'a>>, Ending> {
        match (0..TRIES).find_map(|_| Partition::random(order, solution, random)) {
            Some(partition) => Killer { order, solver, partition }.made_unique(random),
            None => Ok(None),
        }
    }

    /// Moves cage walls where a second solution differs, until there is none.
    fn made_unique(mut self, random: &mut Random) -> Result<Option<Killer<'a>>, Ending> {
        for _ in 0..REPAIRS {
            let Some(solutions) = self.solver.solve_within(&self.puzzle(), 2, GUESSES)? else {
                break;
            };
            let solution = self.partition.solution;
            let Some(other) = solutions.iter().find(|&other| *other != solution) else {
                return Ok(Some(self));
            };
            let differing = solution.differences(other);
            let repaired = (0..TRIES).find_map(|_| {
                let change: Change =
                    if random.chance(75) { Partition::shift } else { Partition::split };
                change(&self.partition, random.pick(differing.iter())?, random)
                    .filter(|changed| rules_out(changed, other))
            });
            let Some(repaired) = repaired else { break };
            self.partition = repaired;
        }
        Ok(None)
    }

    /// Tries `change` on cells of `focus`, and a shift if it fits nowhere.
    fn changed(
        &self,
        change: Change<'a>,
        focus: CellSet,
        random: &mut Random,
    ) -> Result<Option<Killer<'a>>, Ending> {
        let mut tries = [change, Partition::shift].into_iter().flat_map(|change| [change; TRIES]);
        match tries.find_map(|change| change(&self.partition, random.pick(focus.iter())?, random)) {
            Some(partition) => Killer { partition, ..*self }.made_unique(random),
            None => Ok(None),
        }
    }
}

impl Design for Killer<'_> {
    fn puzzle(&self) -> Puzzle {
        let cage =
            |&cells: &CellSet| Cage { cells, sum: Some(self.partition.digits_in(cells).sum()) };
        let mut cages: Vec<Cage> = self.partition.cages.iter().map(cage).collect();
        cages.sort_by_cached_key(|cage| cage.head().index());
        Puzzle { cages, ..self.order.empty.clone() }
    }

    fn harder(&self, random: &mut Random) -> Result<Option<Self>, Ending> {
        let change: Change = if random.chance(70) { Partition::merge } else { Partition::shift };
        self.changed(change, self.order.size().cells(), random)
    }

    fn easier(&self, focus: CellSet, random: &mut Random) -> Result<Option<Self>, Ending> {
        let change: Change = if random.chance(70) { Partition::split } else { Partition::shift };
        self.changed(change, focus, random)
    }
}
