//! Steps as the commands print them.

use serde::Serialize;

use super::reply::{Reply, stopped_by};
use super::status::Status;
use crate::message::{Message, msg};
use crate::model::CellSet;
use crate::{Cell, Ending, Language, Outcome, Puzzle, Step};

#[derive(Default, Serialize)]
pub struct StepJson {
    pub technique: &'static str,
    pub level: u8,
    pub text: String,
    pub place: Vec<(Cell, u8)>,
    pub remove: Vec<(Cell, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iteration: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub highlight: Option<Highlight>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<StepJson>,
}

#[derive(Serialize)]
pub struct Highlight {
    cells: CellSet,
    cages: Vec<CellSet>,
    houses: Vec<CellSet>,
}

impl StepJson {
    pub fn list(steps: &[Step], language: Language) -> Vec<StepJson> {
        let json = |step: &Step| StepJson {
            technique: step.technique(),
            level: step.level(),
            text: step.text(language),
            place: step.placements().collect(),
            remove: step.removals().collect(),
            iteration: None,
            highlight: Some(Highlight {
                cells: step.premise_cells(),
                cages: step.groups(),
                houses: step.houses().iter().map(|house| house.cells).collect(),
            }),
            chain: StepJson::list(&step.chain, language),
        };
        steps.iter().map(json).collect()
    }
}

/// Numbers the steps, each with its technique.
pub fn print(reply: &mut Reply, steps: &[Step]) {
    let language = reply.context.language;
    for (step, number) in steps.iter().zip(1..) {
        let text = step.text(language).replace('\n', "\n     ");
        reply.line(&format!("{number:>3}. {}. {text}", step.title(language)));
    }
}

/// Why reasoning ended where it did.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Solved,
    None,
    Several,
    /// There is one solution, out of reach.
    Stuck,
    Stopped(Ending),
}

impl Verdict {
    /// Where the steps give out, only a search can tell a hard puzzle from a faulty one. It is
    /// asked afterwards, and changes no step.
    pub fn new(outcome: Outcome, puzzle: &Puzzle, reply: &mut Reply) -> Verdict {
        match outcome {
            Outcome::Solved => Verdict::Solved,
            Outcome::NoSolution => Verdict::None,
            Outcome::Stuck => Verdict::by_search(puzzle, reply),
            Outcome::TimedOut => Verdict::Stopped(Ending::TimedOut),
            Outcome::Cancelled => Verdict::Stopped(Ending::Cancelled),
        }
    }

    pub fn by_search(puzzle: &Puzzle, reply: &mut Reply) -> Verdict {
        let count = reply.solver().count_up_to(puzzle, 2);
        if count.ending == Ending::Limit {
            reply.advise(puzzle, true);
        }
        match (count.ending, count.solutions) {
            (Ending::Limit, _) => Verdict::Several,
            (Ending::Complete, 0) => Verdict::None,
            (Ending::Complete, _) => Verdict::Stuck,
            (ending, _) => Verdict::Stopped(ending),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Verdict::Solved => "solved",
            Verdict::None => "none",
            Verdict::Several => "several",
            Verdict::Stuck => "stuck",
            Verdict::Stopped(_) => "partial",
        }
    }

    pub fn status(self) -> Status {
        match self {
            Verdict::Solved => Status::Done,
            Verdict::Stopped(ending) => ending.into(),
            _ => Status::FellShort,
        }
    }

    pub fn message(self) -> Message {
        match self {
            Verdict::Solved => msg!("verdict-solved"),
            Verdict::None => msg!("solve-none"),
            Verdict::Several => msg!("verdict-several"),
            Verdict::Stuck => msg!("verdict-stuck"),
            Verdict::Stopped(ending) => msg!("verdict-partial", stopped = stopped_by(ending)),
        }
    }
}
