//! Gives the cages of a map their sums.

use crate::Error;
use crate::formats::common::line::Line;
use crate::formats::common::square::Square;
use crate::formats::common::{header, labels, matrix, prose};
use crate::message::{msg, quote};
use crate::model::combinations::combinations;
use crate::model::{Cell, CellSet, DraftCage, MAX_SUM, Size};

type Cages = Result<Vec<DraftCage>, Error>;

/// Words that may stand among the labels and the sums.
const FILLERS: [&str; 9] =
    ["cage", "cages", "sum", "sums", "total", "totals", "jaula", "suma", "sumas"];

/// The labels and numbers of a line.
fn tokens(line: &Line) -> impl Iterator<Item = &str> + Clone {
    let parts = matrix::words(line.code()).flat_map(|word| word.split(['=', '>', '-', '–', '→']));
    let is_filler = |part: &str| FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(part));
    parts.map(|part| part.trim_end_matches('.')).filter(move |p| !p.is_empty() && !is_filler(p))
}

fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit()) && matrix::number_of(token).is_some()
}

pub fn count(lines: &[&Line]) -> usize {
    lines.iter().copied().flat_map(tokens).count()
}

/// Whether `line` may be the next of a list of sums: numbers alone, or each with a label.
pub fn continues(list: &[&Line], line: &Line) -> bool {
    let (numbers, labels): (Vec<&str>, Vec<&str>) = tokens(line).partition(|t| is_number(t));
    let mut last = list.iter().rev().copied().flat_map(tokens).take(6);
    let is_bare = last.clone().count() == 6 && last.all(is_number);
    let is_label =
        |label: &&str| label.len() <= 3 || line.text.contains(['=', ':']) && !prose::is_name(label);
    !numbers.is_empty()
        && labels.len() <= if is_bare { 0 } else { numbers.len() + 1 }
        && labels.iter().all(is_label)
}

/// The cells of each label. A mark for an empty cell is no label, unless it is a cage's `0`.
pub fn labelled_cages<'a>(map: &Square<'a>, size: Size) -> Vec<(&'a str, CellSet)> {
    let mut groups = labels::groups(size, map.cells.iter().copied());
    groups.retain(|&(label, cells)| match label {
        "0" | "00" => cells.len() <= size.side(),
        _ => label.contains(char::is_alphanumeric) && label != "-1",
    });
    groups
}

fn cage(map: &Square, sum: u32, cells: CellSet) -> DraftCage {
    DraftCage { sum: Some(sum), cells, place: Some(map.place()), ..DraftCage::default() }
}

/// How far some cages are from a puzzle: impossible sums first, then their total.
fn oddness(cages: &[DraftCage], size: Size) -> (usize, u64) {
    let sums = cages.iter().map(|cage| (cage.cells.len(), cage.sum.unwrap_or(0)));
    let impossible = sums.clone().filter(|&(count, sum)| combinations(count, sum).is_empty());
    let whole = size.house_total() as u64 * size.side() as u64;
    (impossible.count(), sums.map(|(_, sum)| u64::from(sum)).sum::<u64>().abs_diff(whole))
}

/// The better of two readings, and the first among equals.
pub fn likelier(first: Cages, second: Option<Cages>, size: Size) -> Cages {
    match (first, second) {
        (Ok(a), Some(Ok(b))) => Ok(if oddness(&b, size) < oddness(&a, size) { b } else { a }),
        // A fault is not passed over for a reading that is itself wrong.
        (Err(_), Some(Ok(b))) if oddness(&b, size) == (0, 0) => Ok(b),
        (first, _) => first,
    }
}

/// Each of `groups` has its sum in one of its cells, or in all of them.
fn with_sums(map: &Square, groups: Vec<CellSet>, sums: &[(Cell, u32)], size: Size) -> Cages {
    let caged: CellSet = groups.iter().copied().collect();
    if let Some(&(cell, sum)) = sums.iter().find(|(cell, _)| !caged.contains(*cell)) {
        return Err(msg!("map-sum-without-cage", cell, sum).at(map.place()));
    }
    let is_repeated = sums.len() * 10 >= size.cell_count() * 9;
    let read = |cells: CellSet| {
        let mut own: Vec<u32> =
            sums.iter().filter(|at| cells.contains(at.0)).map(|at| at.1).collect();
        if is_repeated {
            own.dedup();
        }
        match own[..] {
            [sum] => Ok(cage(map, sum, cells)),
            _ => Err(msg!("cage-needs-one-sum", cells, count = own.len()).at(map.place())),
        }
    };
    groups.into_iter().map(read).collect()
}

