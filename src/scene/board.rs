//! Lays out one puzzle's grid.

use super::cage_outline::{bridges, outline};
use super::{Align, Scene, Text, Tone};
use crate::message::msg;
use crate::model::{CELLS, Cage, Cell, CellSet, Grid, House};
use crate::{Error, Puzzle};

/// The side of a cell, in the board's own units.
pub const CELL: f32 = 100.0;
/// Every stretch of an outline is a whole number of these long, so each corner gets a dash.
const PERIOD: f32 = 10.0;
const DASH: [f32; 2] = [3.6, PERIOD - 3.6];
/// Cages that overlap are drawn one inside the other.
const INSETS: [f32; 4] = [10.0, 15.0, 20.0, 25.0];
const SUM_SIZE: f32 = 29.0;
/// The height of a digit, as a part of the size of its font.
pub const DIGIT_HEIGHT: f32 = 0.714;

pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    /// With extra regions as cages without a sum, and the inset of each.
    cages: Vec<(Cage, f32)>,
}

pub fn corner(cell: Cell) -> (f32, f32) {
    (cell.x() as f32 * CELL, cell.y() as f32 * CELL)
}

/// No less than the width of a sum with its letters, known without the font.
fn width_of(label: &Text) -> f32 {
    let ems = |character| match character {
        '0'..='9' => 0.572,
        'm' | 'w' => 0.94,
        _ => 0.62,
    };
    label.size * label.text.chars().map(ems).sum::<f32>()
}

pub fn shade(scene: &mut Scene, tone: Tone, cells: CellSet) {
    cells.iter().map(corner).for_each(|(x, y)| scene.area(tone, [x, y, CELL, CELL]));
}

/// A label for the `index`th cage in pieces: a to z, then aa and so on.
fn letters(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8).to_string().repeat(1 + index / 26)
}

