//! Works out what the numbers of a cage list mean, from what fits the grid.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::error::Place;
use crate::formats::source::Line;
use crate::message::{Value, msg, quote};
use crate::model::combinations::combinations;
use crate::model::{Cell, CellSet, DraftCage, Size};

/// What a line costs a reading if no puzzle could have it. An overlap, or a cage in pieces,
/// costs 1. A reading has to win by this much.
const IMPOSSIBLE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cells {
    /// A row, then a column.
    Pairs,
    /// The row's digit beside the column's.
    TwoDigit,
    /// Counted row by row.
    Indexes,
}

/// How a list writes its cages, as far as that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    sum_is_first: Option<bool>,
    cells: Option<Cells>,
    pub(super) origin: Option<usize>,
}

const OPEN: Notation = Notation { sum_is_first: None, cells: None, origin: None };
const WORDS: [(&str, Notation); 7] = [
    ("sum-first", Notation { sum_is_first: Some(true), ..OPEN }),
    ("sum-last", Notation { sum_is_first: Some(false), ..OPEN }),
    ("pairs", Notation { cells: Some(Cells::Pairs), ..OPEN }),
    ("two-digit", Notation { cells: Some(Cells::TwoDigit), ..OPEN }),
    ("indexes", Notation { cells: Some(Cells::Indexes), ..OPEN }),
    ("from-0", Notation { origin: Some(0), ..OPEN }),
    ("from-1", Notation { origin: Some(1), ..OPEN }),
];

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Notation, Error> {
        text.split([',', ' ']).filter(|word| !word.is_empty()).try_fold(OPEN, |notation, word| {
            let part = WORDS
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(word))
                .map(|&(_, part)| part);
            let agreed = part.filter(|part| part.agrees_with(notation));
            Ok(notation.or(agreed.ok_or_else(|| msg!("bad-notation", text = quote(word)))?))
        })
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words =
            WORDS.iter().filter(|(_, part)| self.or(*part) == *self && part.agrees_with(*self));
        f.write_str(&words.map(|&(word, _)| word).collect::<Vec<_>>().join(","))
    }
}

pub(super) struct NumberLine<'a> {
    pub line: &'a Line,
    pub numbers: Vec<u32>,
}

impl NumberLine<'_> {
    /// Where a colon or an equals sign sets the sum apart, whether it is first.
    fn marks_sum_first(&self) -> Option<bool> {
        let (before, after) = self.line.code().split_once([':', '='])?;
        let count = |text| super::tokens(text).count();
        match (count(before), count(after)) {
            (1, 2..) => Some(true),
            (2.., 1) => Some(false),
            _ => None,
        }
    }
}

/// Whether the cages are those of a whole killer of this size, give or take a slip.
pub(super) fn nearly_tiles(cages: &[DraftCage], size: Size) -> bool {
    let covered: CellSet = cages.iter().map(|cage| cage.cells).collect();
    let total: i64 = cages.iter().filter_map(|cage| cage.sum).map(i64::from).sum();
    let whole = i64::from(size.house_total()) * size.side() as i64;
    covered.is_within(size.cells())
        && covered.len() * 10 >= size.cell_count() * 9
        && (total - whole).abs() * 10 <= whole
}

/// One way to read all the lines.
struct Candidate {
    notation: Notation,
    size: Size,
    cages: Vec<DraftCage>,
    /// The lines that have no cage in this reading, by index.
    unreadable: Vec<usize>,
    cost: usize,
}

impl Notation {
    /// This, with its gaps filled from `other`.
    pub(super) fn or(self, other: Notation) -> Notation {
        Notation {
            sum_is_first: self.sum_is_first.or(other.sum_is_first),
            cells: self.cells.or(other.cells),
            origin: self.origin.or(other.origin),
        }
    }

    fn agrees_with(self, other: Notation) -> bool {
        self.or(other) == other.or(self)
    }

    fn cage(self, numbers: &[u32], size: Size) -> Option<DraftCage> {
        let (&sum, numbers) =
            if self.sum_is_first? { numbers.split_first()? } else { numbers.split_last()? };
        let (side, origin) = (size.side(), self.origin?);
        let from_zero = |number: u32| (number as usize).checked_sub(origin);
        let at = |y: usize, x: usize| (y < side && x < side).then(|| Cell::at(y, x));
        let cell = |numbers: &[u32]| match (self.cells?, numbers) {
            (Cells::Pairs, &[row, column]) => at(from_zero(row)?, from_zero(column)?),
            (Cells::TwoDigit, &[both]) => at(from_zero(both / 10)?, from_zero(both % 10)?),
            (Cells::Indexes, &[index]) => at(from_zero(index)? / side, from_zero(index)? % side),
            _ => None,
        };
        let width = if self.cells? == Cells::Pairs { 2 } else { 1 };
        let cells: Vec<Cell> = numbers.chunks(width).map(cell).collect::<Option<_>>()?;
        (!cells.is_empty()).then(|| DraftCage::new(Some(sum), cells))
    }

