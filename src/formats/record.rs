//! One puzzle of a stream, before it is read to the end.

use super::choice::read_json;
use super::common::notation::Notation;
use super::common::note::Note;
use super::common::offer::Content;
use super::common::reading::{Parts, Reading};
use super::known::json;
use crate::Error;
use crate::error::Place;
use crate::message::msg;
use crate::model::PuzzleBuilder;

pub(crate) struct Record {
    pub(super) content: Content,
    /// The number of its first line.
    pub(super) line: usize,
    /// Whether all of it is at that line, as far as a message is concerned.
    pub(super) is_one_place: bool,
    /// On the text around it.
    pub(super) notes: Vec<Note>,
    pub(super) notation: Notation,
}

#[cfg(feature = "vision")]
fn read_picture(file: &[u8]) -> Result<Reading, Error> {
    let scan = crate::vision::scan(file, None)?;
    let mut reading = Reading::from(PuzzleBuilder::from(&scan.puzzle));
    scan.doubts.into_iter().for_each(|doubt| reading.warn(doubt.message));
    Ok(reading)
}

impl Record {
    pub fn read(&self) -> Result<Reading, Error> {
        let place = self.is_one_place.then_some(Place::line(self.line));
        let foreign = |json: &serde_json::Value| read_json(json, self.notation);
        let reading = match &self.content {
            Content::Grid(givens) => {
                Ok(Reading { parts: Parts::GIVENS, ..PuzzleBuilder::from_givens(givens).into() })
            }
            Content::Draft(reading) => Ok((**reading).clone()),
            Content::JsonText(text, column) => json::read(text, Place::new(self.line, *column))
                .map(Reading::from)
                .or_else(|error| {
                    serde_json::from_str(text)
                        .ok()
                        .and_then(|json| foreign(&json))
                        .unwrap_or(Err(error))
                }),
            Content::Json(json) => {
                foreign(json).unwrap_or_else(|| Err(msg!("link-no-puzzle").into()))
            }
            #[cfg(feature = "vision")]
            Content::Picture(file) => read_picture(file),
        };
        let mut reading = reading.map_err(|error| error.at(place))?;
        reading.place = place;
        reading.notes.extend_from_slice(&self.notes);
        Ok(reading)
    }

    /// The puzzle's name, even if the rest is unreadable.
    #[cfg(feature = "cli")]
    pub fn id(&self) -> Option<crate::model::Id> {
        match &self.content {
            Content::JsonText(text, _) => json::id_in(text),
            Content::Draft(reading) => reading.draft.id.clone(),
            Content::Grid(_) | Content::Json(_) | Content::Picture(_) => None,
        }
    }
}
