//! Finishes the picks among a few hundred patterns, with one bit for each.
//!
//! Like the [`matrix`](super::matrix) it works breadth first, to keep branches out of its loops.

use super::picks::Pattern;
use crate::search::board::SMALL_CELLS;
use crate::search::vector::Vector;

const WORDS: usize = 8;
/// With fewer in the shortest list, trying each costs less than a table.
const FEWEST: usize = 3;

/// The patterns still possible. Each list starts a word.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Left([u64; WORDS]);

impl Left {
    #[inline(always)]
    fn without(&self, others: &Left) -> Left {
        Left(std::array::from_fn(|word| self.0[word] & !others.0[word]))
    }
}

#[derive(Default)]
pub(super) struct Table {
    /// By bit, the patterns that share a cell with that one.
    clashes: Vec<Left>,
    queues: [Vec<Left>; 2],
    /// A state of the queue, and the bit of a pattern to pick in it.
    moves: Vec<(u32, u32)>,
}

impl Table {
    /// `lists` go from the shortest.
    #[inline(always)]
    pub fn suits(lists: &[&[Pattern]]) -> bool {
        lists[0].len() >= FEWEST
            && lists.iter().map(|list| list.len().div_ceil(64)).sum::<usize>() <= WORDS
    }

    /// The ways to pick from two or more `lists`, and how many picks it tried.
    #[inline(always)]
    pub fn count<V: Vector>(&mut self, lists: &[&[Pattern]]) -> (u64, usize) {
        let (starts, last) = (self.lay_out(lists), lists.len() - 1);
        let last_words = starts[1..=lists.len()].iter().fold(0, |bits, end| bits | 1 << (end - 1));
        let (mut states, mut work) = (1, 64 * starts[lists.len()]);
        for list in 0..last - 1 {
            let moves = self.list_moves(states, starts[list]..starts[list + 1]);
            let ([queue, next], later) = (&mut self.queues, !0 << starts[list + 1]);
            next.resize(next.len().max(moves), Left::default());
            let (ends, bodies) = (last_words & later, !last_words & later);
            (states, work) = (0, work + moves);
            for &(state, bit) in &self.moves[..moves] {
                let left = queue[state as usize].without(&self.clashes[bit as usize]);
                next[states] = left;
                // A word in use carries into the last word of its list.
                let used = !V::disjoint_bits(&left.0, !0) & u64::MAX >> (64 - WORDS);
                states += usize::from(((used & bodies).wrapping_add(bodies) | used) & ends == ends);
            }
            self.queues.swap(0, 1);
        }
        let (moves, mut found) = (self.list_moves(states, starts[last - 1]..starts[last]), 0);
        for word in starts[last]..starts[last + 1] {
            for &(state, bit) in &self.moves[..moves] {
                let left = self.queues[0][state as usize].0[word];
                found += u64::from((left & !self.clashes[bit as usize].0[word]).count_ones());
            }
        }
        (found, work + moves)
    }

    /// Fills in the clashes and the first state. Returns the word at which each list starts.
    #[inline(always)]
    fn lay_out(&mut self, lists: &[&[Pattern]]) -> [usize; 10] {
        let (mut through, mut all, mut starts) =
            ([Left::default(); SMALL_CELLS], Left::default(), [0; 10]);
        for (number, list) in lists.iter().enumerate() {
            starts[number + 1] = starts[number] + list.len().div_ceil(64);
            for (word, patterns) in (starts[number]..WORDS).zip(list.chunks(64)) {
                all.0[word] = u64::MAX >> (64 - patterns.len());
                for (bit, pattern) in patterns.iter().enumerate() {
                    for place in pattern.places {
                        through[usize::from(place)].0[word] |= 1 << bit;
                    }
                }
            }
        }
        self.clashes.resize(64 * WORDS, Left::default());
        for (list, start) in lists[..lists.len() - 1].iter().zip(starts) {
            for (clashes, pattern) in self.clashes[64 * start..].iter_mut().zip(*list) {
                let mut union = Left::default();
                for place in pattern.places {
                    let others = &through[usize::from(place)];
                    union = Left(std::array::from_fn(|word| union.0[word] | others.0[word]));
                }
                *clashes = union;
            }
        }
        self.queues[0].resize(self.queues[0].len().max(1), all);
        self.queues[0][0] = all;
        starts
    }

    /// Lists each pattern that is left in `words`, for the first `states` of the queue.
    #[inline(always)]
    fn list_moves(&mut self, states: usize, words: std::ops::Range<usize>) -> usize {
        let mut count = 0;
        for word in words {
            for (state, left) in self.queues[0][..states].iter().enumerate() {
                if self.moves.len() < count + 64 {
                    self.moves.resize(2 * count + 64, (0, 0));
                }
                let mut bits = left.0[word];
                // Four at a time, and the spare ones overwritten, seldom needs a second round.
                for four in self.moves[count..count + 64].as_chunks_mut::<4>().0 {
                    for next in four {
                        *next = (state as u32, 64 * word as u32 + bits.trailing_zeros());
                        bits &= bits.wrapping_sub(1);
                    }
                    if bits == 0 {
                        break;
                    }
                }
                count += left.0[word].count_ones() as usize;
            }
        }
        count
    }
}
