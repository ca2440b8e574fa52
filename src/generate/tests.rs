use std::collections::HashSet;

use super::*;
use crate::{Grade, Rule, VectorPath, oracle};

const GRADES: [Grade; 5] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme];

fn made_by(solver: &Solver, recipe: &Recipe, count: usize) -> Result<Vec<Puzzle>, Error> {
    let mut puzzles = Vec::new();
    solver.generate(recipe, 5, count, |puzzle| {
        puzzles.push(puzzle);
        ControlFlow::Continue(())
    })?;
    Ok(puzzles)
}

fn made(recipe: &Recipe, count: usize) -> Vec<Puzzle> {
    made_by(&Solver::new().threads(2), recipe, count).unwrap()
}

fn check_layout(puzzle: &Puzzle, symmetry: Symmetry) {
    let (size, givens) = (puzzle.size(), puzzle.givens.filled_cells());
    assert_eq!(symmetry.images(givens, size).count(), 1);
    if !puzzle.cages.is_empty() {
        assert!(
            givens.is_empty()
                && puzzle.caged_cells() == size.cells()
                && puzzle.doubly_caged_cells().is_empty()
        );
    }
    for cage in puzzle.cages() {
        let is_cage = |cells| puzzle.cages.iter().any(|other| other.cells == cells);
        assert!(cage.cells.is_connected() && symmetry.images(cage.cells, size).all(is_cage));
    }
}

#[test]
fn every_kind_comes_in_every_grade() {
    for kind in [Kind::Killer, Kind::Hyper, Kind::HyperKiller] {
        for grade in GRADES {
            for puzzle in made(&Recipe::new(kind).grade(grade), 2) {
                // Steps that the checker accepts and that fill the grid prove the solution unique.
                let explanation = Solver::new().explain(&puzzle);
                assert_eq!(explanation.verify(&puzzle), Ok(()));
                assert_eq!(explanation.difficulty.map(|difficulty| difficulty.grade), Some(grade));
                assert!(explanation.steps.iter().all(|step| step.technique() != "contradiction"));
                let needs_cages = explanation.steps.iter().any(|step| step.technique.needs_cages());
                assert_eq!(needs_cages, kind != Kind::Hyper);
                assert_eq!(puzzle.has_rule(Rule::Hyper), kind != Kind::Killer);
                check_layout(&puzzle, Symmetry::HalfTurn);
                assert!(puzzle.cages.iter().all(|cage| cage.cells.len() > 1));
            }
        }
    }
}

#[test]
fn the_options_hold_and_the_oracle_finds_one_solution() {
    use Symmetry::*;
    for symmetry in [HalfTurn, QuarterTurn, Mirror, Diagonal, None] {
        let killer = Recipe::new(Kind::Killer).symmetry(symmetry);
        for (recipe, side, largest) in [
            (killer.clone().side(4), 4, 4),
            (killer.clone().side(6).diagonals(true).largest_cage(3), 6, 3),
            (killer.grade(Grade::Easy).largest_cage(4), 9, 4),
            (Recipe::new(Kind::Hyper).symmetry(symmetry).diagonals(true).grade(Grade::Easy), 9, 0),
        ] {
            for puzzle in made(&recipe, 2) {
                check_layout(&puzzle, symmetry);
                assert!(
                    puzzle.side() == side
                        && puzzle.cages.iter().all(|cage| cage.cells.len() <= largest)
                );
                assert_eq!(puzzle.has_rule(Rule::Diagonals), [3, 0].contains(&largest));
                assert_eq!(oracle::some_solutions(&puzzle, 2).len(), 1, "{recipe:?}");
            }
        }
    }
}

#[test]
fn no_cage_is_smaller_than_is_asked() {
    let least = |recipe: Recipe| {
        let puzzles = made(&recipe, 12);
        puzzles.iter().flat_map(Puzzle::cages).map(|cage| cage.cells.len()).min()
    };
    let killer = || Recipe::new(Kind::Killer);
    assert_eq!(least(killer().grade(Grade::Easy).smallest_cage(1)), Some(1));
    assert_eq!(least(killer().smallest_cage(3)), Some(3));
    // The middle cell has no other choice.
    assert_eq!(least(killer().largest_cage(2)), Some(1));
    let cramped = killer().side(6).largest_cage(3).symmetry(Symmetry::Diagonal);
    assert_eq!(least(cramped.clone()), Some(1));
    assert!(made_by(&Solver::new(), &cramped.smallest_cage(2), 12).is_err());
}

#[test]
fn an_easy_greater_than_killer_has_cages_without_sums() {
    for puzzle in made(&Recipe::new(Kind::GreaterThan).grade(Grade::Easy), 2) {
        let explanation = Solver::new().explain(&puzzle);
        assert_eq!(explanation.verify(&puzzle), Ok(()));
        assert_eq!(explanation.difficulty.map(|difficulty| difficulty.grade), Some(Grade::Easy));
        assert!(
            6 * puzzle.cages.iter().filter(|cage| cage.sum.is_none()).count() >= puzzle.cages.len()
        );
    }
}

