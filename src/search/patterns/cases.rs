//! Turns a puzzle with sums into puzzles with none, by filling the summed cells in every way.

use std::collections::BTreeMap;

use crate::Solver;
use crate::model::combinations::combinations;
use crate::model::{CELLS, Cell, CellSet, DigitSet, Peers, Puzzle};
use crate::search::Ending;

/// So few summed cells leave most of the grid open, and so few cases cost little.
const FEW_SUMMED_CELLS: usize = 9;
pub(super) const FEW_CASES: usize = 200;
/// Each takes some 400 bytes while they are found.
const MOST_CASES: usize = 100_000;
/// How many cells may be filled on the way to each case allowed, and at the least.
const STEPS: (usize, usize) = (20, 200_000);
/// A case with this many solutions is counted faster than the tree lists them.
const RICH: usize = 200;

type Allowed = [DigitSet; CELLS];

/// The puzzle with its sums settled in one way.
pub(in crate::search) struct Case<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) allowed: Allowed,
    /// How many fillings it stands for, which differ only in the names of their digits.
    pub(super) weight: u128,
}

impl Case<'_> {
    /// All that fixes its count, within one puzzle.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let digits = self.allowed.iter().flat_map(|digits| digits.0.to_le_bytes());
        digits.chain(self.weight.to_le_bytes()).collect()
    }
}

/// The cases of `puzzle`, if its sums make few.
pub(in crate::search) fn few_cases<'a>(
    puzzle: &'a Puzzle,
    solver: &Solver,
) -> Result<Option<Vec<Case<'a>>>, Ending> {
    let allowed = puzzle.allowed_digits();
    let open = summed_cells(puzzle).iter().filter(|cell| allowed[cell.index()].len() > 1);
    if open.count() > FEW_SUMMED_CELLS { Ok(None) } else { up_to(FEW_CASES, puzzle, solver) }
}

/// The cases of `puzzle`, if they beat the tree at counting as far as `limit`.
pub(in crate::search) fn cases<'a>(
    puzzle: &'a Puzzle,
    solver: &Solver,
    limit: u128,
) -> Result<Option<Vec<Case<'a>>>, Ending> {
    let most = (limit / RICH as u128).min(MOST_CASES as u128) as usize;
    match few_cases(puzzle, solver)? {
        None if most > FEW_CASES && has_rich_case(puzzle, solver)? => up_to(most, puzzle, solver),
        few => Ok(few),
    }
}

fn summed_cells(puzzle: &Puzzle) -> CellSet {
    puzzle.sums().map(|(cells, _)| cells).collect()
}

/// Judges by the case of the first solution, which is the same on every run.
fn has_rich_case(puzzle: &Puzzle, solver: &Solver) -> Result<bool, Ending> {
    const GUESSES: u64 = 20_000;
    let first = solver.solve_within(puzzle, 1, GUESSES)?.and_then(|mut grids| grids.pop());
    let (Some(solution), mut case) = (first, puzzle.clone()) else { return Ok(false) };
    let summed = summed_cells(puzzle);
    for (cell, digit) in solution.filled().filter(|&(cell, _)| summed.contains(cell)) {
        case.givens.set(cell, digit);
    }
    Ok(solver.solve_within(&case, RICH, GUESSES)?.is_some_and(|grids| grids.len() == RICH))
}

/// The cases of `puzzle`, unless they are more than `most`, or too slow to find.
fn up_to<'a>(
    most: usize,
    puzzle: &'a Puzzle,
    solver: &Solver,
) -> Result<Option<Vec<Case<'a>>>, Ending> {
    let (peers, mut found) = (puzzle.peers(), BTreeMap::new());
    let fill = |mut allowed: Allowed, (cell, digit): (Cell, u8)| {
        allowed[cell.index()] &= DigitSet::of(digit);
        peers.of(cell).iter().for_each(|peer| allowed[peer.index()] -= DigitSet::of(digit));
        allowed
    };
    let start = puzzle.givens().filled().fold(puzzle.allowed_digits(), fill);
    let mut pending = vec![(start, summed_cells(puzzle))];
    for step in 0..(STEPS.0 * most).max(STEPS.1) {
        if step % 1000 == 0 {
            solver.control.check()?;
        }
        let Some((mut allowed, left)) = pending.pop() else {
            return Ok(Some(found.into_values().collect()));
        };
        if !narrow_to_sums(puzzle, &mut allowed, left) {
            continue;
        }
        if let Some(cell) = left.iter().min_by_key(|cell| allowed[cell.index()].len()) {
            let digits = allowed[cell.index()].iter();
            pending.extend(digits.map(|digit| (fill(allowed, (cell, digit)), left.without(cell))));
        } else if is_consistent(puzzle, &peers, &allowed) {
            let mut nameless = places(&allowed, puzzle);
            nameless.sort_unstable();
            found.entry(nameless).or_insert(Case { puzzle, allowed, weight: 0 }).weight += 1;
            if found.len() > most {
                break;
            }
        }
    }
    Ok(None)
}

/// Keeps to the combinations that each cage's cells still offer, of which those not `left` are
/// filled. Returns whether every cage has one.
fn narrow_to_sums(puzzle: &Puzzle, allowed: &mut Allowed, left: CellSet) -> bool {
    puzzle.sums().all(|(cells, sum)| {
        let digits_in = |cells: CellSet| cells.iter().map(|cell| allowed[cell.index()]).collect();
        let (filled, offered): (DigitSet, DigitSet) = (digits_in(cells - left), digits_in(cells));
        let fits = |digits: &DigitSet| filled.is_within(*digits) && digits.is_within(offered);
        let kept: DigitSet = combinations(cells.len(), sum).iter().copied().filter(fits).collect();
        cells.iter().for_each(|cell| allowed[cell.index()] &= kept);
        !kept.is_empty()
    })
}

/// Whether each cell has a digit, and those with only one agree, as a cover takes for granted.
fn is_consistent(puzzle: &Puzzle, peers: &Peers, allowed: &Allowed) -> bool {
    let clashes = |cell: Cell| {
        let digits = allowed[cell.index()];
        digits.is_empty()
            || digits.len() == 1
                && peers.of(cell).iter().any(|peer| allowed[peer.index()] == digits)
    };
    !puzzle.size().cells().iter().any(clashes)
}

/// For each digit, the cells that allow it.
pub(super) fn places(allowed: &Allowed, puzzle: &Puzzle) -> Vec<CellSet> {
    let of_digit = |digit: u8| {
        puzzle.size().cells().iter().filter(|cell| allowed[cell.index()].contains(digit)).collect()
    };
    puzzle.size().digits().iter().map(of_digit).collect()
}
