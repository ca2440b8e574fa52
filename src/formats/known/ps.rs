//! Perfect Sudoku strings: `3x3::k:`, then for each cell its cage's sum × 256 + the cage's label.

use crate::formats::common::CELLS;
use crate::formats::common::line::Kind;
use crate::formats::common::loss::{Feature, refuse_loss};
use crate::formats::common::offer::Syntax;
use crate::formats::common::reading::Reading;
use crate::formats::common::wrapped::{Found, Wrapped};
use crate::message::{msg, quote};
use crate::model::{CellSet, Peers, PuzzleBuilder, Size};
use crate::{Error, Puzzle, Rule};

pub const SYNTAX: Syntax = Syntax {
    knows: |text| resembles(text).then_some(Kind::Start),
    read: |ahead| WRAPPED.offer(ahead),
    ..Syntax::NONE
};

const WRAPPED: Wrapped = Wrapped {
    read,
    may_continue: |_, later| later.chars().all(|c| c.is_ascii_digit() || ": ".contains(c)),
    longest: 2000,
};

/// The text before the heading, its flags, and what follows it.
fn split_heading(text: &str) -> Option<(&str, &str, &str)> {
    let start = text.find("3x3:").or_else(|| text.find("3X3:"))?;
    let (flags, rest) = text[start + 4..].split_once(':')?;
    Some((&text[..start], flags, rest.strip_prefix(['k', 'K'])?.strip_prefix(':')?))
}

pub fn resembles(text: &str) -> bool {
    split_heading(text).is_some()
}

/// Also returns the text after them.
fn numbers(text: &str) -> Result<(Vec<u32>, &str), Error> {
    let is_part = |c: char| c.is_ascii_digit() || c == ':' || c.is_whitespace();
    let (numbers, after) = text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()));
    let mut fields: Vec<&str> = numbers.split(':').collect();
    // After the last colon comes nothing, or a remark; forums also put spaces inside numbers.
    if fields.len() > CELLS && fields[CELLS].chars().next().is_none_or(char::is_whitespace) {
        fields.truncate(CELLS);
    } else if !after.is_empty() && fields.len() < CELLS {
        return Err(msg!("ps-bad-number", text = quote(after), position = fields.len()).into());
    }
    let count = fields.iter().filter(|field| !field.trim().is_empty()).count();
    if count != CELLS || fields.len() != CELLS {
        return Err(msg!("ps-wrong-length", count).into());
    }
    let parse = |(field, position): (&str, usize)| {
        let number = field.split_whitespace().collect::<String>().parse();
        number.map_err(|_| msg!("ps-bad-number", text = quote(field), position).into())
    };
    let end = fields.iter().map(|field| field.len() + 1).sum::<usize>() - 1;
    Ok((fields.into_iter().zip(1..).map(parse).collect::<Result<_, Error>>()?, &text[end..]))
}

/// Adds a cage; or, for a label without a sum, warns if its cells might be meant to differ.
pub fn add_cage(reading: &mut Reading, sum: u32, cells: CellSet) {
    let peers = || {
        let plain = Puzzle::builder(9).build();
        Peers::from_groups(plain.iter().flat_map(Puzzle::houses).map(|house| house.cells))
    };
    if sum > 0 {
        reading.draft.cage(Some(sum), cells);
    } else if (2..=9).contains(&cells.len()) && !peers().are_mutual(cells) {
        reading.warn(msg!("ps-sumless-label", cells));
    }
}

pub fn read(text: &str) -> Found {
    let (before, flags, rest) = split_heading(text).unwrap_or_default();
    let mut reading = Reading::from(PuzzleBuilder::new(9));
    for flag in flags.chars() {
        reading.draft.rule(match flag {
            'd' | 'D' => Rule::Diagonals,
            '2' => Rule::Hyper,
            _ => return Err(msg!("ps-unknown-flag", text = quote(flags)).into()),
        });
    }
    let mut cages: Vec<(u32, CellSet)> = Vec::new();
    let (numbers, after) = numbers(rest)?;
    for (index, number) in numbers.into_iter().enumerate() {
        let cell = Size::Nine.cell(index);
        // Cells in no cage may share their label with a cage.
        let is_same = |other: u32| other % 256 == number % 256 && (other < 256) == (number < 256);
        match cages.iter_mut().find(|(other, _)| is_same(*other)) {
            Some((other, cells)) if *other == number => cells.insert(cell),
            Some((other, _)) => {
                return Err(
                    msg!("ps-two-sums", cell, first = *other / 256, second = number / 256).into()
                );
            }
            None => cages.push((number, CellSet::of(cell))),
        }
    }
    cages.into_iter().for_each(|(number, cells)| add_cage(&mut reading, number / 256, cells));
    Ok((reading.into(), format!("{before} {after}")))
}

pub fn write(puzzle: &Puzzle) -> Result<String, Error> {
    use Feature::*;
    let holds = [Cages, OneCellCages, ScatteredCages, UncagedCells, Windows, Diagonals];
    refuse_loss(puzzle, "ps", &holds)?;
    let flag = match puzzle.rules {
        rules if rules.contains(Rule::Hyper) => "2",
        rules if rules.contains(Rule::Diagonals) => "d",
        _ => "",
    };
    let mut text = format!("3x3:{flag}:k:");
    for cell in puzzle.size().cells() {
        let (sum, head) = match puzzle.cages.iter().find(|cage| cage.cells.contains(cell)) {
            Some(cage) => (cage.sum, cage.head()),
            None => (puzzle.givens.get(cell).map(u32::from), cell),
        };
        text += &format!("{}:", sum.unwrap_or(0) * 256 + Size::Nine.number(head) as u32);
    }
    Ok(text)
}
