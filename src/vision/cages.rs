//! The clues that make cages: sums, and which neighbours are joined.

use super::clues::{Clue, PLAIN, Spot};
use super::edges::{edges, groups, pair};
use super::networks::{Answers, Question};
use super::shading::Shading;
use crate::Cell;
use crate::model::{CellSet, Size};

/// By its tens, how much rarer a sum is in print than in training.
const RARITY: [f32; 5] = [0.0, 0.0, 0.0, 0.5, 2.0];
/// Differences of colour that may part two cages: slight in a screenshot, and larger under a lamp.
const LEAST_STEPS: [f32; 9] = [0.03, 0.02, 0.04, 0.014, 0.055, 0.009, 0.075, 0.1, 0.14];
/// How much of a change in brightness may count: all of it in a screenshot, and none in a shadow.
const BRIGHTNESSES: [f32; 4] = [1.0, 0.4, 0.15, 0.0];

fn sum(answers: &Answers, cell: Cell) -> Clue {
    let [has_sum, tens, units] =
        [Question::HasSum, Question::Tens, Question::Units].map(|it| answers.costs(it, cell));
    let cost = |sum: usize| tens[sum / 10] + RARITY[sum / 10] + units[sum % 10];
    // Whether there is a sum is a question apart from how legible it is.
    let least = (1..50).map(cost).fold(f32::MAX, f32::min);
    let sums = (1..50).map(|sum| (sum as u8, has_sum[1] + cost(sum) - least));
    Clue::new(Spot::Sum(cell), sums.chain([(0, has_sum[0])]))
}

fn joined(size: Size, odds: &[f32]) -> impl Iterator<Item = CellSet> {
    edges(size).zip(odds).filter(|&(_, &odds)| odds > 0.0).map(|(edge, _)| pair(edge))
}

/// The odds that each pair of neighbours is joined: by the reader, or by their colours if those
/// put one sum into more of the cages. The reader sees little difference between pale colours.
fn joins(answers: &Answers, shading: &Shading, size: Size, summed: CellSet) -> Vec<f32> {
    let questions = [Question::JoinedRight, Question::JoinedDown];
    let seen: Vec<f32> = edges(size).map(|edge| answers.edge_odds(questions, edge)).collect();
    let by_colour = |brightness: f32, least: f32| -> Vec<f32> {
        let odds = edges(size).map(|edge| 3.0 * (least / shading.step(edge, brightness)).ln());
        let with_seen = odds.zip(&seen);
        with_seen.map(|(odds, seen)| odds.clamp(-6.0, 4.0) + 0.25 * seen.clamp(-5.0, 5.0)).collect()
    };
    let tries =
        BRIGHTNESSES.into_iter().flat_map(|it| LEAST_STEPS.map(|least| by_colour(it, least)));
    let misfits = |odds: &Vec<f32>| {
        let cages = groups(size, joined(size, odds));
        cages.iter().map(|&cage| (cage & summed).len().abs_diff(1)).sum::<usize>()
    };
    let plausible = tries.filter(|odds| 3 * misfits(odds) < summed.len());
    plausible.min_by_key(misfits).filter(|odds| misfits(odds) < misfits(&seen)).unwrap_or(seen)
}

/// None for a grid without cages, in which a smudge may still look like a sum or a gap in a line.
pub(super) fn clues(answers: &Answers, shading: &Shading, size: Size) -> Vec<Clue> {
    let sum_odds = |cell| answers.odds(Question::HasSum, cell);
    let summed: CellSet = size.cells().iter().filter(|&cell| sum_odds(cell) > 0.0).collect();
    let odds = joins(answers, shading, size, summed);
    let has_cages = joined(size, &odds).any(|pair| pair.meets(summed))
        || joined(size, &odds).count() >= size.side()
        || summed.iter().any(|cell| sum_odds(cell) > 2.0 * PLAIN);
    let joins = edges(size).zip(odds).map(|((a, b), odds)| Clue::yes_or_no(Spot::Join(a, b), odds));
    let sums = size.cells().iter().map(|cell| sum(answers, cell));
    if has_cages { sums.chain(joins).collect() } else { Vec::new() }
}
