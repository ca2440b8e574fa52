//! What becomes of a line that no format takes.

use super::common::address;
use super::common::line::{Kind, Line};
use super::common::note::Note;
use super::common::prose;
use crate::Error;
use crate::message::{msg, quote};

/// After this many, further lines of one stretch are passed over without notes of their own.
const MOST_NOTES: usize = 5;
/// No title is one word this long, with digits in it.
const SHORTEST_STRING: usize = 16;

/// The puzzles on the lines next to it.
#[derive(Clone, Copy)]
pub struct Around {
    /// How many puzzles have come so far.
    pub puzzles: usize,
    /// Whether a puzzle in one string ends on the line above.
    pub string_above: bool,
    pub string_below: bool,
}

/// The lines passed over since the last puzzle.
#[derive(Default)]
pub struct LeftOver {
    pub notes: Vec<Note>,
    /// The first word of the line above the first puzzle.
    title_word: Option<String>,
    /// For an input that turns out to hold no puzzle, with how much it says.
    likeliest: Option<(usize, Error)>,
}

fn first_word(text: &str) -> String {
    text.trim().chars().take_while(|character| character.is_alphabetic()).collect()
}

fn refusal(line: &Line) -> Error {
    let text = line.text.trim();
    let message = match address::starts(text) {
        true => msg!("link-unknown", text = quote(text)),
        false => msg!("not-a-puzzle", text = quote(text)),
    };
    message.at(line.place())
}

impl LeftOver {
    /// Whether the line is like the one above the first puzzle.
    pub fn is_title(&self, line: &Line) -> bool {
        self.title_word.as_ref() == Some(&first_word(&line.text))
            && (line.kind == Kind::Prose || prose::is_serial(&line.text))
    }

    /// Whether the line stands where a puzzle should, so that the results would lose their places
    /// without it.
    fn is_broken_puzzle(&self, line: &Line, around: Around) -> bool {
        let text = line.text.trim();
        let Around { puzzles, string_above, string_below } = around;
        let is_header = text.contains(',') || text.parse::<u32>().is_ok() || prose::is_serial(text);
        match line.kind {
            _ if !line.has_content() || self.is_title(line) => false,
            _ if string_above && string_below => true,
            _ if text.contains(char::is_whitespace) => false,
            // One word at the end of a batch, or one that is no word, is a garbled string.
            Kind::Prose => string_above && puzzles > 1,
            _ => string_above || !is_header && (string_below || text.len() >= SHORTEST_STRING),
        }
    }

    /// Returns the error to give in the line's place, if it counts as a puzzle.
    pub fn pass(&mut self, line: &Line, around: Around) -> Option<Error> {
        if self.is_broken_puzzle(line, around) {
            return Some(refusal(line));
        }
        if around.puzzles == 0 && line.has_content() {
            self.title_word = Some(first_word(&line.text));
            let weight = 2 * usize::from(address::starts(line.text.trim()))
                + usize::from(line.kind == Kind::Data);
            if self.likeliest.as_ref().is_none_or(|(best, _)| weight > *best) {
                self.likeliest = Some((weight, refusal(line)));
            }
        }
        self.keep(Note::on_line(line));
        None
    }

    pub fn keep(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            let is_alike =
                |kept: &&Note| std::mem::discriminant(*kept) == std::mem::discriminant(&note);
            if self.notes.iter().filter(is_alike).count() < MOST_NOTES {
                self.notes.push(note);
            }
        }
    }

    /// Why an input without any puzzle is refused, if it has text at all.
    pub fn refusal(&mut self) -> Option<Error> {
        Some(self.likeliest.take()?.1)
    }
}
