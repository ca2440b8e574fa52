use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;
use crate::formats::{Cutter, Notation, Piece};
use crate::oracle;
use crate::testing::random_puzzle;

const KILLER: &str = include_str!("../../examples/killer.txt");

fn diagnose(text: &str, budget: Duration) -> Diagnosis {
    let Some(Piece::Puzzle(record)) = Cutter::new(text.as_bytes(), Notation::default()).next()
    else {
        panic!("{text}");
    };
    let draft = record.read().unwrap().draft;
    Solver::new().diagnose(&draft, &build_leniently(&draft).unwrap(), budget, drop)
}

fn findings(text: &str) -> Vec<String> {
    let line = |problem: &Problem| {
        format!("{}: {}", problem.line().unwrap_or(0), problem.text(Language::English))
    };
    diagnose(text, Duration::MAX).problems.iter().map(line).collect()
}

#[test]
fn every_claim_agrees_with_the_oracle() {
    let mut seen = Vec::new();
    for seed in 0..150 {
        let puzzle = random_puzzle(seed);
        let (diagnosis, solutions) = (Solver::new().check(&puzzle), oracle::solutions(&puzzle));
        assert_eq!(diagnosis.status, Some(Solvability::of(&solutions)), "seed {seed}");
        assert_eq!(diagnosis.problems.is_empty(), solutions.len() == 1, "seed {seed}");
        for problem in &diagnosis.problems {
            seen.push(problem.kind);
            let text = problem.text(Language::English);
            assert_ne!(text, problem.text(Language::Spanish));
            if let Some(mended) = problem.mended() {
                let expected = if text.contains("several solutions") { 2 } else { 1 };
                assert_eq!(
                    oracle::some_solutions(mended, 2).len(),
                    expected,
                    "seed {seed}: {text}"
                );
            }
            if problem.kind == Kind::Doubt {
                let differs = |&cell: &Cell| {
                    solutions.iter().any(|other| other.get(cell) != solutions[0].get(cell))
                };
                assert_eq!(problem.cells, puzzle.size().cells().iter().filter(differs).collect());
            }
        }
    }
    assert!(
        [Kind::Slip, Kind::Mend, Kind::Conflict, Kind::Doubt]
            .iter()
            .all(|kind| seen.contains(kind))
    );
}

#[test]
fn each_kind_of_slip_is_mended_first() {
    let original: Puzzle = KILLER.parse().unwrap();
    let sorted = |puzzle: &Puzzle| puzzle.disguises().next();
    for (right, wrong, expected) in [
        (
            "26: r1c2",
            "27: r1c2",
            "3: The sums add up to 406, not 405. With the cage at r1c2 as 26, not 27, the puzzle has one solution.",
        ),
        (
            "10: r1c4 r1c5",
            "10: r1c4 r1c6",
            "5: r1c6 is in the cage on line 4 and the cage on line 5.",
        ),
        ("10: r1c4 r1c5", "10: r1c4 r1c4", "4: The cage at r1c4 lists r1c4 twice."),
        ("r2c3 r3c3", "r2c3", "0: r3c3 is in no cage."),
        (
            "10: r1c4 r1c5",
            "10: r1c4 r1c5 r2c4",
            "8: r2c4 is in the cage on line 4 and the cage on line 8.",
        ),
        (
            "6: r1c6",
            "0: r1c6",
            "5: The cage at r1c6 cannot add up to 0: 2 cells make from 3 to 17.",
        ),
        ("r2c2\n26: r1c2", "r2c2 r1c2\n26:", "With r1c2 in the cage at r1c3"),
    ] {
        let text = KILLER.replacen(right, wrong, 1);
        assert!(
            findings(&text).iter().any(|finding| finding.contains(expected)),
            "{wrong}: {:#?}",
            findings(&text)
        );
        let problems = diagnose(&text, Duration::MAX).problems;
        assert!(
            problems
                .iter()
                .filter_map(Problem::mended)
                .take(3)
                .any(|mended| sorted(mended) == sorted(&original)),
            "{wrong}"
        );
    }
}

#[test]
fn a_missing_line_and_a_cage_without_a_sum_hide_no_slip() {
    assert_eq!(
        findings(&KILLER.replacen("10: r1c4 r1c5\n", "", 1)),
        ["0: r1c4 and r1c5 are in no cage."]
    );
    let found = findings(&KILLER.replacen("12:", "?:", 1).replacen("r1c4 r1c5", "r1c4 r1c6", 1));
    assert!(found[2].contains("r1c5 in place of r1c6 in the cage at r1c4"), "{found:#?}");
}

#[test]
fn all_slips_come_at_once() {
    let found = findings(
        "rules: hyper\n18: r2c1 r2c2\n5: r3c1 r3c1\nr1c1 = 4\nr9c9 = 4\nr5c2 = 7\nr5c3 = 7",
    );
    assert_eq!(found.len(), 4, "{found:#?}");
    for (finding, start) in found.iter().zip([
        "2: The cage at r2c1",
        "3: The cage at r3c1",
        "7: The given 7",
        "5: The given 4",
    ]) {
        assert!(finding.starts_with(start), "{finding}");
    }
    assert!(found[3].contains("hidden region r159c159"));
}

#[test]
fn a_mend_points_at_the_line_that_it_changes() {
    let found = findings("size: 4\nr1c1 = 1\nr1c1 = 2");
    let mend = found.iter().find(|finding| finding.contains("not 1")).expect("a mend");
    assert!(mend.starts_with("2: "), "{found:#?}");
}

#[test]
fn a_conflict_has_only_the_clues_that_matter() {
    let found = findings("3: r1c1 r1c2\n10: r5c5 r5c6\n4: r1c7 r1c8\nr9c9 = 1");
    assert!(
        found.last().unwrap().ends_with("together: the 3 cage at r1c1 and the 4 cage at r1c7."),
        "{found:#?}"
    );
}

#[test]
fn a_spent_budget_keeps_the_status_and_says_so() {
    let diagnosis = diagnose(&KILLER.replacen("26:", "27:", 1), Duration::ZERO);
    assert_eq!((diagnosis.status, diagnosis.ending), (Some(Solvability::None), Ending::TimedOut));
    let kinds: Vec<Kind> = diagnosis.problems.iter().map(|problem| problem.kind).collect();
    assert_eq!(kinds, [Kind::Slip, Kind::OutOfTime]);
}

#[test]
fn advice_gives_up_on_a_grid_that_the_windows_make_hard() {
    const LONG: usize = 20_000;
    let layout =
        "001111222000011232044115232004515232644555337644585377644685337666688837688887777";
    let givens = ".~R2C9_1.~R3C4_2.~R8C6_3";
    let puzzle: Puzzle = format!(".NoBoxes.Jigsaw~{layout}{givens}").parse().unwrap();
    let hyper = PuzzleBuilder::from(&puzzle).rule(crate::Rule::Hyper).build().unwrap();
    // A search asks whether to stop at a steady pace, which tells how long it ran.
    let (mut solver, asked) = (Solver::new(), Arc::new(AtomicUsize::new(0)));
    let counter = asked.clone();
    solver.control.cancel = Some(Arc::new(move || counter.fetch_add(1, Relaxed) > LONG));
    assert_eq!(solver.solve_within(&hyper, 2, LONG as u64), Ok(None));
    let in_long_search = asked.swap(0, Relaxed);
    assert_eq!(unique_as_hyper(&solver, &puzzle), None);
    assert!(asked.load(Relaxed) < in_long_search / 2);
}