    fn candidate(self, lines: &[NumberLine], size: Size) -> Candidate {
        let (mut cages, mut unreadable, mut cost, mut covered) =
            (Vec::new(), Vec::new(), 0, CellSet::EMPTY);
        for (index, NumberLine { line, numbers }) in lines.iter().enumerate() {
            let Some(cage) = self.cage(numbers, size) else {
                unreadable.push(index);
                cost += IMPOSSIBLE + 2;
                continue;
            };
            let can_be = cage.repeated.is_empty()
                && !combinations(cage.cells.len(), cage.sum.unwrap_or(0)).is_empty();
            cost += if can_be { 0 } else { IMPOSSIBLE };
            cost +=
                usize::from(cage.cells.meets(covered)) + usize::from(!cage.cells.is_connected());
            covered |= cage.cells;
            cages.push(DraftCage { place: Some(Place::line(line.number)), ..cage });
        }
        Candidate { notation: self, size, cages, unreadable, cost }
    }

    /// Every reading that agrees with this, best first.
    fn candidates(self, lines: &[NumberLine], side: Option<usize>) -> Vec<Candidate> {
        let [first, last, pairs, two_digit, indexes, zero, one] = WORDS.map(|(_, part)| part);
        let notations = [first, last].into_iter().flat_map(|sum| {
            [pairs, two_digit, indexes]
                .into_iter()
                .flat_map(move |cells| [one, zero].map(|origin| sum.or(cells).or(origin)))
        });
        let mut candidates = Vec::new();
        for notation in notations.filter(|notation| notation.agrees_with(self)) {
            let read = |size| notation.candidate(lines, size);
            let small = [Size::Four, Size::Six].into_iter().map(read).find(|small| match side {
                Some(side) => side == small.size.side(),
                None => nearly_tiles(&small.cages, small.size),
            });
            let mut candidate = small.unwrap_or_else(|| read(Size::Nine));
            candidate.cost +=
                if nearly_tiles(&candidate.cages, candidate.size) { 0 } else { IMPOSSIBLE };
            candidates.push(candidate);
        }
        candidates.sort_by_key(|candidate| candidate.cost);
        candidates
    }

    /// The side of the grid and the cages, by the one reading that fits.
    pub(super) fn read(
        self,
        mut lines: Vec<NumberLine>,
        side: Option<usize>,
    ) -> Result<(usize, Vec<DraftCage>), Error> {
        let counts_from = |start: u32| {
            lines
                .iter()
                .zip(start..)
                .all(|(line, n)| line.numbers.len() > 2 && line.numbers[0] == n)
        };
        // The first cells of a few cages may count up by chance; those of ten do not.
        let is_numbered = lines.len() >= 10 && (counts_from(0) || counts_from(1));
        let marked = lines[0].marks_sum_first().filter(|&mark| {
            !is_numbered && lines.iter().all(|line| line.marks_sum_first() != Some(!mark))
        });
        if is_numbered {
            lines.iter_mut().for_each(|line| _ = line.numbers.remove(0));
        }
        // Some programs write how many cells follow.
        let counts_cells = |at: usize, width: usize| {
            lines.len() >= 5
                && lines.iter().all(|line| {
                    line.numbers
                        .get(at)
                        .is_some_and(|&count| count as usize * width + 2 == line.numbers.len())
                })
        };
        if let Some(at) = (0..2).find(|&at| counts_cells(at, 1) || counts_cells(at, 2)) {
            lines.iter_mut().for_each(|line| _ = line.numbers.remove(at));
        }
        let mut candidates =
            self.or(Notation { sum_is_first: marked, ..OPEN }).candidates(&lines, side);
        let best = candidates.remove(0);
        let refuse = |index: usize, message: crate::message::Message| {
            Err(message.at(Place::line(lines[index].line.number)))
        };
        let text = |index: usize| quote(lines[index].line.text.trim());
        if best.unreadable.len() * 2 >= lines.len()
            || lines.len() > 2 && best.cost > IMPOSSIBLE + lines.len()
        {
            let index = best.unreadable.first().copied().unwrap_or(0);
            return refuse(index, msg!("list-fits-nothing", text = text(index)));
        }
        let same_cells = |other: &Candidate| {
            other.size == best.size
                && other
                    .cages
                    .iter()
                    .map(|c| (c.sum, c.cells))
                    .eq(best.cages.iter().map(|c| (c.sum, c.cells)))
        };
        candidates.retain(|other| other.cost < best.cost + IMPOSSIBLE && !same_cells(other));
        if !candidates.is_empty() {
            let options = [&best]
                .into_iter()
                .chain(candidates.iter().take(3))
                .map(|c| format!("--cages {}", c.notation));
            return refuse(0, msg!("list-ambiguous", options = Value::any(options)));
        }
        match best.unreadable.first() {
            Some(&index) => refuse(
                index,
                msg!("list-line-misfit", text = text(index), notation = best.notation.to_string()),
            ),
            None => Ok((side.unwrap_or(best.size.side()), best.cages)),
        }
    }
}
