//! Chooses the worked examples that show a book's rules.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::matter::Item;
use crate::model::HouseKind;
use crate::{Grade, Grid, Kind, Move, Puzzle, Recipe, Rule, Solver, Step};

const MOST_EXAMPLES: usize = 4;
const MOST_MOVES: usize = 4;
/// Of the fewest generated puzzles, the one with the best start is taken. More are made only until
/// one shows the windows and diagonals at work.
const FEWEST_CANDIDATES: usize = 24;
const MOST_CANDIDATES: usize = 150;
/// Far from the seeds that people type, so that an example is no puzzle of the book.
const SEED: u64 = u64::MAX / 3;

pub struct Example {
    pub puzzle: Puzzle,
    /// If it is one of the book's own, whose answer is not given away.
    pub number: Option<usize>,
    pub solution: Option<Grid>,
    pub moves: Vec<Move>,
    /// The givens, and the digits that the moves place.
    pub entries: Grid,
    steps: Vec<Step>,
}

impl Example {
    /// The way to the first few digits.
    fn of(puzzle: Puzzle, solver: &Solver) -> Example {
        let (mut entries, mut moves, mut steps) = (puzzle.givens, Vec::new(), Vec::new());
        while let Ok(hint) = solver.hint(&puzzle, &entries)
            && !hint.moves.is_empty()
            && (moves.is_empty() || moves.len() + hint.moves.len() <= MOST_MOVES)
        {
            for told in hint.moves.into_iter().take(MOST_MOVES) {
                steps.extend_from_slice(&hint.steps[told.steps()]);
                moves.push(told);
            }
            steps
                .iter()
                .flat_map(Step::placements)
                .for_each(|(cell, digit)| entries.set(cell, digit));
        }
        Example { puzzle, number: None, solution: None, moves, entries, steps }
    }

    fn houses(&self) -> BTreeSet<HouseKind> {
        self.steps.iter().flat_map(Step::houses).map(|house| house.kind).collect()
    }

    /// Whether it uses the houses that a plain sudoku lacks, and none that is not drawn.
    fn shows_its_houses(&self) -> bool {
        let (houses, has) = (self.houses(), |rule| self.puzzle.has_rule(rule));
        let diagonals = [HouseKind::DiagonalDown, HouseKind::DiagonalUp];
        !houses.contains(&HouseKind::Hidden)
            && (!has(Rule::Hyper) || houses.contains(&HouseKind::Window))
            && (!has(Rule::Diagonals) || diagonals.iter().any(|kind| houses.contains(kind)))
    }

    /// Higher for a start that has more kinds of reason, in fewer steps.
    fn merit(&self) -> impl Ord + use<> {
        let techniques: BTreeSet<_> = self.steps.iter().map(Step::technique).collect();
        let (is_short, kinds) = (self.steps.len() <= MOST_MOVES + 1, self.houses().len());
        let uses_clue = self.steps.iter().any(|step| !step.rules.is_empty());
        (
            uses_clue,
            self.shows_its_houses(),
            is_short,
            techniques.len(),
            kinds,
            Reverse(self.steps.len()),
        )
    }
}

fn rule_names(puzzle: &Puzzle) -> BTreeSet<&'static str> {
    let kinds = puzzle.cage_clues().take(1).chain(puzzle.rules_and_clues());
    let regions = (!puzzle.regions.is_empty()).then_some("jigsaw");
    kinds.map(|clue| clue.kind.name()).chain(regions).chain(["sudoku"]).collect()
}

/// For an easy puzzle with the same rules, if the generator makes those at once.
fn recipe_like(puzzle: &Puzzle) -> Option<Recipe> {
    let kind = match (puzzle.cages.is_empty(), puzzle.has_rule(Rule::Hyper)) {
        (false, false) => Kind::Killer,
        (false, true) => Kind::HyperKiller,
        (true, true) => Kind::Hyper,
        (true, false) => return None,
    };
    let has_diagonals = puzzle.has_rule(Rule::Diagonals);
    let is_plain = puzzle.has_plain_boxes()
        && puzzle.clues.is_empty()
        && puzzle.rules.further().names().is_empty()
        && puzzle.rules.has_any(Rule::Diagonals) == has_diagonals;
    let side = if puzzle.size().is_large() { 9 } else { puzzle.side() };
    is_plain.then(|| Recipe::new(kind).side(side).diagonals(has_diagonals).grade(Grade::Easy))
}

fn generated(like: &Puzzle, items: &[Item], solver: &Solver) -> Option<Example> {
    let mut examples = Vec::new();
    // A small grid may have fewer puzzles than are asked for.
    _ = solver.generate(&recipe_like(like)?, SEED, MOST_CANDIDATES, |puzzle| {
        let solution = solver.solve(&puzzle, 2).unique().copied();
        if items.iter().all(|item| item.entry.solution != solution) {
            examples.push(Example { solution, ..Example::of(puzzle, solver) });
        }
        match examples.len() >= FEWEST_CANDIDATES && examples.iter().any(Example::shows_its_houses)
        {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    examples.into_iter().max_by_key(Example::merit)
}

/// The best start among some of the book's own puzzles, of those that take no trial.
fn borrowed<'a>(items: impl Iterator<Item = &'a Item<'a>>, solver: &Solver) -> Option<Example> {
    let plain = items.filter(|item| item.entry.grade.is_some_and(|grade| grade < Grade::Extreme));
    let start = |item: &Item| Example {
        number: Some(item.number),
        ..Example::of(item.entry.puzzle.clone(), solver)
    };
    plain.take(FEWEST_CANDIDATES).map(start).max_by_key(Example::merit)
}

/// A few examples, each with a rule that none before it has.
pub fn for_rules_of(items: &[Item]) -> Vec<Example> {
    let (solver, mut shown, mut examples) = (Solver::new(), BTreeSet::new(), Vec::new());
    let mut easiest_first: Vec<&Item> = items.iter().collect();
    easiest_first.sort_by_cached_key(|item| item.entry.rank());
    for (index, item) in easiest_first.iter().enumerate() {
        let names = rule_names(&item.entry.puzzle);
        let same_grade =
            easiest_first[index..].iter().take_while(|it| it.entry.grade == item.entry.grade);
        let alike = same_grade
            .take(MOST_CANDIDATES)
            .copied()
            .filter(|it| rule_names(&it.entry.puzzle) == names);
        if examples.len() < MOST_EXAMPLES
            && !names.is_subset(&shown)
            && let Some(example) =
                generated(&item.entry.puzzle, items, &solver).or_else(|| borrowed(alike, &solver))
            && !example.moves.is_empty()
        {
            shown.extend(names);
            examples.push(example);
        }
    }
    examples
}
