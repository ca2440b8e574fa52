//! Where a grid lies among rows, or columns, of which some look empty.

use std::ops::Range;

/// The ways to pick `side` of the lines and leave out none that is `filled`, where an unused
/// line may follow each `band` of them.
pub fn placements(filled: &[bool], side: usize, band: usize) -> Vec<Vec<usize>> {
    let from = |start: usize| (0..side).map(|at| start + at + at / band).collect::<Vec<_>>();
    let holds_all = |picked: &Vec<usize>| {
        picked[side - 1] < filled.len()
            && (0..filled.len()).all(|at| !filled[at] || picked.contains(&at))
    };
    (0..filled.len()).map(from).filter(holds_all).collect()
}

/// The rows of the first grid, where the `filled` rows are too many for one.
pub fn first_of_several(filled: &[bool], side: usize) -> Option<Range<usize>> {
    let first = filled.iter().position(|&is_filled| is_filled)?;
    let is_set_apart = filled.get(first + side - 1..=first + side) == Some(&[true, false]);
    let may_be_back_to_back = filled.len().is_multiple_of(side) || filled.len() > 3 * side;
    let start = if is_set_apart { Some(first) } else { may_be_back_to_back.then_some(0) }?;
    (start + side <= filled.len()).then_some(start..start + side)
}
