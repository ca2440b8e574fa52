//! Parts of drawings that several rules share.

use crate::model::figure::{Figure, Ink, Point, centre, chevron, heading, middle, moved};
use crate::model::{Clue, Puzzle, Shape};

fn mark(clue: &Clue, puzzle: &Puzzle) -> Option<String> {
    let (letter, number) = (clue.kind.letter?, clue.stated_number(puzzle.size()));
    Some(number.map_or(letter.to_string(), |number| format!("{letter}{number}")))
}

/// What is written on a line, if the puzzle has lines of another kind. Colour alone would fail in
/// print, and for many eyes.
pub fn line_mark(clue: &Clue, puzzle: &Puzzle) -> Option<String> {
    let own = mark(clue, puzzle)?;
    let mut marks = puzzle.clues.iter().filter_map(|other| mark(other, puzzle));
    marks.any(|other| other != own).then_some(own)
}

/// The middle of a step of a line: if there is one, of the first that passes no cage's sum.
fn clear_of_sums(clue: &Clue, puzzle: &Puzzle) -> Point {
    let heads = || puzzle.cages.iter().filter_map(|cage| cage.cells.first()).map(centre);
    // A sum lies between its cell's top left corner and the middle of its top edge.
    let is_clear = |&[x, y]: &Point| {
        heads().all(|[across, down]| y != down - 0.5 || !(across - 0.5..=across).contains(&x))
    };
    clue.cells.windows(2).map(middle).find(is_clear).unwrap_or(middle(&clue.cells[..2]))
}

pub fn coloured_line(clue: &Clue, puzzle: &Puzzle) -> Vec<Figure> {
    let ink = clue.kind.ink;
    let mut figures = vec![Figure::line(&clue.cells, 0.2, ink)];
    if let Some(mark) = line_mark(clue, puzzle) {
        // As large as a sum, so that a book which has room for those has room for this.
        let (at, diameter) = (clear_of_sums(clue, puzzle), 0.26 + 0.14 * mark.len() as f32);
        figures.extend([Figure::disc(at, diameter, ink), Figure::label(mark, at, 0.3)]);
    }
    figures
}

/// A letter or number on the edge between two cells.
pub fn on_edge(clue: &Clue, text: impl ToString) -> Vec<Figure> {
    let at = middle(&clue.cells);
    vec![Figure::disc(at, 0.28, Ink::Paper), Figure::label(text, at, 0.3)]
}

/// A `>` on the edge between two cells, which points at the second.
pub fn greater_sign(clue: &Clue) -> Vec<Figure> {
    let (at, towards) =
        (middle(&clue.cells), heading(centre(clue.cells[0]), centre(clue.cells[1])));
    let sign = chevron(moved(at, towards, 0.07, 0.0), towards, 0.14, 0.1);
    vec![Figure::disc(at, 0.28, Ink::Paper), Figure::sign(sign)]
}

/// Where a clue stands outside the grid, and its step towards its cells. One that would cover an
/// earlier clue stands further back.
pub fn outside(clue: &Clue, puzzle: &Puzzle) -> (Point, Point) {
    let mut taken: Vec<Point> = Vec::new();
    let is_outside = |other: &&Clue| matches!(other.kind.shape, Shape::Across | Shape::Diagonal);
    let earlier = puzzle.clues.iter().take_while(|&other| other != clue).filter(is_outside);
    let place = |clue: &Clue| {
        let (down, right) = clue.direction(puzzle.size());
        let step = [right as f32, down as f32];
        let mut at = moved(centre(clue.cells[0]), step, -1.0, 0.0);
        while taken.contains(&at) {
            at = moved(at, step, -1.0, 0.0);
        }
        taken.push(at);
        (at, step)
    };
    earlier.chain([clue]).map(place).fold(Default::default(), |_, last| last)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lines_letter_covers_no_sum() {
        let place = |clues: &str| {
            let puzzle: Puzzle = clues.parse().unwrap();
            clear_of_sums(&puzzle.clues[0], &puzzle)
        };
        assert_eq!(place("renban: r1c1 r2c1 r3c1"), [0.5, 1.0]);
        assert_eq!(place("renban: r1c1 r2c1 r3c1\n3: r2c12"), [0.5, 2.0]);
        assert_eq!(place("renban: r1c1 r2c2 r2c3\n3: r2c23"), [2.0, 1.5]);
    }
}
