//! Draws a grid in box-drawing characters.
//!
//! Heavy lines bound the boxes and light ones the cages, with each sum in the line above its
//! cage's first cell. A heavy line is dashed where a cage crosses it.

use crate::message::{Message, Value, msg};
use crate::model::{Cage, Cell, CellSet, Grid, House, Puzzle, Rule, symbol, without_overlaps};

/// Indexed by the weights (none, light, heavy) of the arms up, down, left and right, in base 3.
const JUNCTIONS: &str =
    " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";

#[derive(Clone, Copy, PartialEq)]
enum Border {
    None,
    Cage,
    Box,
    BoxInsideCage,
}

impl Border {
    fn weight(self) -> usize {
        (self as usize).min(2)
    }

    fn horizontal(self) -> char {
        [' ', '─', '━', '╍'][self as usize]
    }

    fn vertical(self) -> char {
        [' ', '│', '┃', '╏'][self as usize]
    }
}

/// The cages that lines can show, and the rest: those in pieces, or over another.
fn split_cages(puzzle: &Puzzle) -> (Vec<Cage>, Vec<Cage>) {
    let (whole, in_pieces): (Vec<Cage>, _) =
        puzzle.cages().iter().partition(|cage| cage.cells.is_connected());
    let (drawn, overlapping) = without_overlaps(whole, |cage| cage.cells);
    (drawn, [in_pieces, overlapping].concat())
}

struct Picture<'a> {
    puzzle: &'a Puzzle,
    boxes: Vec<House>,
    cages: Vec<Cage>,
}

impl Picture<'_> {
    /// The cell at coordinates counted from 1, so that 0 is just off the grid.
    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        Cell::new(row, column).filter(|&cell| self.puzzle.size().cells().contains(cell))
    }

    fn border(&self, a: Option<Cell>, b: Option<Cell>) -> Border {
        let pair: CellSet = a.into_iter().chain(b).collect();
        if pair.len() < 2 {
            return if pair.is_empty() { Border::None } else { Border::Box };
        }
        let in_one_box =
            self.boxes.is_empty() || self.boxes.iter().any(|house| pair.is_within(house.cells));
        let cage = self.cages.iter().find(|cage| cage.cells.meets(pair));
        match (in_one_box, cage.map(|cage| pair.is_within(cage.cells))) {
            (true, Some(false)) => Border::Cage,
            (true, _) => Border::None,
            (false, Some(true)) => Border::BoxInsideCage,
            (false, _) => Border::Box,
        }
    }

    fn above(&self, row: usize, column: usize) -> Border {
        self.border(self.cell(row - 1, column), self.cell(row, column))
    }

    fn left_of(&self, row: usize, column: usize) -> Border {
        self.border(self.cell(row, column - 1), self.cell(row, column))
    }

    /// The line of borders above `row`.
    fn rule(&self, row: usize) -> String {
        let mut text = String::new();
        for column in 1..=self.puzzle.side() + 1 {
            let arms = [
                self.left_of(row - 1, column),
                self.left_of(row, column),
                self.above(row, column - 1),
                self.above(row, column),
            ];
            text.extend(
                JUNCTIONS.chars().nth(arms.iter().fold(0, |index, arm| 3 * index + arm.weight())),
            );
            let cage = self.cages.iter().find(|cage| Some(cage.head()) == self.cell(row, column));
            let label = cage.and_then(Cage::sum).map(|sum| sum.to_string()).unwrap_or_default();
            text.extend(label.chars().chain(std::iter::repeat(arms[3].horizontal())).take(3));
        }
        text.trim_end().to_owned()
    }

    fn digits(&self, row: usize, grid: &Grid) -> String {
        let (rules, size) = (self.puzzle.rules, self.puzzle.size());
        let mut text = String::new();
        for column in 1..=size.side() + 1 {
            text.push(self.left_of(row, column).vertical());
            let Some(cell) = self.cell(row, column) else { break };
            let in_window = self.puzzle.windows().iter().any(|window| window.contains(cell));
            let shade = if in_window { '░' } else { ' ' };
            text.push(if rules.contains(Rule::DiagonalDown) && row == column {
                '╲'
            } else {
                shade
            });
            text.push(grid.get(cell).map_or('·', symbol));
            text.push(if rules.contains(Rule::DiagonalUp) && row + column == size.side() + 1 {
                '╱'
            } else {
                shade
            });
        }
        text
    }
}

/// The digits of `grid` on the layout of `puzzle`, ending in a line break.
pub fn draw(puzzle: &Puzzle, grid: &Grid) -> String {
    let picture = Picture { puzzle, boxes: puzzle.boxes(), cages: split_cages(puzzle).0 };
    let mut text = String::new();
    for row in 1..=puzzle.side() + 1 {
        let rule = picture.rule(row);
        if !rule.chars().all(|character| " ┃".contains(character)) {
            text += &(rule + "\n");
        }
        if row <= puzzle.side() {
            text += &(picture.digits(row, grid) + "\n");
        }
    }
    text
}

/// The rules that the picture cannot show.
pub fn legend(puzzle: &Puzzle) -> Vec<Message> {
    let regions = puzzle.extra_regions.iter().map(|&cells| Cage { cells, sum: None });
    let cages =
        split_cages(puzzle).1.into_iter().chain(regions).map(|Cage { cells, sum }| match sum {
            Some(sum) => msg!("picture-also-cage", cells, sum),
            None => msg!("picture-also-region", cells),
        });
    let limits = puzzle.restrictions.iter().map(|(cell, digits)| format!("{cell} {{{digits}}}"));
    let limits =
        (limits.len() > 0).then(|| msg!("picture-also-limits", limits = Value::all(limits)));
    let mut kinds = Vec::new();
    let names = puzzle
        .constraints
        .iter()
        .map(|it| it.clue.kind)
        .chain(puzzle.rules.further().iter().map(|it| it.1));
    names.for_each(|kind| kinds.extend((!kinds.contains(&kind)).then_some(kind)));
    let rules = Value::all(kinds.iter().map(|kind| kind.title()));
    let rules = (!kinds.is_empty()).then(|| msg!("picture-also-rules", rules));
    cages.chain(limits).chain(rules).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn cages_boxes_and_diagonals_are_drawn_and_the_rest_is_listed() {
        let text =
            "size: 4\nrules: diagonal-down\n10: r1c23 r2c3\n3: r34c1\n5: r1c2 r4c4\nr2c1 = 4";
        let puzzle: Puzzle = text.parse().unwrap();
        let expected = "\
┏━━━┯10━┳━━━┯━━━┓
┃╲· │ · ╏ · │ · ┃
┃   └───┨   │   ┃
┃ 4  ╲· ┃ · │ · ┃
┣3━━┯━━━╋━━━┷━━━┫
┃ · │ · ┃╲·   · ┃
┃   │   ┃       ┃
┃ · │ · ┃ ·  ╲· ┃
┗━━━┷━━━┻━━━━━━━┛
";
        assert_eq!(draw(&puzzle, puzzle.givens()), expected);
        assert_eq!(
            legend(&puzzle)[0].text(Language::English),
            "Not drawn: a cage of 5 on r1c2 and r4c4."
        );
    }
}
