//! What a command says about one puzzle.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;

use super::batch::Sequence;
use super::console::Console;
use super::options::Context;
use super::status::Status;
use crate::api::report::object;
use crate::diagnose::{hyper_doubt, unique_as_hyper};
use crate::explain::Verdict;
use crate::message::{Message, msg, printable};
use crate::model::Id;
use crate::{Error, Puzzle, Solver};

/// Results and remarks that wait for their turn to be printed.
#[derive(Default)]
pub struct Output {
    results: Vec<u8>,
    /// Each with the length that the results had when it was made.
    remarks: Vec<(usize, String)>,
    pub status: Status,
}

impl Output {
    pub fn print(&mut self, console: &Console) {
        let mut printed = 0;
        for (position, remark) in self.remarks.drain(..) {
            console.print(&self.results[printed..position]);
            console.warn(&remark);
            printed = position;
        }
        console.print(&self.results[printed..]);
        self.results.clear();
    }
}

pub struct Reply<'a> {
    pub context: &'a Context,
    pub output: Output,
    sequence: &'a Sequence<'a>,
    chunk: usize,
    origin: Option<Arc<str>>,
    /// Of the current puzzle in the whole input, from 0.
    pub position: usize,
    /// How it was read, if that was a guess.
    pub layout: Option<Message>,
    /// With the time that this puzzle has left.
    pub solver: Cow<'a, Solver>,
}

impl<'a> Reply<'a> {
    pub fn new(context: &'a Context, sequence: &'a Sequence<'a>, chunk: usize) -> Reply<'a> {
        Reply {
            context,
            output: Output::default(),
            sequence,
            chunk,
            origin: None,
            position: 0,
            layout: None,
            solver: Cow::Borrowed(&context.solver),
        }
    }

    pub fn start_puzzle(&mut self, origin: Option<Arc<str>>, position: usize) {
        (self.origin, self.position) = (origin, position);
        self.solver = self.context.solver.started();
    }

    pub fn status(&mut self, status: impl Into<Status>) {
        self.output.status = self.output.status.max(status.into());
    }

    /// The results so far, to be appended to.
    pub fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.output.results
    }

    pub fn write(&mut self, text: &str) {
        self.bytes().extend_from_slice(text.as_bytes());
    }

    pub fn line(&mut self, text: &str) {
        self.write(text);
        self.write("\n");
    }

    /// A line of the results, for people.
    pub fn say(&mut self, message: &Message) {
        self.line(&message.text(self.context.language));
    }

    /// Sets a puzzle's text for people apart from the one before.
    pub fn set_apart(&mut self) {
        if self.position > 0 {
            self.write("\n");
        }
    }

    pub fn heading(&mut self, puzzle: &Puzzle) {
        self.set_apart();
        if let Some(id) = puzzle.id() {
            self.line(&printable(id));
        }
    }

    /// A line on standard error about `puzzle`.
    pub fn remark(&mut self, puzzle: &Puzzle, message: &Message) {
        let text = message.text(self.context.language);
        self.push_remark(
            puzzle.id().map_or_else(|| text.clone(), |id| format!("{}: {text}", printable(id))),
        );
    }

    /// A remark that would be the same for many puzzles, and so is made for one.
    pub fn remark_once(&mut self, puzzle: &Puzzle, message: &Message) {
        if self.context.console.is_first_time(message.key) {
            self.remark(puzzle, message);
        }
    }

    /// Takes its status from how the reasoning ended.
    pub fn conclude(&mut self, puzzle: &Puzzle, verdict: Verdict) {
        self.status(verdict);
        if matches!(verdict, Verdict::None | Verdict::Several) {
            self.advise(puzzle, verdict == Verdict::Several);
        }
    }

    /// For a puzzle that has no solution, or several, which a wrong guess at its layout may explain.
    pub fn tell_layout(&mut self, puzzle: &Puzzle) {
        if let Some(layout) = self.layout.take() {
            self.remark(puzzle, &msg!("read-as", layout));
        }
    }

    /// Says what to try for a puzzle that has no solution, or several.
    pub fn advise(&mut self, puzzle: &Puzzle, has_several: bool) {
        self.tell_layout(puzzle);
        let hyper = hyper_doubt();
        let is_open = has_several && !self.context.console.has_said(hyper.key);
        let is_hyper = is_open && unique_as_hyper(&self.solver, puzzle).is_some();
        self.remark_once(puzzle, &if is_hyper { hyper } else { msg!("advice-check") });
    }

    /// A line on standard error about something in the input that was passed over.
    pub fn warn(&mut self, warning: &Error) {
        let language = self.context.language;
        self.push_remark(msg!("warning", cause = warning.text(language)).text(language));
    }

    fn push_remark(&mut self, text: String) {
        let text =
            self.origin.as_ref().map_or_else(|| text.clone(), |file| format!("{file}: {text}"));
        self.output.remarks.push((self.output.results.len(), text));
    }

    /// One line of JSON: the id, and then `fields`, which is a struct.
    pub fn json(&mut self, id: Option<&Id>, fields: &impl Serialize) {
        write_json(self.bytes(), id, fields);
    }

    /// Reports a puzzle that cannot be used.
    pub fn fail(&mut self, id: Option<&Id>, error: &Error) {
        #[derive(Serialize)]
        struct Failure<'a> {
            error: &'a str,
        }
        self.push_remark(error.text(self.context.language));
        if self.context.json {
            let error =
                self.output.remarks.last().map(|(_, text)| text.clone()).unwrap_or_default();
            self.json(id, &Failure { error: &error });
        }
        self.status(Status::BadInput);
    }

    /// Prints what there is, as soon as every earlier puzzle has been printed.
    pub fn flush(&mut self) {
        self.sequence.print_early(self.chunk, &mut self.output);
    }

    /// Prints what there is, unless that means waiting for an earlier puzzle.
    pub fn flush_if_due(&mut self) {
        if self.sequence.is_due(self.chunk) {
            self.flush();
        }
    }
}

pub fn write_json(out: &mut Vec<u8>, id: Option<&Id>, fields: &impl Serialize) {
    object::write(out, id, fields);
    out.push(b'\n');
}
