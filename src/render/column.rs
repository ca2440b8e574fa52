//! Sets paragraphs and figures one under another, over as many pages as they take.

use super::font::Face;
use crate::scene::{Align, Scene, Text, Tone};

/// From one line to the next, and from a line's top to its baseline, in ems.
const LEADING: f32 = 1.36;
const ASCENT: f32 = 1.05;
/// A paragraph of so few lines cannot be broken without leaving one of them alone.
const MOST_UNBROKEN: usize = 3;

/// How a paragraph is set.
#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    bold: bool,
    align: Align,
    tone: Tone,
    indent: f32,
}

impl Type {
    pub fn new(size: f32) -> Type {
        Type { size, bold: false, align: Align::Start, tone: Tone::Ink, indent: 0.0 }
    }

    pub fn bold(self) -> Type {
        Type { bold: true, ..self }
    }

    pub fn centred(self) -> Type {
        Type { align: Align::Middle, ..self }
    }

    pub fn tone(self, tone: Tone) -> Type {
        Type { tone, ..self }
    }

    pub fn indented(self, indent: f32) -> Type {
        Type { indent, ..self }
    }

    pub fn line_height(self) -> f32 {
        LEADING * self.size
    }

    fn text(self, text: &str, x: f32) -> Text {
        let text = Text::new(text, x, ASCENT * self.size, self.size);
        Text { bold: self.bold, align: self.align, tone: self.tone, ..text }
    }
}

/// The lines of `text`, of which the `first` has its own width. Both widths are in ems. Only a word
/// that is wider than a line is broken, and an equals sign keeps to both its sides.
fn wrap(text: &str, face: &Face, first: f32, width: f32) -> Vec<String> {
    let (mut lines, mut line, mut room) = (Vec::new(), String::new(), first);
    for word in text.replace(" = ", "\u{a0}=\u{a0}").split_inclusive(' ') {
        let is_begun = !line.is_empty() || room < width;
        if is_begun && face.width_of(word.trim_end()) > room {
            lines.push(std::mem::take(&mut line));
            room = width;
        }
        for character in word.chars() {
            let advance = face.glyph(character).1;
            if advance > room + 0.001 && character != ' ' && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
                room = width;
            }
            line.push(character);
            room -= advance;
        }
    }
    lines.iter().chain([&line]).map(|line| line.trim_end().replace('\u{a0}', " ")).collect()
}

pub struct Column {
    pub width: f32,
    pub height: f32,
    full: Vec<Scene>,
    page: Scene,
    /// How much of the page is taken.
    depth: f32,
}

impl Column {
    pub fn new(width: f32, height: f32) -> Column {
        Column { width, height, full: Vec::new(), page: Scene::new(width, height), depth: 0.0 }
    }

    pub fn endless(width: f32) -> Column {
        Column::new(width, f32::INFINITY)
    }

    /// Counted from 0.
    pub fn page_index(&self) -> usize {
        self.full.len()
    }

    pub fn gap(&mut self, height: f32) {
        self.depth += height;
    }

    pub fn has_room(&self, height: f32) -> bool {
        self.depth + height <= self.height
    }

    /// Turns the page, unless it has this much `room` left.
    pub fn keep(&mut self, room: f32) {
        if !self.has_room(room) {
            let page = std::mem::replace(&mut self.page, Scene::new(self.width, self.height));
            self.full.extend(Some(page).filter(|page| !page.items.is_empty()));
            self.depth = 0.0;
        }
    }

    /// In the middle of the column.
    pub fn figure(&mut self, figure: Scene) {
        self.keep(figure.height);
        let (x, height) = ((self.width - figure.width) / 2.0, figure.height);
        self.page.place(figure, x, self.depth, 1.0);
        self.depth += height;
    }

    fn line(&mut self, texts: impl IntoIterator<Item = Text>, style: Type) {
        let mut line = Scene::new(self.width, style.line_height());
        texts.into_iter().filter(|text| !text.text.is_empty()).for_each(|text| line.add(text));
        self.figure(line);
    }

