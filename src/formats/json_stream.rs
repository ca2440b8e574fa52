//! Cuts a stream of JSON into its top-level objects, whether they stand alone or in an array,
//! without parsing them. A broken object must not take the following ones with it.

use std::io::Read;

use super::source::{MAX_PUZZLE_BYTES, Source, decode, too_long};
use crate::Error;
use crate::error::Place;
use crate::message::{msg, quote};

/// A puzzle nests four deep.
pub(super) const MAX_NESTING: usize = 64;

#[derive(Default)]
pub(super) struct JsonStream {
    /// Where the array of puzzles opened, while it is open.
    array: Option<Place>,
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
        while let Some(&byte) = bytes.get(at) {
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
                b'}' | b']' if self.depth == 1 => return (at, Some(Stop::Closed)),
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
        }
        (at, None)
    }
}

/// Whether a line that starts with `next` starts a new puzzle, although `so_far` is unfinished.
fn starts_afresh(so_far: &[u8], next: &[u8]) -> bool {
    let Some(inside) = next.trim_ascii_start().strip_prefix(b"{") else { return false };
    let awaits_value = matches!(so_far.trim_ascii_end().last(), Some(b',' | b'[' | b':'));
    let key = inside.trim_ascii_start().strip_prefix(b"\"").unwrap_or_default();
    !awaits_value || super::json::KEYS.iter().any(|known| key.starts_with(known.as_bytes()))
}

/// One object's text and place, or a fault that the stream can go on from.
pub(super) type Piece = Result<(String, Place), Error>;

impl JsonStream {
    /// The next object. The outer error ends the stream.
    pub fn next(&mut self, source: &mut Source<impl Read>) -> Result<Option<Piece>, Error> {
        loop {
            let place = source.place();
            match source.peek()?.first() {
                None => {
                    return self
                        .array
                        .take()
                        .map_or(Ok(None), |opened| Err(msg!("json-open-array").at(opened)));
                }
                Some(b'{') => return Ok(Some(Ok((read_object(source)?, place)))),
                Some(b'[') if self.array.is_some() => {
                    return Err(msg!("json-nested-array").at(place));
                }
                Some(b'[') => self.array = Some(place),
                Some(b']') if self.array.is_some() => self.array = None,
                Some(byte) if byte.is_ascii_whitespace() || *byte == b',' => {}
                Some(_) => {
                    let Some(line) = source.read_line()?.filter(|line| !line.is_comment()) else {
                        continue;
                    };
                    let line = line.text;
                    if line.trim_end().ends_with(']') {
                        self.array = None;
                    }
                    return Ok(Some(Err(msg!("json-not-object", text = quote(&line)).at(place))));
                }
            }
            source.consume(1);
        }
    }
}

fn read_object(source: &mut Source<impl Read>) -> Result<String, Error> {
    let (start, mut scanner, mut bytes) = (source.place(), Scanner::default(), Vec::new());
    loop {
        let available = source.peek()?;
        let (length, stop) = scanner.scan(available);
        bytes.extend_from_slice(&available[..length]);
        source.consume(length);
        match stop {
            _ if bytes.len() > MAX_PUZZLE_BYTES => return Err(too_long().at(start)),
            Some(Stop::TooDeep) => {
                return Err(msg!("nested-too-deep", limit = MAX_NESTING).at(start));
            }
            Some(Stop::Closed) => break,
            Some(Stop::LineBreak) if starts_afresh(&bytes, source.peek()?) => break,
            None if length == 0 => break,
            _ => {}
        }
    }
    bytes.truncate(bytes.trim_ascii_end().len());
    Ok(decode(bytes))
}
