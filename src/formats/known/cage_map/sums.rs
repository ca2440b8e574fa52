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
        && labels.len() <= if is_bare { 0 } else { numbers.len() + 2 }
        && labels.iter().all(is_label)
}

/// The patches of each label, in reading order.
fn patches<'a>(map: &Square<'a>, size: Size) -> Vec<(&'a str, CellSet)> {
    let mut colours = labels::groups(size, map.cells.iter().copied());
    colours.retain(|(label, _)| label.contains(char::is_alphanumeric) && *label != "-1");
    let mut patches: Vec<_> = colours
        .iter()
        .flat_map(|&(label, cells)| cells.pieces().map(move |patch| (label, patch)))
        .collect();
    patches.sort_by_key(|(_, cells)| cells.first());
    patches
}

/// Whether a few labels are used again and again, as colours are.
fn is_coloured(map: &Square, size: Size) -> bool {
    patches(map, size).len() * 2 > labels::groups(size, &map.cells).len() * 3
}

/// The cages, each with its label. A mark for an empty cell is none, unless it is a cage's `0`.
pub fn labelled_cages<'a>(map: &Square<'a>, size: Size) -> Vec<(&'a str, CellSet)> {
    if is_coloured(map, size) {
        return patches(map, size);
    }
    let mut groups = labels::groups(size, map.cells.iter().copied());
    groups.retain(|&(label, cells)| match label {
        "0" | "00" => cells.len() <= size.side(),
        _ => label.contains(char::is_alphanumeric) && label != "-1",
    });
    groups
}

fn cage(map: &Square, sum: u32, cells: CellSet) -> DraftCage {
    DraftCage { sum: Some(sum), cells, place: Some(map.place_of(cells)), ..DraftCage::default() }
}

/// How far some cages are from a puzzle: impossible sums first, then their total.
fn oddness(cages: &[DraftCage], size: Size) -> (usize, u64) {
    let sums = cages.iter().map(|cage| (cage.cells.len(), cage.sum.unwrap_or(0)));
    let impossible =
        sums.clone().filter(|&(count, sum)| combinations(Size::Nine, count, sum).is_empty());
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
            _ => Err(msg!("cage-needs-one-sum", cells, count = own.len()).at(map.place_of(cells))),
        }
    };
    groups.into_iter().map(read).collect()
}

/// Two cages may share a label, if each has its own sum.
pub fn from_grid(map: &Square, sums: &Square, size: Size) -> Cages {
    let sums = sums.numbers(size, MAX_SUM as usize)?;
    let [by_label, by_patch] = [labelled_cages(map, size), patches(map, size)]
        .map(|cages| with_sums(map, cages.into_iter().map(|cage| cage.1).collect(), &sums, size));
    likelier(by_label, Some(by_patch), size)
}

/// A map whose labels are the sums, if they add up as those of a killer do.
pub fn from_own_labels(map: &Square, size: Size) -> Option<Vec<DraftCage>> {
    from_grid(map, map, size).ok().filter(|cages| oddness(cages, size) == (0, 0))
}

/// Whether sorted labels follow each other: `k9` and `k10`, or `y`, `z` and `A`.
fn have_no_gap(labels: &[&str]) -> bool {
    let number = |label: &str| label.trim_start_matches(char::is_alphabetic).parse::<u32>().ok();
    labels.windows(2).all(|pair| match (pair[0].as_bytes(), pair[1].as_bytes()) {
        ([b'z' | b'Z' | b'9'], [b'a' | b'A']) => true,
        (&[first], &[second]) => first + 1 == second,
        _ => number(pair[0]).is_some_and(|first| first.checked_add(1) == number(pair[1])),
    })
}

