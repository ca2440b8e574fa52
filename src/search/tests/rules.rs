//! The engine on mixes of the further rules, against the oracle and against ISS.

use std::collections::BTreeSet;
use std::process::Command;

use super::*;
use crate::model::rules::KINDS;
use crate::model::{DigitSet, Size};
use crate::testing::mixes::{random_mix, small_mix};
use crate::{Format, oracle};

#[test]
fn counts_and_candidates_agree_with_the_oracle() {
    let (mut telling, mut counts) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..1200 {
        let puzzle = small_mix(seed);
        let (expected, solver) = (oracle::solutions(&puzzle), Solver::new());
        counts.insert(expected.len().min(2));
        telling.extend(
            puzzle.rules_and_clues().filter(|_| !expected.is_empty()).map(|clue| clue.kind.name()),
        );
        for path in VectorPath::available() {
            for effort in [Effort::Light, Effort::Full] {
                assert_eq!(
                    solutions_under(&puzzle, effort, path).0,
                    expected,
                    "seed {seed}, {path}, {effort:?}"
                );
            }
        }
        assert_eq!(solver.count(&puzzle).exact(), Some(expected.len() as u128), "seed {seed}");
        let found = solver.candidates(&puzzle);
        for cell in puzzle.size().cells() {
            let digits: DigitSet =
                expected.iter().filter_map(|grid| grid.get(cell)).map(DigitSet::of).collect();
            assert_eq!(found.of(cell), digits, "seed {seed}, {cell}");
        }
    }
    assert_eq!((counts.len(), telling.len()), (3, KINDS.len() + 12), "{telling:?}");
}

#[test]
fn shards_and_disguises_keep_the_count() {
    for seed in 0..60 {
        let (puzzle, solver) = (small_mix(seed), Solver::new());
        let count = solver.count(&puzzle).solutions;
        let part = |index| {
            solver.count_shard(&puzzle, format!("{index}/3").parse().unwrap()).count.solutions
        };
        assert_eq!((1..=3).map(part).sum::<u128>(), count, "seed {seed}");
        assert!(
            puzzle.disguises().all(|form| solver.count(&form).solutions == count),
            "seed {seed}"
        );
    }
}

#[test]
fn large_grids_agree_with_the_oracle() {
    for seed in 0..24 {
        let size = [Size::Twelve, Size::Sixteen][seed as usize % 2];
        let puzzle = random_mix(seed, size, size.cell_count() * 62 / 100);
        assert_eq!(
            Solver::new().solve(&puzzle, usize::MAX).grids,
            oracle::solutions(&puzzle),
            "seed {seed}"
        );
    }
}

/// `JAULA_ISS` names a checkout of ISS, and `JAULA_SHARED` the folder with its runner.
#[test]
#[ignore = "needs Interactive Sudoku Solver"]
fn two_thousand_mixes_have_the_counts_that_iss_gives() {
    use crate::model::Clue;
    use crate::model::rules::between::BETWEEN;
    use crate::model::rules::skyscraper::SKYSCRAPER;

    const LIMIT: u128 = 2000;
    let shapes = [
        (Size::Four, 0),
        (Size::Six, 4),
        (Size::Six, 7),
        (Size::Eight, 18),
        (Size::Nine, 24),
        (Size::Nine, 28),
        (Size::Twelve, 66),
        (Size::Sixteen, 135),
    ];
    let mixes = (0..)
        .map(|seed| random_mix(seed, shapes[seed as usize % 8].0, shapes[seed as usize % 8].1));
    // ISS crashes on the first of these, and can run out of memory on the second.
    let breaks_iss = |clue: &Clue, side: usize| {
        clue.is(&SKYSCRAPER) && clue.value() as usize > side
            || clue.is(&BETWEEN) && clue.cell_set().len() < clue.cells.len()
    };
    let mixes = mixes.filter(|it| !it.clues.iter().any(|clue| breaks_iss(clue, it.side())));
    let written = mixes.filter_map(|puzzle| Some((puzzle.to_format(Format::Iss).ok()?, puzzle)));
    let (lines, puzzles): (Vec<String>, Vec<_>) = written.take(2000).unzip();
    let file = std::env::temp_dir().join(format!("jaula-mixes-{}.txt", std::process::id()));
    std::fs::write(&file, lines.join("\n")).unwrap();
    let [checkout, shared] =
        ["JAULA_ISS", "JAULA_SHARED"].map(|name| std::env::var(name).expect(name));
    let mut node = Command::new("node");
    let output = node
        .args([format!("{shared}/tools/iss-strings.mjs"), checkout])
        .arg(&file)
        .arg(LIMIT.to_string())
        .output()
        .unwrap();
    std::fs::remove_file(file).unwrap();
    let theirs: serde_json::Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    let differs = |&index: &usize| {
        let reread = lines[index].parse().unwrap();
        let count = |puzzle| Solver::new().count_up_to(puzzle, LIMIT).solutions as u64;
        theirs["counts"][index] != count(&puzzles[index])
            || theirs["counts"][index] != count(&reread)
    };
    let odd: Vec<_> = (0..lines.len())
        .filter(differs)
        .map(|index| format!("{} {}", theirs["counts"][index], lines[index]))
        .collect();
    assert!(odd.is_empty(), "{} differ:\n{}", odd.len(), odd.join("\n"));
}
