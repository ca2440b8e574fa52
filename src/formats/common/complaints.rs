//! What the JSON and XML parsers complain of, as messages. Their own words are English only.

use crate::message::{Message, Value, msg, quote};

/// The names that `text` has in backquotes.
fn names(text: &str) -> impl Iterator<Item = String> {
    text.split('`').skip(1).step_by(2).map(quote)
}

/// A kind of value as serde names it, or as one of our readers expects it.
fn kind_of_value(words: &str) -> Message {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| words.starts_with(prefix));
    match words.strip_prefix("string \"") {
        Some(text) => msg!("json-this-text", text = quote(text.strip_suffix('"').unwrap_or(text))),
        None if starts(&["integer", "floating", "boolean"]) => {
            msg!("json-this-value", text = names(words).next().unwrap_or_default())
        }
        None if starts(&["null"]) => msg!("json-this-value", text = "null"),
        None if starts(&["f64"]) => msg!("json-a-number"),
        None if starts(&["usize", "u64"]) => msg!("json-a-whole-number"),
        None if starts(&["a nonzero"]) => msg!("json-a-count"),
        None if starts(&["a string"]) => msg!("json-a-text"),
        None if starts(&["a boolean"]) => msg!("json-a-switch"),
        None if starts(&["sequence", "a sequence"]) => msg!("json-a-list"),
        None if starts(&["a list of cells"]) => msg!("json-cells", example = r#"["r1c1", "r1c2"]"#),
        None => msg!("json-an-object"),
    }
}

/// For JSON that is well formed.
fn wrong_shape(detail: &str) -> Message {
    let (found, expected) = detail.rsplit_once(", expected ").unwrap_or((detail, ""));
    let (name, known) = (names(found).next().unwrap_or_default(), names(expected));
    match found.split(['`', ':']).next().unwrap_or_default().trim() {
        "unknown field" => msg!("json-unknown-key", name, known = Value::all(known)),
        "unknown variant" => msg!("json-unknown-value", name, known = Value::any(known)),
        "duplicate field" => msg!("json-repeated-key", name),
        "missing field" => msg!("json-missing-key", name),
        _ => {
            let found = found.split_once(": ").map_or("sequence", |(_, value)| value);
            msg!("json-wrong-kind", found = kind_of_value(found), wanted = kind_of_value(expected))
        }
    }
}

fn wrong_syntax(detail: &str) -> Message {
    let cause = match detail.split(' ').next().unwrap_or_default() {
        "expected" if detail.contains('`') => {
            msg!(
                "json-needs-sign",
                signs = Value::any(names(detail).map(|sign| format!("“{sign}”")))
            )
        }
        "expected" => msg!("json-needs-value"),
        "key" => msg!("json-bare-key"),
        "trailing" if detail.ends_with("comma") => msg!("json-last-comma"),
        "trailing" => msg!("json-text-after"),
        _ if detail.contains("number") => msg!("json-bad-number"),
        "recursion" => msg!("json-too-deep"),
        _ => msg!("json-bad-text"),
    };
    msg!("json-invalid", cause)
}

pub fn of_json(error: &serde_json::Error) -> Message {
    let text = error.to_string();
    let detail = text.rsplit_once(" at line ").filter(|_| error.line() > 0);
    let detail = detail.map_or(&*text, |(detail, _)| detail);
    if error.is_eof() {
        msg!("json-unfinished")
    } else if error.is_data() {
        wrong_shape(detail)
    } else {
        wrong_syntax(detail)
    }
}

pub fn of_xml(error: &roxmltree::Error) -> Message {
    use roxmltree::Error::*;
    match error {
        UnexpectedCloseTag(open, ..) => msg!("xml-unclosed", name = quote(open)),
        DuplicatedAttribute(name, _) => msg!("json-repeated-key", name = quote(name)),
        _ => msg!("xml-invalid"),
    }
}
