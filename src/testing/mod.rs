//! Seeded random puzzles and small helpers for the tests. Only [`mixes`] uses the engine.

pub mod mixes;

use crate::model::{Cell, CellSet, DigitSet, Grid, House, Puzzle, PuzzleBuilder, Rule, Size};
use crate::oracle;
use crate::random::Random;

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(cell).collect()
}

pub const HYPER_SOLUTION: &str =
    "946832715152697834738451296819726543475319682263548179327985461584163927691274358";

/// A HyperSudoku solution, one with diagonals, and one with both.
const SEED_GRIDS: [&str; 3] = [
    HYPER_SOLUTION,
    "365897241784132596129456873642583719531679428978214635296348157853721964417965382",
    "794625183256318974381794256849271635672583491513946827925467318167839542438152769",
];

/// A full grid, with its digits relabelled at random.
fn random_solution(size: Size, random: &mut Random) -> Grid {
    let grid: Grid = if size == Size::Nine && random.chance(60) {
        SEED_GRIDS[random.below(3)].parse().unwrap()
    } else {
        std::iter::repeat_with(|| {
            let mut start = Puzzle::builder(size.side());
            for digit in 1..=size as u8 {
                start.given(random.pick(size.cells().iter()).unwrap(), digit);
            }
            oracle::some_solutions(&start.build().unwrap(), 1).pop()
        })
        .find_map(|grid| grid)
        .unwrap()
    };
    let labels = random.shuffled(1..=size as u8);
    Grid {
        size,
        digits: grid.digits.map(|digit| if digit == 0 { 0 } else { labels[digit as usize - 1] }),
    }
}

fn digits_in(solution: &Grid, cells: CellSet) -> DigitSet {
    cells.iter().filter_map(|cell| solution.get(cell)).map(DigitSet::of).collect()
}

/// Up to `count` cells of `room` with different digits; a connected shape unless `scattered`.
fn group(
    solution: &Grid,
    room: CellSet,
    count: usize,
    scattered: bool,
    random: &mut Random,
) -> CellSet {
    let mut group = CellSet::EMPTY;
    for _ in 0..count {
        let near =
            if scattered || group.is_empty() { room } else { group.with_neighbours() & room };
        let used = digits_in(solution, group);
        let fresh = near.iter().filter(|&cell| !used.contains(solution.get(cell).unwrap()));
        group |= random.pick(fresh).map_or(CellSet::EMPTY, CellSet::of);
    }
    group
}

/// Cages that tile the grid, each of a size in `sizes` where there is room.
fn tiling(solution: &Grid, sizes: std::ops::Range<usize>, random: &mut Random) -> Vec<CellSet> {
    let (mut room, mut cages) = (solution.size.cells(), Vec::new());
    while !room.is_empty() {
        let cage = group(solution, room, sizes.start + random.below(sizes.len()), false, random);
        room -= cage;
        cages.push(cage);
    }
    cages
}

fn add_rules(draft: &mut PuzzleBuilder, solution: &Grid, random: &mut Random) {
    let size = solution.size;
    let holds = |&cells: &CellSet| digits_in(solution, cells) == size.digits();
    for (rule, houses) in [
        (Rule::Hyper, House::windows(Size::Nine)),
        (Rule::DiagonalDown, vec![House::diagonal_down(size)]),
        (Rule::DiagonalUp, vec![House::diagonal_up(size)]),
    ] {
        if houses.iter().all(holds) && random.chance(70) {
            draft.rule(rule);
        }
    }
    if random.chance(25) {
        // Swapping two cells with one digit between boxes keeps the solution.
        let mut regions: Vec<CellSet> =
            (0..size.side()).map(|number| size.box_cells(number)).collect();
        for _ in 0..size.side() {
            let a = random.pick(size.cells().iter()).unwrap();
            let b = random.pick(
                size.cells().iter().filter(|&b| b != a && solution.get(b) == solution.get(a)),
            );
            let pair: CellSet = [a, b.unwrap()].into_iter().collect();
            regions
                .iter_mut()
                .filter(|region| region.meets(pair))
                .for_each(|region| *region = *region ^ pair);
        }
        for region in regions {
            draft.region(region);
        }
    }
    while random.chance(20) {
        let count = size.side() - random.below(3);
        draft.extra_region(group(solution, size.cells(), count, true, random));
    }
}

fn add_cages(draft: &mut PuzzleBuilder, solution: &Grid, random: &mut Random) {
    let size = solution.size;
    let mut cages = tiling(solution, 1..2 + random.below(size.side()), random);
    let kept = [100, 100, 90, 40][random.below(4)];
    cages.retain(|_| random.chance(kept));
    for _ in 0..[0, 0, 2, 40][random.below(4)] {
        cages.push(group(
            solution,
            size.cells(),
            1 + random.below(size.side()),
            random.chance(50),
            random,
        ));
    }
    let with_sum = [100, 100, 85][random.below(3)];
    for cage in random.shuffled(cages) {
        draft.cage(random.chance(with_sum).then(|| digits_in(solution, cage).sum()), cage);
    }
}

/// Any size and any mix of rules, with few enough solutions for the oracle to list: often one,
/// often several, and now and then none.
pub fn random_puzzle(seed: u64) -> Puzzle {
    let random = &mut Random::new(seed, 0);
    let size = [Size::Four, Size::Six, Size::Nine, Size::Nine][random.below(4)];
    let solution = random_solution(size, random);
    let mut draft = Puzzle::builder(size.side());
    add_rules(&mut draft, &solution, random);
    if random.chance(70) {
        add_cages(&mut draft, &solution, random);
    }
    let fewest = match (size, draft.cages.len()) {
        (Size::Four, _) => 0,
        (Size::Six, cages) => 8usize.saturating_sub(cages / 2),
        (_, cages) => 32 - cages.min(24) / 2,
    };
    let order = random.shuffled(size.cells());
    for &cell in &order[..fewest + random.below(size.side())] {
        draft.given(cell, solution.get(cell).unwrap());
    }
    while random.chance(30) {
        let cell = order[random.below(order.len())];
        let digits = (1..=size as u8)
            .filter(|&digit| solution.get(cell) == Some(digit) || random.chance(50));
        draft.restrict(cell, digits.collect::<Vec<_>>());
    }
    if random.chance(20) {
        match draft.cages.iter_mut().find_map(|cage| cage.sum.as_mut()) {
            Some(sum) => *sum += [1, 2, 60][random.below(3)],
            None => _ = draft.given(order[order.len() - 1], 1 + random.below(size.side()) as u8),
        }
    }
    draft.build().unwrap()
}

/// A killer with large cages and no givens, too slow for the oracle, and one of its solutions.
pub fn hard_killer(seed: u64) -> (Puzzle, Grid) {
    let random = &mut Random::new(seed, 1);
    let solution = random_solution(Size::Nine, random);
    let mut draft = Puzzle::builder(9);
    for cage in tiling(&solution, 4..7, random) {
        draft.cage(Some(digits_in(&solution, cage).sum()), cage);
    }
    (draft.build().unwrap(), solution)
}
