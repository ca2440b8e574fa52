//! Reads the lines of one list.

use super::clues;
use super::extent::{belongs, is_lone_number};
use super::keywords::{self, Stated};
use super::named::{self, Entry, Names};
use super::numbers::{self, NumberLine, nearly_tiles};
use super::tokens::{Token, tokens};
use crate::Error;
use crate::formats::common::header;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::notation::Notation;
use crate::formats::common::note::Note;
use crate::formats::common::offer::Offer;
use crate::formats::common::reading::{Parts, Reading};
use crate::message::{msg, quote};
use crate::model::{CellSet, PuzzleBuilder, Size};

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
    let is_killer = draft.clues.is_empty() && caged.len() * 2 > size.cell_count();
    Some(cells).filter(|cells| {
        is_killer && (1..=size.side()).contains(&cells.len()) && cells.is_connected()
    })
}

/// Spreadsheets export 19 as 19.0, and programs end each cage with -1. Only the whole list tells
/// those from a row and column 0, and from a cell.
fn without_endings(lines: &[Line]) -> Vec<Line> {
    let is_cage = |line: &Line| line.kind == Kind::Data && keywords::split(&line.text).is_none();
    let mut fractions =
        lines.iter().filter(|line| is_cage(line)).flat_map(|line| line.code().split('.').skip(1));
    let has_floats = fractions.all(|after| {
        after.starts_with('0') && !after[1..].starts_with(|c: char| c.is_ascii_digit())
    });
    let is_ended = |line: &&Line| line.text.trim_end().ends_with(" -1");
    let has_end_marks =
        lines.iter().filter(is_ended).count() * 4 > lines.iter().filter(|l| is_cage(l)).count() * 3;
    let mut lines = lines.to_vec();
    for line in lines.iter_mut().filter(|line| is_cage(line)) {
        if has_floats {
            line.text = line.text.replace(".0", "  ");
        }
        if let Some(cage) = line.text.trim_end().strip_suffix(" -1").filter(|_| has_end_marks) {
            line.text = cage.to_owned();
        }
    }
    lines
}

struct List<'a> {
    reading: Reading,
    stated: Stated,
    names: Names,
    notation: Notation,
    named: Vec<Entry<'a>>,
    numeric: Vec<NumberLine<'a>>,
}

impl<'a> List<'a> {
    fn read_line(&mut self, line: &'a Line) -> Result<(), Error> {
        let draft = &mut self.reading.draft;
        if let Some(keyword) = keywords::split(line.code()) {
            return self.stated.read(line, keyword, self.names, draft);
        }
        if let Some(parts) = clues::split(line.code().trim()) {
            let clue = clues::read(line, parts, self.names)?;
            let doubt = clues::gap(&clue).map(|doubt| Note::Warning(doubt.at(line.place())));
            draft.clue(clue, Some(line.place()));
            self.reading.notes.extend(doubt);
            return Ok(());
        }
        if let Some((cell, digits)) = self.names.given(line) {
            draft.allow(cell, digits);
            draft.given_places.push((CellSet::of(cell), line.place()));
            return Ok(());
        }
        match self.names.entry(line, line.code().trim())? {
            entry if !entry.cage.cells.is_empty() => self.named.push(entry),
            Entry { numbers, has_no_sum: false, .. } => {
                self.numeric.push(NumberLine { line, numbers })
            }
            _ => return Err(msg!("not-a-cage", text = quote(line.text.trim())).into()),
        }
        Ok(())
    }

    /// Beside named cells, lines of numbers can only be a header.
    fn finish_named(&mut self) -> Result<(), Error> {
        let top = self.named.first().map_or(usize::MAX, |entry| entry.line.number);
        let (reading, header) = (&mut self.reading, &self.numeric);
        let cages = named::cages(std::mem::take(&mut self.named))?;
        let explains = |size: Size, line: &Line| header::is_explained(line, size, cages.len());
        let is_headed =
            |&size: &Size| !header.is_empty() && header.iter().all(|top| explains(size, top.line));
        let size = match self.stated.has_side() {
            true => Size::with_side(reading.draft.side),
            false => (Size::ALL.into_iter().find(|&size| nearly_tiles(&cages, size)))
                .or(Size::USUAL.into_iter().rfind(is_headed))
                .inspect(|size| reading.draft.side = size.side()),
        };
        for &NumberLine { line, .. } in header {
            if line.number > top || !explains(size.unwrap_or(Size::Nine), line) {
                if line.number > top || !is_lone_number(line) {
                    return Err(msg!("not-a-cage", text = quote(line.text.trim())).at(line.place()));
                }
                reading.notes.extend(Note::on_line(line));
            }
        }
        reading.draft.cages = cages;
        Ok(())
    }

