//! Says whether a puzzle has one solution, and what is wrong with it if not.
//!
//! It works on the draft, which still knows its lines and may be too malformed to build.
//! [`slips`] needs no search; [`mends`] and [`conflict`] explain no solution; [`doubt`] explains
//! several.

mod conflict;
mod doubt;
mod mends;
mod slips;
#[cfg(test)]
mod tests;
mod tiling;

use std::time::Duration;

#[cfg(feature = "cli")]
pub(crate) use doubt::{hyper_doubt, unique_as_hyper};

use crate::error::Place;
use crate::message::{Message, msg};
use crate::model::{CellSet, PuzzleBuilder};
use crate::{Cell, Ending, Error, Grid, Language, Puzzle, Solvability, Solver};

/// How long the search for causes may take, once the status is known.
pub(crate) const BUDGET: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Slip,
    Mend,
    Conflict,
    Doubt,
    OutOfTime,
}

/// One finding about a puzzle that has no solution or several.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub(crate) kind: Kind,
    message: Message,
    pub(crate) cells: CellSet,
    place: Option<Place>,
    mended: Option<Puzzle>,
}

impl Problem {
    fn new(kind: Kind, message: Message, cells: CellSet) -> Problem {
        Problem { kind, message, cells, place: None, mended: None }
    }

    fn at(self, place: Option<Place>) -> Problem {
        Problem { place, ..self }
    }

    /// The finding, as sentences for a person.
    pub fn text(&self, language: Language) -> String {
        self.message.text(language)
    }

    /// The cells that it is about, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells.iter()
    }

    /// If it suggests a change, the puzzle with that change.
    pub fn mended(&self) -> Option<&Puzzle> {
        self.mended.as_ref()
    }

    /// For a reader who is not at the command line.
    pub(crate) fn drop_advice(&mut self) {
        self.message.take_advice();
    }

    pub(crate) fn line(&self) -> Option<usize> {
        Some(self.place?.line)
    }
}

/// What [`Solver::check`] finds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Absent if the search was stopped before it could tell.
    pub status: Option<Solvability>,
    /// The solution, or two that differ.
    pub solutions: Vec<Grid>,
    /// Slips of typing first, then changes that would mend the puzzle, likeliest first.
    pub problems: Vec<Problem>,
    /// Whether there may be more to find.
    pub ending: Ending,
}

impl Solver {
    /// Says whether `puzzle` has one solution and, if not, why. Once that much is known, the
    /// search for causes gets ten seconds at most.
    ///
    /// ```
    /// use jaula::{Language, Puzzle, Solvability, Solver};
    ///
    /// let puzzle: Puzzle = "18: r1c1 r1c2".parse()?;
    /// let diagnosis = Solver::new().check(&puzzle);
    /// assert_eq!(diagnosis.status, Some(Solvability::None));
    /// assert!(diagnosis.problems[0].text(Language::English).contains("from 3 to 17"));
    /// # Ok::<(), jaula::Error>(())
    /// ```
    pub fn check(&self, puzzle: &Puzzle) -> Diagnosis {
        self.diagnose(&puzzle.into(), puzzle, BUDGET, drop)
    }

    /// `puzzle` is what [`build_leniently`] makes of `draft`. `settled` hears the status before
    /// the search for causes begins.
    pub(crate) fn diagnose(
        &self,
        draft: &PuzzleBuilder,
        puzzle: &Puzzle,
        budget: Duration,
        settled: impl FnOnce(Solvability),
    ) -> Diagnosis {
        let solver = self.started();
        let mut problems = slips::impossible(draft, puzzle);
        let tiling = tiling::Tiling::of(draft, puzzle);
        // A search can take very long to see what simple arithmetic shows.
        let is_plainly_wrong = !problems.is_empty()
            || tiling.as_ref().is_some_and(|t| t.excess().is_some_and(|excess| excess != 0));
        let (solutions, ending) = match is_plainly_wrong {
            true => (Vec::new(), Ending::Complete),
            false => {
                let found = solver.solve(puzzle, 2);
                (found.grids, found.ending)
            }
        };
        if !matches!(ending, Ending::Complete | Ending::Limit) {
            return Diagnosis { status: None, solutions, problems, ending };
        }
        let status = Solvability::of(&solutions);
        settled(status);
        // A sound puzzle may leave cells out by design; a typed one more likely lacks a line.
        let is_typed = draft.cages.iter().any(|cage| cage.place != draft.cages[0].place);
        if status != Solvability::Unique || is_typed {
            problems.extend(tiling.iter().flat_map(|tiling| slips::in_tiling(draft, tiling)));
        }
        let solver = solver.for_at_most(budget);
        let solver = solver.started();
        let explained = match status {
            Solvability::Unique => Ok(()),
            Solvability::Several => doubt::explain(&solver, puzzle, &solutions[0], &mut problems),
            Solvability::None => {
                let total = tiling.as_ref().and_then(slips::wrong_total);
                let needs_conflict = problems.is_empty();
                mends::suggest(&solver, draft, tiling.as_ref(), total, &mut problems).and_then(
                    |()| {
                        if needs_conflict {
                            conflict::find(&solver, draft, &mut problems)
                        } else {
                            Ok(())
                        }
                    },
                )
            }
        };
        if explained.is_err() {
            let message = msg!("check-out-of-time", advice = msg!("advice-budget").advising([]));
            problems.push(Problem::new(Kind::OutOfTime, message, CellSet::EMPTY));
        }
        Diagnosis {
            status: Some(status),
            solutions,
            problems,
            ending: explained.err().unwrap_or(Ending::Complete),
        }
    }
}

/// The slips in `puzzle` that take no search to see, and hold however it is completed.
pub(crate) fn plain_slips(puzzle: &Puzzle) -> Vec<Problem> {
    slips::impossible(&puzzle.into(), puzzle)
}

/// Builds `draft` without the cages that are malformed by a slip, which a diagnosis reports.
pub(crate) fn build_leniently(draft: &PuzzleBuilder) -> Result<Puzzle, Error> {
    let mut rest = draft.clone();
    rest.cages.retain(|cage| !slips::is_malformed(cage, draft.side));
    rest.build()
}

/// Up to `limit` solutions, unless that takes more than `guesses`. A malformed draft has none.
fn probe(
    solver: &Solver,
    draft: &PuzzleBuilder,
    limit: usize,
    guesses: u64,
) -> Result<Option<Vec<Grid>>, Ending> {
    draft
        .build()
        .map_or(Ok(Some(Vec::new())), |puzzle| solver.solve_within(&puzzle, limit, guesses))
}
