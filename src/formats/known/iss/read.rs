//! Reads the items of a string.

use super::clues::{self, RULES, cells};
use crate::formats::common::labels;
use crate::message::{msg, quote};
use crate::model::rules::sum::SUM;
use crate::model::{CellSet, Clue, DigitSet, DraftCage, PuzzleBuilder, Size};
use crate::{Error, Rule};

fn read_side(arguments: &[&str]) -> Option<usize> {
    let (rows, columns) = arguments.first()?.split_once(['x', 'X'])?;
    let has_usual_digits = match arguments[1..] {
        [] | [""] => true,
        [digits] => digits.strip_prefix("1-").unwrap_or(digits) == rows,
        _ => false,
    };
    rows.parse().ok().filter(|_| rows == columns && has_usual_digits)
}

/// What can be settled only once the whole string is read.
#[derive(Default)]
struct Pending {
    layout: Vec<CellSet>,
    /// Sums that let digits repeat.
    sums: Vec<Clue>,
}

fn read_layout(layout: &str) -> Option<Vec<CellSet>> {
    let size = Size::with_cell_count(layout.chars().count())?;
    let regions = labels::groups(size, layout.chars()).into_iter().map(|(_, cells)| cells);
    // One label may stand for the cells in no region.
    let (whole, odd): (Vec<_>, Vec<_>) = regions.partition(|cells| cells.len() == size.side());
    (odd.len() <= 1).then_some(whole)
}

fn read_item(
    item: &str,
    size: Size,
    draft: &mut PuzzleBuilder,
    pending: &mut Pending,
) -> Result<(), Error> {
    let malformed = || Error::from(msg!("iss-bad-item", text = quote(item)));
    let mut parts = Vec::with_capacity(2 + item.len() / 4);
    parts.extend(item.split(['~']));
    let (name, arguments) = (parts[0], &parts[1..]);
    match (name.to_ascii_lowercase().as_str(), arguments) {
        ("" | "given", _) => {
            for argument in arguments {
                let (name, digits) = argument.split_once('_').ok_or_else(malformed)?;
                let digit =
                    |text: &str| text.parse().ok().filter(|&digit| DigitSet::ALL.contains(digit));
                let digits: Option<DigitSet> =
                    digits.split('_').map(|text| digit(text).map(DigitSet::of)).collect();
                draft.allow(clues::cell(name)?, digits.ok_or_else(malformed)?);
            }
        }
        ("cage", [sum, names @ ..]) => {
            let sum: u32 = if sum.is_empty() { 0 } else { sum.parse().map_err(|_| malformed())? };
            let (sum, cells) = (Some(sum).filter(|&sum| sum != 0), cells(names)?);
            let cage = DraftCage::new(sum, cells.clone());
            // A cell that is listed twice counts twice.
            if !cage.repeated.is_empty() && sum.is_some() {
                draft.cage(None, cage.cells).clue(Clue::new(&SUM, cells).numbered(sum), None);
            } else {
                draft.cages.push(cage);
            }
        }
        ("sum", [sum, names @ ..]) => {
            let (sum, weights) =
                sum.split_once("_=_").map_or((*sum, None), |(sum, weights)| (sum, Some(weights)));
            let weights: Option<Vec<u8>> = match weights {
                Some(weights) => weights.split('_').map(|weight| weight.parse().ok()).collect(),
                None => Some(vec![1; names.len()]),
            };
            let weights = weights.filter(|weights| weights.len() == names.len());
            let (sum, weights) = sum
                .parse::<u32>()
                .ok()
                .zip(weights)
                .ok_or_else(|| msg!("iss-loose-sum", text = quote(item)))?;
            let cells = cells(names)?
                .into_iter()
                .zip(weights)
                .flat_map(|(cell, times)| vec![cell; times.into()]);
            pending.sums.push(Clue::new(&SUM, cells).numbered(sum));
        }
        ("alldifferent", names) => draft.extra_regions.push(DraftCage::new(None, cells(names)?)),
        ("jigsaw", [layout] | [_, layout]) => {
            pending.layout.extend(read_layout(layout).ok_or_else(malformed)?)
        }
        // The first is read before the rest. The second steers ISS's search, and is no rule.
        ("shape" | "searchpriority", _) => {}
        ("cage" | "sum" | "jigsaw", _) => return Err(malformed()),
        _ => match RULES.iter().find(|(_, own)| own.eq_ignore_ascii_case(item)) {
            Some(&(rule, _)) => _ = draft.rule(rule),
            None => {
                let read = clues::read(name, arguments, size)?.ok_or_else(malformed)?;
                read.into_iter().for_each(|clue| draft.clue(clue, None));
            }
        },
    }
    Ok(())
}

fn read_size(text: &str) -> Result<Size, Error> {
    let is_shape =
        |item: &&str| item.split('~').next().is_some_and(|name| name.eq_ignore_ascii_case("shape"));
    let items = text.split('.').filter(is_shape).map(|item| item.split('~').collect::<Vec<_>>());
    let mut stated = None;
    for parts in items {
        let bad_size = || msg!("bad-size", side = quote(&parts[1..].join("~")));
        let side = read_side(&parts[1..]).ok_or_else(bad_size)?;
        if let Some(first) = stated.replace(side).filter(|&first| first != side) {
            return Err(msg!("iss-two-shapes", first, second = side).into());
        }
    }
    let side = stated.unwrap_or(9);
    Size::with_side(side).ok_or_else(|| msg!("bad-size", side).into())
}

/// Regions replace the boxes where there are none, and otherwise come on top of them.
fn add_layout(layout: &[CellSet], size: Size, draft: &mut PuzzleBuilder) {
    let has_no_boxes = draft.rules.contains(Rule::NoBoxes);
    // Its disjoint groups always go by the plain boxes.
    if has_no_boxes && draft.rules.contains(Rule::DisjointGroups) {
        draft.rules = draft.rules.without(Rule::DisjointGroups);
        for place in 0..size.side() {
            draft.extra_region(
                (0..size.side()).filter_map(|number| size.box_cells(number).iter().nth(place)),
            );
        }
    }
    if has_no_boxes && layout.len() >= size.side() {
        draft.rules = draft.rules.without(Rule::NoBoxes);
        layout.iter().for_each(|&cells| _ = draft.region(cells));
    } else {
        layout.iter().for_each(|&cells| _ = draft.extra_region(cells));
    }
}

pub fn read(text: &str) -> Result<PuzzleBuilder, Error> {
    let mut text = text.trim_matches('"').to_owned();
    if !text.bytes().all(|byte| byte.is_ascii_graphic()) {
        text.retain(|c| !c.is_whitespace());
    }
    let size = read_size(&text)?;
    let (mut draft, mut pending) = (PuzzleBuilder::new(size.side()), Pending::default());
    for item in text.split('.') {
        read_item(item, size, &mut draft, &mut pending)?;
    }
    add_layout(&pending.layout, size, &mut draft);
    if !pending.sums.is_empty() {
        let mut houses = draft.clone();
        houses.clues.clear();
        let peers = houses.build()?.peers();
        for sum in pending.sums {
            match DraftCage::new(sum.number, sum.cells.clone()) {
                cage if cage.repeated.is_empty() && peers.are_mutual(cage.cells) => {
                    draft.cages.push(cage)
                }
                _ => draft.clue(sum, None),
            }
        }
    }
    Ok(draft)
}
