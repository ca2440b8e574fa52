//! Tells text for people from data, by weighing its words against its numbers.

use super::line::{Kind, Line};

/// Words that programs write for an empty cell.
pub const EMPTY_WORDS: [&str; 4] = ["none", "null", "nan", "nil"];
/// An address longer than this may hold a puzzle.
const LONGEST_SOURCE: usize = 100;

/// Whether `word` is a cell's name, perhaps with a slip in it.
pub fn is_name(word: &str) -> bool {
    match word.as_bytes() {
        [b'r' | b'R', b'0'..=b'9', _, ..] => true,
        [row, b'0'..=b'9', column, b'0'..=b'9'] => {
            row.is_ascii_alphabetic() && column.is_ascii_alphabetic()
        }
        _ => false,
    }
}

/// How many digits each number of `text` has.
fn lengths(text: &str, separator: char) -> Vec<usize> {
    text.split(separator).map(|part| part.parse::<u16>().map_or(0, |_| part.len())).collect()
}

/// Whether `text` is a date with its whole year.
fn is_date(text: &str) -> bool {
    let is_day =
        |separator| matches!(lengths(text, separator)[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]);
    // As `23.7.1984` may be.
    let may_be_row = text.len() == 9 && !text.contains(['0', '/']);
    (8..=10).contains(&text.len()) && !may_be_row && ['-', '/', '.'].into_iter().any(is_day)
}

/// Whether `text` is only a short number, as above one of several puzzles.
pub fn is_serial(text: &str) -> bool {
    let number = text.trim().trim_end_matches(['.', ')']);
    (1..=3).contains(&number.len())
        && text.trim().len() <= number.len() + 1
        && number.bytes().all(|byte| byte.is_ascii_digit())
}

/// Letters that make a word, unlike a row of labels or of crosses.
fn is_word(piece: &str) -> bool {
    // As in `Grid01`, `2nd` and `9x9`.
    let letters = piece.trim_matches(|c: char| c.is_ascii_digit());
    let is_size =
        matches!(piece.as_bytes(), [rows @ b'1'..=b'9', b'x' | b'X', columns] if rows == columns);
    let has_run = letters.as_bytes().windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
    let is_empty_cell = letters.chars().all(|c| c.eq_ignore_ascii_case(&'x'))
        || EMPTY_WORDS.iter().any(|word| word.eq_ignore_ascii_case(letters));
    is_size
        || letters.chars().all(char::is_alphabetic)
            && letters.chars().count() >= 2
            && piece.len() - letters.len() <= 6
            && !(has_run && letters.len() > 4)
            && !is_empty_cell
}

#[derive(Default)]
struct Weights {
    words: usize,
    letters: usize,
    numbers: usize,
    names: usize,
}

impl Weights {
    fn of(text: &str) -> Weights {
        let mut weights = Weights::default();
        for token in text.split(|c: char| c.is_whitespace() || ",;\"()".contains(c)) {
            if is_date(token) || token.contains("://") && token.len() <= LONGEST_SOURCE {
                weights.words += 1;
                continue;
            }
            for piece in token.split(|c: char| !c.is_alphanumeric()) {
                match piece.chars().count() {
                    0 => {}
                    _ if is_name(piece) => weights.names += 1,
                    _ if is_word(piece) => weights.words += 1,
                    1 if piece.starts_with(char::is_alphabetic) => weights.letters += 1,
                    // Up to a puzzle's serial number, it counts once.
                    length => weights.numbers += length.div_ceil(8),
                }
            }
        }
        weights
    }

    fn are_of_prose(&self) -> bool {
        match self.words {
            0 => self.letters == 1 && self.numbers == 0,
            words => self.numbers + self.letters / 2 <= words + 1,
        }
    }
}

/// Whether `text` can be passed over with no loss of a clue.
pub fn is_plain(text: &str) -> bool {
    let weights = Weights::of(text);
    // Among cages it may be one, so only when it is left over is it known for a date.
    let is_short_date = || lengths(text.trim(), '/') == [2, 2, 2];
    !text.contains(char::is_alphanumeric)
        || weights.are_of_prose() && weights.names == 0
        || is_short_date()
}

/// The kind of a line that no format knows.
pub fn kind_of(line: &Line) -> Kind {
    let text = line.text.trim();
    if text.is_empty() && line.text.matches('\t').count() < 3 {
        return Kind::Blank;
    }
    if !line.code().contains(char::is_alphanumeric) {
        return Kind::Border;
    }
    let weights = Weights::of(if text.contains("://") { text } else { line.code() });
    // A sentence may mention a cell.
    let is_sentence = weights.words >= 3 && !text.starts_with(|c: char| c.is_ascii_digit());
    if weights.are_of_prose() && weights.names <= usize::from(is_sentence) {
        Kind::Prose
    } else {
        Kind::Data
    }
}

/// Whether `text` is a comment, or the fence that a forum puts around pasted text.
pub fn is_comment(text: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| text.starts_with(mark))
}
