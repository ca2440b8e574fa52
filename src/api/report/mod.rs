//! Results in the shape that the command line and the routes share.

mod candidates;
mod cleanup;
mod count;
mod diagnosis;
mod grade;
mod hint;
pub(crate) mod object;
mod pencil;
mod solutions;
mod steps;

pub(crate) use candidates::CandidatesJson;
pub(crate) use cleanup::{cage_line, clean_up};
pub(crate) use count::{CountJson, EstimateJson, PartJson};
pub(crate) use diagnosis::DiagnosisJson;
pub(crate) use grade::GradeJson;
pub(crate) use hint::{HintJson, Question, Reach};
pub(crate) use pencil::Pencil;
pub(crate) use solutions::SolutionList;
pub(crate) use steps::{ExplanationJson, Method, MoveJson, StepJson};
