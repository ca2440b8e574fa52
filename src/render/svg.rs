//! Draws a scene as SVG.

use std::fmt::Write;

use base64::Engine;

use super::font::Face;
use crate::scene::{Align, Item, Lines, Scene, Stroke, Text, Tone};

pub const FONT_FAMILY: &str = "'Jaula Sans','Noto Sans',sans-serif";

/// Makes text safe inside an element or a quoted attribute, in XML and in HTML.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn colour(tone: Tone) -> String {
    let [red, green, blue] = tone.colour();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// To a tenth, which is a thousandth of a cell.
fn number(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

/// The CSS that embeds the font, with just the `characters` needed in each weight.
pub fn font_faces<I: Iterator<Item = char>>(characters: impl Fn(bool) -> I) -> String {
    let face = |(bold, weight)| {
        let data = base64::prelude::BASE64_STANDARD
            .encode(Face::get(bold).subset(characters(bold).chain(['0'])));
        format!(
            "@font-face{{font-family:'Jaula Sans';font-weight:{weight};src:url(data:font/ttf;base64,{data})}}"
        )
    };
    [(false, 400), (true, 700)].map(face).concat()
}

/// Single characters in one style on one baseline, such as pencil marks, share an element.
fn share_element(a: &Item, b: &Item) -> bool {
    let style =
        |text: &Text| (text.y, text.size, text.bold, text.align, text.tone, text.text.len());
    matches!((a, b), (Item::Text(a), Item::Text(b)) if a.text.len() == 1 && style(a) == style(b))
}

fn write_lines(
    out: &mut String,
    Lines { segments, width, dash, tone }: &Lines,
) -> std::fmt::Result {
    write!(
        out,
        r#"<path stroke="{}" stroke-width="{width}" stroke-linecap="square" "#,
        colour(*tone)
    )?;
    if let Some([dash, gap]) = dash {
        write!(out, r#"stroke-dasharray="{dash} {gap}" stroke-dashoffset="{}" "#, dash / 2.0)?;
    }
    out.push_str(r#"d=""#);
    for [a, b, c, d] in segments.iter().map(|segment| segment.map(number)) {
        write!(out, "M{a} {b}L{c} {d}")?;
    }
    writeln!(out, r#""/>"#)
}

fn write_texts<'a>(
    out: &mut String,
    first: &Text,
    texts: impl Iterator<Item = &'a Text> + Clone,
) -> std::fmt::Result {
    let xs: Vec<String> = texts.clone().map(|text| number(text.x).to_string()).collect();
    write!(
        out,
        r#"<text x="{}" y="{}" font-size="{}" fill="{}""#,
        xs.join(" "),
        number(first.y),
        number(first.size),
        colour(first.tone)
    )?;
    out.push_str(if first.bold { r#" font-weight="700""# } else { "" });
    out.push_str(match first.align {
        Align::Start => "",
        Align::Middle => r#" text-anchor="middle""#,
        Align::End => r#" text-anchor="end""#,
    });
    writeln!(out, ">{}</text>", texts.map(|text| escape(&text.text)).collect::<String>())
}

fn write_run(out: &mut String, run: &[Item]) -> std::fmt::Result {
    match &run[0] {
        Item::Area { rectangles, tone } => {
            write!(out, r#"<path fill="{}" d=""#, colour(*tone))?;
            for [x, y, width, height] in rectangles.iter().map(|rectangle| rectangle.map(number)) {
                write!(out, "M{x} {y}h{width}v{height}h-{width}z")?;
            }
            writeln!(out, r#""/>"#)
        }
        Item::Lines(lines) => write_lines(out, lines),
        Item::Stroke(Stroke { points, width, tone }) => {
            let points: Vec<String> =
                points.iter().map(|&[x, y]| format!("{} {}", number(x), number(y))).collect();
            write!(
                out,
                r#"<path fill="none" stroke="{}" stroke-width="{}" "#,
                colour(*tone),
                number(*width)
            )?;
            writeln!(
                out,
                r#"stroke-linecap="round" stroke-linejoin="round" d="M{}"/>"#,
                points.join("L")
            )
        }
        Item::Text(first) => write_texts(out, first, run.iter().filter_map(Item::text)),
    }
}

pub fn elements(scene: &Scene) -> String {
    let mut out = String::new();
    for run in scene.items.chunk_by(share_element) {
        write_run(&mut out, run).expect("a string takes any text");
    }
    out
}

pub fn document(scene: &Scene) -> String {
    let Scene { width, height, .. } = scene;
    let texts = || scene.items.iter().filter_map(Item::text);
    let fonts = font_faces(|bold| {
        texts().filter(move |text| text.bold == bold).flat_map(|text| text.text.chars())
    });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{}\" height=\"{}\" \
         font-family=\"{FONT_FAMILY}\">\n<style>{fonts}text{{white-space:pre}}</style>\n{}</svg>\n",
        number(width * 0.6),
        number(height * 0.6),
        elements(scene),
    )
}
