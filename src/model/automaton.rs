//! A machine that reads the digits of a line one by one, and accepts them or not.

use super::{DigitSet, SIDE, Size};

/// A bit for each state between two cells.
type States = u128;

/// Any of `digits` leads from any of the states `from` to the one state `to`.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Move {
    from: States,
    to: States,
    digits: DigitSet,
}

/// For each cell, the moves that can lead to acceptance.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Automaton(Vec<Vec<Move>>);

impl Automaton {
    /// For a line as long as a house. `read` gives the state after the digit at a place, unless that
    /// fails. No more than 128 states may be of use at one place.
    pub fn new<S: Copy + PartialEq>(
        size: Size,
        start: S,
        read: impl Fn(S, usize, u8) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) -> Automaton {
        let mut reached = vec![vec![start]];
        for place in 0..size.side() {
            let mut next = Vec::new();
            for &state in &reached[place] {
                for after in size.digits().iter().filter_map(|digit| read(state, place, digit)) {
                    next.extend((!next.contains(&after)).then_some(after));
                }
            }
            reached.push(next);
        }
        reached[size.side()].retain(|&state| accepts(state));
        let mut layers: Vec<Vec<Move>> = Vec::new();
        for place in (0..size.side()).rev() {
            let (mut useful, mut moves) = (Vec::new(), Vec::<Move>::new());
            for &state in &reached[place] {
                let mut leading = vec![DigitSet::EMPTY; reached[place + 1].len()];
                for digit in size.digits().iter() {
                    let after = read(state, place, digit);
                    if let Some(to) = reached[place + 1].iter().position(|&it| Some(it) == after) {
                        leading[to] |= DigitSet::of(digit);
                    }
                }
                for (to, &digits) in leading.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
                    let (from, to) = (1 << useful.len(), 1 << to);
                    match moves.iter_mut().find(|it| (it.to, it.digits) == (to, digits)) {
                        Some(alike) => alike.from |= from,
                        None => moves.push(Move { from, to, digits }),
                    }
                }
                useful.extend(leading.iter().any(|digits| !digits.is_empty()).then_some(state));
            }
            assert!(useful.len() <= States::BITS as usize, "too many states");
            reached[place] = useful;
            layers.insert(0, moves);
        }
        Automaton(layers)
    }

    /// The states that `candidates` can reach before each cell, and after the last.
    fn reached(&self, candidates: &[DigitSet]) -> [States; SIDE + 1] {
        let mut reached = [1; SIDE + 1];
        for (place, (moves, &digits)) in self.0.iter().zip(candidates).enumerate() {
            let from = reached[place];
            let is_open = |it: &Move| (it.from & from != 0) & it.digits.meets(digits);
            reached[place + 1] =
                moves.iter().fold(0, |all, it| all | if is_open(it) { it.to } else { 0 });
        }
        reached
    }

    pub fn may_accept(&self, candidates: &[DigitSet]) -> bool {
        self.reached(candidates)[self.0.len()] != 0
    }

    /// Leaves each cell the `candidates` that it has in some accepted line.
    pub fn narrow(&self, candidates: &mut [DigitSet]) {
        let reached = self.reached(candidates);
        let mut wanted = reached[self.0.len()];
        for (place, moves) in self.0.iter().enumerate().rev() {
            let (mut earlier, mut kept) = (0, DigitSet::EMPTY);
            for it in moves {
                let (from, digits) = (it.from & reached[place], it.digits & candidates[place]);
                let is_used = (it.to & wanted != 0) & (from != 0) & !digits.is_empty();
                earlier |= if is_used { from } else { 0 };
                kept |= if is_used { digits } else { DigitSet::EMPTY };
            }
            (wanted, candidates[place]) = (earlier, kept);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_the_digits_of_the_lines_that_it_accepts() {
        let adds_to_six =
            Automaton::new(Size::Four, 0, |sum, _, digit| Some(sum + digit), |sum| sum == 6);
        let set = |digits: &str| DigitSet::from_text(digits).unwrap();
        let mut candidates = ["1234", "13", "2", "14"].map(set);
        assert!(adds_to_six.may_accept(&candidates));
        adds_to_six.narrow(&mut candidates);
        assert_eq!(candidates, ["2", "1", "2", "1"].map(set));
        assert!(!adds_to_six.may_accept(&["13", "13", "2", "14"].map(set)));
    }
}
