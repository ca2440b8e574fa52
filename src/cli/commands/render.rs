//! `jaula render`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;

use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::reply::Reply;
use crate::cli::save;
use crate::cli::status::Status;
use crate::control::lock;
use crate::explain::{Verdict, stopped_by};
use crate::message::msg;
use crate::render::{self, Entry, Paper, Style};
use crate::{Error, Puzzle};

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    #[arg(long)]
    solutions: bool,
    #[arg(long)]
    title: Option<String>,
    #[arg(long, default_value = "a4")]
    paper: Paper,
}

impl Render {
    fn style(&self, context: &Context) -> Result<Style, Error> {
        let style = Style {
            medium: save::kind_of(&self.output, &["svg", "png", "pdf"])?.parse()?,
            title: self.title.clone(),
            paper: self.paper,
            per_page: self.per_page,
            has_solutions: self.solutions,
            language: context.language,
        };
        style.check().map(|()| style)
    }

    pub fn run(&self, context: &Context) -> Status {
        let style = match self.style(context) {
            Ok(style) => style,
            Err(error) => return context.refuse(&error),
        };
        let entries = Mutex::new(BTreeMap::new());
        let status = Batch::new(context, &self.inputs).try_run(|puzzle, reply| {
            let entry = self.entry(puzzle, &style, reply)?;
            lock(&entries).insert(reply.position, entry);
            Ok(())
        });
        if status >= Status::BadInput {
            context.console.warn(&msg!("output-skipped").text(context.language));
            return status;
        }
        let entries: Vec<Entry> = std::mem::take(&mut *lock(&entries)).into_values().collect();
        render::warnings(&entries, &style)
            .for_each(|warning| context.console.warn(&warning.text(context.language)));
        match render::draw(&entries, &style) {
            Ok(bytes) => save::write(context, &self.output, &bytes, status),
            Err(error) => context.refuse(&error),
        }
    }

    fn entry(&self, puzzle: &Puzzle, style: &Style, reply: &mut Reply) -> Result<Entry, Error> {
        let (entry, fault) = Entry::new(puzzle, style, &reply.solver)?;
        match fault {
            Some(Verdict::Stopped(ending)) => {
                reply.status(ending);
                reply.remark(
                    puzzle,
                    &msg!(
                        "render-unsettled",
                        stopped = stopped_by(ending),
                        number = reply.position + 1
                    ),
                );
            }
            Some(_) => {
                reply.tell_layout(puzzle);
                reply.remark(puzzle, &msg!("render-not-unique", number = reply.position + 1));
                reply.status(if self.solutions { Status::FellShort } else { Status::Done });
            }
            None => {}
        }
        Ok(entry)
    }
}
