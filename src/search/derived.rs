//! Sums that the rule of 45 implies. They prune the search and never change its answers.

use std::borrow::Cow;
use std::iter::successors;
use std::sync::OnceLock;

use super::board::Board;
use super::sweep::{Effort, each_part};
use super::vector::{Kernel, LANES, Lanes, Vector, VectorPath};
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

    /// "The cells that the `crossing` cages have in `zone` add up to `total`", with each cage
    /// counted in `form`.
    fn of_zone<'a>(
        zone: CellSet,
        mut total: i32,
        crossing: impl Iterator<Item = &'a Open>,
        form: Form,
    ) -> Equation {
        let (mut plus, mut minus) = (CellSet::EMPTY, CellSet::EMPTY);
        for cage in crossing {
            let (within, beyond) = (cage.cells & zone, cage.cells - zone);
            let takes_outies = match form {
                Form::Innies => false,
                Form::Outies => true,
                Form::Nearest => beyond.len() < within.len(),
            };
            if takes_outies {
                (minus, total) = (minus | beyond, total - cage.sum);
            } else {
                plus |= within;
            }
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
    /// As its sum less its outies.
    Outies,
    /// Whichever of its two parts is smaller.
    Nearest,
}

const FORMS: [Form; 3] = [Form::Innies, Form::Outies, Form::Nearest];

/// A cage's unsolved cells, and what they add up to.
struct Open {
    cells: CellSet,
    sum: i32,
}

/// Some zones, laid out so that a cage can be measured against all of them at once.
#[derive(Clone)]
struct ZoneBlock {
    /// Each zone's cells and its number of houses.
    zones: Vec<(CellSet, i32)>,
    /// For each cell, 1 for the zones that hold it.
    holds: [Lanes; CELLS],
}

/// How the cages lie in each zone of a block.
struct Measures {
    /// The number of cells in the equation of each form. Few are short enough to build.
    lengths: [Lanes; 3],
    /// The sum of the cages that lie wholly inside. It overflows only if one is impossible.
    enclosed: Lanes,
    /// A bit for each cage that lies partly inside. There are at most 41.
    crossing: [Lanes; 3],
}

impl Measures {
    /// The numbers of the cages that lie partly in `zone`.
    fn crossing(&self, zone: usize) -> impl Iterator<Item = usize> {
        let bits = self.crossing.iter().rfold(0, |bits, part| bits << 16 | u64::from(part.0[zone]));
        let rests = successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }
}

struct Measure<'a>(&'a ZoneBlock, &'a [Open]);

impl Kernel for Measure<'_> {
    type Output = Measures;

    #[inline(always)]
    fn run<V: Vector>(self) -> Measures {
        let Measure(block, cages) = self;
        let (mut lengths, mut enclosed, mut crossing) = ([V::zero(); 3], V::zero(), [V::zero(); 3]);
        for (number, cage) in cages.iter().enumerate() {
            let (mut within, mut count) = (V::zero(), 0);
            for cell in cage.cells {
                (within, count) =
                    (within.wrapping_add(V::load(&block.holds[cell.index()])), count + 1);
            }
            let beyond = V::splat(count).wrapping_sub(within);
            let nearest = within.min(beyond);
            let crosses = nearest.is_nonzero();
            let added = [within.keep(crosses), beyond.keep(crosses), nearest];
            lengths = each_part!(form => lengths[form].wrapping_add(added[form]));
            let is_enclosed = beyond.is_zero() & within.is_nonzero();
            enclosed = enclosed.wrapping_add(V::splat(cage.sum as u16).keep(is_enclosed));
            let bits = &mut crossing[number / 16];
            *bits = *bits | V::splat(1 << (number % 16)).keep(crosses);
        }
        Measures {
            lengths: each_part!(form => lengths[form].store()),
            enclosed: enclosed.store(),
            crossing: each_part!(part => crossing[part].store()),
        }
    }
}

/// The short equations that `cages`, which do not overlap, give with the houses; shortest first.
pub(super) fn equations(
    puzzle: &Puzzle,
    cages: &[(CellSet, i32)],
    board: &Board,
    effort: Effort,
    path: VectorPath,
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
    let open =
        |&(cells, sum): &(CellSet, i32)| Open { cells: cells - solved, sum: sum - known(cells) };
    let cages: Vec<Open> = cages.iter().chain([&uncaged]).map(open).collect();

    let mut found = Vec::with_capacity(64);
    for block in zone_blocks(puzzle, effort).iter() {
        let measures = path.run(Measure(block, &cages));
        for (number, &(zone, houses)) in block.zones.iter().enumerate() {
            let lengths = [0, 1, 2].map(|form| measures.lengths[form].0[number]);
            for (form, length) in FORMS.into_iter().zip(lengths) {
                let adds_nothing =
                    matches!(form, Form::Nearest) && length == lengths[0].min(lengths[1]);
                if (1..=longest).contains(&length) && !adds_nothing {
                    let enclosed = i32::from(measures.enclosed.0[number] as i16);
                    let total = houses * size.house_total() - known(zone) - enclosed;
                    let crossing = measures.crossing(number).map(|cage| &cages[cage]);
                    found.push((length, Equation::of_zone(zone, total, crossing, form)));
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
            let mut holds = [Lanes::ZERO; CELLS];
            for (number, (cells, _)) in zones.iter().enumerate() {
                cells.iter().for_each(|cell| holds[cell.index()].0[number] = 1);
            }
            ZoneBlock { zones: zones.to_vec(), holds }
        };
        list.chunks(LANES).map(block).collect()
    };
    match puzzle.standard_layout() {
        Some(layout) => Cow::Borrowed(STANDARD[layout][effort as usize].get_or_init(lay_out)),
        None => Cow::Owned(lay_out()),
    }
}
