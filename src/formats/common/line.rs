//! One line of the input.

use crate::error::Place;

/// What a forum puts around pasted text.
pub const CODE_TAGS: [&str; 4] = ["[code]", "[/code]", "[CODE]", "[/CODE]"];

/// What a line is, taken alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// Also the remarks that other programs write beside their puzzles.
    Comment,
    /// Without a letter or a digit: a rule, a frame, or a row of empty cells.
    Border,
    Prose,
    /// Numbers, labels or cells, which only the lines around them explain.
    Data,
    /// It bears the mark of one format, and starts a puzzle.
    Start,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    /// Tidied, and without its ending.
    pub text: String,
    /// As it was saved, if that differs.
    pub untidied: Option<String>,
    pub kind: Kind,
    /// Which in the list of formats knows it, if one does.
    pub format: Option<usize>,
}

/// `text` without a forum's tag at its start.
pub fn after_tag(text: &str) -> &str {
    CODE_TAGS.iter().find_map(|tag| text.strip_prefix(tag)).unwrap_or(text)
}

/// Undoes what forums, word processors and `cat` put into a line.
fn tidied(text: &str) -> String {
    let mut text = text.replace(['\u{feff}', '\u{200b}', '\u{ad}', '\u{1a}'], "");
    text = text.replace('\u{a0}', " ").replace('…', "...").replace(['·', '•'], ".");
    let narrow = |c: char| char::from_digit((c as u32).wrapping_sub('０' as u32), 10).unwrap_or(c);
    text = text.chars().map(narrow).collect();
    for tag in CODE_TAGS {
        text = text.replace(tag, "");
    }
    // A quotation in a reply, unless it is a row of the arrow form.
    match text.strip_prefix("> ") {
        Some(quoted) if !quoted.contains(['<', '>', '^']) => quoted.to_owned(),
        _ => text,
    }
}

impl Line {
    /// A line of data. Whoever reads a stream sets its true kind.
    pub fn new(number: usize, text: String) -> Line {
        let may_be_untidy =
            !text.is_ascii() || memchr::memchr3(b']', b'>', 0x1a, text.as_bytes()).is_some();
        let (text, untidied) =
            if may_be_untidy { (tidied(&text), Some(text)) } else { (text, None) };
        Line { number, text, untidied, kind: Kind::Data, format: None }
    }

    /// Whether it can be part of no puzzle, and parts none.
    pub fn is_filler(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Comment)
    }

    /// Whether it has letters or digits outside a comment.
    pub fn has_content(&self) -> bool {
        !self.is_filler() && self.kind != Kind::Border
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

    pub fn place(&self) -> Place {
        Place::line(self.number)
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
