//! Pictures and books.
//!
//! [`board`] and [`book`] lay out a [`scene`], and [`svg`], [`png`] and [`pdf`] only draw it.

pub mod board;
mod book;
mod cage_outline;
pub mod font;
mod pdf;
mod png;
pub mod scene;
mod svg;
#[cfg(test)]
mod tests;
pub mod walkthrough;

use std::collections::HashMap;

use board::Board;
pub use book::Paper;
use scene::{Align, Scene, Text, Tone};

use crate::Solver;
use crate::explain::grade_quickly;
use crate::message::{Message, Value, msg};
use crate::report::Verdict;
use crate::{Ending, Error, Grade, Grid, Language, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medium {
    Svg,
    Png,
    Pdf,
}

pub struct Style<'a> {
    pub title: Option<&'a str>,
    pub paper: Paper,
    pub per_page: usize,
    pub has_solutions: bool,
    pub language: Language,
}

/// A puzzle with what is printed about it.
pub struct Entry {
    pub puzzle: Puzzle,
    grade: Option<Grade>,
    /// Only if it is the only one.
    solution: Option<Grid>,
}

impl Entry {
    pub fn has_solution(&self) -> bool {
        self.solution.is_some()
    }

    /// Also says why, if a grade or a solution is wanted and there is none.
    pub fn new(
        puzzle: &Puzzle,
        medium: Medium,
        wants_solution: bool,
        solver: &Solver,
    ) -> Result<(Entry, Option<Verdict>), Error> {
        Board::new(puzzle)?;
        let mut entry = Entry { puzzle: puzzle.clone(), grade: None, solution: None };
        if medium != Medium::Pdf && !wants_solution {
            return Ok((entry, None));
        }
        let found = solver.solve(puzzle, 2);
        entry.solution = found.unique().copied();
        let fault = match (found.ending, found.grids.len()) {
            (Ending::Complete, 0) => Some(Verdict::None),
            (_, 2) => Some(Verdict::Several),
            (Ending::Complete, _) if medium == Medium::Pdf => grade_quickly(puzzle, solver)
                .map(|grade| entry.grade = Some(grade))
                .err()
                .map(Verdict::Stopped),
            (Ending::Complete, _) => None,
            (ending, _) => Some(Verdict::Stopped(ending)),
        };
        Ok((entry, fault))
    }
}

/// A warning of the puzzles that repeat an earlier one, and another of those that repeat only its
/// answer.
pub fn repeats(entries: &[Entry]) -> impl Iterator<Item = Message> {
    const MOST_NAMED: usize = 5;
    let (mut puzzles, mut answers) = (HashMap::new(), HashMap::new());
    let (mut same_puzzles, mut same_answers) = (Vec::new(), Vec::new());
    for (entry, number) in entries.iter().zip(1usize..) {
        let mut clues = Puzzle { id: None, ..entry.puzzle.clone() };
        clues.cages.sort_by_key(|cage| (cage.cells, cage.sum));
        let first = *puzzles.entry(clues).or_insert(number);
        let first_answer =
            entry.solution.map_or(number, |grid| *answers.entry(grid).or_insert(number));
        if first < number {
            same_puzzles.push(msg!("render-repeat", number, first));
        } else if first_answer < number {
            same_answers.push(msg!("render-repeat", number, first = first_answer));
        }
    }
    let named = |all: Vec<Message>| {
        let more = (all.len() > MOST_NAMED)
            .then(|| msg!("render-more-repeats", count = all.len() - MOST_NAMED));
        (!all.is_empty()).then(|| Value::all(all.into_iter().take(MOST_NAMED).chain(more)))
    };
    let puzzles = named(same_puzzles).map(|repeats| msg!("render-same-puzzles", repeats));
    puzzles
        .into_iter()
        .chain(named(same_answers).map(|repeats| msg!("render-same-answers", repeats)))
}

/// One puzzle with a margin, under its title or name.
fn picture(entry: &Entry, style: &Style) -> Result<Scene, Error> {
    const MARGIN: f32 = 20.0;
    const HEADING: f32 = 70.0;
    let board = Board::new(&entry.puzzle)?;
    let title = style.title.or(entry.puzzle.id()).filter(|title| !title.is_empty());
    let top = MARGIN + title.map_or(0.0, |_| HEADING);
    let mut scene = Scene::new(board.extent() + 2.0 * MARGIN, top + board.extent() + MARGIN);
    scene.area(Tone::Paper, [0.0, 0.0, scene.width, scene.height]);
    if let Some(title) = title {
        scene.add(
            Text::new(title, MARGIN, MARGIN + 42.0, 42.0)
                .bold()
                .align(Align::Start)
                .within(board.extent()),
        );
    }
    scene.place(
        board.with_digits(entry.solution.as_ref().filter(|_| style.has_solutions)),
        MARGIN,
        top,
        1.0,
    );
    Ok(scene)
}

/// The bytes of the file.
pub fn draw(entries: &[Entry], medium: Medium, style: &Style) -> Result<Vec<u8>, Error> {
    match (medium, entries) {
        (_, []) => Err(msg!("no-puzzle").into()),
        (Medium::Pdf, _) => pdf::write(&book::Book::new(entries, style)),
        (Medium::Svg, [entry]) => Ok(svg::document(&picture(entry, style)?).into_bytes()),
        (Medium::Png, [entry]) => png::write(&picture(entry, style)?),
        _ => Err(msg!("picture-holds-one", count = entries.len()).into()),
    }
}
