//! Draws a scene as a PNG.

use skrifa::outline::OutlinePen;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

use crate::Error;
use crate::message::msg;
use crate::scene::{Item, Lines, Scene, Text, Tone};

/// Pixels a unit: a 9×9 grid prints 15 cm wide at 300 dpi.
const SCALE: f32 = 2.0;

/// Adds a glyph to a path, with its origin at (`x`, `y`).
struct Pen<'a> {
    path: &'a mut PathBuilder,
    x: f32,
    y: f32,
}

impl OutlinePen for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, self.y - y1, self.x + x, self.y - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(
            self.x + x1,
            self.y - y1,
            self.x + x2,
            self.y - y2,
            self.x + x,
            self.y - y,
        );
    }

    fn close(&mut self) {
        self.path.close();
    }
}

fn trace_text(path: &mut PathBuilder, text: &Text) {
    let mut pen = Pen { path, x: text.left(), y: text.y };
    for (glyph, advance) in text.text.chars().map(|character| text.face().glyph(character)) {
        text.face().outline(glyph, text.size, &mut pen);
        pen.x += advance * text.size;
    }
}

fn paint(tone: Tone) -> Paint<'static> {
    let ([red, green, blue], mut paint) = (tone.colour(), Paint::default());
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn draw(pixmap: &mut Pixmap, item: &Item) -> Option<()> {
    let (mut path, scale) = (PathBuilder::new(), Transform::from_scale(SCALE, SCALE));
    let tone = match item {
        Item::Area { rectangles, tone } => {
            for &[x, y, width, height] in rectangles {
                path.push_rect(Rect::from_xywh(x, y, width, height)?);
            }
            *tone
        }
        Item::Text(text) => {
            trace_text(&mut path, text);
            text.tone
        }
        Item::Stroke(line) => {
            path.move_to(line.points[0][0], line.points[0][1]);
            line.points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
            let (width, line_cap, line_join) = (line.width, LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
            pixmap.stroke_path(&path.finish()?, &paint(line.tone), &stroke, scale, None);
            return Some(());
        }
        Item::Lines(Lines { segments, width, dash, tone }) => {
            for &[a, b, c, d] in segments {
                path.move_to(a, b);
                path.line_to(c, d);
            }
            let dash = dash.and_then(|dash| StrokeDash::new(dash.to_vec(), dash[0] / 2.0));
            let stroke =
                Stroke { width: *width, line_cap: LineCap::Square, dash, ..Stroke::default() };
            pixmap.stroke_path(&path.finish()?, &paint(*tone), &stroke, scale, None);
            return Some(());
        }
    };
    pixmap.fill_path(&path.finish()?, &paint(tone), FillRule::Winding, scale, None);
    Some(())
}

pub fn write(scene: &Scene) -> Result<Vec<u8>, Error> {
    let mut pixmap = Pixmap::new((scene.width * SCALE) as u32, (scene.height * SCALE) as u32)
        .expect("a scene has a size");
    // An item without a path, such as a title of spaces, leaves nothing to draw.
    scene.items.iter().for_each(|item| _ = draw(&mut pixmap, item));
    pixmap.encode_png().map_err(|error| msg!("render-failed", detail = error.to_string()).into())
}
