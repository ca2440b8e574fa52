//! The public face of the human solver: explanations, hints and grades.

mod companion;
mod grade;
mod hint;
mod marks;
#[cfg(feature = "render")]
mod quick_grade;
mod verdict;

use companion::Companion;
pub use grade::{Difficulty, Grade};
pub use hint::{Hint, Next};
pub use marks::Marks;
#[cfg(feature = "render")]
pub(crate) use quick_grade::grade_quickly;
pub(crate) use verdict::Verdict;
#[cfg(feature = "cli")]
pub(crate) use verdict::stopped_by;

use crate::logic::{self, Stop, Walkthrough};
use crate::message::msg;
use crate::step::{Move, Step, Technique, checker, moves};
use crate::{Ending, Error, Grid, Puzzle, Solver};

/// How a line of reasoning ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The steps reach their goal: a full grid, or for a hint one more digit.
    Solved,
    /// The puzzle has no solution. In an explanation, the last step shows that.
    NoSolution,
    /// No technique helps. The puzzle has several solutions, or is too hard.
    Stuck,
    /// The time-out passed.
    TimedOut,
    /// The cancel flag was set.
    Cancelled,
}

impl Outcome {
    fn new(stop: Stop, solver: &Solver) -> Outcome {
        match stop {
            Stop::Done => Outcome::Solved,
            Stop::DeadEnd => Outcome::NoSolution,
            Stop::Stuck => Outcome::Stuck,
            Stop::Halted if solver.control.check() == Err(Ending::Cancelled) => Outcome::Cancelled,
            Stop::Halted => Outcome::TimedOut,
        }
    }
}

/// A solution by deduction, as far as it goes. Every step is true of every solution.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// In order, without those that nothing later needs.
    pub steps: Vec<Step>,
    /// The same steps, as a good solver would write them down.
    pub moves: Vec<Move>,
    /// How the steps end.
    pub outcome: Outcome,
    /// The givens, and the digits that the steps place.
    pub grid: Grid,
    /// How hard the puzzle is, if the steps solve it. That is measured on the easiest route, which
    /// is seldom this one.
    pub difficulty: Option<Difficulty>,
}

impl Explanation {
    /// Verifies every step from its premises, with a checker that shares nothing with the solver
    /// but the model of a puzzle.
    ///
    /// # Errors
    ///
    /// Names the first step that does not follow for `puzzle`.
    pub fn verify(&self, puzzle: &Puzzle) -> Result<(), Error> {
        checker::check(puzzle, &self.steps)
            .map_err(|index| msg!("step-rejected", number = index + 1).into())
    }
}

impl Solver {
    /// Solves as a person would, by a short route with nothing harder than the puzzle needs. No
    /// step rests on the search engine.
    ///
    /// ```
    /// use jaula::{Language, Outcome, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "12.4.4....43....".parse()?;
    /// let explanation = Solver::new().explain(&puzzle);
    /// assert_eq!(explanation.steps[0].text(Language::English), "r1c3 sees 1,2,4. So r1c3=3.");
    /// # Ok::<(), jaula::Error>(())
    /// ```
    pub fn explain(&self, puzzle: &Puzzle) -> Explanation {
        let solver = self.started();
        let measure = |easiest: &Walkthrough| (easiest.stop, Difficulty::of(puzzle, easiest));
        let (steps, (stop, difficulty)) =
            logic::explain(puzzle, &Companion::new(puzzle, &solver), measure);
        let mut grid = *puzzle.givens();
        steps.iter().flat_map(Step::placements).for_each(|(cell, digit)| grid.set(cell, digit));
        Explanation {
            moves: moves(&steps),
            steps,
            outcome: Outcome::new(stop, &solver),
            grid,
            difficulty,
        }
    }

    /// The steps that a grade is measured on.
    pub(crate) fn easiest_route(&self, puzzle: &Puzzle) -> (Walkthrough, Outcome) {
        let solver = self.started();
        let easiest = logic::easiest_route(
            puzzle,
            Technique::Contradiction,
            &Companion::new(puzzle, &solver),
        );
        let outcome = Outcome::new(easiest.stop, &solver);
        (easiest, outcome)
    }
}
