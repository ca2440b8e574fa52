//! Reads a PDF back, as a printer's checks do.

use std::collections::HashMap;

use hayro_syntax::Pdf;
use hayro_syntax::object::{Array, Dict, Object, Stream};
use hayro_syntax::page::Page as PdfPage;

/// Lengths are in points.
pub struct Page {
    pub size: [f32; 2],
    /// In the order in which they are drawn.
    pub texts: Vec<String>,
    pub smallest_text: f32,
    pub thinnest_line: f32,
    pub has_dashes: bool,
    /// What is left blank at the left, the top, the right and the bottom.
    pub margins: [f32; 4],
}

impl Page {
    pub fn has(&self, text: &str) -> bool {
        self.texts.iter().any(|own| own == text)
    }

    pub fn words(&self) -> String {
        self.texts.join(" ")
    }

    fn ink(&mut self, [left, top, right, bottom]: [f32; 4]) {
        let margins = [left, top, self.size[0] - right, self.size[1] - bottom];
        self.margins = std::array::from_fn(|side| self.margins[side].min(margins[side]));
    }
}

/// By glyph, its text and its width in ems.
struct Font(HashMap<u16, (String, f32)>);

impl Font {
    /// Panics unless it is embedded.
    fn of(font: &Dict) -> Font {
        let inner = font.get::<Array>(b"DescendantFonts").unwrap().iter::<Dict>().next().unwrap();
        assert!(
            inner.get::<Dict>(b"FontDescriptor").unwrap().get::<Stream>(b"FontFile2").is_some()
        );
        let widths: Vec<f32> = inner.get::<Array>(b"W").unwrap().iter().collect();
        let width = |glyph: u16| {
            let run = widths.chunks(3).find(|run| (run[0]..=run[1]).contains(&f32::from(glyph)));
            run.unwrap()[2] / 1000.0
        };
        let map = font.get::<Stream>(b"ToUnicode").unwrap().decoded().unwrap().to_vec();
        let pair = |line: &str| {
            let (glyph, code) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
            let text = char::from_u32(u32::from_str_radix(code, 16).ok()?)?;
            let glyph = u16::from_str_radix(glyph, 16).ok().filter(|&glyph| glyph > 0)?;
            Some((glyph, (text.to_string(), width(glyph))))
        };
        Font(String::from_utf8_lossy(&map).lines().filter_map(pair).collect())
    }

    /// The text and the width of an operand of `Tj` or `TJ`. Panics at a missing glyph.
    fn show(&self, operand: &Object) -> (String, f32) {
        let parts: Vec<(String, f32)> = match operand {
            Object::String(bytes) => {
                let glyph = |code: &[u8]| self.0[&u16::from_be_bytes([code[0], code[1]])].clone();
                bytes.chunks(2).map(glyph).collect()
            }
            Object::Array(parts) => parts.iter::<Object>().map(|part| self.show(&part)).collect(),
            Object::Number(shift) => vec![(String::new(), -shift.as_f32() / 1000.0)],
            _ => panic!("no text"),
        };
        (parts.iter().map(|part| &*part.0).collect(), parts.iter().map(|part| part.1).sum())
    }
}

/// `fonts` are those met so far, by their names in the whole file.
fn measure(source: &PdfPage, fonts: &mut HashMap<Vec<u8>, Font>) -> Page {
    let (width, height) = source.base_dimensions();
    let mut page = Page {
        size: [width, height],
        texts: Vec::new(),
        smallest_text: f32::MAX,
        thinnest_line: f32::MAX,
        has_dashes: false,
        margins: [f32::MAX; 4],
    };
    let (mut font, mut size, mut origin) = (Vec::new(), 0.0, [0.0; 2]);
    let (mut line_width, mut points) = (1.0, Vec::<[f32; 2]>::new());
    let mut operations = source.operations();
    while let Some(operation) = operations.next() {
        let operands: Vec<Object> = operation.operands().cloned().collect();
        let numbers: Vec<f32> = operands.iter().filter_map(|it| it.clone().into_f32()).collect();
        match &**operation.operator {
            // Every length below is as it prints only if nothing is scaled.
            b"cm" => assert_eq!(numbers, [1.0, 0.0, 0.0, -1.0, 0.0, height]),
            b"Tm" => {
                assert_eq!(numbers[..4], [1.0, 0.0, 0.0, -1.0]);
                origin = [numbers[4], numbers[5]];
            }
            b"Tf" => {
                let name = operands[0].clone().into_name().unwrap();
                let own = source.resources().get_font(&name).unwrap();
                let base = own.get::<Object>(b"BaseFont").unwrap().into_name().unwrap();
                (font, size) = (base.to_vec(), numbers[0]);
                fonts.entry(font.clone()).or_insert_with(|| Font::of(&own));
            }
            b"Tj" | b"TJ" => {
                let ((text, ems), [x, y]) = (fonts[&font].show(&operands[0]), origin);
                page.ink([x, y - 0.76 * size, x + ems * size, y + 0.24 * size]);
                page.smallest_text = page.smallest_text.min(size);
                page.texts.push(text);
            }
            b"w" => line_width = numbers[0],
            b"d" => page.has_dashes = true,
            b"Q" => line_width = 1.0,
            b"m" | b"l" => points.push([numbers[0], numbers[1]]),
            b"f" => points.drain(..).for_each(|[x, y]| page.ink([x, y, x, y])),
            b"S" => {
                let half = line_width / 2.0;
                points
                    .drain(..)
                    .for_each(|[x, y]| page.ink([x - half, y - half, x + half, y + half]));
                page.thinnest_line = page.thinnest_line.min(line_width);
            }
            _ => {}
        }
    }
    page
}

pub fn pages(bytes: Vec<u8>) -> Vec<Page> {
    let (pdf, mut fonts) = (Pdf::new(bytes).unwrap(), HashMap::new());
    pdf.pages().iter().map(|page| measure(page, &mut fonts)).collect()
}
