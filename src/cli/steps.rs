//! Steps as the commands print them.

use super::reply::Reply;
use crate::api::report::StepJson;

/// Numbers the steps, each with its technique.
pub fn print(reply: &mut Reply, steps: &[StepJson]) {
    for (StepJson { title, text, .. }, number) in steps.iter().zip(1..) {
        reply.line(&format!("{number:>3}. {title}. {}", text.replace('\n', "\n     ")));
    }
}
