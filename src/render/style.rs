//! What a picture or a book is to look like.

use std::str::FromStr;

use crate::message::{Value, msg, quote};
use crate::{Error, Language};

/// A kind of file. It parses from its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Medium {
    /// One puzzle, with the font embedded.
    Svg,
    /// One puzzle, 15 cm wide at 300 dpi.
    Png,
    /// Any number of puzzles, with their grades.
    Pdf,
}

/// The size of a PDF's pages. It parses from `a4` or `letter`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

fn one_of<T: Copy>(name: &str, known: &[(&str, T)]) -> Result<T, Error> {
    let found = known.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
    let known = Value::any(known.iter().map(|&(own, _)| own));
    Ok(found.ok_or_else(|| msg!("json-unknown-value", name = quote(name), known))?.1)
}

impl FromStr for Medium {
    type Err = Error;

    fn from_str(name: &str) -> Result<Medium, Error> {
        one_of(name, &[("svg", Medium::Svg), ("png", Medium::Png), ("pdf", Medium::Pdf)])
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Paper, Error> {
        one_of(name, &[("a4", Paper::A4), ("letter", Paper::Letter)])
    }
}

/// How [`Solver::render`](crate::Solver::render) is to draw.
#[derive(Clone, Debug)]
#[must_use]
pub struct Style {
    pub(crate) medium: Medium,
    pub(crate) title: Option<String>,
    pub(crate) paper: Paper,
    pub(crate) per_page: Option<usize>,
    pub(crate) has_solutions: bool,
    pub(crate) language: Language,
}

impl Style {
    /// On A4, in English, and without solutions.
    pub fn new(medium: Medium) -> Style {
        Style {
            medium,
            title: None,
            paper: Paper::A4,
            per_page: None,
            has_solutions: false,
            language: Language::English,
        }
    }

    /// A title for the book, or for a picture in place of its puzzle's name.
    pub fn title(self, title: impl Into<String>) -> Style {
        Style { title: Some(title.into()), ..self }
    }

    /// The size of a PDF's pages.
    pub fn paper(self, paper: Paper) -> Style {
        Style { paper, ..self }
    }

    /// Puzzles on a page of a PDF: 1, 2, 4 or 6. The default is 1 for one puzzle, and else 2.
    pub fn per_page(self, count: usize) -> Style {
        Style { per_page: Some(count), ..self }
    }

    /// Puts the answers at the back of a PDF, or fills in a picture.
    pub fn solutions(self, yes: bool) -> Style {
        Style { has_solutions: yes, ..self }
    }

    /// That of the captions and the rules.
    pub fn language(self, language: Language) -> Style {
        Style { language, ..self }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.per_page {
            None | Some(1 | 2 | 4 | 6) => Ok(()),
            Some(count) => Err(msg!("render-per-page", count).into()),
        }
    }
}
