//! Random mixes of all the rules, made from their shapes alone, so that a new rule joins in by itself.

use super::{digits_in, tiling};
use crate::Solver;
use crate::model::rules::{KINDS, dots, xv};
use crate::model::{Cell, Clue, Grid, Number, Puzzle, PuzzleBuilder, Rule, RuleKind, Shape, Size};
use crate::random::Random;

/// A grid that keeps the rules of `draft`, if the engine soon finds one.
fn planted(draft: &PuzzleBuilder, size: Size, random: &mut Random) -> Option<Grid> {
    (0..12).find_map(|_| {
        let mut start = draft.clone();
        for digit in random.shuffled(size.digits().iter()).into_iter().take(size.side() / 2) {
            start.given(random.pick(size.cells().iter())?, digit);
        }
        Solver::new().solve_within(&start.build().ok()?, 1, 3000).ok()??.pop()
    })
}

/// A walk by king's moves, which now and then crosses itself.
fn walk(size: Size, length: usize, random: &mut Random) -> Vec<Cell> {
    let (mut cells, may_cross) =
        (vec![random.pick(size.cells().iter()).unwrap()], random.chance(10));
    while cells.len() < length {
        let last = cells[cells.len() - 1];
        let is_next = |cell: &Cell| {
            let (rows, columns) = cell.distance(last);
            rows.max(columns) == 1 && (may_cross || !cells.contains(cell))
        };
        let Some(next) = random.pick(size.cells().iter().filter(is_next)) else { break };
        cells.push(next);
    }
    cells
}

fn random_cells(shape: Shape, size: Size, random: &mut Random) -> Vec<Cell> {
    let cell = random.pick(size.cells().iter()).unwrap();
    let mut across = |steps: [(isize, isize); 4]| {
        let (down, right) = steps[random.below(4)];
        size.ray(size.ray(cell, (-down, -right)).pop().unwrap(), (down, right))
    };
    match shape {
        Shape::Grid | Shape::Cell | Shape::Corner => vec![cell],
        Shape::Across => across([(0, 1), (0, -1), (1, 0), (-1, 0)]),
        Shape::Diagonal => across([(1, 1), (1, -1), (-1, 1), (-1, -1)]),
        Shape::Edge => vec![cell, random.pick(size.neighbours(cell).iter()).unwrap()],
        Shape::Line | Shape::Area => walk(size, 2 + random.below(size.side() + 2), random),
        Shape::Twins => random.shuffled(size.cells())[..2 + 2 * random.below(2)].to_vec(),
    }
}

/// `draft` with one more clue of this `kind`, which holds in `grid` unless it `may_fail`.
fn with_clue(
    draft: &PuzzleBuilder,
    kind: &'static RuleKind,
    grid: &Grid,
    may_fail: bool,
    random: &mut Random,
) -> Option<PuzzleBuilder> {
    let cells = random_cells(kind.shape, grid.size, random);
    let total: i32 = cells.iter().map(|&cell| grid.at(cell)).sum();
    let mut clue = Clue::new(kind, cells);
    match kind.number {
        Number::None => {}
        Number::Needed(_) if matches!(kind.shape, Shape::Area | Shape::Diagonal) => {
            clue.number = Some(total as u32 + u32::from(may_fail));
        }
        Number::Needed(_) => clue.number = Some(random.below(total as usize + 1) as u32),
        Number::Usually(_) => clue.number = random.chance(25).then(|| 1 + random.below(3) as u32),
        Number::Digits => {
            clue.digits =
                (0..=random.below(3)).map(|_| 1 + random.below(grid.side()) as u8).collect()
        }
    }
    let mut draft = draft.clone();
    draft.clue(clue, None);
    let puzzle = draft.build().ok()?;
    let holds = |clue: &Clue| (clue.kind.holds)(clue, &puzzle, grid);
    (may_fail || puzzle.clues.iter().all(holds)).then_some(draft)
}

/// Marks every pair of neighbours that one of these `kinds` fits.
fn mark_all(draft: &mut PuzzleBuilder, kinds: [&'static RuleKind; 2], grid: &Grid) {
    let puzzle = draft.build().unwrap();
    for (a, b) in grid.size.edges() {
        let clues =
            kinds.map(|kind| Clue::new(kind, [a, b]).numbered(kind.usual_number(grid.size)));
        if let Some(clue) = clues.into_iter().find(|clue| (clue.kind.holds)(clue, &puzzle, grid)) {
            draft.clue(clue, None);
        }
    }
}

/// Some rules of the whole grid, some cages and clues of a few kinds, and so many `givens`. Most have
/// a solution.
pub fn random_mix(seed: u64, size: Size, givens: usize) -> Puzzle {
    use Rule::*;
    let random = &mut Random::new(seed, 2);
    let (mut draft, grid) = std::iter::repeat_with(|| {
        let mut draft = Puzzle::builder(size.side());
        for rule in [
            Hyper,
            DiagonalDown,
            DiagonalUp,
            DisjointGroups,
            NoBoxes,
            AntiKnight,
            AntiKing,
            NonConsecutive,
        ] {
            if random.chance(10) {
                draft.rule(rule);
            }
        }
        planted(&draft, size, random).map(|grid| (draft, grid))
    })
    .find_map(|found| found)
    .unwrap();
    if random.chance(40) {
        for cage in tiling(&grid, 1..size.side().max(5), random) {
            if random.chance(60) {
                draft.cage(random.chance(70).then(|| digits_in(&grid, cage).sum()), cage);
            }
        }
    }
    for (rules, kinds) in [
        (
            [NegativeDots, NegativeWhiteDots, NegativeBlackDots],
            [&dots::WHITE_DOT, &dots::BLACK_DOT],
        ),
        ([NegativeXv, NegativeX, NegativeV], [&xv::X, &xv::V]),
    ] {
        if random.chance(7) {
            mark_all(draft.rule(rules[random.below(5).saturating_sub(2)]), kinds, &grid);
        }
    }
    for _ in 0..=random.below(3) {
        let kind = KINDS[random.below(KINDS.len())];
        for _ in 0..=random.below(size.side() / 2) {
            let may_fail = random.chance(4);
            draft = (0..100)
                .find_map(|_| with_clue(&draft, kind, &grid, may_fail, random))
                .unwrap_or(draft);
        }
    }
    for cell in random.shuffled(size.cells()).into_iter().take(givens) {
        draft.given(cell, grid.get(cell).unwrap());
    }
    draft.build().unwrap()
}

/// One that the oracle solves in a moment, although it knows the rules only on a full grid.
pub fn small_mix(seed: u64) -> Puzzle {
    let more = seed as usize / 8 % 3;
    match seed % 8 {
        0..=3 => random_mix(seed, Size::Four, more),
        4..=6 => random_mix(seed, Size::Six, 11 + 2 * more),
        _ => random_mix(seed, Size::Eight, 30 + 2 * more),
    }
}
