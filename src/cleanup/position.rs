//! The state of the method, and its iteration.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::write::Finding;
use super::write::LARGEST;
use super::{Cause, OpenCage, SingleCombination, Write, determined, rule_of_45};
use crate::Error;
use crate::message::{Message, msg};
use crate::model::combinations::digit_sets;
use crate::model::zones::{Zone, zones};
use crate::model::{CELLS, Cell, CellSet, DigitSet, Grid, House, Puzzle};

/// Nine cages of nine cells have 3.3 million. Only overlapping cages can pass this.
const MOST_PLACEMENTS: usize = 20_000_000;

/// The digits written so far, and the cages that are left.
#[derive(Clone, Debug)]
pub struct Position {
    grid: Grid,
    cages: Vec<OpenCage>,
    houses: Vec<House>,
    zones: Vec<Zone>,
    /// Why the puzzle has no solution, once that has shown.
    dead_end: Option<Message>,
}

impl Position {
    /// Lists every combination and placement, and writes the puzzle's givens.
    ///
    /// # Errors
    ///
    /// If there are more than 20 million placements, which takes many large overlapping cages;
    /// or if the puzzle has more than nine rows, or a rule that is neither a cage nor a house.
    pub fn start(puzzle: &Puzzle) -> Result<Position, Error> {
        let (size, allowed) = (puzzle.size(), puzzle.allowed_digits());
        if size.side() > LARGEST.side() {
            return Err(msg!("cleanup-too-wide", side = size.side()).into());
        }
        if let Some(constraint) = puzzle.constraints.first() {
            return Err(msg!("cleanup-lacks-rule", rule = constraint.clue.kind.title()).into());
        }
        let uncaged = size.cells() - puzzle.cages().iter().map(|cage| cage.cells).collect();
        let cages = puzzle.cages().iter().map(|cage| (cage.cells, cage.sum.map(|sum| sum as i32)));
        let cages = cages.chain(uncaged.iter().map(|cell| (CellSet::of(cell), None)));
        let placements = |(cells, sum): (CellSet, _)| {
            digit_sets(size.digits(), cells.len(), sum).count()
                * (1..=cells.len()).product::<usize>()
        };
        if cages.clone().map(placements).sum::<usize>() > MOST_PLACEMENTS {
            return Err(msg!("cleanup-too-large", millions = MOST_PLACEMENTS / 1_000_000).into());
        }
        let open = |(cells, sum): (CellSet, _)| {
            OpenCage::new(
                cells,
                sum,
                &cells.iter().map(|cell| allowed[cell.index()]).collect::<Vec<_>>(),
            )
        };
        let houses = puzzle.stated_houses();
        let mut position = Position {
            grid: Grid::empty(size),
            cages: cages.map(open).collect(),
            zones: zones(&houses, 4),
            houses,
            dead_end: None,
        };
        position.note_dead_end();
        puzzle.givens().filled().for_each(|(cell, digit)| _ = position.write(cell, digit));
        Ok(position)
    }

    /// The digits written so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cages that still have cells.
    pub fn cages(&self) -> &[OpenCage] {
        &self.cages
    }

    /// What each cell takes in some placement of every cage that it is in, by cell index.
    pub(crate) fn candidates(&self) -> [DigitSet; CELLS] {
        let mut all = [None; CELLS];
        for (cell, digits) in self.cages.iter().flat_map(OpenCage::candidates) {
            *all[cell.index()].get_or_insert(digits) &= digits;
        }
        all.map(Option::unwrap_or_default)
    }

    /// Whether no cage is left, so that the grid is the solution.
    pub fn is_finished(&self) -> bool {
        self.cages.is_empty() && !self.is_impossible()
    }

    /// Whether the method has shown that there is no solution.
    pub fn is_impossible(&self) -> bool {
        self.dead_end.is_some()
    }

    pub(crate) fn dead_end(&self) -> Option<&Message> {
        self.dead_end.as_ref()
    }

    /// Finds every cell that the position determines as it stands, then writes and cleans each.
    /// If it returns no writes the method has ended, finished or not.
    pub fn iterate(&mut self) -> Vec<Write> {
        let mut writes = Vec::new();
        for (cell, Finding { value, cause, reason, gist }) in self.determined_cells() {
            match u8::try_from(value).ok().filter(|&digit| self.grid.size.digits().contains(digit))
            {
                _ if self.is_impossible() => break,
                Some(digit) => writes.extend(self.write(cell, digit).map(|write| Write {
                    cause,
                    reason,
                    gist,
                    ..write
                })),
                None => self.dead_end = Some(msg!("cleanup-no-digit", reason)),
            }
        }
        writes
    }

