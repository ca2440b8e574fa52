//! Works out what the numbers of a cage list mean, from what fits the grid.

use super::named::counts_up;
use super::tokens::tokens;
use crate::Error;
use crate::formats::common::header;
use crate::formats::common::line::Line;
use crate::formats::common::notation::{Cells, Notation};
use crate::formats::common::note::Note;
use crate::formats::common::reading::Reading;
use crate::message::{Message, Value, msg, quote};
use crate::model::combinations::combinations;
use crate::model::{Cell, CellSet, DraftCage, Size};

/// What a line costs a reading if no puzzle could have it. An overlap, a cage in pieces or a line
/// passed over costs 1. A reading has to win by this much.
const IMPOSSIBLE: usize = 3;

#[derive(Clone)]
pub struct NumberLine<'a> {
    pub line: &'a Line,
    pub numbers: Vec<u32>,
}

impl NumberLine<'_> {
    /// Where a colon or an equals sign sets the sum apart, whether it is first.
    fn marks_sum_first(&self) -> Option<bool> {
        let (before, after) = self.line.code().split_once([':', '='])?;
        match (tokens(before).count(), tokens(after).count()) {
            (1, 2..) => Some(true),
            (2.., 1) => Some(false),
            _ => None,
        }
    }
}

/// Whether the cages are those of a whole killer of this size, give or take a slip.
pub fn nearly_tiles(cages: &[DraftCage], size: Size) -> bool {
    let covered: CellSet = cages.iter().map(|cage| cage.cells).collect();
    let total: i64 = cages.iter().filter_map(|cage| cage.sum).map(i64::from).sum();
    let whole = i64::from(size.house_total()) * size.side() as i64;
    covered.is_within(size.cells())
        && covered.len() * 10 >= size.cell_count() * 9
        && (total - whole).abs() * 10 <= whole
}

fn cage(numbers: &[u32], notation: Notation, size: Size) -> Option<DraftCage> {
    let (&sum, numbers) =
        if notation.sum_is_first? { numbers.split_first()? } else { numbers.split_last()? };
    let (side, origin, style) = (size.side(), notation.origin?, notation.cells?);
    let from_zero = |number: u32| (number as usize).checked_sub(origin);
    let at = |y: usize, x: usize| (y < side && x < side).then(|| Cell::at(y, x));
    let cell = |numbers: &[u32]| match (style, numbers) {
        (Cells::Pairs, &[row, column]) | (Cells::Triples, &[row, column, 1..=9]) => {
            at(from_zero(row)?, from_zero(column)?)
        }
        (Cells::TwoDigit, &[both]) => at(from_zero(both / 10)?, from_zero(both % 10)?),
        (Cells::Indexes, &[index]) => at(from_zero(index)? / side, from_zero(index)? % side),
        _ => None,
    };
    let width = match style {
        Cells::TwoDigit | Cells::Indexes => 1,
        Cells::Pairs => 2,
        Cells::Triples => 3,
    };
    let cells: Vec<Cell> = numbers.chunks(width).map(cell).collect::<Option<_>>()?;
    let adds_up = style != Cells::Triples || numbers.iter().skip(2).step_by(3).sum::<u32>() == sum;
    (!cells.is_empty() && adds_up).then(|| DraftCage::new(Some(sum), cells))
}

/// Whether the first numbers look like those that count the cages.
fn may_be_numbered(lines: &[NumberLine]) -> bool {
    let firsts: Vec<_> = lines.iter().map(|line| line.numbers.first().copied()).collect();
    // One-cell cages in rows count up too.
    counts_up(&firsts)
        && lines.len() >= 5
        && lines.iter().filter(|line| line.numbers.len() > 3).count() * 2 > lines.len()
}

/// The lines as a header and one line a cage.
struct Outline<'a> {
    header: &'a [NumberLine<'a>],
    cages: Vec<NumberLine<'a>>,
    /// What the outline shows of the notation.
    notation: Notation,
}

