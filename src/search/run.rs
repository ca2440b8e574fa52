//! One puzzle's search, in stages: a cheap plan first, and a thorough one if that is not enough.

use super::board::{Board, NEEDS};
use super::harvest::Harvest;
use super::layout::Layout;
use super::leftovers::is_irregular;
use super::plan::{Effort, Plan};
use super::team::Job;
use super::tree::{Branch, Event, Tree};
use super::vector::Lanes;
use super::weights::Weights;
use super::{Count, Ending};
use crate::Solver;
use crate::model::{Grid, Puzzle};

/// Guesses that cost about as much as a thorough plan. Nearly all newspaper killers need fewer.
const LIGHT_GUESSES: u64 = 64;

/// A thorough plan for further rules costs more, and gains less.
const LIGHT_GUESSES_WITH_RULES: u64 = 200;

pub(super) struct Run<'a> {
    pub puzzle: &'a Puzzle,
    pub solver: &'a Solver,
    /// The start, as far as it has been propagated.
    pub root: Board,
    pub tree: Tree,
}

impl<'a> Run<'a> {
    pub fn new(puzzle: &'a Puzzle, solver: &'a Solver) -> Run<'a> {
        Run {
            puzzle,
            solver,
            root: Board::new(puzzle),
            tree: Tree::new(Weights::new(puzzle.size())),
        }
    }

    /// Brings every solution to `harvest`, until it has enough.
    pub fn list(mut self, harvest: &Harvest) -> Count {
        let ending = match self.try_lightly(harvest.limit()) {
            Some(grids) => {
                harvest.deliver(grids.len() as u128, &grids).err().unwrap_or(Ending::Complete)
            }
            None => {
                let plan = self.thorough_plan();
                match self.start(&plan, u64::MAX) {
                    Ok(()) => self.job(&plan, harvest).explore(&mut self.tree, Vec::new()),
                    Err(ending) => ending,
                }
            }
        };
        self.outcome(harvest, ending)
    }

    /// Up to `limit` solutions on this thread, or nothing if `guesses` are too few to tell.
    pub fn within(mut self, limit: usize, guesses: u64) -> Result<Option<Vec<Grid>>, Ending> {
        self.solver.control.check()?;
        if let Some(grids) = self.try_lightly(limit as u128) {
            return Ok(Some(grids));
        }
        let (plan, mut grids) = (self.thorough_plan(), Vec::new());
        self.start(&plan, guesses)?;
        while grids.len() < limit {
            match self.tree.advance_watched(&plan, self.solver, guesses)? {
                Event::Solution(board) => grids.push(board.solution(self.puzzle.size())),
                Event::Exhausted => break,
                Event::Paused => return Ok(None),
            }
        }
        Ok(Some(grids))
    }

    /// Starts the tree from the root. On an irregular layout it takes turns of growing length with
    /// a search of that layout alone, until either has a result or `guesses` would be passed.
    fn start(&mut self, plan: &Plan, guesses: u64) -> Result<(), Ending> {
        let (tree, solver) = (&mut self.tree, self.solver);
        tree.restart(Branch::root(self.root));
        let (mut layout, mut turn) = (None, LIGHT_GUESSES);
        while plan.is_irregular && tree.guesses + 2 * turn < guesses {
            match tree.advance_watched(plan, solver, tree.guesses + turn)? {
                Event::Solution(board) => {
                    tree.pending.push(Branch::root(board));
                    break;
                }
                Event::Exhausted => break,
                Event::Paused => {}
            }
            let layout = layout.get_or_insert_with(|| Layout::of(self.puzzle, solver.path));
            match layout.can_be_filled(tree, solver, turn)? {
                Some(true) => break,
                Some(false) => tree.pending.clear(),
                None => turn *= 2,
            }
        }
        Ok(())
    }

    pub fn outcome(&self, harvest: &Harvest, ending: Ending) -> Count {
        Count { solutions: harvest.found(), ending, guesses: self.tree.guesses }
    }

    pub fn job<'j, 'v>(&self, plan: &'j Plan, harvest: &'j Harvest<'v>) -> Job<'j, 'v>
    where
        'a: 'j,
    {
        Job { plan, solver: self.solver, harvest }
    }

    /// Returns all solutions, or `limit` of them, if a short search under a light plan finds
    /// them. If not, it has still propagated the root and taught the weights, and so serves as
    /// a restart.
    pub fn try_lightly(&mut self, limit: u128) -> Option<Vec<Grid>> {
        let puzzle = self.puzzle;
        let has_clues = puzzle.sums().next().is_some() || !puzzle.constraints.is_empty();
        if puzzle.size().is_large() || !has_clues && !is_irregular(puzzle) {
            // The two plans differ too little.
            return None;
        }
        let plan = Plan::new(self.puzzle, &self.root, Effort::Light, self.solver.path);
        self.tree.restart(Branch::root(self.root));
        let (mut grids, mut until) = (Vec::new(), 0);
        while (grids.len() as u128) < limit {
            match self.tree.advance(&plan, self.solver.path, until) {
                Event::Solution(board) => grids.push(board.solution(self.puzzle.size())),
                Event::Exhausted => break,
                Event::Paused if until == 0 => {
                    // Needs belong to one plan's lanes.
                    self.root = self.tree.pending[0].board;
                    self.root.0[NEEDS] = Lanes::ZERO;
                    until = if puzzle.constraints.is_empty() {
                        LIGHT_GUESSES
                    } else {
                        LIGHT_GUESSES_WITH_RULES
                    };
                }
                Event::Paused => return None,
            }
        }
        Some(grids)
    }

    pub fn thorough_plan(&mut self) -> Plan {
        let plan = Plan::new(self.puzzle, &self.root, Effort::Full, self.solver.path);
        self.tree.weights.favour(plan.derived.iter().copied());
        plan
    }
}
