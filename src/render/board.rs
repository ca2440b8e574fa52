//! Lays out one puzzle's grid.

use super::cage_outline::{bridges, outline};
use super::scene::{Align, Scene, Text, Tone};
use crate::message::msg;
use crate::model::{CELLS, Cage, Cell, CellSet, DigitSet, Grid, House};
use crate::report::{Pencil, StepJson};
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
const DIGIT_HEIGHT: f32 = 0.714;

pub struct Board<'a> {
    puzzle: &'a Puzzle,
    /// With extra regions as cages without a sum, and the inset of each.
    cages: Vec<(Cage, f32)>,
}

fn corner(cell: Cell) -> (f32, f32) {
    (cell.x() as f32 * CELL, cell.y() as f32 * CELL)
}

fn shade(scene: &mut Scene, tone: Tone, cells: CellSet) {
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

    fn blank(&self) -> Scene {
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

    /// The numbers of the rows and columns, just outside the grid.
    pub fn coordinates(&self) -> Scene {
        let mut scene = self.blank();
        for number in 1..=self.puzzle.side() {
            let middle = (number as f32 - 0.5) * CELL;
            scene.add(Text::new(number, middle, -11.0, 22.0).tone(Tone::Faint));
            scene.add(Text::new(number, -17.0, middle + 8.0, 22.0).tone(Tone::Faint));
        }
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
                reach[head.index()] = left + text.width() + 6.0;
                labels.push(text.tone(Tone::Cage));
            }
        }
        for label in &labels {
            let gap = [
                label.x - 1.0,
                label.y - DIGIT_HEIGHT * SUM_SIZE - 1.0,
                label.x + label.width() + 2.0,
                label.y + 4.0,
            ];
            dashed = dashed.into_iter().flat_map(|segment| around(segment, gap)).collect();
        }
        scene.lines(Tone::Cage, 1.7, Some(DASH), dashed);
        scene.lines(Tone::Cage, 3.0, None, solid);
        labels.into_iter().for_each(|label| scene.add(label));
    }

    fn digit(&self, cell: Cell, digit: u8) -> Text {
        // Among cages a digit sits a little low, clear of the sum.
        let ((x, y), (size, middle)) =
            (corner(cell), if self.cages.is_empty() { (62.0, 50.0) } else { (54.0, 55.0) });
        let text = Text::new(digit, x + CELL / 2.0, y + middle + size * DIGIT_HEIGHT / 2.0, size);
        if self.puzzle.givens.get(cell).is_some() { text.bold() } else { text.tone(Tone::Entry) }
    }

    /// A pencil mark, in its place on a 3×3 pad.
    fn mark(&self, cell: Cell, digit: u8) -> Text {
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

    /// What a step rests on and what it changes, to lie between the windows and the frame.
    pub fn highlights(&self, step: &StepJson) -> Scene {
        let mut scene = self.blank();
        let changed: CellSet =
            step.place.iter().chain(&step.remove).map(|&(cell, _)| cell).collect();
        if let Some(highlight) = &step.highlight {
            let premises = highlight.cells | highlight.cages.iter().copied().collect();
            let houses: CellSet = highlight.houses.iter().copied().collect();

            for (tone, cells) in
                [(Tone::House, houses - premises - changed), (Tone::Premise, premises - changed)]
            {
                self.tint(&mut scene, tone, cells);
            }
            scene.lines(Tone::Placed, 5.0, None, outline(houses, 4.0));
        }
        self.tint(&mut scene, Tone::Conclusion, changed);
        scene
    }

    /// Inside a window, it leaves a rim of each cell grey.
    fn tint(&self, scene: &mut Scene, tone: Tone, cells: CellSet) {
        let windows: CellSet =
            House::WINDOWS.into_iter().filter(|_| self.puzzle.rules.hyper).collect();
        shade(scene, tone, cells - windows);
        (cells & windows)
            .iter()
            .map(corner)
            .for_each(|(x, y)| scene.area(tone, [x + 10.0, y + 10.0, CELL - 20.0, CELL - 20.0]));
    }

    /// The digits and pencil marks before `step`, with its digits written in and its removals
    /// struck out.
    pub fn pencilled(&self, pencil: &Pencil, step: &StepJson) -> Scene {
        let mut scene = self.blank();
        pencil.grid.filled().for_each(|(cell, digit)| scene.add(self.digit(cell, digit)));
        let open = self.puzzle.size().cells() - step.place.iter().map(|&(cell, _)| cell).collect();
        // In this order, the marks of one line of the picture follow each other.
        for (y, third) in (0..self.puzzle.side())
            .flat_map(|y| (0..3).map(move |third| (y, DigitSet(0b111 << (3 * third)))))
        {
            for cell in open & self.puzzle.size().row(y) {
                let kept = (pencil.marks(cell) & third)
                    .iter()
                    .filter(|&digit| !step.remove.contains(&(cell, digit)));
                kept.for_each(|digit| scene.add(self.mark(cell, digit)));
            }
        }
        step.place.iter().for_each(|&(cell, digit)| {
            scene.add(self.digit(cell, digit).bold().tone(Tone::Placed))
        });
        let mut strokes = Vec::new();
        for &(cell, digit) in &step.remove {
            let mark = self.mark(cell, digit).bold().tone(Tone::Removed);
            strokes.push([mark.x - 8.0, mark.y, mark.x + 8.0, mark.y - DIGIT_HEIGHT * mark.size]);
            scene.add(mark);
        }
        scene.lines(Tone::Removed, 1.8, None, strokes);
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
