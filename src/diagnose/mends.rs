//! The single changes that would give a puzzle a solution.

use super::tiling::Tiling;
use super::{Kind, Problem, probe};
use crate::Ending;
use crate::Solver;
use crate::message::{Message, msg};
use crate::model::{Cell, CellSet, DraftCage, Grid, PuzzleBuilder, Rule, RuleKind};

const MOST_SHOWN: usize = 6;
/// Changes that leave several solutions are rarely the right one.
const MOST_LOOSE: usize = 3;
/// Every change gets this many guesses before any gets more.
const FIRST_GUESSES: u64 = 2000;

#[derive(Clone, Copy)]
enum Change {
    Sum {
        cage: usize,
        sum: u32,
    },
    /// One cell for another; either may be absent.
    Cell {
        cage: usize,
        old: Option<Cell>,
        new: Option<Cell>,
    },
    Move {
        cell: Cell,
        from: usize,
        to: usize,
    },
    SwapSums(usize, usize),
    AddCage {
        cells: CellSet,
        sum: u32,
    },
    DropCage(usize),
    /// Another digit, or none.
    Given(Cell, Option<u8>),
    DropClue(usize),
    DropWindows,
    DropDiagonals,
    DropRule(Rule, &'static RuleKind),
}

impl Change {
    fn apply(self, draft: &PuzzleBuilder) -> PuzzleBuilder {
        let mut draft = draft.clone();
        let cages = &mut draft.cages;
        match self {
            Change::Sum { cage, sum } => cages[cage].sum = Some(sum),
            Change::Cell { cage, old, new } => {
                let cage = &mut cages[cage];
                let old: CellSet = old.into_iter().collect();
                cage.cells = (cage.cells - (old - cage.repeated)) | new.into_iter().collect();
                cage.repeated -= old;
            }
            Change::Move { cell, from, to } => {
                cages[from].cells = cages[from].cells.without(cell);
                cages[to].add(cell);
            }
            Change::SwapSums(a, b) => (cages[a].sum, cages[b].sum) = (cages[b].sum, cages[a].sum),
            Change::AddCage { cells, sum } => _ = draft.cage(Some(sum), cells),
            Change::DropCage(cage) => _ = cages.remove(cage),
            Change::Given(cell, digit) => draft.givens[cell.index()] = digit.unwrap_or(0),
            Change::DropClue(clue) => _ = draft.clues.remove(clue),
            Change::DropWindows => draft.rules = draft.rules.without(Rule::Hyper),
            Change::DropDiagonals => draft.rules = draft.rules.without(Rule::Diagonals),
            Change::DropRule(rule, _) => draft.rules = draft.rules.without(rule),
        }
        draft
    }

    /// The words for it, the cells that it touches, and the cage whose line has the slip.
    fn describe(self, draft: &PuzzleBuilder) -> (Message, CellSet, Option<&DraftCage>) {
        let cages = &draft.cages;
        let head = |cage: usize| cages[cage].cells.first().unwrap_or(Cell::at(0, 0));
        let of_cage = |message, cage: usize, also: CellSet| {
            (message, cages[cage].cells | also, Some(&cages[cage]))
        };
        match self {
            Change::Sum { cage, sum } => {
                let old = cages[cage].sum.unwrap_or(0);
                of_cage(msg!("mend-sum", head = head(cage), sum, old), cage, CellSet::EMPTY)
            }
            Change::Cell { cage, old, new } => {
                let head = head(cage);
                let message = match (old, new) {
                    (Some(old), Some(new)) => msg!("mend-replace-cell", head, old, new),
                    (Some(old), _) if cages[cage].repeated.contains(old) => {
                        msg!("mend-cell-once", head, old)
                    }
                    (Some(old), _) => msg!("mend-drop-cell", head, old),
                    (None, new) => msg!("mend-add-cell", head, new = new.unwrap_or(head)),
                };
                of_cage(message, cage, new.into_iter().collect())
            }
            Change::Move { cell, from, to } => {
                of_cage(msg!("mend-move-cell", cell, head = head(to)), from, cages[to].cells)
            }
            Change::SwapSums(a, b) => of_cage(
                msg!("mend-swap-sums", first = head(a), second = head(b)),
                a,
                cages[b].cells,
            ),
            Change::AddCage { cells, sum } => (msg!("mend-add-cage", cells, sum), cells, None),
            Change::DropCage(cage) => {
                of_cage(msg!("mend-drop-cage", head = head(cage)), cage, CellSet::EMPTY)
            }
            Change::Given(cell, digit) => {
                let old = draft.givens[cell.index()];
                let message = digit.map_or(msg!("mend-drop-given", cell, old), |digit| {
                    msg!("mend-given", cell, digit, old)
                });
                (message, CellSet::of(cell), None)
            }
            Change::DropClue(clue) => {
                let (clue, _) = &draft.clues[clue];
                (msg!("mend-drop-clue", clue = clue.name()), clue.cell_set(), None)
            }
            Change::DropWindows => (msg!("mend-drop-windows"), CellSet::EMPTY, None),
            Change::DropDiagonals => (msg!("mend-drop-diagonals"), CellSet::EMPTY, None),
            Change::DropRule(_, kind) => {
                (msg!("mend-drop-clue", clue = kind.with_article()), CellSet::EMPTY, None)
            }
        }
    }

