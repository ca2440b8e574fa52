//! Where the digits of one combination can go.

use super::fillings::SLOTS;
use crate::model::{DigitSet, SIDE};

/// The digits that each cell takes in some arrangement of `digits`, one in each of the cells with
/// these `candidates`; or nothing, if there is no arrangement.
///
/// By Hall's theorem it is enough to look at each set of cells: with fewer digits than cells it
/// cannot be filled, and with as many it uses them up.
pub(super) fn arrange(candidates: &[DigitSet], digits: DigitSet) -> Option<[DigitSet; SLOTS]> {
    let mut support = [DigitSet::EMPTY; SLOTS];
    support[..candidates.len()].copy_from_slice(candidates);
    arrange_in(&mut support[..candidates.len()], digits).then_some(support)
}

/// The same in place, for as many cells as a house has.
pub(super) fn arrange_in(support: &mut [DigitSet], digits: DigitSet) -> bool {
    // A set with a cell that can take every digit says nothing.
    let (mut limited, mut count) = ([0; SIDE], 0);
    for (slot, own) in support.iter_mut().enumerate() {
        *own &= digits;
        if *own != digits {
            limited[count] = slot;
            count += 1;
        }
    }
    Sets { support, digits }.extend(&limited[..count], 0, 0, DigitSet::EMPTY)
}

struct Sets<'a> {
    support: &'a mut [DigitSet],
    digits: DigitSet,
}

impl Sets<'_> {
    /// Looks at the sets that add some of `others` to the `count` cells in `slots`, which can take
    /// `offered`. Returns whether all of them can be filled.
    fn extend(&mut self, others: &[usize], slots: u16, count: usize, offered: DigitSet) -> bool {
        others.iter().enumerate().all(|(index, &slot)| {
            let (slots, offered) = (slots | 1 << slot, offered | self.support[slot]);
            if offered == self.digits {
                return true;
            }
            if offered.len() == count + 1 {
                let rest =
                    self.support.iter_mut().enumerate().filter(|(at, _)| slots >> at & 1 == 0);
                rest.for_each(|(_, digits)| *digits -= offered);
            }
            offered.len() > count && self.extend(&others[index + 1..], slots, count + 1, offered)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn rows(candidates: &[DigitSet], digits: DigitSet) -> Vec<Vec<u8>> {
        let Some((first, rest)) = candidates.split_first() else { return vec![Vec::new()] };
        let starting = |digit| {
            rows(rest, digits.without(digit))
                .into_iter()
                .map(move |row| [vec![digit], row].concat())
        };
        (*first & digits).iter().flat_map(starting).collect()
    }

    #[test]
    fn it_agrees_with_trying_every_order() {
        let (mut random, mut possible) = (Random::new(1, 0), 0);
        for round in 0..6000 {
            let count = 1 + round % 7;
            let digits = random.shuffled(1..=9)[..count].iter().map(|&d| DigitSet::of(d)).collect();
            let some = |_| {
                DigitSet(
                    (random.bits() & (random.bits() | random.bits() | random.bits())) as u16 & 511,
                )
            };
            let candidates: Vec<DigitSet> = (0..count).map(some).collect();
            let rows = rows(&candidates, digits);
            let used = |slot| {
                rows.iter().filter_map(|row| row.get(slot)).map(|&d| DigitSet::of(d)).collect()
            };
            let expected = (!rows.is_empty()).then(|| std::array::from_fn(used));
            assert_eq!(arrange(&candidates, digits), expected, "{candidates:?} {digits:?}");
            possible += usize::from(expected.is_some());
        }
        assert!((1000..5000).contains(&possible), "{possible}");
    }
}
