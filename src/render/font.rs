//! The one typeface, Noto Sans, which is built into the program.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::scene::Text;

pub struct Face {
    pub data: &'static [u8],
    font: FontRef<'static>,
    charmap: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    units_per_em: f32,
}

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|data| {
        let font = FontRef::new(data).expect("the built-in font is sound");
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let units_per_em = font.metrics(size, location).units_per_em.into();
        Face {
            data,
            charmap: font.charmap(),
            metrics: font.glyph_metrics(size, location),
            font,
            units_per_em,
        }
    })
});

impl Face {
    pub fn get(bold: bool) -> &'static Face {
        &FACES[usize::from(bold)]
    }

    /// A character's glyph, which is a box if there is none, and its advance in ems.
    pub fn glyph(&self, character: char) -> (GlyphId, f32) {
        let glyph = self.charmap.map(character).unwrap_or(GlyphId::NOTDEF);
        (glyph, self.metrics.advance_width(glyph).unwrap_or(0.0) / self.units_per_em)
    }

    /// Draws a glyph's outline, with y running up.
    pub fn outline(&self, glyph: GlyphId, size: f32, pen: &mut impl OutlinePen) {
        if let Some(outline) = self.font.outline_glyphs().get(glyph) {
            outline.draw(Size::new(size), pen).expect("the built-in font is sound");
        }
    }

    /// A font with only those of `characters` that this one has.
    pub fn subset(&self, characters: impl Iterator<Item = char>) -> Vec<u8> {
        let characters = characters.filter(|&c| self.charmap.map(c).is_some()).collect();
        let subset =
            font_subset::Font::opentype(self.data).and_then(|font| font.subset(&characters));
        subset.expect("the built-in font is sound").to_opentype()
    }
}

/// The characters of `text` that cannot be drawn.
pub fn lacks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| {
        !character.is_control() && Face::get(false).charmap.map(character).is_none()
    })
}

/// The lines into which `text` breaks, in letters of this `size`, to fit in `width`.
pub fn wrap(text: &str, size: f32, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if Text::new(format!("{line} {word}"), 0.0, 0.0, size).width() <= width => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

impl Text {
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
