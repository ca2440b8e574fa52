//! A random full grid.

use crate::Solver;
use crate::random::Random;
use crate::{Ending, Grid, Puzzle};

const GUESSES: u64 = 300;

/// Scatters some digits that do not clash, has the engine fill in the rest, and relabels the
/// digits, since the engine has its favourites.
pub(super) fn random_solution(
    empty: &Puzzle,
    solver: &Solver,
    random: &mut Random,
) -> Result<Grid, Ending> {
    let (size, peers) = (empty.size(), empty.peers());
    loop {
        let mut start = empty.clone();
        for cell in random.shuffled(size.cells()).into_iter().take(size.side() + 2) {
            let is_free = |&digit: &u8| {
                peers.of(cell).iter().all(|peer| start.givens.get(peer) != Some(digit))
            };
            let digit = random.pick(size.digits().iter().filter(is_free));
            start.givens.set(cell, digit.unwrap_or(0));
        }
        if let Some(grid) =
            solver.solve_within(&start, 1, GUESSES)?.and_then(|mut grids| grids.pop())
        {
            let labels = [vec![0], random.shuffled(size.digits().iter())].concat();
            return Ok(Grid { size, digits: grid.digits.map(|digit| labels[usize::from(digit)]) });
        }
    }
}
