//! What a trial can assume, and the ways to split a position into such cases.

use super::rules::Rules;
use super::sketch::{Sketch, bits};
use crate::model::{Cell, DigitSet, Grid};
use crate::step::Conclusion;

/// A digit with more places in a house never makes the best split.
const MOST_PLACES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Case {
    Digit(Cell, u8),
    /// The sum with this index is one of the combinations that have a bit here.
    Combinations(usize, u16),
}

impl Case {
    /// What follows if it fails.
    pub fn denial(self, rules: &Rules) -> Vec<Conclusion> {
        match self {
            Case::Digit(cell, digit) => vec![Conclusion::Remove(cell, DigitSet::of(digit))],
            Case::Combinations(index, choices) => {
                let rule = &rules.sums[index];
                rule.chosen(choices)
                    .map(|digits| Conclusion::Drop(rule.sum.cells, digits.iter().collect()))
                    .collect()
            }
        }
    }

    pub fn holds_in(self, rules: &Rules, solution: &Grid) -> bool {
        match self {
            Case::Digit(cell, digit) => solution.get(cell) == Some(digit),
            Case::Combinations(index, choices) => {
                let rule = &rules.sums[index];
                let held: DigitSet = rule
                    .sum
                    .cells
                    .iter()
                    .filter_map(|cell| solution.get(cell))
                    .map(DigitSet::of)
                    .collect();
                rule.chosen(choices).any(|digits| digits == held)
            }
        }
    }
}

/// Lists of cases of which one holds, the shortest first: the candidates of a cell, the places of
/// a digit in a house, the combinations of a sum, and whether a sum has a digit.
pub(super) fn splits(sketch: &Sketch) -> Vec<Vec<Case>> {
    let of_cell =
        |cell| sketch.candidates(cell).iter().map(|digit| Case::Digit(cell, digit)).collect();
    let mut all: Vec<Vec<Case>> = sketch.open.iter().map(of_cell).collect();
    for (index, rule) in sketch.rules.sums.iter().enumerate() {
        let choices = sketch.choices(index);
        all.push(
            bits(choices.into()).map(|choice| Case::Combinations(index, 1 << choice)).collect(),
        );
        let mut seen = Vec::new();
        for digit in sketch.rules.digits.iter().filter(|_| choices.count_ones() > 2) {
            let having = choices & rule.having(digit);
            let halves = [having, choices - having];
            if halves.iter().all(|half| *half != 0 && !seen.contains(half)) {
                all.push(halves.map(|half| Case::Combinations(index, half)).to_vec());
                seen.push(having);
            }
        }
    }
    for (house, digit) in sketch
        .rules
        .houses
        .iter()
        .flat_map(|house| sketch.rules.digits.iter().map(move |digit| (house, digit)))
    {
        let places = sketch.places(house.cells, digit);
        if (2..=MOST_PLACES).contains(&places.len()) {
            all.push(places.iter().map(|cell| Case::Digit(cell, digit)).collect());
        }
    }
    all.retain(|cases| cases.len() >= 2);
    all.sort_by_cached_key(Vec::len);
    all
}
