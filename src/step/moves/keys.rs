//! The moves on which a puzzle turns.

use super::division::{Kind, Part};
use crate::step::Step;

const MOST_KEYS: usize = 3;

/// The indexes of the key moves. The first is the one of the hardest level that leads to the most
/// digits; the others are those of that level that lead to half as many.
pub(super) fn keys(steps: &[Step], parts: &[Part]) -> Vec<usize> {
    let level = |part: &Part| match part.kind {
        Kind::Idea { .. } => {
            let own = steps[part.steps.clone()].iter();
            own.map(|step| step.level() + u8::from(step.is_trial())).max()
        }
        Kind::Preliminaries => Some(0),
        Kind::Singles => None,
    };
    let hardest = parts.iter().map(level).max().flatten();
    let starts: Vec<usize> = (0..parts.len()).filter(|&at| level(&parts[at]) == hardest).collect();
    // A move has the credit for the digits up to the next one that is as hard.
    let credited = |(order, &at): (usize, &usize)| {
        let end = starts.get(order + 1).map_or(steps.len(), |&next| parts[next].steps.start);
        (steps[parts[at].steps.start..end].iter().filter(|step| step.places()).count(), at)
    };
    let mut ranked: Vec<(usize, usize)> = starts.iter().enumerate().map(credited).collect();
    ranked.sort_by_cached_key(|&(digits, _)| usize::MAX - digits);
    let most = ranked.first().map_or(0, |&(digits, _)| digits);
    let is_key =
        |&(order, &(digits, _)): &(usize, &(usize, usize))| order == 0 || 2 * digits > most;
    ranked.iter().enumerate().filter(is_key).take(MOST_KEYS).map(|(_, &(_, at))| at).collect()
}
