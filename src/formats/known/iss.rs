//! The constraint strings of Interactive Sudoku Solver: `.Cage~3~R1C1~R1C2.Windoku`.

use percent_encoding::percent_decode_str;

use super::{arrows, line, ps};
use crate::formats::common::address::{self, Address};
use crate::formats::common::ahead::Ahead;
use crate::formats::common::labels;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::note::Note;
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::formats::common::wrapped::{Found, is_within};
use crate::message::{msg, quote};
use crate::model::{Cell, CellSet, DigitSet, DraftCage, PuzzleBuilder, Size};
use crate::text::too_long;
use crate::{Error, Puzzle, Rule};

pub const SYNTAX: Syntax = Syntax {
    knows: |text| (resembles(text) || query(text).is_some()).then_some(Kind::Start),
    read: offer,
    ..Syntax::NONE
};

/// The text before a link, and the link from its puzzle on.
fn query(text: &str) -> Option<(&str, &str)> {
    let address = Address::find(text)?;
    let query = address::parameter_on(address.rest, "q")?;
    let is_own = address.rest.to_ascii_lowercase().contains("interactive-sudoku-solver");
    (is_own || query.starts_with('.')).then_some((address.before, query))
}

fn resembles(text: &str) -> bool {
    let Some(item) = text.trim_start_matches('"').strip_prefix('.') else { return false };
    let item = item.trim_start_matches('.');
    let name = item.bytes().take_while(u8::is_ascii_alphabetic).count();
    // `X` is a rule, but also an empty cell in a row of dots.
    let is_word = name > 1 && !item[..name].bytes().all(|byte| byte.eq_ignore_ascii_case(&b'x'));
    item[name..].starts_with('~')
        || is_word && item[name..].chars().next().is_none_or(|next| ". \"".contains(next))
}

/// The first line of a string, to tell a later part of it from another puzzle.
struct Opening {
    has_shape: bool,
    given: CellSet,
    caged: CellSet,
}

impl Opening {
    fn of(text: &str) -> Opening {
        let draft = read(text).unwrap_or_else(|_| PuzzleBuilder::new(9));
        Opening {
            has_shape: text.get(..7).is_some_and(|start| start.eq_ignore_ascii_case(".Shape~")),
            given: Size::Nine
                .cells()
                .iter()
                .filter(|cell| draft.givens[cell.index()] != 0)
                .collect(),
            caged: draft.cages.iter().map(|cage| cage.cells).collect(),
        }
    }

    /// Whether the line `next` states the grid, or many of its clues, a second time.
    fn is_followed_by_another(&self, next: &str) -> bool {
        if !resembles(next) {
            return false;
        }
        let next = Opening::of(next);
        self.has_shape && next.has_shape
            || (self.caged & next.caged).len() > 40
            || self.given.meets(next.given) && self.given.len().min(next.given.len()) >= 8
    }
}

fn group(sum: Option<u32>, names: &[&str]) -> Result<DraftCage, Error> {
    let cells: Result<Vec<Cell>, Error> = names.iter().map(|name| name.parse()).collect();
    Ok(DraftCage::new(sum, cells?))
}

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
    side: Option<usize>,
    layout: Vec<CellSet>,
    has_no_boxes: bool,
    /// Sums that let digits repeat.
    sums: Vec<DraftCage>,
}

fn read_layout(layout: &str) -> Option<Vec<CellSet>> {
    let size = Size::with_cell_count(layout.chars().count())?;
    let regions = labels::groups(size, layout.chars()).into_iter().map(|(_, cells)| cells);
    // One label may stand for the cells in no region.
    let (whole, odd): (Vec<_>, Vec<_>) = regions.partition(|cells| cells.len() == size.side());
    (odd.len() <= 1).then_some(whole)
}

