//! Runs a command on every puzzle: on all threads, in input order, in constant memory.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use super::input::Items;
use super::interrupt::{self, AtWork};
use super::options::{Context, Inputs};
use super::reply::{Output, Reply};
use super::status::Status;
use crate::control::{lock, wait};
use crate::formats::{Piece, Reading};
use crate::{Error, Puzzle};

/// Threads take puzzles in chunks that last about this long, so that easy puzzles share the cost
/// of locks and writes while hard ones still go one at a time.
const CHUNK_TIME: Duration = Duration::from_micros(500);
const LARGEST_CHUNK: usize = 512;
/// How many finished chunks may wait for a slow one before them.
const LONGEST_BACKLOG: usize = 256;

/// A thread with more bytes of results than this waits to print them before it goes on.
const LARGEST_HELD: usize = 1 << 18;

/// Prints chunks in the order of their numbers.
pub struct Sequence<'a> {
    context: &'a Context,
    state: Mutex<SequenceState>,
    moved: Condvar,
}

#[derive(Default)]
struct SequenceState {
    next: usize,
    backlog: BTreeMap<usize, Output>,
    status: Status,
}

impl Sequence<'_> {
    /// Waits until chunk `number` is at most `lead` ahead, and lends the thread meanwhile.
    fn wait_for(&self, number: usize, lead: usize) {
        let mut state = lock(&self.state);
        let _idle = (number > state.next + lead).then(|| self.context.solver.control.spare.lend());
        while number > state.next + lead {
            state = wait(&self.moved, state);
        }
    }

    /// Prints the start of a chunk that is still being made.
    pub fn print_early(&self, number: usize, output: &mut Output) {
        self.wait_for(number, 0);
        if lock(&self.state).status != Status::Interrupted {
            output.print(&self.context.console);
        }
    }

    /// Whether every chunk before `number` has been printed.
    pub fn is_due(&self, number: usize) -> bool {
        lock(&self.state).next == number
    }

    fn finish(&self, number: usize, output: Output) {
        let state = &mut *lock(&self.state);
        state.backlog.insert(number, output);
        while let Some(mut output) = state.backlog.remove(&state.next) {
            // Nothing follows the puzzle that was interrupted, so that results keep their places.
            if state.status != Status::Interrupted {
                output.print(&self.context.console);
            }
            state.status = state.status.max(output.status);
            state.next += 1;
        }
        self.moved.notify_all();
    }
}

/// The input, and how many chunks and puzzles have been taken from it.
struct Feed<'a> {
    items: Items<'a>,
    chunks: usize,
    puzzles: usize,
}

pub trait DraftCommand: Fn(&Reading, &mut Reply) -> Result<(), Error> + Sync {}

impl<F: Fn(&Reading, &mut Reply) -> Result<(), Error> + Sync> DraftCommand for F {}

pub struct Batch<'a> {
    context: &'a Context,
    inputs: &'a Inputs,
    in_parallel: bool,
}

impl<'a> Batch<'a> {
    pub fn new(context: &'a Context, inputs: &'a Inputs) -> Batch<'a> {
        Batch { context, inputs, in_parallel: true }
    }

    /// Takes the puzzles one after another, if `yes`, and leaves the threads to each.
    pub fn one_at_a_time(self, yes: bool) -> Batch<'a> {
        Batch { in_parallel: !yes, ..self }
    }

    pub fn run(&self, command: impl Fn(&Puzzle, &mut Reply) + Sync) -> Status {
        self.try_run(|puzzle, reply| {
            command(puzzle, reply);
            Ok(())
        })
    }

    /// For a command that may refuse a puzzle.
    pub fn try_run(
        &self,
        command: impl Fn(&Puzzle, &mut Reply) -> Result<(), Error> + Sync,
    ) -> Status {
        self.run_on_drafts(|reading, reply| {
            let puzzle = reading.build()?;
            reading.warnings(&puzzle).for_each(|warning| reply.warn(&warning));
            command(&puzzle, reply)
        })
    }

    /// For a command that validates the puzzles itself.
    pub fn run_on_drafts(&self, command: impl DraftCommand) -> Status {
        let Context { solver, console, .. } = self.context;
        let feed = Mutex::new(Feed {
            items: Items::new(self.context, self.inputs),
            chunks: 0,
            puzzles: 0,
        });
        let sequence =
            Sequence { context: self.context, state: Mutex::default(), moved: Condvar::new() };
        let work = || self.work(&feed, &sequence, &command);
        std::thread::scope(|scope| {
            let count = if self.in_parallel { self.context.threads - 1 } else { 0 };
            let others: Vec<_> =
                (0..count).map_while(|_| solver.control.spare.start(scope, work)).collect();
            work();
            let _idle = solver.control.spare.lend();
            for thread in others {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            }
        });
        console.finish();
        if interrupt::happened() { Status::Interrupted } else { lock(&sequence.state).status }
    }

    fn work(&self, feed: &Mutex<Feed>, sequence: &Sequence, command: &impl DraftCommand) {
        let (mut chunk, mut size) = (Vec::new(), 1);
        while !interrupt::happened() {
            let (number, mut position) = {
                let feed = &mut *lock(feed);
                chunk.extend(feed.items.next());
                while chunk.len() < size && feed.items.is_ready() {
                    chunk.extend(feed.items.next());
                }
                if chunk.is_empty() {
                    return;
                }
                let count = chunk.iter().filter(|item| item.is_puzzle()).count();
                (feed.chunks, feed.puzzles) = (feed.chunks + 1, feed.puzzles + count);
                (feed.chunks - 1, feed.puzzles - count)
            };
            let _at_work = AtWork::begin();
            sequence.wait_for(number, LONGEST_BACKLOG);
            let (start, count) = (Instant::now(), chunk.len());
            let mut reply = Reply::new(self.context, sequence, number);
            for item in chunk.drain(..) {
                reply.start_puzzle(item.origin.clone(), position);
                position += usize::from(item.is_puzzle());
                self.answer(item.piece, &mut reply, command);
                if reply.bytes().len() > LARGEST_HELD {
                    reply.flush();
                }
                if interrupt::happened() {
                    reply.status(Status::Interrupted);
                    break;
                }
            }
            size = if start.elapsed() < CHUNK_TIME {
                (size * 2).min(LARGEST_CHUNK)
            } else {
                size.div_ceil(2)
            };
            sequence.finish(number, reply.output);
            self.context.console.meter.iter().for_each(|meter| meter.add_puzzles(count));
        }
    }

    fn answer(&self, piece: Piece, reply: &mut Reply, command: &impl DraftCommand) {
        let record = match piece {
            Piece::Puzzle(record) => record,
            Piece::Fault(error) => return reply.fail(None, &error),
            Piece::Remark(warning) => return reply.warn(&warning),
        };
        let done = record.read().and_then(|mut reading| {
            reply.layout = reading.layout.take();
            command(&reading.with_rules(&self.inputs.rules), reply)
        });
        if let Err(error) = done {
            reply.fail(record.id().as_ref(), &error);
        }
    }
}
