//! Pictures and books.
//!
//! A `picture` and a `book` lay out scenes, and `svg`, `png` and `pdf` only draw them.

mod book;
mod colour;
mod column;
mod entry;
pub(crate) mod font;
mod pdf;
pub(crate) mod picture;
mod png;
mod press;
mod style;
pub(crate) mod svg;
mod trim;
mod warnings;

pub use entry::{Entry, entries};
use picture::Picture;
pub use style::{Medium, Style};
pub use trim::{Paper, Trim};
pub use warnings::warnings;

use crate::message::msg;
use crate::{Error, Puzzle, Solver};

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
    /// If a puzzle cannot be drawn, or not legibly in a book; or if a solution is wanted and it is
    /// not known to have exactly one. The time-out is for each puzzle; in a PDF, one that meets it
    /// has no grade.
    pub fn render(&self, puzzles: &[Puzzle], style: &Style) -> Result<Vec<u8>, Error> {
        style.check()?;
        draw(&entries(puzzles, style, self)?, style)
    }
}

/// The bytes of the file, for a `style` that has been checked.
pub fn draw(entries: &[Entry], style: &Style) -> Result<Vec<u8>, Error> {
    match (style.medium, entries) {
        (_, []) => Err(msg!("no-puzzle").into()),
        (Medium::Pdf, _) => book::write(entries, style),
        (_, [entry]) => Picture::alone(entry, style).file(style),
        _ => Err(msg!("picture-holds-one", count = entries.len()).into()),
    }
}
