//! Refuses to write a puzzle in a format that cannot hold all of it.

use crate::message::{Message, Value, msg};
use crate::model::{Cage, Cell, CellSet, Clue, Size};
use crate::{Error, Puzzle, Rule};

/// Something that a puzzle may have and a format may lack.
#[derive(Clone, Copy, PartialEq)]
pub enum Feature {
    SmallGrid,
    CagedGivens,
    Restrictions,
    EmptyRestrictions,
    Cages,
    SumlessCages,
    OverlappingCages,
    OneCellCages,
    ScatteredCages,
    /// Among cells that are in cages.
    UncagedCells,
    Windows,
    Diagonals,
    OneDiagonal,
    WindowsAndDiagonals,
    Jigsaw,
    ScatteredRegions,
    ExtraRegions,
    /// A format that has some refuses the rest itself.
    FurtherRules,
}

impl Feature {
    /// Each with the wider feature that it is a case of.
    const ALL: [(Feature, Option<Feature>); 18] = {
        use Feature::*;
        [
            (SmallGrid, None),
            (Cages, None),
            (CagedGivens, Some(Cages)),
            (Restrictions, None),
            (EmptyRestrictions, Some(Restrictions)),
            (SumlessCages, Some(Cages)),
            (OverlappingCages, Some(Cages)),
            (OneCellCages, Some(Cages)),
            (ScatteredCages, Some(Cages)),
            (UncagedCells, Some(Cages)),
            (Windows, None),
            (Diagonals, None),
            (OneDiagonal, Some(Diagonals)),
            (WindowsAndDiagonals, Some(Windows)),
            (Jigsaw, None),
            (ScatteredRegions, Some(Jigsaw)),
            (ExtraRegions, None),
            (FurtherRules, None),
        ]
    };

    /// Its name and an instance, if `puzzle` has it.
    fn find(self, puzzle: &Puzzle) -> Option<Message> {
        let (rules, caged) = (puzzle.rules, puzzle.caged_cells());
        let cage =
            |test: fn(&Cage) -> bool| puzzle.cages.iter().find(|cage| test(cage)).map(Cage::head);
        let mut restricted = puzzle.restrictions.iter();
        let first = |cells: CellSet| -> Option<Cell> { cells.first() };
        match self {
            Feature::SmallGrid => {
                (puzzle.size() != Size::Nine).then(|| msg!("lost-size", side = puzzle.side()))
            }
            Feature::CagedGivens => first(puzzle.givens.filled_cells() & caged)
                .map(|cell| msg!("lost-caged-given", cell)),
            Feature::Restrictions => {
                restricted.next().map(|&(cell, _)| msg!("lost-restriction", cell))
            }
            Feature::EmptyRestrictions => restricted
                .find(|(_, digits)| digits.is_empty())
                .map(|&(cell, _)| msg!("lost-empty-restriction", cell)),
            Feature::Cages => cage(|_| true).map(|_| msg!("lost-cages")),
            Feature::SumlessCages => {
                cage(|cage| cage.sum.is_none()).map(|cell| msg!("lost-sumless-cage", cell))
            }
            Feature::OverlappingCages => {
                first(puzzle.doubly_caged_cells()).map(|cell| msg!("lost-overlap", cell))
            }
            Feature::OneCellCages => {
                cage(|cage| cage.cells.len() == 1).map(|cell| msg!("lost-one-cell-cage", cell))
            }
            Feature::ScatteredCages => cage(|cage| !cage.cells.is_connected())
                .map(|cell| msg!("lost-scattered-cage", cell)),
            Feature::UncagedCells => first(puzzle.size().cells() - caged)
                .filter(|_| !caged.is_empty())
                .map(|cell| msg!("lost-uncaged-cell", cell)),
            Feature::Windows => rules.contains(Rule::Hyper).then(|| msg!("lost-windows")),
            Feature::Diagonals => rules.has_any(Rule::Diagonals).then(|| msg!("lost-diagonals")),
            Feature::OneDiagonal => (rules.has_any(Rule::Diagonals)
                && !rules.contains(Rule::Diagonals))
            .then(|| msg!("lost-one-diagonal")),
            Feature::WindowsAndDiagonals => (rules.contains(Rule::Hyper)
                && rules.contains(Rule::Diagonals))
            .then(|| msg!("lost-windows-and-diagonals")),
            Feature::Jigsaw => (!puzzle.regions.is_empty()).then(|| msg!("lost-jigsaw")),
            Feature::ScatteredRegions => puzzle
                .regions
                .iter()
                .find(|region| !region.is_connected())
                .and_then(|&region| first(region))
                .map(|cell| msg!("lost-scattered-region", cell)),
            Feature::ExtraRegions => {
                (!puzzle.extra_regions.is_empty()).then(|| msg!("lost-extra-regions"))
            }
            Feature::FurtherRules => {
                let rules = rules.further().iter().map(|(_, kind)| Clue::new(kind, []));
                one_of_each(rules.chain(puzzle.clues.iter().cloned()))
            }
        }
    }
}

/// The name of the first of each kind among `clues`, if there are any.
fn one_of_each(clues: impl IntoIterator<Item = Clue>) -> Option<Message> {
    let mut firsts: Vec<Clue> = Vec::new();
    for clue in clues {
        firsts.extend(firsts.iter().all(|other| !other.is(clue.kind)).then_some(clue));
    }
    (!firsts.is_empty())
        .then(|| msg!("sentences", parts = Value::none_of(firsts.iter().map(Clue::name))))
}

/// Fails if there are any rules or clues that the format has `lost`.
pub fn refuse_clues(format: &str, lost: Vec<Clue>) -> Result<(), Error> {
    one_of_each(lost).map_or(Ok(()), |lost| Err(msg!("format-loses", format, lost).into()))
}

/// Fails if `puzzle` has a feature that the format does not list among those it `holds`.
pub fn refuse_loss(puzzle: &Puzzle, format: &str, holds: &[Feature]) -> Result<(), Error> {
    let lacking = Feature::ALL.into_iter().filter(|(feature, wider)| {
        !holds.contains(feature) && wider.is_none_or(|wider| holds.contains(&wider))
    });
    let lost: Vec<Message> = lacking.filter_map(|(feature, _)| feature.find(puzzle)).collect();
    match lost.is_empty() {
        true => Ok(()),
        false => Err(msg!("format-loses", format, lost = Value::none_of(lost)).into()),
    }
}
