//! The first cells of all boxes differ, as do the second, and so on. A jigsaw region counts its cells
//! in reading order.

use super::prelude::*;

pub static DISJOINT_GROUPS: Kind = Kind {
    words: words!("disjoint-groups"),
    fault: |_, puzzle| puzzle.has_rule(Rule::NoBoxes).then(|| msg!("clue-needs-boxes")),
    holds: |_, puzzle, grid| {
        let boxes = puzzle.boxes();
        let placed =
            boxes.iter().flat_map(|house| house.cells.iter().map(|cell| grid.at(cell)).enumerate());
        all_differ(&placed.collect::<Vec<_>>())
    },
    houses: |puzzle| {
        let boxes = puzzle.boxes();
        let group =
            |place| boxes.iter().filter_map(|house| house.cells.iter().nth(place)).collect();
        House::numbered(HouseKind::Disjoint, (0..puzzle.side()).map(group)).collect()
    },
    ..Kind::BARE
};
