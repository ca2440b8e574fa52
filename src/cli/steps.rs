//! Steps as the commands print them.

use super::reply::Reply;
use crate::Step;

/// Numbers the steps, each with its technique.
pub fn print(reply: &mut Reply, steps: &[Step]) {
    let language = reply.context.language;
    for (step, number) in steps.iter().zip(1..) {
        let text = step.text(language).replace('\n', "\n     ");
        reply.line(&format!("{number:>3}. {}. {text}", step.title(language)));
    }
}
