//! `jaula render`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::cli::{interrupt, save};
use crate::control::lock;
use crate::explain::{Verdict, stopped_by};
use crate::message::msg;
use crate::render::picture::{Picture, Showing};
use crate::render::{self, Entry, Paper, Style, Trim};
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
    #[arg(long)]
    paper: Option<Trim>,
    #[arg(long)]
    book: bool,
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    #[arg(long, value_name = "TEXT")]
    copyright: Option<String>,
    #[arg(long, value_name = "N", default_value = "1")]
    first_number: u32,
    #[arg(long)]
    hints: bool,
    #[arg(long, value_name = "N")]
    answers_per_page: Option<usize>,
    #[arg(long)]
    answer_cages: bool,
    #[arg(long)]
    large_print: bool,
    #[arg(long)]
    each: bool,
}

impl Render {
    fn style(&self, context: &Context) -> Result<Style, Error> {
        let style = Style {
            medium: save::kind_of(&self.output, &["svg", "png", "pdf"])?.parse()?,
            title: self.title.clone(),
            subtitle: self.subtitle.clone(),
            author: self.author.clone(),
            copyright: self.copyright.clone(),
            trim: self.paper.unwrap_or(Paper::A4.into()),
            is_each: self.each,
            is_book: self.book,
            is_large_print: self.large_print,
            first_number: self.first_number,
            per_page: self.per_page,
            has_hints: self.hints,
            has_solutions: self.solutions,
            answers_per_page: self.answers_per_page,
            has_answer_cages: self.answer_cages,
            language: context.language,
        };
        if self.each && (style.needs_pages() || self.per_page.is_some() || self.paper.is_some()) {
            return Err(msg!("render-each-alone").into());
        }
        style.check().map(|()| style)
    }

    pub fn run(&self, context: &Context) -> Status {
        let style = match self.style(context) {
            Ok(style) => style,
            Err(error) => return context.refuse(&error),
        };
        if self.copyright.as_ref().is_some_and(|text| Path::new(text).is_file()) {
            context.console.warn(&msg!("render-copyright-is-file").text(context.language));
        }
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
        if self.each {
            return self.write_each(context, &entries, &style, status);
        }
        match render::draw(&entries, &style) {
            Ok(bytes) => save::write(context, &self.output, &bytes, status),
            Err(error) => context.refuse(&error),
        }
    }

    /// `name.svg` becomes `name-001.svg`, `name-001-answer.svg` and so on.
    fn write_each(
        &self,
        context: &Context,
        entries: &[Entry],
        style: &Style,
        status: Status,
    ) -> Status {
        let first = self.first_number as usize;
        let digits = (first + entries.len()).saturating_sub(1).to_string().len().max(3);
        let path = |number: usize, ending: &str| {
            let mut name = self.output.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number:0digits$}{ending}."));
            name.push(self.output.extension().unwrap_or_default());
            self.output.with_file_name(name)
        };
        let (mut files, mut old_answers) = (Vec::new(), Vec::new());
        for (entry, number) in entries.iter().zip(first..) {
            let title = self.title.as_ref().map(|title| format!("{title} {number}"));
            let title = title.or_else(|| entry.puzzle.id().map(str::to_owned));
            let puzzle = Picture { entry, title: title.clone(), showing: Showing::Puzzle };
            files.push((path(number, ""), puzzle));
            let answer = path(number, "-answer");
            if self.solutions && entry.solution.is_some() {
                let title =
                    title.map(|title| msg!("render-answer-title", title).text(context.language));
                files.push((answer, Picture { entry, title, showing: Showing::Answer }));
            } else if answer.exists() {
                old_answers.push(answer);
            }
        }
        if let Some(first) = old_answers.first() {
            let warning =
                msg!("render-old-answers", count = old_answers.len(), name = save::name(first));
            context.console.warn(&warning.text(context.language));
        }
        let mut worst = status;
        for (path, picture) in files {
            worst = match picture.file(style) {
                Ok(bytes) => save::write(context, &path, &bytes, status),
                Err(error) => context.refuse(&error),
            };
            if interrupt::happened() {
                return Status::Interrupted;
            } else if worst != status {
                break;
            }
        }
        worst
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
