//! Writes a string.

use super::clues::{self, RULES, names};
use crate::formats::common::loss::refuse_clues;
use crate::model::rules::{extremes, parity, sum};
use crate::model::{Cell, Clue, DigitSet, HouseKind, symbol};
use crate::{Error, Puzzle, Rule};

fn restriction(cell: Cell, digits: DigitSet) -> String {
    let name = names([cell]);
    // No digit at all can only be written as two that exclude each other.
    match digits.is_empty() {
        true => format!("~{name}_1~{name}_2"),
        false => digits.iter().fold(format!("~{name}"), |item, digit| format!("{item}_{digit}")),
    }
}

/// Some clues have no item of their own, and are said with others.
fn clue_items(clue: &Clue, puzzle: &Puzzle) -> Option<Vec<String>> {
    let (cell, all) = (clue.cells[0], puzzle.size().digits());
    let compared = |order: fn(Cell, Cell) -> [Cell; 2]| {
        let rivals = extremes::rivals(clue, puzzle).iter();
        rivals.map(|rival| format!("GreaterThan~{}", names(order(cell, rival)))).collect()
    };
    Some(match clue {
        _ if clue.is(&parity::ODD) => vec![restriction(cell, all & DigitSet::ODD)],
        _ if clue.is(&parity::EVEN) => vec![restriction(cell, all - DigitSet::ODD)],
        _ if clue.is(&extremes::MAXIMUM) => compared(|own, rival| [own, rival]),
        _ if clue.is(&extremes::MINIMUM) => compared(|own, rival| [rival, own]),
        _ if clue.is(&sum::SUM) => {
            vec![format!("Sum~{}~{}", clue.value(), names(clue.cells.clone()))]
        }
        _ => vec![clues::write(clue, puzzle.size())?],
    })
}

pub fn write(puzzle: &Puzzle) -> Result<String, Error> {
    // With its shape first, each line of a file is a puzzle of its own.
    let mut items = vec![format!("Shape~{0}x{0}", puzzle.side())];
    let (mut rules, mut extra_regions) = (puzzle.rules, puzzle.extra_regions.clone());
    // Its disjoint groups always go by the plain boxes.
    if !puzzle.regions.is_empty() {
        rules = rules.without(Rule::DisjointGroups);
        let groups = puzzle.houses().into_iter().filter(|house| house.kind == HouseKind::Disjoint);
        extra_regions.extend(groups.map(|house| house.cells));
    }
    for (rule, item) in RULES.into_iter().filter(move |&(rule, _)| rules.contains(rule)) {
        items.push(item.to_owned());
        rules = rules.without(rule);
    }
    if !puzzle.regions.is_empty() {
        let label = |cell| puzzle.regions.iter().position(|region| region.contains(cell));
        let character = |number: usize| if number == 0 { '0' } else { symbol(number as u8) };
        let layout: String =
            puzzle.size().cells().iter().filter_map(label).map(character).collect();
        items.extend(["NoBoxes".to_owned(), format!("Jigsaw~{layout}")]);
    }
    items.extend(extra_regions.iter().map(|&cells| format!("AllDifferent~{}", names(cells))));
    items.extend(
        puzzle
            .cages
            .iter()
            .map(|cage| format!("Cage~{}~{}", cage.sum.unwrap_or(0), names(cage.cells))),
    );
    let mut lost: Vec<Clue> = rules.iter().map(|(_, kind)| Clue::new(kind, [])).collect();
    for (index, clue) in puzzle.clues.iter().enumerate() {
        let is_alone = !puzzle.clues[..index].iter().any(|earlier| clues::replaces(clue, earlier));
        match clue_items(clue, puzzle).filter(|_| is_alone) {
            Some(own) => items.extend(own),
            None => lost.push(clue.clone()),
        }
    }
    refuse_clues("iss", lost)?;
    let givens = puzzle.givens.filled().map(|(cell, digit)| (cell, DigitSet::of(digit)));
    items.extend(
        givens
            .chain(puzzle.restrictions.iter().copied())
            .map(|(cell, digits)| restriction(cell, digits)),
    );
    Ok(format!(".{}", items.join(".")))
}
