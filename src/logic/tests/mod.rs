//! The human solver against the true solutions.

mod clues;
mod examples;
mod ladder;
mod published;
mod routes;
mod trials;

pub(crate) use examples::examples;

use crate::Language;
use crate::model::{Grid, Puzzle};
use crate::step::{Conclusion, Step, checker};

fn is_true_of(conclusion: &Conclusion, solution: &Grid) -> bool {
    match conclusion {
        Conclusion::Place(cell, digit) => solution.get(*cell) == Some(*digit),
        Conclusion::Remove(cell, digits) => !digits.contains(solution.get(*cell).unwrap()),
        Conclusion::Drop(cells, combination) => {
            *combination != cells.iter().filter_map(|cell| solution.get(cell)).collect()
        }
        Conclusion::Sum(equation) => equation.reduced(|cell| solution.get(cell)).total == 0,
        Conclusion::HiddenRegions(_) => true,
        Conclusion::Impossible => false,
    }
}

fn assert_sound(puzzle: &Puzzle, steps: &[Step], solutions: &[Grid], seed: u64) {
    for step in steps {
        let holds = |conclusion| solutions.iter().all(|solution| is_true_of(conclusion, solution));
        assert!(
            step.conclusions.iter().all(holds),
            "seed {seed}: {}",
            step.text(Language::English)
        );
    }
    let rejected =
        checker::check(puzzle, steps).map_err(|index| steps[index].text(Language::English));
    assert_eq!(rejected, Ok(()), "seed {seed}");
}
