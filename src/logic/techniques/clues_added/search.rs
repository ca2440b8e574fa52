//! A local search for parts that add up to something with little to spare.

use super::parts::Part;
use super::tally::Tally;
use super::tiling::Tiling;
use crate::random::Random;

/// The most parts that a search adds up, each counted as often as it is added. A symmetric part
/// holds several sources, so a step may name more.
const MOST_PARTS: usize = 14;
/// Nobody adds one more often.
const MOST_TIMES: i32 = 2;
/// The changes that are tried from each start.
const CHANGES: usize = 24;
/// So many of the latest changes are not undone.
const KEPT: usize = 6;

/// How a search sets out from a sum, or from its negation.
#[derive(Clone, Copy)]
struct Start {
    /// Whether other sums first fill up one of its houses. One change at a time seldom does that,
    /// since only the last makes the margin small.
    crowds: bool,
    /// How much chance has to do with each change.
    noise: usize,
}

const STARTS: [Start; 4] = [
    Start { crowds: false, noise: 1 },
    Start { crowds: false, noise: 13 },
    Start { crowds: true, noise: 1 },
    Start { crowds: true, noise: 13 },
];

/// A part, and 1 to add it or −1 to take it off.
type Change = (usize, i32);

/// Lists of how often to add each part, which leave less to spare than some candidate would use.
pub(super) fn tight_sums(tiling: &mut Tiling, parts: &[Part]) -> Vec<Vec<i32>> {
    let sums: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].has_sum()).collect();
    // The same position always gives the same step.
    let (tally, random, mut found) =
        (&mut Tally::new(tiling, parts), &mut Random::new(0, 0), vec![]);
    for (start, sign) in STARTS.into_iter().flat_map(|start| [(start, 1), (start, -1)]) {
        for &first in &sums {
            tally.clear();
            tally.add(first, sign);
            let made = if start.crowds { crowd(tally, first, &sums, random) } else { Vec::new() };
            if descend(tally, first, made, start.noise, random) {
                while merge_two(tally) {}
                shed(tally);
                let is_doubled = tally.times.iter().all(|times| times % 2 == 0);
                let times =
                    Vec::from_iter(tally.times.iter().map(|it| it >> u32::from(is_doubled)));
                found.extend((!found.contains(&times)).then_some(times));
            }
        }
    }
    found
}

/// Adds those of `sums` that bring more cells of a house of `first` to the same side.
fn crowd(tally: &mut Tally, first: usize, sums: &[usize], random: &mut Random) -> Vec<Change> {
    let (parts, mut made) = (tally.parts, Vec::new());
    let Some(&(cell, _)) = random.pick(parts[first].equation.terms.iter()) else { return made };
    let (house, side) = (tally.tiling.tile_of(cell), tally.weight(cell).signum());
    for index in random.shuffled(sums.iter().copied()) {
        let mut inside = parts[index].equation.terms.iter().filter(|term| house.contains(term.0));
        if let Some(&(_, weight)) = inside.clone().next()
            && inside.all(|&(cell, own)| own == weight && tally.weight(cell) == 0)
            && tally.times[index] == 0
        {
            tally.add(index, side * weight.signum());
            made.push((index, side * weight.signum()));
        }
    }
    made
}

/// Makes the change that leaves the least margin, again and again, with so much `noise` in its
/// choice. It keeps the `first` part. Returns whether it ends tight.
fn descend(
    tally: &mut Tally,
    first: usize,
    mut made: Vec<Change>,
    noise: usize,
    random: &mut Random,
) -> bool {
    while !tally.is_tight() {
        let size: usize = tally.times.iter().map(|times| times.unsigned_abs() as usize).sum();
        let (latest, mut best) = (&made[made.len().saturating_sub(KEPT)..], None);
        for (index, times) in (0..tally.parts.len()).flat_map(|index| [(index, 1), (index, -1)]) {
            let (now, then) = (tally.times[index], tally.times[index] + times);
            let is_undoing = latest.contains(&(index, -times)) || index == first && then == 0;
            let fits = then.abs() <= MOST_TIMES && (size < MOST_PARTS || then.abs() < now.abs());
            if fits && !is_undoing {
                let rating = 4 * tally.margin_with(index, times) + random.below(noise) as i32;
                let change = (rating, index, times);
                best = Some(best.map_or(change, |best| change.min(best)));
            }
        }
        let Some((_, index, times)) = best.filter(|_| made.len() < CHANGES) else { return false };
        tally.add(index, times);
        made.push((index, times));
    }
    true
}

/// Puts one part in the place of two that add up to it, as a=b and b=c do to a=c, if there are such.
fn merge_two(tally: &mut Tally) -> bool {
    let signs = tally.times.iter().map(|times| times.signum()).enumerate();
    let used: Vec<Change> = signs.filter(|&(_, sign)| sign != 0).collect();
    let mark = |(index, sign): Change| tally.mark(index) * i64::from(sign);
    let mut pairs = (0..used.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let found = pairs.find_map(|(a, b)| {
        let mut all = (0..tally.parts.len()).flat_map(|index| [(index, 1), (index, -1)]);
        let both = all.find(|&it| mark(it) == mark(used[a]) + mark(used[b]))?;
        Some([(used[a].0, -used[a].1), (used[b].0, -used[b].1), both])
    });
    found.into_iter().flatten().for_each(|(index, times)| tally.add(index, times));
    found.is_some()
}

/// Takes back each part that the tally stays tight without.
fn shed(tally: &mut Tally) {
    let mut index = 0;
    while let Some(sign) = tally.times.get(index).map(|times| times.signum()) {
        tally.add(index, -sign);
        if sign != 0 && tally.is_tight() {
            index = 0;
        } else {
            tally.add(index, sign);
            index += 1;
        }
    }
}
