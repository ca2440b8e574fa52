//! The lines of a list that give a clue of a further rule: `thermometer: r1c1 r1c2`, or with a
//! number, `sandwich 12: r1c1 r1c2`.

use super::named::Names;
use super::tokens::tokens;
use crate::Error;
use crate::formats::common::line::Line;
use crate::message::{msg, quote};
use crate::model::{Clue, Number, RuleKind, Size, rules};

/// The rule that a line starts with, and the rest, if that names cells as a title would not.
pub fn split(text: &str) -> Option<(&'static RuleKind, &str)> {
    let length =
        text.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'-').count();
    let (name, rest) = text.split_at(length);
    let kind = rules::KINDS.iter().find(|kind| kind.name().eq_ignore_ascii_case(name))?;
    let has_cells = rest.contains(':') && tokens(rest).any(|(token, _)| token.is_name());
    has_cells.then_some((kind, rest))
}

pub fn read(
    line: &Line,
    (kind, rest): (&'static RuleKind, &str),
    names: Names,
) -> Result<Clue, Error> {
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
        _ => Err(msg!("list-not-a-clue", text = quote(line.code().trim())).into()),
    }
}

pub fn write(clue: &Clue, size: Size) -> String {
    let numbers =
        clue.stated_number(size).into_iter().chain(clue.digits.iter().map(|&digit| digit.into()));
    let numbers: String = numbers.map(|number| format!(" {number}")).collect();
    let cells: String = clue.cells.iter().map(|cell| format!(" {cell}")).collect();
    format!("{}{numbers}:{cells}", clue.kind.name())
}
