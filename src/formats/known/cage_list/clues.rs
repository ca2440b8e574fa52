//! The lines of a list that give a clue of a further rule: `thermometer: r1c1 r1c2`, or with a
//! number, `sandwich 12: r1c1 r1c2`.

use super::named::Names;
use super::tokens::{Token, tokens};
use crate::Error;
use crate::formats::common::line::Line;
use crate::message::{Message, msg, quote};
use crate::model::{Clue, Number, RuleKind, Shape, Size, rules};

/// What follows the name of `kind` at the start of `text`, where a space may stand for a hyphen.
fn after_name<'t>(kind: &RuleKind, text: &'t str) -> Option<&'t str> {
    let (name, rest) = text.split_at_checked(kind.name().len())?;
    let is_alike =
        |(own, typed): (u8, u8)| own == typed.to_ascii_lowercase() || (own, typed) == (b'-', b' ');
    let ends = !rest.starts_with(|next: char| next.is_alphabetic() || next == '-');
    (ends && kind.name().bytes().zip(name.bytes()).all(is_alike)).then_some(rest)
}

/// The rule that a line starts with, and the rest, if that is meant for a clue as a title is not.
/// It may have a slip, which must not make the clue vanish.
pub fn split(text: &str) -> Option<(&'static RuleKind, &str)> {
    let named = rules::KINDS.iter().filter_map(|&kind| Some((kind, after_name(kind, text)?)));
    let (kind, rest) = named.min_by_key(|(_, rest)| rest.len())?;
    let has = |test: fn(Token) -> bool| tokens(rest).any(|(token, _)| test(token));
    // One letter may as well be the label of a cage.
    let is_word = kind.name().len() > 1;
    let is_meant = match rest.split_once(':') {
        Some((number, cells)) if is_word && !number.contains(char::is_alphabetic) => {
            cells.trim().is_empty() || rest.contains(|c: char| c.is_ascii_digit())
        }
        Some(_) => has(|token| token.is_name()),
        None => is_word && has(|token| matches!(token, Token::Cells(..))),
    };
    is_meant.then_some((kind, rest))
}

/// The doubt about a line that passes over cells, as when only its ends are typed.
pub fn gap(clue: &Clue) -> Option<Message> {
    let is_pill = |at: usize| clue.is(&rules::arrow::PILL_ARROW) && at < 3;
    let steps = clue.cells.windows(2).enumerate().filter(|_| clue.kind.shape == Shape::Line);
    let mut steps = steps.filter(|&(at, _)| !is_pill(at)).map(|(_, two)| (two[0], two[1]));
    let (from, to) = steps.find(|&(from, to)| !from.touches(to))?;
    Some(msg!("list-line-jumps", clue = clue.name(), from, to))
}

pub fn read(
    line: &Line,
    (kind, rest): (&'static RuleKind, &str),
    names: Names,
) -> Result<Clue, Error> {
    let not_a_clue = || msg!("list-not-a-clue", text = quote(line.code().trim())).into();
    if !tokens(rest).any(|(token, _)| token.is_name()) {
        return Err(not_a_clue());
    }
    let entry = names.entry(line, rest)?;
    let cells = tokens(rest).filter_map(|(token, _)| names.cells(token)).flatten();
    let clue = Clue::new(kind, cells);
    let digits = |&number: &u32| match number {
        // The digits of a quadruple are often run together.
        10.. if !names.is_decimal => number.to_string().bytes().map(|byte| byte - b'0').collect(),
        _ => vec![number.min(u8::MAX.into()) as u8],
    };
    match (kind.number, &entry.numbers[..]) {
        (Number::Digits, numbers) => {
            Ok(Clue { digits: numbers.iter().flat_map(digits).collect(), ..clue })
        }
        (_, [] | [_]) if !entry.has_no_sum => Ok(clue.numbered(entry.numbers.first().copied())),
        _ => Err(not_a_clue()),
    }
}

pub fn write(clue: &Clue, size: Size) -> String {
    let numbers =
        clue.stated_number(size).into_iter().chain(clue.digits.iter().map(|&digit| digit.into()));
    let numbers: String = numbers.map(|number| format!(" {number}")).collect();
    let cells: String = clue.cells.iter().map(|cell| format!(" {cell}")).collect();
    format!("{}{numbers}:{cells}", clue.kind.name())
}
