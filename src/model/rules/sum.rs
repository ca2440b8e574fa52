//! A cage whose digits may repeat. A cell that is listed twice counts twice.

use super::prelude::*;

pub static SUM: Kind = Kind {
    words: words!("repeating-cage"),
    shape: Shape::Area,
    number: Number::Needed(1),
    holds: |clue, _, grid| clue.read(grid).iter().sum::<i32>() == clue.value(),
    lower: |clue, _| {
        let terms = clue.cells.iter().map(|&cell| (cell, 1));
        vec![Primitive::Sum(Equation::of_terms(terms, clue.value()))]
    },
    draw,
    ..Kind::BARE
};

fn draw(clue: &Clue, _: &Puzzle) -> Vec<Figure> {
    if matches!(clue.cells[..], [first, second] if first.is_beside(second)) {
        let at = middle(&clue.cells);
        return [Figure::button(at, 0.38), vec![Figure::label(clue.value(), at, 0.22)]].concat();
    }
    let label = clue.value().to_string();
    let repeats = clue.cells.chunk_by(Cell::eq).filter(|same| same.len() > 1);
    let notes = repeats.map(|same| Figure::footnote(format!("×{}", same.len()), same[0]));
    notes.chain([Figure::Outline { cells: clue.cell_set(), label, is_dashed: false }]).collect()
}
