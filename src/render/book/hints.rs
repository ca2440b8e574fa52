//! The section that gives each puzzle's opening move and key move.

use super::matter::Item;
use super::rules;
use super::sheet::Sheet;
use crate::message::msg;
use crate::render::column::{Column, Type};
use crate::scene::Scene;

/// Lines longer than this, in ems, are hard to follow.
const LONGEST_LINE: f32 = 42.0;
const GAP: f32 = 20.0;

/// A move's text. The cases of a trial are indented under it.
pub fn set_move(column: &mut Column, lead: &str, text: &str, style: Type) {
    for (index, line) in text.lines().enumerate() {
        let depth = line.find("- ").filter(|_| index > 0).map_or(0, |blanks| blanks / 2 + 1);
        let style = style.indented((depth as f32 * style.size).min(column.width / 3.0));
        column.led_paragraph(if index == 0 { lead } else { "" }, line.trim_start(), style);
    }
}

/// How to read the hints.
pub fn introduce(column: &mut Column, sheet: &Sheet, items: &[Item]) {
    let notation =
        if sheet.style.is_book { vec![msg!("book-see-notation")] } else { rules::notation(items) };
    for sentence in [msg!("book-hints-about")].into_iter().chain(notation) {
        column.paragraph(&sheet.say(&sentence), sheet.body);
        column.gap(0.6 * sheet.body.size);
    }
}

/// The pages, and for each item the index of the one on which its hints start.
pub fn pages(sheet: &Sheet, items: &[Item]) -> (Vec<Scene>, Vec<usize>) {
    let style = Type::new(sheet.body.size.min(10.0).max(sheet.limits.text));
    let heading = Type::new(1.2 * style.size).bold();
    let across = (sheet.width / style.size / LONGEST_LINE).ceil().max(1.0);
    let mut column = Column::new((sheet.width + GAP) / across - GAP, sheet.height);
    let (step, across, mut starts) = (column.width + GAP, across as usize, Vec::new());
    let set = |column: &mut Column, Item { entry, number, .. }: &Item| {
        column.paragraph(&sheet.say(&msg!("book-puzzle", number = *number)), heading);
        for (name, text) in &entry.hints {
            set_move(column, &sheet.say(name), text, style);
            column.gap(0.3 * style.size);
        }
        if entry.hints.is_empty() {
            column.paragraph(&sheet.say(&msg!("book-no-hint")), style);
        }
    };
    for item in items {
        // A puzzle's hints stay together, unless that could leave half a column empty.
        let mut alone = Column::endless(column.width);
        set(&mut alone, item);
        column.keep(alone.into_scene().height.min(sheet.height / 2.0));
        starts.push(column.page_index() / across);
        set(&mut column, item);
        column.gap(0.6 * style.size);
    }
    let mut pages: Vec<Scene> = Vec::new();
    for (index, scene) in column.into_pages().into_iter().enumerate() {
        pages.resize_with(index / across + 1, || Scene::new(sheet.width, sheet.height));
        pages[index / across].place(scene, (index % across) as f32 * step, 0.0, 1.0);
    }
    (pages, starts)
}