impl<'a> Outline<'a> {
    /// Drops the numbers that count the cages, or the cells of each.
    fn plain(
        header: &'a [NumberLine<'a>],
        lines: &[NumberLine<'a>],
        is_numbered: bool,
    ) -> Outline<'a> {
        let mut cages = lines.to_vec();
        let marked = cages[0].marks_sum_first().filter(|&mark| {
            !is_numbered && cages.iter().all(|line| line.marks_sum_first() != Some(!mark))
        });
        let drop = |cages: &mut Vec<NumberLine>, at: usize| {
            let long_enough = cages.iter_mut().filter(|line| line.numbers.len() > at);
            long_enough.for_each(|line| _ = line.numbers.remove(at));
        };
        if is_numbered {
            drop(&mut cages, 0);
        }
        let counts_cells = |at: usize, width: usize| {
            let is_count = |&count: &u32, all: usize| count as usize * width + 2 == all;
            let agrees = |line: &NumberLine| {
                line.numbers.get(at).is_some_and(|count| is_count(count, line.numbers.len()))
            };
            cages.len() >= 5 && cages.iter().all(agrees)
        };
        if let Some(at) = (0..2).find(|&at| counts_cells(at, 1) || counts_cells(at, 2)) {
            drop(&mut cages, at);
        }
        Outline {
            header,
            cages,
            notation: Notation { sum_is_first: marked, ..Notation::default() },
        }
    }

    /// A line with a cage's sum and, `at` one of its two places, its size; then a line a cell.
    fn folded(
        header: &'a [NumberLine<'a>],
        mut lines: &[NumberLine<'a>],
        at: usize,
    ) -> Option<Outline<'a>> {
        lines.iter().all(|line| line.numbers.len() == 2).then_some(())?;
        let mut cages = Vec::new();
        while let Some((head, rest)) = lines.split_first() {
            let cells;
            (cells, lines) = rest.split_at_checked(head.numbers[at] as usize)?;
            let numbers = cells.iter().flat_map(|cell| &cell.numbers);
            let numbers = [head.numbers[1 - at]].into_iter().chain(numbers.copied()).collect();
            cages.push(NumberLine { line: head.line, numbers });
        }
        let notation =
            Notation { sum_is_first: Some(true), cells: Some(Cells::Pairs), ..Notation::default() };
        Some(Outline { header, cages, notation })
    }

    /// A line with a cage's sum, and then a line with its cells.
    fn alternating(header: &'a [NumberLine<'a>], lines: &[NumberLine<'a>]) -> Option<Outline<'a>> {
        let join = |pair: &[NumberLine<'a>]| match pair {
            [sum, cells] if sum.numbers.len() == 1 => Some(NumberLine {
                line: cells.line,
                numbers: [&sum.numbers[..], &cells.numbers].concat(),
            }),
            _ => None,
        };
        let cages: Vec<NumberLine> = lines.chunks(2).map(join).collect::<Option<_>>()?;
        let notation = Notation { sum_is_first: Some(true), ..Notation::default() };
        (cages.len() > 2).then_some(Outline { header, cages, notation })
    }

    /// Nothing, if the header cannot be that of a grid of this size.
    fn candidate(&self, notation: Notation, size: Size) -> Option<Candidate<'a>> {
        let is_odd = |top: &&NumberLine| !header::is_explained(top.line, size, self.cages.len());
        let skipped: Vec<&NumberLine> = self.header.iter().filter(is_odd).collect();
        // A lone number may be the puzzle's own.
        skipped.iter().all(|top| top.numbers.len() == 1).then_some(())?;
        let mut candidate = Candidate {
            notation,
            size,
            cages: Vec::new(),
            unreadable: Vec::new(),
            skipped: skipped.iter().map(|top| top.line).collect(),
            is_headed: skipped.len() < self.header.len(),
            good: 0,
            cost: skipped.len(),
        };
        let mut covered = CellSet::EMPTY;
        for &NumberLine { line, ref numbers } in &self.cages {
            let Some(cage) = cage(numbers, notation, size) else {
                candidate.unreadable.push(line);
                candidate.cost += IMPOSSIBLE + 2;
                continue;
            };
            let can_be = cage.repeated.is_empty()
                && !combinations(Size::Nine, cage.cells.len(), cage.sum.unwrap_or(0)).is_empty();
            let overlaps = cage.cells.meets(covered);
            candidate.cost += if can_be { 0 } else { IMPOSSIBLE };
            candidate.cost += usize::from(overlaps) + usize::from(!cage.cells.is_connected());
            candidate.good += usize::from(can_be && !overlaps);
            covered |= cage.cells;
            candidate.cages.push(DraftCage { place: Some(line.place()), ..cage });
        }
        candidate.cost += usize::from(covered != size.cells());
        candidate.cost += if candidate.tiles() { 0 } else { IMPOSSIBLE };
        Some(candidate)
    }

    /// Every reading that agrees with `given`, best first.
    fn candidates(&self, given: Notation, side: Option<usize>) -> Vec<Candidate<'a>> {
        let mut candidates = Vec::new();
        for sum_is_first in [true, false].map(Some) {
            for cells in [Cells::Pairs, Cells::TwoDigit, Cells::Indexes, Cells::Triples].map(Some) {
                for origin in [1, 0].map(Some) {
                    let notation = Notation { sum_is_first, cells, origin, letter_is_row: None };
                    if !notation.agrees_with(given.or(self.notation)) {
                        continue;
                    }
                    let sizes = Size::USUAL.into_iter().rev();
                    let read = sizes.filter_map(|size| self.candidate(notation, size));
                    let possible = read.filter(|read| match side.and_then(Size::with_side) {
                        Some(size) => read.size == size,
                        None => read.size == Size::Nine || read.is_headed || read.tiles(),
                    });
                    candidates.extend(possible.min_by_key(|candidate| candidate.cost));
                }
            }
        }
        candidates.sort_by_key(|candidate| candidate.cost);
        candidates
    }
}