fn read_item(item: &str, draft: &mut PuzzleBuilder, pending: &mut Pending) -> Result<(), Error> {
    let malformed = || Error::from(msg!("iss-bad-item", text = quote(item)));
    let parts: Vec<&str> = item.split('~').collect();
    let (name, arguments) = (parts[0], &parts[1..]);
    match (name.to_ascii_lowercase().as_str(), arguments) {
        ("" | "given", _) => {
            for argument in arguments {
                let (name, digits) = argument.split_once('_').ok_or_else(malformed)?;
                let digit = |text| {
                    DigitSet::from_text(text)
                        .filter(|digit| digit.len() == text.len() && text.len() == 1)
                };
                let digits: Option<DigitSet> = digits.split('_').map(digit).collect();
                draft.allow(name.parse()?, digits.ok_or_else(malformed)?);
            }
        }
        ("cage", [sum, cells @ ..]) => {
            let sum: u32 = if sum.is_empty() { 0 } else { sum.parse().map_err(|_| malformed())? };
            draft.cages.push(group(Some(sum).filter(|&sum| sum != 0), cells)?);
        }
        ("sum", [sum, cells @ ..]) => {
            let sum = sum.parse().map_err(|_| msg!("iss-loose-sum", text = quote(item)))?;
            pending.sums.push(group(Some(sum), cells)?);
        }
        ("alldifferent", cells) => draft.extra_regions.push(group(None, cells)?),
        ("windoku", []) => _ = draft.rule(Rule::Hyper),
        ("diagonal", ["1"]) => _ = draft.rule(Rule::DiagonalUp),
        ("diagonal", ["-1"]) => _ = draft.rule(Rule::DiagonalDown),
        ("jigsaw", [layout] | [_, layout]) => {
            pending.layout.extend(read_layout(layout).ok_or_else(malformed)?)
        }
        ("noboxes", []) => pending.has_no_boxes = true,
        ("shape", _) => {
            draft.side = read_side(arguments)
                .ok_or_else(|| msg!("bad-size", side = quote(&arguments.join("~"))))?;
            if let Some(first) = pending.side.replace(draft.side).filter(|&s| s != draft.side) {
                return Err(msg!("iss-two-shapes", first, second = draft.side).into());
            }
        }
        // It steers ISS's search, and is no rule.
        ("searchpriority", _) => {}
        ("cage" | "sum" | "windoku" | "diagonal" | "jigsaw" | "noboxes", _) => {
            return Err(malformed());
        }
        _ => {
            return Err(
                msg!("unsupported-rule", names = format!("“{}”", quote(name)), count = 1).into()
            );
        }
    }
    Ok(())
}

fn read(text: &str) -> Result<PuzzleBuilder, Error> {
    let text: String = text.trim_matches('"').split_whitespace().collect();
    let (mut draft, mut pending) = (PuzzleBuilder::new(9), Pending::default());
    for item in text.split('.') {
        read_item(item, &mut draft, &mut pending)?;
    }
    if pending.has_no_boxes && pending.layout.is_empty() {
        return Err(msg!("needs-boxes").into());
    }
    let regions = if pending.has_no_boxes { &mut draft.regions } else { &mut draft.extra_regions };
    regions.extend(pending.layout.iter().map(|&cells| DraftCage::new(None, cells)));
    if !pending.sums.is_empty() {
        let peers = draft.build()?.peers();
        if let Some(sum) = pending.sums.iter().find(|sum| !peers.are_mutual(sum.cells)) {
            let text = format!("Sum~{}~{}", sum.sum.unwrap_or(0), names(sum.cells));
            return Err(msg!("iss-loose-sum", text = quote(&text)).into());
        }
        draft.cages.extend(pending.sums);
    }
    Ok(draft)
}

/// A string, or a link. The site also takes the plainer strings in its links.
fn read_any(text: &str) -> Found {
    let Some((before, rest)) = query(text) else {
        return Ok((Reading::from(read(text)?).into(), String::new()));
    };
    let (query, rest) = rest.split_at(rest.find([' ', '>', '"', '&', '#']).unwrap_or(rest.len()));
    let query = query.replace('+', " ");
    let text = percent_decode_str(&query).decode_utf8_lossy();
    let (content, beside) = match text.trim() {
        text if resembles(text) => (Reading::from(read(text)?).into(), String::new()),
        text if ps::resembles(text) => ps::read(text)?,
        text if arrows::resembles(text) => arrows::read(text)?,
        text if line::resembles(text) => line::read(text)?,
        _ => return Err(msg!("link-no-puzzle").into()),
    };
    Ok((content, [before, &beside, address::after_parameters(rest)].join(" ")))
}

