//! How a line of reasoning ends, for a person.

use serde::{Serialize, Serializer};

use crate::message::{Message, msg};
use crate::{Ending, Outcome, Puzzle, Solvability, Solver};

/// About a second. The steps are the answer, and do not wait longer for their verdict.
pub(super) const GUESSES: u64 = 2_000_000;

/// Why reasoning ended where it did.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Solved,
    None,
    Several,
    /// There is one solution, out of reach.
    Stuck,
    /// The steps give out, and a short search cannot tell why.
    Unsettled,
    Stopped(Ending),
}

impl Verdict {
    /// Where the steps give out, only a search can tell a hard puzzle from a faulty one. It is
    /// asked afterwards, and changes no step.
    pub fn new(outcome: Outcome, puzzle: &Puzzle, solver: &Solver) -> Verdict {
        match outcome {
            Outcome::Solved => Verdict::Solved,
            Outcome::NoSolution => Verdict::None,
            Outcome::Stuck => match solver.settle_within(puzzle, GUESSES) {
                Ok(Some(Solvability::None)) => Verdict::None,
                Ok(Some(Solvability::Unique)) => Verdict::Stuck,
                Ok(Some(Solvability::Several)) => Verdict::Several,
                Ok(None) => Verdict::Unsettled,
                Err(ending) => Verdict::Stopped(ending),
            },
            Outcome::TimedOut => Verdict::Stopped(Ending::TimedOut),
            Outcome::Cancelled => Verdict::Stopped(Ending::Cancelled),
        }
    }

    pub fn by_search(puzzle: &Puzzle, solver: &Solver) -> Verdict {
        let count = solver.count_up_to(puzzle, 2);
        match (count.ending, count.solutions) {
            (Ending::Limit, _) => Verdict::Several,
            (Ending::Complete, 0) => Verdict::None,
            (Ending::Complete, _) => Verdict::Stuck,
            (ending, _) => Verdict::Stopped(ending),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Verdict::Solved => "solved",
            Verdict::None => "none",
            Verdict::Several => "several",
            Verdict::Stuck | Verdict::Unsettled => "stuck",
            Verdict::Stopped(_) => "partial",
        }
    }

    pub fn message(self) -> Message {
        match self {
            Verdict::Solved => msg!("verdict-solved"),
            Verdict::None => msg!("solve-none"),
            Verdict::Several => msg!("verdict-several"),
            Verdict::Stuck => msg!("verdict-stuck"),
            Verdict::Unsettled => msg!("verdict-unsettled"),
            Verdict::Stopped(ending) => msg!("verdict-partial", stopped = stopped_by(ending)),
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// What cut a search short, as the start of a sentence.
pub fn stopped_by(ending: Ending) -> Message {
    match ending {
        Ending::TimedOut => msg!("stopped-timeout"),
        Ending::Cancelled => msg!("stopped-interrupt"),
        Ending::Limit | Ending::Complete => msg!("stopped-limit"),
    }
}
