//! ISS's names for the further rules, and the forms of their arguments.

use crate::formats::common::edges::{line_from, seen_from};
use crate::formats::common::values::refuse_rules;
use crate::model::rules::*;
use crate::model::{Cell, CellSet, Clue, RuleKind, Size, digit_of, symbol};
use crate::{Error, Rule};

pub const RULES: [(Rule, &str); 10] = [
    (Rule::Hyper, "Windoku"),
    (Rule::DiagonalUp, "Diagonal~1"),
    (Rule::DiagonalDown, "Diagonal~-1"),
    (Rule::NoBoxes, "NoBoxes"),
    (Rule::DisjointGroups, "DisjointSets"),
    (Rule::AntiKnight, "AntiKnight"),
    (Rule::AntiKing, "AntiKing"),
    (Rule::NonConsecutive, "AntiConsecutive"),
    (Rule::NegativeDots, "StrictKropki"),
    (Rule::NegativeXv, "StrictXV"),
];

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Cells,
    /// A number, and then the cells.
    Numbered,
    /// Likewise, but the number is 5 if it is left out.
    Whisper,
    /// Likewise, and the pill counts in reading order.
    Pill,
    /// Cells, of which each two neighbours make a clue.
    Neighbours,
    /// A total, and the first cell of a diagonal that runs clockwise from its edge.
    Diagonal,
    /// A total, and a row or a column.
    Across,
    /// A row or a column, and a number for each end.
    BothEnds,
    /// The top left cell, and the digits.
    Corner,
    /// So many sets of one cell.
    Same,
}

static TABLE: &[(&RuleKind, &str, Form)] = &[
    (&thermometer::THERMOMETER, "Thermo", Form::Cells),
    (&arrow::ARROW, "Arrow", Form::Cells),
    (&arrow::PILL_ARROW, "PillArrow", Form::Pill),
    (&renban::RENBAN, "Renban", Form::Cells),
    (&palindrome::PALINDROME, "Palindrome", Form::Cells),
    (&between::BETWEEN, "Between", Form::Cells),
    (&region_sum::REGION_SUM, "RegionSumLine", Form::Cells),
    (&zipper::ZIPPER, "Zipper", Form::Cells),
    (&entropic::ENTROPIC, "Entropic", Form::Cells),
    (&modular::MODULAR, "Modular", Form::Numbered),
    (&whisper::WHISPER, "Whisper", Form::Whisper),
    (&dots::WHITE_DOT, "WhiteDot", Form::Neighbours),
    (&dots::BLACK_DOT, "BlackDot", Form::Neighbours),
    (&xv::X, "X", Form::Neighbours),
    (&xv::V, "V", Form::Neighbours),
    (&greater_than::GREATER_THAN, "GreaterThan", Form::Neighbours),
    (&little_killer::LITTLE_KILLER, "LittleKiller", Form::Diagonal),
    (&sandwich::SANDWICH, "Sandwich", Form::Across),
    (&x_sum::X_SUM, "XSum", Form::BothEnds),
    (&skyscraper::SKYSCRAPER, "Skyscraper", Form::BothEnds),
    (&quadruple::QUADRUPLE, "Quad", Form::Corner),
    (&clone::CLONE, "SameValues", Form::Same),
];

/// Rows and columns past 9 are letters: `R1Cb`.
pub fn cell(name: &str) -> Result<Cell, Error> {
    let lettered = match name.as_bytes() {
        &[b'r' | b'R', row, b'c' | b'C', column] => digit_of(row).zip(digit_of(column)),
        _ => None,
    };
    lettered
        .and_then(|(row, column)| Cell::new(row.into(), column.into()))
        .map_or_else(|| name.parse(), Ok)
}

pub fn cells(names: &[&str]) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::with_capacity(names.len());
    for name in names {
        cells.push(cell(name)?);
    }
    Ok(cells)
}

fn letter(line: usize) -> char {
    symbol(line as u8).to_ascii_lowercase()
}

pub fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    let name = |cell: Cell| format!("R{}C{}", letter(cell.row()), letter(cell.column()));
    cells.into_iter().map(name).collect::<Vec<_>>().join("~")
}

/// `R3` from the left, or `C12` from the top. Unlike a cell's, its number is in decimal.
fn line(name: &str, size: Size) -> Option<Vec<Cell>> {
    let (axis, number) = name.split_at_checked(1)?;
    let at = number.parse().ok().filter(|number| (1..=size as isize).contains(number))? - 1;
    match axis {
        "R" | "r" => line_from(size, (at, -1)),
        "C" | "c" => line_from(size, (-1, at)),
        _ => None,
    }
}

fn diagonal(first: Cell, size: Size) -> Option<Vec<Cell>> {
    let (y, x, last) = (first.y() as isize, first.x() as isize, size as isize - 1);
    let edges = [
        (x == 0 && y < last, (1, 1)),
        (y == 0, (1, -1)),
        (x == last, (-1, -1)),
        (y == last, (-1, 1)),
    ];
    let (_, step) = edges.into_iter().find(|&(is_on, _)| is_on)?;
    seen_from(size, (y - step.0, x - step.1), step)
}

