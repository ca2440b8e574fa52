//! The game ids of Simon Tatham's Solo: `3x3k:` and then givens, walls and sums.

use crate::formats::common::ahead::Ahead;
use crate::formats::common::line::Kind;
use crate::formats::common::loss::{Feature, refuse_loss};
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::formats::common::wrapped::{Found, Wrapped, is_within};
use crate::formats::common::{address, labels};
use crate::message::{msg, quote};
use crate::model::{Cell, CellSet, PuzzleBuilder, Size};
use crate::{Error, Puzzle, Rule};

pub const SYNTAX: Syntax = Syntax {
    knows: |text| (is_save_file(text) || resembles(text)).then_some(Kind::Start),
    read: offer,
    ..Syntax::NONE
};

const WRAPPED: Wrapped =
    Wrapped { read: read_line, may_continue: |_, later| is_within(later, "_,"), longest: 2000 };

fn is_save_file(text: &str) -> bool {
    text.get(..9).is_some_and(|start| start.eq_ignore_ascii_case("SAVEFILE:"))
}

fn offer(ahead: &mut dyn Ahead) -> Offer {
    match is_save_file(ahead.first(1)[0].text.trim()) {
        true => Offer::last(1, msg!("solo-save-file").into()),
        false => WRAPPED.offer(ahead),
    }
}

struct Parameters<'a> {
    side: usize,
    /// Absent in a jigsaw.
    box_height: Option<usize>,
    flags: &'a str,
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((number.parse::<u16>().ok()?.into(), rest))
}

/// The parameters, and the rest from its `:` or `#` on.
fn split_parameters(text: &str) -> Option<(Parameters<'_>, &str)> {
    let (parameters, description) = text.split_at(text.find([':', '#'])?);
    let (first, rest) = split_number(parameters)?;
    let (side, box_height, flags) = match rest.strip_prefix('x').and_then(split_number) {
        Some((second, flags)) => {
            (first * second, Some(first).filter(|_| !flags.contains('j')), flags)
        }
        None if rest.starts_with('j') => (first, None, &rest[1..]),
        // One number is both sides of a box.
        None => (first * first, Some(first), rest),
    };
    let is_flag = |byte: u8| b"xkjarmdtbieu248".contains(&byte);
    flags.bytes().all(is_flag).then_some((Parameters { side, box_height, flags }, description))
}

fn id_in(text: &str) -> String {
    // The browser version's links put the id after `#`.
    let text = text.split_once("solo.html#").map_or(text, |(_, id)| id);
    let id = text.split_whitespace().next().unwrap_or_default().trim_matches('"');
    percent_encoding::percent_decode_str(id).decode_utf8_lossy().to_ascii_lowercase()
}

fn resembles(text: &str) -> bool {
    if !(text.starts_with(|c: char| c.is_ascii_digit() || c == '"') || text.contains("solo.html#"))
    {
        return false;
    }
    let id = id_in(text);
    let Some((_, description)) = split_parameters(&id) else { return false };
    // A number alone before the colon is more often a cage's sum.
    let is_bare = id[..id.len() - description.len()].bytes().all(|byte| byte.is_ascii_digit());
    description.len() > 1 && (!is_bare || read(text).is_ok())
}

/// The inner edges in Solo's order: between columns row by row, then between rows column by column.
fn edges(side: usize) -> impl Iterator<Item = CellSet> {
    let places = move || (0..side).flat_map(move |line| (0..side - 1).map(move |at| (line, at)));
    let across = places().map(|(y, x)| CellSet::rectangle(y, x, 1, 2));
    across.chain(places().map(|(x, y)| CellSet::rectangle(y, x, 2, 1)))
}

/// A number for each cell, with 0 where there is none.
fn read_numbers(mut text: &str, size: Size) -> Result<Vec<(Cell, u32)>, Error> {
    let mut numbers = Vec::new();
    while let Some(first) = text.chars().next().filter(|_| numbers.len() <= size.cell_count()) {
        if let Some((number, rest)) = split_number(text) {
            numbers.push(number as u32);
            text = rest;
            continue;
        }
        match first {
            'a'..='z' => numbers.resize(numbers.len() + usize::from(first as u8 - b'a') + 1, 0),
            '_' => {}
            _ => return Err(msg!("solo-bad-character", text = quote(text)).into()),
        }
        text = &text[1..];
    }
    if numbers.len() != size.cell_count() {
        return Err(
            msg!("solo-wrong-length", count = numbers.len(), needed = size.cell_count()).into()
        );
    }
    Ok(size.cells().iter().zip(numbers).filter(|&(_, number)| number != 0).collect())
}

