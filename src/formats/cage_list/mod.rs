//! Cage lists: one cage a line, as a person types them from a newspaper or a program prints them.

mod notation;
mod signs;
mod tokens;
mod write;

pub(crate) use notation::Notation;
use notation::NumberLine;
use tokens::{Token, tokens};
pub(super) use write::write;

use super::prose::Prose;
use super::record::Reading;
use super::shape::Shape;
use super::source::Line;
use crate::Error;
use crate::error::Place;
use crate::message::{msg, quote};
use crate::model::{Cell, CellSet, DigitSet, DraftCage, Grid, Id, PuzzleBuilder, Size};

const KEYWORDS: [&str; 7] = ["id", "size", "rules", "givens", "region", "extra", "notation"];
/// The keywords that may come only once.
const SINGLE: [&str; 4] = ["id", "size", "givens", "notation"];

/// The keyword that a line starts with, and the rest.
pub(super) fn keyword(text: &str) -> Option<(&'static str, &str)> {
    let text = text.trim();
    let (label, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(label))?;
    Some((keyword, rest.trim_start().strip_prefix([':', '='])?.trim()))
}

/// Whether a word is a cell's name, perhaps with a slip in it.
pub(super) fn is_name(word: &str) -> bool {
    matches!(word.as_bytes(), [b'r' | b'R', b'0'..=b'9', _, ..])
}

/// Whether the line names cells, or has numbers among the words of a cage.
pub(super) fn resembles(text: &str) -> bool {
    let count = |test: fn(&Token) -> bool| tokens(text).filter(|(token, _)| test(token)).count();
    let (words, numbers) =
        (count(|token| *token == Token::Word), count(|token| matches!(token, Token::Number(_))));
    match tokens(text).filter(|(_, word)| is_name(word)).count() {
        0 => count(|token| *token == Token::Filler) > 0 && words == 0 && numbers > 1,
        // A sentence may mention a cell.
        1 => words < 3 || text.trim_start().starts_with(|c: char| c.is_ascii_digit()),
        _ => true,
    }
}

/// Whether `text` is a date or a grid's size, and so a title made of numbers.
pub(super) fn is_numeric_title(text: &str) -> bool {
    let parts = |separators: &[char]| -> Vec<usize> {
        let length = |part: &str| if part.parse::<u16>().is_ok() { part.len() } else { 0 };
        text.trim().split(separators).map(length).collect()
    };
    matches!(parts(&['-', '/', '.'])[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
        || ["9x9", "9X9", "9 9", "9×9"].contains(&text.trim())
}

/// A number in a line, with its text.
type Number<'t> = (u32, &'t str);

struct List<'a> {
    draft: PuzzleBuilder,
    notation: Notation,
    stated: Vec<&'static str>,
    /// What `r1c1` counts from.
    origin: usize,
    numeric: Vec<NumberLine<'a>>,
}

impl<'a> List<'a> {
    fn has_side(&self) -> bool {
        self.stated.contains(&"size") || self.stated.contains(&"givens")
    }

    fn read_keyword(
        &mut self,
        line: &Line,
        keyword: &'static str,
        rest: &str,
    ) -> Result<(), Error> {
        if self.stated.contains(&keyword) {
            return Err(msg!("list-repeats-line", name = keyword).into());
        }
        let (old_side, had_side) = (self.draft.side, self.has_side());
        match keyword {
            "id" => self.draft.id = Some(read_id(keyword_rest(&line.text), rest)),
            "size" => {
                let side = rest
                    .split_once(['x', 'X'])
                    .filter(|(rows, columns)| rows == columns)
                    .map_or(rest, |(rows, _)| rows);
                self.draft.side = side.parse().map_err(|_| msg!("bad-size", side = quote(rest)))?
            }
            "notation" => self.notation = rest.parse::<Notation>()?.or(self.notation),
            "rules" => {
                for name in rest.split([' ', '\t', ',', ';', '+']).filter(|name| !name.is_empty()) {
                    self.draft
                        .rule(name.parse().map_err(|error: Error| error.at(line.place_of(name)))?);
                }
            }
            "givens" => {
                let givens: Grid = rest.parse()?;
                self.draft.side = givens.side();
                self.draft.given_places.push((givens.filled_cells(), Place::line(line.number)));
                givens
                    .filled()
                    .for_each(|(cell, digit)| self.draft.allow(cell, DigitSet::of(digit)));
            }
            _ => {
                let (group, numbers) = self.group(line, rest)?;
                if let Some(&(_, text)) = numbers.first() {
                    return Err(msg!("not-a-cell", text).at(line.place_of(text)));
                }
                let draft = &mut self.draft;
                if keyword == "region" { &mut draft.regions } else { &mut draft.extra_regions }
                    .push(group);
            }
        }
        if had_side && self.draft.side != old_side {
            return Err(msg!("list-two-sizes", first = old_side, second = self.draft.side).into());
        }
        self.stated.extend(SINGLE.contains(&keyword).then_some(keyword));
        Ok(())
    }

