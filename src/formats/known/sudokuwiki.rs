//! SudokuWiki's links, and the strings in them. The page's name or the string's prefix gives the
//! rules. A cage is a patch of one colour, with its sum in one of its cells.

use percent_encoding::percent_decode_str;

use crate::formats::common::CELLS;
use crate::formats::common::address::{self, Address};
use crate::formats::common::labels;
use crate::formats::common::line::Kind;
use crate::formats::common::offer::Syntax;
use crate::formats::common::reading::Reading;
use crate::formats::common::wrapped::{Found, Wrapped, is_within};
use crate::message::{msg, quote};
use crate::model::{PuzzleBuilder, Size};
use crate::{Error, Rule};

pub const SYNTAX: Syntax = Syntax {
    knows: |text| (link(text).is_some() || is_bare(text)).then_some(Kind::Start),
    read: |ahead| {
        let may_continue = |_: &str, later: &str| is_within(later, ",.&=%") && !is_bare(later);
        Wrapped { read, may_continue, longest: 2000 }.offer(ahead)
    },
    ..Syntax::NONE
};

/// The rules of a page or a prefix.
#[derive(Clone, Copy, Default, PartialEq)]
struct Variant {
    rule: Option<Rule>,
    has_cages: bool,
    has_regions: bool,
}

/// Each type's letter, and the words in the name of its page. Longer names come first.
const TYPES: [(char, &str, Variant); 6] = {
    const PLAIN: Variant = Variant { rule: None, has_cages: false, has_regions: false };
    [
        ('m', "killerjigsaw", Variant { has_cages: true, has_regions: true, ..PLAIN }),
        ('l', "killer", Variant { has_cages: true, ..PLAIN }),
        ('j', "jigsaw", Variant { has_regions: true, ..PLAIN }),
        ('w', "windoku", Variant { rule: Some(Rule::Hyper), ..PLAIN }),
        ('x', "x", Variant { rule: Some(Rule::Diagonals), ..PLAIN }),
        ('s', "", PLAIN),
    ]
};

/// What a string says of one cell.
#[derive(Clone, Copy, Default)]
struct Entry {
    given: u32,
    colour: u32,
    sum: u32,
    region: Option<u32>,
}

fn link(text: &str) -> Option<Address<'_>> {
    let has_board = |address: &Address| address::parameter(address.rest, "bd").is_some();
    let is_site =
        |address: &Address| address.is_on("sudokuwiki.org") || address.is_on("scanraid.com");
    Address::find(text).filter(|address| has_board(address) && is_site(address))
}

fn has_prefix(board: &str) -> bool {
    matches!(board.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'4'..=b'9', b'b' | b'B', ..])
}

/// Whether `text` starts with a string that shows its own form.
fn is_bare(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    let is_current =
        has_prefix(word) && &word[1..2] == "9" && word.len() >= 40 && is_within(word, "");
    let is_killer = word.split_once(',').is_some_and(|(map, rest)| {
        [CELLS, 2 * CELLS].contains(&map.len()) && rest.len() == 2 * CELLS && is_within(word, ",")
    });
    is_current || is_killer
}

/// The rules in a page's name, which are all that it has besides the usual words.
fn variant_of_page(address: &Address) -> Result<Variant, Error> {
    let path = address.path().split(['?', '.']).next().unwrap_or_default();
    let page = path.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
    let usual = ["sudoku", "player", "solver", "daily", "print", "_", "-"];
    let name = usual.iter().fold(page.clone(), |name, word| name.replace(word, ""));
    let found = TYPES.iter().find(|(_, own, _)| *own == name);
    Ok(found.ok_or_else(|| msg!("wiki-unknown-page", name = quote(&page)))?.2)
}

/// One number for each cell, `width` characters long.
fn numbers(text: &str, width: usize, radix: u32) -> Result<Vec<u32>, Error> {
    if let Some(odd) = text.chars().find(|c| !c.is_digit(radix)) {
        return Err(msg!("wiki-bad-character", text = quote(&odd.to_string())).into());
    }
    if text.len() != width * CELLS {
        return Err(msg!("wiki-wrong-length", length = text.len(), needed = width * CELLS).into());
    }
    let digits: Vec<u32> = text.chars().filter_map(|c| c.to_digit(radix)).collect();
    Ok(digits
        .chunks(width)
        .map(|field| field.iter().fold(0, |n, digit| n * radix + digit))
        .collect())
}

/// A digit for each cell; or its candidates as bits, above a bit that marks a given.
fn givens(text: &str) -> Result<Vec<u32>, Error> {
    if text.len() <= CELLS {
        return numbers(&text.replace(['.', '_', '*', '-'], "0"), 1, 10);
    }
    let given = |bits: u32| match bits >> 1 {
        _ if bits & 1 == 0 => Ok(0),
        digits if digits.is_power_of_two() => Ok(digits.ilog2() + 1),
        _ => Err(msg!("link-damaged").into()),
    };
    numbers(text, 2, 32)?.into_iter().map(given).collect()
}