/// The cages are the labels; or, where a few colours are used again and again, their patches.
pub fn from_grid(map: &Square, sums: &Square, size: Size) -> Cages {
    let sums = sums.numbers(size, MAX_SUM as usize)?;
    let mut colours = labels::groups(size, map.cells.iter().copied());
    colours.retain(|(label, _)| label.contains(char::is_alphanumeric));
    let mut patches: Vec<CellSet> = labels::patches(&colours).collect();
    patches.sort_by_key(|cells| cells.first());
    let cages = labelled_cages(map, size).into_iter().map(|(_, cells)| cells).collect();
    let is_coloured = patches.len() * 2 > colours.len() * 3;
    let [by_label, by_patch] = [cages, patches].map(|groups| with_sums(map, groups, &sums, size));
    if is_coloured { by_patch } else { likelier(by_label, Some(by_patch), size) }
}

/// A map whose labels are the sums, if they add up as those of a killer do.
pub fn from_own_labels(map: &Square, size: Size) -> Option<Vec<DraftCage>> {
    from_grid(map, map, size).ok().filter(|cages| oddness(cages, size) == (0, 0))
}

/// Bare sums follow the order of the labels, or that in which the cages appear.
fn in_order(map: &Square, cages: &[(&str, CellSet)], sums: &[u32], size: Size) -> Vec<DraftCage> {
    let sorted = |capitals_first: bool| {
        let mut cages = cages.to_vec();
        let is_late = |label: &str| label.starts_with(char::is_uppercase) != capitals_first;
        cages.sort_by_key(|&(label, _)| (label.len(), is_late(label), label));
        cages
    };
    let readings = [sorted(false), sorted(true), cages.to_vec()].map(|cages| {
        cages.iter().zip(sums).map(|(&(_, cells), &sum)| cage(map, sum, cells)).collect::<Vec<_>>()
    });
    // Only letters of both cases leave the order open; otherwise a slip must not change it.
    let by_label = usize::from(oddness(&readings[1], size) < oddness(&readings[0], size));
    let impossible = |at: usize| oddness(&readings[at], size).0;
    readings[if impossible(by_label) > 2 && impossible(2) == 0 { 2 } else { by_label }].clone()
}

fn by_label(map: &Square, cages: &[(&str, CellSet)], tokens: &[(&Line, &str)]) -> Cages {
    let has_label =
        |at: usize, label: &str| tokens.iter().skip(at).step_by(2).any(|t| t.1 == label);
    let found = |at: usize| cages.iter().filter(|(label, _)| has_label(at, label)).count();
    let label_at = usize::from(found(1) > found(0));
    let mut sums: Vec<(&str, u32)> = Vec::new();
    for pair in tokens.chunks(2) {
        let (line, label) = pair[label_at.min(pair.len() - 1)];
        let sum = pair.get(1 - label_at).filter(|sum| is_number(sum.1) && pair.len() == 2);
        let refusal = match sum.and_then(|sum| matrix::number_of(sum.1)) {
            None => msg!("map-label-without-sum", label = quote(label)),
            Some(_) if sums.iter().any(|known| known.0 == label) => {
                msg!("map-label-twice", label = quote(label))
            }
            Some(_) if cages.iter().all(|cage| cage.0 != label) => {
                msg!("map-label-unknown", label = quote(label))
            }
            Some(sum) => {
                sums.push((label, sum));
                continue;
            }
        };
        return Err(refusal.at(line.place_of(label)));
    }
    let read = |&(label, cells): &(&str, CellSet)| {
        let missing = || msg!("map-label-without-sum", label = quote(label)).at(map.place());
        Ok(cage(map, sums.iter().find(|sum| sum.0 == label).ok_or_else(missing)?.1, cells))
    };
    cages.iter().map(read).collect()
}

/// Also returns how many of the first `lines` are a header.
pub fn from_list(
    map: &Square,
    lines: &[&Line],
    size: Size,
) -> Result<(Vec<DraftCage>, usize), Error> {
    let cages = labelled_cages(map, size);
    let may_be_header = |line: &&&Line| {
        tokens(line).all(is_number)
            && (tokens(line).count() == 1 || header::is_explained(line, size, cages.len()))
    };
    let most = lines.iter().take(header::MOST_LINES).take_while(may_be_header).count();
    let fits =
        |&skipped: &usize| [1, 2].map(|n| n * cages.len()).contains(&count(&lines[skipped..]));
    let skipped = (0..=most).find(fits).unwrap_or(0);
    let tokens: Vec<(&Line, &str)> =
        lines[skipped..].iter().flat_map(|&line| tokens(line).map(move |t| (line, t))).collect();
    let are_numbers = tokens.iter().all(|token| is_number(token.1));
    if are_numbers && tokens.len() == cages.len() {
        let sums: Vec<u32> = tokens.iter().filter_map(|token| matrix::number_of(token.1)).collect();
        Ok((in_order(map, &cages, &sums, size), skipped))
    } else if are_numbers && tokens.len() * 2 < cages.len() * 3 {
        Err(msg!("map-wrong-count", count = cages.len(), sums = tokens.len()).at(map.place()))
    } else {
        Ok((by_label(map, &cages, &tokens)?, skipped))
    }
}
