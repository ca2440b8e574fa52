//! A puzzle's grade, or why it has none.

use serde::Serialize;

use crate::Solver;
use crate::explain::Verdict;
use crate::logic::Walkthrough;
use crate::message::{Message, msg};
use crate::{Difficulty, Language, Outcome, Puzzle};

/// Without a score or a grade where the puzzle has not exactly one solution.
#[derive(Serialize)]
pub struct GradeJson {
    score: Option<f64>,
    pub grade: Option<String>,
    pub outcome: Verdict,
    hardest: Option<&'static str>,
    steps: Option<usize>,
    /// The same in sentences, one a line.
    pub text: String,
}

fn lines(messages: impl IntoIterator<Item = Message>, language: Language) -> String {
    messages.into_iter().map(|message| message.text(language)).collect::<Vec<_>>().join("\n")
}

impl GradeJson {
    pub fn new(puzzle: &Puzzle, solver: &Solver, language: Language) -> GradeJson {
        // Asking first saves trials on a puzzle that no reasoning could finish.
        let outcome = match Verdict::by_search(puzzle, solver) {
            Verdict::Stuck => match solver.easiest_route(puzzle) {
                (easiest, Outcome::Solved | Outcome::Stuck) => {
                    return GradeJson::of(puzzle, &easiest, language);
                }
                (_, outcome) => Verdict::new(outcome, puzzle, solver),
            },
            faulty => faulty,
        };
        let text = msg!("grade-none", reason = outcome.message()).text(language);
        GradeJson { score: None, grade: None, outcome, hardest: None, steps: None, text }
    }

    fn of(puzzle: &Puzzle, easiest: &Walkthrough, language: Language) -> GradeJson {
        let difficulty = Difficulty::of(puzzle, easiest);
        let Difficulty { score, grade } = difficulty.unwrap_or(Difficulty::BEYOND_THE_LADDER);
        let outcome = if difficulty.is_some() { Verdict::Solved } else { Verdict::Stuck };
        let (hardest, count) =
            (easiest.steps.iter().map(|step| step.technique).max(), easiest.steps.len());
        let written = format!("{score:.2}")
            .replace('.', if language == Language::Spanish { "," } else { "." });
        let detail = match outcome {
            Verdict::Stuck => Some(outcome.message()),
            _ => hardest.map(|hardest| {
                msg!("grade-steps", count, title = hardest.title(), level = hardest.level())
            }),
        };
        GradeJson {
            score: Some(score),
            grade: Some(grade.to_string()),
            outcome,
            hardest: hardest.map(|technique| technique.name()),
            steps: Some(count),
            text: lines(
                [msg!("grade", grade = grade.title(), score = written)].into_iter().chain(detail),
                language,
            ),
        }
    }
}
