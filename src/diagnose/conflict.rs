//! A small set of clues that cannot hold together.

use super::{Kind, Problem, probe};
use crate::Ending;
use crate::Solver;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, Puzzle, PuzzleBuilder, SIDE};

/// A clue stays in the set if doing without it takes more than this to settle. The set is then
/// larger than it need be, but still a conflict.
const GUESSES: u64 = 1000;
/// More clues than this are counted and not listed.
const MOST_LISTED: usize = 14;

#[derive(Clone, Copy, PartialEq)]
enum Clue {
    Cage(usize),
    Given(Cell),
    Restriction(usize),
    /// A clue of a further rule.
    Further(usize),
}

impl Clue {
    fn cells(self, draft: &PuzzleBuilder) -> CellSet {
        match self {
            Clue::Cage(index) => draft.cages[index].cells,
            Clue::Given(cell) => CellSet::of(cell),
            Clue::Restriction(index) => CellSet::of(draft.restrictions[index].0),
            Clue::Further(index) => draft.clues[index].0.cell_set(),
        }
    }

    fn name(self, draft: &PuzzleBuilder) -> Option<Message> {
        let head = self.cells(draft).first()?;
        Some(match self {
            Clue::Cage(index) => match draft.cages[index].sum {
                Some(sum) => msg!("conflict-cage", sum, head),
                None => msg!("name-sumless-cage", head),
            },
            Clue::Given(cell) => msg!("conflict-given", cell, digit = draft.givens[cell.index()]),
            Clue::Restriction(index) => {
                msg!("conflict-restriction", cell = head, digits = draft.restrictions[index].1)
            }
            Clue::Further(index) => draft.clues[index].0.name(),
        })
    }
}

fn with_only(draft: &PuzzleBuilder, clues: &[Clue]) -> PuzzleBuilder {
    let mut part = draft.clone();
    (part.cages, part.restrictions, part.clues) = (Vec::new(), Vec::new(), Vec::new());
    part.givens.fill(0);
    for &clue in clues {
        match clue {
            Clue::Cage(index) => part.cages.push(draft.cages[index]),
            Clue::Given(cell) => part.givens[cell.index()] = draft.givens[cell.index()],
            Clue::Restriction(index) => part.restrictions.push(draft.restrictions[index]),
            Clue::Further(index) => part.clues.push(draft.clues[index].clone()),
        }
    }
    part
}

/// Whether `part` asks for nothing that `whole` does not. Taking a clue away can add a demand, as
/// where the lack of a dot says something.
fn is_weaker(part: &PuzzleBuilder, whole: &Puzzle) -> bool {
    part.build()
        .is_ok_and(|part| part.primitives().all(|own| whole.primitives().any(|other| other == own)))
}

/// Drops each clue in turn, if the rest still have no solution.
fn shrink(
    solver: &Solver,
    draft: &PuzzleBuilder,
    mut clues: Vec<Clue>,
) -> Result<Vec<Clue>, Ending> {
    let whole = draft.build().ok().filter(|whole| !whole.constraints.is_empty());
    for clue in clues.clone() {
        let rest: Vec<Clue> = clues.iter().copied().filter(|&other| other != clue).collect();
        let part = with_only(draft, &rest);
        if whole.as_ref().is_none_or(|whole| is_weaker(&part, whole))
            && probe(solver, &part, 1, GUESSES)?.is_some_and(|found| found.is_empty())
        {
            clues = rest;
        }
    }
    Ok(clues)
}

/// Adds a conflict to `problems`, near the first mend among them.
pub(super) fn find(
    solver: &Solver,
    draft: &PuzzleBuilder,
    problems: &mut Vec<Problem>,
) -> Result<(), Ending> {
    let givens =
        (0..draft.givens.len()).filter(|&index| draft.givens[index] != 0).map(Cell::from_index);
    let all: Vec<Clue> = ((0..draft.cages.len()).map(Clue::Cage))
        .chain(givens.map(Clue::Given))
        .chain((0..draft.restrictions.len()).map(Clue::Restriction))
        .chain((0..draft.clues.len()).map(Clue::Further))
        .collect();
    let focus = problems.iter().find_map(|problem| problem.cells.first()).unwrap_or(Cell::at(0, 0));
    // Sums conflict along rows, along columns or in a patch, so each is kept longest in turn.
    let distances: [fn(usize, usize) -> usize; 3] =
        [|dy, dx| dy + dx, |dy, dx| SIDE * dy + dx, |dy, dx| dy + SIDE * dx];
    let mut smallest = all.clone();
    for distance in distances {
        let mut clues = all.clone();
        let to_focus =
            |cell: Cell| distance(cell.y().abs_diff(focus.y()), cell.x().abs_diff(focus.x()));
        clues.sort_by_cached_key(|clue| {
            let nearest = clue.cells(draft).iter().map(to_focus).min();
            usize::MAX - nearest.map_or(0, |distance| distance + 1)
        });
        smallest = std::cmp::min_by_key(smallest, shrink(solver, draft, clues)?, Vec::len);
    }
    smallest.sort_by_cached_key(|clue| clue.cells(draft).first().map_or(0, |cell| cell.index()));
    let count = smallest.len();
    let message = match count {
        0 => msg!("conflict-of-rules"),
        1..=MOST_LISTED => msg!(
            "conflict",
            clues = Value::all(smallest.iter().filter_map(|clue| clue.name(draft))),
            count
        ),
        _ => msg!("conflict-large", count),
    };
    problems.push(Problem::new(
        Kind::Conflict,
        message,
        smallest.iter().map(|clue| clue.cells(draft)).collect(),
    ));
    Ok(())
}
