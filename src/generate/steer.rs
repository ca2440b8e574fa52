//! Changes a design, a little at a time, until the grader agrees with the order.

use std::cell::Cell;

use super::cages::Killer;
use super::givens::Givens;
use super::order::Order;
use super::solution::random_solution;
use super::{Design, Made, counted};
use crate::Solver;
use crate::logic;
use crate::model::{CellSet, Size};
use crate::random::Random;
use crate::step::{Step, Technique};
use crate::{Difficulty, Ending, Grade, Grid, Puzzle};

/// A design that has not arrived after this many changes gives way to a fresh one.
const CHANGES: usize = 30;
/// How many fresh designs are tried before the order counts as impossible.
const DESIGNS: usize = 150;
/// A quarter of them settle that, if none has come this near to the least score that it needs.
const NEAR: f64 = 1.0;
/// After so many designs, a puzzle of mixed symmetry takes another one.
const DESIGNS_A_SYMMETRY: usize = 20;
/// How often one grading may ask whether to stop: once a step, in trials too.
const STEPS: usize = 30_000;
/// By grade, the hardest technique worth trying. Harder ones nearly always overshoot, and are slow.
const CEILINGS: [Technique; 5] = [
    Technique::CagePermutations,
    Technique::ConflictingCombinations,
    Technique::ConflictingCombinations,
    Technique::TurbotFish,
    Technique::ForcingChain,
];

enum Verdict {
    Right,
    /// With its score.
    TooEasy(f64),
    /// With the cells that hold the solver up.
    TooHard(CellSet),
}

/// An extreme killer takes up to seconds to grade, and the engine's guesses cost nothing. With
/// fewer than these nearly all are too easy, and with more, half are beyond the ladder. So few
/// guesses are made on one thread, and are the same on every run.
fn judge_by_guesses(order: &Order, solver: &Solver, puzzle: &Puzzle) -> Option<Verdict> {
    let is_slow =
        order.has_cages && order.size() == Size::Nine && order.grade == Some(Grade::Extreme);
    match (is_slow && order.technique.is_none()).then(|| solver.solve(puzzle, 2).guesses)? {
        guesses @ ..12 => Some(Verdict::TooEasy(guesses as f64 / 10.0)),
        12..=50 => None,
        _ => Some(Verdict::TooHard(order.size().cells())),
    }
}

fn judge(order: &Order, solver: &Solver, puzzle: &Puzzle) -> Result<Verdict, Ending> {
    let usual = order.grade.map(|grade| CEILINGS[grade as usize]);
    let Some(ceiling) = usual.max(order.technique) else { return Ok(Verdict::Right) };
    if let Some(verdict) = judge_by_guesses(order, solver, puzzle) {
        return Ok(verdict);
    }
    let steps = Cell::new(0);
    let should_stop = || steps.replace(steps.get() + 1) > STEPS || solver.control.check().is_err();
    let walk = logic::easiest_route(puzzle, ceiling, &should_stop);
    solver.control.check()?;
    let all = order.size().cells();
    let Some(Difficulty { score, grade }) = Difficulty::of(puzzle, &walk) else {
        return Ok(Verdict::TooHard(walk.open));
    };
    // The puzzle has to call for it, and the shorter route that a reader gets has to keep it.
    let has = |steps: &[Step], wanted| steps.iter().any(|step| step.technique == wanted);
    let is_used = |wanted| has(&walk.steps, wanted) && has(&solver.explain(puzzle).steps, wanted);
    Ok(match order.grade {
        Some(wanted) if grade > wanted => Verdict::TooHard(all),
        Some(wanted) if grade < wanted => Verdict::TooEasy(score),
        _ if order.technique.is_none_or(is_used) => Verdict::Right,
        // Within the grade, any change may bring the technique in.
        Some(_) => Verdict::TooEasy(grade.lowest_score()),
        None => Verdict::TooEasy(score),
    })
}

