//! The engine against the oracle.

mod rules;

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::board::Board;
use super::harvest::Harvest;
use super::patterns::{Method, Stock};
use super::plan::{Effort, Plan};
use super::shard::Dealer;
use super::tree::{Branch, Event, Tree};
use super::weights::Weights;
use super::*;
use crate::model::{Grid, Puzzle};
use crate::oracle;
use crate::testing::{hard_killer, random_puzzle};

/// All solutions under one plan. Small puzzles would otherwise never meet the thorough one.
fn solutions_under(puzzle: &Puzzle, effort: Effort, path: VectorPath) -> (Vec<Grid>, u64) {
    let root = Board::new(puzzle);
    let (plan, mut tree) =
        (Plan::new(puzzle, &root, effort, path), Tree::new(Weights::new(puzzle.size())));
    tree.restart(Branch::root(root));
    let mut grids = Vec::new();
    while let Event::Solution(board) = tree.advance(&plan, path, u64::MAX) {
        grids.push(board.solution(puzzle.size()));
    }
    grids.sort();
    (grids, tree.guesses)
}

#[test]
fn every_path_and_plan_agrees_with_the_oracle() {
    let mut kinds = BTreeSet::new();
    for seed in 0..1500 {
        let puzzle = random_puzzle(seed);
        let expected = oracle::solutions(&puzzle);
        kinds.insert((puzzle.side(), expected.len().min(2)));
        for path in VectorPath::available() {
            for effort in [Effort::Light, Effort::Full] {
                assert_eq!(
                    solutions_under(&puzzle, effort, path).0,
                    expected,
                    "seed {seed}, {path}, {effort:?}"
                );
            }
            for threads in [1, 3] {
                let solver = Solver::new().vector_path(path).threads(threads);
                let found = solver.solve(&puzzle, usize::MAX);
                assert_eq!(
                    (&found.grids, found.ending),
                    (&expected, Ending::Complete),
                    "seed {seed}"
                );
                assert_eq!(
                    solver.count(&puzzle).exact(),
                    Some(expected.len() as u128),
                    "seed {seed}"
                );
            }
        }
    }
    assert_eq!(kinds.len(), 9, "each size comes with no, one and many solutions");
}

#[test]
fn open_killers_keep_their_planted_solution_under_every_plan() {
    for seed in 0..12 {
        let (puzzle, planted) = hard_killer(seed);
        let (expected, guesses) = solutions_under(&puzzle, Effort::Full, VectorPath::default());
        assert!(expected.contains(&planted), "seed {seed}");
        assert_eq!(solutions_under(&puzzle, Effort::Light, VectorPath::default()).0, expected);
        assert_eq!(Solver::new().threads(4).solve(&puzzle, usize::MAX).grids, expected);
        for path in VectorPath::available() {
            assert_eq!(
                solutions_under(&puzzle, Effort::Full, path),
                (expected.clone(), guesses),
                "{path}"
            );
        }
    }
}

#[test]
fn a_limit_is_exact_and_never_called_complete() {
    let empty = Puzzle::builder(4).build().unwrap();
    for threads in [1, 4] {
        let solver = Solver::new().threads(threads);
        for (limit, found, ending) in [
            (0, 0, Ending::Limit),
            (200, 200, Ending::Limit),
            (288, 288, Ending::Limit),
            (289, 288, Ending::Complete),
        ] {
            let (solved, counted) =
                (solver.solve(&empty, limit), solver.count_up_to(&empty, limit as u128));
            assert_eq!((solved.grids.len(), solved.ending), (found, ending));
            assert_eq!((counted.solutions, counted.ending), (found as u128, ending));
        }
    }
}

