//! Pictures and books.
//!
//! A board and a `book` lay out a scene, and `svg`, `png` and `pdf` only draw it.

mod book;
mod colour;
pub(crate) mod font;
mod pdf;
mod png;
mod style;
pub(crate) mod svg;

use std::collections::HashMap;

pub use style::{Medium, Paper, Style};

use crate::explain::{Verdict, grade_quickly};
use crate::formats::further_sentences;
use crate::message::{Message, Value, msg, quote};
use crate::scene::board::Board;
use crate::scene::{Align, Scene, Text, Tone};
use crate::{Ending, Error, Grade, Grid, Puzzle, Solver};

impl Solver {
    /// Draws one puzzle as SVG or PNG, or any number as a PDF, and returns the bytes of the file.
    ///
    /// ```
    /// use jaula::{Medium, Puzzle, Solver, Style};
    ///
    /// let puzzle: Puzzle = "3: r1c1 r1c2".parse()?;
    /// let svg = Solver::new().render(&[puzzle], &Style::new(Medium::Svg).title("A start"))?;
    /// assert!(svg.starts_with(b"<svg"));
    /// # Ok::<(), jaula::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a puzzle cannot be drawn, or a solution is wanted and it is not known to have exactly
    /// one. The time-out is for each puzzle; in a PDF, one that meets it has no grade.
    pub fn render(&self, puzzles: &[Puzzle], style: &Style) -> Result<Vec<u8>, Error> {
        draw(&entries(puzzles, style, self)?, style)
    }
}

/// A puzzle with what is printed about it.
pub struct Entry {
    pub puzzle: Puzzle,
    grade: Option<Grade>,
    /// Only if it is the only one.
    solution: Option<Grid>,
}

impl Entry {
    /// Also says why, if a grade or a solution is wanted and there is none.
    pub fn new(
        puzzle: &Puzzle,
        style: &Style,
        solver: &Solver,
    ) -> Result<(Entry, Option<Verdict>), Error> {
        Board::new(puzzle)?;
        let (medium, solver) = (style.medium, &solver.started());
        let mut entry = Entry { puzzle: puzzle.clone(), grade: None, solution: None };
        if medium != Medium::Pdf && !style.has_solutions {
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

/// What will be amiss in the file.
pub fn warnings(entries: &[Entry], style: &Style) -> impl Iterator<Item = Message> {
    let names = entries.iter().filter_map(|entry| entry.puzzle.id());
    let missing: String = names.chain(style.title.as_deref()).flat_map(font::lacks).collect();
    let boxes = (!missing.is_empty() && style.medium != Medium::Svg)
        .then(|| msg!("render-missing-glyphs", text = quote(&missing)));
    boxes.into_iter().chain(repeats(entries))
}

/// A warning of the puzzles that repeat an earlier one, and another of those that repeat only its
/// answer.
fn repeats(entries: &[Entry]) -> impl Iterator<Item = Message> {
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

/// One puzzle with a margin, under its title or name, and above what any further rules say.
fn picture(entry: &Entry, style: &Style) -> Result<Scene, Error> {
    const MARGIN: f32 = 20.0;
    const HEADING: f32 = 70.0;
    const RULE_SIZE: f32 = 26.0;
    const RULE_LINE: f32 = 36.0;
    let board = Board::new(&entry.puzzle)?;
    let title = style.title.as_deref().or(entry.puzzle.id()).filter(|title| !title.is_empty());
    let top = MARGIN + title.map_or(0.0, |_| HEADING);
    let wrapped = |rule: &Message| font::wrap(&rule.text(style.language), RULE_SIZE, board.span());
    let rules: Vec<String> = further_sentences(&entry.puzzle).iter().flat_map(wrapped).collect();
    let (bottom, below) = (top + board.span() + MARGIN, RULE_LINE * rules.len() as f32);
    let mut scene = Scene::new(board.span() + 2.0 * MARGIN, bottom + below + below.min(MARGIN));
    scene.area(Tone::Paper, [0.0, 0.0, scene.width, scene.height]);
    for (rule, line) in rules.iter().zip(0u16..) {
        let y = bottom + RULE_SIZE + RULE_LINE * f32::from(line);
        scene.add(Text::new(rule, MARGIN, y, RULE_SIZE).align(Align::Start).tone(Tone::Faint));
    }
    if let Some(title) = title {
        scene.add(
            Text::new(title, MARGIN, MARGIN + 42.0, 42.0)
                .bold()
                .align(Align::Start)
                .within(board.span()),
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
pub fn draw(entries: &[Entry], style: &Style) -> Result<Vec<u8>, Error> {
    style.check()?;
    match (style.medium, entries) {
        (_, []) => Err(msg!("no-puzzle").into()),
        (Medium::Pdf, _) => pdf::write(&book::Book::new(entries, style)),
        (Medium::Svg, [entry]) => Ok(svg::document(&picture(entry, style)?).into_bytes()),
        (Medium::Png, [entry]) => png::write(&picture(entry, style)?),
        _ => Err(msg!("picture-holds-one", count = entries.len()).into()),
    }
}
