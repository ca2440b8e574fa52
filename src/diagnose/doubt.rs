//! What is left open in a puzzle with several solutions, and how to close it.

use super::{Kind, Problem, Solvability};
use crate::Solver;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, PuzzleBuilder, Size};
use crate::{Ending, Grid, Puzzle, Rule};

/// Each new given is the one that rules out most of this many other solutions.
const SAMPLE: usize = 64;
/// More cells than this are counted and not listed.
const MOST_LISTED: usize = 16;
/// About a millisecond, and far more than a published HyperSudoku takes.
const ADVICE_GUESSES: u64 = 2000;

fn solutions(solver: &Solver, puzzle: &Puzzle, limit: usize) -> Result<Vec<Grid>, Ending> {
    let found = solver.solve(puzzle, limit);
    match found.ending {
        Ending::Complete | Ending::Limit => Ok(found.grids),
        stopped => Err(stopped),
    }
}

/// The puzzle with windows, if it is a plain grid and a moment's search shows that they give it
/// exactly one solution. This is only advice, for which no answer may wait.
pub(crate) fn unique_as_hyper(solver: &Solver, puzzle: &Puzzle) -> Option<Puzzle> {
    let is_plain = puzzle.size() == Size::Nine
        && !puzzle.has_rule(Rule::Hyper)
        && puzzle.cages.is_empty()
        && puzzle.constraints.is_empty();
    let hyper = is_plain.then(|| PuzzleBuilder::from(puzzle).rule(Rule::Hyper).build().ok())??;
    (solver.settle_within(&hyper, ADVICE_GUESSES) == Ok(Some(Solvability::Unique))).then_some(hyper)
}

/// What to say if [`unique_as_hyper`] finds a puzzle.
pub(crate) fn hyper_doubt() -> Message {
    msg!("doubt-hyper", advice = msg!("advice-hyper").advising([]))
}

/// A few givens of `solution` that rule out all the others.
fn settle(
    solver: &Solver,
    puzzle: &Puzzle,
    solution: &Grid,
) -> Result<(Puzzle, Vec<(Cell, u8)>), Ending> {
    let (mut settled, mut added) = (puzzle.clone(), Vec::new());
    loop {
        let others = solutions(solver, &settled, SAMPLE)?;
        let ruled_out = |&(cell, digit): &(Cell, u8)| {
            others.iter().filter(|other| other.get(cell) != Some(digit)).count()
        };
        let Some((cell, digit)) =
            solution.filled().max_by_key(ruled_out).filter(|best| ruled_out(best) > 0)
        else {
            break;
        };
        settled.givens.set(cell, digit);
        added.push((cell, digit));
    }
    // A later given may have made an earlier one needless.
    for (cell, digit) in std::mem::take(&mut added) {
        settled.givens.set(cell, 0);
        if solutions(solver, &settled, 2)?.len() > 1 {
            settled.givens.set(cell, digit);
            added.push((cell, digit));
        }
    }
    added.sort_by_cached_key(|(cell, _)| cell.index());
    Ok((settled, added))
}

pub(super) fn explain(
    solver: &Solver,
    puzzle: &Puzzle,
    solution: &Grid,
    problems: &mut Vec<Problem>,
) -> Result<(), Ending> {
    let mend = |message, cells, mended| Problem {
        mended: Some(mended),
        ..Problem::new(Kind::Mend, message, cells)
    };
    if let Some(hyper) = unique_as_hyper(solver, puzzle) {
        problems.push(mend(hyper_doubt(), CellSet::EMPTY, hyper));
    }
    let candidates = solver.candidates(puzzle);
    if candidates.ending != Ending::Complete {
        return Err(candidates.ending);
    }
    let cells: CellSet =
        puzzle.size().cells().iter().filter(|&cell| candidates.of(cell).len() > 1).collect();
    let message = match cells.len() {
        ..=MOST_LISTED => {
            let open = cells.iter().map(|cell| format!("{cell} {{{}}}", candidates.of(cell)));
            msg!("doubt-cells", cells = Value::all(open))
        }
        count => msg!("doubt-many-cells", count, advice = msg!("advice-candidates").advising([])),
    };
    problems.push(Problem::new(Kind::Doubt, message, cells));
    let (settled, added) = settle(solver, puzzle, solution)?;
    let givens = Value::all(added.iter().map(|(cell, digit)| format!("{cell} = {digit}")));
    let change = msg!("mend-add-givens", givens, count = added.len());
    problems.push(mend(
        msg!("mend-unique", change),
        added.iter().map(|&(cell, _)| cell).collect(),
        settled,
    ));
    Ok(())
}
