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
                let singles = puzzle.cages.iter().filter(|cage| cage.cells.len() == 1).count();
                assert!(singles <= if grade < Grade::Hard { 3 } else { 0 });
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
fn a_required_technique_is_in_the_explanation() {
    for (kind, name) in [(Kind::Killer, "cage-splitting"), (Kind::Hyper, "xy-wing")] {
        let puzzle = &made(&Recipe::new(kind).technique(name), 1)[0];
        assert!(Solver::new().explain(puzzle).steps.iter().any(|step| step.technique() == name));
    }
}

#[test]
fn a_seed_gives_the_same_different_puzzles_however_they_are_made() {
    // There are so few of the smallest that some come up twice.
    let smallest = Recipe::new(Kind::Killer).side(4).symmetry(Symmetry::QuarterTurn);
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
    let order = Recipe::new(Kind::Killer).side(4).grade(Grade::Expert).check().unwrap();
    let spent = std::cell::Cell::new(0.0);
    let made = steer::make(&order, &Solver::new(), &mut Random::new(1, 0), |now| spent.set(now));
    assert_eq!(made, Ok(None));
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
