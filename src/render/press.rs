//! What a printing press can reproduce, and a reader can read.

use crate::scene::{Item, Scene, Tone};

/// The least sizes, in points.
pub struct Limits {
    pub text: f32,
    pub line: f32,
    /// How far a cage's sum may grow to reach that, in hundredths of a cell.
    pub largest_sum: f32,
}

/// Whoever asks a handout for many grids on a page gets them, however small.
pub const HANDOUT: Limits = Limits { text: 0.25, line: 0.5, largest_sum: 0.0 };
/// Those of print-on-demand services.
pub const BOOK: Limits = Limits { text: 7.0, line: 0.75, largest_sum: 34.0 };
pub const LARGE_PRINT: Limits = Limits { text: 16.0, line: 1.0, largest_sum: 46.0 };

/// The lines of boxes have to stand out from the thinnest.
const BOLD: f32 = 2.2;

/// `drawing` at `scale`, with no line too thin. What is nearly black becomes black, since a press
/// makes grey out of dots.
pub fn printed(drawing: Scene, scale: f32, limits: &Limits) -> Scene {
    let mut scene = Scene::new(drawing.width * scale, drawing.height * scale);
    scene.place(drawing, 0.0, 0.0, scale);
    for item in &mut scene.items {
        match item {
            Item::Lines(lines) => {
                let least = limits.line * if lines.tone == Tone::Ink { BOLD } else { 1.0 };
                // A dash's square ends grow with its width, and must not close the gaps.
                if let Some([dash, gap]) = &mut lines.dash {
                    let growth = (least - lines.width).clamp(0.0, 0.9 * *dash);
                    (*dash, *gap) = (*dash - growth, *gap + growth);
                }
                lines.width = lines.width.max(least);
                lines.tone = if lines.tone == Tone::Cage { Tone::Ink } else { lines.tone };
            }
            Item::Stroke(stroke) => stroke.width = stroke.width.max(limits.line),
            Item::Text(text) => (text.size, text.tone) = (text.size.max(limits.text), Tone::Ink),
            Item::Area { .. } => {}
        }
    }
    scene
}
