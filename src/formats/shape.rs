//! What one line looks like, taken alone.

use super::source::Line;
use super::{arrows, cage_list, iss, line, link, ps, solo};
use crate::message::{Message, msg};

/// A format that puts a whole puzzle in one string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Packed {
    Grid,
    Arrows,
    Ps,
    Solo,
    Iss,
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    Comment,
    /// A rule or a frame.
    Border,
    /// The string, or its start if a forum wrapped it.
    Packed(Packed),
    Json,
    /// The start of a format that Jaula does not read.
    Foreign,
    /// A line of a cage list that names its cells, or has a keyword.
    Cages,
    /// Numbers and marks: a row of a grid, or a cage.
    Data,
    Prose,
}

/// Whether `text` starts JSON, and not a section's name or a program's list of numbers.
pub(super) fn starts_json(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    let inside = text.iter().find(|byte| !byte.is_ascii_whitespace() && !b"[{".contains(byte));
    let has_object = text.iter().take_while(|&&byte| byte != b'"').any(|&byte| byte == b'{');
    match text.first() {
        Some(b'{') => !inside.is_some_and(u8::is_ascii_digit),
        Some(b'[') => {
            inside.is_none_or(|&byte| b"]}".contains(&byte) || byte == b'"' && has_object)
        }
        _ => false,
    }
}

/// The refusal of a format that is known by its first line.
pub(super) fn foreign(text: &str) -> Option<Message> {
    let starts = |mark: &str| {
        text.trim_start().get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
    };
    let formats =
        [("SumoCueV", "SumoCue"), ("<!DOCTYPE ksudoku", "KSudoku"), ("<ksudoku", "KSudoku")];
    if starts("SAVEFILE:") {
        return Some(msg!("solo-save-file"));
    }
    let (_, name) = formats.into_iter().find(|(mark, _)| starts(mark))?;
    Some(msg!("foreign-format", name))
}

pub(super) fn is_box_drawing(character: char) -> bool {
    matches!(character, '\u{2500}'..='\u{257f}')
}

fn is_border(text: &str) -> bool {
    let is_stroke = |character| matches!(character, '─' | '━' | '═' | '—');
    let has_stroke = text.contains("---") || text.contains("===") || text.contains(is_stroke);
    has_stroke && !text.contains(char::is_alphanumeric)
}

/// A row or a cage with one field wrong must not pass for a title.
fn is_data_with_a_word(text: &str) -> bool {
    let has_fields = text.matches([',', ';', '\t']).count() >= 3;
    let fields = || text.split(|c: char| ",;\t".contains(c) || !has_fields && c == ' ');
    let numbers = fields().filter(|field| field.trim().parse::<u8>().is_ok()).count();
    let words = fields().filter(|field| field.contains(char::is_alphabetic)).count();
    words == 1 && numbers >= if has_fields { 1 } else { 4 }
}

fn is_data(text: &str) -> bool {
    let is_letter = |character: char| character.is_alphabetic() && !"xX".contains(character);
    let letters = text.chars().filter(|&character| is_letter(character)).count();
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let has_word = text.split(|character| !is_letter(character)).any(|word| word.len() > 2);
    let has_cells =
        digits > 0 || text.matches(['.', ',', ';', '|', '_', 'x', 'X', '-', '*']).count() >= 3;
    has_cells && !has_word && letters <= (digits / 3).max(1) || is_data_with_a_word(text)
}

/// The remarks that qqwing prints between its puzzles.
fn is_qqwing_remark(text: &str) -> bool {
    const STARTS: [&str; 6] = [
        "The solution to the puzzle",
        "There are ",
        "Number of ",
        "Difficulty: ",
        "Time: ",
        "Puzzle has no",
    ];
    STARTS.iter().any(|start| text.starts_with(start))
        || text.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(". Round: ")
}

impl Packed {
    pub fn of(text: &str) -> Option<Packed> {
        type Resembles = fn(&str) -> bool;
        let tests: [(Resembles, Packed); 6] = [
            (link::resembles, Packed::Link),
            (ps::resembles, Packed::Ps),
            (solo::resembles, Packed::Solo),
            (iss::resembles, Packed::Iss),
            (arrows::resembles, Packed::Arrows),
            (line::resembles, Packed::Grid),
        ];
        tests.into_iter().find_map(|(resembles, packed)| resembles(text).then_some(packed))
    }
}

impl Shape {
    pub fn of(line: &Line) -> Shape {
        let text = line.text.trim();
        if line::is_bare(text) {
            Shape::Packed(Packed::Grid)
        } else if text.is_empty() {
            Shape::Blank
        } else if line.is_comment() || is_qqwing_remark(text) {
            Shape::Comment
        } else if text != "[" && starts_json(text.as_bytes()) {
            Shape::Json
        } else if foreign(text).is_some() {
            Shape::Foreign
        } else if cage_list::keyword(text).is_some() {
            Shape::Cages
        } else if is_border(text) {
            Shape::Border
        } else if let Some(packed) = Packed::of(text) {
            Shape::Packed(packed)
        } else if cage_list::resembles(line.code()) {
            Shape::Cages
        } else if is_data(line.code()) {
            Shape::Data
        } else {
            Shape::Prose
        }
    }
}

/// Whether an argument that names no file is a puzzle, and not a mistyped name.
pub(crate) fn is_pasted(text: &str) -> bool {
    let shape = Shape::of(&Line { number: 1, text: text.to_owned() });
    let is_cage = shape == Shape::Cages && text.contains([' ', '=', ':']);
    text.contains('\n')
        || is_cage
        || link::is_address(text)
        || matches!(shape, Shape::Packed(_) | Shape::Json | Shape::Foreign)
}
