//! A random full grid.

use crate::Solver;
use crate::model::Primitive;
use crate::random::Random;
use crate::{Ending, Grid, Puzzle};

const GUESSES: u64 = 300;
/// After so many failures the rules count as tight, and the next tries have one digit less and
/// twice the guesses.
const TRIES: usize = 20;

/// Scatters some digits that do not clash, has the engine fill in the rest, and relabels the
/// digits if the rules allow, since the engine has its favourites. Nothing, if no grid meets them.
pub(super) fn random_solution(
    empty: &Puzzle,
    solver: &Solver,
    random: &mut Random,
) -> Result<Option<Grid>, Ending> {
    let (size, peers) = (empty.size(), empty.peers());
    let may_relabel =
        empty.primitives().all(|primitive| matches!(primitive, Primitive::Distinct(_)));
    for round in (0..).map(|tried| tried / TRIES) {
        let (mut start, count) = (empty.clone(), (size.side() + 2).saturating_sub(round));
        for cell in random.shuffled(size.cells()).into_iter().take(count) {
            let is_free = |&digit: &u8| {
                peers.of(cell).iter().all(|peer| start.givens.get(peer) != Some(digit))
            };
            let digit = random.pick(size.digits().iter().filter(is_free));
            start.givens.set(cell, digit.unwrap_or(0));
        }
        match solver.solve_within(&start, 1, GUESSES << round.min(40))?.as_deref() {
            Some([grid]) if may_relabel => {
                let labels = [vec![0], random.shuffled(size.digits().iter())].concat();
                return Ok(Some(Grid {
                    size,
                    digits: grid.digits.map(|digit| labels[usize::from(digit)]),
                }));
            }
            Some([grid]) => return Ok(Some(*grid)),
            Some(_) if count == 0 => break,
            _ => {}
        }
    }
    Ok(None)
}
