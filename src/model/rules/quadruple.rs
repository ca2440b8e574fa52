//! The digits in a circle are among the four cells round it, as often as they are listed.

use super::prelude::*;

pub static QUADRUPLE: Kind = Kind {
    words: words!("quadruple"),
    shape: Shape::Corner,
    number: Number::Digits,
    holds: |clue, _, grid| {
        let listed = |digit: u8| clue.digits.iter().filter(|&&other| other == digit).count();
        let held =
            |digit: u8| clue.cells.iter().filter(|&&cell| grid.get(cell) == Some(digit)).count();
        clue.digits.iter().all(|&digit| held(digit) >= listed(digit))
    },
    lower,
    draw: |clue, _| {
        let [x, y] = middle(&clue.cells);
        let rows: Vec<&[u8]> = clue.digits.chunks(2).collect();
        let size = if clue.digits.iter().any(|&digit| digit > 9) { 0.15 } else { 0.21 };
        let label = |(index, row): (usize, &&[u8])| {
            let text = row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
            Figure::label(
                text,
                [x, y + 0.19 * (index as f32 - (rows.len() - 1) as f32 / 2.0)],
                size,
            )
        };
        Figure::button([x, y], 0.58).into_iter().chain(rows.iter().enumerate().map(label)).collect()
    },
    ..Kind::BARE
};

/// One way for each choice of cells for the digits.
fn lower(clue: &Clue, _: &Puzzle) -> Vec<Primitive> {
    let mut ways = vec![Way::any()];
    for digit in clue.digits.iter().copied().map(DigitSet::of) {
        let room = Vec::with_capacity(4 * ways.len());
        for way in std::mem::replace(&mut ways, room) {
            // Of two like digits, the later takes a later cell.
            let free = (0..4).rev().take_while(|&slot| way.digits[slot] != digit);
            let free = free.filter(|&slot| way.digits[slot] == DigitSet::ALL);
            ways.extend(free.map(|slot| way.clone().with([slot], digit)));
        }
    }
    vec![Ways::primitive(&clue.cells, ways)]
}