/// Climbs from the hardest design that is too easy, and steps back from those that are too hard.
/// Raises `highest` to each score on the way.
fn steer<D: Design>(
    order: &Order,
    solver: &Solver,
    start: Option<D>,
    highest: &mut f64,
    random: &mut Random,
) -> Result<Option<D>, Ending> {
    /// A step down is taken too, if it is this small, so that the climb does not stall.
    const SLACK: f64 = 0.3;
    let Some(mut last) = start else { return Ok(None) };
    let (mut next, mut foothold) = (Some(last.clone()), None::<(D, f64)>);
    let mut focus = order.size().cells();
    for _ in 0..CHANGES * order.scale() {
        let mut has_overshot = false;
        if let Some(design) = next {
            let verdict = judge(order, solver, &design.puzzle())?;
            *highest =
                if let Verdict::TooEasy(score) = verdict { highest.max(score) } else { f64::MAX };
            match verdict {
                Verdict::Right => return Ok(Some(design)),
                Verdict::TooHard(cells) => (last, focus, has_overshot) = (design, cells, true),
                Verdict::TooEasy(score)
                    if foothold.as_ref().is_none_or(|(_, best)| score > best - SLACK) =>
                {
                    foothold = Some((design, score));
                }
                Verdict::TooEasy(_) => {}
            }
        }
        next = match &foothold {
            Some((design, _)) if !has_overshot || random.chance(50) => design.harder(random)?,
            _ => last.easier(focus, random)?,
        };
    }
    Ok(None)
}

/// A greater-than killer is seldom easy by chance. That one is made with all its sums, and then
/// loses those that it stays easy without.
fn killer(
    order: &Order,
    solver: &Solver,
    solution: Grid,
    highest: &mut f64,
    random: &mut Random,
) -> Result<Option<Puzzle>, Ending> {
    let signs_come_last = order.has_signs && order.grade == Some(Grade::Easy);
    let first = &Order { has_signs: order.has_signs && !signs_come_last, ..order.clone() };
    let start = Killer::start(first, solver, solution, random)?;
    let is_right = |puzzle: &Puzzle| Ok(matches!(judge(order, solver, puzzle)?, Verdict::Right));
    let design = match steer(first, solver, start, highest, random)? {
        Some(design) if signs_come_last => design.with_fewer_sums(is_right, random)?,
        design => design,
    };
    Ok(design.map(|design| design.puzzle()))
}

/// A puzzle that meets the order, unless a long search finds none. `on_design` hears what fraction
/// of that search is spent.
pub(super) fn make(
    order: &Order,
    solver: &Solver,
    random: &mut Random,
    on_design: impl Fn(f64),
) -> Result<Option<Made>, Ending> {
    // Small grids are quick to try, and have few hard puzzles.
    let designs = if order.size().side() >= 9 { DESIGNS } else { 4 * DESIGNS };
    let (least, mut highest) = (order.least_score(), 0.0);
    let symmetries = random.shuffled(order.symmetry.choices());
    for design in 0..designs {
        let symmetry = symmetries[design / DESIGNS_A_SYMMETRY % symmetries.len()];
        let order = &Order { symmetry, ..order.clone() };
        if design == designs / 4 && highest + NEAR < least {
            break;
        }
        on_design(design as f64 / designs as f64);
        let Some(solution) = random_solution(&order.empty, solver, random)? else { break };
        let made = if order.solutions != 1 {
            counted::puzzle(order, solver, &solution, random)?
        } else if order.has_cages {
            killer(order, solver, solution, &mut highest, random)?
        } else {
            let start = Givens::start(order, solver, solution, random)?;
            steer(order, solver, start, &mut highest, random)?.map(|design| design.puzzle())
        };
        if let Some(puzzle) = made {
            return Ok(Some(Made { puzzle, answer: (order.solutions == 1).then_some(solution) }));
        }
    }
    order.with_singles().map_or(Ok(None), |looser| make(&looser, solver, random, on_design))
}
