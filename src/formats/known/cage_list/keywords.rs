//! The lines of a list that say something other than a cage.

use super::named::Names;
use crate::Error;
use crate::formats::common::line::Line;
use crate::formats::common::notation::Notation;
use crate::message::{msg, quote};
use crate::model::{DigitSet, Grid, Id, PuzzleBuilder};

const KEYWORDS: [&str; 7] = ["id", "size", "rules", "givens", "region", "extra", "notation"];
/// Those that give no clue, and so may as well stand in a title.
pub const HEADINGS: [&str; 4] = ["id", "size", "rules", "notation"];
/// Those that may come only once.
const SINGLE: [&str; 4] = ["id", "size", "givens", "notation"];

/// The keyword that a line starts with, and the rest.
pub fn split(text: &str) -> Option<(&'static str, &str)> {
    let text = text.trim();
    let (label, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(label))?;
    Some((keyword, rest.trim_start().strip_prefix([':', '='])?.trim()))
}

/// What the list says of its own notation.
pub fn notation(lines: &[&Line]) -> Result<Notation, Error> {
    let stated = lines.iter().find_map(|line| match split(line.code())? {
        ("notation", rest) => Some(rest.parse().map_err(|error: Error| error.at(line.place()))),
        _ => None,
    });
    stated.unwrap_or(Ok(Notation::default()))
}

fn read_side(text: &str) -> Option<usize> {
    let square = text.split_once(['x', 'X']).filter(|(rows, columns)| rows == columns);
    square.map_or(text, |(rows, _)| rows).parse().ok()
}

/// The side that the list states, or that its givens have.
pub fn side(lines: &[&Line]) -> Option<usize> {
    lines.iter().find_map(|line| match split(line.code())? {
        ("size", rest) => read_side(rest),
        ("givens", rest) => Some(rest.len().isqrt()),
        _ => None,
    })
}

/// A name in JSON's quotes may hold anything, so it is read as it was saved. A bare one ends
/// where a comment starts.
fn id(line: &Line, bare: &str) -> Id {
    let saved = line.untidied.as_ref().unwrap_or(&line.text);
    let quoted = saved.find('"').filter(|_| bare.starts_with('"')).and_then(|start| {
        let mut strings = serde_json::Deserializer::from_str(&saved[start..]).into_iter::<String>();
        let id = strings.next()?.ok()?;
        let after = Line::new(0, saved[start + strings.byte_offset()..].to_owned());
        after.code().trim().is_empty().then_some(id)
    });
    Id::Text(quoted.unwrap_or_else(|| bare.to_owned()))
}

/// The keywords that a list has used.
#[derive(Default)]
pub struct Stated(Vec<&'static str>);

impl Stated {
    pub fn has(&self, keyword: &str) -> bool {
        self.0.contains(&keyword)
    }

    pub fn has_side(&self) -> bool {
        self.has("size") || self.has("givens")
    }

    /// Applies a line that starts with `keyword`, and goes on with `rest`.
    pub fn read(
        &mut self,
        line: &Line,
        (keyword, rest): (&'static str, &str),
        names: Names,
        draft: &mut PuzzleBuilder,
    ) -> Result<(), Error> {
        if self.has(keyword) && SINGLE.contains(&keyword) {
            return Err(msg!("list-repeats-line", name = keyword).into());
        }
        let old_side = draft.side;
        match keyword {
            "id" => draft.id = Some(id(line, rest)),
            "size" => {
                draft.side = read_side(rest).ok_or_else(|| msg!("bad-size", side = quote(rest)))?
            }
            "rules" => {
                for name in rest.split([' ', '\t', ',', ';', '+']).filter(|name| !name.is_empty()) {
                    draft.rule(name.parse().map_err(|error: Error| error.at(line.place_of(name)))?);
                }
            }
            "givens" => {
                let givens: Grid = rest.parse()?;
                draft.side = givens.side();
                draft.given_places.push((givens.filled_cells(), line.place()));
                givens.filled().for_each(|(cell, digit)| draft.allow(cell, DigitSet::of(digit)));
            }
            "region" => draft.regions.push(names.cells_alone(line, rest)?),
            "extra" => draft.extra_regions.push(names.cells_alone(line, rest)?),
            _ => {}
        }
        if self.has_side() && draft.side != old_side {
            return Err(msg!("list-two-sizes", first = old_side, second = draft.side).into());
        }
        self.0.push(keyword);
        Ok(())
    }
}
