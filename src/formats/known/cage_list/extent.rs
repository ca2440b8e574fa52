//! Where a cage list ends.

use super::keywords;
use super::tokens::{Token, tokens};
use crate::Error;
use crate::formats::common::ahead::Ahead;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::matrix::GRID_LINES;
use crate::formats::common::square::{self, Square};
use crate::formats::common::{header, labels};
use crate::message::msg;
use crate::model::{Grid, MAX_CAGES, Size};
use crate::text::too_long;

pub fn is_lone_number(line: &Line) -> bool {
    let mut tokens = tokens(line.code());
    matches!((tokens.next(), tokens.next()), (Some((Token::Number(_), _)), None))
}

/// Whether the line is meant for a list, even if it has a slip. Words do not make it a title if
/// it starts as a cage does, or if they are a cage's own.
pub fn belongs(line: &Line) -> bool {
    let has = |test: fn(&Token) -> bool| tokens(line.code()).filter(|(t, _)| test(t)).count();
    let has_sum_first = || {
        let (sum, _) = line.text.split_once(": ").unwrap_or_default();
        sum.trim() == "?" || sum.trim().parse::<u8>().is_ok()
    };
    let is_in_cage_words = || {
        has(|token| *token == Token::Word) == 0
            && has(|token| *token == Token::Filler) > 0
            && has(|token| *token != Token::Filler) > 1
    };
    match line.kind {
        Kind::Data => !is_lone_number(line),
        Kind::Prose => {
            keywords::split(&line.text).is_some() || has_sum_first() || is_in_cage_words()
        }
        _ => false,
    }
}

/// Whether a grid or a map of regions starts `at` lines ahead.
fn starts_square(ahead: &mut dyn Ahead, at: usize) -> bool {
    Size::USUAL.into_iter().any(|size| {
        let side = size.side();
        let is_row =
            |line: &Line| !line.is_filler() && square::cells(line.code(), side).len() == side;
        // The lines of a small killer may pass for digits, but have few empty cells.
        let is_grid =
            |grid: Grid| size == Size::Nine || grid.filled().count() * 3 <= size.cell_count() * 2;
        let is_other = |(squares, _): (Vec<Square>, usize)| {
            squares[0].grid(size).is_ok_and(is_grid)
                || labels::are_regions(size, &labels::groups(size, &squares[0].cells))
        };
        ahead.get(at).is_some_and(is_row)
            && square::at(&ahead.block(at + GRID_LINES)[at..], size).is_some_and(is_other)
    })
}

/// How many of the first `most` lines the list takes, if one starts there. The error, with the
/// number of lines seen, is for a list that does not end within the limits.
pub fn length(ahead: &mut dyn Ahead, most: usize) -> Result<Option<usize>, (usize, Error)> {
    let (mut length, mut count, mut headings) = (0, 0, 0);
    let mut opening = None;
    for at in 0..most {
        let starts_other = starts_square(ahead, at);
        let Some(line) = ahead.get(at) else {
            return match ahead.is_at_limit() && count > 0 {
                true => Err((at, too_long().at(ahead.first(1)[0].place()))),
                false => Ok((count > 0).then_some(length)),
            };
        };
        let keyword = keywords::split(&line.text).map(|(keyword, _)| keyword);
        if starts_other || line.kind == Kind::Start {
            // Above another puzzle, a name, a size and rules are only its title.
            return Ok((count > headings).then_some(length));
        }
        if opening.is_some() && keyword == opening {
            break;
        }
        if belongs(line) {
            opening =
                opening.or(keyword.filter(|word| count == 0 && ["id", "size"].contains(word)));
            headings += usize::from(keyword.is_some_and(|word| keywords::HEADINGS.contains(&word)));
            (length, count) = (at + 1, count + 1);
        } else if count == 0 && (line.kind == Kind::Prose || at >= 3 * header::MOST_LINES) {
            break;
        }
        if count > 2 * MAX_CAGES {
            return Err((at, msg!("too-many-cages", limit = MAX_CAGES).at(line.place())));
        }
    }
    Ok((count > 0).then_some(length))
}
