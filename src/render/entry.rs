//! A puzzle with what is printed about it.

use super::Style;
use crate::explain::{Verdict, grade_quickly};
use crate::message::{Message, msg};
use crate::scene::board::Board;
use crate::{
    Ending, Error, Explanation, Grade, Grid, Language, Move, Outcome, Puzzle, Solver, Step,
};

pub struct Entry {
    pub puzzle: Puzzle,
    pub(super) grade: Option<Grade>,
    /// Only if it is the only one.
    pub solution: Option<Grid>,
    /// The opening move and the key move, each under its name.
    pub(super) hints: Vec<(Message, String)>,
}

/// The way to the first digit may be long, and a hint gives only its start.
const MOST_OPENING_MOVES: usize = 3;

/// `opening` is the way to the first digit, which needs nothing that the reader has not been told.
fn hints(opening: &[Move], whole: &Explanation, language: Language) -> Vec<(Message, String)> {
    let told = |it: &Move| format!("{}. {}", it.title(language), it.text(language));
    let opening: Vec<String> = opening.iter().take(MOST_OPENING_MOVES).map(told).collect();
    let keys = whole.moves.iter().filter(|it| it.is_key() && it.is_one_idea);
    let later = keys.clone().find(|&key| !opening.contains(&told(key)));
    let name = match (later, keys.count()) {
        (None, 1..) => msg!("book-opening-key"),
        (None, 0) if whole.outcome == Outcome::Solved => msg!("book-opening-no-key"),
        _ => msg!("book-opening"),
    };
    let named = |key: &Move| {
        let count = whole.steps[..key.steps().start].iter().flat_map(Step::placements).count();
        (msg!("book-key", count), told(key))
    };
    let first = (!opening.is_empty()).then(|| (name, opening.join("\n")));
    first.into_iter().chain(later.map(named)).collect()
}

impl Entry {
    /// Also says why, if a grade, a hint or a solution is wanted and there is none.
    pub fn new(
        puzzle: &Puzzle,
        style: &Style,
        solver: &Solver,
    ) -> Result<(Entry, Option<Verdict>), Error> {
        Board::new(puzzle)?;
        let solver = &solver.started();
        let mut entry =
            Entry { puzzle: puzzle.clone(), grade: None, solution: None, hints: Vec::new() };
        // What goes to print is checked; a lone picture may be of a puzzle that is still being set.
        if !(style.has_pages() || style.is_each || style.has_solutions) {
            return Ok((entry, None));
        }
        let found = solver.solve(puzzle, 2);
        entry.solution = found.unique().copied();
        let fault = match (found.ending, found.grids.len()) {
            (Ending::Complete, 0) => Some(Verdict::None),
            (_, 2) => Some(Verdict::Several),
            (Ending::Complete, _) if style.has_pages() => {
                entry.study(style, solver).err().map(Verdict::Stopped)
            }
            (Ending::Complete, _) => None,
            (ending, _) => Some(Verdict::Stopped(ending)),
        };
        Ok((entry, fault))
    }

    fn study(&mut self, style: &Style, solver: &Solver) -> Result<(), Ending> {
        let grade = grade_quickly(&self.puzzle, solver)?;
        if style.has_hints {
            let opening = solver.hint(&self.puzzle, &self.puzzle.givens);
            let (opening, whole) =
                (opening.map_or(Vec::new(), |it| it.moves), solver.explain(&self.puzzle));
            if matches!(whole.outcome, Outcome::TimedOut | Outcome::Cancelled) {
                solver.control.check()?;
            }
            self.hints = hints(&opening, &whole, style.language);
        }
        self.grade = Some(grade);
        Ok(())
    }

    /// To sort by: the easiest first, and those without a grade last.
    pub(super) fn rank(&self) -> usize {
        self.grade.map_or(usize::MAX, |grade| grade as usize)
    }

    /// The board to fill in, as its answer.
    pub(super) fn answer_board(&self, style: &Style) -> Result<Board<'_>, Error> {
        if style.has_answer_cages { Board::new(&self.puzzle) } else { Board::bare(&self.puzzle) }
    }
}

/// Fails if `style` wants a solution that some puzzle cannot give.
pub fn entries(puzzles: &[Puzzle], style: &Style, solver: &Solver) -> Result<Vec<Entry>, Error> {
    let entry = |(puzzle, number): (&Puzzle, usize)| match Entry::new(puzzle, style, solver)? {
        (entry, Some(_)) if style.has_solutions && entry.solution.is_none() => {
            Err(msg!("render-no-answer", number, count = puzzles.len()).into())
        }
        (entry, _) => Ok(entry),
    };
    puzzles.iter().zip(1..).map(entry).collect()
}
