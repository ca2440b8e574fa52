//! A stream of text that knows its place, with any kind of line ending.

use std::io::{self, Read};

use super::binary;
use super::blocks::Blocks;
use crate::Error;
use crate::error::Place;
use crate::message::{Message, msg};

/// The most text that one puzzle, or one line, may take.
pub(crate) const MAX_PUZZLE_BYTES: usize = 1 << 20;

pub(crate) struct Source<R> {
    blocks: Blocks<R>,
    text: String,
    /// How many bytes of the text are consumed.
    start: usize,
    line: usize,
    /// Characters consumed of the current line.
    column: usize,
    after_carriage_return: bool,
}

pub(crate) fn too_long() -> Message {
    msg!("puzzle-too-long", megabytes = MAX_PUZZLE_BYTES >> 20)
}

fn unreadable(error: io::Error) -> Error {
    Message::from_io(&error).into()
}

/// An input whose first bytes are known.
pub(crate) struct Start<R>(Blocks<R>);

impl<R: Read> Start<R> {
    pub fn of(input: R) -> Result<Start<R>, Error> {
        let mut blocks = Blocks::new(input);
        // The first three bytes come alone. A whole line must not wait for the next.
        while blocks.bytes().len() <= 3
            && !blocks.bytes().ends_with(b"\n")
            && blocks.read().map_err(unreadable)? > 0
        {}
        Ok(Start(blocks))
    }

    #[cfg(feature = "vision")]
    pub fn is_picture(&self) -> bool {
        binary::is_picture(self.0.bytes())
    }

    #[cfg(feature = "vision")]
    pub fn into_picture(self) -> Result<Vec<u8>, Error> {
        const MOST_MEGABYTES: usize = 50;
        let bytes = self.0.into_bytes(MOST_MEGABYTES << 20).map_err(unreadable)?;
        match bytes.len() <= MOST_MEGABYTES << 20 {
            true => Ok(bytes),
            false => Err(msg!("scan-file-too-large", megabytes = MOST_MEGABYTES).into()),
        }
    }

    /// Fails if the input is not text.
    pub fn into_text(self) -> Result<Source<R>, Error> {
        let (Start(mut blocks), mut text) = (self, String::new());
        if let Some(refusal) = binary::refusal(blocks.bytes()) {
            return Err(refusal.into());
        }
        blocks.decode(&mut text, false);
        Ok(Source { blocks, text, start: 0, line: 1, column: 0, after_carriage_return: false })
    }
}

impl<R: Read> Source<R> {
    /// Fails if the input is not text.
    pub fn open(input: R) -> Result<Source<R>, Error> {
        Start::of(input)?.into_text()
    }

    /// Waits for more text than is at hand. Returns false at the end.
    pub fn read_more(&mut self) -> Result<bool, Error> {
        self.text.drain(..std::mem::take(&mut self.start));
        let (had, mut total) = (self.text.len(), 0);
        while total <= MAX_PUZZLE_BYTES {
            let count = self.blocks.read().map_err(unreadable)?;
            self.blocks.decode(&mut self.text, count == 0);
            if count == 0 || self.text.len() > had {
                return Ok(self.text.len() > had);
            }
            total += count;
        }
        Err(too_long().at(Place::line(self.line)))
    }

    /// The place of the next byte.
    pub fn place(&self) -> Place {
        Place::new(self.line, self.column + 1)
    }

    /// The text that can be had without waiting.
    pub fn at_hand(&self) -> &str {
        &self.text[self.start..]
    }

    /// The next text, of which there is none only at the end.
    pub fn peek(&mut self) -> Result<&str, Error> {
        if self.at_hand().is_empty() {
            self.read_more()?;
        }
        Ok(self.at_hand())
    }

    /// Moves past `count` bytes of the text at hand.
    pub fn consume(&mut self, count: usize) {
        let bytes = &self.text.as_bytes()[self.start..][..count];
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
        self.start += count;
    }

    /// Moves past the second half of a line ending, if one is due.
    pub fn finish_line_ending(&mut self) -> Result<(), Error> {
        if self.after_carriage_return && self.peek()?.starts_with('\n') {
            self.consume(1);
        }
        Ok(())
    }

    /// The number of the current line and the rest of its text, or nothing at the end.
    pub fn read_line(&mut self) -> Result<Option<(usize, String)>, Error> {
        self.finish_line_ending()?;
        let (number, mut length) = (self.line, 0);
        let has_ending = loop {
            let ending = memchr::memchr2(b'\r', b'\n', &self.at_hand().as_bytes()[length..]);
            length = ending.map_or(self.at_hand().len(), |at| length + at);
            if length > MAX_PUZZLE_BYTES {
                return Err(too_long().at(Place::line(number)));
            }
            if ending.is_some() || !self.read_more()? {
                break ending.is_some();
            }
        };
        let text = self.at_hand()[..length].to_owned();
        self.consume(length + usize::from(has_ending));
        Ok((length > 0 || has_ending).then_some((number, text)))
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
        std::iter::from_fn(|| source.read_line().unwrap()).collect()
    }

    fn windows_1252(text: &str) -> Vec<u8> {
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
    }

    #[test]
    fn every_encoding_and_line_ending_reads_alike() {
        let expected = [(1, "año".to_owned()), (2, String::new()), (3, "x".to_owned())];
        for ending in ["\n", "\r\n", "\r"] {
            let text = ["año", "", "x"].join(ending);
            let marked = format!("\u{feff}{text}{ending}");
            let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let files: [Vec<u8>; 7] = [
                little(&text),
                little(&marked),
                big(&text),
                big(&marked),
                windows_1252(&text),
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
    fn what_a_word_processor_puts_in_a_puzzle_survives_windows_1252() {
        for text in [
            "4·6···9··",
            "· · 2 · · · · · ·",
            "46…9…",
            "10\u{a0}r1c1\u{a0}r1c2",
            "10 – r1c1 r1c2",
            "id: Miércoles, nº 3 — “difícil”",
            "id: 9×9",
            r#"{"id": "Größe é"}"#,
        ] {
            assert_eq!(lines(&windows_1252(text)[..]), [(1, text.to_owned())]);
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        for byte in [b'1', 0, 0xf1] {
            let input = [b'a'; 600].chain(io::repeat(byte));
            let error = Source::open(input).unwrap().read_line().unwrap_err();
            assert!(error.to_string().contains("1 MB"), "{error}");
        }
    }
}
