//! The library's one error type.

use std::fmt;

use crate::Language;
use crate::message::{Choice, Message, msg};

/// A position in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    /// In characters. Absent where the whole line is meant.
    pub column: Option<usize>,
}

impl Place {
    pub fn line(line: usize) -> Place {
        Place { line, column: None }
    }

    pub fn new(line: usize, column: usize) -> Place {
        Place { line, column: Some(column) }
    }
}

/// Why some input cannot be used, and where in it the cause lies.
///
/// It prints in English; [`text`](Error::text) gives other languages.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    cause: Message,
    place: Option<Place>,
}

impl Error {
    /// The line of the input at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        Some(self.place?.line)
    }

    /// The place and the cause, as a sentence for a person.
    pub fn text(&self, language: Language) -> String {
        let cause = self.cause.clone();
        match self.place {
            None => cause,
            Some(Place { line, column: None }) => msg!("at-line", line, cause),
            Some(Place { line, column: Some(column) }) => msg!("at-column", line, column, cause),
        }
        .text(language)
    }

    /// Gives the error a place, unless it has one.
    pub(crate) fn at(mut self, place: impl Into<Option<Place>>) -> Error {
        self.place = self.place.or(place.into());
        self
    }

    /// See [`Message::take_advice`].
    pub(crate) fn take_advice(&mut self) -> Vec<Choice> {
        self.cause.take_advice()
    }

    pub(crate) fn without_place(self) -> Error {
        self.cause.into()
    }
}

impl From<Message> for Error {
    fn from(cause: Message) -> Error {
        Error { cause, place: None }
    }
}

impl Message {
    /// An error with this cause.
    pub(crate) fn at(self, place: impl Into<Option<Place>>) -> Error {
        Error::from(self).at(place)
    }

    /// What went wrong with a file or stream.
    pub(crate) fn from_io(error: &std::io::Error) -> Message {
        match error.kind() {
            std::io::ErrorKind::NotFound => msg!("file-missing"),
            std::io::ErrorKind::PermissionDenied => msg!("file-forbidden"),
            std::io::ErrorKind::IsADirectory => msg!("file-is-folder"),
            std::io::ErrorKind::NotADirectory => msg!("file-in-no-folder"),
            std::io::ErrorKind::InvalidFilename => msg!("file-bad-name"),
            std::io::ErrorKind::StorageFull => msg!("file-no-room"),
            std::io::ErrorKind::ReadOnlyFilesystem => msg!("file-read-only"),
            std::io::ErrorKind::AddrNotAvailable => msg!("address-not-here"),
            _ => msg!("system-error", detail = error.to_string()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Error {}