    /// How unlikely a slip it undoes.
    fn oddness(self, draft: &PuzzleBuilder, mended: &PuzzleBuilder) -> usize {
        let scattered = mended.cages.iter().filter(|cage| !cage.cells.is_connected()).count();
        let own = match self {
            Change::Sum { cage, sum } => {
                sum.abs_diff(draft.cages[cage].sum.unwrap_or(0)).min(4) as usize
            }
            Change::DropWindows | Change::DropDiagonals | Change::DropRule(..) => 0,
            Change::Given(_, None)
            | Change::SwapSums(..)
            | Change::DropCage(_)
            | Change::DropClue(_) => 3,
            _ => 1,
        };
        own + 5 * scattered
    }
}

/// The changes after which the cages tile the grid and add up.
fn changes_of_tiling(draft: &PuzzleBuilder, tiling: &Tiling) -> Vec<Change> {
    let (cages, mut changes) = (&draft.cages, Vec::new());
    let excess = tiling.total.map_or(0, |total| total - tiling.whole);
    let amiss = |cells: CellSet| cells.iter().map(Some).chain([None]);
    for (cage, DraftCage { cells, sum, repeated, .. }) in cages.iter().enumerate() {
        if tiling.excess().is_some_and(|excess| excess != 0) {
            let sum = u32::try_from(i64::from(sum.unwrap_or(0)) - excess).ok();
            changes.extend(sum.map(|sum| Change::Sum { cage, sum }));
        }
        if cells.is_within(tiling.shared) {
            changes.push(Change::DropCage(cage));
        }
        for (old, new) in amiss(*cells & tiling.shared | *repeated)
            .flat_map(|old| amiss(tiling.left_out).map(move |new| (old, new)))
        {
            let rest = (tiling.shared | *repeated | tiling.left_out)
                - old.into_iter().chain(new).collect();
            if excess == 0 && rest.is_empty() && (old, new) != (None, None) {
                changes.push(Change::Cell { cage, old, new });
            }
        }
        let near = (0..cages.len())
            .filter(|&other| other != cage && cages[other].cells.meets(cells.with_neighbours()));
        for to in near.filter(|_| tiling.excess() == Some(0)) {
            let movable = *cells & cages[to].cells.with_neighbours();
            changes.extend(movable.iter().map(|cell| Change::Move { cell, from: cage, to }));
            changes
                .extend((cage < to && *sum != cages[to].sum).then_some(Change::SwapSums(cage, to)));
        }
    }
    if let Ok(sum) = u32::try_from(-excess)
        && !tiling.left_out.is_empty()
        && tiling.shared.is_empty()
    {
        changes.push(Change::AddCage { cells: tiling.left_out, sum });
    }
    changes
}

/// The other values that a clue takes in some solutions of the puzzle without it.
fn other_values(
    solver: &Solver,
    without: &PuzzleBuilder,
    cells: CellSet,
) -> Result<Vec<u32>, Ending> {
    let value = |grid: &Grid| cells.iter().filter_map(|cell| grid.get(cell)).map(u32::from).sum();
    let solutions = probe(solver, without, 500, 10 * FIRST_GUESSES)?.unwrap_or_default();
    let mut values: Vec<u32> = solutions.iter().map(value).collect();
    values.sort_by_cached_key(|&value| value as usize);
    values.dedup();
    Ok(values)
}

fn changes(
    solver: &Solver,
    draft: &PuzzleBuilder,
    tiling: Option<&Tiling>,
) -> Result<Vec<Change>, Ending> {
    let mut changes = tiling.map_or(Vec::new(), |tiling| changes_of_tiling(draft, tiling));
    if tiling.and_then(Tiling::excess).is_none() {
        for (cage, &DraftCage { cells, sum: old, repeated, .. }) in draft.cages.iter().enumerate() {
            let mut without = draft.clone();
            without.cages[cage].sum = None;
            let sums = other_values(solver, &without, cells)?.into_iter().filter(|_| old.is_some());
            changes.extend(sums.map(|sum| Change::Sum { cage, sum }));
            let doubled = repeated.single().filter(|_| tiling.is_none());
            changes.extend(doubled.map(|cell| Change::Cell { cage, old: Some(cell), new: None }));
        }
    }
    for cell in
        (0..draft.givens.len()).filter(|&index| draft.givens[index] != 0).map(Cell::from_index)
    {
        let digits =
            other_values(solver, &Change::Given(cell, None).apply(draft), CellSet::of(cell))?;
        changes.extend((digits.len() > 1).then_some(Change::Given(cell, None)));
        changes.extend(digits.into_iter().map(|digit| Change::Given(cell, Some(digit as u8))));
    }
    let rules = draft.rules;
    changes.extend(rules.contains(Rule::Hyper).then_some(Change::DropWindows));
    changes.extend(rules.has_any(Rule::Diagonals).then_some(Change::DropDiagonals));
    changes.extend(rules.further().iter().map(|(rule, kind)| Change::DropRule(rule, kind)));
    changes.extend((0..draft.clues.len()).map(Change::DropClue));
    Ok(changes)
}

struct Mend {
    change: Change,
    is_unique: bool,
}

/// Tries every change with a little effort, and those that are still open with more and more.
fn try_all(
    solver: &Solver,
    draft: &PuzzleBuilder,
    tiling: Option<&Tiling>,
    mends: &mut Vec<Mend>,
) -> Result<(), Ending> {
    let (mut open, mut guesses) = (changes(solver, draft, tiling)?, FIRST_GUESSES);
    while !open.is_empty() {
        for change in std::mem::take(&mut open) {
            match probe(solver, &change.apply(draft), 2, guesses)? {
                None => open.push(change),
                Some(solutions) if solutions.is_empty() => {}
                Some(solutions) => mends.push(Mend { change, is_unique: solutions.len() == 1 }),
            }
        }
        guesses = guesses.saturating_mul(8);
    }
    Ok(())
}

/// Adds the likeliest mends to `problems`, even if time runs out. The first is introduced by
/// `total`, which otherwise is a problem of its own.
pub(super) fn suggest(
    solver: &Solver,
    draft: &PuzzleBuilder,
    tiling: Option<&Tiling>,
    mut total: Option<Message>,
    problems: &mut Vec<Problem>,
) -> Result<(), Ending> {
    let mut mends = Vec::new();
    let ending = try_all(solver, draft, tiling, &mut mends);
    mends.sort_by_cached_key(|mend| {
        (!mend.is_unique, mend.change.oddness(draft, &mend.change.apply(draft)))
    });
    let (mut shown, mut loose) = (Vec::new(), 0);
    for Mend { change, is_unique } in mends {
        let (words, cells, cage) = change.describe(draft);
        // Of the changes to one clue that leave several solutions, one is enough.
        if shown.len() == MOST_SHOWN
            || !is_unique && (loose == MOST_LOOSE || shown.contains(&cells))
        {
            continue;
        }
        loose += usize::from(!is_unique);
        shown.push(cells);
        let mend = if is_unique {
            msg!("mend-unique", change = words)
        } else {
            msg!("mend-several", change = words)
        };
        let message =
            total.take().map_or(mend.clone(), |total| msg!("mend-after-total", total, mend));
        let place = cage.map_or_else(
            || cells.single().and_then(|cell| draft.places_of_given(cell).next()),
            |cage| cage.place,
        );
        let place = if let Change::DropClue(clue) = change { draft.clues[clue].1 } else { place };
        problems.push(Problem {
            mended: change.apply(draft).build().ok(),
            ..Problem::new(Kind::Mend, message, cells).at(place)
        });
    }
    problems.extend(total.map(|total| Problem::new(Kind::Slip, total, CellSet::EMPTY)));
    ending
}