    /// The cells that `text` names, and the numbers beside them.
    fn group<'t>(&self, line: &Line, text: &'t str) -> Result<(DraftCage, Vec<Number<'t>>), Error> {
        let mut group = DraftCage { place: Some(Place::line(line.number)), ..DraftCage::default() };
        let mut numbers = Vec::new();
        for (token, text) in tokens(text) {
            let refuse = |message: crate::message::Message| message.at(line.place_of(text));
            match token {
                Token::Cells(rows, columns) => {
                    let at = |digit: u8| usize::from(digit - b'0') + 1 - self.origin;
                    for (row, column) in rows
                        .bytes()
                        .flat_map(|row| columns.bytes().map(move |column| (row, column)))
                    {
                        group.add(
                            Cell::new(at(row), at(column))
                                .ok_or_else(|| refuse(msg!("not-a-cell", text = quote(text))))?,
                        );
                    }
                }
                Token::Number(number) => numbers.push((number, text)),
                Token::Word if text.contains(|c: char| c.is_ascii_digit()) => {
                    return Err(refuse(msg!("not-a-cell", text = quote(text))));
                }
                Token::Word => return Err(refuse(msg!("list-unknown-word", text = quote(text)))),
                Token::Filler | Token::NoSum => {}
            }
        }
        match signs::misleading(text) {
            Some((part, refusal)) => Err(refusal.at(line.place_of(part))),
            None => Ok((group, numbers)),
        }
    }

    fn read_line(&mut self, line: &'a Line) -> Result<(), Error> {
        let text = line.code().trim();
        if let Some((keyword, rest)) = keyword(text) {
            return self.read_keyword(line, keyword, rest);
        }
        if let Some((name, digits)) = text.split_once('=')
            && let Some((Token::Cells(rows, columns), _)) =
                tokens(name).next().filter(|_| tokens(name).count() == 1)
            && rows.len() + columns.len() == 2
            && let Some(digits) = DigitSet::from_text(digits.trim())
        {
            let cells = self.group(line, name)?.0.cells;
            cells.iter().for_each(|cell| self.draft.allow(cell, digits));
            self.draft.given_places.push((cells, Place::line(line.number)));
            return Ok(());
        }
        let (group, numbers) = self.group(line, text)?;
        let has_no_sum = tokens(text).any(|(token, _)| token == Token::NoSum);
        // Cages may be numbered.
        let is_next = |number: u32| (number as usize).abs_diff(self.draft.cages.len()) <= 1;
        let sum = match numbers[..] {
            _ if group.cells.is_empty() => {
                self.numeric.push(NumberLine {
                    line,
                    numbers: numbers.iter().map(|&(number, _)| number).collect(),
                });
                return Ok(());
            }
            [] if has_no_sum => None,
            [] => return Err(msg!("list-no-sum", text = quote(text)).into()),
            [(sum, _)] if !has_no_sum => Some(sum),
            [(sum, _), (count, _)]
                if count as usize == group.cells.len() + group.repeated.len()
                    && signs::states_count(text, sum, count)
                    && !has_no_sum =>
            {
                Some(sum)
            }
            [(ordinal, _), (sum, _)] if is_next(ordinal) && !has_no_sum => Some(sum),
            _ => return Err(msg!("not-a-cage", text = quote(text)).into()),
        };
        self.draft.cages.push(DraftCage { sum, ..group });
        Ok(())
    }
}

fn keyword_rest(text: &str) -> &str {
    keyword(text).unwrap_or_default().1
}

/// A name in JSON's quotes may hold anything. A bare one ends where a comment starts.
fn read_id(whole: &str, bare: &str) -> Id {
    Id::Text(serde_json::from_str(whole).unwrap_or_else(|_| bare.to_owned()))
}

/// Names count from 0 where more of them have a 0 than have a 9.
fn origin_of_names(lines: &[&Line]) -> usize {
    let digits = || {
        lines
            .iter()
            .flat_map(|line| tokens(line.code()))
            .filter(|(token, _)| matches!(token, Token::Cells(..)))
            .flat_map(|(_, name)| name.bytes())
    };
    let count = |digit: u8| digits().filter(|&byte| byte == digit).count();
    usize::from(count(b'0') <= count(b'9'))
}

/// Whether the cages tile the grid, and then tile it again.
fn tiles_twice(draft: &PuzzleBuilder) -> bool {
    let all = Size::with_side(draft.side).map_or(CellSet::EMPTY, Size::cells);
    let (mut covered, mut layers) = (CellSet::EMPTY, 0);
    for cage in &draft.cages {
        covered |= cage.cells;
        if covered == all {
            (covered, layers) = (CellSet::EMPTY, layers + 1);
        }
    }
    layers > 1
}

