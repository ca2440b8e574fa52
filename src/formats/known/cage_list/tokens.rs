//! The parts of a cage list's line, whatever separates them.

/// Words that a cage's line may have for readability.
const FILLERS: [&str; 12] = [
    "cage", "sum", "total", "cell", "cells", "in", "and", "jaula", "suma", "celdas", "casillas",
    "y",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// The digits of `r1c1`, or of the forums' shorthand for rows crossed with columns: `r12c3`.
    Cells(&'a str, &'a str),
    /// A name such as `B3`: its letter, counted from 0, and its number.
    Square(u8, usize),
    Number(u32),
    /// `?` in place of a sum.
    NoSum,
    Filler,
    Word,
}

impl Token<'_> {
    pub fn is_name(self) -> bool {
        matches!(self, Token::Cells(..) | Token::Square(..))
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;:=+*|/()[]{}\"'.-–>→".contains(character)
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A cell's name at the start of `text`, and the rest.
fn cells(text: &str) -> Option<(Token<'_>, &str)> {
    let (rows, rest) = digits(text.strip_prefix(['r', 'R'])?);
    let (columns, rest) = digits(rest.trim_start_matches(' ').strip_prefix(['c', 'C'])?);
    let fits = |digits: &str| (1..=9).contains(&digits.len());
    (fits(rows) && fits(columns)).then_some((Token::Cells(rows, columns), rest))
}

/// A name such as `B3` at the start of `text`, if only other such names follow it.
fn square(text: &str) -> Option<(Token<'_>, &str)> {
    let word = &text.as_bytes()[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()];
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'j' | b'A'..=b'J', b'1'..=b'9']);
    let &[letter, number, ..] = word else { return None };
    let token = || Token::Square(letter.to_ascii_lowercase() - b'a', usize::from(number - b'0'));
    (word.len() <= 18 && word.chunks(2).all(is_square)).then(|| (token(), &text[2..]))
}

/// Whether a name goes on as in `r1c1-3`.
fn starts_range(rest: &str) -> bool {
    let end = rest.strip_prefix(['-', '–']).or_else(|| rest.strip_prefix(".."));
    end.is_some_and(|end| digits(end).0.len() == 1)
}

fn first_token(text: &str) -> (Token<'_>, &str) {
    if let Some((token, rest)) = cells(text).or_else(|| square(text)) {
        return match starts_range(rest) {
            true => (Token::Word, &text[text.find(char::is_whitespace).unwrap_or(text.len())..]),
            false => (token, rest),
        };
    }
    let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    match word.parse() {
        Ok(number) => (Token::Number(number), rest),
        _ if word == "?" => (Token::NoSum, rest),
        _ if FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)) => {
            (Token::Filler, rest)
        }
        _ => (Token::Word, rest),
    }
}

/// Each token, with its text.
pub fn tokens(mut text: &str) -> impl Iterator<Item = (Token<'_>, &str)> {
    std::iter::from_fn(move || {
        let start = text.trim_start_matches(is_separator);
        let (token, rest) = (!start.is_empty()).then(|| first_token(start))?;
        text = rest;
        Some((token, &start[..start.len() - rest.len()]))
    })
}
