//! Lays out one puzzle's grid.

use super::cage_outline::{bridges, outline};
use super::{Align, Scene, Text, Tone, figures};
use crate::message::{Value, msg};
use crate::model::figure::{Depth, Figure, centre, letters};
use crate::model::rules::cage::CAGE;
use crate::model::{CELLS, Cell, CellSet, Clue, Grid, House};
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
    figures: Vec<Figure>,
    /// With extra regions as cages without a sum.
    cages: Vec<Outline>,
    /// The room for clues to the left and above, and to the right and below.
    pub margins: [f32; 2],
    sum_size: f32,
    /// Where there are no cages.
    digit_size: f32,
    /// Cells to draw the eye to.
    marked: CellSet,
}

struct Outline {
    cells: CellSet,
    label: String,
    is_dashed: bool,
    inset: f32,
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

/// Far smaller than its cell, so that the lines of clues still show round it.
fn patch_behind(digit: &Text) -> [f32; 4] {
    let rim = 0.14 * digit.size;
    let (width, height) = (width_of(digit) + 2.0 * rim, DIGIT_HEIGHT * digit.size + 2.0 * rim);
    [digit.x - width / 2.0, digit.y + rim - height, width, height]
}

impl<'a> Board<'a> {
    /// Fails if so many cages overlap that they could not be told apart.
    pub fn new(puzzle: &'a Puzzle) -> Result<Board<'a>, Error> {
        let extra = puzzle.extra_regions.iter().map(|&cells| Clue::new(&CAGE, cells));
        Board::with(puzzle, puzzle.cage_clues().chain(extra).chain(puzzle.rules_and_clues()))
    }

    /// With the rules of the whole grid alone, for an answer.
    pub fn bare(puzzle: &'a Puzzle) -> Result<Board<'a>, Error> {
        let rules = puzzle.rules_and_clues().filter(|clue| clue.cells.is_empty());
        Board::with(puzzle, rules).map(|board| Board { digit_size: 70.0, ..board })
    }

    fn with(puzzle: &'a Puzzle, clues: impl Iterator<Item = Clue>) -> Result<Board<'a>, Error> {
        let (mut layers, mut cages) = ([CellSet::EMPTY; INSETS.len()], Vec::new());
        let figures: Vec<Figure> = clues.flat_map(|clue| (clue.kind.draw)(&clue, puzzle)).collect();
        for figure in &figures {
            let &Figure::Outline { cells, ref label, is_dashed } = figure else { continue };
            let layer = layers.iter().position(|taken| !taken.meets(cells));
            let layer = layer.ok_or_else(|| {
                msg!(
                    "render-too-many-layers",
                    cell = Value::all(cells.first()),
                    most = INSETS.len()
                )
            })?;
            layers[layer] |= cells;
            cages.push(Outline { cells, label: label.clone(), is_dashed, inset: INSETS[layer] });
        }
        let margins = figures::margins(&figures, puzzle.side());
        Ok(Board {
            puzzle,
            figures,
            cages,
            margins,
            sum_size: SUM_SIZE,
            digit_size: 62.0,
            marked: CellSet::EMPTY,
        })
    }

    /// Enlarges the cages' sums to this `size`, if they are smaller.
    pub fn with_sums_of(self, size: f32) -> Board<'a> {
        Board { sum_size: self.sum_size.max(size), ..self }
    }

    pub fn marking(self, marked: CellSet) -> Board<'a> {
        Board { marked, ..self }
    }

    /// The side of the grid itself, whose top left is the origin.
    pub fn extent(&self) -> f32 {
        self.puzzle.side() as f32 * CELL
    }

    /// With its margins.
    pub fn span(&self) -> f32 {
        self.margins[0] + self.extent() + self.margins[1]
    }

    pub fn blank(&self) -> Scene {
        Scene::new(self.extent(), self.extent())
    }

    /// What lies under everything else.
    pub fn ground(&self) -> Scene {
        let mut scene = self.blank();
        figures::draw(&mut scene, &self.figures, Depth::Ground);
        scene
    }

    /// The cells that the ground covers.
    pub fn shaded(&self) -> CellSet {
        let covers = |figure: &Figure, [x, y]: [f32; 2]| {
            matches!(figure, &Figure::Patch { corners: [from, to], depth: Depth::Ground, .. }
                if (from[0]..to[0]).contains(&x) && (from[1]..to[1]).contains(&y))
        };
        let is_shaded =
            |&cell: &Cell| self.figures.iter().any(|figure| covers(figure, centre(cell)));
        self.puzzle.size().cells().iter().filter(is_shaded).collect()
    }

    /// The lines, the cages and the clues, without any digit.
    pub fn frame(&self) -> Scene {
        let (mut scene, extent) = (self.blank(), self.extent());
        figures::draw(&mut scene, &self.figures, Depth::UnderLines);
        scene.lines(Tone::Diagonal, 2.5, None, self.diagonals());
        let inner = (1..self.puzzle.side()).map(|line| line as f32 * CELL);
        scene.lines(
            Tone::Rule,
            1.4,
            None,
            inner.flat_map(|at| [[at, 0.0, at, extent], [0.0, at, extent, at]]).collect(),
        );
        let mut boxes: Vec<CellSet> = self.puzzle.boxes().iter().map(|house| house.cells).collect();
        boxes.extend(boxes.is_empty().then(|| self.puzzle.size().cells()));
        let mut heavy: Vec<_> = boxes.into_iter().flat_map(|cells| outline(cells, 0.0)).collect();
        heavy.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
        heavy.dedup();
        scene.lines(Tone::Ink, 5.5, None, heavy);
        self.draw_cages(&mut scene);
        figures::draw(&mut scene, &self.figures, Depth::OverLines);
        scene
    }

    /// The diagonals, which stop short of a sum in their way.
    fn diagonals(&self) -> Vec<[f32; 4]> {
        let (size, has) =
            (self.puzzle.size(), |rises| self.figures.contains(&Figure::Diagonal { rises }));
        let pieces = self.cages.iter().flat_map(|cage| cage.cells.pieces());
        let heads: CellSet = pieces.filter_map(CellSet::first).collect();
        let falling = House::diagonal_down(size).iter().filter(|_| has(false)).map(|cell| {
            let ((x, y), skipped) =
                (corner(cell), if heads.contains(cell) { self.sum_size + 7.0 } else { 0.0 });
            [x + skipped, y + skipped, x + CELL, y + CELL]
        });
        let rising = has(true).then_some([0.0, self.extent(), self.extent(), 0.0]);
        falling.chain(rising).collect()
    }

    fn draw_cages(&self, scene: &mut Scene) {
        let (mut dashed, mut unbroken, mut solid, mut labels, mut lettered) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new(), 0);
        // How far the labels reach into each cell.
        let mut reach = [0f32; CELLS];
        for &Outline { cells, ref label, is_dashed, inset } in &self.cages {
            (if is_dashed { &mut dashed } else { &mut unbroken }).extend(outline(cells, inset));
            let mut label = label.clone();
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
                    y + inset - 3.0 + DIGIT_HEIGHT * self.sum_size,
                    self.sum_size,
                )
                .align(Align::Start);
                reach[head.index()] = left + width_of(&text) + 6.0;
                labels.push(text.tone(Tone::Cage));
            }
        }
        for label in &labels {
            let gap = [
                label.x - 1.0,
                label.y - DIGIT_HEIGHT * label.size - 1.0,
                label.x + width_of(label) + 2.0,
                label.y + 4.0,
            ];
            for lines in [&mut dashed, &mut unbroken] {
                *lines = lines.iter().flat_map(|&segment| around(segment, gap)).collect();
            }
        }
        scene.lines(Tone::Cage, 1.7, Some(DASH), dashed);
        scene.lines(Tone::Cage, 1.7, None, unbroken);
        scene.lines(Tone::Cage, 3.0, None, solid);
        labels.into_iter().for_each(|label| scene.add(label));
    }

    pub fn digit(&self, cell: Cell, digit: u8) -> Text {
        // Among cages a digit sits a little low, clear of the sum.
        let ((x, y), (size, middle)) = (
            corner(cell),
            if self.cages.is_empty() { (self.digit_size, 50.0) } else { (54.0, 55.0) },
        );
        // And lower still, and smaller, under one that has been enlarged.
        let growth = if self.cages.is_empty() { 0.0 } else { self.sum_size - SUM_SIZE };
        let (size, middle) = (size - 0.3 * growth, middle + 0.65 * growth);
        let size = if self.puzzle.size().is_large() { size - 6.0 } else { size };
        let text = Text::new(digit, x + CELL / 2.0, y + middle + size * DIGIT_HEIGHT / 2.0, size);
        let stands_out = self.puzzle.givens.get(cell).is_some() || self.marked.contains(cell);
        if stands_out { text.bold() } else { text.tone(Tone::Entry) }
    }

    /// How many pencil marks stand side by side.
    pub fn pad_width(&self) -> u8 {
        if self.puzzle.size().is_large() { 4 } else { 3 }
    }

    /// A pencil mark, in its place on a square pad.
    pub fn mark(&self, cell: Cell, digit: u8) -> Text {
        let ((x, y), width) = (corner(cell), self.pad_width());
        let (row, column) = (f32::from((digit - 1) / width), f32::from((digit - 1) % width));
        let (size, top, step, across) = match (width, self.cages.is_empty()) {
            (3, true) => (26.0, 32.0, 28.0, 30.0),
            (3, false) => (21.0, 46.0, 19.5, 21.5),
            (_, true) => (18.0, 25.0, 21.0, 23.0),
            (_, false) => (14.5, 43.0, 14.5, 18.5),
        };
        let aside = (column - f32::from(width - 1) / 2.0) * across;
        Text::new(digit, x + CELL / 2.0 + aside, y + top + row * step, size).tone(Tone::Faint)
    }

    /// The whole puzzle within its margins, and its `solution` if there is one.
    pub fn with_digits(&self, solution: Option<&Grid>) -> Scene {
        let (mut scene, grid) = (self.ground(), solution.unwrap_or(&self.puzzle.givens));
        scene.items.extend(self.frame().items);
        for (cell, digit) in grid.filled().filter(|&(cell, _)| self.marked.contains(cell)) {
            scene.area(Tone::Diagonal, patch_behind(&self.digit(cell, digit)));
        }
        grid.filled().for_each(|(cell, digit)| scene.add(self.digit(cell, digit)));
        for &(cell, digits) in
            self.puzzle.restrictions.iter().filter(|&&(cell, _)| grid.get(cell).is_none())
        {
            digits.iter().for_each(|digit| scene.add(self.mark(cell, digit)));
        }
        let mut whole = Scene::new(self.span(), self.span());
        whole.place(scene, self.margins[0], self.margins[0], 1.0);
        whole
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
