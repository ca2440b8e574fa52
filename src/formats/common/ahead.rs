//! The lines that a format may look at before it makes an offer.

use super::line::{Kind, Line};

pub trait Ahead {
    /// The line `index` places ahead. There is none past the end, or past the limit on a puzzle.
    fn get(&mut self, index: usize) -> Option<&Line>;

    /// The first `count` lines, which [`get`](Self::get) has reached.
    fn first(&self, count: usize) -> &[Line];

    /// How many blank lines stand directly above the first.
    fn blanks_before(&self) -> usize;

    /// Whether the lines on view end at the limit on a puzzle.
    fn is_at_limit(&self) -> bool;
}

impl dyn Ahead + '_ {
    /// Up to `most` lines, as far as the next that bears a format's mark.
    pub fn block(&mut self, most: usize) -> &[Line] {
        let is_in_block = |line: &Line| line.kind != Kind::Start;
        let count = (0..most).take_while(|&at| self.get(at).is_some_and(is_in_block)).count();
        self.first(count)
    }

    /// The first line from `index` on that is neither blank nor a comment, if it is near.
    pub fn next_after_fillers(&mut self, index: usize) -> Option<usize> {
        const NEAR: usize = 20;
        let found = (index..index + NEAR).find(|&at| !self.get(at).is_some_and(Line::is_filler))?;
        self.get(found).map(|_| found)
    }
}
