//! Turns a puzzle with sums into puzzles with none, by filling the summed cells in every way.

use std::collections::BTreeMap;

use super::walk::likely_nodes;
use crate::Solver;
use crate::model::combinations::combinations;
use crate::model::{CELLS, Cell, CellSet, DigitSet, Peers, Puzzle};
use crate::search::Ending;

/// So few summed cells leave most of the grid open, and so few cases cost little.
const FEW_SUMMED_CELLS: usize = 9;
pub(super) const FEW_CASES: usize = 200;
/// Each takes some 900 bytes while they are found.
const MOST_CASES: usize = 100_000;
/// How many cells may be filled on the way to few cases, or to each of many.
const FEW_STEPS: usize = 200_000;
const STEPS_A_CASE: usize = 10;
/// Cases with this many solutions each are counted faster than by a stock.
const RICH: f64 = 10_000.0;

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
    if !super::suits(puzzle) || open.count() > FEW_SUMMED_CELLS {
        Ok(None)
    } else {
        up_to(FEW_CASES, FEW_STEPS, puzzle, solver)
    }
}

/// The cases of `puzzle`, if it has enough `solutions` to make them rich.
pub(in crate::search) fn rich_cases<'a>(
    puzzle: &'a Puzzle,
    solver: &Solver,
    solutions: f64,
) -> Result<Option<Vec<Case<'a>>>, Ending> {
    let most = ((solutions / RICH) as usize).min(MOST_CASES);
    up_to(most, STEPS_A_CASE * most, puzzle, solver)
}

fn summed_cells(puzzle: &Puzzle) -> CellSet {
    puzzle.sums().map(|(cells, _)| cells).collect()
}

/// The cases of `puzzle`, unless they are more than `most`, or take more `steps` to find.
fn up_to<'a>(
    most: usize,
    steps: usize,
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
    let narrowed = |mut allowed: Allowed, left: CellSet| {
        narrow_to_sums(puzzle, &mut allowed, left).then_some((allowed, left))
    };
    let children = |&(allowed, left): &(Allowed, CellSet)| -> Vec<(Allowed, CellSet)> {
        let Some(cell) = left.iter().min_by_key(|cell| allowed[cell.index()].len()) else {
            return Vec::new();
        };
        let with = |digit| narrowed(fill(allowed, (cell, digit)), left.without(cell));
        allowed[cell.index()].iter().filter_map(with).collect()
    };
    let mut pending = Vec::from_iter(narrowed(start, summed_cells(puzzle)));
    if pending.iter().any(|&root| likely_nodes(root, children) > steps as f64) {
        return Ok(None);
    }
    for step in 0..steps {
        if step % 1000 == 0 {
            solver.control.check()?;
        }
        let Some((allowed, left)) = pending.pop() else {
            return Ok(Some(found.into_values().collect()));
        };
        pending.extend(children(&(allowed, left)));
        if left.is_empty() && is_consistent(puzzle, &peers, &allowed) {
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
        let kept: DigitSet =
            combinations(puzzle.size(), cells.len(), sum).iter().copied().filter(fits).collect();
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
