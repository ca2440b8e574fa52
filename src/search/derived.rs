//! Sums that the rule of 45 implies. They prune the search and never change its answers.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::board::Board;
use super::sweep::Effort;
use crate::model::zones::zones;
use crate::model::{CELLS, Cell, CellSet, LAYOUTS, Puzzle};

/// The digits in `plus`, less those in `minus`, come to `total`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
}

impl Equation {
    pub fn cells(&self) -> CellSet {
        self.plus | self.minus
    }

    /// What is left of "the open cells of `zone` add up to `total`" when the cages are taken off.
    fn of_zone(zone: CellSet, total: i32, cages: &[Open], form: Form) -> Equation {
        let (mut plus, mut minus, mut total) = (CellSet::EMPTY, CellSet::EMPTY, total);
        for cage in cages {
            let (within, beyond) = (cage.cells & zone, cage.cells - zone);
            let takes_outies = match form {
                Form::Nearest => form.takes_outies(within.len() as u8, beyond.len() as u8),
                _ => form.takes_outies(u8::from(!within.is_empty()), u8::from(!beyond.is_empty())),
            } && !within.is_empty();
            plus |= if takes_outies { CellSet::EMPTY } else { within };
            minus |= if takes_outies { beyond } else { CellSet::EMPTY };
            total -= if takes_outies { cage.sum } else { 0 };
        }
        // One form for an equation and its negation, with the fewer cells subtracted.
        if (minus.len(), minus) > (plus.len(), plus) {
            Equation { plus: minus, minus: plus, total: -total }
        } else {
            Equation { plus, minus, total }
        }
    }
}

/// How to count a cage that lies partly in a zone.
#[derive(Clone, Copy)]
enum Form {
    Innies,
    Outies,
    /// Whichever of its two parts is smaller.
    Nearest,
}

const FORMS: [Form; 3] = [Form::Innies, Form::Outies, Form::Nearest];

impl Form {
    /// Whether the cage counts as its sum less its outies, and not as its innies.
    fn takes_outies(self, within: u8, beyond: u8) -> bool {
        match self {
            Form::Innies => beyond == 0,
            Form::Outies => within != 0,
            Form::Nearest => beyond < within,
        }
    }
}

/// A cage's unsolved cells, and what they add up to.
struct Open {
    cells: CellSet,
    count: u8,
    sum: i32,
}

const BLOCK: usize = 32;

/// Some zones, laid out so that a cage can be measured against all of them at once.
#[derive(Clone)]
struct ZoneBlock {
    /// Each zone's cells and its number of houses.
    zones: Vec<(CellSet, i32)>,
    /// For each cell, 1 for the zones that hold it.
    holds: [[u8; BLOCK]; CELLS],
}

impl ZoneBlock {
    /// The number of cells in each zone's equation of each form. Few are short enough to build.
    fn lengths(&self, cages: &[Open]) -> [[u8; BLOCK]; 3] {
        let mut lengths = [[0; BLOCK]; 3];
        for cage in cages {
            let mut within = [0u8; BLOCK];
            for cell in cage.cells {
                within
                    .iter_mut()
                    .zip(&self.holds[cell.index()])
                    .for_each(|(count, held)| *count = count.wrapping_add(*held));
            }
            for (lengths, form) in lengths.iter_mut().zip(FORMS) {
                for (length, &within) in lengths.iter_mut().zip(&within) {
                    let beyond = cage.count.wrapping_sub(within);
                    let added = if form.takes_outies(within, beyond) { beyond } else { within };
                    *length = added.wrapping_add(*length);
                }
            }
        }
        lengths
    }
}

/// The short equations that `cages`, which do not overlap, give with the houses; shortest first.
pub(super) fn equations(
    puzzle: &Puzzle,
    cages: &[(CellSet, i32)],
    board: &Board,
    effort: Effort,
) -> Vec<Equation> {
    let size = puzzle.size();
    let longest = effort.longest_sum();
    let digit = |cell: Cell| board.get(cell.index()).single();
    let solved: CellSet = size.cells().iter().filter(|&cell| digit(cell).is_some()).collect();
    let known =
        |cells: CellSet| (cells & solved).iter().filter_map(digit).map(i32::from).sum::<i32>();

    // The cells in no cage have a known total too, so they count as one more cage.
    let caged: CellSet = cages.iter().map(|&(cells, _)| cells).collect();
    let grid_total = size.side() as i32 * size.house_total();
    let uncaged =
        (size.cells() - caged, grid_total - cages.iter().map(|&(_, sum)| sum).sum::<i32>());
    let open = |&(cells, sum): &(CellSet, i32)| Open {
        cells: cells - solved,
        count: (cells - solved).len() as u8,
        sum: sum - known(cells),
    };
    let cages: Vec<Open> = cages.iter().chain([&uncaged]).map(open).collect();

    let mut found = Vec::with_capacity(64);
    for block in zone_blocks(puzzle, effort).iter() {
        let [innies, outies, nearest] = block.lengths(&cages);
        for (number, &(zone, houses)) in block.zones.iter().enumerate() {
            let lengths = [innies[number], outies[number], nearest[number]];
            for (form, length) in FORMS.into_iter().zip(lengths) {
                let adds_nothing =
                    matches!(form, Form::Nearest) && length == lengths[0].min(lengths[1]);
                if (1..=longest).contains(&length) && !adds_nothing {
                    let total = houses * size.house_total() - known(zone);
                    found.push((length, Equation::of_zone(zone, total, &cages, form)));
                }
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found.into_iter().map(|(_, equation)| equation).collect()
}

fn zone_blocks(puzzle: &Puzzle, effort: Effort) -> Cow<'static, [ZoneBlock]> {
    /// The 9×9 grids with plain boxes, by their rules and the effort.
    static STANDARD: [[OnceLock<Vec<ZoneBlock>>; 2]; LAYOUTS] =
        [const { [const { OnceLock::new() }; 2] }; LAYOUTS];

    let lay_out = || {
        let mut list: Vec<(CellSet, i32)> = Vec::new();
        for zone in zones(&puzzle.houses(), effort.most_boxes()) {
            // A zone and the rest of the grid give the same equations.
            if !list.iter().any(|&(other, _)| other == puzzle.size().cells() - zone.cells) {
                list.push((zone.cells, zone.houses.len() as i32));
            }
        }
        let block = |zones: &[(CellSet, i32)]| {
            let mut holds = [[0; BLOCK]; CELLS];
            for (number, (cells, _)) in zones.iter().enumerate() {
                cells.iter().for_each(|cell| holds[cell.index()][number] = 1);
            }
            ZoneBlock { zones: zones.to_vec(), holds }
        };
        list.chunks(BLOCK).map(block).collect()
    };
    match puzzle.standard_layout() {
        Some(layout) => Cow::Borrowed(STANDARD[layout][effort as usize].get_or_init(lay_out)),
        None => Cow::Owned(lay_out()),
    }
}
