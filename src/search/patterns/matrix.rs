//! Finishes a count among a few hundred patterns, with one bit for each.
//!
//! The patterns of each of the next few items fill one word, and a cover takes one from each
//! word. The last two digits need no search: each pattern left pairs with the rest of the cells.
//!
//! It works breadth first, one word at a time. Depth first, nearly every short loop would end in
//! a mispredicted branch, which costs more than the work in it.

use crate::search::vector::Vector;

/// Words for the patterns of the last two digits, and then for one item each, the first last.
const LAST: usize = 4;
const WORDS: usize = 8;

/// The patterns still possible.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Left([u64; WORDS]);

pub(super) struct Matrix {
    /// By word and bit, the patterns that share no item with that one.
    fits: Box<[[Left; 64]; WORDS - LAST]>,
    queues: [Vec<Left>; 2],
}

/// The patterns of each word.
type Layout<'a> = [&'a [u64]; WORDS];

/// Deals `patterns`, which are sorted by their lowest item, into words; unless they do not fit.
#[inline(always)]
fn lay_out(mut patterns: &[u64], mut items: u64, choices: usize) -> Option<Layout<'_>> {
    let mut layout: Layout = [&[]; WORDS];
    for word in layout.get_mut(LAST..LAST + choices)?.iter_mut().rev() {
        let item = items & items.wrapping_neg();
        (*word, patterns) =
            patterns.split_at(patterns.partition_point(|pattern| pattern & item != 0));
        items ^= item;
    }
    layout.iter_mut().zip(patterns.chunks(64)).take(LAST).for_each(|(word, chunk)| *word = chunk);
    (patterns.len() <= 64 * LAST && layout.iter().all(|word| word.len() <= 64)).then_some(layout)
}

impl Matrix {
    pub fn new() -> Matrix {
        Matrix { fits: Box::new([[Left::default(); 64]; WORDS - LAST]), queues: Default::default() }
    }

    /// The covers of `items` by `digits` of `patterns`, if they are few enough. No pattern may
    /// have two of the first `digits - 2` items.
    #[inline(always)]
    pub fn count<V: Vector>(&mut self, patterns: &[u64], items: u64, digits: usize) -> Option<u64> {
        let choices = digits - 2;
        let layout = lay_out(patterns, items, choices)?;
        let mut all = Left::default();
        for (word, others) in
            layout.into_iter().enumerate().filter(|(_, others)| !others.is_empty())
        {
            all.0[word] = u64::MAX >> (64 - others.len());
            match others.len() {
                ..=16 => self.compare::<V, 16>(&layout, word),
                17..=32 => self.compare::<V, 32>(&layout, word),
                33..=48 => self.compare::<V, 48>(&layout, word),
                _ => self.compare::<V, 64>(&layout, word),
            }
        }
        if all.0[LAST..LAST + choices].contains(&0) {
            return Some(0);
        }
        self.queues[0].resize(self.queues[0].len().max(2), all);
        self.queues[0][0] = all;
        let mut count = 1;
        if choices >= 4 {
            count = self.expand::<7>(count);
        }
        if choices >= 3 {
            count = self.expand::<6>(count);
        }
        if choices >= 2 {
            count = self.expand::<5>(count);
        }
        let mut pairs = 0;
        each_choice::<LAST>(
            &self.queues[0][..=count],
            #[inline(always)]
            |left, bit| {
                let fits = &self.fits[0][bit];
                pairs += (0..LAST)
                    .map(|word| u64::from((left.0[word] & fits.0[word]).count_ones()))
                    .sum::<u64>();
            },
        );
        Some(pairs / 2)
    }

    /// Fills in `word` for the patterns that are chosen before its own.
    #[inline(always)]
    fn compare<V: Vector, const WIDTH: usize>(&mut self, layout: &Layout, word: usize) {
        let mut others = [0; WIDTH];
        others[..layout[word].len()].copy_from_slice(layout[word]);
        for (earlier, &patterns) in layout.iter().enumerate().skip(LAST.max(word + 1)) {
            for (fits, &pattern) in self.fits[earlier - LAST].iter_mut().zip(patterns) {
                fits.0[word] = V::disjoint_bits(&others, pattern);
            }
        }
    }

    /// Replaces the `count` states of the queue by what each choice from `WORD` leaves of them.
    #[inline(always)]
    fn expand<const WORD: usize>(&mut self, count: usize) -> usize {
        let ([queue, next], fits) = (&mut self.queues, &self.fits[WORD - LAST]);
        let most = choice_count::<WORD>(&queue[..count]);
        next.resize(next.len().max(most + 1), Left::default());
        let mut kept = 0;
        each_choice::<WORD>(
            &queue[..=count],
            #[inline(always)]
            |left, bit| {
                next[kept] = Left(std::array::from_fn(|word| left.0[word] & fits[bit].0[word]));
                kept += usize::from(
                    (LAST..WORD)
                        .fold(true, |alive, word| alive & (left.0[word] & fits[bit].0[word] != 0)),
                );
            },
        );
        self.queues.swap(0, 1);
        kept
    }
}

#[inline(always)]
fn choice_count<const WORD: usize>(queue: &[Left]) -> usize {
    let mut count = 0;
    for left in queue {
        count += left.0[WORD].count_ones() as usize;
    }
    count
}

/// Visits each bit of `WORD` in each state, in one loop with no branch. Every state has such a
/// bit, and the queue ends with one spare entry.
#[inline(always)]
fn each_choice<const WORD: usize>(queue: &[Left], mut visit: impl FnMut(&Left, usize)) {
    let (mut index, mut bits) = (0, queue[0].0[WORD]);
    for _ in 0..choice_count::<WORD>(&queue[..queue.len() - 1]) {
        let following = queue[index + 1].0[WORD];
        visit(&queue[index], bits.trailing_zeros() as usize % 64);
        bits &= bits - 1;
        index += usize::from(bits == 0);
        bits = std::hint::select_unpredictable(bits == 0, following, bits);
    }
}
