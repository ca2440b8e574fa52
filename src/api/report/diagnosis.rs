//! A diagnosis as JSON.

use serde::Serialize;

use crate::diagnose::Kind;
use crate::formats::json::Written;
use crate::model::CellSet;
use crate::{Diagnosis, Ending, Language, Problem, Solvability};

#[derive(Serialize)]
pub struct DiagnosisJson<'a> {
    status: Option<&'static str>,
    problems: Vec<ProblemJson<'a>>,
    solutions: Vec<String>,
    complete: bool,
}

#[derive(Serialize)]
struct ProblemJson<'a> {
    kind: Kind,
    message: String,
    cells: CellSet,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mended: Option<Written<'a>>,
}

impl<'a> DiagnosisJson<'a> {
    pub fn new(diagnosis: &'a Diagnosis, language: Language) -> DiagnosisJson<'a> {
        let problem = |problem: &'a Problem| ProblemJson {
            kind: problem.kind,
            message: problem.text(language),
            cells: problem.cells,
            line: problem.line(),
            mended: problem.mended().map(Written::from),
        };
        DiagnosisJson {
            status: diagnosis.status.map(Solvability::name),
            problems: diagnosis.problems.iter().map(problem).collect(),
            solutions: diagnosis.solutions.iter().map(ToString::to_string).collect(),
            complete: diagnosis.ending == Ending::Complete,
        }
    }
}
