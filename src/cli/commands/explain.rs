//! `jaula explain`.

use std::path::PathBuf;
use std::sync::Mutex;

use super::explain_cleanup;
use crate::api::report::{ExplanationJson, Method, MoveJson, StepJson, clean_up};
use crate::cleanup::Position;
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::cli::steps::Detail;
use crate::cli::{picture, save, steps, walkthrough};
use crate::control::lock;
use crate::explain::Verdict;
use crate::message::msg;
use crate::{Error, Explanation, Puzzle};

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, default_value = "full")]
    method: Method,
    #[arg(long, default_value = "moves")]
    detail: Detail,
    #[arg(long)]
    verify: bool,
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
}

impl Explain {
    pub fn run(&self, context: &Context) -> Status {
        if let Some(Err(error)) =
            self.output.as_ref().map(|path| save::kind_of(path, &["html", "htm"]))
        {
            return context.refuse(&error);
        }
        let page = Mutex::new(None);
        let status = Batch::new(context, &self.inputs).try_run(|puzzle, reply| {
            if self.output.is_none() && !context.json {
                return self.print(puzzle, reply);
            }
            if self.output.is_some() && reply.position > 0 {
                let is_said = reply.position > 1 && !context.json;
                return if is_said { Ok(()) } else { Err(msg!("page-holds-one").into()) };
            }
            let (explanation, ending) = self.report(puzzle, reply)?;
            if self.output.is_some() {
                let frames = self.method.frames(puzzle, &explanation.steps)?;
                let is_unfolded = self.detail == Detail::Steps;
                *lock(&page) = Some(walkthrough::page(
                    puzzle,
                    &explanation,
                    &frames,
                    &ending,
                    is_unfolded,
                    context.language,
                )?);
            }
            reply.conclude(puzzle, explanation.outcome);
            if context.json {
                reply.json(puzzle.id.as_ref(), &explanation);
            } else if explanation.outcome != Verdict::Solved {
                reply.remark(puzzle, &explanation.outcome.message());
            }
            Ok(())
        });
        match (&self.output, lock(&page).take()) {
            (Some(path), Some(page)) if status < Status::BadInput => {
                save::write(context, path, page.as_bytes(), status)
            }
            _ => status,
        }
    }

    fn explain(&self, puzzle: &Puzzle, reply: &Reply) -> Result<(Explanation, Verdict), Error> {
        let explanation = reply.context.solver.explain(puzzle);
        if self.verify {
            explanation.verify(puzzle)?;
        }
        let verdict = Verdict::new(explanation.outcome, puzzle, &reply.solver);
        Ok((explanation, verdict))
    }

    /// The steps as data, and a sentence on how they end.
    fn report(&self, puzzle: &Puzzle, reply: &Reply) -> Result<(ExplanationJson, String), Error> {
        let Context { solver, language, .. } = reply.context;
        if let Method::Cleanup = self.method {
            return Ok(clean_up(
                &mut Position::start(puzzle)?,
                &solver.started(),
                *language,
                |_, _, _, _| {},
            ));
        }
        let (explanation, verdict) = self.explain(puzzle, reply)?;
        Ok(ExplanationJson::of(&explanation, verdict, *language))
    }

    fn print(&self, puzzle: &Puzzle, reply: &mut Reply) -> Result<(), Error> {
        if let Method::Cleanup = self.method {
            explain_cleanup::print(puzzle, Position::start(puzzle)?, self.detail, reply);
            return Ok(());
        }
        let (explanation, verdict) = self.explain(puzzle, reply)?;
        reply.heading(puzzle);
        reply.write(&picture::draw(puzzle, puzzle.givens()));
        picture::legend(puzzle).iter().for_each(|note| reply.say(note));
        let language = reply.context.language;
        let moves = MoveJson::list(&explanation.moves, language);
        let shown = if self.detail == Detail::Steps { &explanation.steps[..] } else { &[] };
        if !moves.is_empty() {
            reply.say(&crate::step::notation(puzzle.size()));
        }
        steps::print(reply, self.detail, &moves, &StepJson::list(shown, language));
        if explanation.grid != *puzzle.givens() {
            reply.write(&picture::draw(puzzle, &explanation.grid));
        }
        reply.say(&verdict.message());
        reply.conclude(puzzle, verdict);
        Ok(())
    }
}
