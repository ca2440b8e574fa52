//! What a picture or a book is to look like.

use std::str::FromStr;

use super::{Paper, Trim};
use crate::message::{Value, msg, quote};
use crate::{Error, Language};

const MOST_ANSWERS_A_PAGE: usize = 30;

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

pub(super) fn one_of<T: Copy>(name: &str, known: &[(&str, T)]) -> Result<T, Error> {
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

/// How [`Solver::render`](crate::Solver::render) is to draw.
#[derive(Clone, Debug)]
#[must_use]
pub struct Style {
    pub(crate) medium: Medium,
    pub(crate) title: Option<String>,
    pub(crate) subtitle: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) copyright: Option<String>,
    pub(crate) trim: Trim,
    /// Whether each puzzle and each answer is to be a picture of its own.
    pub(crate) is_each: bool,
    pub(crate) is_book: bool,
    pub(crate) is_large_print: bool,
    pub(crate) first_number: u32,
    pub(crate) per_page: Option<usize>,
    pub(crate) has_hints: bool,
    pub(crate) has_solutions: bool,
    pub(crate) answers_per_page: Option<usize>,
    pub(crate) has_answer_cages: bool,
    pub(crate) language: Language,
}

impl Style {
    /// On A4, in English, and without solutions.
    pub fn new(medium: Medium) -> Style {
        Style {
            medium,
            title: None,
            subtitle: None,
            author: None,
            copyright: None,
            trim: Paper::A4.into(),
            is_each: false,
            is_book: false,
            is_large_print: false,
            first_number: 1,
            per_page: None,
            has_hints: false,
            has_solutions: false,
            answers_per_page: None,
            has_answer_cages: false,
            language: Language::English,
        }
    }

    /// A title for the book, or for a picture in place of its puzzle's name.
    pub fn title(self, title: impl Into<String>) -> Style {
        Style { title: Some(title.into()), ..self }
    }

    /// The size of a PDF's pages.
    pub fn paper(self, paper: Paper) -> Style {
        self.trim(paper.into())
    }

    /// Likewise, of any size.
    pub fn trim(self, trim: Trim) -> Style {
        Style { trim, ..self }
    }

    /// Makes a PDF the inside of a bound book: with mirrored margins, front matter and dividers.
    pub fn book(self, yes: bool) -> Style {
        Style { is_book: yes, ..self }
    }

    /// For a book's title page.
    pub fn subtitle(self, subtitle: impl Into<String>) -> Style {
        Style { subtitle: Some(subtitle.into()), ..self }
    }

    /// For a book's title page.
    pub fn author(self, author: impl Into<String>) -> Style {
        Style { author: Some(author.into()), ..self }
    }

    /// The lines on the back of a book's title page.
    pub fn copyright(self, text: impl Into<String>) -> Style {
        Style { copyright: Some(text.into()), ..self }
    }

    /// Sets nothing in a PDF smaller than 16 points.
    pub fn large_print(self, yes: bool) -> Style {
        Style { is_large_print: yes, ..self }
    }

    /// The number of the first puzzle of a PDF. The default is 1.
    pub fn first_number(self, number: u32) -> Style {
        Style { first_number: number, ..self }
    }

    /// Gives each puzzle's opening move and key move, after the puzzles of a PDF.
    pub fn hints(self, yes: bool) -> Style {
        Style { has_hints: yes, ..self }
    }

    /// Answers on a page of a PDF, from 1 to 30.
    pub fn answers_per_page(self, count: usize) -> Style {
        Style { answers_per_page: Some(count), ..self }
    }

    /// Draws the cages and other clues in the answers of a PDF too.
    pub fn answer_cages(self, yes: bool) -> Style {
        Style { has_answer_cages: yes, ..self }
    }

    /// Puzzles on a page of a PDF: 1, 2, 4 or 6. The default is 2, or 1 for a single puzzle, in
    /// large print, and in a book where two would be cramped.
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

    /// Fails if a setting is out of range, or could have no effect.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let has_front =
            self.subtitle.is_some() || self.author.is_some() || self.copyright.is_some();
        let most = MOST_ANSWERS_A_PAGE;
        let refusal = match (self.per_page, self.answers_per_page) {
            (Some(count), _) if ![1, 2, 4, 6].contains(&count) => msg!("render-per-page", count),
            (_, Some(count)) if !(1..=most).contains(&count) => {
                msg!("render-answers-per-page", count, most)
            }
            _ if self.medium != Medium::Pdf && self.needs_pages() => msg!("render-needs-pdf"),
            _ if has_front && !self.is_book => msg!("render-needs-book"),
            (_, count) if (count.is_some() || self.has_answer_cages) && !self.has_solutions => {
                msg!("render-needs-solutions")
            }
            _ => return Ok(()),
        };
        Err(refusal.into())
    }

    /// Whether it has numbered pages, on which each puzzle has its grade.
    pub(super) fn has_pages(&self) -> bool {
        self.medium == Medium::Pdf && !self.is_each
    }

    /// Whether it asks for what only a PDF of several pages has.
    pub(crate) fn needs_pages(&self) -> bool {
        self.is_book || self.is_large_print || self.has_hints || self.answers_per_page.is_some()
    }
}
