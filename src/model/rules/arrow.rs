//! A shaft adds up to its bulb, which is the first cell. A pill is a bulb of two or three cells, read
//! as a decimal number.

use super::prelude::*;

const RADIUS: f32 = 0.4;

/// The bulb, and the shaft.
pub fn parts(clue: &Clue) -> (&[Cell], &[Cell]) {
    clue.cells.split_at(clue.number.map_or(1, |length| length as usize))
}

fn holds(clue: &Clue, _: &Puzzle, grid: &Grid) -> bool {
    let digits = clue.read(grid);
    let (bulb, shaft) = digits.split_at(parts(clue).0.len());
    bulb[1..].iter().all(|&digit| digit <= 9)
        && bulb.iter().fold(0, |number, digit| 10 * number + digit) == shaft.iter().sum::<i32>()
}

fn lower(clue: &Clue, puzzle: &Puzzle) -> Vec<Primitive> {
    let (bulb, shaft) = parts(clue);
    let places = bulb.iter().rev().zip([-1, -10, -100]).map(|(&cell, weight)| (cell, weight));
    let sum = Equation::of_terms(shaft.iter().map(|&cell| (cell, 1)).chain(places), 0);
    let later = bulb[1..].iter().filter(|_| puzzle.size().is_large());
    let decimal = later.map(|&cell| Primitive::Digits(cell, DigitSet::up_to(9)));
    decimal.chain([Primitive::Sum(sum)]).collect()
}

fn draw(clue: &Clue, _: &Puzzle) -> Vec<Figure> {
    let (bulb, shaft) = parts(clue);
    let gap = |cell: &&Cell| cell.distance(shaft[0]).0.pow(2) + cell.distance(shaft[0]).1.pow(2);
    let start = centre(*bulb.iter().min_by_key(gap).unwrap_or(&bulb[0]));
    let mut points = vec![moved(start, heading(start, centre(shaft[0])), RADIUS, 0.0)];
    points.extend(route(shaft));
    let last = points.len() - 1;
    let head = chevron(points[last], heading(points[last - 1], points[last]), 0.2, 0.16);
    let ring = Figure::ring([bulb[0], bulb[bulb.len() - 1]].map(centre), RADIUS);
    let mut figures = vec![ring, Figure::thread(points), Figure::thread(head)];
    // A pill that does not read from the left or the top has to say how it does.
    if !bulb.is_sorted() {
        figures.extend(
            bulb.iter()
                .rev()
                .zip(["×1", "×10", "×100"])
                .map(|(&cell, place)| Figure::footnote(place, cell)),
        );
    }
    figures
}

pub static ARROW: Kind =
    Kind { words: words!("arrow"), shape: Shape::Line, holds, lower, draw, ..Kind::BARE };

pub static PILL_ARROW: Kind = Kind {
    words: words!("pill-arrow"),
    shape: Shape::Line,
    number: Number::Usually(|_| 2),
    fault: |clue, _| {
        let fits = (2..=3).contains(&clue.value()) && clue.cells.len() > clue.value() as usize;
        (!fits).then(|| msg!("pill-needs-shaft"))
    },
    holds,
    lower,
    draw,
    ..Kind::BARE
};
