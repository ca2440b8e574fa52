//! What becomes of a line that no format takes.

use super::common::address;
use super::common::line::{Kind, Line};
use super::common::note::Note;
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
    let message = match text.get(..4) {
        Some("<svg") => msg!("file-picture", name = "SVG"),
        _ if address::starts(text) => msg!("link-unknown", text = quote(text)),
        _ => msg!("not-a-puzzle", text = quote(text)),
    };
    message.at(line.place())
}

impl LeftOver {
    /// Whether the line stands where a puzzle should, so that the results would lose their places
    /// without it.
    fn is_broken_puzzle(&self, line: &Line, around: Around) -> bool {
        let text = line.text.trim();
        let is_one_word = !text.contains(char::is_whitespace);
        let is_title = self
            .title_word
            .as_ref()
            .is_some_and(|word| !word.is_empty() && *word == first_word(text));
        let is_in_batch =
            around.string_above && (around.string_below || is_one_word && around.puzzles > 1);
        let is_garbled = line.kind == Kind::Data
            && is_one_word
            && (around.string_above
                || text.len() >= SHORTEST_STRING && !text.contains(',')
                || around.string_below && text.contains('.'));
        line.has_content() && !is_title && (is_in_batch || is_garbled)
    }

    /// Returns the error to give in the line's place, if it counts as a puzzle.
    pub fn pass(&mut self, line: &Line, around: Around) -> Option<Error> {
        if self.is_broken_puzzle(line, around) {
            return Some(refusal(line));
        }
        if around.puzzles == 0 && line.has_content() {
            self.title_word = Some(first_word(&line.text));
            let is_telling = address::starts(line.text.trim()) || line.text.starts_with("<svg");
            let weight = 2 * usize::from(is_telling) + usize::from(line.kind == Kind::Data);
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
