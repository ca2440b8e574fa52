//! Trials in place of the harder rungs, which makes them nest.

use super::assert_sound;
use crate::logic::layout::Layout;
use crate::logic::state::State;
use crate::logic::view::Look;
use crate::logic::walk::Walk;
use crate::logic::{Caller, Solutions, trial};
use crate::model::{CellSet, Grid, Puzzle};
use crate::random::Random;
use crate::step::{Step, Technique, checker, moves};
use crate::testing::HYPER_SOLUTION;
use crate::{Language, Rule, Solver};

impl Caller for Solutions {
    fn should_stop(&self) -> bool {
        false
    }

    fn solutions(&self) -> Solutions {
        *self
    }
}

/// A killer with one solution whose cages are scattered, so that little follows from them.
fn scattered(seed: u64, is_hyper: bool) -> (Puzzle, Grid) {
    let (solution, mut random): (Grid, _) = (HYPER_SOLUTION.parse().unwrap(), Random::new(seed, 0));
    loop {
        let mut draft = Puzzle::builder(9);
        if is_hyper {
            draft.rule(Rule::Hyper);
        }
        let mut cages: Vec<CellSet> = Vec::new();
        for cell in random.shuffled(solution.size.cells()) {
            let has_room = |cage: &&mut CellSet| {
                cage.len() < 2 + usize::from(is_hyper)
                    && cage.iter().all(|other| solution.get(other) != solution.get(cell))
            };
            match cages.iter_mut().find(has_room) {
                Some(cage) => cage.insert(cell),
                None => cages.push(CellSet::of(cell)),
            }
        }
        for cage in cages {
            draft.cage(
                Some(cage.iter().filter_map(|cell| solution.get(cell)).map(u32::from).sum()),
                cage,
            );
        }
        let puzzle = draft.build().unwrap();
        if Solver::new().solve(&puzzle, 2).unique().is_some() {
            return (puzzle, solution);
        }
    }
}

fn by_trials(puzzle: &Puzzle, solutions: Solutions, mut allowance: usize) -> Vec<Step> {
    let layout = Layout::new(puzzle, &solutions);
    let mut walk = Walk::new(State::new(puzzle, &layout));
    loop {
        while walk.take_easiest(Technique::CagePermutations, Look::Close) {}
        let is_over = walk.state.open.is_empty() || walk.state.is_impossible;
        let Some(trial) =
            (!is_over).then(|| trial::shortest(&walk.state, &mut allowance)).flatten()
        else {
            return walk.steps;
        };
        walk.take(trial.tell(&walk.state).unwrap());
    }
}

fn nests(step: &Step) -> bool {
    step.chain.iter().any(Step::is_trial)
}

#[test]
fn trials_nest_pass_the_checker_and_finish_the_puzzle() {
    let mut nested = Vec::new();
    for seed in 0..4 {
        let (puzzle, solution) = scattered(seed, seed < 2);
        let steps = by_trials(&puzzle, Solutions::One(solution), usize::MAX);
        assert_sound(&puzzle, &steps, &[solution], seed);
        assert_eq!(steps.iter().flat_map(Step::placements).count(), 81);
        nested.extend(steps.iter().position(nests).map(|at| (puzzle, steps[..=at].to_vec())));
    }
    let (puzzle, mut steps) = nested.pop().unwrap();

    let cases = steps.last().unwrap().count_nested(Step::is_trial);
    assert_eq!(
        moves(&steps).last().unwrap().text(Language::English).matches("Suppose").count(),
        cases
    );

    let trial = steps.last_mut().unwrap();
    trial.chain.iter_mut().find(|step| step.is_trial()).unwrap().chain.pop();
    assert_eq!(checker::check(&puzzle, &steps), Err(steps.len() - 1));
}

#[test]
fn trials_refute_a_puzzle_with_no_solution() {
    let (mut puzzle, solution) = scattered(0, true);
    let unplaced =
        crate::logic::easiest_route(&puzzle, Technique::CagePermutations, &|| false).open;
    let cell = unplaced.first().unwrap();
    puzzle.restrictions.push((cell, crate::DigitSet::ALL.without(solution.get(cell).unwrap())));
    let steps = by_trials(&puzzle, Solutions::None, usize::MAX);
    assert!(steps.last().unwrap().is_dead_end() && steps.iter().any(Step::is_trial));
    assert_eq!(checker::check(&puzzle, &steps), Ok(()));
}

#[test]
fn trials_stay_flat_without_an_allowance_or_a_known_end() {
    let (puzzle, solution) = scattered(0, true);
    assert!(by_trials(&puzzle, Solutions::One(solution), usize::MAX).iter().any(nests));
    for (solutions, allowance) in [(Solutions::Open, usize::MAX), (Solutions::One(solution), 0)] {
        assert!(!by_trials(&puzzle, solutions, allowance).iter().any(nests));
    }
}