    /// Line breaks in `text` are kept.
    pub fn paragraph(&mut self, text: &str, style: Type) {
        text.split('\n').for_each(|line| self.led_paragraph("", line, style));
    }

    /// A paragraph that starts with some words in bold.
    pub fn led_paragraph(&mut self, lead: &str, text: &str, style: Type) {
        let (width, bold) = ((self.width - style.indent) / style.size, Face::get(true));
        let x = if style.align == Align::Middle { self.width / 2.0 } else { style.indent };
        let mut leads = wrap(lead, bold, width, width);
        let lead = leads.pop().unwrap_or_default();
        let taken = if lead.is_empty() { 0.0 } else { bold.width_of(&lead) + bold.width_of(" ") };
        let lines = wrap(text, Face::get(style.bold), width - taken, width);
        // Neither the first line nor the last stands alone on a page.
        let at_start = if lines.len() <= MOST_UNBROKEN { lines.len() } else { 2 };
        self.keep(style.line_height() * (leads.len() + at_start) as f32);
        leads.iter().for_each(|line| self.line([style.bold().text(line, x)], style));
        let first = style.text(&lines[0], x + taken * style.size);
        self.line([style.bold().text(&lead, x), first], style);
        for (index, line) in lines.iter().enumerate().skip(1) {
            if index >= at_start && index + 2 == lines.len() {
                self.keep(2.0 * style.line_height());
            }
            self.line([style.text(line, x)], style);
        }
    }

    /// An item of a list.
    pub fn bullet(&mut self, text: &str, style: Type) {
        self.keep(MOST_UNBROKEN as f32 * style.line_height());
        self.paragraph("•", style);
        self.depth -= style.line_height();
        self.paragraph(text, style.indented(style.size));
    }

    /// A line of a table of contents.
    pub fn leader(&mut self, name: &str, note: &str, page: usize, style: Type) {
        let number = style.text(&page.to_string(), self.width).align(Align::End);
        let room = self.width - number.width() - style.size;
        let name = style.bold().text(name, 0.0).within(room, style.size);
        let note = style.text(note, name.width() + style.size);
        let note = Some(note).filter(|note| !note.text.is_empty() && note.x + note.width() < room);
        let end = note.as_ref().map_or(name.width(), |note| note.x + note.width());
        let count = (room - end - style.size / 2.0) / style.size / Face::get(false).width_of(" .");
        let dots = style.text(&" .".repeat(count as usize), room + style.size / 2.0);
        self.line([name].into_iter().chain(note).chain([dots.align(Align::End), number]), style);
    }

    pub fn into_pages(mut self) -> Vec<Scene> {
        self.full.push(self.page);
        self.full
    }

    /// An endless column, cut off below what it holds.
    pub fn into_scene(self) -> Scene {
        Scene { height: self.depth, ..self.page }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines of a paragraph on each page that has any, where the first has `room` for so many.
    fn lines_by_page(lines: usize, room: usize) -> Vec<usize> {
        let style = Type::new(10.0);
        let mut column = Column::new(50.0, 10.5 * style.line_height());
        column.gap((10 - room) as f32 * style.line_height());
        column.paragraph(&vec!["sudoku"; lines].join(" "), style);
        column.into_pages().iter().map(|page| page.items.len()).collect()
    }

    #[test]
    fn no_line_of_a_paragraph_stands_alone() {
        assert_eq!(lines_by_page(1, 1), [1]);
        assert_eq!(lines_by_page(3, 2), [3]);
        assert_eq!(lines_by_page(4, 1), [4]);
        assert_eq!(lines_by_page(4, 3), [2, 2]);
        assert_eq!(lines_by_page(6, 5), [4, 2]);
        assert_eq!(lines_by_page(6, 3), [3, 3]);
        assert_eq!(lines_by_page(6, 6), [6]);
    }
}
