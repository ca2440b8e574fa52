//! The published puzzles with further rules, in the folder that `JAULA_SHARED` names.

use std::path::Path;

use crate::logic::{Stop, easiest_route};
use crate::step::Technique;
use crate::{Outcome, Puzzle, Solver};

#[test]
#[ignore = "needs the published puzzles"]
fn most_published_variants_are_explained_with_no_trial() {
    let file = Path::new(&std::env::var("JAULA_SHARED").unwrap()).join("variants/published.txt");
    let (solver, mut count) = (Solver::new(), 0);
    for (index, line) in std::fs::read_to_string(file).unwrap().lines().enumerate() {
        let puzzle: Puzzle = line.parse().unwrap();
        // Trials would take minutes, and a time-out would make the count depend on the machine.
        let is_plain =
            || easiest_route(&puzzle, Technique::ForcingChain, &|| false).stop == Stop::Done;
        if puzzle.size().is_large() || !is_plain() {
            continue;
        }
        let explanation = solver.explain(&puzzle);
        assert_eq!(explanation.outcome, Outcome::Solved, "line {}", index + 1);
        assert_eq!(solver.solve(&puzzle, 2).grids, [explanation.grid], "line {}", index + 1);
        assert_eq!(explanation.verify(&puzzle), Ok(()), "line {}", index + 1);
        count += usize::from(explanation.steps.iter().all(|step| step.chain.is_empty()));
    }
    println!("{count} variants are explained with no trial");
    assert!(count >= 50, "{count}");
}