#[test]
fn a_mixed_run_has_each_symmetry() {
    use Symmetry::*;
    let symmetry_of = |puzzle: &Puzzle| {
        let is_cage = |cells| puzzle.cages.iter().any(|other| other.cells == cells);
        let holds = |symmetry: &Symmetry| {
            puzzle.cages.iter().all(|it| symmetry.images(it.cells, puzzle.size()).all(is_cage))
        };
        [HalfTurn, Mirror, Diagonal, None].into_iter().find(holds)
    };
    let puzzles = made(&Recipe::new(Kind::Killer).symmetry(Mixed), 40);
    assert_eq!(puzzles.iter().map(symmetry_of).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn no_puzzle_of_a_run_is_another_in_disguise_or_shares_its_answer() {
    // So few small puzzles exist that chance alone would repeat both, within a grade and across.
    let small = Recipe::new(Kind::Killer).side(4).largest_cage(2);
    let mut puzzles = Vec::new();
    let keep = |puzzle| {
        puzzles.push(puzzle);
        ControlFlow::Continue(())
    };
    Solver::new().generate_each(&[small.clone(), small.grade(Grade::Easy)], 1, 10, keep).unwrap();
    let answers: HashSet<_> = puzzles.iter().map(|it| oracle::solutions(it)[0]).collect();
    assert_eq!(answers.len(), 20);
    for (index, puzzle) in puzzles.iter().enumerate() {
        assert!(puzzle.disguises().all(|disguised| !puzzles[..index].contains(&disguised)));
    }
    for kind in [Kind::Killer, Kind::Hyper] {
        let (puzzle, mut seen) = (made(&Recipe::new(kind), 1).remove(0), Seen::default());
        let is_new = |puzzle| seen.add(&Made { puzzle, answer: None });
        assert_eq!(puzzle.disguises().map(is_new).filter(|&is_new| is_new).count(), 1);
    }
}

#[test]
fn a_test_case_has_exactly_its_solutions_and_no_clash() {
    for count in [0, 1, 2, 12, 1000, 1001, 2000] {
        for puzzle in made(&Recipe::new(Kind::Hyper).solutions(count), 2) {
            assert_eq!(oracle::some_solutions(&puzzle, count + 1).len(), count);
            let (peers, givens) = (puzzle.peers(), puzzle.givens);
            let clashes =
                |(cell, digit)| peers.of(cell).iter().any(|it| givens.get(it) == Some(digit));
            let classic = crate::PuzzleBuilder::from_givens(&givens).build().unwrap();
            assert!(Solver::new().solve(&classic, count + 1).grids.len() > count);
            assert!(puzzle.has_rule(Rule::Hyper) && !givens.filled().any(clashes));
        }
    }
}

#[test]
fn a_required_technique_is_in_the_explanation() {
    for (kind, name) in [(Kind::Killer, "cage-splitting"), (Kind::Hyper, "xy-wing")] {
        let puzzle = &made(&Recipe::new(kind).technique(name), 1)[0];
        assert!(Solver::new().explain(puzzle).steps.iter().any(|step| step.technique() == name));
    }
}

#[test]
fn a_seed_gives_the_same_different_puzzles_however_they_are_made() {
    // There are so few of the smallest that some come up twice.
    let smallest = Recipe::new(Kind::Killer).side(4);
    for (recipe, count) in
        [(smallest, 40), (Recipe::new(Kind::HyperKiller).grade(Grade::Medium), 5)]
    {
        let puzzles = made(&recipe, count);
        assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), count);
        for path in VectorPath::available() {
            let fewer = made_by(&Solver::new().vector_path(path), &recipe, count - 2).unwrap();
            assert_eq!(fewer, puzzles[..count - 2]);
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let killer = || Recipe::new(Kind::Killer);
    for (recipe, count, expected) in [
        (Recipe::new(Kind::Hyper).side(6), 1, "9×9"),
        (Recipe::new(Kind::Hyper).largest_cage(3), 1, "has no cages"),
        (Recipe::new(Kind::Hyper).technique("locking-cages"), 1, "with cages"),
        (killer().largest_cage(2).grade(Grade::Hard), 1, "one-cell cage"),
        (killer().largest_cage(2).smallest_cage(2), 1, "one-cell cage"),
        (killer().smallest_cage(5).largest_cage(5), 1, "cannot fill"),
        (killer().smallest_cage(10), 1, "cannot fill"),
        (killer().solutions(2), 1, "only a HyperSudoku"),
        (Recipe::new(Kind::Hyper).solutions(2001), 1, "0 to 2000"),
        (Recipe::new(Kind::Hyper).solutions(0).grade(Grade::Easy), 1, "no grade"),
        (killer().technique("guess"), 1, "“guess”"),
        (killer().technique("contradiction").grade(Grade::Hard), 1, "extreme"),
        (Recipe::new(Kind::Hyper).technique("xy-wing").grade(Grade::Medium), 1, "at least hard"),
        (killer().side(4).largest_cage(2).grade(Grade::Extreme), 1, "no puzzle"),
        (
            killer().side(4).largest_cage(2).symmetry(Symmetry::QuarterTurn),
            5000,
            "different puzzles",
        ),
    ] {
        let error = made_by(&Solver::new(), &recipe, count).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_hopeless_order_is_given_up_early() {
    let order = Order::new(&Recipe::new(Kind::Killer).side(4).grade(Grade::Expert)).unwrap();
    let spent = std::cell::Cell::new(0.0);
    let made = steer::make(&order, &Solver::new(), &mut Random::new(1, 0), |now| spent.set(now));
    assert!(made.unwrap().is_none());
    assert!((0.2..0.3).contains(&spent.get()), "{spent:?}");
}

#[test]
fn a_long_search_reports_progress() {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    let flag = Arc::new(AtomicBool::new(false));
    let solver = Solver::new().cancel_on(flag.clone()).on_progress(move |progress| {
        assert!(progress.solutions > 0 && progress.done < 0.5 && progress.time_left.is_none());
        flag.store(true, Relaxed);
    });
    let ending =
        solver.generate(&Recipe::new(Kind::Hyper), 1, 100_000, |_| ControlFlow::Continue(()));
    assert_eq!(ending.unwrap(), Ending::Cancelled);
}
