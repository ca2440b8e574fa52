//! One puzzle with a margin, under its title, and above what any further rules say.

use super::column::{Column, Type};
use super::{Entry, Medium, Style, pdf, png, press, svg};
use crate::Error;
use crate::formats::{further_sentences, further_sentences_in_grey};
use crate::scene::board::Board;
use crate::scene::{Align, Scene, Text, Tone};

const MARGIN: f32 = 20.0;
const HEADING: f32 = 70.0;
const TITLE_SIZE: f32 = 42.0;
const RULE_SIZE: f32 = 26.0;
/// Points a unit, as in a PNG at 300 dpi.
const PDF_SCALE: f32 = 0.48;

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Puzzle,
    /// The puzzle with all its clues, filled in.
    Filled,
    /// As at the back of a book.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Answer,
}

pub struct Picture<'a> {
    pub entry: &'a Entry,
    pub title: Option<String>,
    pub showing: Showing,
}

impl<'a> Picture<'a> {
    pub fn alone(entry: &'a Entry, style: &Style) -> Picture<'a> {
        let title = style.title.as_deref().or(entry.puzzle.id()).map(str::to_owned);
        let showing = if style.has_solutions { Showing::Filled } else { Showing::Puzzle };
        Picture { entry, title, showing }
    }

    fn rules(&self, width: f32, style: &Style) -> Scene {
        let mut column = Column::endless(width);
        let rules = match style.medium {
            Medium::Pdf => further_sentences_in_grey(&self.entry.puzzle),
            Medium::Svg | Medium::Png => further_sentences(&self.entry.puzzle),
        };
        for rule in rules {
            column.paragraph(&rule.text(style.language), Type::new(RULE_SIZE).tone(Tone::Faint));
        }
        column.into_scene()
    }

    fn scene(&self, style: &Style) -> Result<Scene, Error> {
        let Picture { entry, showing, .. } = *self;
        let (board, rules) = match showing {
            Showing::Answer => (entry.answer_board(style)?, Scene::new(0.0, 0.0)),
            _ => Board::new(&entry.puzzle).map(|board| {
                let rules = self.rules(board.span(), style);
                (board, rules)
            })?,
        };
        let title = self.title.as_deref().filter(|title| !title.is_empty());
        let top = MARGIN + title.map_or(0.0, |_| HEADING);
        let (bottom, below) = (top + board.span() + MARGIN, rules.height.ceil());
        let mut scene = Scene::new(board.span() + 2.0 * MARGIN, bottom + below + below.min(MARGIN));
        scene.area(Tone::Paper, [0.0, 0.0, scene.width, scene.height]);
        scene.place(rules, MARGIN, bottom, 1.0);
        if let Some(title) = title {
            let title = Text::new(title, MARGIN, MARGIN + TITLE_SIZE, TITLE_SIZE);
            scene.add(title.bold().align(Align::Start).within(board.span(), TITLE_SIZE / 2.0));
        }
        let solution = entry.solution.as_ref().filter(|_| showing != Showing::Puzzle);
        scene.place(board.with_digits(solution), MARGIN, top, 1.0);
        Ok(scene)
    }

    /// The bytes of its file. A PDF's one page is the size of the picture.
    pub fn file(&self, style: &Style) -> Result<Vec<u8>, Error> {
        let scene = self.scene(style)?;
        match style.medium {
            Medium::Svg => Ok(svg::document(&scene).into_bytes()),
            Medium::Png => png::write(&scene),
            Medium::Pdf => {
                let page = press::printed(scene, PDF_SCALE, &press::BOOK);
                let title = self.title.clone().unwrap_or_default();
                pdf::write([Ok(page)].into_iter(), title, Vec::new(), style)
            }
        }
    }
}
