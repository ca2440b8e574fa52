//! Cage lists: one cage a line, as a person types them from a newspaper or a program prints them.

mod clues;
mod extent;
mod keywords;
mod list;
mod named;
mod numbers;
mod signs;
mod tokens;
mod write;

pub use list::offer;
pub use write::write;

use crate::formats::common::ahead::Ahead;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::notation::Notation;
use crate::formats::common::offer::{Content, Hints, Offer, Syntax};
use crate::model::Size;

/// Keeps other formats from reading what follows a keyword, as the grid after `givens:`.
pub const KEYWORDS: Syntax = Syntax {
    knows: |text| {
        if clues::split(text.trim()).is_some() {
            return Some(Kind::Data);
        }
        let (keyword, _) = keywords::split(text)?;
        Some(if keywords::HEADINGS.contains(&keyword) { Kind::Prose } else { Kind::Data })
    },
    ..Syntax::NONE
};

pub const SYNTAX: Syntax = Syntax { guess, ..Syntax::NONE };

/// Enough lines to tell a list from a grid, and to hold all of a small killer.
const SAMPLE: usize = 24;

/// A title or a count among the cages starts another list, if those above it are a whole killer.
fn first_list(lines: &[Line], notation: Notation) -> Offer {
    let first_cage = lines.iter().position(extent::belongs).unwrap_or(0);
    let breaks = (first_cage + 3..lines.len())
        .filter(|&at| lines[at].has_content() && !extent::belongs(&lines[at]));
    let is_whole = |offer: &Offer| {
        matches!(&offer.puzzles[..], [Ok(Content::Draft(read))]
            if Size::with_side(read.draft.side).is_some_and(|size| numbers::nearly_tiles(&read.draft.cages, size)))
    };
    let mut parts = breaks.take(1).map(|at| offer(&lines[..at], notation));
    parts.find(is_whole).unwrap_or_else(|| offer(lines, notation))
}

fn guess(ahead: &mut dyn Ahead, hints: Hints) -> Option<Offer> {
    // Another format that reads a whole paragraph is not outweighed by the paragraphs after it.
    let is_rival_set_apart = hints.rival.is_some_and(|rival| {
        rival.is_sound() && ahead.get(rival.length).is_none_or(|line| !extent::belongs(line))
    });
    // Almost any numbers might be cages, so a file of grids is not read to its end for each one.
    if hints.rival.is_some() {
        let length = extent::length(ahead, SAMPLE).ok()??;
        (offer(ahead.first(length), hints.notation).fit > 0).then_some(())?;
    }
    let list = match extent::length(ahead, usize::MAX) {
        Ok(length) => first_list(ahead.first(length?), hints.notation),
        Err((length, error)) => Offer::last(length, error).fitting(length),
    };
    (list.is_sound() || !is_rival_set_apart).then_some(list)
}
