//! A killer in the making.

use super::Design;
use super::order::Order;
use super::partition::Partition;
use super::signs::signs;
use crate::Solver;
use crate::model::{Cell, CellSet, DigitSet, PuzzleBuilder};
use crate::random::Random;
use crate::{Ending, Grid, Puzzle};

/// A layout that takes the engine more than this is beyond any person.
const GUESSES: u64 = 1000;
const REPAIRS: usize = 30;
/// Random changes fail often, and cost little.
const TRIES: usize = 40;
/// By grade, the percentage of cages that a greater-than killer starts without sums for.
const SUMLESS: [usize; 5] = [30, 40, 50, 60, 70];
/// With fewer cages than one in so many left without sums, it is a plain killer.
const RAREST_SUMLESS: usize = 6;

#[derive(Clone)]
pub(super) struct Killer<'a> {
    order: &'a Order,
    solver: &'a Solver,
    partition: Partition<'a>,
    /// A cage that starts in one of these has signs in place of its sum.
    sumless: CellSet,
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
        let share = SUMLESS[order.style() as usize];
        let sumless = order
            .size()
            .cells()
            .iter()
            .filter(|_| order.has_signs && random.chance(share))
            .collect();
        match (0..TRIES).find_map(|_| Partition::random(order, solution, random)) {
            Some(partition) => Killer { order, solver, partition, sumless }.made_unique(random),
            None => Ok(None),
        }
    }

    fn is_sumless(&self, cage: CellSet) -> bool {
        cage.first().is_some_and(|head| self.sumless.contains(head))
    }

    fn sumless_cages(&self) -> impl Iterator<Item = CellSet> + Clone {
        self.partition.cages.iter().copied().filter(|&cage| self.is_sumless(cage))
    }

    fn has_enough_sumless(&self) -> bool {
        self.sumless_cages().count() * RAREST_SUMLESS >= self.partition.cages.len()
    }

    /// Puts signs in place of each sum that the puzzle `is_right` without, up to the usual share.
    pub fn with_fewer_sums(
        mut self,
        is_right: impl Fn(&Puzzle) -> Result<bool, Ending>,
        random: &mut Random,
    ) -> Result<Option<Killer<'a>>, Ending> {
        let most = self.partition.cages.len() * SUMLESS[self.order.style() as usize] / 100;
        for cage in random.shuffled(self.partition.cages.clone()) {
            self.sumless |= cage;
            if self.sumless_cages().count() > most || !is_right(&self.puzzle())? {
                self.sumless -= cage;
            }
        }
        Ok(Some(self).filter(Killer::has_enough_sumless))
    }

    /// Gives back sums, or else moves cage walls, where a second solution differs, until there is none.
    fn made_unique(mut self, random: &mut Random) -> Result<Option<Killer<'a>>, Ending> {
        for _ in 0..REPAIRS * self.order.scale() {
            let Some(solutions) = self.solver.solve_within(&self.puzzle(), 2, GUESSES)? else {
                break;
            };
            let solution = self.partition.solution;
            let Some(other) = solutions.iter().find(|&other| *other != solution) else {
                return Ok(Some(self).filter(|it| !it.order.has_signs || it.has_enough_sumless()));
            };
            let differing = solution.differences(other);
            let total =
                |grid: &Grid, cage: CellSet| cage.iter().map(|cell| grid.at(cell)).sum::<i32>();
            let telling: Vec<CellSet> = self
                .sumless_cages()
                .filter(|&cage| total(other, cage) != total(&solution, cage))
                .collect();
            if !telling.is_empty() {
                self.sumless -= telling[random.below(telling.len())];
                continue;
            }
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
        let (mut draft, mut cages) =
            (PuzzleBuilder::from(&self.order.empty), self.partition.cages.clone());
        cages.sort_by_cached_key(|cage| cage.first().map_or(0, Cell::index));
        for cage in cages {
            draft
                .cage((!self.is_sumless(cage)).then(|| self.partition.digits_in(cage).sum()), cage);
        }
        signs(&self.partition, |cage| self.is_sumless(cage))
            .into_iter()
            .for_each(|sign| draft.clue(sign, None));
        draft.build().expect("the cages tile the grid")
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
