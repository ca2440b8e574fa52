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
use crate::message::{msg, quote};
use crate::render::{self, Entry, Medium, Paper, Style};
use crate::report::{Verdict, stopped_by};
use crate::{Error, Puzzle};

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    inputs: Inputs,
    /// The file to write; its extension picks SVG, PNG or PDF
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Puzzles on a page of a PDF: 1, 2, 4 or 6 [default: 1 for one puzzle, else 2]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<usize>,
    /// Put the answers at the back of a PDF, or fill in a picture
    #[arg(long)]
    solutions: bool,
    /// A title for the book or the picture
    #[arg(long)]
    title: Option<String>,
    /// The size of a PDF's pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
}

fn per_page(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|count| [1, 2, 4, 6].contains(count)).ok_or("expected 1, 2, 4 or 6")
}

impl Render {
    pub fn run(&self, context: &Context) -> Status {
        let medium = match save::kind_of(&self.output, &["svg", "png", "pdf"]) {
            Ok("svg") => Medium::Svg,
            Ok("png") => Medium::Png,
            Ok(_) => Medium::Pdf,
            Err(error) => return context.refuse(&error),
        };
        let entries = Mutex::new(BTreeMap::new());
        let status = Batch::new(context, &self.inputs).try_run(|puzzle, reply| {
            let entry = self.entry(puzzle, medium, reply)?;
            lock(&entries).insert(reply.position, entry);
            Ok(())
        });
        if status >= Status::BadInput {
            context.console.warn(&msg!("output-skipped").text(context.language));
            return status;
        }
        let entries: Vec<Entry> = std::mem::take(&mut *lock(&entries)).into_values().collect();
        let style = Style {
            title: self.title.as_deref(),
            paper: self.paper,
            per_page: self.per_page.unwrap_or(entries.len().clamp(1, 2)),
            has_solutions: self.solutions,
            language: context.language,
        };
        let names = entries.iter().filter_map(|entry| entry.puzzle.id());
        let missing: String = names.chain(style.title).flat_map(render::font::lacks).collect();
        if !missing.is_empty() && medium != Medium::Svg {
            context.console.warn(
                &msg!("render-missing-glyphs", text = quote(&missing)).text(context.language),
            );
        }
        render::repeats(&entries)
            .for_each(|repeat| context.console.warn(&repeat.text(context.language)));
        match render::draw(&entries, medium, &style) {
            Ok(bytes) => save::write(context, &self.output, &bytes, status),
            Err(error) => context.refuse(&error),
        }
    }

    fn entry(&self, puzzle: &Puzzle, medium: Medium, reply: &mut Reply) -> Result<Entry, Error> {
        let solver = reply.context.solver.started();
        let (entry, fault) = Entry::new(puzzle, medium, self.solutions, &solver)?;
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
