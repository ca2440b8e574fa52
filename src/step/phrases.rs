//! Phrases that both methods of explanation use.

use crate::message::{Value, msg};
use crate::model::{House, HouseKind};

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

/// "12 + 9 + 17 = 38", or just "38".
pub(crate) fn addition(numbers: impl IntoIterator<Item = i32>) -> String {
    let numbers: Vec<i32> = numbers.into_iter().collect();
    let total: i32 = numbers.iter().sum();
    let terms: Vec<String> = numbers.iter().map(i32::to_string).collect();
    if terms.len() > 1 { format!("{} = {total}", terms.join(" + ")) } else { total.to_string() }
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
