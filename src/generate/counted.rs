//! A puzzle with an exact number of solutions, to test a program with.
//!
//! Givens are taken from a full grid until there are somewhat too many solutions. Among the
//! thousands of ways to add two givens, one then nearly always leaves just enough.

use super::order::Order;
use crate::model::Cell;
use crate::random::Random;
use crate::{Ending, Grid, Puzzle, PuzzleBuilder, Rule, Solver};

const GUESSES: u64 = 200_000;
/// A program that only backtracks is slow with few givens, so a puzzle gets up to this share.
const GIVENS_PERCENT: usize = 37;
/// Of so many, the one that tests most is kept.
const TRIES: usize = 12;

/// A given that could be added, with a bit for each solution that has it.
struct Addition {
    cell: Cell,
    digit: u8,
    solutions: Vec<u64>,
}

/// A puzzle with some givens of `full` and more than four times as many solutions as are wanted,
/// and those solutions.
fn loosened(
    order: &Order,
    solver: &Solver,
    full: &Grid,
    random: &mut Random,
) -> Result<Option<(Puzzle, Vec<Grid>)>, Ending> {
    let (enough, too_many) = (4 * order.solutions + 8, 16 * order.solutions + 64);
    let mut puzzle = Puzzle { givens: *full, ..order.empty.clone() };
    for (cell, digit) in random.shuffled(full.filled()) {
        puzzle.givens.set(cell, 0);
        match solver.solve_within(&puzzle, too_many, GUESSES)? {
            Some(grids) if grids.len() < enough => {}
            Some(grids) if grids.len() < too_many => return Ok(Some((puzzle, grids))),
            _ => puzzle.givens.set(cell, digit),
        }
    }
    Ok(None)
}

/// Those that some of the `solutions` have, and not all.
fn additions(puzzle: &Puzzle, solutions: &[Grid]) -> Vec<Addition> {
    let mut all = Vec::new();
    for cell in puzzle.size().cells() {
        let mut by_digit = vec![vec![0u64; solutions.len().div_ceil(64)]; puzzle.side()];
        for (index, grid) in solutions.iter().enumerate() {
            by_digit[grid.at(cell) as usize - 1][index / 64] |= 1 << (index % 64);
        }
        let additions =
            (1..).zip(by_digit).map(|(digit, solutions)| Addition { cell, digit, solutions });
        all.extend(additions.filter(|it| (1..solutions.len()).contains(&it.count_with(it))));
    }
    all
}

impl Addition {
    /// How many solutions have both.
    fn count_with(&self, other: &Addition) -> usize {
        let words = self.solutions.iter().zip(&other.solutions);
        words.map(|(own, others)| (own & others).count_ones() as usize).sum()
    }
}

/// Adds givens on which all of the `solutions` agree, which changes nothing but the work.
fn fill_up(puzzle: &mut Puzzle, solutions: &[&Grid], random: &mut Random) {
    let Some(first) = solutions.first() else { return };
    let (cells, given) = (puzzle.size().cells(), puzzle.givens.filled_cells());
    let agreed = solutions.iter().fold(cells - given, |left, grid| left - first.differences(grid));
    let wanted = (cells.len() * GIVENS_PERCENT / 100).saturating_sub(given.len());
    for cell in random.shuffled(agreed).into_iter().take(wanted) {
        puzzle.givens.set(cell, first.digits[cell.index()]);
    }
}

/// No two givens clash, even where there is no solution.
fn attempt(
    order: &Order,
    solver: &Solver,
    full: &Grid,
    random: &mut Random,
) -> Result<Option<Puzzle>, Ending> {
    let Some((mut puzzle, solutions)) = loosened(order, solver, full, random)? else {
        return Ok(None);
    };
    let (additions, peers) = (random.shuffled(additions(&puzzle, &solutions)), puzzle.peers());
    let clash = |a: &Addition, b: &Addition| {
        a.cell == b.cell || a.digit == b.digit && peers.of(a.cell).contains(b.cell)
    };
    let mut pairs = additions
        .iter()
        .enumerate()
        .flat_map(|(at, a)| additions[..at].iter().map(move |b| (a, b)));
    let Some((a, b)) = pairs.find(|(a, b)| !clash(a, b) && a.count_with(b) == order.solutions)
    else {
        return Ok(None);
    };
    puzzle.givens.set(a.cell, a.digit);
    puzzle.givens.set(b.cell, b.digit);
    let kept: Vec<&Grid> = solutions.iter().filter(|grid| puzzle.givens.is_part_of(grid)).collect();
    fill_up(&mut puzzle, &kept, random);
    Ok(Some(puzzle))
}

/// How many of its windows the puzzle has more solutions without, so that a program which forgets
/// one gives a wrong answer.
fn telling_windows(puzzle: &Puzzle, order: &Order, solver: &Solver) -> Result<usize, Ending> {
    let (windows, mut count) = (puzzle.windows(), 0);
    for forgotten in &windows {
        let mut draft = PuzzleBuilder::from(puzzle);
        draft.rules = draft.rules.without(Rule::Hyper);
        for &window in windows.iter().filter(|&window| window != forgotten) {
            draft.extra_region(window);
        }
        let looser = draft.build().expect("a window is an extra region");
        let found = solver.solve_within(&looser, order.solutions + 1, GUESSES)?;
        count += usize::from(found.is_none_or(|grids| grids.len() > order.solutions));
    }
    Ok(count)
}

pub(super) fn puzzle(
    order: &Order,
    solver: &Solver,
    full: &Grid,
    random: &mut Random,
) -> Result<Option<Puzzle>, Ending> {
    let mut tries = Vec::new();
    for _ in 0..TRIES {
        let Some(puzzle) = attempt(order, solver, full, random)? else { continue };
        let merit = (telling_windows(&puzzle, order, solver)?, puzzle.givens.filled_cells().len());
        tries.push((merit, puzzle));
    }
    Ok(tries.into_iter().max_by_key(|&(merit, _)| merit).map(|(_, puzzle)| puzzle))
}
