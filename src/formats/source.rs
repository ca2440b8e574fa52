//! Bytes as people save them: UTF-8, UTF-16 or Windows-1252, with any kind of line ending.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::Error;
use crate::error::Place;
use crate::message::{Message, msg};

/// The most text that one puzzle, or one line, may take.
pub(crate) const MAX_PUZZLE_BYTES: usize = 1 << 20;

/// A stream whose start has been read and put back.
type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;
type Decoded<R> = BufReader<Rewound<DecodeReaderBytes<Rewound<R>, Vec<u8>>>>;

/// A stream with UTF-16 turned into UTF-8, which knows its place.
pub(crate) struct Source<R> {
    bytes: Decoded<R>,
    line: usize,
    /// Characters consumed of the current line.
    column: usize,
    after_carriage_return: bool,
}

/// One line, without its ending.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    /// Whether it is blank, a comment, or the fence that a forum puts around pasted text.
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        text.is_empty() || ["#", "//", "```"].iter().any(|mark| text.starts_with(mark))
    }

    /// The text without a comment at its end.
    pub fn code(&self) -> &str {
        // A solver's grid marks candidates with `#`, as in `#47`.
        let starts_comment = |&at: &usize| {
            let rest = &self.text[at..];
            rest.starts_with("//")
                || rest.starts_with('#')
                    && !rest[1..].starts_with(|next: char| next.is_ascii_digit())
        };
        let end = memchr::memchr2_iter(b'#', b'/', self.text.as_bytes()).find(starts_comment);
        &self.text[..end.unwrap_or(self.text.len())]
    }

    /// The place of `part`, which is a slice of this line's text.
    pub fn place_of(&self, part: &str) -> Place {
        let offset = (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize);
        Place::new(
            self.number,
            self.text.get(..offset).map_or(0, |before| before.chars().count()) + 1,
        )
    }
}

fn io_error(error: io::Error) -> Error {
    Message::from_io(&error).into()
}

/// `least` bytes, unless the input is shorter, and what else comes with them.
fn read_at_least(input: &mut impl Read, least: usize) -> Result<Vec<u8>, Error> {
    let (mut bytes, mut length) = (vec![0; 512], 0);
    while length < least {
        match input.read(&mut bytes[length..]) {
            Ok(0) => break,
            Ok(count) => length += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(io_error(error)),
        }
    }
    bytes.truncate(length);
    Ok(bytes)
}

/// Text that is not UTF-8 is taken for Windows-1252, in which every byte means something.
pub(super) fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}

pub(super) fn too_long() -> Message {
    msg!("puzzle-too-long", megabytes = MAX_PUZZLE_BYTES >> 20)
}

impl<R: Read> Source<R> {
    pub fn open(mut input: R) -> Result<Source<R>, Error> {
        let start = read_at_least(&mut input, 2)?;
        let at_hand = start.len();
        // Puzzle text starts with ASCII, whose zero byte gives UTF-16 away even without a mark.
        let unmarked = match start[..] {
            [1..=255, 0, ..] => Some(UTF_16LE),
            [0, 1..=255, ..] => Some(UTF_16BE),
            _ => None,
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(unmarked).utf8_passthru(true).strip_bom(true);
        let mut decoded = decoder.build(Cursor::new(start).chain(input));
        // The decoder yields its first three bytes alone, too few to tell JSON from a list.
        let start = read_at_least(&mut decoded, at_hand.saturating_sub(3) / 2)?;
        let bytes = BufReader::with_capacity(1 << 16, Cursor::new(start).chain(decoded));
        Ok(Source { bytes, line: 1, column: 0, after_carriage_return: false })
    }

    /// The place of the next byte.
    pub fn place(&self) -> Place {
        Place::new(self.line, self.column + 1)
    }

    /// Whether more than white space can be read without waiting.
    pub fn has_buffered_text(&self) -> bool {
        self.bytes.buffer().iter().any(|byte| !byte.is_ascii_whitespace())
    }

    /// The next bytes, of which there are none only at the end.
    pub fn peek(&mut self) -> Result<&[u8], Error> {
        while let Err(error) = self.bytes.fill_buf() {
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(io_error(error));
            }
        }
        Ok(self.bytes.buffer())
    }

    /// Moves past `count` of the bytes that [`peek`](Self::peek) gave.
    pub fn consume(&mut self, count: usize) {
        let bytes = &self.bytes.buffer()[..count];
        let mut line_start = 0;
        for end in memchr::memchr2_iter(b'\r', b'\n', bytes) {
            let finishes_crlf =
                bytes[end] == b'\n' && end == line_start && self.after_carriage_return;
            self.line += usize::from(!finishes_crlf);
            self.after_carriage_return = bytes[end] == b'\r';
            (line_start, self.column) = (end + 1, 0);
        }
        let rest = &bytes[line_start..];
        self.after_carriage_return &= rest.is_empty();
        self.column += if rest.is_ascii() {
            rest.len()
        } else {
            rest.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
        };
        self.bytes.consume(count);
    }

    /// The rest of the current line, or nothing at the end.
    pub fn read_line(&mut self) -> Result<Option<Line>, Error> {
        if self.after_carriage_return && self.peek()?.first() == Some(&b'\n') {
            self.consume(1);
        }
        let (number, mut bytes) = (self.line, Vec::new());
        loop {
            let available = self.peek()?;
            if available.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            let end = memchr::memchr2(b'\r', b'\n', available);
            let (length, is_last) = (available.len(), available.is_empty() || end.is_some());
            bytes.extend_from_slice(&available[..end.unwrap_or(length)]);
            self.consume(end.map_or(length, |end| end + 1));
            if bytes.len() > MAX_PUZZLE_BYTES {
                return Err(too_long().at(Place::line(number)));
            }
            if is_last {
                return Ok(Some(Line { number, text: decode(bytes) }));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(1).read(buffer)
        }
    }

    fn lines(input: impl Read) -> Vec<(usize, String)> {
        let mut source = Source::open(input).unwrap();
        std::iter::from_fn(|| source.read_line().unwrap())
            .map(|line| (line.number, line.text))
            .collect()
    }

    #[test]
    fn every_encoding_and_line_ending_reads_alike() {
        let expected = [(1, "año".to_owned()), (2, String::new()), (3, "x".to_owned())];
        for ending in ["\n", "\r\n", "\r"] {
            let text = ["año", "", "x"].join(ending);
            let marked = format!("\u{feff}{text}{ending}");
            let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let latin = WINDOWS_1252.encode(&text).0.into_owned();
            let files: [Vec<u8>; 7] = [
                little(&text),
                little(&marked),
                big(&text),
                big(&marked),
                latin,
                text.into(),
                marked.into(),
            ];
            for bytes in files {
                assert_eq!(lines(&bytes[..]), expected, "{bytes:?}");
                assert_eq!(lines(Trickle(&bytes)), expected, "{bytes:?}");
            }
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Source::open(io::repeat(b'1')).unwrap().read_line().unwrap_err();
        assert!(error.to_string().contains("1 MB"), "{error}");
    }
}
