//! The cage list that a person types from a newspaper: one cage a line, as `10: r1c1 r2c1`.

use super::source::Line;
use crate::Error;
use crate::error::Place;
use crate::message::{msg, quote};
use crate::model::{Cell, DigitSet, DraftCage, Grid, PuzzleBuilder};

pub(super) fn read(lines: &[Line]) -> Result<PuzzleBuilder, Error> {
    let (mut draft, mut stated) = (PuzzleBuilder::new(9), Vec::new());
    for line in lines {
        read_line(line, &mut draft, &mut stated)
            .map_err(|error| error.at(Place::line(line.number)))?;
    }
    Ok(draft)
}

/// A second digit for one cell must not replace the first: both hold, and so they clash.
fn give(draft: &mut PuzzleBuilder, cell: Cell, digits: DigitSet) {
    match digits.single() {
        Some(digit) if [0, digit].contains(&draft.givens[cell.index()]) => {
            _ = draft.given(cell, digit)
        }
        _ => draft.restrictions.push((cell, digits)),
    }
}

/// `stated` has the labels so far that may come only once.
fn read_line(
    line: &Line,
    draft: &mut PuzzleBuilder,
    stated: &mut Vec<String>,
) -> Result<(), Error> {
    let text = line.text.split('#').next().unwrap_or_default().trim();
    if line.is_comment() {
        return Ok(());
    }
    let (label, rest) =
        text.split_once([':', '=']).or_else(|| text.split_once(' ')).unwrap_or((text, ""));
    let (label, rest) = (label.trim(), rest.trim());
    let (keyword, old_side) = (label.to_ascii_lowercase(), draft.side);
    if stated.contains(&keyword) {
        return Err(msg!("list-repeats-line", name = keyword).into());
    }
    match keyword.as_str() {
        "id" => _ = draft.id(rest),
        "size" => draft.side = rest.parse().map_err(|_| msg!("bad-size", side = quote(rest)))?,
        "rules" => {
            for name in words(rest) {
                draft.rule(name.parse().map_err(|error: Error| error.at(line.place_of(name)))?);
            }
        }
        "givens" => {
            let givens: Grid = rest.parse()?;
            draft.side = givens.side();
            givens.filled().for_each(|(cell, digit)| give(draft, cell, DigitSet::of(digit)));
        }
        "region" => draft.regions.push(group(line, None, rest)?),
        "extra" => draft.extra_regions.push(group(line, None, rest)?),
        "?" => draft.cages.push(group(line, None, rest)?),
        _ => match (label.parse(), Cell::from_name(label), DigitSet::from_text(rest)) {
            (Ok(sum), ..) => draft.cages.push(group(line, Some(sum), rest)?),
            (_, Some(cell), Some(digits)) if !digits.is_empty() => give(draft, cell, digits),
            _ => return Err(msg!("not-a-cage", text = quote(text)).into()),
        },
    }
    if draft.side != old_side && stated.iter().any(|label| label != "id") {
        return Err(msg!("list-two-sizes", first = old_side, second = draft.side).into());
    }
    if ["id", "size", "givens"].contains(&keyword.as_str()) {
        stated.push(keyword);
    }
    Ok(())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '+']).filter(|word| !word.is_empty())
}

fn group(line: &Line, sum: Option<u32>, cells: &str) -> Result<DraftCage, Error> {
    let mut group =
        DraftCage { sum, place: Some(Place::line(line.number)), ..DraftCage::default() };
    for word in words(cells) {
        let cells = block(word)
            .ok_or_else(|| msg!("not-a-cell", text = quote(word)).at(line.place_of(word)))?;
        cells.into_iter().for_each(|cell| group.add(cell));
    }
    Ok(group)
}

/// Reads `r1c1`, or the forums' shorthand for rows crossed with columns: `r12c3`, `r1c456`.
fn block(word: &str) -> Option<Vec<Cell>> {
    let (rows, columns) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    if ![rows, columns].iter().all(|digits| (1..=9).contains(&digits.len())) {
        return None;
    }
    let pairs = rows.chars().flat_map(|row| columns.chars().map(move |column| (row, column)));
    pairs
        .map(|(row, column)| Cell::new(row.to_digit(10)? as usize, column.to_digit(10)? as usize))
        .collect()
}
