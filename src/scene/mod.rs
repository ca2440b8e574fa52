//! A laid-out picture: areas, lines and text, with y running down.

// The page asks only for the frame, and draws the rest itself.
#![cfg_attr(not(feature = "cli"), expect(dead_code))]

pub mod board;
pub mod cage_outline;
mod figures;
#[cfg(all(test, feature = "render"))]
mod tests;

use serde::Serialize;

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
    /// The lines and shapes of further rules.
    Grey,
    Slate,
    Green,
    Purple,
    Blue,
    Orange,
    Teal,
    Pink,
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

/// A line through some points, with round ends and corners. Two that are the same make a disc.
#[derive(Clone, Debug, Serialize)]
pub struct Stroke {
    pub points: Vec<[f32; 2]>,
    pub width: f32,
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
    Stroke(Stroke),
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
                Item::Stroke(stroke) => {
                    stroke
                        .points
                        .iter_mut()
                        .for_each(|[a, b]| (*a, *b) = (x + *a * scale, y + *b * scale));
                    stroke.width *= scale;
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
