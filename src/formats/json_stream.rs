//! Cuts a stream of JSON into its top-level objects, whether they stand alone or in an array,
//! without parsing them. A broken object must not take the following ones with it.

use std::io::Read;

use serde_json::Value;

use super::choice::classified;
use super::common::line::{Kind, Line, after_tag};
use super::common::note::Note;
use super::common::offer::Content;
use super::common::values::MAX_NESTING;
use super::known::{json, plain_json};
use crate::Error;
use crate::error::Place;
use crate::message::{msg, quote};
use crate::text::{MAX_PUZZLE_BYTES, Source, too_long};

#[derive(Default)]
pub struct JsonStream {
    /// Where the array of puzzles opened, while it is open.
    array: Option<Place>,
    /// Whether the array, or the stream, has had an object.
    has_started: bool,
    /// The number of the line on which the last object ended.
    last_line: usize,
}

pub enum Item {
    /// With the number of its first line.
    Puzzle(Content, usize),
    /// A line that stands where a puzzle should, with its refusal.
    Stray(Line, Error),
    Text(Option<Note>),
}

/// Follows the strings and brackets of one object.
#[derive(Default)]
struct Scanner {
    depth: usize,
    in_string: bool,
    escaped: bool,
}

enum Stop {
    Closed,
    LineBreak,
    TooDeep,
}

impl Scanner {
    /// How many of `bytes` it passed, and why it stopped before their end.
    fn scan(&mut self, bytes: &[u8]) -> (usize, Option<Stop>) {
        let mut at = 0;
        loop {
            if !self.escaped {
                at += plain_length(&bytes[at..]);
            }
            let Some(&byte) = bytes.get(at) else { return (at, None) };
            at += 1;
            if byte == b'\n' || byte == b'\r' {
                (self.in_string, self.escaped) = (false, false);
                return (at, Some(Stop::LineBreak));
            }
            if self.in_string {
                self.in_string = self.escaped || byte != b'"';
                self.escaped = !self.escaped && byte == b'\\';
                continue;
            }
            match byte {
                b'"' => self.in_string = true,
                b'{' | b'[' if self.depth == MAX_NESTING => return (at, Some(Stop::TooDeep)),
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' if self.depth <= 1 => return (at, Some(Stop::Closed)),
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
        }
    }
}

/// How many bytes at the start mean nothing to a [`Scanner`].
fn plain_length(bytes: &[u8]) -> usize {
    static IS_MARK: [bool; 256] = {
        let (marks, mut table, mut index) = (b"\n\r\"\\{}[]", [false; _], 0);
        while index < marks.len() {
            table[marks[index] as usize] = true;
            index += 1;
        }
        table
    };
    bytes.iter().position(|&byte| IS_MARK[usize::from(byte)]).unwrap_or(bytes.len())
}

/// Whether a line that starts with `next` starts a new puzzle, although `so_far` is unfinished.
fn starts_afresh(so_far: &[u8], next: &[u8]) -> bool {
    let Some(inside) = next.trim_ascii_start().strip_prefix(b"{") else { return false };
    let awaits_value = matches!(so_far.trim_ascii_end().last(), Some(b',' | b'[' | b':'));
    let key = inside.trim_ascii_start().strip_prefix(b"\"").unwrap_or_default();
    // A cage may have an id or a size too.
    let is_cage = || {
        let mut values = serde_json::Deserializer::from_slice(next).into_iter::<Value>();
        values.next().is_some_and(|value| value.is_ok_and(|value| plain_json::is_cage(&value)))
    };
    !awaits_value || json::KEYS.iter().any(|known| key.starts_with(known.as_bytes())) && !is_cage()
}

impl JsonStream {
    /// Moves to the next object or other text, and returns its first byte. It stops after an array
    /// if `ends_with_array`.
    fn seek(
        &mut self,
        source: &mut Source<impl Read>,
        ends_with_array: bool,
    ) -> Result<Option<u8>, Error> {
        loop {
            let text = source.peek()?;
            let tag = text.len() - after_tag(text).len();
            if tag > 0 {
                source.consume(tag);
            }
            let place = source.place();
            match source.peek()?.bytes().next() {
                None => {
                    return self
                        .array
                        .take()
                        .map_or(Ok(None), |at| Err(msg!("json-open-array").at(at)));
                }
                Some(b'[') if self.array.is_some() => {
                    return Err(json::with_example(msg!("json-nested-array")).at(place));
                }
                Some(b'[') => (self.array, self.has_started) = (Some(place), false),
                Some(b']') if self.array.take().is_some() => {
                    if ends_with_array {
                        source.consume(1);
                        return Ok(None);
                    }
                }
                Some(byte) if byte.is_ascii_whitespace() || byte == b',' => {}
                other => return Ok(other),
            }
            source.consume(1);
        }
    }

