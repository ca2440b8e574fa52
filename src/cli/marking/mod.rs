//! Judges what a student's program printed for the assignment.

mod line;
mod output;
mod prompt;

use std::collections::{BTreeMap, HashMap};

use output::Output;
use serde::Serialize;

use crate::assignment::sudoku::{MOST_PRINTED, last_line};
use crate::error::Place;
use crate::message::{Message, Value, msg, quote};
use crate::model::{Cell, CellSet, House};
use crate::{Error, Grid, Puzzle};

/// One mistake in a program can spoil every grid, so only the first few of a kind are named.
const MOST_NAMED: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Layout,
    BrokenRule,
    ChangedGiven,
    Repeat,
    Missing,
    TooMany,
    LastLine,
}

pub struct Problem {
    pub fault: Fault,
    pub cause: Error,
    pub cells: CellSet,
}

pub struct Judgement {
    /// The lines that were passed over, so that a teacher sees if one was no prompt.
    pub prompt: Vec<String>,
    pub problems: Vec<Problem>,
}

/// By kind: the first few, and how many more there are.
#[derive(Default)]
pub struct Faults(BTreeMap<Fault, (Vec<Problem>, usize)>);

impl Faults {
    fn add(&mut self, fault: Fault, line: Option<usize>, cause: Message) {
        self.add_in(CellSet::EMPTY, fault, line, cause);
    }

    fn add_in(&mut self, cells: CellSet, fault: Fault, line: Option<usize>, cause: Message) {
        let (named, more) = self.0.entry(fault).or_default();
        match named.len() < MOST_NAMED {
            true => named.push(Problem { fault, cause: cause.at(line.map(Place::line)), cells }),
            false => *more += 1,
        }
    }

    fn into_problems(self) -> Vec<Problem> {
        let of_kind = |(fault, (named, count)): (Fault, (Vec<Problem>, usize))| {
            let cause = msg!("mark-more", count).into();
            named.into_iter().chain((count > 0).then_some(Problem {
                fault,
                cause,
                cells: CellSet::EMPTY,
            }))
        };
        self.0.into_iter().flat_map(of_kind).collect()
    }
}

/// A grid as it was printed.
struct Printed<'a> {
    grid: &'a Grid,
    /// Counted from 1.
    number: usize,
    /// Those of its rows.
    lines: [usize; 9],
}

impl Printed<'_> {
    /// That of the first of `cells`.
    fn line_of(&self, cells: CellSet) -> Option<usize> {
        Some(self.lines[cells.first()?.y()])
    }

    /// The cells that are empty, or the first clash in each house.
    fn broken_rules(&self, givens: &Grid, houses: &[House]) -> Vec<(CellSet, Message)> {
        let Printed { grid, number, .. } = *self;
        let empty = grid.size.cells() - grid.filled_cells();
        if let Some(cell) = empty.first() {
            let cause = match grid == givens {
                true => msg!("mark-puzzle-itself", number),
                false => msg!("mark-empty-cell", number, cell),
            };
            return vec![(empty, cause)];
        }
        let clash = |house: &House| {
            let with =
                |digit| house.cells.iter().filter(|&cell| grid.get(cell) == Some(digit)).collect();
            let (digit, cells) = (1..=9)
                .map(|digit| (digit, with(digit)))
                .find(|(_, cells): &(u8, CellSet)| cells.len() > 1)?;
            Some((
                cells,
                msg!("mark-clash", number, house = house.name(), digit, cells = Value::all(cells)),
            ))
        };
        houses.iter().filter_map(clash).collect()
    }

    fn changed_givens(&self, givens: &Grid) -> Vec<(CellSet, Message)> {
        let changed = givens.filled().filter(|&(cell, given)| self.grid.get(cell) != Some(given));
        let named = |(cell, given): (Cell, u8)| {
            let (number, digit) = (self.number, self.grid.at(cell));
            (CellSet::of(cell), msg!("mark-changed-given", number, cell, given, digit))
        };
        changed.map(named).collect()
    }
}

/// The grids that are solutions, each with the number under which it was first printed.
fn good_grids(puzzle: &Puzzle, output: &Output, faults: &mut Faults) -> HashMap<Grid, usize> {
    let (houses, mut good) = (puzzle.stated_houses(), HashMap::new());
    for (&(lines, ref grid), number) in output.grids.iter().zip(1..) {
        let (printed, mut is_good) = (Printed { grid, number, lines }, true);
        for (fault, found) in [
            (Fault::BrokenRule, printed.broken_rules(puzzle.givens(), &houses)),
            (Fault::ChangedGiven, printed.changed_givens(puzzle.givens())),
        ] {
            for (cells, cause) in found {
                faults.add_in(cells, fault, printed.line_of(cells), cause);
                is_good = false;
            }
        }
        let first = if is_good { *good.entry(*grid).or_insert(number) } else { number };
        if first < number {
            faults.add(Fault::Repeat, Some(lines[0]), msg!("mark-repeat", number, first));
        }
    }
    good
}

fn check_count(
    solutions: &[Grid],
    good: &HashMap<Grid, usize>,
    output: &Output,
    faults: &mut Faults,
) {
    let (count, most) = (good.len(), MOST_PRINTED);
    let wanted = solutions.len().min(most);
    // What could not be read may well be the solutions that seem to be missing.
    if count < wanted && output.unread_digits >= 81 {
        faults.add(Fault::Missing, None, msg!("mark-too-few-read", count, wanted));
    } else if solutions.len() <= most {
        for solution in solutions.iter().filter(|&solution| !good.contains_key(solution)) {
            let digits = solution.to_string();
            let rows = Value::joined((0..9).map(|y| &digits[9 * y..][..9]), " ");
            faults.add(Fault::Missing, None, msg!("mark-missing", rows));
        }
    } else if count < most {
        faults.add(Fault::Missing, None, msg!("mark-too-few", count, most));
    } else if count > most {
        faults.add(Fault::TooMany, None, msg!("mark-too-many", count, most));
    }
}

/// Whether `text` differs from what is `expected` only where that has its accent, which a reader
/// of the two might not see.
fn has_other_accent(text: &str, expected: &str) -> bool {
    let between = |(before, after)| text.strip_prefix(before)?.strip_suffix(after);
    expected.split_once('á').and_then(between).is_some_and(|own: &str| !own.is_ascii())
}

/// What is wrong with the output that has these `lines`. `solutions` are all of the puzzle's, or
/// one more than are to be printed.
pub fn judge(puzzle: &Puzzle, solutions: &[Grid], lines: &[String]) -> Judgement {
    let mut faults = Faults::default();
    let lines: Vec<_> = (1..).zip(lines.iter().map(|line| line.trim())).collect();
    let output = Output::of(&lines, &mut faults);
    let good = good_grids(puzzle, &output, &mut faults);
    check_count(solutions, &good, &output, &mut faults);
    let expected = last_line(solutions.len());
    match output.last_line {
        Some((_, text)) if text == expected => {}
        Some((line, text)) if has_other_accent(text, &expected) => {
            faults.add(Fault::LastLine, Some(line), msg!("mark-last-line-accent", expected));
        }
        Some((line, text)) => {
            let cause = msg!("mark-last-line", text = quote(text), expected);
            faults.add(Fault::LastLine, Some(line), cause);
        }
        None => faults.add(Fault::LastLine, None, msg!("mark-no-last-line", expected)),
    }
    let prompt = output.prompt.iter().map(|&(_, text)| text.to_owned()).collect();
    Judgement { prompt, problems: faults.into_problems() }
}
