//! The types in the first release's interface. `cargo semver-checks` sees that no item or trait
//! has gone, but not that a type has changed; here that fails to compile.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use jaula::assignment::{THSudoku, resolver};
use jaula::cleanup::{Cause, Combination, OpenCage, Position, SingleCombination, Write};
use jaula::*;

const ENGLISH: Language = Language::English;
const KILLER: &str = include_str!("../examples/killer.txt");

#[test]
fn the_model_and_its_formats_keep_their_types() -> Result<(), Error> {
    let cell: Cell = Cell::new(1usize, 2usize).unwrap();
    let _: (usize, usize) = (cell.row(), cell.column());
    let mut builder: PuzzleBuilder = Puzzle::builder(4usize);
    builder.id("a").rule(Rule::Diagonals).given(cell, 1u8).restrict(cell, [1u8]);
    let puzzle: Puzzle = builder.cage(Some(1u32), [cell]).extra_region([cell]).build()?;
    assert!(PuzzleBuilder::from(&puzzle).region([cell]).build().is_err());
    let _: (Option<&str>, usize, bool) = (puzzle.id(), puzzle.side(), puzzle.has_rule(Rule::Hyper));
    let (givens, cages): (&Grid, &[Cage]) = (puzzle.givens(), puzzle.cages());
    let _: (usize, Option<u8>) = (givens.side(), givens.get(cell));
    let _: (Option<Cell>, Option<u32>) = (cages[0].cells().next(), cages[0].sum());
    let _: Option<Puzzle> = puzzle.disguises().next();

    let text: String = puzzle.to_format(Format::Json)?;
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.next(), Some(Ok(puzzle)));
    let _: &[Error] = reader.warnings();
    let error: Error = "3: r1c1 r1x2".parse::<Puzzle>().unwrap_err();
    let _: (Option<usize>, String) = (error.line(), error.text(Language::Spanish));
    Ok(())
}

#[test]
fn the_engine_keeps_its_types() -> Result<(), Error> {
    let path: VectorPath = VectorPath::available().next().unwrap();
    let solver: Solver = (Solver::new().threads(1usize).vector_path(path))
        .timeout(Duration::MAX)
        .cancel_on(Arc::new(AtomicBool::new(false)))
        .on_progress(|now: Progress| {
            let _: (u128, f64, Option<Duration>) = (now.solutions, now.done, now.time_left);
        });
    let puzzle: Puzzle = KILLER.parse()?;
    let found: Solutions = solver.solve(&puzzle, 2usize);
    let _: (&Vec<Grid>, Ending, u64, Option<&Grid>) =
        (&found.grids, found.ending, found.guesses, found.unique());
    let part: ShardCount = solver.count_shard(&puzzle, Shard::new(1usize, 1usize).unwrap());
    let _: (String, String) = (part.puzzle, part.split);
    let listed: Count = solver.for_each(&puzzle, |_: &Grid| ControlFlow::Continue(()));
    for count in [solver.count(&puzzle), solver.count_up_to(&puzzle, 5u128), part.count, listed] {
        let _: (u128, Ending, u64) = (count.solutions, count.ending, count.guesses);
        assert_eq!(count.exact(), Some(1u128));
    }
    let estimate: Result<Estimate, Ending> = solver.estimate(&Puzzle::builder(4).build()?, 0u64);
    let estimate = estimate.unwrap();
    let _: ([f64; 3], Ending) =
        ([estimate.solutions, estimate.low, estimate.high], estimate.ending);
    let candidates: Candidates = solver.candidates(&puzzle);
    let (digits, _): (DigitSet, Ending) = (candidates.of("r1c1".parse()?), candidates.ending);
    let _: (usize, bool, bool, Option<u8>) =
        (digits.len(), digits.is_empty(), digits.contains(1u8), digits.iter().next());

    let diagnosis: Diagnosis = solver.check(&KILLER.replacen("26:", "27:", 1).parse()?);
    let _: (Option<Solvability>, &Vec<Grid>, Ending) =
        (diagnosis.status, &diagnosis.solutions, diagnosis.ending);
    let problem: &Problem = &diagnosis.problems[0];
    let _: (String, Option<Cell>, Option<&Puzzle>) =
        (problem.text(ENGLISH), problem.cells().next(), problem.mended());
    Ok(())
}

#[test]
fn the_human_solver_and_the_generator_keep_their_types() -> Result<(), Error> {
    let (solver, puzzle): (_, Puzzle) = (Solver::new(), KILLER.parse()?);
    let explanation: Explanation = solver.explain(&puzzle);
    let _: ((), Outcome, Grid) =
        (explanation.verify(&puzzle)?, explanation.outcome, explanation.grid);
    let difficulty: Difficulty = explanation.difficulty.unwrap();
    let _: (f64, Grade) = (difficulty.score, difficulty.grade);
    let step: &Step = &explanation.steps[0];
    let _: (&'static str, u8, String, String) =
        (step.technique(), step.level(), step.text(ENGLISH), step.title(ENGLISH));
    let _: Vec<(Cell, u8)> = step.placements().chain(step.removals()).collect();
    let hint: Hint = solver.hint(&puzzle, puzzle.givens())?;
    let _: (Vec<Cell>, Vec<Step>, Outcome) = (hint.mistakes, hint.steps, hint.outcome);

    let recipe: Recipe = Recipe::new(Kind::Killer).grade(Grade::Easy).symmetry(Symmetry::None);
    let recipe = recipe.largest_cage(4usize).diagonals(false).side(4usize);
    let _: Recipe = recipe.clone().technique("innie");
    let ending = solver.generate(&recipe, 1u64, 1usize, |_: Puzzle| ControlFlow::Continue(()))?;
    assert_eq!(ending, Ending::Complete);
    Ok(())
}

#[test]
fn the_founding_methods_keep_their_types() -> Result<(), Error> {
    let mut position: Position = Position::start(&KILLER.parse()?)?;
    let _: (&Grid, bool, bool) =
        (position.grid(), position.is_finished(), position.is_impossible());
    let cage: &OpenCage = &position.cages()[0];
    let (cell, _): (Option<Cell>, Option<i32>) = (cage.cells().next(), cage.sum());
    let combination: &Combination = &cage.combinations()[0];
    let (_, placement): (DigitSet, Option<Vec<u8>>) =
        (combination.digits(), combination.placements().next());
    let write: Write = position.write(cell.unwrap(), placement.unwrap()[0]).unwrap();
    let _: (Cell, u8, Cause, usize, String) =
        (write.cell, write.digit, write.cause, write.struck, write.text(ENGLISH));
    let _ = |single: &SingleCombination| -> (DigitSet, Vec<(Cell, u8)>, usize, String) {
        (single.digits, single.removed.clone(), single.struck, single.text(ENGLISH))
    };
    let _: (Vec<SingleCombination>, Vec<Write>) = (write.single_combinations, position.iterate());

    let mut s: THSudoku = THSudoku::read(&include_bytes!("../examples/hyper.txt")[..])?;
    let digit: Option<u8> = s.digit(1usize, 1usize);
    s.assign(1usize, 1usize, digit);
    let _: bool = s.allows(1usize, 3usize, 5u8);
    resolver(&mut s, 1usize, 1usize);
    let outputs: [String; 2] = [s.output(), s.compact_output()];
    assert!(outputs.iter().all(|output| output.ends_with("1 solucion(es) encontrada(s)\n")));
    Ok(())
}
