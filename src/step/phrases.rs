//! Phrases that both methods of explanation use.

use crate::message::{Value, msg};
use crate::model::{Cell, CellSet, DigitSet, House, HouseKind, Size};

/// Each key with the union of its values, in the order in which the keys first come.
pub(super) fn gathered<K: PartialEq, V: std::ops::BitOrAssign>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, V)> {
    let mut groups: Vec<(K, V)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(same, _)| *same == key) {
            Some((_, values)) => *values |= value,
            None => groups.push((key, value)),
        }
    }
    groups
}

/// Cells as killer solvers write them: r1c23 is r1c2 and r1c3, and r45c6 is r4c6 and r5c6. On a
/// large grid, where r1c12 is one cell, they go one by one.
fn blocks(size: Size, cells: CellSet) -> Vec<String> {
    if size.is_large() {
        return cells.iter().map(|cell| cell.to_string()).collect();
    }
    let line = |number: usize| DigitSet::of(number as u8);
    let by_lines = |along: fn(Cell) -> usize, across: fn(Cell) -> usize| {
        let lines = gathered(cells.iter().map(|cell| (line(along(cell)), line(across(cell)))));
        gathered(lines.into_iter().map(|(line, crossing)| (crossing, line)))
    };
    let (by_rows, by_columns) =
        (by_lines(Cell::row, Cell::column), by_lines(Cell::column, Cell::row));
    if by_rows.len() <= by_columns.len() {
        by_rows.iter().map(|(columns, rows)| format!("r{rows}c{columns}")).collect()
    } else {
        by_columns.iter().map(|(rows, columns)| format!("r{rows}c{columns}")).collect()
    }
}

/// "r1c23 and r2c1".
pub(crate) fn cells_text(size: Size, cells: CellSet) -> Value {
    Value::all(blocks(size, cells))
}

/// "r1c23 or r2c1".
pub(crate) fn places_text(size: Size, cells: CellSet) -> Value {
    Value::any(blocks(size, cells))
}

/// The same, after a negation.
pub(crate) fn non_places_text(size: Size, cells: CellSet) -> Value {
    Value::none_of(blocks(size, cells))
}

/// How to read the names of cells and of sets.
#[cfg(feature = "cli")]
pub(crate) fn notation(size: Size) -> crate::message::Message {
    if size.is_large() { msg!("explain-notation-large") } else { msg!("explain-notation") }
}

/// "1,2,5".
pub(crate) fn digits_text(digits: DigitSet) -> Value {
    Value::joined(digits.iter(), ",")
}

/// "r1c1 {12}, r1c23 {349}, r2c1≠8,9". The last is for a cell that has lost few of `all`; one that
/// has lost none is only named.
pub(crate) fn candidates_text(
    size: Size,
    cells: impl IntoIterator<Item = (Cell, DigitSet)>,
    all: DigitSet,
) -> Value {
    let alike = gathered(cells.into_iter().map(|(cell, digits)| (digits, CellSet::of(cell))));
    let each = alike.into_iter().flat_map(|(digits, cells)| {
        let lost: Vec<String> = (all - digits).iter().map(|digit| digit.to_string()).collect();
        let said = match lost.len() {
            _ if digits == all => String::new(),
            count if count > 0 && 3 * count < all.len() => format!("≠{}", lost.join(",")),
            _ => format!(" {{{digits}}}"),
        };
        blocks(size, cells).into_iter().map(move |block| block + &said)
    });
    Value::joined(each, ", ")
}

/// "rows 1 to 3", "boxes 1 and 2", or the houses one by one.
pub(crate) fn houses_text(houses: &[House]) -> Value {
    Value::all(houses.chunk_by(|a, b| a.kind == b.kind).flat_map(|same| {
        let (first, last) = (same[0].number, same[same.len() - 1].number);
        let is_run =
            same.len() > 2 && same.windows(2).all(|pair| pair[1].number == pair[0].number + 1);
        let numbers = if is_run {
            msg!("number-range", first, last).into()
        } else {
            Value::all(same.iter().map(|house| house.number))
        };
        match same[0].kind {
            HouseKind::Row if same.len() > 1 => vec![msg!("houses-rows", numbers)],
            HouseKind::Column if same.len() > 1 => vec![msg!("houses-columns", numbers)],
            HouseKind::Box if same.len() > 1 => vec![msg!("houses-boxes", numbers)],
            _ => same.iter().map(House::name).collect(),
        }
    }))
}

/// "12+9−17 = 4", or just "4".
pub(crate) fn addition(numbers: impl IntoIterator<Item = i32>) -> String {
    let numbers: Vec<i32> = numbers.into_iter().collect();
    let total: i32 = numbers.iter().sum();
    let terms: Vec<String> = numbers.iter().map(i32::to_string).collect();
    let text = match terms.len() {
        0 | 1 => total.to_string(),
        _ => format!("{} = {total}", terms.join("+")),
    };
    text.replace("+-", "-").replace('-', "−")
}

/// Gives each sentence a capital, unless it starts with a cell's name.
pub(crate) fn sentences(text: &str) -> String {
    let mut capitalised = String::with_capacity(text.len());
    // A part that a message leaves out leaves a space behind.
    for sentence in text.split_inclusive(". ").map(str::trim_start) {
        let mut letters = sentence.chars();
        match (letters.next(), letters.clone().next()) {
            (Some('r'), Some('1'..='9')) | (None, _) => capitalised += sentence,
            (Some(first), _) => capitalised.extend(first.to_uppercase().chain(letters)),
        }
    }
    capitalised.truncate(capitalised.trim_end().len());
    capitalised
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::testing::cells;

    #[test]
    fn one_number_is_no_addition() {
        assert_eq!(
            [addition([45]), addition([]), addition([9, -17, 3])],
            ["45", "0", "9−17+3 = −5"]
        );
    }

    #[test]
    fn blocks_name_exactly_their_cells() {
        assert_eq!(blocks(Size::Nine, cells("r1c2 r1c3 r2c2 r2c3 r5c1")), ["r12c23", "r5c1"]);
        assert_eq!(
            blocks(Size::Nine, cells("r1c1 r2c1 r3c1 r2c2 r3c3 r4c3")),
            ["r123c1", "r2c2", "r34c3"]
        );
        let mut random = Random::new(1, 0);
        for count in 1..10 {
            let chosen: CellSet = (0..count).map(|_| Size::Nine.cell(random.below(81))).collect();
            let read: crate::Puzzle =
                format!("?: {}", blocks(Size::Nine, chosen).join(" ")).parse().unwrap();
            assert_eq!(read.cages()[0].cells, chosen);
        }
    }
}
