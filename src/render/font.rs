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

    /// In ems.
    pub fn width_of(&self, text: &str) -> f32 {
        text.chars().map(|character| self.glyph(character).1).sum()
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

impl Text {
    /// Shrinks it to fit `width`, and cuts it short only if the `least` size is not enough.
    pub fn within(mut self, width: f32, least: f32) -> Text {
        self.size = (self.size * width / self.width()).max(least).min(self.size);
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
        self.size * self.face().width_of(&self.text)
    }

    pub fn left(&self) -> f32 {
        self.x - self.width() * f32::from(self.align as u8) / 2.0
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_has_every_character_that_a_book_may_print() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
        for language in ["en", "es"] {
            for name in ["common", "rules", "steps", "techniques", "publish"] {
                let words = std::fs::read_to_string(folder.join(format!("{language}/{name}.ftl")));
                assert_eq!(super::lacks(&words.unwrap()).collect::<String>(), "", "{name}");
            }
        }
    }
}
