//! The notation in which SudokuPad shortens its JSON.

const KEYS: [(&str, &str); 24] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("te", "text"),
    ("t", "title"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("th", "thickness"),
    ("hl", "headLength"),
    ("fs", "fontSize"),
    ("cs", "cellSize"),
    ("vd", "videos"),
    ("d", "duration"),
];

/// The string in single quotes that `text` starts inside, as JSON, and the rest.
fn string(text: &str) -> (String, &str) {
    let (mut json, mut characters) = (String::from('"'), text.chars());
    while let Some(character) = characters.next().filter(|&c| c != '\'') {
        match character {
            '\\' => match characters.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped)),
            },
            '"' => json += "\\\"",
            _ => json.push(character),
        }
    }
    (json + "\"", characters.as_str())
}

/// A word without quotes: a key, or else a number, a truth value or a colour.
fn bare(word: &str, is_key: bool) -> String {
    let key = KEYS.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long);
    match word {
        _ if is_key => format!("\"{key}\""),
        "t" | "true" => "true".to_owned(),
        "f" | "false" => "false".to_owned(),
        _ if word == "null" || word.parse::<serde_json::Number>().is_ok() => word.to_owned(),
        _ => format!("\"{word}\""),
    }
}

/// If `text` is not well formed, neither is the result.
pub fn to_json(mut text: &str) -> String {
    const SIGNS: [char; 7] = ['{', '}', '[', ']', ',', ':', '\''];
    let mut json = String::new();
    while let Some(first) = text.chars().next() {
        let (part, rest) = match first {
            '\'' => string(&text[1..]),
            // An empty slot in a list is an empty object, even after the last comma.
            ',' if json.ends_with(['[', ',']) => ("{},".to_owned(), &text[1..]),
            ']' if json.ends_with(',') => ("{}]".to_owned(), &text[1..]),
            _ if SIGNS.contains(&first) => (first.to_string(), &text[1..]),
            _ => {
                let (word, rest) = text.split_at(text.find(SIGNS).unwrap_or(text.len()));
                (bare(word, rest.starts_with(':')), rest)
            }
        };
        json += &part;
        text = rest;
    }
    json
}
