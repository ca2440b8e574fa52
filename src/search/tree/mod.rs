//! Depth-first search over a stack of boards, in slices that the caller can stop between.

mod descent;

use descent::{Large, Small};

use super::Ending;
use super::board::Board;
use super::guess::Guess;
use super::plan::{Core, Plan};
use super::ratings::Ratings;
use super::vector::VectorPath;
use super::weights::Weights;
use crate::Solver;

/// Guesses without a solution after which a search that may have traps first turns elsewhere.
/// It costs hard killers a twentieth more guesses, so they never turn.
const PATIENCE: u64 = 100;
/// Guesses between two looks at the clock, for a search on one thread.
const SLICE: u64 = 500;

/// A part of the search that is still to do.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub board: Board,
    /// Its likely fraction of the whole search, for reports of progress and for splitting.
    pub share: f64,
    guess: Option<Guess>,
    /// How many rated guesses have it in their subtrees.
    depth: usize,
}

impl Branch {
    pub fn root(board: Board) -> Branch {
        Branch { board, share: 1.0, guess: None, depth: 0 }
    }
}

/// Why [`Tree::advance`] returned.
#[expect(clippy::large_enum_variant, reason = "a box would allocate for each solution")]
pub(super) enum Event {
    Solution(Board),
    /// The slice of guesses is used up.
    Paused,
    Exhausted,
}

#[derive(Clone)]
pub(super) struct Tree {
    /// The shallowest, and so mostly the largest, at the bottom.
    pub pending: Vec<Branch>,
    pub weights: Weights,
    /// Only a hard search pays for them.
    ratings: Option<Box<Ratings>>,
    pub guesses: u64,
    solutions: u64,
    /// When it last started, turned or found a solution, in guesses.
    waiting_since: u64,
    patience: u64,
}

impl Tree {
    pub fn new(weights: Weights) -> Tree {
        Tree {
            pending: Vec::new(),
            weights,
            ratings: None,
            guesses: 0,
            solutions: 0,
            waiting_since: 0,
            patience: PATIENCE,
        }
    }

    /// A tree with no work and no guesses yet, which knows what this one has learnt.
    pub fn apprentice(&self) -> Tree {
        let mut ratings = self.ratings.clone();
        ratings.iter_mut().for_each(|ratings| ratings.abandon());
        Tree { ratings, ..Tree::new(self.weights.clone()) }
    }

    /// Drops the pending work for `branch`, and keeps what has been learnt.
    pub fn restart(&mut self, branch: Branch) {
        self.pending.clear();
        self.take_up(branch);
        (self.waiting_since, self.patience) = (self.guesses, PATIENCE);
    }

    /// Has `branch` searched next, out of its turn.
    fn take_up(&mut self, branch: Branch) {
        self.pending.push(branch);
        self.ratings.iter_mut().for_each(|ratings| ratings.abandon());
    }

    /// Searches to the next solution, or until `guesses` reaches `until`.
    pub fn advance(&mut self, plan: &Plan, path: VectorPath, until: u64) -> Event {
        loop {
            let turn_at =
                plan.patience().map_or(!0, |times| self.waiting_since + times * self.patience);
            let (network, stop) = (plan.network.as_deref(), until.min(turn_at));
            let event = match &plan.core {
                Core::Small(sweep) => path.run(Small {
                    tree: self,
                    sweep,
                    network,
                    houses: &plan.houses,
                    is_hard: plan.is_hard,
                    path,
                    until: stop,
                }),
                Core::Large(lattice) => {
                    path.run(Large { tree: self, lattice, network, path, until: stop })
                }
            };
            match event {
                Event::Paused if turn_at < until => self.turn(),
                Event::Solution(board) => {
                    (self.waiting_since, self.solutions) = (self.guesses, self.solutions + 1);
                    return Event::Solution(board);
                }
                event => return event,
            }
        }
    }

    /// [`advance`](Self::advance), unless the solver has to stop first.
    pub fn advance_watched(
        &mut self,
        plan: &Plan,
        solver: &Solver,
        until: u64,
    ) -> Result<Event, Ending> {
        loop {
            match self.advance(plan, solver.path, until.min(self.guesses + SLICE)) {
                Event::Paused if self.guesses < until => solver.control.check()?,
                event => return Ok(event),
            }
        }
    }

    /// Takes up the largest branch next. One bad early guess can hide plenty of solutions for
    /// hours; this escapes it as a restart would, and loses no work.
    fn turn(&mut self) {
        let share = |&index: &usize| self.pending[index].share.to_bits();
        let largest = (0..self.pending.len()).max_by_key(share).unwrap_or(0);
        let branch = self.pending.remove(largest);
        self.take_up(branch);
        // Each turn leaves a stack behind, so they have to become rare.
        (self.waiting_since, self.patience) = (self.guesses, self.patience + self.patience / 10);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle;
    use crate::search::plan::Effort;
    use crate::testing::random_puzzle;

    #[test]
    fn turning_at_every_guess_loses_and_repeats_nothing() {
        let mut turns = 0;
        for (seed, puzzle) in (0..300).map(random_puzzle).enumerate() {
            let (root, mut grids) = (Board::new(&puzzle), Vec::new());
            let plan = Plan::new(&puzzle, &root, Effort::Full, VectorPath::default());
            let mut tree = Tree::new(Weights::new(puzzle.size()));
            tree.restart(Branch::root(root));
            loop {
                match tree.advance(&plan, VectorPath::default(), tree.guesses + 1) {
                    Event::Solution(board) => grids.push(board.solution(puzzle.size())),
                    Event::Exhausted => break,
                    Event::Paused => {
                        tree.patience = PATIENCE;
                        tree.turn();
                        turns += 1;
                    }
                }
            }
            grids.sort_unstable();
            assert_eq!(grids, oracle::solutions(&puzzle), "seed {seed}");
        }
        assert!(turns > 500, "{turns}");
    }
}