/// The sets of cells that the walls enclose.
fn read_walls(text: &str, size: Size) -> Result<Vec<CellSet>, Error> {
    let (mut is_open, needed) = (Vec::new(), edges(size.side()).count() + 1);
    for (at, character) in text.char_indices().take(needed + 1) {
        let open = match character {
            '_' => 0,
            'a'..='z' => usize::from(character as u8 - b'a') + 1,
            _ => return Err(msg!("solo-bad-character", text = quote(&text[at..])).into()),
        };
        is_open.resize(is_open.len() + open, true);
        is_open.extend((character != 'z').then_some(false));
    }
    if is_open.len() != needed {
        return Err(msg!("solo-wrong-walls", count = is_open.len(), needed).into());
    }
    let mut groups: Vec<CellSet> = size.cells().iter().map(CellSet::of).collect();
    for (edge, _) in edges(size.side()).zip(is_open).filter(|&(_, is_open)| is_open) {
        let joined = groups.extract_if(.., |group| group.meets(edge)).collect();
        groups.push(joined);
    }
    groups.sort_by_key(|group| group.first());
    Ok(groups)
}

fn read(text: &str) -> Result<PuzzleBuilder, Error> {
    let id = id_in(text);
    let Some((Parameters { side, box_height, flags }, description)) = split_parameters(&id) else {
        return Err(msg!("not-a-puzzle", text = quote(text)).into());
    };
    let description = description.strip_prefix(':').ok_or_else(|| msg!("solo-seed"))?;
    let size = Size::with_side(side).ok_or_else(|| msg!("bad-size", side))?;
    let is_killer = flags.contains('k');
    let parts: Vec<&str> = description.split(',').collect();
    let needed = 1 + usize::from(box_height.is_none()) + 2 * usize::from(is_killer);
    if parts.len() != needed {
        return Err(msg!("solo-wrong-parts", count = parts.len(), needed).into());
    }
    let mut draft = PuzzleBuilder::new(side);
    if flags.contains('x') {
        draft.rule(Rule::Diagonals);
    }
    for (cell, digit) in read_numbers(parts[0], size)? {
        draft.given(cell, u8::try_from(digit).unwrap_or(u8::MAX));
    }
    let boxes = |height: usize| {
        let corner =
            move |number: usize| (number / height * height, number % height * (side / height));
        (0..side)
            .map(corner)
            .map(|(y, x)| CellSet::rectangle(y, x, height, side / height))
            .collect()
    };
    for region in
        box_height.map_or_else(|| read_walls(parts[1], size), |height| Ok(boxes(height)))?
    {
        draft.region(region);
    }
    if is_killer {
        let (cages, sums) =
            (read_walls(parts[needed - 2], size)?, read_numbers(parts[needed - 1], size)?);
        labels::add_cages(&mut draft, cages, &sums)?;
    }
    Ok(draft)
}

fn read_line(text: &str) -> Found {
    let from_id = text.split_once("solo.html#").map_or(text, |(_, id)| id);
    Ok((Reading::from(read(text)?).into(), address::after(from_id).to_owned()))
}

fn write_numbers(size: Size, number_at: impl Fn(Cell) -> Option<u32>) -> String {
    let (mut text, mut skipped) = (String::new(), 0usize);
    for number in size.cells().iter().map(number_at).chain([Some(0)]) {
        let Some(number) = number else {
            skipped += 1;
            continue;
        };
        if skipped == 0 && number != 0 && !text.is_empty() {
            text.push('_');
        }
        while skipped > 0 {
            text.push(char::from(b'a' - 1 + skipped.min(26) as u8));
            skipped -= skipped.min(26);
        }
        text.extend((number != 0).then(|| number.to_string()));
    }
    text
}

fn write_walls(size: Size, groups: &[CellSet]) -> String {
    let is_open = edges(size.side()).map(|edge| groups.iter().any(|&group| edge.is_within(group)));
    let (mut text, mut run) = (String::new(), 0);
    for is_open in is_open.chain([false]) {
        run += u8::from(is_open);
        if !is_open || run == 26 {
            text.push(if run == 0 { '_' } else { char::from(b'a' - 1 + run) });
            run = 0;
        }
    }
    text
}

pub fn write(puzzle: &Puzzle) -> Result<String, Error> {
    use Feature::*;
    refuse_loss(puzzle, "solo", &[SmallGrid, Cages, CagedGivens, Diagonals, Jigsaw])?;
    let (size, is_killer) = (puzzle.size(), !puzzle.cages.is_empty());
    let (height, width) = size.box_shape();
    let mut parts = vec![write_numbers(size, |cell| puzzle.givens.get(cell).map(u32::from))];
    let mut parameters = format!("{height}x{width}");
    if !puzzle.regions.is_empty() {
        parameters = format!("{}j", size.side());
        parts.push(write_walls(size, &puzzle.regions));
    }
    parameters.extend(puzzle.has_rule(Rule::Diagonals).then_some('x'));
    if is_killer {
        parameters.push('k');
        parts.push(write_walls(size, &puzzle.sums().map(|(cells, _)| cells).collect::<Vec<_>>()));
        parts.push(write_numbers(size, |cell| {
            puzzle.cages.iter().find(|cage| cage.head() == cell)?.sum
        }));
    }
    Ok(format!("{parameters}:{}", parts.join(",")))
}
