//! The further rules and the large grids.

use std::collections::BTreeSet;

use super::{assert_sound, is_true_of};
use crate::logic::finds::{Finds, Keep};
use crate::logic::layout::Layout;
use crate::logic::state::State;
use crate::logic::techniques::{LADDER, finder};
use crate::logic::view::{Look, View};
use crate::logic::walk::Walk;
use crate::logic::{Stop, easiest_route};
use crate::model::Size;
use crate::step::Technique;
use crate::testing::mixes::{random_mix, small_mix};
use crate::{Language, Outcome, Puzzle, Solver, oracle};

#[test]
fn every_step_on_a_mix_of_rules_is_true_of_every_solution() {
    let mut stops = BTreeSet::new();
    for seed in 0..400 {
        let puzzle = small_mix(seed);
        let (solutions, walk) = (
            oracle::solutions(&puzzle),
            easiest_route(&puzzle, Technique::Contradiction, &|| false),
        );
        assert_sound(&puzzle, &walk.steps, &solutions, seed);
        match walk.stop {
            Stop::Done => assert_eq!(solutions.len(), 1, "seed {seed}"),
            Stop::DeadEnd => assert!(walk.steps.last().unwrap().is_dead_end()),
            _ => assert_ne!(solutions.len(), 1, "seed {seed}"),
        }
        stops.insert(format!("{:?}", walk.stop));
    }
    assert_eq!(stops.len(), 3);
}

#[test]
fn whatever_a_technique_offers_on_a_mix_of_rules_is_true() {
    let mut fired = BTreeSet::new();
    for seed in 0..60 {
        let puzzle = random_mix(seed, Size::Six, 3);
        let solutions = Solver::new().solve(&puzzle, 300).grids;
        let layout = Layout::new(&puzzle, &|| false);
        let mut walk = Walk::new(State::new(&puzzle, &layout));
        for hardest in [Technique::HiddenSingle, Technique::CagePermutations] {
            while walk.take_easiest(hardest, Look::Glance) {}
            let view = View::new(&walk.state, Look::Glance);
            for (technique, find) in LADDER.into_iter().filter(|_| !solutions.is_empty()) {
                let mut finds = Finds::new(&view, technique, Keep::All);
                find(&view, &mut finds);
                for conclusion in finds.kept.iter().flatten().flat_map(|step| &step.conclusions) {
                    assert!(
                        solutions.iter().all(|grid| is_true_of(conclusion, grid)),
                        "seed {seed}: {technique:?}"
                    );
                    fired.insert(technique);
                }
                if let Some(last) = finds.kept.pop() {
                    assert_sound(&puzzle, &[walk.steps.clone(), last].concat(), &solutions, seed);
                }
            }
        }
    }
    assert_eq!(fired.iter().filter(|technique| technique.needs_clues()).count(), 7, "{fired:?}");
}

#[test]
fn short_routes_hold_on_every_size_and_speak_both_languages() {
    for seed in 0..48 {
        let size = Size::ALL[seed as usize % 6];
        let puzzle = random_mix(seed, size, size.cell_count() * (30 + 2 * size.side()) / 100);
        let (solver, found) = (Solver::new(), Solver::new().solve(&puzzle, 50).grids);
        let explanation = solver.explain(&puzzle);
        assert_sound(&puzzle, &explanation.steps, &found, seed);
        assert_eq!(explanation.outcome == Outcome::Solved, found.len() == 1, "seed {seed}");
        for told in &explanation.moves {
            assert!(
                [Language::English, Language::Spanish]
                    .iter()
                    .all(|&it| told.text(it).ends_with('.')),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn the_rule_of_45_uses_every_kind_of_sum() {
    let row = "6: r1c123\n";
    for (clues, expected) in [
        ("repeating-cage 30: r1c4567", "r1c8+r1c9=9"),
        ("x: r1c45\nx: r1c67", "r1c8+r1c9=19"),
        ("arrow: r2c4 r1c4567", "r1c8+r1c9+r2c4=39"),
        ("zipper: r1c45 r2c5 r1c67\nr2c5 = 9", "r1c8+r1c9=21"),
        ("x-sum 24: r1c9 r1c8\nr1c9 = 4", "r1c4+r1c5=15"),
    ] {
        let puzzle: Puzzle = format!("{row}{clues}").parse().unwrap();
        let layout = Layout::new(&puzzle, &|| false);
        let mut walk = Walk::new(State::new(&puzzle, &layout));
        let mut finds = Finds::new(&walk.state, Technique::ClueSum, Keep::Shortest);
        finder(Technique::ClueSum)(&View::new(&walk.state, Look::Glance), &mut finds);
        let stated = finds.kept.pop().unwrap_or_default();
        walk.take(stated);
        let view = View::new(&walk.state, Look::Glance);
        let sums: Vec<String> =
            view.new_sums().iter().map(|sum| sum.equation.to_string()).collect();
        assert!(sums.iter().any(|sum| sum.starts_with(expected)), "{clues}: {sums:?}");
    }
}

#[test]
fn clues_are_added_by_any_kind_of_house_and_reach_the_cells_that_see_them() {
    for (clues, expected) in [
        ("repeating-cage 9: r1c12 r2c1 r5c56", "r5c1234789≠1,2"),
        (
            "pill-arrow 3: r1c123 r4c123456789 r5c123456789 r6c123456789",
            "100×r1c1+10×r1c2+r1c3 is at least 123,",
        ),
        (
            "rules: disjoint-groups\nrepeating-cage 42: r147c1 r147c4 r1c7 r4c7 r2c2 r5c5 r8c8",
            "leaves 9−3−6 = 0 to spare",
        ),
        ("repeating-cage 26: r1c1 r1c9 r5c5", "taken together in r1c1+r1c9"),
        (
            "repeating-cage 23: r147c1 r258c5 r369c9",
            "Column by column, the total of the cells left",
        ),
        (
            "rules: disjoint-groups\nrepeating-cage 23: r1c1 r4c4 r7c7 r2c5 r5c8 r8c2 r3c9 r6c3 r9c6",
            "One disjoint group at a time",
        ),
    ] {
        let puzzle: Puzzle = clues.parse().unwrap();
        let layout = Layout::new(&puzzle, &|| false);
        let state = State::new(&puzzle, &layout);
        let mut finds = Finds::new(&state, Technique::CluesAdded, Keep::Shortest);
        finder(Technique::CluesAdded)(&View::new(&state, Look::Glance), &mut finds);
        let steps = finds.kept.pop().unwrap();
        assert_sound(&puzzle, &steps, &Solver::new().solve(&puzzle, 50).grids, 0);
        let text = steps[0].text(Language::English);
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn cells_of_a_large_grid_are_named_one_by_one() {
    let puzzle: Puzzle = "size: 12\n3: r1c1 r1c2".parse().unwrap();
    let walk = easiest_route(&puzzle, Technique::CageCombinations, &|| false);
    assert!(walk.steps[0].text(Language::English).ends_with("11,12 from r1c1 and r1c2."));
}
