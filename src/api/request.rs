//! What a route may be asked.

use std::num::{NonZeroU64, NonZeroUsize};
use std::str::FromStr;
use std::time::Duration;

use base64::Engine;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::report::{Method, Reach};
use crate::formats::complaints;
use crate::message::{Message, msg};
use crate::{Error, Grid, Language, Puzzle, Rule};

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Lang {
    #[default]
    En,
    Es,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Language {
        match lang {
            Lang::En => Language::English,
            Lang::Es => Language::Spanish,
        }
    }
}

/// The puzzle or puzzles that a request is about.
pub struct Input {
    pub(super) bytes: Vec<u8>,
    /// Whether the caller has seen them as lines, to which an error can point.
    pub(super) has_lines: bool,
}

impl Input {
    /// Text in any format and encoding.
    pub fn text(bytes: Vec<u8>) -> Input {
        Input { bytes, has_lines: true }
    }

    /// JSON that was written from the caller's data.
    pub fn data(json: Vec<u8>) -> Input {
        Input { bytes: json, has_lines: false }
    }
}

impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Input, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?.get();
        if json.starts_with('"') {
            let text: String = serde_json::from_str(json).map_err(serde::de::Error::custom)?;
            return Ok(Input::text(text.into_bytes()));
        }
        // No string of JSON holds a line break, and none outside one means anything.
        Ok(Input::data(json.replace(['\n', '\r'], " ").into_bytes()))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(from = "f64")]
pub(super) struct Seconds(pub Duration);

impl From<f64> for Seconds {
    fn from(seconds: f64) -> Seconds {
        Seconds(Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX))
    }
}

/// Each route uses the keys that make sense for it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    lang: Lang,
    pub(super) timeout: Option<Seconds>,
    /// The JSON form, or a string in any format.
    pub(super) puzzle: Option<Input>,
    /// In place of `puzzle`: the bytes of a file, in base64.
    file: Option<String>,
    rules: Vec<String>,
    pub(super) cages: Option<String>,
    pub(super) keep_going: bool,
    /// Of a grid in a picture, as shares of its width and height.
    #[cfg(feature = "vision")]
    pub(super) corners: Option<[[f32; 2]; 4]>,

    pub(crate) limit: Option<NonZeroU64>,
    pub(super) shard: Option<String>,
    pub(super) seed: Option<u64>,
    pub(super) budget: Option<Seconds>,

    entries: Option<String>,
    pub(super) marks: Option<String>,
    pub(super) next: Reach,
    pub(super) selected: Vec<String>,
    pub(super) method: Method,

    pub(super) kind: Option<String>,
    pub(super) grade: Option<String>,
    pub(super) size: Option<usize>,
    pub(crate) count: Option<NonZeroUsize>,
    pub(super) symmetry: Option<String>,
    pub(super) smallest_cage: Option<NonZeroUsize>,
    pub(super) largest_cage: Option<usize>,
    pub(super) solution_count: Option<usize>,
    pub(super) technique: Option<String>,

    pub(super) to: Option<String>,
    pub(super) format: Option<String>,
    pub(super) solutions: bool,
    pub(super) title: Option<String>,
    pub(super) paper: Option<String>,
    pub(super) per_page: Option<usize>,
    pub(super) book: bool,
    pub(super) subtitle: Option<String>,
    pub(super) author: Option<String>,
    pub(super) copyright: Option<String>,
    pub(super) first_number: Option<u32>,
    pub(super) answers_per_page: Option<usize>,
    pub(super) answer_cages: bool,
    pub(super) large_print: bool,
    pub(super) hints: bool,
    pub(super) base64: bool,
}

pub(super) fn parsed<T: FromStr<Err = Error>>(value: &Option<String>) -> Result<Option<T>, Error> {
    value.as_deref().map(str::parse).transpose()
}

/// The value of a key that the route needs.
pub(super) fn required<T: FromStr<Err = Error>>(
    name: &str,
    value: &Option<String>,
) -> Result<T, Error> {
    parsed(value)?.ok_or_else(|| msg!("json-missing-key", name).into())
}

/// The complaint about a known key's value, with that key's name, which the parser does not give.
fn wrong_value(request: &[u8]) -> Option<Message> {
    let Value::Object(options) = serde_json::from_slice(request).ok()? else { return None };
    options.into_iter().find_map(|(name, value)| {
        let alone = json!({ &name: value }).to_string();
        let error = serde_json::from_slice::<Request>(alone.as_bytes()).err()?;
        let is_known = !error.to_string().starts_with("unknown field");
        is_known.then(|| msg!("api-wrong-option", name, cause = complaints::of_json(&error)))
    })
}

impl Request {
    /// # Errors
    ///
    /// Says what is wrong with the JSON, in its language if that much can be read.
    pub fn parse(json: &[u8]) -> Result<Request, String> {
        #[derive(Default, Deserialize)]
        struct OnlyLanguage {
            lang: Lang,
        }
        serde_json::from_slice(json).map_err(|error| {
            let OnlyLanguage { lang } = serde_json::from_slice(json).unwrap_or_default();
            wrong_value(json).unwrap_or_else(|| complaints::of_json(&error)).text(lang.into())
        })
    }

    /// That of the answer.
    pub fn language(&self) -> Language {
        self.lang.into()
    }

    pub(super) fn entries(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
        let entries = parsed(&self.entries)?;
        entries.iter().try_for_each(|entries| puzzle.check_entries(entries))?;
        Ok(entries)
    }

    pub(super) fn rules(&self) -> Result<Vec<Rule>, Error> {
        self.rules.iter().map(|name| name.parse()).collect()
    }

    pub(super) fn file(&self) -> Result<Option<Vec<u8>>, Error> {
        let decode = |file| base64::prelude::BASE64_STANDARD.decode(file);
        self.file.as_ref().map(decode).transpose().map_err(|_| msg!("api-bad-file").into())
    }

    /// The `limit`, for a list that has to fit in memory.
    pub(super) fn limit_or(&self, default: usize) -> usize {
        self.limit.map_or(default, |limit| limit.get().try_into().unwrap_or(usize::MAX))
    }
}
