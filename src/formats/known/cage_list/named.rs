//! Lines that name their cells, as `r1c1` or as `A1`.

use super::signs;
use super::tokens::{Token, tokens};
use crate::Error;
use crate::formats::common::csv;
use crate::formats::common::line::Line;
use crate::formats::common::notation::Notation;
use crate::message::{Message, msg, quote};
use crate::model::{Cell, DigitSet, DraftCage, SIDE, Size};

/// What the names of one list mean.
#[derive(Clone, Copy)]
pub struct Names {
    /// What `r1c1` counts from.
    pub origin: usize,
    /// In a list of names such as `A1`.
    pub letter_is_row: Option<bool>,
    /// Whether the ninth letter is `J`, as on sites that avoid `I`.
    skips_i: bool,
    /// Whether `r1c12` is one cell, as on a large grid, and not short for two.
    pub is_decimal: bool,
}

/// A line's cells, and the numbers beside them.
pub struct Entry<'a> {
    pub line: &'a Line,
    pub cage: DraftCage,
    pub numbers: Vec<u32>,
    /// Whether it has a `?` for its sum.
    pub has_no_sum: bool,
}

impl Names {
    pub fn of(lines: &[&Line], side: Option<usize>, notation: Notation) -> Names {
        let all: Vec<_> = lines.iter().flat_map(|line| tokens(line.code())).collect();
        let names = || all.iter().filter(|(token, _)| matches!(token, Token::Cells(..)));
        let count = |digit: char| names().flat_map(|(_, name)| name.matches(digit)).count();
        let has =
            |letter: u8| all.iter().any(|t| matches!(t.0, Token::Square(l, _) if l == letter));
        let is_lettered = names().next().is_none() && (0..10).any(has);
        // One slip does not outweigh the rest: a grid counted from 0 has no 9, and many a 0.
        let is_slip = count('0') == 1 && names().count() >= 10;
        let is_line = |text: &str| text.parse().is_ok_and(|line: usize| (1..=SIDE).contains(&line));
        // With no size, it takes a large killer to show that.
        let is_decimal = side.map_or_else(
            || {
                names().count() >= Size::Twelve.cell_count() - Size::Twelve.side()
                    && names().all(|(token, _)| matches!(token, Token::Cells(y, x) if is_line(y) && is_line(x)))
                    && count('0') > 0
            },
            |side| side > 9,
        );
        Names {
            is_decimal,
            origin: notation
                .origin
                .unwrap_or(usize::from(is_decimal || count('0') <= count('9') || is_slip)),
            letter_is_row: is_lettered.then(|| notation.letter_is_row.unwrap_or(true)),
            skips_i: !has(8),
        }
    }

    pub fn cells(self, token: Token) -> Option<Vec<Cell>> {
        match token {
            Token::Cells(row, column) if self.is_decimal => {
                let at = |text: &str| Some(text.parse::<usize>().ok()? + 1 - self.origin);
                Some(vec![Cell::new(at(row)?, at(column)?)?])
            }
            Token::Cells(rows, columns) => {
                let at = |digit: u8| usize::from(digit - b'0') + 1 - self.origin;
                let pairs = rows.bytes().flat_map(|row| columns.bytes().map(move |c| (row, c)));
                pairs.map(|(row, column)| Cell::new(at(row), at(column))).collect()
            }
            Token::Square(letter, number) => {
                let letter = usize::from(if self.skips_i { letter.min(8) } else { letter }) + 1;
                let (row, column) =
                    if self.letter_is_row? { (letter, number) } else { (number, letter) };
                Some(vec![Cell::new(row, column).filter(|_| self.is_decimal || letter <= 9)?])
            }
            _ => None,
        }
    }