    fn determined_cells(&self) -> BTreeMap<Cell, Finding> {
        let mut found = BTreeMap::new();
        for cage in &self.cages {
            for (cell, digit) in
                cage.candidates().filter_map(|(cell, digits)| Some((cell, digits.single()?)))
            {
                found
                    .entry(cell)
                    .or_insert_with(|| determined::finding(cage, cell, digit, self.grid.size));
            }
        }
        let cages = rule_of_45::countable(&self.cages);
        let zones = self.zones.iter().filter(|_| !cages.is_empty());
        let singles: Vec<_> =
            zones.map(|zone| rule_of_45::single_cells(zone, &cages, &self.grid)).collect();
        for first @ &(cell, value, _) in singles.iter().filter_map(|own| own.first()) {
            // A zone gives one cell, but a smaller one may have the shorter reason for it.
            let same = singles.iter().flatten().find(|other| (other.0, other.1) == (cell, value));
            let reason = same.unwrap_or(first).2.clone();
            found.entry(cell).or_insert(Finding {
                value,
                cause: Cause::RuleOf45,
                reason,
                gist: None,
            });
        }
        found
    }

    /// Writes a digit and runs both clean-ups. A digit that does not fit makes the position
    /// impossible. Does nothing, and returns nothing, if `digit` is not a digit, `cell` is not
    /// an empty cell of the grid, or the position is impossible already.
    pub fn write(&mut self, cell: Cell, digit: u8) -> Option<Write> {
        if self.is_impossible()
            || !LARGEST.digits().contains(digit)
            || !self.cages.iter().any(|cage| cage.cells.contains(cell))
        {
            return None;
        }
        self.grid.set(cell, digit);
        if self
            .cages
            .iter()
            .flat_map(OpenCage::candidates)
            .any(|(other, digits)| other == cell && !digits.contains(digit))
        {
            self.dead_end = Some(msg!("cleanup-misfit", cell, digit));
        }
        self.cages.iter_mut().for_each(|cage| cage.release(cell, digit));
        self.cages.retain(|cage| !cage.cells.is_empty());

        let houses: VecDeque<House> =
            self.houses.iter().copied().filter(|house| house.cells.contains(cell)).collect();
        let struck =
            self.strike(houses.iter().map(|house| house.cells).collect(), DigitSet::of(digit));
        let single_combinations = self.clean_single_combinations(houses);
        self.note_dead_end();
        Some(Write {
            cell,
            digit,
            cause: Cause::Given,
            struck,
            single_combinations,
            reason: msg!("cleanup-given"),
            gist: None,
        })
    }

    fn strike(&mut self, cells: CellSet, digits: DigitSet) -> usize {
        self.cages.iter_mut().map(|cage| cage.strike(cells, digits)).sum()
    }

    fn clean_single_combinations(&mut self, mut houses: VecDeque<House>) -> Vec<SingleCombination> {
        let (mut cleaned, mut done) = (Vec::new(), BTreeSet::new());
        while let Some(touched) = houses.pop_front() {
            for index in 0..self.cages.len() {
                let cells = self.cages[index].cells;
                let [combination] = self.cages[index].combinations() else { continue };
                let digits = combination.digits();
                let around = self
                    .houses
                    .iter()
                    .copied()
                    .filter(|house| cells.meets(touched.cells) && cells.is_within(house.cells));
                for house in around.filter(|&house| done.insert((index, house))).collect::<Vec<_>>()
                {
                    let rest = house.cells - cells;
                    let offered = self
                        .cages
                        .iter()
                        .flat_map(OpenCage::candidates)
                        .filter(|&(cell, _)| rest.contains(cell));
                    let removed: BTreeSet<(Cell, u8)> = offered
                        .flat_map(|(cell, offered)| {
                            (offered & digits).iter().map(move |digit| (cell, digit))
                        })
                        .collect();
                    let struck = self.strike(rest, digits);
                    cleaned.extend((struck > 0).then(|| SingleCombination {
                        digits,
                        removed: removed.into_iter().collect(),
                        struck,
                        cells,
                        house,
                    }));
                    houses.push_back(house);
                }
            }
        }
        cleaned
    }

    fn note_dead_end(&mut self) {
        if let Some(cage) = self.cages.iter().find(|cage| cage.combinations().is_empty()) {
            self.dead_end.get_or_insert(msg!("cleanup-empty-cage", cells = cage.cells));
        }
    }
}
