//! One reading of every clue: the puzzle that it makes, and what is wrong with that on its face.

use super::clues::Spot;
use super::edges::groups;
use super::sight::Sight;
use crate::model::combinations::combinations;
use crate::model::{CellSet, DraftCage};
use crate::{Cell, Puzzle};

/// With more empty cells than this outside the cages, the setter meant them.
const MOST_STRAYS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    /// Cells that are joined, and have no sum.
    NoSum(CellSet),
    /// Cells that are joined, and too many or with several sums.
    NoCage(CellSet),
    /// A cage with a wall inside it.
    InnerWall(CellSet),
    /// A cage that no digits can fill.
    ImpossibleSum(CellSet),
    /// A digit that is too large, or two that are equal and see each other.
    Digits(CellSet),
    /// The cages cover the grid, and their sums are off by so much.
    Total(i32),
}

impl Fault {
    /// Whether another reading of `spot` may mend it.
    pub fn suspects(self, spot: Spot) -> bool {
        match (self, spot) {
            (Fault::Digits(cells), Spot::Digit(_) | Spot::Join(..)) => spot.cells().meets(cells),
            (Fault::Digits(_), _) => matches!(spot, Spot::Rule(_)),
            (Fault::Total(_), _) => matches!(spot, Spot::Sum(_)),
            (Fault::NoSum(cells), Spot::Digit(_)) => spot.cells() == cells,
            (_, Spot::Digit(_) | Spot::Rule(_)) => false,
            (
                Fault::NoSum(cells)
                | Fault::NoCage(cells)
                | Fault::InnerWall(cells)
                | Fault::ImpossibleSum(cells),
                _,
            ) => spot.cells().meets(cells),
        }
    }

    /// Whether the cages are drawn wrongly, whatever their numbers.
    pub fn is_in_drawing(&self) -> bool {
        matches!(self, Fault::NoSum(_) | Fault::NoCage(_) | Fault::InnerWall(_))
    }
}

pub(super) struct Transcript {
    /// Without the cages and digits that no puzzle can have.
    pub puzzle: Puzzle,
    /// Those that suspect few clues come first.
    pub faults: Vec<Fault>,
}

/// The cages that the joins and sums make, and the cells that are in none.
fn cages(
    sight: &Sight,
    values: &[(Spot, u8)],
    faults: &mut Vec<Fault>,
) -> (Vec<DraftCage>, CellSet) {
    let pairs = |joined: u8| {
        let is_chosen = move |it: &&(Spot, u8)| matches!(it.0, Spot::Join(..)) && it.1 == joined;
        values.iter().filter(is_chosen).map(|(spot, _)| spot.cells())
    };
    let is_sum = |it: &&(Spot, u8)| matches!(it.0, Spot::Sum(_)) && it.1 > 0;
    let sums: Vec<_> = values.iter().filter(is_sum).collect();
    let (mut cages, mut strays) = (Vec::new(), CellSet::EMPTY);
    for cells in groups(sight.size, pairs(1)) {
        let mut own = sums.iter().filter(|(spot, _)| spot.cells().meets(cells));
        let sum = own.next().map(|&&(_, sum)| u32::from(sum));
        if cells.len() > sight.size.side() || own.next().is_some() {
            faults.push(Fault::NoCage(cells));
            continue;
        }
        if cells.len() == 1 && sum.is_none() {
            strays |= cells;
            continue;
        }
        let is_possible = |sum: u32| !combinations(sight.size, cells.len(), sum).is_empty();
        if cells.len() >= 4 && pairs(0).any(|pair| pair.is_within(cells)) {
            faults.push(Fault::InnerWall(cells));
        }
        match sum {
            None => faults.push(Fault::NoSum(cells)),
            Some(sum) if !is_possible(sum) => faults.push(Fault::ImpossibleSum(cells)),
            Some(_) => {}
        }
        cages.push(DraftCage::new(sum, cells));
    }
    (cages, strays)
}

fn clashes(puzzle: &Puzzle) -> Vec<Fault> {
    let (peers, givens): (_, Vec<(Cell, u8)>) = (puzzle.peers(), puzzle.givens.filled().collect());
    let mut clashes = Vec::new();
    for (index, &(cell, digit)) in givens.iter().enumerate() {
        let equal = givens[..index].iter().filter(|(_, other)| *other == digit);
        let seen = equal.filter(|(other, _)| peers.of(cell).contains(*other));
        clashes.extend(seen.map(|&(other, _)| Fault::Digits([cell, other].into_iter().collect())));
    }
    clashes
}

impl Transcript {
    /// `choices` has the index of a reading for each clue.
    pub fn new(sight: &Sight, choices: &[u8]) -> Transcript {
        let (size, mut faults) = (sight.size, Vec::new());
        let values: Vec<(Spot, u8)> = (sight.clues.iter().zip(choices))
            .map(|(clue, &choice)| (clue.spot, clue.readings[usize::from(choice)].0))
            .collect();
        let mut draft = Puzzle::builder(size.side());
        for &(spot, value) in &values {
            match spot {
                Spot::Digit(cell) if size.digits().contains(value) => _ = draft.given(cell, value),
                Spot::Digit(_) if value > 0 => faults.push(Fault::Digits(spot.cells())),
                Spot::Rule(rule) if value > 0 => _ = draft.rule(rule),
                _ => {}
            }
        }
        sight.regions.iter().for_each(|&region| _ = draft.region(region));
        let strays;
        (draft.cages, strays) = cages(sight, &values, &mut faults);
        let puzzle = draft.build().expect("what is malformed has been left out");

        if !puzzle.cages.is_empty() && strays.len() <= MOST_STRAYS {
            let empty = strays - puzzle.givens.filled_cells();
            faults.extend(empty.iter().map(|cell| Fault::NoSum(CellSet::of(cell))));
        }
        faults.extend(clashes(&puzzle));
        if puzzle.sums().map(|(cells, _)| cells.len()).sum::<usize>() == size.cell_count() {
            let total: i32 = puzzle.sums().map(|(_, sum)| sum).sum();
            let excess = total - size.house_total() * size.side() as i32;
            faults.extend((excess != 0).then_some(Fault::Total(excess)));
        }
        Transcript { puzzle, faults }
    }
}
