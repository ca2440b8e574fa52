//! The engine against the oracle.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::board::Board;
use super::guess::Weights;
use super::sweep::{Effort, Plan};
use super::tree::{Branch, Event, Tree};
use super::*;
use crate::model::{Grid, Puzzle};
use crate::oracle;
use crate::testing::{hard_killer, random_puzzle};

/// All solutions under one plan. Small puzzles would otherwise never meet the thorough one.
fn solutions_under(puzzle: &Puzzle, effort: Effort, path: VectorPath) -> (Vec<Grid>, u64) {
    let root = Board::new(puzzle);
    let (plan, mut tree) = (Plan::new(puzzle, &root, effort), Tree::new(Weights::new()));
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
