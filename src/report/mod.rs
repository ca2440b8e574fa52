//! Results in the shape that the command line, the illustrated walkthrough and the server share.

mod candidates;
mod cleanup;
mod count;
mod diagnosis;
mod grade;
mod hint;
mod pencil;
mod steps;
mod verdict;

pub(crate) use candidates::CandidatesJson;
pub(crate) use cleanup::{cage_line, clean_up};
pub(crate) use count::CountJson;
pub(crate) use diagnosis::DiagnosisJson;
pub(crate) use grade::GradeJson;
pub(crate) use hint::HintJson;
pub(crate) use pencil::Pencil;
pub(crate) use steps::{ExplanationJson, StepJson};
pub(crate) use verdict::{Verdict, stopped_by};
