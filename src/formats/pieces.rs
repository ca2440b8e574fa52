//! The results of reading, in order, each with the notes on the text around it.

use std::collections::VecDeque;

use super::common::note::Note;
use super::common::reading::Parts;
use super::left_over::LeftOver;
use super::neighbours::{self, Sequel};
use super::record::Record;
use crate::Error;
use crate::error::Place;
use crate::message::{Message, msg};
use crate::model::Grid;

pub(crate) enum Piece {
    Puzzle(Record),
    /// In the place of a puzzle.
    Fault(Error),
    /// A warning that belongs to no one puzzle.
    Remark(Error),
}

#[derive(Default)]
pub struct Pieces {
    pub ready: VecDeque<Piece>,
    pub left_over: LeftOver,
    /// Faulty ones too.
    pub puzzles: usize,
    /// The last record, while the next may still be a part of it.
    open: Option<Record>,
    /// What the last puzzle held, and its givens if they were a grid of their own.
    last_parts: Option<Parts>,
    last_grid: Option<Grid>,
    remarked: Vec<&'static str>,
}

impl Pieces {
    /// Makes the last record ready, with nothing more to join it.
    pub fn close(&mut self) {
        if let Some(mut record) = self.open.take() {
            record.notes.extend(neighbours::on_its_own(&record));
            self.ready.push_back(Piece::Puzzle(record));
        }
    }

    /// Warns, but only once for each kind of `remark`.
    fn remark(&mut self, remark: Message, line: usize) {
        if !self.remarked.contains(&remark.key) {
            self.remarked.push(remark.key);
            self.left_over.notes.push(Note::Warning(remark.at(Place::line(line))));
        }
    }

    pub fn add_fault(&mut self, error: Error) {
        self.close();
        self.puzzles += 1;
        (self.last_parts, self.last_grid) = (None, None);
        self.ready.push_back(Piece::Fault(error));
    }

    pub fn add(&mut self, mut record: Record) {
        match self.last_grid.and_then(|earlier| neighbours::sequel(&earlier, &record)) {
            Some(Sequel::Skipped) => return self.remark(msg!("solution-skipped"), record.line),
            Some(Sequel::Doubtful) => self.remark(msg!("solution-doubt"), record.line),
            None => {}
        }
        let grid = neighbours::grid(&record);
        if let Some(whole) = self.open.as_ref().and_then(|open| neighbours::joined(open, &record)) {
            (record, self.last_grid) = (whole, grid.or(self.last_grid));
        } else {
            let parts = neighbours::parts(&record);
            if self.last_parts.is_some_and(|last| neighbours::may_belong_together(last, parts)) {
                self.remark(msg!("separate-puzzle"), record.line);
            }
            self.close();
            (self.puzzles, self.last_grid) = (self.puzzles + 1, grid);
        }
        record.notes.append(&mut self.left_over.notes);
        self.last_parts = Some(neighbours::parts(&record));
        self.open = Some(record);
    }

    /// Gives the text after the last puzzle to that puzzle, if it is still open.
    pub fn finish(&mut self) {
        if let Some(record) = &mut self.open {
            record.notes.append(&mut self.left_over.notes);
        }
        self.close();
        let warnings = self.left_over.notes.iter().filter_map(|note| note.warning(None));
        self.ready.extend(warnings.map(Piece::Remark));
    }
}
