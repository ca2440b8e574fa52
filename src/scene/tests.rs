use std::collections::BTreeMap;

use super::Item;
use super::board::{Board, CELL};
use super::cage_outline::outline;
use crate::model::{CellSet, Size};
use crate::random::Random;
use crate::testing::{cells, random_puzzle};

/// A ray to the left from inside an outline crosses it an odd number of times.
fn encloses(segments: &[[f32; 4]], x: f32, y: f32) -> bool {
    segments.iter().filter(|&&[a, b, c, d]| a == c && a < x && b < y && y < d).count() % 2 == 1
}

#[test]
fn an_outline_is_closed_and_encloses_just_its_cells() {
    let ring = cells("r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3");
    assert_eq!(outline(ring, 10.0).len(), 8);
    let random_set = |seed| -> CellSet {
        let mut random = Random::new(seed, 0);
        Size::Nine.cells().iter().filter(|_| random.chance(55)).collect()
    };
    for set in (0..100).map(random_set).chain([ring]) {
        let (segments, mut ends) = (outline(set, 10.0), BTreeMap::<_, usize>::new());
        for [a, b, c, d] in segments.iter().map(|segment| segment.map(|at| at as i32)) {
            [(a, b), (c, d)].into_iter().for_each(|end| *ends.entry(end).or_default() += 1);
        }
        assert!(ends.values().all(|&count| count == 2), "{set:?}");
        for cell in Size::Nine.cells() {
            let (x, y) = (cell.x() as f32 * CELL, cell.y() as f32 * CELL);
            assert_eq!(encloses(&segments, x + 50.0, y + 50.0), set.contains(cell));
            // The outline passes between two cells only if both are in the set.
            let is_joined = cell.x() > 0
                && set.contains(cell)
                && set.contains(crate::Cell::at(cell.y(), cell.x() - 1));
            assert_eq!(encloses(&segments, x + 1.0, y + 50.0), is_joined);
        }
    }
}

#[test]
fn every_sum_is_printed_and_no_dash_crosses_one() {
    let mut drawn = 0;
    for puzzle in (0..200).map(random_puzzle) {
        let Ok(board) = Board::new(&puzzle) else { continue };
        let frame = board.frame();
        let labels: Vec<_> = frame.items.iter().filter_map(Item::text).collect();
        for (cells, sum) in puzzle.sums() {
            let is_own = |label: &&super::Text| {
                let cell =
                    crate::Cell::at((label.y / CELL) as usize, (label.x / CELL).min(8.0) as usize);
                label.text.trim_end_matches(char::is_alphabetic) == sum.to_string()
                    && cells.with_neighbours().contains(cell)
            };
            assert!(labels.iter().any(is_own), "{puzzle:?}");
            drawn += 1;
        }
        let dashed = frame.items.iter().filter_map(|item| match item {
            Item::Lines(lines) if lines.dash.is_some() => Some(&lines.segments),
            _ => None,
        });
        for (&[a, b, c, d], label) in
            dashed.flatten().flat_map(|segment| labels.iter().map(move |label| (segment, label)))
        {
            assert!(
                c < label.x || a > label.x + label.width() || b > label.y || d < label.y - 20.0,
                "{puzzle:?}"
            );
        }
    }
    assert!(drawn > 500);
}
