//! Bytes to text, as they arrive. `encoding_rs_io` follows a byte-order mark, and `chardetng`
//! names the encoding of what has none.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const FIRST_READ: usize = 1 << 12;
const LARGEST_READ: usize = 1 << 16;

pub(super) struct Blocks<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    /// How much of the buffer is read and not yet decoded.
    filled: usize,
    /// Open for as long as all has been ASCII.
    encoding: Option<&'static Encoding>,
}

impl<R: Read> Blocks<R> {
    pub fn new(input: R) -> Blocks<R> {
        let input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Blocks { input, buffer: vec![0; FIRST_READ], filled: 0, encoding: None }
    }

    /// The bytes that are not yet decoded.
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.filled]
    }

    /// Waits for more bytes. Returns how many came, which is none only at the end.
    pub fn read(&mut self) -> io::Result<usize> {
        let end = self.buffer.len().min(self.filled + LARGEST_READ);
        let count = loop {
            match self.input.read(&mut self.buffer[self.filled..end]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.filled += count;
        // Room grows with use, so that one short text costs little.
        let room = (4 * count).clamp(FIRST_READ, LARGEST_READ);
        self.buffer.resize(self.buffer.len().max(self.filled + room), 0);
        Ok(count)
    }

    /// The bytes that are not yet decoded and those to come, up to a little over `most`.
    #[cfg(feature = "vision")]
    pub fn into_bytes(mut self, most: usize) -> io::Result<Vec<u8>> {
        self.buffer.truncate(self.filled);
        self.input.take(most as u64).read_to_end(&mut self.buffer)?;
        Ok(self.buffer)
    }

    /// Appends the text of the bytes so far, less any character that may be cut in two.
    pub fn decode(&mut self, text: &mut String, is_last: bool) {
        let whole = self.bytes().iter().rposition(u8::is_ascii).map_or(0, |last| last + 1);
        let length = if is_last { self.filled } else { whole };
        let bytes = &self.buffer[..length];
        let encoding = self.encoding.unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let has_evidence = detector.feed(bytes, true);
            // A Western domain makes Windows-1252 the expected legacy encoding.
            let guess = detector.guess(Some(b"es"), Utf8Detection::Allow);
            self.encoding = has_evidence.then_some(guess);
            guess
        });
        // A zero is no text. Without its zeros, UTF-16 that lacks a mark is Latin-1.
        text.extend(encoding.decode_without_bom_handling(bytes).0.split('\0'));
        self.buffer.copy_within(length..self.filled, 0);
        self.filled -= length;
    }
}
