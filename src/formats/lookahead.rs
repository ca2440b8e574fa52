//! The lines of a stream, with a view of those ahead.

use std::collections::VecDeque;
use std::io::Read;

use super::shape::Shape;
use super::source::{Line, MAX_PUZZLE_BYTES, Source, too_long};
use crate::Error;
use crate::error::Place;

pub(super) struct Lookahead<R> {
    pub source: Source<R>,
    ahead: VecDeque<(Line, Shape)>,
    bytes_ahead: usize,
    /// Why no more lines can be read. Until someone takes it, it looks like the end.
    pub failure: Option<Error>,
    has_ended: bool,
}

/// Undoes what forums, word processors and `cat` put into a line.
fn tidy(text: &mut String) {
    if !text.is_ascii() {
        *text = text.replace(['\u{feff}', '\u{200b}', '\u{ad}'], "").replace('\u{a0}', " ");
        *text = text.replace('…', "...").replace(['·', '•'], ".");
    }
    if text.contains(']') {
        for tag in ["[code]", "[/code]", "[CODE]", "[/CODE]"] {
            *text = text.replace(tag, "");
        }
    }
    // A quotation in a reply, unless it is a row of the arrow form.
    if text.starts_with("> ") && !text[2..].contains(['<', '>', '^']) {
        text.drain(..2);
    }
    if text.ends_with('\u{1a}') {
        text.pop();
    }
}

impl<R: Read> Lookahead<R> {
    pub fn new(source: Source<R>) -> Lookahead<R> {
        let ahead = VecDeque::new();
        Lookahead { source, ahead, bytes_ahead: 0, failure: None, has_ended: false }
    }

    /// How many lines have been read and not yet taken.
    pub fn held(&self) -> usize {
        self.ahead.len()
    }

    /// The line `index` places ahead.
    pub fn get(&mut self, index: usize) -> Option<(&Line, Shape)> {
        while self.ahead.len() <= index && !self.has_ended {
            match self.source.read_line() {
                Ok(Some(line)) if self.bytes_ahead > MAX_PUZZLE_BYTES => {
                    let start = self.ahead.front().map_or(line.number, |(first, _)| first.number);
                    self.failure = Some(too_long().at(Place::line(start)));
                    self.has_ended = true;
                }
                Ok(Some(mut line)) => {
                    tidy(&mut line.text);
                    self.bytes_ahead += line.text.len() + 1;
                    let shape = Shape::of(&line);
                    self.ahead.push_back((line, shape));
                }
                Ok(None) => self.has_ended = true,
                Err(error) => (self.failure, self.has_ended) = (Some(error), true),
            }
        }
        self.ahead.get(index).map(|(line, shape)| (line, *shape))
    }

    pub fn shape(&mut self, index: usize) -> Option<Shape> {
        Some(self.get(index)?.1)
    }

    /// The first line from `index` on that is neither blank nor a comment, if it is near.
    pub fn next_content(&mut self, index: usize) -> Option<usize> {
        const NEAR: usize = 20;
        let is_filler = |shape| matches!(shape, Some(Shape::Blank | Shape::Comment));
        let found = (index..index + NEAR).find(|&at| !is_filler(self.shape(at)))?;
        self.shape(found).map(|_| found)
    }

    /// The first `count` lines, which [`get`](Self::get) has reached.
    pub fn first(&mut self, count: usize) -> &[(Line, Shape)] {
        &self.ahead.make_contiguous()[..count]
    }

    pub fn pop(&mut self) -> Option<Line> {
        let (line, _) = self.ahead.pop_front()?;
        self.bytes_ahead -= line.text.len() + 1;
        Some(line)
    }

    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| _ = self.pop());
    }
}
