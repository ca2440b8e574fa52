//! What a record is to the one before it: its solution, another part of it, or a new puzzle.

use super::common::note::Note;
use super::common::offer::Content;
use super::common::reading::{Parts, Reading};
use super::record::Record;
use crate::error::Place;
use crate::message::{Message, msg};
use crate::model::{Grid, PuzzleBuilder, Size};

pub fn parts(record: &Record) -> Parts {
    match &record.content {
        Content::Grid(_) => Parts::GIVENS,
        Content::Draft(reading) => reading.parts,
        Content::JsonText(..) | Content::Json(_) => Parts::ALL,
        #[cfg(feature = "vision")]
        Content::Picture(_) => Parts::ALL,
    }
}

fn givens(draft: &PuzzleBuilder) -> Option<Grid> {
    Some(Grid { size: Size::with_side(draft.side)?, digits: draft.givens })
}

/// The digits of a record that is a plain grid.
pub fn grid(record: &Record) -> Option<Grid> {
    match &record.content {
        Content::Grid(grid) => Some(**grid),
        Content::Draft(reading) if reading.parts == Parts::GIVENS => givens(&reading.draft),
        Content::Draft(_) | Content::JsonText(..) | Content::Json(_) => None,
        #[cfg(feature = "vision")]
        Content::Picture(_) => None,
    }
}

/// How a grid follows from the one before it.
pub enum Sequel {
    /// It is the solution, or a player's progress, and no puzzle.
    Skipped,
    /// It looks like one of those, and is read as a puzzle all the same.
    Doubtful,
}

pub fn sequel(earlier: &Grid, later: &Record) -> Option<Sequel> {
    let grid = self::grid(later).filter(|grid| grid.size == earlier.size)?;
    let count = |test: fn(u8, u8) -> bool| {
        earlier
            .digits
            .iter()
            .zip(grid.digits)
            .map(|(&old, new)| u16::from(test(old, new)))
            .sum::<u16>()
    };
    let (kept, lost) =
        (count(|old, new| old != 0 && old == new), count(|old, new| old != 0 && old != new));
    let added = count(|old, new| old == 0 && new != 0);
    let may_be_progress = matches!(&later.content, Content::Draft(read) if read.may_be_progress);
    if kept > 0 && lost == 0 && (may_be_progress || added > 0 && grid.is_full()) {
        Some(Sequel::Skipped)
    } else {
        (usize::from(kept) > grid.side() && lost <= 1 && added > 2).then_some(Sequel::Doubtful)
    }
}

/// Both records as one, if they are parts of one puzzle.
pub fn joined(earlier: &Record, later: &Record) -> Option<Record> {
    let parts = parts(earlier).with(parts(later))?;
    let [first, second] = [earlier, later].map(|record| Some((record.read().ok()?, record.line)));
    let (first, second) = (first?, second?);
    let ((mut whole, _), (other, line)) =
        if second.0.parts.cages { (second, first) } else { (first, second) };
    if whole.draft.side != other.draft.side {
        return None;
    }
    let (place, grid) = (Place::line(line), givens(&other.draft)?);
    if whole.parts.cages && other.parts.givens {
        whole.take_givens(&grid, Some(place));
        if !grid.is_full() && grid.filled().next().is_some() {
            whole.warn(msg!("givens-joined").at(place));
        }
    } else if other.parts.givens {
        whole.draft.givens = grid.digits;
    }
    whole.draft.restrictions.extend(other.draft.restrictions);
    whole.draft.given_places.extend(other.draft.given_places);
    whole.draft.regions.extend(other.draft.regions);
    whole.notes.extend(other.notes);
    let content = Reading { parts, ..whole }.into();
    Some(Record { content, is_one_place: false, notes: Vec::new(), ..*earlier })
}

/// Whether two puzzles that follow each other are so unlike that they may be meant as one.
pub fn may_belong_together(earlier: Parts, later: Parts) -> bool {
    earlier.with(later).is_some() || (earlier == Parts::ALL) != (later == Parts::ALL)
}

/// What to say of a record that stays as it is.
pub fn on_its_own(record: &Record) -> Option<Note> {
    let warning = |message: Message| Note::Warning(message.at(Place::line(record.line)));
    (parts(record) == Parts::REGIONS).then(|| warning(msg!("regions-alone")))
}
