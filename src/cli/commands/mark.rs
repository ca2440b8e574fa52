//! `jaula mark`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::assignment::file;
use crate::assignment::sudoku::MOST_PRINTED;
use crate::cli::marking::{self, Fault, Judgement, Problem};
use crate::cli::options::Context;
use crate::cli::reply::write_json;
use crate::cli::save;
use crate::cli::status::Status;
use crate::explain::stopped_by;
use crate::message::{Message, Value, msg, quote};
use crate::model::{CellSet, PuzzleBuilder};
use crate::text::Source;
use crate::{Ending, Error, Language, Puzzle, Rule};

/// A hundred times the longest right answer. A program that loops may print without end.
const MOST_MEGABYTES: usize = 16;
/// Those nearest to the answer are shown. A heading above them says little about it.
const MOST_PROMPT_LINES: usize = 3;

#[derive(clap::Args)]
pub struct Mark {
    puzzle: PathBuf,
    output: PathBuf,
}

#[derive(Serialize)]
struct VerdictJson {
    right: bool,
    problems: Vec<ProblemJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    prompt: Vec<String>,
}

#[derive(Serialize)]
struct ProblemJson {
    message: String,
    kind: Fault,
    line: Option<usize>,
    cells: CellSet,
}

impl ProblemJson {
    fn new(Problem { fault, cause, cells }: Problem, language: Language) -> ProblemJson {
        ProblemJson { message: cause.text(language), kind: fault, line: cause.line(), cells }
    }
}

/// The bytes of a file or of standard input, up to one more than the most.
fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
    let read = || {
        let input: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        input.take(((MOST_MEGABYTES << 20) + 1) as u64).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|error: io::Error| Message::from_io(&error).into())
}

fn lines_of(bytes: &[u8]) -> Result<Vec<String>, Error> {
    if bytes.len() > MOST_MEGABYTES << 20 {
        return Err(msg!("mark-too-long", megabytes = MOST_MEGABYTES).into());
    }
    let mut source = Source::open(bytes)?;
    std::iter::from_fn(|| source.read_line().transpose()).map(|line| Ok(line?.1)).collect()
}

fn puzzle_of(path: &Path) -> Result<Puzzle, Error> {
    PuzzleBuilder::from_givens(&file::read(&bytes_of(path)?[..])?).rule(Rule::Hyper).build()
}

impl Mark {
    pub fn run(&self, context: &Context) -> Status {
        self.judge(context).unwrap_or_else(|error| context.refuse(&error))
    }

    fn judge(&self, context: &Context) -> Result<Status, Error> {
        let language = context.language;
        let naming = |path: &Path, error: Error| -> Error {
            msg!("mark-in-file", name = save::name(path), cause = error.text(language)).into()
        };
        if self.puzzle == Path::new("-") && self.output == self.puzzle {
            return Err(msg!("mark-one-input").into());
        }
        let puzzle = puzzle_of(&self.puzzle).map_err(|error| naming(&self.puzzle, error))?;
        let printed = bytes_of(&self.output).map_err(|error| naming(&self.output, error))?;
        let found = context.solver.solve(&puzzle, MOST_PRINTED + 1);
        if let ending @ (Ending::TimedOut | Ending::Cancelled) = found.ending {
            context.refuse(&msg!("mark-unsettled", stopped = stopped_by(ending)).into());
            return Ok(ending.into());
        }
        // What is no text is a wrong answer, and no fault of the teacher's.
        let Judgement { prompt, problems } = match lines_of(&printed) {
            Ok(lines) => marking::judge(&puzzle, &found.grids, &lines),
            Err(cause) => {
                let cause = msg!("mark-unreadable", cause = cause.text(language)).into();
                let problem = Problem { fault: Fault::Layout, cause, cells: CellSet::EMPTY };
                Judgement { prompt: Vec::new(), problems: vec![problem] }
            }
        };
        let problems: Vec<_> =
            problems.into_iter().map(|it| ProblemJson::new(it, language)).collect();
        let verdict = VerdictJson { right: problems.is_empty(), problems, prompt };
        context.console.print(&verdict.printed(context));
        Ok(if verdict.right { Status::Done } else { Status::FellShort })
    }
}

impl VerdictJson {
    fn headline(&self) -> Message {
        let verdict = if self.right { msg!("mark-right") } else { msg!("mark-wrong") };
        if self.prompt.is_empty() {
            return verdict;
        }
        let (above, shown) =
            self.prompt.split_at(self.prompt.len().saturating_sub(MOST_PROMPT_LINES));
        let ellipsis = above.first().map(|_| "…".to_owned());
        let lines = ellipsis.into_iter().chain(shown.iter().map(|line| quote(line)));
        msg!("mark-prompt", verdict, prompt = Value::joined(lines, " / "))
    }

    fn printed(&self, context: &Context) -> Vec<u8> {
        let mut text = Vec::new();
        if context.json {
            write_json(&mut text, None, self);
            return text;
        }
        text.extend(format!("{}\n", self.headline().text(context.language)).bytes());
        for problem in &self.problems {
            text.extend(format!("- {}\n", problem.message).bytes());
        }
        text
    }
}
