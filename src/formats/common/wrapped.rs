//! Puts a puzzle's string back together after a forum or a mail program has wrapped it.

use super::ahead::Ahead;
use super::line::Kind;
use super::note::Note;
use super::offer::{Content, Offer};
use crate::Error;

/// The string is read again after each line, which has to end somewhere.
const MOST_LINES: usize = 500;
/// No line is wrapped later than this.
const WIDEST: usize = 80;

/// A puzzle, and the text that stands beside it on its line.
pub type Found = Result<(Content, String), Error>;

/// A format that puts a whole puzzle in one string.
pub struct Wrapped {
    pub read: fn(&str) -> Found,
    /// Whether a line could be a later part of the string that starts on the first.
    pub may_continue: fn(first: &str, later: &str) -> bool,
    /// In bytes, with all that may stand beside it.
    pub longest: usize,
}

/// Whether `text` has only letters, digits and `marks`.
pub fn is_within(text: &str, marks: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
}

impl Wrapped {
    /// The next part of the string, after `taken` lines: its index, its text, and whether it
    /// could instead be a puzzle of its own.
    fn next_part(
        &self,
        ahead: &mut dyn Ahead,
        first: &str,
        taken: usize,
    ) -> Option<(usize, String, bool)> {
        // A part may start as a comment does.
        let is_part = |text: &str| !text.is_empty() && (self.may_continue)(first, text);
        let is_next = is_part(ahead.get(taken)?.text.trim());
        let at = if is_next { taken } else { ahead.next_after_fillers(taken)? };
        let line = ahead.get(at)?;
        let (text, is_start) = (line.text.trim(), line.kind == Kind::Start);
        (is_part(text) && !(is_start && (self.read)(text).is_ok()))
            .then(|| (at, text.to_owned(), is_start && text.len() >= WIDEST))
    }

    /// Reads the string that starts on the first line.
    pub fn offer(&self, ahead: &mut dyn Ahead) -> Offer {
        let (place, first) = (ahead.first(1)[0].place(), ahead.first(1)[0].text.trim());
        let mut best = (1, (self.read)(first));
        // A string that is whole must not wait for the next line, which would stall a pipe.
        if best.1.is_err() {
            let first = first.to_owned();
            let (mut text, mut taken, mut width) = (first.clone(), 1, first.len());
            let mut may_be_apart = false;
            while let Some((at, part, is_apart)) = self.next_part(ahead, &first, taken) {
                // What stands beside a string is wrapped with it.
                let has_ended = best.1.is_ok() && (width != first.len() || at > taken);
                if has_ended || at > MOST_LINES || text.len() + part.len() > self.longest {
                    break;
                }
                text += &part;
                (taken, width, may_be_apart) = (at + 1, part.len(), may_be_apart || is_apart);
                let found = (self.read)(&text);
                if found.is_ok() || best.1.is_err() && !may_be_apart {
                    best = (taken, found);
                }
            }
        }
        match best {
            (length, Ok((content, beside))) => {
                Offer::new(length, Ok(content)).leaving(Note::on_text(place, &beside))
            }
            (length, Err(error)) => Offer::new(length, Err::<Content, _>(error)),
        }
    }
}
