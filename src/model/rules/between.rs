//! The digits along a line lie strictly between those at its two ends.

use super::prelude::*;

const RADIUS: f32 = 0.4;

pub static BETWEEN: Kind = Kind {
    words: words!("between"),
    shape: Shape::Line,
    holds: |clue, _, grid| {
        let digits = clue.read(grid);
        let (first, last) = (digits[0], digits[digits.len() - 1]);
        digits[1..digits.len() - 1]
            .iter()
            .all(|&digit| first.min(last) < digit && digit < first.max(last))
    },
    lower,
    draw: |clue, _| {
        let mut points = route(&clue.cells);
        let last = points.len() - 1;
        let mut figures = [0, last].map(|end| Figure::ring([points[end]; 2], RADIUS)).to_vec();
        for (end, next) in [(0, 1), (last, last - 1)] {
            points[end] = moved(points[end], heading(points[end], points[next]), RADIUS, 0.0);
        }
        figures.push(Figure::thread(points));
        figures
    },
    ..Kind::BARE
};

/// One way for each pair of digits at the ends.
fn lower(clue: &Clue, puzzle: &Puzzle) -> Vec<Primitive> {
    let last = clue.cells.len() - 1;
    let ends = [clue.cells[0], clue.cells[last]];
    let inner: CellSet = clue.cells[1..last].iter().copied().collect();
    if ends[0] == ends[1] || ends.iter().any(|&end| inner.contains(end)) {
        return vec![Primitive::Digits(ends[0], DigitSet::EMPTY)];
    }
    let digits = puzzle.size().digits();
    let of_stretch = |stretch: &[Cell]| {
        let way = |(first, last): (u8, u8)| {
            let between =
                DigitSet::between(i32::from(first.min(last)) + 1, i32::from(first.max(last)) - 1);
            Way::any()
                .with([0], DigitSet::of(first))
                .with([1], DigitSet::of(last))
                .with(2..2 + stretch.len(), between)
        };
        let pairs = digits.iter().flat_map(|first| digits.iter().map(move |last| (first, last)));
        Ways::primitive(&[&ends, stretch].concat(), pairs.map(way))
    };
    inner.iter().collect::<Vec<_>>().chunks(SIDE - 2).map(of_stretch).collect()
}
