//! Pages of puzzles and of answers.

use super::matter::Item;
use super::rules;
use super::sheet::Sheet;
use crate::message::{Value, msg};
use crate::render::column::{Column, Type};
use crate::render::press::{self, Limits};
use crate::scene::board::{Board, CELL};
use crate::scene::{self, Align, Scene, Text, Tone};
use crate::{Error, Grid};

const GAP: f32 = 20.0;
/// Half of the widest line lies outside a grid.
pub const BORDER: f32 = 2.0;
/// A digit in a cell leaves a sum no more room than this, in hundredths of the cell.
const SUM_BESIDE_DIGIT: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Puzzles,
    Answers,
}

/// The pages, counted from 1, on which a puzzle, its hints and its answer stand.
#[derive(Clone, Copy, Default)]
pub struct Places {
    pub puzzle: usize,
    pub hints: Option<usize>,
    pub answer: Option<usize>,
}

/// How fine the detail of a drawn grid is.
#[derive(Clone, Copy)]
pub struct Fineness {
    /// In cells, with the clues outside.
    pub span: f32,
    /// The size of its smallest text, as a part of a cell.
    pub text: f32,
}

impl Fineness {
    pub fn of(board: Board, solution: Option<&Grid>, limits: &Limits) -> Fineness {
        let has_digits = solution.is_some() || !board.puzzle.givens.filled_cells().is_empty();
        let sum = limits.largest_sum.min(if has_digits { SUM_BESIDE_DIGIT } else { CELL });
        let scene = board.with_sums_of(sum).with_digits(solution);
        let sizes = scene.items.iter().filter_map(scene::Item::text).map(|text| text.size);
        Fineness { span: scene.width / CELL, text: sizes.fold(CELL, f32::min) / CELL }
    }

    /// The side at which its smallest text has this `size`.
    pub fn side_for(self, size: f32) -> f32 {
        self.span * size / self.text
    }
}

/// The `board` with its `solution`, this many points a `side`.
pub fn drawn(board: Board, solution: Option<&Grid>, side: f32, limits: &Limits) -> Scene {
    let scale = side / board.span();
    press::printed(board.with_sums_of(limits.text / scale).with_digits(solution), scale, limits)
}

/// Where the grids of a page stand.
pub struct Layout<'a> {
    sheet: &'a Sheet<'a>,
    part: Part,
    items: &'a [Item<'a>],
    rules: Scene,
    columns: usize,
    /// The room for each grid with its captions, and the gap after it.
    slot: [f32; 2],
    side: f32,
}

/// The rules at the foot of a page, in smaller print if they would take half of it.
fn rules_at_foot(sheet: &Sheet, items: &[Item]) -> Scene {
    let usual = if sheet.style.is_book { Vec::new() } else { rules::usual(items) };
    let texts: Vec<String> =
        usual.iter().chain(&rules::further(items)).map(|it| sheet.say(it)).collect();
    let tone = if sheet.style.is_book { Tone::Ink } else { Tone::Faint };
    let mut size = sheet.small.size;
    loop {
        let mut column = Column::endless(sheet.width);
        column.gap(if texts.is_empty() { 0.0 } else { size });
        texts.iter().for_each(|text| column.paragraph(text, Type::new(size).centred().tone(tone)));
        let scene = column.into_scene();
        if scene.height <= sheet.height / 2.0 || size <= sheet.limits.text {
            return scene;
        }
        size = (0.9 * size).max(sheet.limits.text);
    }
}