    /// Reads `text`, which is a part of `line`.
    pub fn entry<'a>(self, line: &'a Line, text: &str) -> Result<Entry<'a>, Error> {
        let cage = DraftCage { place: Some(line.place()), ..DraftCage::default() };
        let mut entry = Entry { line, cage, numbers: Vec::new(), has_no_sum: false };
        for (token, word) in tokens(text) {
            let refuse = |message: Message| message.at(line.place_of(word));
            match token {
                Token::Number(number) => entry.numbers.push(number),
                Token::NoSum => entry.has_no_sum = true,
                Token::Filler => {}
                Token::Word if !word.contains(|c: char| c.is_ascii_digit()) => {
                    return Err(refuse(msg!("list-unknown-word", text = quote(word))));
                }
                _ => (self.cells(token))
                    .ok_or_else(|| refuse(msg!("not-a-cell", text = quote(word))))?
                    .into_iter()
                    .for_each(|cell| entry.cage.add(cell)),
            }
        }
        match signs::misleading(text) {
            Some((part, refusal)) => Err(refusal.at(line.place_of(part))),
            None => Ok(entry),
        }
    }

    /// The cells of `text`, in which no number may stand.
    pub fn cells_alone(self, line: &Line, text: &str) -> Result<DraftCage, Error> {
        match tokens(text).find(|(token, _)| matches!(token, Token::Number(_))) {
            Some((_, text)) => Err(msg!("not-a-cell", text).at(line.place_of(text))),
            None => Ok(self.entry(line, text)?.cage),
        }
    }

    /// The cell and its digits, on a line such as `r1c1 = 5`; on a large grid, `r1c1 = 5,12`.
    pub fn given(self, line: &Line) -> Option<(Cell, DigitSet)> {
        let (name, digits) = line.code().split_once('=')?;
        let [(token, _)] = tokens(name).collect::<Vec<_>>()[..] else { return None };
        let [cell] = self.cells(token)?[..] else { return None };
        let digit = |text: &str| match text.trim().parse() {
            Ok(digit) if DigitSet::ALL.contains(digit) => Some(DigitSet::of(digit)),
            _ => DigitSet::from_text(text.trim()),
        };
        match self.is_decimal {
            true => Some((cell, digits.split(',').map(digit).collect::<Option<_>>()?)),
            false => Some((cell, DigitSet::from_text(digits.trim())?)),
        }
    }
}

/// Whether most of `firsts` count up from 0 or 1.
pub fn counts_up(firsts: &[Option<u32>]) -> bool {
    let follows = |pair: &&[Option<u32>]| pair[0].is_some_and(|n| pair[1] == n.checked_add(1));
    let starts = firsts.first().is_some_and(|first| matches!(first, Some(0 | 1)));
    (usize::from(starts) + firsts.windows(2).filter(follows).count()) * 3 >= firsts.len() * 2
}

/// Whether a table leaves the field after a cage's number empty.
fn has_empty_second_field(line: &Line) -> bool {
    csv::SEPARATORS.iter().any(|&separator| csv::fields(&line.text, separator).get(1) == Some(&""))
}

/// Drops the numbers that are no sums: how many cells a cage has, and which cage it is.
fn drop_counts_and_ordinals(entries: &mut [Entry]) {
    let size = |entry: &Entry| (entry.cage.cells.len() + entry.cage.repeated.len()) as u32;
    for entry in entries.iter_mut() {
        if let [.., sum, count] = entry.numbers[..]
            && count == size(entry)
            && signs::states_count(entry.line.code(), sum, count)
        {
            entry.numbers.pop();
        }
    }
    let firsts: Vec<_> = entries.iter().map(|entry| entry.numbers.first().copied()).collect();
    let has_more = |entry: &&Entry| {
        let says_cage = matches!(tokens(entry.line.code()).next(), Some((Token::Filler, _)));
        entry.numbers.len() > 1 || entry.has_no_sum || says_cage && entries.len() > 1
    };
    if counts_up(&firsts) && entries.iter().filter(has_more).count() * 2 >= entries.len() {
        for entry in entries.iter_mut().filter(|entry| !entry.numbers.is_empty()) {
            entry.numbers.remove(0);
            entry.has_no_sum |= entry.numbers.is_empty() && has_empty_second_field(entry.line);
        }
    }
    // A further column has to hold on every line.
    let is_no_sum = |&at: &usize| {
        let pairs = || entries.iter().zip(1..).filter(|(entry, _)| entry.numbers.len() == 2);
        let all = |test: &dyn Fn(&Entry, u32) -> u32| {
            pairs().filter(|&(entry, number)| entry.numbers[at] == test(entry, number)).count()
                == entries.len()
        };
        all(&|entry, _| size(entry)) || all(&|_, number| number)
    };
    if let Some(at) = (0..2).find(is_no_sum).filter(|_| entries.len() >= 3) {
        entries.iter_mut().for_each(|entry| _ = entry.numbers.remove(at));
    }
}

/// Finds each cage's sum among its numbers.
pub fn cages(mut entries: Vec<Entry>) -> Result<Vec<DraftCage>, Error> {
    drop_counts_and_ordinals(&mut entries);
    let cage = |entry: &Entry| {
        let text = || quote(entry.line.code().trim());
        match (&entry.numbers[..], entry.has_no_sum) {
            ([], true) => Ok(entry.cage),
            (&[sum], false) => Ok(DraftCage { sum: Some(sum), ..entry.cage }),
            ([], false) => Err(msg!("list-no-sum", text = text()).at(entry.line.place())),
            _ => Err(msg!("not-a-cage", text = text()).at(entry.line.place())),
        }
    };
    entries.iter().map(cage).collect()
}
