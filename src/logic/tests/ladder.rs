//! The easiest route, and every rung.

use std::collections::BTreeSet;

use super::{assert_sound, is_true_of};
use crate::logic::finds::{Finds, Keep};
use crate::logic::layout::Layout;
use crate::logic::state::State;
use crate::logic::techniques::LADDER;
use crate::logic::view::{Look, View};
use crate::logic::walk::Walk;
use crate::logic::{Stop, easiest_route};
use crate::step::Technique;
use crate::testing::{hard_killer, random_puzzle};
use crate::{Solver, oracle};

#[test]
fn every_step_is_true_of_every_solution() {
    let mut stops = BTreeSet::new();
    for seed in 0..400 {
        let puzzle = random_puzzle(seed);
        let (solutions, walk) = (
            oracle::solutions(&puzzle),
            easiest_route(&puzzle, Technique::Contradiction, &|| false),
        );
        assert_sound(&puzzle, &walk.steps, &solutions, seed);
        match walk.stop {
            Stop::Done => assert!(solutions.len() == 1 && walk.open.is_empty(), "seed {seed}"),
            Stop::DeadEnd => assert!(walk.steps.last().unwrap().is_dead_end()),
            _ => assert!(solutions.len() > 1, "seed {seed}"),
        }
        stops.insert(format!("{:?}", walk.stop));
    }
    assert_eq!(stops.len(), 3);
}

/// A walkthrough seldom gets as far as the hard techniques, so here each is asked directly, at
/// points where the easy ones have given out.
#[test]
fn whatever_any_technique_offers_is_true() {
    let mut fired = BTreeSet::new();
    for seed in 0..6 {
        let (puzzle, _) = hard_killer(seed);
        let solutions = Solver::new().solve(&puzzle, 500).grids;
        let layout = Layout::new(&puzzle, &|| false);
        let mut walk = Walk::new(State::new(&puzzle, &layout));
        for hardest in [
            Technique::CagePermutations,
            Technique::CageSplitting,
            Technique::ConflictingCombinations,
        ] {
            while walk.take_easiest(hardest, Look::Glance) {}
            let view = View::new(
                &walk.state,
                if seed % 2 == 0 { Look::Glance } else { Look::Ahead(Technique::ForcingChain) },
            );
            for (technique, find) in LADDER {
                let mut finds = Finds::new(&view, technique, Keep::All);
                find(&view, &mut finds);
                for conclusion in finds.kept.iter().flatten().flat_map(|step| &step.conclusions) {
                    assert!(
                        solutions.iter().all(|solution| is_true_of(conclusion, solution)),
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
    assert!(fired.len() >= 16, "{fired:?}");
}
