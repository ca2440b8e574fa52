//! The title page, its back, the contents and the dividers.

use super::matter::{Matter, common_kind};
use super::sheet::Sheet;
use crate::Grade;
use crate::message::{Message, Value, msg};
use crate::render::column::{Column, Type};
use crate::render::font::Face;
use crate::scene::{Item, Scene, Stroke, Tone};

/// A section, as the contents list it.
pub struct Chapter {
    pub name: Message,
    /// The numbers of its puzzles.
    pub note: Option<Message>,
    /// Counted from 0.
    pub page: usize,
}

/// Bold type for `text`, so many `times` the size of the body, unless a word would not fit.
pub fn display(sheet: &Sheet, text: &str, times: f32) -> Type {
    let widest =
        text.split_whitespace().map(|word| Face::get(true).width_of(word)).fold(1.0, f32::max);
    let size = (sheet.body.size.min(13.0) * times).min(0.98 * sheet.width / widest);
    Type::new(size.max(sheet.body.size)).bold()
}

/// The heading of a page of text.
pub fn heading(column: &mut Column, sheet: &Sheet, name: &Message) {
    let name = sheet.name(name);
    column.paragraph(&name, display(sheet, &name, 2.2));
    column.gap(sheet.body.size);
}

fn short_rule(sheet: &Sheet) -> Scene {
    let mut scene = Scene::new(sheet.width / 4.0, 3.0 * sheet.body.size);
    let y = scene.height / 2.0;
    scene.lines(Tone::Ink, 1.5, None, vec![[0.0, y, scene.width, y]]);
    scene
}

/// A long title is set smaller, for as long as that keeps it on one page.
pub fn title_page(sheet: &Sheet, matter: &Matter) -> Vec<Scene> {
    let Matter { title, items, .. } = matter;
    let style = sheet.style;
    let kind = style.title.as_ref().map(|_| common_kind(items));
    let about =
        Value::joined(kind.into_iter().chain([msg!("book-count", count = items.len())]), " · ");
    let subtitle = style.subtitle.clone().unwrap_or_else(|| about.text(style.language));
    let lesser = Type::new(sheet.body.size.max(1.4 * sheet.body.size.min(13.0))).centred();
    let set = |scale: f32| {
        let mut column = sheet.column();
        column.gap(scale * sheet.height / 4.0);
        column.paragraph(title, display(sheet, title, 3.6 * scale).centred());
        column.figure(short_rule(sheet));
        column.paragraph(&subtitle, lesser);
        if let Some(author) = &style.author {
            column.gap(scale * sheet.height / 6.0);
            column.paragraph(author, lesser.bold());
        }
        column.into_pages()
    };
    [1.0, 0.7, 0.5].into_iter().map(set).find(|pages| pages.len() == 1).unwrap_or_else(|| set(0.2))
}

/// At the foot of its page, if one is enough.
pub fn copyright_page(sheet: &Sheet, text: &str) -> Vec<Scene> {
    let set = |mut column: Column| {
        column.paragraph(text.trim(), sheet.small);
        column
    };
    let mut column = sheet.column();
    let height = set(Column::endless(sheet.width)).into_scene().height;
    column.gap((sheet.height - height - 1.0).max(0.0));
    set(column).into_pages()
}

pub fn contents(sheet: &Sheet, chapters: &[Chapter]) -> Vec<Scene> {
    let mut column = sheet.column();
    heading(&mut column, sheet, &msg!("book-contents"));
    for Chapter { name, note, page } in chapters {
        let note = note.as_ref().map(|note| sheet.say(note)).unwrap_or_default();
        column.gap(0.8 * sheet.body.size);
        column.leader(&sheet.name(name), &note, page + 1, sheet.body);
    }
    column.into_pages()
}

/// Five discs, of which one is black for the easiest grade and all for the hardest.
fn meter(sheet: &Sheet, grade: Grade) -> Scene {
    let size = sheet.body.size;
    let mut scene = Scene::new(8.0 * size, 2.5 * size);
    for level in 0..5u8 {
        let at = [(0.8 + 1.6 * f32::from(level)) * size, 1.5 * size];
        let disc = |width, tone| Item::Stroke(Stroke { points: vec![at; 2], width, tone });
        scene.add(disc(size, Tone::Ink));
        if level > grade as u8 {
            scene.add(disc(size - 2.0, Tone::Paper));
        }
    }
    scene
}

/// The page that opens a section. It has room left for a few paragraphs.
pub fn divider(sheet: &Sheet, chapter: &Chapter, grade: Option<Grade>) -> Column {
    let (mut column, name) = (sheet.column(), sheet.name(&chapter.name));
    column.gap(sheet.height / 4.0);
    column.paragraph(&name, display(sheet, &name, 3.2).centred());
    column.figure(short_rule(sheet));
    chapter.note.iter().for_each(|note| column.paragraph(&sheet.name(note), sheet.body.centred()));
    grade.iter().for_each(|&grade| column.figure(meter(sheet, grade)));
    column
}
