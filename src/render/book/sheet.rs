//! A page's margins, its sizes of type, and its running head and number.

use crate::message::Message;
use crate::render::Style;
use crate::render::column::{Column, Type};
use crate::render::press::{self, Limits};
use crate::render::trim::INCH;
use crate::scene::{Align, Scene, Text, Tone};
use crate::step::sentences;

/// Up to so many pages, printers ask for a gutter of so many inches.
pub const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// Those are for reading. To write near the spine takes more.
const ROOM_TO_WRITE: f32 = 0.25 * INCH;
const BOOK_MARGIN: f32 = 0.5 * INCH;
const HANDOUT_MARGIN: f32 = 42.0;
const HANDOUT_HEAD: f32 = 40.0;

/// What a page has in its margins.
#[derive(Clone)]
pub enum Furniture {
    Nothing,
    Number,
    /// The number, and a running head with the title or the name of this section.
    Head(Option<Message>),
}

pub struct Sheet<'a> {
    pub style: &'a Style,
    pub limits: &'static Limits,
    /// The margin at the spine, and the three others.
    inner: f32,
    outer: f32,
    top: f32,
    /// Of the room for the page's own matter.
    pub width: f32,
    pub height: f32,
    pub body: Type,
    pub small: Type,
}

pub fn limits(style: &Style) -> &'static Limits {
    match (style.is_large_print, style.is_book) {
        (true, _) => &press::LARGE_PRINT,
        (false, true) => &press::BOOK,
        (false, false) => &press::HANDOUT,
    }
}

impl<'a> Sheet<'a> {
    /// The `gutter` is in inches, and only a book has one.
    pub fn new(style: &'a Style, gutter: f32) -> Sheet<'a> {
        let (trim, limits) = (style.trim, limits(style));
        let small = Type::new(limits.text.max(8.5));
        // In a book the head and the number keep inside the margins too, clear of the knife.
        let (inner, outer, head, foot) = match style.is_book {
            true => {
                (gutter * INCH + ROOM_TO_WRITE, BOOK_MARGIN, small.size + 14.0, small.size + 14.0)
            }
            false => (HANDOUT_MARGIN, HANDOUT_MARGIN, HANDOUT_HEAD, (small.size - 8.5).max(0.0)),
        };
        let width = trim.width - inner - outer;
        Sheet {
            style,
            limits,
            inner,
            outer,
            top: outer + head,
            width,
            height: trim.height - 2.0 * outer - head - foot,
            body: Type::new((width / 34.0).round().clamp(9.0, 12.0).max(limits.text)),
            small,
        }
    }

    pub fn say(&self, message: &Message) -> String {
        message.text(self.style.language)
    }

    /// With a capital letter.
    pub fn name(&self, message: &Message) -> String {
        sentences(&self.say(message))
    }

    pub fn column(&self) -> Column {
        Column::new(self.width, self.height)
    }

    /// Makes `text` fit in `width`, and no smaller than the limits allow.
    pub fn fitted(&self, text: Text, width: f32) -> Text {
        let least = self.limits.text.max(text.size / 2.0);
        text.within(width, least)
    }

    /// The page with this `index`, counted from 0.
    pub fn page(&self, index: usize, body: Scene, furniture: &Furniture, title: &str) -> Scene {
        let mut page = Scene::new(self.style.trim.width, self.style.trim.height);
        let left = if index.is_multiple_of(2) { self.inner } else { self.outer };
        match (furniture, self.style.is_book) {
            (Furniture::Nothing, _) => {}
            (Furniture::Head(section), false) => {
                self.furnish_handout(&mut page, index, section, title)
            }
            (_, _) => self.furnish_book(&mut page, index, furniture, title),
        }
        page.place(body, left, self.top, 1.0);
        page
    }

    fn furnish_book(&self, page: &mut Scene, index: usize, furniture: &Furniture, title: &str) {
        let (is_right, size) = (index.is_multiple_of(2), self.small.size);
        let (x, align) = if is_right {
            (page.width - self.outer, Align::End)
        } else {
            (self.outer, Align::Start)
        };
        if let Furniture::Head(section) = furniture {
            let section = section.as_ref().filter(|_| is_right).map(|name| self.name(name));
            let head = Text::new(section.as_deref().unwrap_or(title), x, self.outer + size, size);
            page.add(self.fitted(head.align(align), self.width));
        }
        page.add(Text::new(index + 1, x, page.height - self.outer - 0.3 * size, size).align(align));
    }

    fn furnish_handout(
        &self,
        page: &mut Scene,
        index: usize,
        section: &Option<Message>,
        title: &str,
    ) {
        let (left, right, y) = (self.outer, page.width - self.outer, self.outer + 14.0);
        let at_least = |size: f32| size.max(self.limits.text);
        let section = section.as_ref().map(|name| self.name(name)).unwrap_or_default();
        let section = Text::new(section, right, y, at_least(12.0)).align(Align::End);
        let title = Text::new(title, left, y, 17.0).bold().align(Align::Start);
        page.add(self.fitted(title, self.width - section.width() - 22.0));
        page.add(section);
        page.lines(
            Tone::Ink,
            self.limits.line.max(0.6),
            None,
            vec![[left, y + 9.0, right, y + 9.0]],
        );
        let y = page.height - self.outer + 14.0;
        page.add(Text::new(index + 1, page.width / 2.0, y, at_least(10.0)));
    }
}
