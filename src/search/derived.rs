//! Sums that the rule of 45 implies. They prune the search and never change its answers.

use std::borrow::Cow;
use std::iter::successors;
use std::sync::OnceLock;

use super::board::{Board, place_of};
use super::plan::Effort;
use super::sweep::each_part;
use super::vector::{Kernel, LANES, Lanes, Vector, VectorPath};
use crate::model::zones::zones;
use crate::model::{Area, CELLS, Cell, CellSet, LAYOUTS, Puzzle};

impl Effort {
    /// Longer sums, or more of them, hardly shrink the tree.
    fn longest_sum(self) -> u16 {
        if self == Effort::Full { 7 } else { 3 }
    }

    fn most_boxes(self) -> usize {
        if self == Effort::Full { 4 } else { 1 }
    }
}

/// So many for each cell of the grid.
const SUMS_A_CELL: f32 = 0.94;

/// What is left of `area` when the `crossing` cages are counted in `form`.
fn counted<'a>(mut area: Area, crossing: impl Iterator<Item = &'a Open>, form: Form) -> Area {
    for cage in crossing {
        let within = cage.cells & area.innies;
        let takes_outies = match form {
            Form::Innies => false,
            Form::Outies => true,
            Form::Nearest => (cage.cells - within).len() < within.len(),
        };
        if takes_outies {
            area = area.less((cage.cells, cage.sum));
        }
    }
    // One form for a sum and its negation, with the fewer cells subtracted.
    let is_reversed = (area.outies.len(), area.outies) > (area.innies.len(), area.innies);
    if is_reversed { area.negated() } else { area }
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
    zones: Vec<(CellSet, usize)>,
    /// For each cell, 1 for the zones that hold it.
    holds: [Lanes; CELLS],
}

/// How the cages lie in each zone of a block.
struct Measures {
    /// The number of cells in the equation of each form. Few are short enough to build.
    lengths: [Lanes; 3],
    /// The sum of the cages that lie wholly inside. It overflows only if one is impossible.
    enclosed: Lanes,
    /// A bit for each cage that lies partly inside, sixteen to a vector.
    crossing: [Lanes; MOST_CAGES.div_ceil(16)],
}

/// Any beyond these count as cells in no cage.
const MOST_CAGES: usize = 128;

impl Measures {
    /// Those of `cages` that lie partly in `zone`.
    fn crossing<'a>(
        &self,
        zone: usize,
        cages: &'a [Open],
    ) -> impl Iterator<Item = &'a Open> + Clone {
        let used = &self.crossing[..cages.len().div_ceil(16)];
        let bits = used.iter().rfold(0, |bits, part| bits << 16 | u128::from(part.0[zone]));
        let rests = successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| &cages[bits.trailing_zeros() as usize])
    }
}

struct Measure<'a>(&'a ZoneBlock, &'a [Open]);

impl Kernel for Measure<'_> {
    type Output = Measures;

    #[inline(always)]
    fn run<V: Vector>(self) -> Measures {
        let Measure(block, cages) = self;
        let (mut lengths, mut enclosed, mut crossing) =
            ([V::zero(); 3], V::zero(), [Lanes::ZERO; _]);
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
            *bits = (V::load(bits) | V::splat(1 << (number % 16)).keep(crosses)).store();
        }
        Measures {
            lengths: each_part!(form => lengths[form].store()),
            enclosed: enclosed.store(),
            crossing,
        }
    }
}

/// The short sums that `cages`, which do not overlap, give with the houses; shortest first.
pub(super) fn areas(
    puzzle: &Puzzle,
    cages: &[(CellSet, i32)],
    board: &Board,
    effort: Effort,
    path: VectorPath,
) -> Vec<Area> {
    if cages.is_empty() {
        return Vec::new();
    }
    let (size, cages) = (puzzle.size(), &cages[..cages.len().min(MOST_CAGES - 1)]);
    let longest = effort.longest_sum();
    let digit = |cell: Cell| board.get(place_of(size, cell)).single();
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

    // By length. Areas are large, so they are sorted only among those of one length.
    let mut found = Vec::from_iter((0..longest).map(|_| Vec::with_capacity(12)));
    for block in zone_blocks(puzzle, effort).iter() {
        let measures = path.run(Measure(block, &cages));
        for (number, &(zone, houses)) in block.zones.iter().enumerate() {
            let lengths = [0, 1, 2].map(|form| measures.lengths[form].0[number]);
            for (form, length) in FORMS.into_iter().zip(lengths) {
                let adds_nothing =
                    matches!(form, Form::Nearest) && length == lengths[0].min(lengths[1]);
                if (1..=longest).contains(&length) && !adds_nothing {
                    let enclosed = i32::from(measures.enclosed.0[number] as i16);
                    let crossing = measures.crossing(number, &cages);
                    let open: CellSet = crossing.clone().map(|cage| cage.cells & zone).collect();
                    let whole = Area::of_houses(size, zone, houses);
                    let area = whole.less((zone - open, known(zone) + enclosed));
                    found[usize::from(length) - 1].push(counted(area, crossing, form));
                }
            }
        }
    }
    for areas in &mut found {
        areas.sort_unstable();
        areas.dedup();
    }
    let most = (SUMS_A_CELL * size.cell_count().max(81) as f32) as usize;
    let mut all = found.concat();
    all.truncate(most);
    all
}

fn zone_blocks(puzzle: &Puzzle, effort: Effort) -> Cow<'static, [ZoneBlock]> {
    /// The 9×9 grids with plain boxes, by their rules and the effort.
    static STANDARD: [[OnceLock<Vec<ZoneBlock>>; 2]; LAYOUTS] =
        [const { [const { OnceLock::new() }; 2] }; LAYOUTS];

    let lay_out = || {
        let mut list: Vec<(CellSet, usize)> = Vec::new();
        for zone in zones(&puzzle.houses(), effort.most_boxes()) {
            // A zone and the rest of the grid give the same equations.
            if !list.iter().any(|&(other, _)| other == puzzle.size().cells() - zone.cells) {
                list.push((zone.cells, zone.houses.len()));
            }
        }
        let block = |zones: &[(CellSet, usize)]| {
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
