//! From bytes as people save them to lines of text. Nothing here knows of puzzles.

mod binary;
mod blocks;
mod source;

pub(crate) use source::{MAX_PUZZLE_BYTES, Source, Start, too_long};
