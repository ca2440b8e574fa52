//! Perfect Sudoku strings: `3x3::k:`, then for each cell its cage's sum × 256 + the cage's label.

use super::record::Reading;
use super::write::{Feature, refuse_loss};
use crate::message::{msg, quote};
use crate::model::{CELLS, Cell, CellSet, Peers, PuzzleBuilder};
use crate::{Error, Format, Puzzle, Rule};

/// The flags of the heading, and what follows it.
fn split_heading(text: &str) -> Option<(&str, &str)> {
    let start = text.find("3x3:").or_else(|| text.find("3X3:"))?;
    let (flags, rest) = text[start + 4..].split_once(':')?;
    Some((flags, rest.strip_prefix(['k', 'K'])?.strip_prefix(':')?))
}

pub(super) fn resembles(text: &str) -> bool {
    split_heading(text).is_some()
}

fn numbers(text: &str) -> Result<Vec<u32>, Error> {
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
    fields.into_iter().zip(1..).map(parse).collect()
}

pub(super) fn read(text: &str) -> Result<Reading, Error> {
    let (flags, rest) = split_heading(text).unwrap_or_default();
    let mut reading = Reading::from(PuzzleBuilder::new(9));
    for flag in flags.chars() {
        reading.draft.rule(match flag {
            'd' | 'D' => Rule::Diagonals,
            '2' => Rule::Hyper,
            _ => return Err(msg!("ps-unknown-flag", text = quote(flags)).into()),
        });
    }
    let mut cages: Vec<(u32, CellSet)> = Vec::new();
    for (index, number) in numbers(rest)?.into_iter().enumerate() {
        let cell = Cell::from_index(index);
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
    let peers = || {
        Peers::from_groups(
            Puzzle::builder(9).build().iter().flat_map(Puzzle::houses).map(|house| house.cells),
        )
    };
    for (number, cells) in cages {
        if number >= 256 {
            reading.draft.cage(Some(number / 256), cells);
        } else if (2..=9).contains(&cells.len()) && !peers().are_mutual(cells) {
            reading.doubts.push(msg!("ps-sumless-label", cells));
        }
    }
    Ok(reading)
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    use Feature::*;
    let lost = [
        SmallGrid,
        CagedGivens,
        Restrictions,
        SumlessCages,
        OverlappingCages,
        OneDiagonal,
        WindowsAndDiagonals,
        Jigsaw,
        ExtraRegions,
    ];
    refuse_loss(puzzle, Format::Ps, &lost)?;
    let flag = match puzzle.rules {
        rules if rules.hyper => "2",
        rules if rules.diagonal_down => "d",
        _ => "",
    };
    let mut text = format!("3x3:{flag}:k:");
    for cell in puzzle.size().cells() {
        let (sum, head) = match puzzle.cages.iter().find(|cage| cage.cells.contains(cell)) {
            Some(cage) => (cage.sum, cage.head()),
            None => (puzzle.givens.get(cell).map(u32::from), cell),
        };
        text += &format!("{}:", sum.unwrap_or(0) * 256 + head.index() as u32);
    }
    Ok(text)
}
