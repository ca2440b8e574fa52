//! The pages on how to play.

use super::example::Example;
use super::grids::{self, BORDER, Fineness};
use super::matter::Matter;
use super::sheet::Sheet;
use super::{front, hints, rules};
use crate::formats::further_sentences_in_grey;
use crate::message::{Message, Value, msg};
use crate::model::Size;
use crate::model::combinations::combinations;
use crate::render::column::{Column, Type};
use crate::scene::board::Board;
use crate::scene::{Align, Scene, Text};

const GAP: f32 = 16.0;

struct Lesson<'a> {
    sheet: &'a Sheet<'a>,
    column: Column,
}

/// The sums that so many different digits make in one way only.
fn lone_sums(size: Size, count: usize) -> Message {
    let lone = |sum: usize| match combinations(size, count, sum) {
        [only] => Some(msg!("book-sum", sum, digits = Value::joined(only.iter(), "+"))),
        _ => None,
    };
    let sums = (1..=count * size.side()).filter_map(lone);
    msg!("book-lone-sums", count, sums = Value::joined(sums, ", "))
}

impl Lesson<'_> {
    fn paragraph(&mut self, text: &Message) {
        self.column.paragraph(&self.sheet.say(text), self.sheet.body);
        self.column.gap(0.5 * self.sheet.body.size);
    }

    fn list(&mut self, sentences: &[Message]) {
        for sentence in sentences {
            self.column.bullet(&self.sheet.say(sentence), self.sheet.body);
            self.column.gap(0.3 * self.sheet.body.size);
        }
    }

    fn subheading(&mut self, name: &Message) {
        let style = Type::new(1.25 * self.sheet.body.size).bold();
        self.column.gap(0.6 * style.size);
        self.column.keep(4.0 * style.line_height());
        self.column.paragraph(&self.sheet.say(name), style);
        self.column.gap(0.3 * style.size);
    }

    fn rules(&mut self, Matter { items, .. }: &Matter, only_size: Option<Size>) {
        self.paragraph(&match only_size {
            Some(size) => msg!("book-goal", side = size.side()),
            None => msg!("book-goal-any-side"),
        });
        let mut sentences = rules::usual(items);
        for sentence in items.iter().flat_map(|item| further_sentences_in_grey(&item.entry.puzzle))
        {
            sentences.extend((!sentences.contains(&sentence)).then_some(sentence));
        }
        self.list(&sentences);
        if items.iter().all(|item| item.entry.solution.is_some()) {
            self.column.gap(0.2 * self.sheet.body.size);
            self.paragraph(&msg!("book-one-solution"));
        }
    }

    /// The puzzle with its rows and columns numbered, and the digits of the moves on grey.
    fn start_of(&self, example: &Example) -> Option<Scene> {
        let (Sheet { limits, small, width, height, .. }, puzzle) = (self.sheet, &example.puzzle);
        let board = Board::new(puzzle).ok()?;
        // The few digits of the moves fit beside large sums, if only just.
        let fineness = Fineness::of(Board::new(puzzle).ok()?, None, limits);
        let (least, edge) = (fineness.side_for(limits.text), 1.4 * small.size);
        let room = width.min(*height) - 2.0 * BORDER;
        let edge = if least + edge <= room { edge } else { 0.0 };
        let side = (0.6 * width).min(28.0 * fineness.span).max(least);
        let (cell, start) = (side / fineness.span, edge + BORDER);
        let origin = start + board.margins[0] * side / board.span();
        let mut scene = Scene::new(side + start + BORDER, side + start + BORDER);
        let placed = example.entries.filled_cells() - puzzle.givens.filled_cells();
        let grid = grids::drawn(board.marking(placed), Some(&example.entries), side, limits);
        scene.place(grid, start, start, 1.0);
        for line in (0..puzzle.side()).filter(|_| edge > 0.0) {
            let middle = origin + (line as f32 + 0.5) * cell;
            scene.add(Text::new(line + 1, middle, small.size, small.size));
            let y = middle + 0.36 * small.size;
            scene
                .add(Text::new(line + 1, edge - 0.2 * small.size, y, small.size).align(Align::End));
        }
        Some(scene).filter(|_| side <= room)
    }

    fn solution_of(&self, example: &Example) -> Option<Scene> {
        let (Sheet { limits, small, width, .. }, solution) =
            (self.sheet, example.solution.as_ref()?);
        let board = || Board::bare(&example.puzzle).ok();
        let fineness = Fineness::of(board()?, Some(solution), limits);
        let side = (0.3 * width).min(16.0 * fineness.span).max(fineness.side_for(limits.text));
        let top = 1.5 * small.size + BORDER;
        let mut scene = Scene::new(side + 2.0 * BORDER, top + side + BORDER);
        scene.place(grids::drawn(board()?, Some(solution), side, limits), BORDER, top, 1.0);
        let caption = Text::new(
            self.sheet.say(&msg!("book-example-solution")),
            BORDER,
            small.size,
            small.size,
        );
        scene.add(self.sheet.fitted(caption.align(Align::Start), side));
        Some(scene)
    }

    /// Nothing, if the page is too small for its grid.
    fn example(&mut self, example: &Example) -> Option<()> {
        let (mut figure, mut solution) = (self.start_of(example)?, self.solution_of(example));
        let fits_beside = |it: &mut Scene| figure.width + GAP + it.width <= self.sheet.width;
        if let Some(beside) = solution.take_if(fits_beside) {
            let (x, y) = (figure.width + GAP, (figure.height - beside.height).max(0.0));
            (figure.width, figure.height) = (x + beside.width, figure.height.max(beside.height));
            figure.place(beside, x, y, 1.0);
        }
        self.column
            .keep((figure.height + 5.0 * self.sheet.body.line_height()).min(self.sheet.height));
        self.subheading(&match example.number {
            Some(number) => msg!("book-example-own", number),
            None => msg!("book-example", kind = rules::kind(&example.puzzle)),
        });
        self.paragraph(&msg!("book-example-about"));
        self.column.figure(figure);
        let (language, body) = (self.sheet.style.language, self.sheet.body);
        for (told, number) in example.moves.iter().zip(1..) {
            self.column.gap(0.5 * body.size);
            let lead = format!("{number}. {}.", told.title(language));
            hints::set_move(&mut self.column, &lead, &told.text(language), body);
        }
        self.column.gap(body.size);
        // It is not worth a page of its own.
        if let Some(solution) = solution.filter(|it| self.column.has_room(it.height)) {
            self.column.figure(solution);
        }
        Some(())
    }
}

