//! The constraint strings of Interactive Sudoku Solver: `.Cage~3~R1C1~R1C2.Windoku`.

mod clues;
mod read;
mod write;

use std::cell::LazyCell;

use percent_encoding::percent_decode_str;
use read::read;
pub use write::write;

use super::{arrows, line, ps};
use crate::formats::common::address::{self, Address};
use crate::formats::common::ahead::Ahead;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::note::Note;
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::formats::common::wrapped::{Found, is_within};
use crate::message::msg;
use crate::model::{CellSet, PuzzleBuilder, Size};
use crate::text::too_long;

pub const SYNTAX: Syntax = Syntax {
    knows: |text| (resembles(text) || query(text).is_some()).then_some(Kind::Start),
    read: offer,
    ..Syntax::NONE
};

/// The text before a link, and the link from its puzzle on.
fn query(text: &str) -> Option<(&str, &str)> {
    let address = Address::find(text)?;
    let query = address::parameter_on(address.rest, "q")?;
    let is_own = address.rest.to_ascii_lowercase().contains("interactive-sudoku-solver");
    (is_own || query.starts_with('.')).then_some((address.before, query))
}

fn resembles(text: &str) -> bool {
    let Some(item) = text.trim_start_matches('"').strip_prefix('.') else { return false };
    let item = item.trim_start_matches('.');
    let name = item.bytes().take_while(u8::is_ascii_alphabetic).count();
    // `X` is a rule, but also an empty cell in a row of dots.
    let is_word = name > 1 && !item[..name].bytes().all(|byte| byte.eq_ignore_ascii_case(&b'x'));
    item[name..].starts_with('~')
        || is_word && item[name..].chars().next().is_none_or(|next| ". \"".contains(next))
}

/// The first line of a string, to tell a later part of it from another puzzle.
struct Opening {
    has_shape: bool,
    given: CellSet,
    caged: CellSet,
}

impl Opening {
    fn of(text: &str) -> Opening {
        let draft = read(text).unwrap_or_else(|_| PuzzleBuilder::new(9));
        Opening {
            has_shape: text.get(..7).is_some_and(|start| start.eq_ignore_ascii_case(".Shape~")),
            given: Size::Sixteen
                .cells()
                .iter()
                .filter(|cell| draft.givens[cell.index()] != 0)
                .collect(),
            caged: draft.cages.iter().map(|cage| cage.cells).collect(),
        }
    }

    /// Whether the line `next` states the grid, or many of its clues, a second time.
    fn is_followed_by_another(&self, next: &str) -> bool {
        if !resembles(next) {
            return false;
        }
        let next = Opening::of(next);
        self.has_shape && next.has_shape
            || (self.caged & next.caged).len() > 40
            || self.given.meets(next.given) && self.given.len().min(next.given.len()) >= 8
    }
}

/// A string, or a link. The site also takes the plainer strings in its links.
fn read_any(text: &str) -> Found {
    let Some((before, rest)) = query(text) else {
        return Ok((Reading::from(read(text)?).into(), String::new()));
    };
    let (query, rest) = rest.split_at(rest.find([' ', '>', '"', '&', '#']).unwrap_or(rest.len()));
    let query = query.replace('+', " ");
    let text = percent_decode_str(&query).decode_utf8_lossy();
    let (content, beside) = match text.trim() {
        text if resembles(text) => (Reading::from(read(text)?).into(), String::new()),
        text if ps::resembles(text) => ps::read(text)?,
        text if arrows::resembles(text) => arrows::read(text)?,
        text if line::resembles(text) => line::read(text)?,
        _ => return Err(msg!("link-no-puzzle").into()),
    };
    Ok((content, [before, &beside, address::after_parameters(rest)].join(" ")))
}

/// A string has no end of its own, in a link or not: it takes lines for as long as they fit.
fn offer(ahead: &mut dyn Ahead) -> Offer {
    const NARROWEST_WRAP: usize = 30;
    let (place, mut text) = (ahead.first(1)[0].place(), ahead.first(1)[0].text.trim().to_owned());
    let (is_link, first_line) = (query(&text).is_some(), text.clone());
    let opening = LazyCell::new(|| Opening::of(&first_line));
    let (mut length, mut width) = (1, text.len());
    while let Some(at) = ahead.next_after_fillers(length) {
        let next = ahead.first(at + 1)[at].text.trim();
        let has_items =
            !is_link && (resembles(next) || next.contains('~') && is_within(next, "~._-="));
        let is_word = text.ends_with(|c: char| c.is_ascii_digit())
            && next.len() > 1
            && next.chars().all(char::is_alphabetic);
        let is_wrapped = at == length
            && width >= NARROWEST_WRAP.max(next.len())
            && is_within(next, if is_link { "+/-=%~._?&" } else { "~._-=" })
            && !is_word
            && !line::is_bare(next);
        if !(has_items || is_wrapped) || opening.is_followed_by_another(next) {
            break;
        }
        (length, width) = (at + 1, next.len());
        text += next;
    }
    if ahead.get(length).is_none() && ahead.is_at_limit() {
        return Offer::last(length, too_long().at(place));
    }
    let next = (length..length + 3)
        .find(|&at| ahead.get(at).is_some_and(|line| resembles(line.text.trim())));
    let is_later_part =
        |line: &&Line| !is_link && !opening.is_followed_by_another(line.text.trim());
    let parted = next.and_then(|at| Some(ahead.get(at).filter(is_later_part)?.place()));
    let doubt = parted.map(|place| Note::Warning(msg!("separate-puzzle").at(place)));
    match read_any(&text) {
        Ok((content, beside)) => {
            Offer::new(length, Ok(content)).leaving(Note::on_text(place, &beside)).leaving(doubt)
        }
        Err(error) => Offer::new(length, Err::<Reading, _>(error)),
    }
}
