//! A map that gives each cell its cage's label, with a list or a grid of sums, and perhaps a grid
//! of givens. They may come in any order.

mod sums;

use crate::Error;
use crate::formats::common::CELLS;
use crate::formats::common::line::{Kind, Line};
use crate::formats::common::note::Note;
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::{Parts, Reading};
use crate::formats::common::square::{self, Square};
use crate::formats::common::{labels, matrix, prose};
use crate::message::msg;
use crate::model::{Grid, PuzzleBuilder, Size};

pub const SYNTAX: Syntax = Syntax {
    guess: |ahead, _| {
        let lines = ahead.block(MOST_LINES);
        on_one_line(lines.first()?).or_else(|| offer(lines))
    },
    ..Syntax::NONE
};

/// Two grids and a sum on each line, double-spaced.
const MOST_LINES: usize = 200;
/// Up to a map's first rows: a header, givens, and a sum or a word for each cell twice over.
const MOST_TOKENS: usize = 4 * CELLS;

/// Whether most cells lie in patches as large as cages are. Digits never do.
fn is_map(square: &Square, size: Size) -> bool {
    let mut groups = labels::groups(size, square.cells.iter().copied());
    let are_regions = labels::are_regions(size, &groups);
    groups.retain(|&(label, _)| matrix::number_of(label) != Some(0));
    let cages = labels::patches(&groups).filter(|cells| (2..=size.side()).contains(&cells.len()));
    !are_regions && cages.map(|cells| cells.len()).sum::<usize>() * 2 >= size.cell_count()
}

/// What the lines hold, before it is known what goes with what.
#[derive(Default)]
struct Pieces<'a> {
    givens: Option<Square<'a>>,
    /// The map, and the grid of sums if there is one.
    squares: Vec<Square<'a>>,
    /// The lines of numbers above the first square, and those below it.
    above: Vec<&'a Line>,
    below: Vec<&'a Line>,
    length: usize,
    fit: usize,
}

impl<'a> Pieces<'a> {
    fn map(&self, size: Size) -> Option<&Square<'a>> {
        self.squares.iter().find(|square| is_map(square, size))
    }

    /// Returns false if it can have no use for `square`.
    fn add(&mut self, square: Square<'a>, size: Size) -> bool {
        let odd = square.cells.iter().filter(|cell| matrix::digit_of(cell, size.side()).is_none());
        if odd.count() <= 1 && !is_map(&square, size) {
            return self.givens.replace(square).is_none();
        }
        self.squares.push(square);
        self.squares.len() <= 2
    }

    fn is_complete(&self, size: Size) -> bool {
        let Some(map) = self.map(size) else { return false };
        let cages = sums::labelled_cages(map, size).len();
        self.squares.len() == 2
            || sums::count(&self.above) >= cages
            || sums::count(&self.below) >= 2 * cages
    }

    /// Whether the sums below the map are enough, and `rest` starts with the next puzzle's number.
    fn is_followed_by_number(&self, rest: &[Line], size: Size) -> bool {
        let has_sums = |map| sums::count(&self.below) >= sums::labelled_cages(map, size).len();
        prose::is_serial(&rest[0].text)
            && self.map(size).is_some_and(has_sums)
            && square::at(&rest[1..], size).is_some()
    }

    fn gather(lines: &'a [Line], size: Size) -> Option<Pieces<'a>> {
        let (mut pieces, mut at) = (Pieces::default(), 0);
        while let Some(line) = lines.get(at).filter(|_| !pieces.is_complete(size)) {
            let is_first = pieces.givens.is_none() && pieces.squares.is_empty();
            if pieces.is_followed_by_number(&lines[at..], size) {
                break;
            }
            let list = if is_first { &mut pieces.above } else { &mut pieces.below };
            if line.is_filler() {
                at += 1;
            } else if let Some((squares, length)) = square::at(&lines[at..], size) {
                if !pieces.below.is_empty() && pieces.map(size).is_some() {
                    break;
                }
                squares.into_iter().all(|square| pieces.add(square, size)).then_some(())?;
                at += length;
                (pieces.length, pieces.fit) = (at, pieces.fit + length.min(size.side()));
            } else if sums::continues(list, line) {
                list.push(line);
                at += 1;
                (pieces.length, pieces.fit) = (at, pieces.fit + 1);
            } else if line.kind == Kind::Border && at < 20 + pieces.length
                || line.kind == Kind::Prose && pieces.length > 0 && pieces.below.is_empty()
            {
                at += 1;
            } else {
                break;
            }
        }
        pieces.map(size).is_some().then_some(pieces)
    }

    /// Adds the cages, and returns the lines of numbers that gave no sums.
    fn add_cages(&self, draft: &mut PuzzleBuilder, size: Size) -> Result<Vec<&'a Line>, Error> {
        self.squares.iter().try_for_each(Square::check)?;
        let listed = [&self.above[..], &self.below[..]].concat();
        let map = self.map(size).expect("gathering found one");
        match &self.squares[..] {
            [first, second] => {
                let other = if std::ptr::eq(map, first) { second } else { first };
                // A grid that repeats each sum in all its cells looks like a map too.
                let swapped = || is_map(other, size).then(|| sums::from_grid(other, map, size));
                let cages = sums::from_grid(map, other, size);
                draft.cages = sums::likelier(cages, swapped(), size)?;
                Ok(listed)
            }
            _ => {
                let own = || Some((sums::from_own_labels(map, size)?, listed.len()));
                let (cages, unused) =
                    sums::from_list(map, &listed, size).or_else(|error| own().ok_or(error))?;
                draft.cages = cages;
                Ok(listed[..unused].to_vec())
            }
        }
    }

    fn read(&self, size: Size) -> Result<Reading, Error> {
        let mut draft = PuzzleBuilder::new(size.side());
        let unused = self.add_cages(&mut draft, size)?;
        let (count, (first, last)) =
            (draft.cages.len(), self.map(size).map_or((0, 0), Square::span));
        let layout = msg!("layout-map", count, side = size.side(), first, last);
        let mut reading = Reading::guessed(draft, Parts::CAGES, layout);
        reading.notes.extend(unused.into_iter().filter_map(Note::on_line));
        if let Some(square) = &self.givens {
            reading.take_givens(&square.grid(size)?, Some(square.place()));
        }
        Ok(reading)
    }
}

