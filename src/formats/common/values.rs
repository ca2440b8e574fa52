//! Values in the JSON of other programs, which are loose about types.

use serde_json::Value;

use super::note::Note;
use super::reading::Reading;
use crate::Error;
use crate::message::{self, msg, quote};

/// A puzzle nests four deep.
pub const MAX_NESTING: usize = 64;

/// Whether a value says anything: `false`, `null` and empty lists stand for absence.
pub fn is_set(value: &Value) -> bool {
    !(value.is_null()
        || *value == false
        || *value == ""
        || value.as_array().is_some_and(Vec::is_empty))
}

/// The members of an object that say anything.
pub fn members(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let all = value.as_object().into_iter().flatten();
    all.filter(|(_, value)| is_set(value)).map(|(key, value)| (key.as_str(), value))
}

/// A whole number, or a string of one.
pub fn number(value: &Value) -> Option<u32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

pub fn malformed(key: &str, value: &Value) -> Error {
    msg!("link-bad-value", name = quote(key), text = quote(&value.to_string())).into()
}

/// The items of a list that may be absent.
pub fn items<'a>(key: &str, value: &'a Value) -> Result<&'a [Value], Error> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_set(value) => Err(malformed(key, value)),
        _ => Ok(&[]),
    }
}

pub fn digit(key: &str, value: &Value) -> Result<u8, Error> {
    number(value).and_then(|number| number.try_into().ok()).ok_or_else(|| malformed(key, value))
}

/// The sum on a cage's label. An empty label, or 0, is none.
pub fn sum(label: &Value) -> Result<Option<u32>, Error> {
    let not_a_sum = || msg!("link-cage-label", text = quote(&label.to_string()));
    let sum = is_set(label).then(|| number(label).ok_or_else(not_a_sum)).transpose()?;
    Ok(sum.filter(|&sum| sum != 0))
}

/// Refuses `names`, if there are any.
pub fn refuse_rules(mut names: Vec<String>) -> Result<(), Error> {
    names.sort();
    names.dedup();
    let shown = names.iter().take(12).map(|name| format!("“{}”", quote(name)));
    match names.len() {
        0 => Ok(()),
        count => Err(msg!("unsupported-rule", names = message::Value::all(shown), count).into()),
    }
}

/// All the strings in a value, one a line.
pub fn text_in(value: &Value) -> String {
    let lines = |parts: Vec<String>| parts.join("\n");
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => lines(items.iter().map(text_in).collect()),
        Value::Object(members) => lines(members.values().map(text_in).collect()),
        _ => String::new(),
    }
}

/// Takes the title, and each statement of the rules to be looked over.
pub fn describe<'a>(
    reading: &mut Reading,
    title: &Value,
    rules: impl IntoIterator<Item = &'a Value>,
) {
    if let Some(title) = title.as_str().filter(|title| !title.is_empty()) {
        reading.draft.id(title);
    }
    let mut statements: Vec<String> = rules.into_iter().map(text_in).collect();
    statements.dedup();
    reading.notes.push(Note::Rules(statements.join("\n")));
}

/// The name and the text of a note that SudokuPad keeps in a cage's label, as `title: Monday`.
pub fn cage_note(cage: &Value) -> Option<(&str, Value)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_name.then(|| (name, text.trim().into()))
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// Parses the JSON that a link expands to.
pub fn parse(json: &str) -> Result<Value, Error> {
    let too_deep = || msg!("nested-too-deep", limit = MAX_NESTING).into();
    match serde_json::from_str(json) {
        Ok(value) if depth(&value) <= MAX_NESTING => Ok(value),
        Err(error) if !error.to_string().contains("recursion limit") => {
            Err(msg!("link-damaged").into())
        }
        _ => Err(too_deep()),
    }
}