    /// Says what was assumed of the names, unless it was stated or the cages bear it out.
    fn report_names(&mut self) {
        let reading = &mut self.reading;
        if self.names.letter_is_row.is_some() && self.notation.letter_is_row.is_none() {
            let swapped = Notation { letter_is_row: Some(false), ..self.notation };
            let advice = msg!("advice-letters").advising([swapped.choice()]);
            reading.warn(msg!("list-letter-is-row", advice));
        }
        if self.names.origin == 0 && self.notation.origin.is_none() {
            let size = Size::with_side(reading.draft.side).unwrap_or(Size::Nine);
            match nearly_tiles(&reading.draft.cages, size) {
                true => reading.layout = Some(msg!("list-from-0")),
                false => reading.warn(msg!("list-from-0")),
            }
        }
    }

    /// Also sets `fit`, if the cages are of bare numbers.
    fn finish(mut self, fit: &mut usize) -> Result<Reading, Error> {
        if self.named.is_empty() && self.numeric.iter().any(|line| line.numbers.len() > 1) {
            let side = self.stated.has_side().then_some(self.reading.draft.side);
            let best = numbers::best(&self.numeric, self.notation, side);
            *fit += best.fit();
            best.apply(&mut self.reading, side)?;
        } else {
            self.finish_named()?;
        }
        self.report_names();
        let mut reading = self.reading;
        let draft = &reading.draft;
        let doubts = [
            left_out(draft).map(|cells| msg!("list-leaves-cells", cells)),
            tiles_twice(draft).then(|| msg!("list-tiles-twice")),
        ];
        let has_clues = !draft.cages.is_empty() || !draft.clues.is_empty();
        if has_clues && !self.stated.has("size") && !self.stated.has("id") {
            let (givens, regions) = (self.stated.has("givens"), self.stated.has("region"));
            reading.parts = Parts { givens, cages: true, regions };
        }
        doubts.into_iter().flatten().for_each(|doubt| reading.warn(doubt));
        Ok(reading)
    }
}

fn read(lines: &[&Line], given: Notation, fit: &mut usize) -> Result<Reading, Error> {
    let notation = keywords::notation(lines)?.or(given);
    // An id may say anything, and the givens of a large grid have letters.
    let names_cells =
        |line: &&Line| !matches!(keywords::split(&line.text), Some(("id" | "givens", _)));
    let clues: Vec<&Line> = lines.iter().copied().filter(names_cells).collect();
    let mut list = List {
        reading: PuzzleBuilder::new(9).into(),
        stated: Stated::default(),
        names: Names::of(
            &clues,
            keywords::side(lines),
            Notation { origin: given.origin, ..notation },
        ),
        notation,
        named: Vec::new(),
        numeric: Vec::new(),
    };
    // A slip in a list of numbers must not hide how well the other lines fit.
    let faults: Vec<Error> = (lines.iter())
        .filter_map(|line| Some(list.read_line(line).err()?.at(line.place())))
        .collect();
    let reading = list.finish(fit);
    faults.into_iter().next().map_or(reading, Err)
}

/// Reads all of `lines` as one list.
pub fn offer(lines: &[Line], notation: Notation) -> Offer {
    let lines = without_endings(lines);
    let is_heading = |line: &Line| tokens(line.code()).all(|(token, _)| token == Token::Filler);
    // Between a header and the cages there may be a title.
    let first_cage =
        lines.iter().position(|line| belongs(line) && keywords::split(&line.text).is_none());
    let is_title =
        |at: usize| Some(at) < first_cage && lines[at].kind == Kind::Prose && !belongs(&lines[at]);
    let used = (0..lines.len())
        .filter(|&at| lines[at].has_content() && !is_heading(&lines[at]) && !is_title(at));
    let content: Vec<&Line> = used.map(|at| &lines[at]).collect();
    let is_plainly_of_list = |line: &&&Line| {
        keywords::split(&line.text).is_some()
            || tokens(line.code()).any(|(token, _)| token.is_name())
    };
    let mut fit = content.iter().filter(is_plainly_of_list).count();
    // Where nothing looks like a cage, what is wrong with one as a cage is beside the point.
    let reading = read(&content, notation, &mut fit).map_err(|error| match content.first() {
        Some(line) if fit == 0 && content.len() > 3 => {
            msg!("list-fits-nothing", text = quote(line.text.trim())).at(line.place())
        }
        _ => error,
    });
    Offer::new(lines.len(), reading).fitting(fit)
}
