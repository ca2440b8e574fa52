//! `jaula explain --method cleanup`, as text.

use crate::Puzzle;
use crate::api::report::{StepJson, cage_line, clean_up};
use crate::cleanup::Position;
use crate::cli::picture;
use crate::cli::reply::Reply;
use crate::cli::steps::Detail;
use crate::explain::Verdict;
use crate::message::msg;

pub fn print(puzzle: &Puzzle, mut position: Position, detail: Detail, reply: &mut Reply) {
    let (solver, language) = (reply.context.solver.started(), reply.context.language);
    reply.heading(puzzle);
    reply.write(&picture::draw(puzzle, puzzle.givens()));
    reply.say(&msg!("explain-notation"));
    reply.say(&msg!("cleanup-notation"));
    let (explanation, ending) =
        clean_up(&mut position, &solver, language, |iteration, moves, steps, position| {
            reply.say(&msg!("cleanup-iteration", iteration));
            if detail == Detail::Moves {
                return moves.iter().for_each(|told| reply.line(&format!("  - {}", told.text)));
            }
            print_steps(reply, &steps[moves[0].steps[0]..]);
            print_cages(reply, position);
        });
    // Where it is stuck, they are what it has to show.
    if detail == Detail::Moves && explanation.outcome == Verdict::Stuck {
        print_cages(reply, &position);
    }
    reply.conclude(puzzle, explanation.outcome);
    reply.write(&picture::draw(puzzle, position.grid()));
    reply.line(&ending);
}

fn print_steps(reply: &mut Reply, steps: &[StepJson]) {
    for step in steps {
        reply.line(&format!(
            "{}{}",
            if step.place.is_empty() { "      " } else { "  - " },
            step.text
        ));
    }
}

fn print_cages(reply: &mut Reply, position: &Position) {
    reply.write("  ");
    reply.say(&msg!("cleanup-cages-left", count = position.cages().len()));
    for cage in position.cages() {
        reply.write("    ");
        reply.say(&cage_line(cage));
    }
}
