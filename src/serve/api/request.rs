//! What a route may be asked.

use std::str::FromStr;

use serde::Deserialize;
use serde_json::Value;

use crate::formats::{Cutter, Notation, Piece, Reading, complaints};
use crate::message::{Message, msg};
use crate::render::Medium;
use crate::{Error, Grid, Language, Puzzle};

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Lang {
    #[default]
    En,
    Es,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    #[default]
    Full,
    Cleanup,
}

/// Each route uses the keys that make sense for it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    lang: Lang,
    /// The JSON form, or a string in any format.
    puzzle: Option<Value>,
    /// In place of `puzzle`: the bytes of a file, in base64.
    file: Option<String>,
    rules: Vec<String>,
    entries: Option<String>,
    pub selected: Vec<String>,
    pub limit: Option<std::num::NonZeroU64>,
    pub method: Method,
    pub to: Option<String>,
    pub format: Option<Medium>,
    pub solutions: bool,
    pub kind: Option<String>,
    pub grade: Option<String>,
    pub size: Option<usize>,
    pub seed: Option<u64>,
}

/// The value of a key that the route needs.
pub fn required<T: FromStr<Err = Error>>(name: &str, value: &Option<String>) -> Result<T, Error> {
    value.as_ref().ok_or_else(|| msg!("json-missing-key", name))?.parse()
}

impl Request {
    pub fn parse(body: &[u8]) -> Result<Request, Message> {
        serde_json::from_slice(body).map_err(|error| complaints::of_json(&error))
    }

    pub fn language(&self) -> Language {
        match self.lang {
            Lang::En => Language::English,
            Lang::Es => Language::Spanish,
        }
    }

    /// Whether the puzzle came as text, to whose lines an error can point.
    pub fn has_lines(&self) -> bool {
        self.puzzle.as_ref().is_none_or(Value::is_string)
    }

    pub fn entries(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
        let entries = self.entries.as_deref().map(str::parse::<Grid>).transpose()?;
        entries.iter().try_for_each(|entries| puzzle.check_entries(entries))?;
        Ok(entries)
    }

    pub(super) fn rules(&self) -> Result<Vec<crate::Rule>, Error> {
        self.rules.iter().map(|name| name.parse()).collect()
    }

    /// Each puzzle of the input, and each warning that belongs to none of them.
    pub(super) fn readings(
        &self,
        mut remark: impl FnMut(Error),
    ) -> Result<impl Iterator<Item = Result<Reading, Error>>, Error> {
        use base64::Engine;
        let bytes = match (&self.puzzle, &self.file) {
            (Some(Value::String(text)), None) => text.clone().into_bytes(),
            (Some(json), None) => json.to_string().into_bytes(),
            (None, Some(file)) => {
                base64::prelude::BASE64_STANDARD.decode(file).map_err(|_| msg!("serve-bad-file"))?
            }
            _ => return Err(msg!("serve-needs-puzzle").into()),
        };
        let rules = self.rules()?;
        Ok(Cutter::new(std::io::Cursor::new(bytes), Notation::default()).filter_map(move |piece| {
            match piece {
                Piece::Puzzle(record) => {
                    Some(record.read().map(|reading| reading.with_rules(&rules)))
                }
                Piece::Fault(error) => Some(Err(error)),
                Piece::Remark(warning) => {
                    remark(warning);
                    None
                }
            }
        }))
    }

    /// The one puzzle of the input.
    pub(super) fn reading(&self) -> Result<Reading, Error> {
        let mut readings = self.readings(drop)?;
        let first = readings.next().unwrap_or_else(|| Err(msg!("no-puzzle").into()))?;
        readings.next().map_or(Ok(first), |_| Err(msg!("several-puzzles").into()))
    }

    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        self.reading()?.draft.build()
    }
}
