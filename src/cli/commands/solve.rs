//! `jaula solve`.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::api::report::SolutionList;
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::picture;
use crate::cli::progress::group_digits;
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::explain::stopped_by;
use crate::message::{Message, msg};
use crate::{Ending, Grid, Puzzle};

/// Up to this many solutions are printed in increasing order. More are streamed in sorted runs.
const SORTED_RUN: u64 = 10_000;
const FLUSH_BYTES: usize = 1 << 16;
const FLUSH_TIME: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_name = "N", default_value = "2")]
    limit: NonZeroU64,
    #[arg(long, conflicts_with = "limit")]
    all: bool,
    #[arg(long, conflicts_with = "json")]
    plain: bool,
}

impl Solve {
    pub fn run(&self, context: &Context) -> Status {
        let limit = if self.all { u64::MAX } else { self.limit.get() };
        // A stream waits for the puzzles before it, which must not eat into its time.
        let may_wait = limit > SORTED_RUN && context.solver.control.time_left().is_some();
        Batch::new(context, &self.inputs).one_at_a_time(may_wait).run(|puzzle, reply| {
            let mut listing = Listing { puzzle, reply, plain: self.plain, count: 0 };
            listing.open();
            let ending = if limit <= SORTED_RUN {
                let found = context.solver.solve(puzzle, limit as usize);
                found.grids.iter().for_each(|grid| listing.add(grid));
                found.ending
            } else {
                listing.stream(limit)
            };
            listing.close(ending);
            // Whoever asks for more than two solutions expects several.
            let (is_none, is_several) =
                (listing.count == 0 && ending == Ending::Complete, listing.count > 1 && limit == 2);
            if is_none || is_several {
                reply.advise(puzzle, is_several);
            } else if listing.count > 1 {
                reply.tell_layout(puzzle);
            }
        })
    }
}

/// One puzzle's solutions, written as they come.
struct Listing<'a, 'r> {
    puzzle: &'a Puzzle,
    reply: &'a mut Reply<'r>,
    plain: bool,
    count: u64,
}

impl Listing<'_, '_> {
    fn is_json(&self) -> bool {
        self.reply.context.json && !self.plain
    }

    fn open(&mut self) {
        if self.is_json() {
            SolutionList::open(self.reply.bytes(), self.puzzle.id.as_ref());
        } else if !self.plain {
            self.reply.heading(self.puzzle);
        }
    }

    fn add(&mut self, grid: &Grid) {
        if self.plain {
            grid.write_line(self.reply.bytes());
            self.reply.write("\n");
        } else if self.is_json() {
            SolutionList::add(self.reply.bytes(), grid, self.count == 0);
        } else {
            self.reply.write(if self.count == 0 { "" } else { "\n" });
            self.reply.write(&picture::draw(self.puzzle, grid));
        }
        self.count += 1;
    }

    fn add_sorted(&mut self, run: &mut Vec<Grid>) {
        run.sort_unstable();
        run.drain(..).for_each(|grid| self.add(&grid));
    }

    fn stream(&mut self, limit: u64) -> Ending {
        let (context, puzzle) = (self.reply.context, self.puzzle);
        let run_length = if self.plain { 1 } else { SORTED_RUN as usize };
        let (mut run, mut flushed) = (Vec::new(), Instant::now());
        let found = context.solver.for_each(puzzle, |grid| {
            run.push(*grid);
            if run.len() == run_length {
                self.add_sorted(&mut run);
                if self.reply.bytes().len() >= FLUSH_BYTES || flushed.elapsed() >= FLUSH_TIME {
                    self.reply.flush();
                    flushed = Instant::now();
                }
            }
            if self.count + (run.len() as u64) < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        self.add_sorted(&mut run);
        found.ending
    }

    fn close(&mut self, ending: Ending) {
        let (puzzle, complete) = (self.puzzle, ending == Ending::Complete);
        self.reply.status(if complete && self.count == 0 {
            Status::FellShort
        } else {
            ending.into()
        });
        if self.is_json() {
            SolutionList::close(self.reply.bytes(), ending);
            self.reply.write("\n");
        } else if !self.plain {
            if self.count == 0 {
                self.reply.write(&picture::draw(puzzle, puzzle.givens()));
            }
            picture::legend(puzzle).iter().for_each(|note| self.reply.say(note));
            self.reply.say(&self.verdict(ending));
        } else if !complete || self.count == 0 {
            self.reply.remark(puzzle, &self.verdict(ending));
        }
    }

    fn verdict(&self, ending: Ending) -> Message {
        let found = group_digits(self.count.into(), self.reply.context.language);
        match (ending, self.count) {
            (Ending::Complete, 0) => msg!("solve-none"),
            (Ending::Complete, 1) => msg!("solve-unique"),
            (Ending::Complete, _) => msg!("solve-several", found),
            (_, 0) => msg!("solve-partial-none", stopped = stopped_by(ending)),
            (_, 1) => msg!("solve-partial-one", stopped = stopped_by(ending)),
            (Ending::Limit, _) => msg!("solve-at-least", found),
            _ => msg!("solve-partial-several", stopped = stopped_by(ending), found),
        }
    }
}
