//! Cage lists: one cage a line, as a person types them from a newspaper or a program prints them.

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
use crate::formats::common::line::Kind;
use crate::formats::common::offer::{Hints, Offer, Syntax};

/// Keeps other formats from reading what follows a keyword, as the grid after `givens:`.
pub const KEYWORDS: Syntax = Syntax {
    knows: |text| {
        let (keyword, _) = keywords::split(text)?;
        Some(if keywords::HEADINGS.contains(&keyword) { Kind::Prose } else { Kind::Data })
    },
    ..Syntax::NONE
};

pub const SYNTAX: Syntax = Syntax { guess, ..Syntax::NONE };

/// Enough lines to tell a list from a grid, and to hold all of a small killer.
const SAMPLE: usize = 24;

fn guess(ahead: &mut dyn Ahead, hints: Hints) -> Option<Offer> {
    // Almost any numbers might be cages, so a file of grids is not read to its end for each one.
    if hints.has_rival {
        let length = extent::length(ahead, SAMPLE).ok()??;
        (offer(ahead.first(length), hints.notation).fit > 0).then_some(())?;
    }
    match extent::length(ahead, usize::MAX) {
        Ok(length) => Some(offer(ahead.first(length?), hints.notation)),
        Err((length, error)) => Some(Offer::last(length, error).fitting(length)),
    }
}