/// Bare sums follow the order of the labels, or that in which the cages appear.
fn in_order(map: &Square, cages: &[(&str, CellSet)], sums: &[u32], size: Size) -> Cages {
    let with_sums = |cages: &[(&str, CellSet)]| -> Vec<DraftCage> {
        cages.iter().zip(sums).map(|(&(_, cells), &sum)| cage(map, sum, cells)).collect()
    };
    let sorted = [false, true].map(|capitals_first| {
        let mut cages = cages.to_vec();
        let is_late = |label: &str| label.starts_with(char::is_uppercase) != capitals_first;
        cages.sort_by_key(|&(label, _)| (label.len(), !is_number(label), is_late(label), label));
        cages
    });
    let by_label = (sorted.iter())
        .filter(|order| have_no_gap(&order.iter().map(|cage| cage.0).collect::<Vec<_>>()))
        .map(|order| with_sums(order))
        .min_by_key(|cages| oddness(cages, size));
    // One slip makes at most two sums impossible, and must not change the order.
    let (as_they_appear, impossible) =
        (with_sums(cages), |cages: &[DraftCage]| oddness(cages, size).0);
    match by_label {
        Some(cages) if impossible(&cages) <= 2 || impossible(&as_they_appear) > 0 => Ok(cages),
        None if !is_coloured(map, size) && !sorted.iter().any(|order| order == cages) => {
            Err(msg!("map-order-unclear").at(map.place()))
        }
        _ => Ok(as_they_appear),
    }
}

fn by_label(map: &Square, cages: &[(&str, CellSet)], tokens: &[(&Line, &str)]) -> Cages {
    let is_same = |a: &str, b: &str| a.trim_start_matches('0') == b.trim_start_matches('0');
    let found = |at: usize| {
        let is_listed =
            |label| tokens.iter().skip(at).step_by(2).any(|token| is_same(token.1, label));
        cages.iter().filter(|cage| is_listed(cage.0)).count()
    };
    let label_at = usize::from(found(1) > found(0));
    let mut sums: Vec<(&str, u32)> = Vec::new();
    for pair in tokens.chunks(2) {
        let (line, label) = pair[label_at.min(pair.len() - 1)];
        let sum = pair.get(1 - label_at).filter(|sum| is_number(sum.1) && pair.len() == 2);
        let refusal = match sum.and_then(|sum| matrix::number_of(sum.1)) {
            None => msg!("map-label-without-sum", label = quote(label)),
            Some(_) if sums.iter().any(|known| is_same(known.0, label)) => {
                msg!("map-label-twice", label = quote(label))
            }
            Some(_) if !cages.iter().any(|cage| is_same(cage.0, label)) => {
                msg!("map-label-unknown", label = quote(label))
            }
            Some(sum) => {
                sums.push((label, sum));
                continue;
            }
        };
        return Err(refusal.at(line.place_of(label)));
    }
    let read =
        |&(label, cells): &(&str, CellSet)| match sums.iter().find(|sum| is_same(sum.0, label)) {
            Some(&(_, sum)) => Some(Ok(cage(map, sum, cells))),
            // Without a sum, it marks the cells in no cage.
            None if is_same(label, "0") => None,
            None => Some(Err(
                msg!("map-label-without-sum", label = quote(label)).at(map.place_of(cells))
            )),
        };
    cages.iter().filter_map(read).collect()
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
    let bare: Option<Vec<u32>> =
        tokens.iter().map(|t| matrix::number_of(t.1).filter(|_| is_number(t.1))).collect();
    let cages = match bare.as_deref() {
        Some(sums) if sums.len() == cages.len() => in_order(map, &cages, sums, size)?,
        Some([count, sums @ ..]) if [*count as usize, sums.len()] == [cages.len(); 2] => {
            in_order(map, &cages, sums, size)?
        }
        Some(sums) if sums.len() * 2 < cages.len() * 3 => {
            return Err(
                msg!("map-wrong-count", count = cages.len(), sums = sums.len()).at(map.place())
            );
        }
        _ => by_label(map, &cages, &tokens)?,
    };
    Ok((cages, skipped))
}
