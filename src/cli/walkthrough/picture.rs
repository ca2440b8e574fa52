//! Lays out some steps on their board.

use crate::api::report::{Pencil, StepJson};
use crate::model::{Cell, CellSet, DigitSet};
use crate::scene::board::{Board, CELL, DIGIT_HEIGHT, corner};
use crate::scene::cage_outline::outline;
use crate::scene::{Scene, Text, Tone};

/// The steps whose premises are shown. Those of several singles would cover the grid.
fn grounds(steps: &[StepJson]) -> impl Iterator<Item = &StepJson> {
    let is_single =
        |step: &StepJson| matches!(step.technique, "last-cell" | "naked-single" | "hidden-single");
    steps.iter().filter(move |step| steps.len() == 1 || !is_single(step))
}

impl Board<'_> {
    /// The numbers of the rows and columns, just outside the grid.
    pub fn coordinates(&self) -> Scene {
        let mut scene = self.blank();
        for number in 1..=self.puzzle.side() {
            let middle = (number as f32 - 0.5) * CELL;
            scene.add(Text::new(number, middle, -11.0 - self.margins[0], 22.0).tone(Tone::Faint));
            scene.add(
                Text::new(number, -17.0 - self.margins[0], middle + 8.0, 22.0).tone(Tone::Faint),
            );
        }
        scene
    }

    /// What `steps` rest on and what they change, to lie between the windows and the frame.
    pub fn highlights(&self, steps: &[StepJson]) -> Scene {
        let mut scene = self.blank();
        let changes = steps.iter().flat_map(|step| step.place.iter().chain(&step.remove));
        let changed: CellSet = changes.map(|&(cell, _)| cell).collect();
        let shown = || grounds(steps).filter_map(|step| step.highlight.as_ref());
        let premises: CellSet =
            shown().flat_map(|it| it.cages.iter().copied().chain([it.cells])).collect();
        let houses: CellSet = shown().flat_map(|it| it.houses.iter().copied()).collect();
        self.tint(&mut scene, Tone::House, houses - premises - changed);
        self.tint(&mut scene, Tone::Premise, premises - changed);
        scene.lines(Tone::Placed, 5.0, None, outline(houses, 4.0));
        self.tint(&mut scene, Tone::Conclusion, changed);
        scene
    }

    /// Inside a window, it leaves a rim of each cell grey.
    fn tint(&self, scene: &mut Scene, tone: Tone, cells: CellSet) {
        let windows = self.shaded();
        for (cells, rim) in [(cells - windows, 0.0), (cells & windows, 10.0)] {
            let side = CELL - 2.0 * rim;
            cells
                .iter()
                .map(corner)
                .for_each(|(x, y)| scene.area(tone, [x + rim, y + rim, side, side]));
        }
    }

    /// The digits and pencil marks before `steps`, with their digits written in and their removals
    /// struck out.
    pub fn pencilled(&self, pencil: &Pencil, steps: &[StepJson]) -> Scene {
        let mut scene = self.blank();
        let placed: Vec<(Cell, u8)> = steps.iter().flat_map(|step| step.place.clone()).collect();
        pencil.grid.filled().for_each(|(cell, digit)| scene.add(self.digit(cell, digit)));
        let open = self.puzzle.size().cells() - placed.iter().map(|&(cell, _)| cell).collect();
        let removals = steps.iter().flat_map(|step| step.remove.clone());
        let removed: Vec<(Cell, u8)> = removals.filter(|&(cell, _)| open.contains(cell)).collect();
        // In this order, the marks of one line of the picture follow each other.
        let width = i32::from(self.pad_width());
        let lines = (0..width).map(|line| DigitSet::between(line * width + 1, (line + 1) * width));
        for (y, line) in
            (0..self.puzzle.side()).flat_map(|y| lines.clone().map(move |line| (y, line)))
        {
            for cell in open & self.puzzle.size().row(y) {
                let kept = (pencil.marks(cell) & line)
                    .iter()
                    .filter(|&digit| !removed.contains(&(cell, digit)));
                kept.for_each(|digit| scene.add(self.mark(cell, digit)));
            }
        }
        placed.iter().for_each(|&(cell, digit)| {
            scene.add(self.digit(cell, digit).bold().tone(Tone::Placed))
        });
        let mut strokes = Vec::new();
        for &(cell, digit) in &removed {
            let mark = self.mark(cell, digit).bold().tone(Tone::Removed);
            strokes.push([mark.x - 8.0, mark.y, mark.x + 8.0, mark.y - DIGIT_HEIGHT * mark.size]);
            scene.add(mark);
        }
        scene.lines(Tone::Removed, 1.8, None, strokes);
        scene
    }
}