#[test]
fn a_visitor_that_breaks_is_not_called_again() {
    let mut calls = 0;
    let count = Solver::new().threads(4).for_each(&Puzzle::builder(9).build().unwrap(), |_| {
        calls += 1;
        if calls < 5000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((calls, count.solutions, count.ending), (5000, 5000, Ending::Limit));
}

#[test]
#[should_panic]
fn a_panic_in_the_visitor_reaches_the_caller() {
    let mut calls = 0;
    Solver::new().threads(4).for_each(&Puzzle::builder(9).build().unwrap(), |_| {
        calls += 1;
        assert_ne!(calls, 5000);
        ControlFlow::Continue(())
    });
}

#[test]
fn an_endless_count_stops_and_says_why() {
    let empty = Puzzle::builder(9).build().unwrap();
    let timed = Solver::new().threads(2).timeout(Duration::from_millis(20)).count(&empty);
    assert_eq!((timed.ending, timed.exact()), (Ending::TimedOut, None));

    let flag = Arc::new(AtomicBool::new(false));
    let solver = Solver::new().threads(2).cancel_on(flag.clone());
    let solver =
        solver.on_progress(move |_| flag.store(true, std::sync::atomic::Ordering::Relaxed));
    let cancelled = solver.count(&empty);
    assert_eq!(cancelled.ending, Ending::Cancelled);
}

/// Counts by patterns, which a whole count uses only where there are many solutions.
#[test]
fn shards_add_up_to_the_oracles_count() {
    let mut by_patterns = 0;
    for seed in 0..600 {
        let puzzle = random_puzzle(seed);
        by_patterns += usize::from(patterns::few_cases(&puzzle, &Solver::new()).unwrap().is_some());
        let (expected, parts) = (oracle::solutions(&puzzle).len() as u128, 1 + seed as usize % 4);
        // Each part has another path and thread count.
        let solvers = VectorPath::available()
            .cycle()
            .zip(1..=parts)
            .map(|(path, part)| (Solver::new().vector_path(path).threads(part), part));
        let counts: Vec<ShardCount> = solvers
            .map(|(solver, part)| {
                let count = if seed % 5 == 0 { count::part } else { count::part_by_splitting };
                count(&puzzle, &solver.started(), Shard::new(part, parts).unwrap())
            })
            .collect();
        assert_eq!(
            counts.iter().map(|part| part.count.exact()).sum::<Option<u128>>(),
            Some(expected),
            "seed {seed}"
        );
        assert!(counts.iter().all(|part| part.split == counts[0].split), "seed {seed}");
    }
    assert!((150..450).contains(&by_patterns));
}

fn listed(puzzle: &Puzzle) -> u128 {
    Solver::new().for_each(puzzle, |_| ControlFlow::Continue(())).exact().unwrap()
}

/// Open puzzles with symmetries, interchangeable digits, restrictions and a few sums.
const OPEN: [&str; 11] = [
    "size: 6\nrules: diagonals",
    "size: 6\nr1c1 = 1\nr1c2 = 2\nr1c3 = 3\nr2c1 = 4",
    "size: 6\nrules: diagonal-up\n7: r1c12\n9: r5c456",
    "size: 6\nrules: diagonal-down\n?: r12c34\nr1c2 = 12\nr2c1 = 12\nr6c5 = 56",
    "size: 6\nextra: r135c25\n6: r1c123\nr6c6 = 4",
    "size: 6\n21: r12c123\n7: r34c1\n7: r34c2\n7: r56c6\nr1c1 = 1\nr1c2 = 2",
    "size: 4\nregion: r1c1234\nregion: r2c1234\nregion: r3c1234\nregion: r4c1234",
    "rules: hyper, diagonals\nr1c1 = 1\nr2c2 = 2\nr3c3 = 3\nr4c4 = 4\nr5c5 = 5\nr6c6 = 6",
    "rules: hyper\ngivens: 946832715152......7....1.................................................3.......",
    "givens: 946832715152697834738451296819726543..5..........................................",
    "rules: hyper\nr1c1 = 9\nr2c5 = 9\nr3c3 = 8\nr4c1 = 8\nr1c9 = 5\nr6c4 = 5\nr5c5 = 1\nr8c4 = 1\nr7c7 = 4\nr9c6 = 4\nr9c1 = 6\nr4c9 = 3\nr8c6 = 3",
];

const SCATTERED: &str = "24: r1c123 r2c3\n11: r1c678\n4: r2c12\n13: r2c56 r3c5\n10: r3c12\n\
    11: r345c8\n11: r45c1\n17: r4c45\n19: r567c2\n14: r5c456\n9: r67c1\n9: r6c56\n6: r78c3\n\
    6: r7c67 r8c6";

fn open_puzzles() -> impl Iterator<Item = Puzzle> {
    OPEN.into_iter().map(|text| text.parse().unwrap())
}

#[test]
fn counting_agrees_with_listing() {
    for (number, puzzle) in open_puzzles().enumerate() {
        let expected = listed(&puzzle);
        assert!(expected > 500, "puzzle {number}");
        for (path, threads) in VectorPath::available().zip([1, 3, 1]) {
            let solver = Solver::new().vector_path(path).threads(threads);
            assert_eq!(solver.count(&puzzle).exact(), Some(expected), "puzzle {number}, {path}");
            let limited = solver.count_up_to(&puzzle, expected - 1);
            assert_eq!((limited.solutions, limited.ending), (expected - 1, Ending::Limit));
        }
    }
}

fn assert_parts_add_up(puzzle: &Puzzle, parts: usize, expected: u128) {
    let solver = Solver::new().threads(2);
    let part = |part| solver.count_shard(puzzle, Shard::new(part, parts).unwrap());
    let counts: Vec<ShardCount> = (1..=parts).map(part).collect();
    assert_eq!(counts.iter().map(|part| part.count.exact()).sum::<Option<u128>>(), Some(expected));
    assert!(counts.iter().all(|part| part.split == counts[0].split));
}

#[test]
fn a_draft_with_many_cases_is_counted_by_them_whole_and_in_parts() {
    let givens = format!("{:.<81}", "946832715152697834738451296819726");
    let text = format!("givens: {givens}\n12: r4c789\n45: r5c123456789");
    let (puzzle, solver): (Puzzle, _) = (text.parse().unwrap(), Solver::new().threads(2));
    let cases = || patterns::rich_cases(&puzzle, &solver, f64::MAX).unwrap().unwrap();
    assert!((401..2400).contains(&cases().len()), "{}", cases().len());
    // The rows imply both sums.
    let expected = solver.count(&givens.parse().unwrap()).solutions;
    assert_eq!(solver.count(&puzzle).exact(), Some(expected));
    // Two parts share out the cases, and twelve the tasks of each.
    for parts in [1, 2, 12] {
        assert_parts_add_up(&puzzle, parts, expected);
        assert_eq!(count_in_parts(|| Method::Cases(cases()), parts, &solver), expected);
    }
}

fn count_in_parts<'a>(method: impl Fn() -> Method<'a>, parts: usize, solver: &Solver) -> u128 {
    let harvest = Harvest::new(u128::MAX, None);
    for part in 1..=parts {
        let mut dealer = Dealer::new(Shard::new(part, parts).unwrap());
        method().count(solver, &harvest, (parts > 1).then_some(&mut dealer)).unwrap();
    }
    harvest.found()
}

fn count_from_stock(puzzle: &Puzzle, parts: usize, solver: &Solver) -> u128 {
    count_in_parts(|| Method::Stock(Stock::new(puzzle).unwrap()), parts, solver)
}

#[test]
fn a_stock_gives_the_oracles_count() {
    for (seed, path) in (0..400).zip(VectorPath::available().cycle()) {
        let (puzzle, solver) = (random_puzzle(seed), Solver::new().vector_path(path));
        if puzzle.sums().count() > 64 {
            assert!(Stock::new(&puzzle).is_none());
            continue;
        }
        let count = count_from_stock(&puzzle, 1 + seed as usize % 2, &solver);
        assert_eq!(count, oracle::solutions(&puzzle).len() as u128, "seed {seed}");
    }
}

#[test]
fn a_draft_with_scattered_cages_is_counted_from_a_stock() {
    let puzzle: Puzzle = SCATTERED.parse().unwrap();
    let method = Method::choose(&puzzle, &Solver::new(), u128::MAX).unwrap();
    assert!(matches!(method, Some(Method::Stock(_))));
    let expected = listed(&puzzle);
    for (path, threads) in VectorPath::available().zip([1, 3, 1]) {
        let solver = Solver::new().vector_path(path).threads(threads);
        assert_eq!(solver.count(&puzzle).exact(), Some(expected), "{path}");
        let limited = solver.count_up_to(&puzzle, expected - 1);
        assert_eq!((limited.solutions, limited.ending), (expected - 1, Ending::Limit));
    }
    assert_parts_add_up(&puzzle, 3, expected);
}

#[test]
fn the_empty_6_by_6_grid_has_its_published_count() {
    assert_eq!(Solver::new().count(&Puzzle::builder(6).build().unwrap()).exact(), Some(28_200_960));
}

#[test]
fn shards_are_of_similar_size() {
    for text in [OPEN[5], OPEN[8]] {
        let puzzle: Puzzle = text.parse().unwrap();
        let part =
            |part| Solver::new().count_shard(&puzzle, Shard::new(part, 4).unwrap()).count.solutions;
        let counts = [1, 2, 3, 4].map(part);
        assert!(counts.iter().max().unwrap() * 2 < counts.iter().min().unwrap() * 3, "{counts:?}");
    }
}

#[test]
fn candidates_are_the_union_of_the_solutions() {
    for puzzle in (0..300).map(random_puzzle).chain(open_puzzles().take(7)) {
        let mut expected = [crate::DigitSet::EMPTY; crate::model::CELLS];
        Solver::new().for_each(&puzzle, |grid| {
            grid.filled()
                .for_each(|(cell, digit)| expected[cell.index()] |= crate::DigitSet::of(digit));
            ControlFlow::Continue(())
        });
        let found = Solver::new().candidates(&puzzle);
        assert_eq!(found.ending, Ending::Complete);
        assert!(
            puzzle.size().cells().iter().all(|cell| found.of(cell) == expected[cell.index()]),
            "{puzzle:?}"
        );
    }
}

#[test]
fn estimates_have_no_bias_and_their_intervals_cover_the_count() {
    let (solver, sampling) = (Solver::new(), estimate::Sampling { samples: 30, width: 96 });
    let (mut covered, mut trials) = (0, 0);
    for puzzle in open_puzzles() {
        let truth = solver.count(&puzzle).solutions as f64;
        let estimates: Vec<Estimate> = (0..40)
            .map(|seed| estimate::estimate(&puzzle, &solver.started(), seed, sampling).unwrap())
            .collect();
        let mean = estimates.iter().map(|estimate| estimate.solutions).sum::<f64>() / 40.0;
        assert!((mean / truth - 1.0).abs() < 0.05, "{mean} for {truth}");
        let sampled = estimates.iter().filter(|estimate| estimate.high > estimate.low * 1.000_001);
        trials += sampled.clone().count();
        covered +=
            sampled.filter(|estimate| (estimate.low..=estimate.high).contains(&truth)).count();
    }
    assert!(
        trials >= 250 && (91 * trials..99 * trials).contains(&(100 * covered)),
        "{covered} of {trials}"
    );
}

#[test]
fn an_estimate_never_misses_a_rare_solution_and_ignores_threads() {
    let (puzzle, _) = hard_killer(3);
    let (solver, sampling) = (Solver::new(), estimate::Sampling { samples: 20, width: 2 });
    let estimate = estimate::estimate(&puzzle, &solver.started(), 0, sampling).unwrap();
    assert_eq!((estimate.low, estimate.high), (listed(&puzzle) as f64, listed(&puzzle) as f64));
    let open = open_puzzles().nth(1).unwrap();
    assert_eq!(solver.estimate(&open, 5), Solver::new().threads(3).estimate(&open, 5));
}

/// By the method of a large count, however few the solutions.
fn split_count(puzzle: &Puzzle) -> Count {
    count::part_by_splitting(puzzle, &Solver::new().started(), Shard::new(1, 1).unwrap()).count
}

#[test]
fn a_few_solutions_are_dealt_out_one_by_one() {
    let (puzzle, solver) = (Puzzle::builder(4).build().unwrap(), Solver::new());
    let counts =
        [1, 2, 3, 4, 5].map(|part| solver.count_shard(&puzzle, Shard::new(part, 5).unwrap()));
    assert_eq!(counts.map(|part| part.count.solutions), [58, 58, 58, 57, 57]);
}

#[test]
fn clashing_givens_count_as_nothing_by_every_method() {
    let diagonal: String = (2..=9).map(|digit| format!("r{digit}c{digit} = {digit}\n")).collect();
    for text in [
        "1234".repeat(4),
        "123456789".repeat(9),
        format!("r1c1 = 1\nr1c5 = 1\n{diagonal}"),
        "size: 4\nr1c1 = 1\nr1c4 = 1".into(),
    ] {
        let (puzzle, solver): (Puzzle, _) = (text.parse().unwrap(), Solver::new());
        assert_eq!(solver.count(&puzzle).exact(), Some(0));
        assert_eq!(split_count(&puzzle).exact(), Some(0));
        assert_eq!(solver.estimate(&puzzle, 0).unwrap().high, 0.0);
    }
}

/// Givens, restrictions and sums drawn with no solution in mind, so that most of them clash.
#[test]
fn patterns_agree_with_the_oracle_on_arbitrary_clues() {
    let size = crate::model::Size::Four;
    for seed in 0..4000 {
        let (mut random, mut draft) = (crate::random::Random::new(seed, 2), Puzzle::builder(4));
        for _ in 0..random.below(18) {
            let cells = random.shuffled(size.cells());
            match random.below(if seed % 2 == 0 { 8 } else { 1 }) {
                1 => {
                    draft.restrict(cells[0], random.shuffled(1..=4).split_off(1 + random.below(4)))
                }
                2 => draft.cage(Some(3 + random.below(6) as u32), cells[..2].to_vec()),
                3 => draft.cage(None, cells[..3].to_vec()),
                _ => draft.given(cells[0], 1 + random.below(4) as u8),
            };
        }
        let puzzle = draft.build().unwrap();
        let expected = oracle::solutions(&puzzle).len() as u128;
        assert_eq!(split_count(&puzzle).exact(), Some(expected), "seed {seed}");
        assert_eq!(count_from_stock(&puzzle, 1, &Solver::new()), expected, "seed {seed}");
    }
}