impl<'a> Layout<'a> {
    /// For `items` on a page that has room for `per_page`.
    pub fn new(sheet: &'a Sheet, part: Part, items: &'a [Item], per_page: usize) -> Layout<'a> {
        let rules = match part {
            Part::Puzzles => rules_at_foot(sheet, items),
            Part::Answers => Scene::new(0.0, 0.0),
        };
        let (width, height) = (sheet.width, sheet.height - rules.height);
        let mut layout =
            Layout { sheet, part, items, rules, columns: 1, slot: [0.0; 2], side: f32::MIN };
        for columns in 1..=per_page {
            let rows = per_page.div_ceil(columns) as f32;
            let slot = [(width + GAP) / columns as f32, (height + GAP / 2.0) / rows];
            let captions = layout.above() + layout.below();
            let side = (slot[0] - GAP).min(slot[1] - GAP / 2.0 - captions) - 2.0 * BORDER;
            if side > layout.side {
                (layout.columns, layout.slot, layout.side) = (columns, slot, side);
            }
        }
        layout
    }

    fn caption_size(&self) -> f32 {
        if self.part == Part::Puzzles { self.sheet.body.size } else { self.sheet.small.size }
    }

    fn above(&self) -> f32 {
        1.7 * self.caption_size()
    }

    fn below(&self) -> f32 {
        let style = self.sheet.style;
        let has_references = style.is_book && (style.has_hints || style.has_solutions);
        if has_references && self.part == Part::Puzzles { 1.7 * self.sheet.small.size } else { 0.0 }
    }

    fn fineness(&self, item: &Item) -> Fineness {
        if self.part == Part::Puzzles { item.puzzle } else { item.answer }
    }

    /// Whether no text of a grid is under this `size`, and the captions have room.
    pub fn has_text_of(&self, size: f32) -> bool {
        let caption_ems =
            if self.below() > 0.0 && self.sheet.style.has_hints { 18.0 } else { 10.0 };
        self.side >= caption_ems * self.sheet.limits.text
            && self.items.iter().all(|item| self.side >= self.fineness(item).side_for(size))
    }

    /// Whether no cell is under this `size`.
    pub fn has_cells_of(&self, size: f32) -> bool {
        self.items.iter().all(|item| self.side >= size * self.fineness(item).span)
    }

    /// A 4×4 grid the width of a page would look like a poster.
    fn side_of(&self, item: &Item) -> f32 {
        let (fineness, least) = (self.fineness(item), self.sheet.limits.text);
        let largest_cell = if self.part == Part::Puzzles { 72.0 } else { 48.0 };
        self.side
            .min((largest_cell * fineness.span).max(fineness.side_for(least)).max(18.0 * least))
    }

    /// `places` are those of its items.
    pub fn scene(mut self, places: &[Places]) -> Result<Scene, Error> {
        let mut scene = Scene::new(self.sheet.width, self.sheet.height);
        let rules = std::mem::replace(&mut self.rules, Scene::new(0.0, 0.0));
        for (index, (item, &places)) in self.items.iter().zip(places).enumerate() {
            let (side, [across, down]) = (self.side_of(item), self.slot);
            let spare = down - GAP / 2.0 - self.above() - self.below() - side - 2.0 * BORDER;
            let x = (index % self.columns) as f32 * across + (across - GAP - side) / 2.0;
            let y = (index / self.columns) as f32 * down + spare / 3.0 + self.above() + BORDER;
            scene.place(self.captioned(item, places, side)?, x, y, 1.0);
        }
        let top = scene.height - rules.height;
        scene.place(rules, 0.0, top, 1.0);
        Ok(scene)
    }

    fn captioned(&self, item: &Item, places: Places, side: f32) -> Result<Scene, Error> {
        let (sheet, entry) = (self.sheet, item.entry);
        let mut scene = match self.part {
            Part::Puzzles => drawn(Board::new(&entry.puzzle)?, None, side, sheet.limits),
            Part::Answers => {
                drawn(entry.answer_board(sheet.style)?, entry.solution.as_ref(), side, sheet.limits)
            }
        };
        self.heading(item, places, side).into_iter().for_each(|text| scene.add(text));
        if self.below() > 0.0 {
            let hints = places.hints.map(|page| msg!("book-hint-on", page));
            let answer = places.answer.map(|page| msg!("book-solution-on", page));
            let both = Value::joined(hints.into_iter().chain(answer), " · ");
            let (size, y) = (sheet.small.size, side + BORDER + 1.3 * sheet.small.size);
            let text = Text::new(both.text(sheet.style.language), side, y, size);
            scene.add(sheet.fitted(text.align(Align::End), side));
        }
        Ok(scene)
    }

    /// The number and the name on the left, and on the right a puzzle's grade or an answer's page.
    fn heading(&self, item: &Item, places: Places, width: f32) -> Vec<Text> {
        let (sheet, entry, size) = (self.sheet, item.entry, self.caption_size());
        let note = match self.part {
            Part::Puzzles => {
                entry.grade.map(|grade| sheet.name(&grade.title())).unwrap_or_default()
            }
            Part::Answers if entry.solution.is_none() => sheet.say(&msg!("book-no-answer")),
            Part::Answers => sheet.say(&msg!("book-page", page = places.puzzle)),
        };
        let y = -BORDER - 0.45 * size;
        let number = Text::new(item.number, 0.0, y, 1.15 * size).bold().align(Align::Start);
        let number = sheet.fitted(number, width / 2.0);
        let left = number.width() + 0.7 * size;
        let note = sheet.fitted(Text::new(note, width, y, size).align(Align::End), width - left);
        let room = width - left - note.width() - 0.8 * size;
        let tone = if sheet.style.is_book { Tone::Ink } else { Tone::Faint };
        let name = entry.puzzle.id().filter(|_| room > 2.0 * size).map(|id| {
            sheet.fitted(Text::new(id, left, y, size).align(Align::Start).tone(tone), room)
        });
        [number, note].into_iter().chain(name).collect()
    }
}
