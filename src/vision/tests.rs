//! The solver's part, on clues that are made up. `tests/programs/pictures.rs` reads real pixels.

use super::clues::{Clue, Spot};
use super::edges::{edges, pair};
use super::mesh::Mesh;
use super::*;
use crate::Language;
use crate::testing::cell;

fn killer() -> Puzzle {
    include_str!("../../examples/killer.txt").parse().unwrap()
}

/// What perfect eyes would see, but for the `odd` clues.
fn sight_of(puzzle: &Puzzle, odd: Vec<Clue>) -> Sight {
    let size = puzzle.size();
    let sure = |spot, value| Clue::new(spot, [(value, 0.0)]);
    let digit = |cell| sure(Spot::Digit(cell), puzzle.givens.get(cell).unwrap_or(0));
    let sum = |cell| {
        let cage = puzzle.cages.iter().find(|cage| cage.head() == cell);
        sure(Spot::Sum(cell), cage.and_then(|cage| cage.sum).unwrap_or(0) as u8)
    };
    let join = |(a, b)| {
        let is_joined = puzzle.cages.iter().any(|cage| pair((a, b)).is_within(cage.cells));
        sure(Spot::Join(a, b), is_joined.into())
    };
    let cells = size.cells().iter().flat_map(|cell| [digit(cell), sum(cell)]);
    let mut clues: Vec<Clue> = cells.chain(edges(size).map(join)).collect();
    clues.retain(|clue| odd.iter().all(|other| other.spot != clue.spot));
    clues.extend(odd);
    let (other_clues, stray_lines) = (CellSet::EMPTY, CellSet::EMPTY);
    Sight { size, clues, regions: Vec::new(), handwriting: Vec::new(), other_clues, stray_lines }
}

/// Whether the killer was read exactly, and what was said.
fn read(odd: Vec<Clue>) -> (bool, String) {
    let (transcript, doubts) = judge(&sight_of(&killer(), odd));
    let said: Vec<String> = doubts.iter().map(|it| it.message.text(Language::English)).collect();
    let is_exact = transcript.puzzle.cages.len() == killer().cages.len()
        && killer().cages.iter().all(|cage| transcript.puzzle.cages.contains(cage))
        && transcript.puzzle.givens == killer().givens;
    (is_exact, said.join("\n"))
}

/// The sum of a cage looks `by` too large, and the right one has that `cost`.
fn misread_sum(index: usize, by: i8, cost: f32) -> Clue {
    let cage = killer().cages[index];
    let sum = cage.sum.unwrap() as u8;
    Clue::new(Spot::Sum(cage.head()), [(sum.wrapping_add_signed(by), 0.0), (sum, cost)])
}

#[test]
fn a_clear_reading_has_no_warning() {
    assert_eq!(read(Vec::new()), (true, String::new()));
}

#[test]
fn a_doubt_that_the_solver_settles_as_it_was_seen_has_no_warning() {
    assert_eq!(read(vec![misread_sum(0, 1, -0.1)]), (true, String::new()));
}

#[test]
fn any_misread_sum_or_edge_is_corrected_aloud() {
    let puzzle = killer();
    for (index, cage) in puzzle.cages.iter().enumerate() {
        let (is_exact, said) = read(vec![misread_sum(index, 1, 5.0)]);
        assert!(is_exact && said.contains(&format!("in {} was corrected", cage.head())), "{said}");
    }
    for (a, b) in edges(puzzle.size()) {
        let is_joined = puzzle.cages.iter().any(|cage| pair((a, b)).is_within(cage.cells));
        let odds = if is_joined { -2.0 } else { 2.0 };
        let (is_exact, said) = read(vec![Clue::yes_or_no(Spot::Join(a, b), odds)]);
        // A wall inside a block of four changes no cage.
        let is_named = said.contains(&format!("{a} and {b} was corrected"));
        assert!(is_exact && (is_named || is_joined && said.is_empty()), "{a} {b}: {said}");
    }
}

#[test]
fn two_slips_that_keep_the_total_are_found_by_solving() {
    let (is_exact, said) = read(vec![misread_sum(0, 1, 2.0), misread_sum(20, -1, 2.0)]);
    assert!(is_exact && said.matches("was corrected").count() == 2, "{said}");
}

#[test]
fn a_plain_misprint_stays() {
    let (is_exact, said) = read(vec![misread_sum(0, 1, 12.0)]);
    assert!(!is_exact && said.contains("no solution") && said.contains("1 too many"), "{said}");
}

#[test]
fn a_digit_that_the_solver_cannot_settle_is_named() {
    let solution = *crate::Solver::new().solve(&killer(), 2).unique().unwrap();
    let at = cell("r5c5");
    let faint = Clue::new(Spot::Digit(at), [(0, 0.0), (solution.get(at).unwrap(), 1.0)]);
    let (is_exact, said) = read(vec![faint]);
    assert!(is_exact && said.contains("r5c5 was read as blank, but may be"), "{said}");
}

#[test]
fn a_mesh_in_perspective_has_its_middle_where_the_diagonals_cross() {
    let corners = [(20.0, 0.0), (80.0, 0.0), (100.0, 80.0), (0.0, 80.0)];
    let corners = corners.map(|(x, y)| Point::new(x, y));
    let mesh = Mesh::between(corners, 6);
    let is_near = |a: Point, b: Point| (a - b).length() < 0.01;
    assert!(is_near(mesh.middle(), Point::new(50.0, 30.0)));
    assert!((0..4).all(|at| is_near(mesh.corners()[at], corners[at])));
    assert!((0..4).all(|at| is_near(mesh.turned().corners()[at], corners[(at + 3) % 4])));
}
