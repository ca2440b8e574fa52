//! A grid of rows and columns alone. [`Puzzle::boxes`] has none for it.

use super::prelude::*;

pub static NO_BOXES: Kind = Kind {
    words: words!("no-boxes"),
    fault: |_, puzzle| (!puzzle.regions.is_empty()).then(|| msg!("no-boxes-with-regions")),
    holds: |_, _, _| true,
    ..Kind::BARE
};