/// Three characters say what follows, and then each cell has a number in base 36.
fn current(board: &str) -> Result<(Variant, Vec<Entry>), Error> {
    let letter = char::from(board.as_bytes()[0].to_ascii_lowercase());
    let known = TYPES.iter().find(|(own, ..)| *own == letter && &board[1..2] == "9");
    let &(.., variant) = known.ok_or_else(|| msg!("wiki-unknown-type", name = &board[..3]))?;
    let width = 2 + 2 * usize::from(variant.has_cages) + usize::from(variant.has_regions);
    let entry = |number: u32| {
        // Above 9 it is the player's digit, or candidates.
        let given = Some(number % 1024).filter(|&content| content <= 9).unwrap_or(0);
        let (cage, region) =
            if variant.has_cages { (number >> 10, number >> 19) } else { (0, number >> 10) };
        Entry { given, colour: cage >> 6 & 7, sum: cage % 64, region: Some(region) }
    };
    Ok((variant, numbers(&board[3..], width, 36)?.into_iter().map(entry).collect()))
}

/// Colours and sums: as 81 digits and 81 decimal pairs, or packed together before the progress.
fn older_killer(board: &str) -> Result<Vec<Entry>, Error> {
    let (first, rest) = board.split_once(',').unwrap_or((board, ""));
    let (cages, progress): (Vec<(u32, u32)>, &str) = if first.len() <= CELLS + 1 {
        let (sums, progress) = rest.split_once(',').unwrap_or((rest, ""));
        (numbers(first, 1, 10)?.into_iter().zip(numbers(sums, 2, 10)?).collect(), progress)
    } else {
        (numbers(first, 2, 32)?.into_iter().map(|both| (both % 8, both / 8)).collect(), rest)
    };
    let givens = if progress.is_empty() { vec![0; CELLS] } else { givens(progress)? };
    let entry = |((colour, sum), given)| Entry { given, colour, sum, region: None };
    Ok(cages.into_iter().zip(givens).map(entry).collect())
}

/// The rules and the cells of a string, from a `page` if it is in a link.
fn decode(board: &str, page: Option<Variant>) -> Result<(Variant, Vec<Entry>), Error> {
    // A packed grid may start as a prefix does.
    if has_prefix(board) && !board.contains(',') && board.len() != 2 * CELLS {
        let (variant, entries) = current(board)?;
        let rule = variant.rule.or(page.and_then(|page| page.rule));
        return Ok((Variant { rule, ..variant }, entries));
    }
    let page = page.unwrap_or_default();
    if page.has_cages || board.contains(',') {
        return Ok((Variant { has_cages: true, ..page }, older_killer(board)?));
    }
    Ok((
        page,
        givens(board)?.into_iter().map(|given| Entry { given, ..Entry::default() }).collect(),
    ))
}

fn draft(variant: Variant, entries: &[Entry], map: Option<&str>) -> Result<PuzzleBuilder, Error> {
    let (size, mut draft) = (Size::Nine, PuzzleBuilder::new(9));
    let cells = || size.cells().iter().zip(entries);
    variant.rule.into_iter().for_each(|rule| _ = draft.rule(rule));
    for (cell, entry) in cells().filter(|(_, entry)| entry.given > 0) {
        draft.given(cell, entry.given as u8);
    }
    if variant.has_cages {
        let colours = labels::groups(size, entries.iter().map(|entry| entry.colour));
        let sums: Vec<_> =
            cells().map(|(cell, entry)| (cell, entry.sum)).filter(|at| at.1 > 0).collect();
        labels::add_cages(&mut draft, labels::patches(&colours), &sums)?;
    }
    let regions: Vec<Option<u32>> = match map {
        Some(map) if entries[0].region.is_none() => {
            numbers(map, 1, 10)?.into_iter().map(Some).collect()
        }
        _ if !variant.has_regions => return Ok(draft),
        None if entries[0].region.is_none() => return Err(msg!("wiki-no-regions").into()),
        _ => entries.iter().map(|entry| entry.region).collect(),
    };
    labels::add_numbered_regions(&mut draft, size, regions)?;
    Ok(draft)
}

fn read(text: &str) -> Found {
    let (before, rest, page) = match link(text) {
        Some(address) => (address.before, address.rest, Some(variant_of_page(&address)?)),
        None => ("", text, None),
    };
    let word = &rest[..rest.len() - address::after(rest).len()];
    let board =
        percent_decode_str(address::parameter(word, "bd").unwrap_or(word)).decode_utf8_lossy();
    let (variant, entries) = decode(&board, page)?;
    let map = address::parameter(word, "jigmap").filter(|map| !map.is_empty());
    let reading = Reading::from(draft(variant, &entries, map)?);
    Ok((reading.into(), format!("{before} {}", address::after(rest))))
}
