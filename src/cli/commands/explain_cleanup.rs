//! `jaula explain --method cleanup`, as text.

use crate::Puzzle;
use crate::api::report::{StepJson, cage_line, clean_up};
use crate::cleanup::Position;
use crate::cli::picture;
use crate::cli::reply::Reply;
use crate::message::msg;

pub fn print(puzzle: &Puzzle, mut position: Position, reply: &mut Reply) {
    let (solver, language) = (reply.context.solver.started(), reply.context.language);
    reply.heading(puzzle);
    reply.write(&picture::draw(puzzle, puzzle.givens()));
    let (explanation, ending) =
        clean_up(&mut position, &solver, language, |iteration, steps, position| {
            print_iteration(reply, iteration, steps, position);
        });
    reply.conclude(puzzle, explanation.outcome);
    reply.write(&picture::draw(puzzle, position.grid()));
    reply.line(&ending);
}

fn print_iteration(reply: &mut Reply, iteration: usize, steps: &[StepJson], position: &Position) {
    reply.say(&msg!("cleanup-iteration", iteration));
    for step in steps {
        reply.line(&format!(
            "{}{}",
            if step.place.is_empty() { "      " } else { "  - " },
            step.text
        ));
    }
    reply.write("  ");
    reply.say(&msg!("cleanup-cages-left", count = position.cages().len()));
    for cage in position.cages() {
        reply.write("    ");
        reply.say(&cage_line(cage));
    }
}