impl<'a> Board<'a> {
    /// Fails if so many cages overlap that they could not be told apart.
    pub fn new(puzzle: &'a Puzzle) -> Result<Board<'a>, Error> {
        let (mut layers, mut cages) = ([CellSet::EMPTY; INSETS.len()], Vec::new());
        let extra = puzzle.extra_regions.iter().map(|&cells| Cage { cells, sum: None });
        for cage in puzzle.cages.iter().copied().chain(extra) {
            let layer = layers.iter().position(|taken| !taken.meets(cage.cells));
            let layer = layer.ok_or_else(|| {
                msg!("render-too-many-layers", cell = cage.head(), most = INSETS.len())
            })?;
            layers[layer] |= cage.cells;
            cages.push((cage, INSETS[layer]));
        }
        Ok(Board { puzzle, cages })
    }

    pub fn extent(&self) -> f32 {
        self.puzzle.side() as f32 * CELL
    }

    pub fn blank(&self) -> Scene {
        Scene::new(self.extent(), self.extent())
    }

    /// What lies under everything else.
    pub fn windows(&self) -> Scene {
        let mut scene = self.blank();
        for window in House::WINDOWS.into_iter().filter(|_| self.puzzle.rules.hyper) {
            let (x, y) = window.first().map(corner).unwrap_or_default();
            scene.area(Tone::Window, [x, y, 3.0 * CELL, 3.0 * CELL]);
        }
        scene
    }

    /// The lines and the cages, without any digit.
    pub fn frame(&self) -> Scene {
        let (mut scene, extent) = (self.blank(), self.extent());
        scene.lines(Tone::Diagonal, 2.5, None, self.diagonals());
        let inner = (1..self.puzzle.side()).map(|line| line as f32 * CELL);
        scene.lines(
            Tone::Rule,
            1.4,
            None,
            inner.flat_map(|at| [[at, 0.0, at, extent], [0.0, at, extent, at]]).collect(),
        );
        let mut heavy: Vec<_> =
            self.puzzle.boxes().iter().flat_map(|house| outline(house.cells, 0.0)).collect();
        heavy.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
        heavy.dedup();
        scene.lines(Tone::Ink, 5.5, None, heavy);
        self.draw_cages(&mut scene);
        scene
    }

    /// The diagonals, which stop short of a sum in their way.
    fn diagonals(&self) -> Vec<[f32; 4]> {
        let (size, rules) = (self.puzzle.size(), self.puzzle.rules);
        let pieces = self.cages.iter().flat_map(|(cage, _)| cage.cells.pieces());
        let heads: CellSet = pieces.filter_map(CellSet::first).collect();
        let falling =
            House::diagonal_down(size).iter().filter(|_| rules.diagonal_down).map(|cell| {
                let ((x, y), skipped) =
                    (corner(cell), if heads.contains(cell) { 36.0 } else { 0.0 });
                [x + skipped, y + skipped, x + CELL, y + CELL]
            });
        let rising = rules.diagonal_up.then_some([0.0, self.extent(), self.extent(), 0.0]);
        falling.chain(rising).collect()
    }

    fn draw_cages(&self, scene: &mut Scene) {
        let (mut dashed, mut solid, mut labels, mut lettered) =
            (Vec::new(), Vec::new(), Vec::new(), 0);
        // How far the labels reach into each cell.
        let mut reach = [0f32; CELLS];
        for &(Cage { cells, sum }, inset) in &self.cages {
            dashed.extend(outline(cells, inset));
            let mut label = sum.map(|sum| sum.to_string()).unwrap_or_default();
            let joins = bridges(cells, inset);
            let labelled = if joins.is_some() { 1 } else { CELLS };
            if joins.is_none() {
                label += &letters(lettered);
                lettered += 1;
            }
            solid.extend(joins.into_iter().flatten());
            for head in cells
                .pieces()
                .take(labelled)
                .filter_map(CellSet::first)
                .filter(|_| !label.is_empty())
            {
                let ((x, y), left) = (corner(head), (inset - 3.0).max(reach[head.index()]));
                let text = Text::new(
                    &label,
                    x + left,
                    y + inset - 3.0 + DIGIT_HEIGHT * SUM_SIZE,
                    SUM_SIZE,
                )
                .align(Align::Start);
                reach[head.index()] = left + width_of(&text) + 6.0;
                labels.push(text.tone(Tone::Cage));
            }
        }
        for label in &labels {
            let gap = [
                label.x - 1.0,
                label.y - DIGIT_HEIGHT * SUM_SIZE - 1.0,
                label.x + width_of(label) + 2.0,
                label.y + 4.0,
            ];
            dashed = dashed.into_iter().flat_map(|segment| around(segment, gap)).collect();
        }
        scene.lines(Tone::Cage, 1.7, Some(DASH), dashed);
        scene.lines(Tone::Cage, 3.0, None, solid);
        labels.into_iter().for_each(|label| scene.add(label));
    }

    pub fn digit(&self, cell: Cell, digit: u8) -> Text {
        // Among cages a digit sits a little low, clear of the sum.
        let ((x, y), (size, middle)) =
            (corner(cell), if self.cages.is_empty() { (62.0, 50.0) } else { (54.0, 55.0) });
        let text = Text::new(digit, x + CELL / 2.0, y + middle + size * DIGIT_HEIGHT / 2.0, size);
        if self.puzzle.givens.get(cell).is_some() { text.bold() } else { text.tone(Tone::Entry) }
    }

    /// A pencil mark, in its place on a 3×3 pad.
    pub fn mark(&self, cell: Cell, digit: u8) -> Text {
        let ((x, y), (row, column)) =
            (corner(cell), (f32::from((digit - 1) / 3), f32::from((digit - 1) % 3)));
        let (size, top, step) =
            if self.cages.is_empty() { (26.0, 32.0, 28.0) } else { (21.0, 46.0, 19.5) };
        Text::new(digit, x + CELL / 2.0 + (column - 1.0) * (step + 2.0), y + top + row * step, size)
            .tone(Tone::Faint)
    }

    /// The whole puzzle, and its `solution` if there is one.
    pub fn with_digits(&self, solution: Option<&Grid>) -> Scene {
        let (mut scene, grid) = (self.windows(), solution.unwrap_or(&self.puzzle.givens));
        scene.items.extend(self.frame().items);
        grid.filled().for_each(|(cell, digit)| scene.add(self.digit(cell, digit)));
        for &(cell, digits) in
            self.puzzle.restrictions.iter().filter(|&&(cell, _)| grid.get(cell).is_none())
        {
            digits.iter().for_each(|digit| scene.add(self.mark(cell, digit)));
        }
        scene
    }
}

/// The parts of a level or upright `segment` outside `gap` (left, top, right, bottom), cut at
/// whole dashes.
fn around(segment: [f32; 4], gap: [f32; 4]) -> impl Iterator<Item = [f32; 4]> {
    let along = usize::from(segment[0] == segment[2]);
    let (start, end, across) = (segment[along], segment[along + 2], segment[1 - along]);
    let is_cut = (gap[1 - along]..gap[3 - along]).contains(&across)
        && start < gap[along + 2]
        && end > gap[along];
    let periods = |at: f32| (at - start) / PERIOD;
    let parts = match is_cut {
        true => [
            (start, start + periods(gap[along]).floor() * PERIOD),
            (start + periods(gap[along + 2]).ceil() * PERIOD, end),
        ],
        false => [(start, end), (end, end)],
    };
    parts.into_iter().filter(|(from, to)| from < to).map(move |(from, to)| {
        let mut part = segment;
        (part[along], part[along + 2]) = (from, to);
        part
    })
}
