//! Depth-first search over a stack of boards, in slices that the caller can stop between.

use super::board::Board;
use super::guess::{Guess, Weights};
use super::sweep::{Plan, each_part};
use super::vector::{Kernel, Vector, VectorPath};

/// A part of the search that is still to do.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub board: Board,
    /// Its likely fraction of the whole search, for reports of progress and for splitting.
    pub share: f64,
    guess: Option<Guess>,
}

impl Branch {
    pub fn root(board: Board) -> Branch {
        Branch { board, share: 1.0, guess: None }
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
    /// The shallowest, and so the largest, at the bottom.
    pub pending: Vec<Branch>,
    pub weights: Weights,
    pub guesses: u64,
}

impl Tree {
    pub fn new(weights: Weights) -> Tree {
        Tree { pending: Vec::new(), weights, guesses: 0 }
    }

    /// Drops the pending work for `branch`, and keeps what has been learnt.
    pub fn restart(&mut self, branch: Branch) {
        self.pending.clear();
        self.pending.push(branch);
    }

    /// Searches to the next solution, or until `guesses` reaches `until`.
    pub fn advance(&mut self, plan: &Plan, path: VectorPath, until: u64) -> Event {
        path.run(Advance { tree: self, plan, until })
    }
}

struct Advance<'a> {
    tree: &'a mut Tree,
    plan: &'a Plan,
    until: u64,
}

impl Kernel for Advance<'_> {
    type Output = Event;

    #[inline(always)]
    fn run<V: Vector>(self) -> Event {
        let Advance { tree, plan, until } = self;
        while let Some(Branch { board, mut share, mut guess }) = tree.pending.pop() {
            let mut cells = each_part!(part => V::load(&board.cells[part]));
            let mut needs = V::load(&board.needs);
            loop {
                let cages = match plan.propagate(&mut cells, needs) {
                    Ok(cages) => cages,
                    Err(failure) => {
                        tree.weights.blame(plan, &failure, guess);
                        break;
                    }
                };
                let board = Board {
                    cells: each_part!(part => cells[part].store()),
                    needs: cages.needs.store(),
                };
                let Some((next, chance)) = tree.weights.choose(plan, &cells, &cages) else {
                    return Event::Solution(board);
                };
                if tree.guesses >= until {
                    tree.pending.push(Branch { board, share, guess });
                    return Event::Paused;
                }
                tree.guesses += 1;
                guess = Some(next);
                let refuted;
                (cells, needs, refuted) = next.split(plan, cells, cages.needs);
                let board = Board { cells: each_part!(part => refuted[part].store()), ..board };
                tree.pending.push(Branch { board, share: share * (1.0 - chance), guess });
                share *= chance;
            }
        }
        Event::Exhausted
    }
}
