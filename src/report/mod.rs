//! Results in the shape that the command line, the illustrated walkthrough and the server share.

mod cleanup;
mod diagnosis;
mod pencil;
mod steps;
mod verdict;

pub(crate) use cleanup::clean_up;
pub(crate) use diagnosis::DiagnosisJson;
pub(crate) use pencil::Pencil;
pub(crate) use steps::{ExplanationJson, StepJson};
pub(crate) use verdict::{Verdict, stopped_by};
