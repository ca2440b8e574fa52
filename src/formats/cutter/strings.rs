//! Puts a puzzle's string back together after a forum or a mail program has wrapped it.

use std::io::Read;

use crate::Error;
use crate::formats::lookahead::Lookahead;
use crate::formats::record::Body;
use crate::formats::shape::{Packed, Shape};
use crate::formats::{arrows, iss, line, link, ps, solo};

/// Only links grow longer, and what follows their end does them no harm. Past this, the string
/// is not read again after each line.
const LONGEST_RETRIED: usize = 2000;

impl Packed {
    pub(in crate::formats) fn read(self, text: &str) -> Result<Body, Error> {
        let reading = match self {
            Packed::Grid => return line::read(text),
            Packed::Arrows => arrows::read(text)?.into(),
            Packed::Ps => ps::read(text)?,
            Packed::Solo => solo::read(text)?.into(),
            Packed::Iss => iss::read(text)?.into(),
            Packed::Link => return link::read(text),
        };
        Ok(Body::Read(Box::new(reading)))
    }

    /// Whether `text` could be a later line of such a string.
    fn may_continue(self, text: &str) -> bool {
        let within =
            |marks: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
        match self {
            Packed::Grid => line::may_continue(text),
            Packed::Arrows => text.split_whitespace().all(arrows::is_in_alphabet),
            Packed::Ps => text.chars().all(|c| c.is_ascii_digit() || ": ".contains(c)),
            Packed::Solo => within("_,"),
            Packed::Iss => within("~._-=") || iss::resembles(text),
            Packed::Link => within("+/-=%~._?&"),
        }
    }
}

/// The next line that may continue a string, with its index.
fn continuation<R: Read>(
    lines: &mut Lookahead<R>,
    packed: Packed,
    from: usize,
) -> Option<(usize, &str)> {
    // A line of a payload may start as a comment does.
    let at = if packed == Packed::Link && lines.shape(from) != Some(Shape::Blank) {
        from
    } else {
        lines.next_content(from)?
    };
    let (line, shape) = lines.get(at)?;
    let text = line.text.trim();
    let stands_alone = match shape {
        Shape::Packed(Packed::Iss) => ![Packed::Iss, Packed::Link].contains(&packed),
        Shape::Packed(other @ (Packed::Grid | Packed::Arrows)) => {
            text.len() >= 81 && other.read(text).is_ok() && packed != Packed::Link
                || line::is_bare(text)
        }
        Shape::Packed(Packed::Link) => {
            link::is_address(text) || link::read(text).is_ok() || text.starts_with("N4Ig")
        }
        Shape::Packed(_) => true,
        _ => false,
    };
    (!stands_alone && packed.may_continue(text)).then_some((at, text))
}

/// An ISS string has no end of its own, in a link or not: it takes lines for as long as they fit.
fn gather_iss(lines: &mut Lookahead<impl Read>, packed: Packed, first: &str) -> (usize, String) {
    const NARROWEST_WRAP: usize = 30;
    let (mut count, mut text, mut width) = (1, first.to_owned(), first.len());
    let opening = iss::Opening::of(first);
    while let Some((at, next)) = continuation(lines, packed, count) {
        let is_word = text.ends_with(|c: char| c.is_ascii_digit())
            && next.len() > 1
            && next.chars().all(char::is_alphabetic);
        let is_wrapped = at == count && width >= NARROWEST_WRAP.max(next.len()) && !is_word;
        let is_part =
            is_wrapped || packed == Packed::Iss && (next.contains('~') || iss::resembles(next));
        if !is_part || opening.is_followed_by_another(next) {
            break;
        }
        (count, width) = (at + 1, next.len());
        text += next;
    }
    (count, text)
}

/// Reads the string that starts on the first line. Returns how many lines it takes.
pub(super) fn read(
    lines: &mut Lookahead<impl Read>,
    packed: Packed,
) -> (usize, Result<Body, Error>) {
    let first = lines.first(1)[0].0.text.trim();
    if packed == Packed::Iss || packed == Packed::Link && link::is_open_ended(first) {
        let first = first.to_owned();
        let (count, text) = gather_iss(lines, packed, &first);
        return (count, packed.read(&text));
    }
    // A string that is whole must not wait for the next line, which would stall a pipe.
    let alone = packed.read(first);
    if alone.is_ok() {
        return (1, alone);
    }
    let (mut count, mut text) = (1, first.to_owned());
    let (width, mut last_width) = (text.len(), text.len());
    let mut complete = None;
    while let Some((at, next)) = continuation(lines, packed, count) {
        // What stands beside a grid is wrapped with it.
        if complete.is_some() && (last_width != width || at != count) {
            break;
        }
        (count, last_width) = (at + 1, next.len());
        text += next;
        if complete.is_none() && text.len() <= LONGEST_RETRIED {
            complete = packed.read(&text).ok();
            if complete.is_some() && (packed != Packed::Grid || !line::has_fields(&text)) {
                break;
            }
        } else if packed != Packed::Link && text.len() > LONGEST_RETRIED {
            break;
        }
    }
    match complete.map_or_else(|| packed.read(&text), Ok) {
        // Lines that do not add up to a grid are as many broken grids.
        Err(_) if packed == Packed::Grid && (width > 70 || text.len() > 100) => (1, alone),
        body => (count, body),
    }
}