/// The clues of one item; nothing, if its arguments are malformed.
pub fn read(name: &str, arguments: &[&str], size: Size) -> Result<Option<Vec<Clue>>, Error> {
    let Some(&(kind, _, form)) = TABLE.iter().find(|(_, own, _)| own.eq_ignore_ascii_case(name))
    else {
        let is_known = RULES.iter().any(|(_, own)| {
            own.split('~').next().is_some_and(|own| own.eq_ignore_ascii_case(name))
        });
        return refuse_rules(Vec::from_iter((!is_known).then(|| name.to_owned()))).map(|()| None);
    };
    let Some((&first, rest)) = arguments.split_first() else { return Ok(None) };
    let number = first.parse::<u32>().ok();
    let numbered = |cells: Option<Vec<Cell>>| Some(vec![Clue::new(kind, cells?).numbered(number?)]);
    Ok(match (form, rest) {
        (Form::Cells, _) => Some(vec![Clue::new(kind, cells(arguments)?)]),
        (Form::Whisper, _) if number.is_none() => {
            Some(vec![Clue::new(kind, cells(arguments)?).numbered(5)])
        }
        (Form::Numbered | Form::Whisper, _) => numbered(Some(cells(rest)?)),
        (Form::Pill, _) => {
            let mut cells = cells(rest)?;
            cells
                .get_mut(..number.unwrap_or(0) as usize)
                .into_iter()
                .for_each(|pill| pill.sort_by_cached_key(|cell| cell.index()));
            numbered(Some(cells))
        }
        (Form::Neighbours, _) => {
            let cells = cells(arguments)?;
            let pairs = cells
                .iter()
                .enumerate()
                .flat_map(|(at, &a)| cells[at..].iter().map(move |&b| [a, b]));
            let clues: Vec<Clue> =
                pairs.filter(|[a, b]| a.is_beside(*b)).map(|pair| Clue::new(kind, pair)).collect();
            Some(clues).filter(|clues| !clues.is_empty())
        }
        (Form::Diagonal, [name]) => numbered(diagonal(cell(name)?, size)),
        (Form::Across, [name]) => numbered(line(name, size)),
        (Form::BothEnds, [_] | [_, _]) => line(first, size).and_then(|cells| {
            let ends = [cells.clone(), cells.into_iter().rev().collect()].into_iter().zip(rest);
            let stated = ends.filter(|(_, number)| !number.is_empty());
            stated
                .map(|(cells, number)| {
                    Some(Clue::new(kind, cells).numbered(number.parse::<u32>().ok()?))
                })
                .collect()
        }),
        (Form::Corner, _) => {
            let clue = Clue::new(kind, [cell(first)?]);
            rest.iter()
                .map(|digit| digit.parse().ok())
                .collect::<Option<_>>()
                .map(|digits| vec![Clue { digits, ..clue }])
        }
        (Form::Same, _) if number == Some(rest.len() as u32) => {
            Some(cells(rest)?.windows(2).map(|pair| Clue::new(kind, pair.to_vec())).collect())
        }
        // Larger sets are compared without their order.
        (Form::Same, _) => refuse_rules(vec![name.to_owned()]).map(|()| None)?,
        _ => None,
    })
}

/// Whether ISS would put `later` in the place of `earlier`. It keeps one clue of a kind at a corner,
/// or at a place outside the grid.
pub fn replaces(later: &Clue, earlier: &Clue) -> bool {
    let form = TABLE.iter().find(|(kind, ..)| later.is(kind) && earlier.is(kind));
    let has_same_place = match form {
        Some((_, _, Form::Corner | Form::Across | Form::Diagonal)) => {
            later.cell_set() == earlier.cell_set()
        }
        Some((_, _, Form::BothEnds)) => later.cells == earlier.cells,
        _ => false,
    };
    has_same_place && later != earlier
}

/// The item for `clue`, if ISS has one that means the same.
pub fn write(clue: &Clue, size: Size) -> Option<String> {
    let &(_, name, form) = TABLE.iter().find(|(kind, ..)| clue.is(kind))?;
    let (all, number, first) = (names(clue.cells.iter().copied()), clue.value(), clue.cells[0]);
    let line = || match clue.direction(size) {
        (0, _) => format!("R{}", first.row()),
        _ => format!("C{}", first.column()),
    };
    let arguments = match form {
        _ if clue.is(&entropic::ENTROPIC) && size != Size::Nine => return None,
        _ if clue.is(&between::BETWEEN) && clue.cells.len() < 3 => return None,
        // It would count a cell that the line passes twice as two.
        _ if clue.is(&renban::RENBAN) && clue.cell_set().len() < clue.cells.len() => {
            names(clue.cell_set())
        }
        Form::Cells => all,
        Form::Neighbours => clue.stated_number(size).is_none().then_some(all)?,
        Form::Numbered | Form::Whisper => format!("{number}~{all}"),
        Form::Pill => {
            let (pill, _) = arrow::parts(clue);
            let runs_on = |two: &[Cell]| two[0] < two[1] && two[0].x() <= two[1].x();
            pill.windows(2).all(runs_on).then(|| format!("{number}~{all}"))?
        }
        Form::Diagonal => {
            let is_start = |&end: &Cell| {
                diagonal(end, size)
                    .is_some_and(|own| own.into_iter().collect::<CellSet>() == clue.cell_set())
            };
            // ISS knows a long diagonal by its upper end alone.
            match [first, clue.cells[clue.cells.len() - 1]].into_iter().filter(is_start).min() {
                Some(start) => format!("{number}~{}", names([start])),
                None => return Some(format!("Sum~{number}~{all}")),
            }
        }
        Form::Across => format!("{number}~{}", line()),
        Form::BothEnds if first < clue.cells[1] => format!("{}~{number}~", line()),
        Form::BothEnds => format!("{}~~{number}", line()),
        Form::Corner => {
            clue.digits.iter().fold(names([first]), |item, digit| format!("{item}~{digit}"))
        }
        Form::Same => {
            let (these, those) = clue.cells.split_at(clue.cells.len() / 2);
            let pairs =
                these.iter().zip(those).map(|(&a, &b)| format!("{name}~2~{}", names([a, b])));
            return Some(pairs.collect::<Vec<_>>().join("."));
        }
    };
    Some(format!("{name}~{arguments}"))
}
