//! Random puzzles as a setter has them along the way: part-built, and often slightly broken.

use std::time::Duration;

use jaula::{Cell, Grid, Puzzle, PuzzleBuilder, Rule, Solver};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The kinds of layout, by the words that `Drafter::layout` looks for.
const KINDS: [&str; 10] = [
    "plain",
    "hyper",
    "diagonals",
    "hyper-diagonals",
    "jigsaw",
    "jigsaw-diagonals",
    "jigsaw-hyper",
    "extra",
    "extra-diagonals",
    "jigsaw-six",
];

struct Drafter {
    random: ChaCha8Rng,
    side: usize,
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

fn is_connected(cells: &[Cell]) -> bool {
    let (mut reached, mut left) = (vec![cells[0]], cells[1..].to_vec());
    while let Some(cell) = reached.pop() {
        reached.extend(left.extract_if(.., |other| touch(cell, *other)));
    }
    left.is_empty()
}

impl Drafter {
    fn below(&mut self, end: usize) -> usize {
        self.random.next_u32() as usize % end
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn cells(&self) -> Vec<Cell> {
        let side = self.side;
        (0..side * side).filter_map(|at| Cell::new(at / side + 1, at % side + 1)).collect()
    }

    /// Takes a connected shape of up to `size` cells from `room`, no two of which `clash`.
    fn shape(
        &mut self,
        room: &mut Vec<Cell>,
        size: usize,
        clash: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Cell> {
        let mut shape = vec![self.pick(room)];
        while shape.len() < size {
            let fits = |&cell: &Cell| {
                shape.iter().any(|&own| touch(own, cell))
                    && !shape.iter().any(|&own| own == cell || clash(own, cell))
            };
            let next: Vec<Cell> = room.iter().copied().filter(fits).collect();
            if next.is_empty() {
                break;
            }
            shape.push(self.pick(&next));
        }
        room.retain(|cell| !shape.contains(cell));
        shape
    }

    /// Boxes that have traded some cells, with no solution in mind.
    fn regions(&mut self) -> Vec<Vec<Cell>> {
        let (side, height) = (self.side, self.side / 3);
        let mut regions = vec![Vec::new(); side];
        for cell in self.cells() {
            regions[(cell.row() - 1) / height * height + (cell.column() - 1) / 3].push(cell);
        }
        let mut trades = self.pick(&[2, 4, 8, 16, 40]);
        while trades > 0 {
            let [a, b, i, j] = [(); 4].map(|()| self.below(side));
            let mut traded = regions.clone();
            (traded[a][i], traded[b][j]) = (regions[b][j], regions[a][i]);
            if a != b && is_connected(&traded[a]) && is_connected(&traded[b]) {
                (regions, trades) = (traded, trades - 1);
            }
        }
        regions
    }

    fn layout(&mut self, kind: &str) -> PuzzleBuilder {
        let mut draft = Puzzle::builder(self.side);
        for (word, rule) in [("hyper", Rule::Hyper), ("diagonals", Rule::Diagonals)] {
            if kind.contains(word) {
                draft.rule(rule);
            }
        }
        if kind.contains("jigsaw") {
            self.regions().into_iter().for_each(|region| _ = draft.region(region));
        }
        if kind.contains("extra") {
            let mut room = self.cells();
            for _ in 0..=self.below(6) {
                draft.extra_region(self.shape(&mut room, self.side, |_, _| false));
            }
        }
        draft
    }

    fn add_clues(&mut self, draft: &mut PuzzleBuilder, solution: &Grid) {
        let digit = |cell: Cell| solution.get(cell).expect("a solution is full");
        let (cages, givens) = (self.pick(&[0, 2, 4, 8, 16, 81]), self.pick(&[0, 0, 0, 3, 8, 16]));
        let (largest, sumless) = (self.pick(&[3, 4, 5, 9]), self.pick(&[0, 0, 0, 30, 100]));
        let (mut room, mut has_slip) = (self.cells(), self.below(3) == 0);
        for _ in 0..cages {
            if room.is_empty() {
                break;
            }
            let size = 2 + self.below(largest - 1);
            let cage = self.shape(&mut room, size, |a, b| digit(a) == digit(b));
            let slip = u32::from(std::mem::take(&mut has_slip));
            let sum = cage.iter().map(|&cell| u32::from(digit(cell))).sum::<u32>() + slip;
            draft.cage((self.below(100) >= sumless).then_some(sum), cage);
        }
        let mut room = self.cells();
        for _ in 0..givens {
            let cell = room.swap_remove(self.below(room.len()));
            let slip = u8::from(std::mem::take(&mut has_slip));
            draft.given(cell, (digit(cell) - 1 + slip) % self.side as u8 + 1);
        }
    }
}

/// The draft of that number. Where its layout is impossible, the clues fit a plain grid.
pub fn draft(number: u64) -> Puzzle {
    let kind = KINDS[number as usize % KINDS.len()];
    let side = if kind.contains("six") { 6 } else { 9 };
    let mut drafter = Drafter { random: ChaCha8Rng::seed_from_u64(number), side };
    let mut draft = drafter.layout(kind);
    let solver = Solver::new().timeout(Duration::from_secs(1));
    let fill = |mut start: PuzzleBuilder| {
        // The engine has its favourite grid, from which one random row leads away.
        let mut digits: Vec<u8> = (1..=side as u8).collect();
        for &cell in &drafter.cells()[side * (number as usize / KINDS.len() % side)..][..side] {
            start.given(cell, digits.swap_remove(drafter.below(digits.len())));
        }
        solver.solve(&start.build().expect("it is well-formed"), 1).grids.pop()
    };
    let solution = [draft.clone(), Puzzle::builder(side)].into_iter().find_map(fill);
    drafter.add_clues(&mut draft, &solution.expect("a plain grid can be filled"));
    draft.id(format!("{kind}-{number}")).build().expect("it is well-formed")
}