/// Nothing, if the page is too small for an example.
pub fn pages(sheet: &Sheet, matter: &Matter) -> Option<Vec<Scene>> {
    let puzzles = || matter.items.iter().map(|item| &item.entry.puzzle);
    let only_size =
        puzzles().map(|it| it.size()).next().filter(|&size| puzzles().all(|it| it.size() == size));
    let mut lesson = Lesson { sheet, column: sheet.column() };
    front::heading(&mut lesson.column, sheet, &msg!("book-how-to-play"));
    lesson.rules(matter, only_size);
    if let Some(size) = only_size.filter(|_| puzzles().any(|puzzle| puzzle.sums().next().is_some()))
    {
        lesson.subheading(&msg!("book-tips"));
        lesson.paragraph(&msg!("book-tip-total", total = size.house_total()));
        lesson.paragraph(&msg!("book-tip-sums"));
        (2..=4.min(size.side() / 2)).for_each(|count| lesson.paragraph(&lone_sums(size, count)));
    }
    if sheet.style.has_hints || !matter.examples.is_empty() {
        lesson.subheading(&msg!("book-notation"));
        lesson.list(&rules::notation(&matter.items));
    }
    matter.examples.iter().try_for_each(|example| lesson.example(example))?;
    Some(lesson.column.into_pages())
}
