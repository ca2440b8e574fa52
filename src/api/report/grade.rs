//! A puzzle's grade, or why it has none.

use serde::Serialize;

use crate::Solver;
use crate::explain::Verdict;
use crate::message::{Message, msg};
use crate::{Difficulty, Explanation, Language, Outcome, Puzzle};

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
            Verdict::Stuck => match solver.explain(puzzle) {
                explanation @ Explanation { outcome: Outcome::Solved | Outcome::Stuck, .. } => {
                    return GradeJson::of(&explanation, language);
                }
                explanation => Verdict::new(explanation.outcome, puzzle, solver),
            },
            faulty => faulty,
        };
        let text = msg!("grade-none", reason = outcome.message()).text(language);
        GradeJson { score: None, grade: None, outcome, hardest: None, steps: None, text }
    }

    fn of(explanation: &Explanation, language: Language) -> GradeJson {
        let Difficulty { score, grade } =
            explanation.difficulty.unwrap_or(Difficulty::BEYOND_THE_LADDER);
        let outcome =
            if explanation.difficulty.is_some() { Verdict::Solved } else { Verdict::Stuck };
        let (hardest, count) =
            (explanation.steps.iter().map(|step| step.technique).max(), explanation.steps.len());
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