/// One way to read all the lines.
struct Candidate<'a> {
    notation: Notation,
    size: Size,
    cages: Vec<DraftCage>,
    /// The lines that have no cage in this reading.
    unreadable: Vec<&'a Line>,
    /// The lines at the top that it does not explain.
    skipped: Vec<&'a Line>,
    /// Whether a header speaks for its size.
    is_headed: bool,
    /// How many cages are possible, and overlap no earlier one.
    good: usize,
    cost: usize,
}

impl Candidate<'_> {
    fn tiles(&self) -> bool {
        nearly_tiles(&self.cages, self.size)
    }

    fn lines(&self) -> usize {
        self.cages.len() + self.unreadable.len()
    }

    fn same_puzzle(&self, other: &Candidate) -> bool {
        let clues = |of: &Candidate| of.cages.iter().map(|c| (c.sum, c.cells)).collect::<Vec<_>>();
        self.size == other.size && clues(self) == clues(other)
    }
}

/// The best reading of a list, and those that come near it.
pub struct Best<'a> {
    first: &'a Line,
    reading: Candidate<'a>,
    rivals: Vec<Candidate<'a>>,
}

/// `lines` has at least one with several numbers.
pub fn best<'a>(lines: &'a [NumberLine<'a>], given: Notation, side: Option<usize>) -> Best<'a> {
    let splits = (0..lines.len().min(header::MOST_LINES + 1)).map(|at| lines.split_at(at));
    let outlines = splits.flat_map(|(header, rest)| {
        let folded = [0, 1].into_iter().filter_map(|at| Outline::folded(header, rest, at));
        // The first cells of a few cages may count up by chance, so both readings are tried.
        (may_be_numbered(rest).then(|| Outline::plain(header, rest, true)).into_iter())
            .chain([Outline::plain(header, rest, false)])
            .chain(folded)
            .chain(Outline::alternating(header, rest))
    });
    let mut rivals = outlines
        .map(|outline| outline.candidates(given, side))
        .filter(|candidates| !candidates.is_empty())
        .min_by_key(|candidates| candidates[0].cost)
        .expect("without a header, every notation has a reading");
    let reading = rivals.remove(0);
    rivals.retain(|other| other.cost < reading.cost + IMPOSSIBLE && !reading.same_puzzle(other));
    Best { first: lines[0].line, reading, rivals }
}

impl Best<'_> {
    /// How many lines read well, if most do. Cages that tile the grid count double.
    pub fn fit(&self) -> usize {
        let best = &self.reading;
        if best.good * 2 > best.lines() { best.good * (1 + usize::from(best.tiles())) } else { 0 }
    }

    fn check(&self) -> Result<(), Error> {
        let best = &self.reading;
        let refuse = |line: &Line, message: Message| Err(message.at(line.place()));
        let text = |line: &Line| quote(line.text.trim());
        if best.unreadable.len() * 2 >= best.lines()
            || best.lines() > 2 && best.cost > IMPOSSIBLE + 1 + best.lines()
        {
            let line = best.unreadable.first().unwrap_or(&self.first);
            return refuse(line, msg!("list-fits-nothing", text = text(line)));
        }
        if !self.rivals.is_empty() {
            let all = std::iter::once(best).chain(self.rivals.iter().take(3));
            let choices: Vec<_> = all.map(|candidate| candidate.notation.choice()).collect();
            let options =
                Value::any(choices.iter().map(|choice| format!("--cages {}", choice.value)));
            let advice = msg!("advice-choose", options).advising(choices);
            return refuse(self.first, msg!("list-ambiguous", advice));
        }
        best.unreadable.first().map_or(Ok(()), |line| {
            if line.number == self.first.number && tokens(line.code()).count() <= 3 {
                return refuse(
                    line,
                    msg!("list-header-misfit", text = text(line), count = best.lines() - 1),
                );
            }
            let notation = best.notation.to_string();
            refuse(line, msg!("list-line-misfit", text = text(line), notation))
        })
    }

    /// Gives `reading` the cages, if just one reading fits.
    pub fn apply(self, reading: &mut Reading, side: Option<usize>) -> Result<(), Error> {
        self.check()?;
        let Candidate { notation, size, cages, skipped, .. } = self.reading;
        reading.notes.extend(skipped.into_iter().filter_map(Note::on_line));
        if notation.cells == Some(Cells::Triples) {
            reading.warn(msg!("list-answers-skipped"));
        }
        // Bare numbers that are no cage at all may still look like one.
        let mut covered = CellSet::EMPTY;
        let overlap = cages.iter().find_map(|cage| {
            let shared = cage.cells & covered;
            covered |= cage.cells;
            Some(Error::from(msg!("list-overlap", cell = shared.first()?)).at(cage.place))
        });
        overlap.into_iter().for_each(|overlap| reading.warn(overlap));
        let (count, notation) = (cages.len(), notation.to_string());
        reading.layout = Some(msg!("layout-list", count, side = size.side(), notation));
        (reading.draft.side, reading.draft.cages) = (side.unwrap_or(size.side()), cages);
        Ok(())
    }
}
