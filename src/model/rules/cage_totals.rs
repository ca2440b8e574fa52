//! Greater-than killer: a sign on the wall between two cages compares their totals. A cell in no cage
//! counts by itself.

use super::prelude::*;

/// The cells of the cages on either side of the sign.
fn sides(clue: &Clue, puzzle: &Puzzle) -> [Vec<Cell>; 2] {
    [clue.cells[0], clue.cells[1]].map(|cell| {
        let cage = puzzle.cages.iter().find(|cage| cage.cells.contains(cell));
        cage.map_or(vec![cell], |cage| cage.cells().collect())
    })
}

fn fault(clue: &Clue, puzzle: &Puzzle) -> Option<Message> {
    let [first, second] = sides(clue, puzzle);
    match (clue.cell_set() & puzzle.doubly_caged_cells()).first() {
        Some(cell) => Some(msg!("sign-on-two-cages", cell)),
        None => (first == second).then(|| msg!("sign-inside-cage")),
    }
}

fn excess(clue: &Clue, puzzle: &Puzzle, grid: &Grid) -> i32 {
    let total = |cells: Vec<Cell>| cells.iter().map(|&cell| grid.at(cell)).sum::<i32>();
    let [first, second] = sides(clue, puzzle).map(total);
    first - second
}

/// A cage that has a sum stands as that number.
fn difference(clue: &Clue, puzzle: &Puzzle) -> Equation {
    let [(first, first_sum), (second, second_sum)] = sides(clue, puzzle).map(|cells| {
        let own: CellSet = cells.iter().copied().collect();
        match puzzle.sums().find(|&(cage, _)| cage == own) {
            Some((_, sum)) => (Vec::new(), sum),
            None => (cells, 0),
        }
    });
    Equation { total: second_sum - first_sum, ..Equation::balancing(&first, &second) }
}

pub static GREATER_TOTAL: Kind = Kind {
    words: words!("greater-total"),
    shape: Shape::Edge,
    fault,
    holds: |clue, puzzle, grid| excess(clue, puzzle, grid) > 0,
    lower: |clue, puzzle| vec![Primitive::Exceeds(difference(clue, puzzle))],
    draw: |clue, _| {
        let sign = greater_sign(clue).pop();
        Figure::button(middle(&clue.cells), 0.36).into_iter().chain(sign).collect()
    },
    ..Kind::BARE
};

pub static EQUAL_TOTALS: Kind = Kind {
    words: words!("equal-totals"),
    shape: Shape::Edge,
    fault,
    holds: |clue, puzzle, grid| excess(clue, puzzle, grid) == 0,
    lower: |clue, puzzle| vec![Primitive::Sum(difference(clue, puzzle))],
    draw: |clue, _| {
        let at = middle(&clue.cells);
        let bar =
            |aside| Figure::sign([-0.08, 0.08].map(|end| [at[0] + end, at[1] + aside]).to_vec());
        Figure::button(at, 0.36).into_iter().chain([-0.045, 0.045].map(bar)).collect()
    },
    ..Kind::BARE
};
