//! Draws scenes as the pages of a PDF.

use krilla::Document;
use krilla::color::{Color, luma};
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::Style;
use super::font::Face;
use crate::Error;
use crate::message::msg;
use crate::scene::{Item, Lines, Scene, Text, Tone};

pub struct Bookmark {
    pub title: String,
    /// Counted from 0.
    pub page: usize,
    pub children: Vec<Bookmark>,
}

/// A book has only greys, and as such they print with black ink alone.
fn grey(tone: Tone) -> Color {
    let [red, green, blue] = tone.colour().map(u16::from);
    luma::Color::new(((3 * red + 6 * green + blue) / 10) as u8).into()
}

fn fill_with(surface: &mut Surface, tone: Tone) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: grey(tone).into(), ..Fill::default() }));
}

fn draw_text(surface: &mut Surface, text: &Text, fonts: &[Font; 2]) {
    let glyph = |(at, character): (usize, char)| {
        let (glyph, advance) = text.face().glyph(character);
        KrillaGlyph::new(
            GlyphId::new(glyph.to_u32()),
            advance,
            0.0,
            0.0,
            0.0,
            at..at + character.len_utf8(),
            None,
        )
    };
    let glyphs: Vec<KrillaGlyph> = text.text.char_indices().map(glyph).collect();
    if !glyphs.is_empty() {
        fill_with(surface, text.tone);
        let font = fonts[usize::from(text.bold)].clone();
        surface.draw_glyphs(
            Point::from_xy(text.left(), text.y),
            &glyphs,
            font,
            &text.text,
            text.size,
            false,
        );
    }
}

fn draw(surface: &mut Surface, item: &Item, fonts: &[Font; 2]) {
    // Hundredths of a point are finer than any printer, and keep the file small.
    let (mut path, round) = (PathBuilder::new(), |value: f32| (value * 100.0).round() / 100.0);
    match item {
        Item::Text(text) => return draw_text(surface, text, fonts),
        Item::Area { rectangles, tone } => {
            let rectangles = rectangles
                .iter()
                .filter_map(|&[x, y, width, height]| Rect::from_xywh(x, y, width, height));
            rectangles.for_each(|rectangle| path.push_rect(rectangle));
            fill_with(surface, *tone);
        }
        Item::Stroke(line) => {
            path.move_to(round(line.points[0][0]), round(line.points[0][1]));
            // Some viewers draw nothing for a line of no length.
            line.points[1..].iter().for_each(|&[x, y]| path.line_to(round(x) + 0.01, round(y)));
            surface.set_fill(None);
            surface.set_stroke(Some(Stroke {
                paint: grey(line.tone).into(),
                width: line.width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            }));
        }
        Item::Lines(Lines { segments, width, dash, tone }) => {
            for [from_x, from_y, to_x, to_y] in segments.iter().map(|segment| segment.map(round)) {
                path.move_to(from_x, from_y);
                path.line_to(to_x, to_y);
            }
            let dash = dash.map(|dash| StrokeDash { array: dash.to_vec(), offset: dash[0] / 2.0 });
            surface.set_fill(None);
            let paint = grey(*tone).into();
            surface.set_stroke(Some(Stroke {
                paint,
                width: *width,
                line_cap: LineCap::Square,
                dash,
                ..Stroke::default()
            }));
        }
    }
    path.finish().iter().for_each(|path| surface.draw_path(path));
}

fn outline_node(bookmark: Bookmark) -> OutlineNode {
    let mut node = OutlineNode::new(
        bookmark.title,
        XyzDestination::new(bookmark.page, Point::from_xy(0.0, 0.0)),
    );
    bookmark.children.into_iter().for_each(|child| node.push_child(outline_node(child)));
    node
}

pub fn write(
    pages: impl Iterator<Item = Result<Scene, Error>>,
    title: String,
    bookmarks: Vec<Bookmark>,
    style: &Style,
) -> Result<Vec<u8>, Error> {
    let fonts = [false, true]
        .map(|bold| Font::new(Face::get(bold).data.into(), 0).expect("the built-in font is sound"));
    let mut document = Document::new();
    for scene in pages {
        let scene = scene?;
        let mut page = document.start_page_with(
            PageSettings::from_wh(scene.width, scene.height).expect("paper has a size"),
        );
        let mut surface = page.surface();
        scene.items.iter().for_each(|item| draw(&mut surface, item, &fonts));
    }
    let mut outline = Outline::new();
    bookmarks.into_iter().for_each(|bookmark| outline.push_child(outline_node(bookmark)));
    document.set_outline(outline);
    let language = style.language.code().to_owned();
    let mut metadata = Metadata::new().title(title).language(language).creator("Jaula".to_owned());
    if style.is_book {
        let authors = style.author.iter().cloned().collect();
        metadata = metadata.authors(authors).page_layout(PageLayout::TwoPageRight);
    }
    document.set_metadata(metadata);
    document.finish().map_err(|error| msg!("render-failed", detail = format!("{error:?}")).into())
}
