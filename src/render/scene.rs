//! A laid-out picture: areas, straight lines and text, with y running down.

use serde::Serialize;

use super::font::Face;
use crate::message::is_unprintable;

/// What a part is for, which decides its colour. The page restyles them by these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Paper,
    Ink,
    /// The lines between cells.
    Rule,
    Window,
    Diagonal,
    Cage,
    /// A digit that is no given.
    Entry,
    /// Pencil marks and small print.
    Faint,
    House,
    Premise,
    Conclusion,
    Placed,
    Removed,
}

impl Tone {
    /// A puzzle uses only greys. A step's colours are from Okabe and Ito's palette for
    /// colour-blind readers, and differ in lightness too.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Tone::Paper => [255; 3],
            Tone::Ink => [0; 3],
            Tone::Rule => [125; 3],
            Tone::Window => [222; 3],
            Tone::Diagonal => [175; 3],
            Tone::Cage => [25; 3],
            Tone::Entry => [55; 3],
            Tone::Faint => [75; 3],
            Tone::House => [252, 248, 208],
            Tone::Premise => [178, 220, 245],
            Tone::Conclusion => [243, 190, 90],
            Tone::Placed => [0, 70, 125],
            Tone::Removed => [170, 45, 0],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Align {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, Serialize)]
pub struct Text {
    pub text: String,
    pub x: f32,
    /// Of the baseline.
    pub y: f32,
    pub size: f32,
    pub bold: bool,
    pub align: Align,
    pub tone: Tone,
}

impl Text {
    /// Control characters have no picture, and no place in XML; they become spaces.
    pub fn new(text: impl ToString, x: f32, y: f32, size: f32) -> Text {
        let text = text
            .to_string()
            .replace(|c| is_unprintable(c) || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        Text { text, x, y, size, bold: false, align: Align::Middle, tone: Tone::Ink }
    }

    pub fn bold(self) -> Text {
        Text { bold: true, ..self }
    }

    pub fn align(self, align: Align) -> Text {
        Text { align, ..self }
    }

    pub fn tone(self, tone: Tone) -> Text {
        Text { tone, ..self }
    }

    /// Shrinks it to fit `width`, and cuts it short only if half the size is not enough.
    pub fn within(mut self, width: f32) -> Text {
        self.size *= (width / self.width()).clamp(0.5, 1.0);
        if self.width() > width * 1.001 {
            let mut room = width / self.size - self.face().glyph('…').1;
            let face = self.face();
            self.text = self
                .text
                .chars()
                .take_while(|&c| {
                    room -= face.glyph(c).1;
                    room >= 0.0
                })
                .chain(['…'])
                .collect();
        }
        self
    }

    pub fn face(&self) -> &'static Face {
        Face::get(self.bold)
    }

    pub fn width(&self) -> f32 {
        self.size * self.text.chars().map(|character| self.face().glyph(character).1).sum::<f32>()
    }

    pub fn left(&self) -> f32 {
        self.x - self.width() * f32::from(self.align as u8) / 2.0
    }
}

/// Straight lines with square ends.
#[derive(Clone, Debug, Serialize)]
pub struct Lines {
    /// Each as x and y of one end, then of the other.
    pub segments: Vec<[f32; 4]>,
    pub width: f32,
    /// The lengths of a dash and a gap. Each segment starts in the middle of a dash.
    pub dash: Option<[f32; 2]>,
    pub tone: Tone,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Item {
    /// Rectangles, each as x, y, width and height.
    Area {
        rectangles: Vec<[f32; 4]>,
        tone: Tone,
    },
    Lines(Lines),
    Text(Text),
}

impl Item {
    pub fn text(&self) -> Option<&Text> {
        if let Item::Text(text) = self { Some(text) } else { None }
    }
}

impl From<Text> for Item {
    fn from(text: Text) -> Item {
        Item::Text(text)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    /// From the back to the front.
    pub items: Vec<Item>,
}

impl Scene {
    pub fn new(width: f32, height: f32) -> Scene {
        Scene { width, height, items: Vec::new() }
    }

    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    pub fn area(&mut self, tone: Tone, rectangle: [f32; 4]) {
        // Drawn as one, rectangles that touch show no seam.
        match self.items.last_mut() {
            Some(Item::Area { rectangles, tone: last }) if *last == tone => {
                rectangles.push(rectangle)
            }
            _ => self.items.push(Item::Area { rectangles: vec![rectangle], tone }),
        }
    }

    pub fn lines(
        &mut self,
        tone: Tone,
        width: f32,
        dash: Option<[f32; 2]>,
        segments: Vec<[f32; 4]>,
    ) {
        if !segments.is_empty() {
            self.items.push(Item::Lines(Lines { segments, width, dash, tone }));
        }
    }

    /// Draws `other` at `scale`, with its top left at (`x`, `y`).
    pub fn place(&mut self, other: Scene, x: f32, y: f32, scale: f32) {
        let moved = |[a, b, c, d]: [f32; 4], (dx, dy)| {
            [x + a * scale, y + b * scale, dx + c * scale, dy + d * scale]
        };
        for mut item in other.items {
            match &mut item {
                Item::Area { rectangles, .. } => {
                    rectangles.iter_mut().for_each(|own| *own = moved(*own, (0.0, 0.0)))
                }
                Item::Lines(lines) => {
                    lines.segments.iter_mut().for_each(|own| *own = moved(*own, (x, y)));
                    lines.width *= scale;
                    lines.dash = lines.dash.map(|dash| dash.map(|length| length * scale));
                }
                Item::Text(text) => {
                    (text.x, text.y, text.size) =
                        (x + text.x * scale, y + text.y * scale, text.size * scale)
                }
            }
            self.items.push(item);
        }
    }
}
