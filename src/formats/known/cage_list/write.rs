//! Writes a cage list.

use crate::Puzzle;
use crate::formats::known::json;
use crate::model::CellSet;

fn names(cells: CellSet) -> String {
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn write(puzzle: &Puzzle) -> String {
    // With its size first, each list in a file is a puzzle of its own.
    let mut lines = vec![format!("size: {}", puzzle.side())];
    if let Some(id) = puzzle.id() {
        let is_plain = id == id.trim()
            && id.chars().all(|c| c.is_ascii_alphanumeric() || " -_,()".contains(c));
        lines.push(format!("id: {}", if is_plain { id.to_owned() } else { json::to_string(&id) }));
    }
    let rules = puzzle.rules.names();
    lines.extend((!rules.is_empty()).then(|| format!("rules: {}", rules.join(", "))));
    lines.extend(puzzle.givens.filled().next().map(|_| format!("givens: {}", puzzle.givens)));
    lines.extend(puzzle.regions.iter().map(|&cells| format!("region: {}", names(cells))));
    lines.extend(puzzle.extra_regions.iter().map(|&cells| format!("extra: {}", names(cells))));
    for (cell, digits) in &puzzle.restrictions {
        let digits: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
        lines.push(format!(
            "{cell} = {}",
            digits.join(if puzzle.size().is_large() { "," } else { "" })
        ));
    }
    for cage in &puzzle.cages {
        let sum = cage.sum.map_or_else(|| "?".to_owned(), |sum| sum.to_string());
        lines.push(format!("{sum}: {}", names(cage.cells)));
    }
    lines.extend(puzzle.clues.iter().map(|clue| super::clues::write(clue, puzzle.size())));
    lines.join("\n")
}