/// A map as one word, and then its sums.
fn on_one_line(line: &Line) -> Option<Offer> {
    let (map, sums) = line.text.trim().split_once([' ', '\t', ',', ';', ':', '|'])?;
    Size::with_cell_count(map.trim_matches('"').len()).filter(|size| Size::USUAL.contains(size))?;
    let parts = [map, sums].map(|text| Line::new(line.number, text.to_owned()));
    let offer = offer(&parts).filter(|offer| offer.length == 2)?;
    Some(Offer { length: 1, ..offer })
}

/// Whether two neighbours on the line have the same label, as in no grid of digits.
fn has_patch(line: &Line) -> bool {
    let is_label = |label: &&str| matrix::number_of(label) != Some(0);
    let pairs = matrix::words(line.code()).zip(matrix::words(line.code()).skip(1));
    let is_doubled = |pair: &[u8]| {
        pair[0] == pair[1] && pair[0].is_ascii_alphanumeric() && !Grid::is_blank(pair[0])
    };
    line.text.as_bytes().windows(2).any(is_doubled)
        || pairs.filter(|(a, b)| a == b).any(|(a, _)| is_label(&a))
}

pub fn offer(lines: &[Line]) -> Option<Offer> {
    // Words without a number are no header, no sums and no givens, but may be the map's first row.
    let first = lines.first()?;
    let is_words = first.kind == Kind::Prose && !first.text.contains(|c: char| c.is_ascii_digit());
    let mut tokens = 0;
    let most = if is_words { CELLS / 4 } else { MOST_TOKENS };
    let mut near = lines.iter().take_while(|line| {
        tokens += matrix::words(&line.text).count();
        tokens <= most || line.number == first.number
    });
    near.any(has_patch).then_some(())?;
    Offer::best(Size::USUAL.into_iter().filter_map(|size| {
        let pieces = Pieces::gather(lines, size)?;
        let reading = pieces.read(size);
        // Cages that tile the grid are no accident.
        let fit = pieces.fit * if reading.is_ok() { 3 } else { 1 };
        Some(Offer::new(pieces.length, reading).fitting(fit))
    }))
}
