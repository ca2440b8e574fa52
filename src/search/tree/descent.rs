//! The inner loops of a search: propagate, and guess.

use super::{Branch, Event, Tree};
use crate::model::DigitSet;
use crate::search::board::{Board, NEEDS, PARTS};
use crate::search::guess::Guess;
use crate::search::network::{Bits, Lattice, Network, differences};
use crate::search::ratings::Ratings;
use crate::search::sweep::{Applied, Cells, Sweep, each_part, has_open_cell};
use crate::search::vector::{Kernel, Vector, VectorPath};

/// Solutions are thick where they take fewer guesses than this each.
const THICK: u64 = 4;

/// One round of the network. As a kernel of its own it leaves the sweep its registers.
struct Round<'a> {
    network: &'a Network,
    board: &'a mut Board,
    /// The board as the network last saw it.
    seen: &'a mut Board,
    parts: usize,
}

impl Kernel for Round<'_> {
    /// Whether there is news, or the places at fault.
    type Output = Result<bool, Bits>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Result<bool, Bits> {
        let Round { network, board, seen, parts } = self;
        let Some(changed) = differences::<V>(board, seen, parts) else { return Ok(false) };
        let before = *board;
        network.round(board, seen, changed)?;
        Ok(differences::<V>(board, &before, parts).is_some())
    }
}

impl Round<'_> {
    #[inline(never)]
    fn on(self, path: VectorPath) -> Result<bool, Bits> {
        path.run(self)
    }
}

#[inline(always)]
fn small_board<V: Vector>(cells: Cells<V>, needs: V) -> Board {
    Board::small(each_part!(part => cells[part].store()), needs.store())
}

/// The search of a small grid, in which the sweep and the network take turns.
pub(super) struct Small<'a> {
    pub tree: &'a mut Tree,
    pub sweep: &'a Sweep,
    pub network: Option<&'a Network>,
    pub houses: &'a [u128],
    pub is_hard: bool,
    pub path: VectorPath,
    pub until: u64,
}

impl Kernel for Small<'_> {
    type Output = Event;

    #[inline(always)]
    fn run<V: Vector>(self) -> Event {
        let Small { tree, sweep, network, houses, is_hard, path, until } = self;
        // Where solutions are thick, they and not the guesses decide how large a subtree is.
        let is_rated = is_hard && tree.solutions * THICK <= tree.guesses + THICK;
        let mut ratings = is_rated.then(|| {
            tree.ratings.get_or_insert_with(|| Box::new(Ratings::new(!houses.is_empty())))
        });
        let mut seen = Board::ZERO;
        while let Some(Branch { board, mut share, mut guess, mut depth }) = tree.pending.pop() {
            if let Some(ratings) = &mut ratings {
                ratings.close(depth, tree.guesses);
            }
            let mut applied = Applied::NOTHING;
            let mut cells = each_part!(part => V::load(&board.0[part]));
            let mut needs = V::load(&board.0[NEEDS]);
            if network.is_some() {
                // The network had seen all but what the guess took.
                let taken = guess.map(|guess| guess.candidates::<V>(sweep));
                seen = match taken {
                    Some(taken) => {
                        small_board(each_part!(part => cells[part] | taken[part]), needs)
                    }
                    None => Board::ZERO,
                };
            }
            loop {
                let cages = match sweep.propagate(&mut cells, needs, &mut applied) {
                    Ok(cages) => cages,
                    Err(failure) => {
                        tree.weights.blame(sweep, &failure, guess);
                        break;
                    }
                };
                if let Some(network) = network {
                    let board = &mut small_board(cells, cages.needs);
                    match (Round { network, board, seen: &mut seen, parts: NEEDS }).on(path) {
                        Ok(false) => {}
                        Ok(true) => {
                            (cells, needs) =
                                (each_part!(part => V::load(&board.0[part])), cages.needs);
                            continue;
                        }
                        Err(culprits) => {
                            tree.weights.blame_places(culprits, guess);
                            break;
                        }
                    }
                }
                if !has_open_cell(&cells) {
                    return Event::Solution(small_board(cells, cages.needs));
                }
                if tree.guesses >= until {
                    let board = small_board(cells, cages.needs);
                    tree.pending.push(Branch { board, share, guess, depth });
                    return Event::Paused;
                }
                let (next, chance) = match &mut ratings {
                    Some(ratings) => {
                        depth = ratings.depth() + 1;
                        ratings.choose(sweep, houses, &tree.weights, &cells, &cages, tree.guesses)
                    }
                    None => tree.weights.choose(&cells),
                };
                tree.guesses += 1;
                guess = Some(next);
                let refuted;
                (cells, needs, refuted) = next.split(sweep, cells, cages.needs);
                let board = small_board(refuted, cages.needs);
                tree.pending.push(Branch { board, share: share * (1.0 - chance), guess, depth });
                share *= chance;
            }
        }
        Event::Exhausted
    }
}

/// The search of a large grid, in which the lattice and the network take turns.
pub(super) struct Large<'a> {
    pub tree: &'a mut Tree,
    pub lattice: &'a Lattice,
    pub network: Option<&'a Network>,
    pub path: VectorPath,
    pub until: u64,
}

impl Kernel for Large<'_> {
    type Output = Event;

    #[inline(always)]
    fn run<V: Vector>(self) -> Event {
        let Large { tree, lattice, network, path, until } = self;
        while let Some(mut branch) = tree.pending.pop() {
            let mut seen = branch.board;
            match branch.guess {
                Some(Guess::Cell(place, _)) => seen.set(place.into(), DigitSet::EMPTY),
                _ => seen = Board::ZERO,
            }
            loop {
                let board = &mut branch.board;
                let has_news = lattice.propagate(board).and_then(|()| match network {
                    Some(network) => {
                        Round { network, board, seen: &mut seen, parts: PARTS }.on(path)
                    }
                    None => Ok(false),
                });
                match has_news {
                    Ok(false) => {}
                    Ok(true) => continue,
                    Err(culprits) => {
                        tree.weights.blame_places(culprits, branch.guess);
                        break;
                    }
                }
                let Some((place, digit)) = tree.weights.choose_among_many(board) else {
                    return Event::Solution(branch.board);
                };
                if tree.guesses >= until {
                    tree.pending.push(branch);
                    return Event::Paused;
                }
                tree.guesses += 1;
                let candidates = board.get(place.into());
                let chance = 1.0 / candidates.len() as f64;
                branch.guess = Some(Guess::Cell(place, digit));
                branch.board.set(place.into(), candidates - DigitSet(digit));
                tree.pending.push(Branch { share: branch.share * (1.0 - chance), ..branch });
                branch.board.set(place.into(), DigitSet(digit));
                branch.share *= chance;
            }
        }
        Event::Exhausted
    }
}
