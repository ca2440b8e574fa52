//! A result as one JSON object, which starts with the id of its puzzle.

use serde::Serialize;

use crate::formats::json;
use crate::model::Id;

/// Starts an object, with the puzzle's id if it has one. A key has to follow.
pub fn open(out: &mut Vec<u8>, id: Option<&Id>) {
    out.push(b'{');
    if let Some(id) = id {
        out.extend(b"\"id\":");
        json::append(out, id);
        out.push(b',');
    }
}

/// `fields` is a struct with at least one.
pub fn write(out: &mut Vec<u8>, id: Option<&Id>, fields: &impl Serialize) {
    open(out, id);
    let brace = out.len();
    json::append(out, fields);
    out.remove(brace);
}

/// Adds a field to the object with which `out` ends.
pub fn extend(out: &mut Vec<u8>, key: &str, value: &impl Serialize) {
    out.pop();
    out.extend(format!(",\"{key}\":").bytes());
    json::append(out, value);
    out.push(b'}');
}
