//! Signs between the parts of a line that may mean more than a separator does.

use super::tokens::{Token, tokens};
use crate::message::{Message, msg, quote};

/// What stands between two tokens.
struct Gap<'a> {
    sign: &'a str,
    /// With both tokens.
    whole: &'a str,
    /// Between two names, how many steps their cells are apart.
    distance: Option<u8>,
}

fn distance(first: Token, second: Token) -> Option<u8> {
    let start = |name: Token| match name {
        Token::Cells(rows, columns) => Some((rows.as_bytes()[0], columns.as_bytes()[0])),
        Token::Square(letter, number) => Some((letter, number as u8)),
        _ => None,
    };
    let ((row, column), (next_row, next_column)) = (start(first)?, start(second)?);
    Some(row.abs_diff(next_row) + column.abs_diff(next_column))
}

fn gaps(text: &str) -> Vec<Gap<'_>> {
    let start = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    let end = |part: &str| start(part) + part.len();
    let pairs = tokens(text).zip(tokens(text).skip(1));
    pairs
        .map(|((first, before), (second, after))| Gap {
            sign: text[end(before)..start(after)].trim(),
            whole: &text[start(before)..end(after)],
            distance: distance(first, second),
        })
        .collect()
}

/// The part of `text` that is arithmetic other than a sum, or a range of cells, and why it is refused.
pub fn misleading(text: &str) -> Option<(&str, Message)> {
    let gaps = gaps(text);
    // Three names in a chain are neither a range nor a difference.
    let is_chained = |at: usize| {
        let is_alike = |other: &Gap| other.distance.is_some() && other.sign == gaps[at].sign;
        gaps[..at].last().is_some_and(is_alike) || gaps.get(at + 1).is_some_and(is_alike)
    };
    let has_names = |side: &str| tokens(side).any(|(token, _)| token.is_name());
    let equation = text.split_once('=');
    if equation.is_some_and(|(left, right)| has_names(left) && has_names(right)) {
        return Some((text, msg!("list-not-a-sum", text = quote(text))));
    }
    let may_be_difference =
        equation.is_some() && gaps.iter().filter(|gap| gap.distance.is_some()).count() == 1;
    gaps.iter().enumerate().find_map(|(at, &Gap { sign, whole, distance })| {
        // Arrows and Markdown's bold type are only decoration.
        let bare =
            ["->", "=>", "**"].iter().fold(sign.to_owned(), |rest, mark| rest.replace(mark, ""));
        let is_spaced_operator = may_be_difference
            && [" - ", " – ", " / "].iter().any(|operator| whole.contains(operator))
            && distance.is_some();
        if bare.contains(['*', '>']) || is_spaced_operator {
            Some((whole, msg!("list-not-a-sum", text = quote(whole))))
        } else if ["-", "–", "..", ":"].contains(&sign) && distance > Some(1) && !is_chained(at) {
            Some((whole, msg!("list-range", text = quote(whole))))
        } else {
            None
        }
    })
}

/// Whether `text` gives a sum with the number of its cells, as in `17(3)`.
pub fn states_count(text: &str, sum: u32, count: u32) -> bool {
    let bare = text.replace(' ', "");
    [format!("{sum}({count})"), format!("{sum}[{count}]"), format!("{sum}/{count}")]
        .iter()
        .any(|form| bare.contains(form))
}