/// A string has no end of its own, in a link or not: it takes lines for as long as they fit.
fn offer(ahead: &mut dyn Ahead) -> Offer {
    const NARROWEST_WRAP: usize = 30;
    let (place, mut text) = (ahead.first(1)[0].place(), ahead.first(1)[0].text.trim().to_owned());
    let (is_link, opening) = (query(&text).is_some(), Opening::of(&text));
    let (mut length, mut width) = (1, text.len());
    while let Some(at) = ahead.next_after_fillers(length) {
        let next = ahead.first(at + 1)[at].text.trim();
        let has_items =
            !is_link && (resembles(next) || next.contains('~') && is_within(next, "~._-="));
        let is_word = text.ends_with(|c: char| c.is_ascii_digit())
            && next.len() > 1
            && next.chars().all(char::is_alphabetic);
        let is_wrapped = at == length
            && width >= NARROWEST_WRAP.max(next.len())
            && is_within(next, if is_link { "+/-=%~._?&" } else { "~._-=" })
            && !is_word
            && !line::is_bare(next);
        if !(has_items || is_wrapped) || opening.is_followed_by_another(next) {
            break;
        }
        (length, width) = (at + 1, next.len());
        text += next;
    }
    if ahead.get(length).is_none() && ahead.is_at_limit() {
        return Offer::last(length, too_long().at(place));
    }
    let next = (length..length + 3)
        .find(|&at| ahead.get(at).is_some_and(|line| resembles(line.text.trim())));
    let is_later_part =
        |line: &&Line| !is_link && !opening.is_followed_by_another(line.text.trim());
    let parted = next.and_then(|at| Some(ahead.get(at).filter(is_later_part)?.place()));
    let doubt = parted.map(|place| Note::Warning(msg!("separate-puzzle").at(place)));
    match read_any(&text) {
        Ok((content, beside)) => {
            Offer::new(length, Ok(content)).leaving(Note::on_text(place, &beside)).leaving(doubt)
        }
        Err(error) => Offer::new(length, Err::<Reading, _>(error)),
    }
}

fn names(cells: CellSet) -> String {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect::<Vec<_>>().join("~")
}

pub fn write(puzzle: &Puzzle) -> String {
    // With its shape first, each line of a file is a puzzle of its own.
    let mut items = vec![format!("Shape~{0}x{0}", puzzle.side())];
    let rules = [
        (Rule::Hyper, "Windoku"),
        (Rule::DiagonalUp, "Diagonal~1"),
        (Rule::DiagonalDown, "Diagonal~-1"),
    ];
    items.extend(
        rules.iter().filter(|(rule, _)| puzzle.has_rule(*rule)).map(|(_, item)| item.to_string()),
    );
    if !puzzle.regions.is_empty() {
        let label = |cell| puzzle.regions.iter().position(|region| region.contains(cell));
        let layout: String =
            puzzle.size().cells().iter().filter_map(label).map(|n| n.to_string()).collect();
        items.extend(["NoBoxes".to_owned(), format!("Jigsaw~{layout}")]);
    }
    items
        .extend(puzzle.extra_regions.iter().map(|&cells| format!("AllDifferent~{}", names(cells))));
    items.extend(
        puzzle
            .cages
            .iter()
            .map(|cage| format!("Cage~{}~{}", cage.sum.unwrap_or(0), names(cage.cells))),
    );
    let givens = puzzle.givens.filled().map(|(cell, digit)| (cell, DigitSet::of(digit)));
    for (cell, digits) in givens.chain(puzzle.restrictions.iter().copied()) {
        let name = names(CellSet::of(cell));
        // No digit at all can only be written as two that exclude each other.
        items.push(match digits.is_empty() {
            true => format!("~{name}_1~{name}_2"),
            false => {
                digits.iter().fold(format!("~{name}"), |item, digit| format!("{item}_{digit}"))
            }
        });
    }
    format!(".{}", items.join("."))
}