/// The cells of what looks like one missing cage: a slip may have made its line pass for a title.
fn left_out(draft: &PuzzleBuilder) -> Option<CellSet> {
    let caged: CellSet = draft.cages.iter().map(|cage| cage.cells).collect();
    let size = Size::with_side(draft.side)?;
    let cells: CellSet =
        (size.cells() - caged).iter().filter(|cell| draft.givens[cell.index()] == 0).collect();
    let is_killer = caged.len() * 2 > size.cell_count();
    Some(cells).filter(|cells| {
        is_killer && (1..=size.side()).contains(&cells.len()) && cells.is_connected()
    })
}

/// Spreadsheets export 19 as 19.0. Only the whole list tells that from a row and column 0.
fn without_float_endings(lines: &[(Line, Shape)]) -> Vec<(Line, Shape)> {
    let fractions = lines
        .iter()
        .filter(|(_, shape)| *shape == Shape::Data)
        .flat_map(|(line, _)| line.code().split('.').skip(1));
    let has_floats = fractions.clone().all(|after| {
        after.starts_with('0') && !after[1..].starts_with(|c: char| c.is_ascii_digit())
    });
    let mut lines = lines.to_vec();
    for (line, _) in
        lines.iter_mut().filter(|(line, _)| has_floats && keyword(&line.text).is_none())
    {
        line.text = line.text.replace(".0", "  ");
    }
    lines
}

/// Reads `lines`, unless they have nothing that could be a cage.
pub(super) fn read(lines: &[(Line, Shape)], notation: Notation) -> Result<Option<Reading>, Error> {
    let lines = &without_float_endings(lines);
    let with_slashes = lines.iter().filter(|(line, _)| line.code().contains('/')).count();
    let is_stray = |line: &Line| {
        let is_short_date = lines.len() > 2
            && with_slashes == 1
            && line.text.trim().split('/').map(str::len).eq([2, 2, 2]);
        let is_heading = tokens(line.code()).all(|(token, _)| token == Token::Filler);
        keyword(&line.text).is_none()
            && (is_numeric_title(&line.text) || is_short_date || is_heading)
    };
    // A lone number may count the cages, or be the year or the puzzle's number.
    let is_lone_number = |line: &Line| {
        matches!(tokens(line.code()).collect::<Vec<_>>()[..], [(Token::Number(_), _)])
    };
    let content = lines.iter().filter(|(line, shape)| {
        !matches!(shape, Shape::Blank | Shape::Comment | Shape::Border) && !is_stray(line)
    });
    let mut content: Vec<&(Line, Shape)> = content.collect();
    let is_cage = |(line, shape): &&(Line, Shape)| *shape != Shape::Prose && !is_lone_number(line);
    let (Some(first), Some(last)) =
        (content.iter().position(is_cage), content.iter().rposition(is_cage))
    else {
        return Ok(None);
    };
    // What comes first is passed over as a title before the list is read.
    let is_single = first == last
        && content[first].1 == Shape::Data
        && !content[first].0.text.trim().contains([' ', ',', ';', '\t']);
    if lines[0].0.number != content[first].0.number || is_single {
        return Ok(None);
    }
    content.truncate(last + 1);
    let content: Vec<&Line> = content.into_iter().map(|(line, _)| line).collect();
    let origin = notation.origin.unwrap_or_else(|| origin_of_names(&content));
    let mut list = List {
        draft: PuzzleBuilder::new(9),
        notation,
        stated: Vec::new(),
        origin,
        numeric: Vec::new(),
    };
    for line in content {
        list.read_line(line).map_err(|error| error.at(Place::line(line.number)))?;
    }
    let stated_side = list.has_side().then_some(list.draft.side);
    if let Some(NumberLine { line, .. }) =
        list.numeric.first().filter(|_| !list.draft.cages.is_empty())
    {
        return Err(msg!("not-a-cage", text = quote(line.text.trim())).at(Place::line(line.number)));
    }
    if !list.numeric.is_empty() {
        (list.draft.side, list.draft.cages) = list.notation.read(list.numeric, stated_side)?;
    } else if stated_side.is_none() {
        let small = [Size::Four, Size::Six]
            .into_iter()
            .find(|&size| notation::nearly_tiles(&list.draft.cages, size));
        list.draft.side = small.unwrap_or(Size::Nine).side();
    }
    let mut reading = Reading::from(list.draft);
    reading.doubts.extend(left_out(&reading.draft).map(|cells| msg!("list-leaves-cells", cells)));
    reading.doubts.extend(tiles_twice(&reading.draft).then(|| msg!("list-tiles-twice")));
    reading.prose.extend(lines.iter().filter_map(|(line, _)| Prose::beside(line)).take(5));
    Ok(Some(reading))
}