    /// The objects of an array, or of the whole stream, that are the cages of one puzzle.
    fn cages(&mut self, first: Value, source: &mut Source<impl Read>) -> Result<Value, Error> {
        let (mut cages, mut bytes) = (vec![first], 0);
        while self.seek(source, true)?.is_some() {
            let (place, text) = (source.place(), read_object(source)?);
            let not_a_cage = || json::with_example(msg!("json-not-a-cage", text = quote(&text)));
            cages.push(serde_json::from_str(&text).map_err(|_| not_a_cage().at(place))?);
            bytes += text.len();
            if bytes > MAX_PUZZLE_BYTES {
                return Err(too_long().at(place));
            }
        }
        Ok(cages.into())
    }

    /// A line that is not JSON: a broken puzzle, unless it is a comment or text set apart.
    fn other(&mut self, source: &mut Source<impl Read>) -> Result<Item, Error> {
        let place = source.place();
        let (number, text) = source.read_line()?.unwrap_or_default();
        let line = classified(number, text);
        let text = line.text.trim();
        let is_apart = number > self.last_line + 1 || text.ends_with(['.', '!', '?']);
        if line.is_filler()
            || line.kind == Kind::Prose && is_apart && self.array.is_none() && !text.contains('"')
        {
            return Ok(Item::Text(Note::on_line(&line)));
        }
        if text.ends_with(']') {
            self.array = None;
        }
        self.last_line = number;
        let refusal = msg!("json-not-object", text = quote(text)).at(place);
        Ok(Item::Stray(line, refusal))
    }

    /// The error ends the stream.
    pub fn next(&mut self, source: &mut Source<impl Read>) -> Result<Option<Item>, Error> {
        let Some(first) = self.seek(source, false)? else { return Ok(None) };
        if first != b'{' {
            return self.other(source).map(Some);
        }
        let (place, text) = (source.place(), read_object(source)?);
        let is_first = !std::mem::replace(&mut self.has_started, true);
        let cage = is_first.then(|| serde_json::from_str(&text).ok()).flatten();
        let content = match cage.filter(plain_json::is_cage) {
            Some(cage) => Content::Json(self.cages(cage, source)?),
            None => Content::JsonText(text, place.column.unwrap_or(1)),
        };
        self.last_line = source.place().line;
        Ok(Some(Item::Puzzle(content, place.line)))
    }
}

fn read_object(source: &mut Source<impl Read>) -> Result<String, Error> {
    let (start, mut scanner, mut text) = (source.place(), Scanner::default(), String::new());
    loop {
        let available = source.peek()?;
        let (length, stop) = scanner.scan(available.as_bytes());
        text += &available[..length];
        source.consume(length);
        match stop {
            _ if text.len() > MAX_PUZZLE_BYTES => return Err(too_long().at(start)),
            Some(Stop::TooDeep) => {
                return Err(msg!("nested-too-deep", limit = MAX_NESTING).at(start));
            }
            Some(Stop::Closed) => break,
            Some(Stop::LineBreak) if starts_afresh(text.as_bytes(), source.peek()?.as_bytes()) => {
                break;
            }
            None if length == 0 => break,
            _ => {}
        }
    }
    text.truncate(text.trim_end().len());
    Ok(text)
}
