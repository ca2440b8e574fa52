//! So many mutual peers hold only as many digits, or so many needed digits have only as many
//! places.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_candidates;
use crate::logic::view::View;
use crate::message::msg;
use crate::model::{CellSet, DigitSet, House, Peers};
use crate::step::{cells_text, digits_text};

pub(super) fn find(view: &View, out: &mut Finds) {
    for count in 2..=4 {
        if count > 2 {
            find_naked(view, view.peers(), count, out);
            find_hidden_in_houses(view, view.houses(), count, out);
        }
        for group in view.groups() {
            for (digits, cells) in hidden_sets(group.needs(view), count) {
                out.offer(
                    2 * count + group.size,
                    view.removals(cells, DigitSet::ALL - digits),
                    || {
                        let reason = msg!(
                            "hidden-set-group",
                            combinations = group.can_only_be(view),
                            digits = digits_text(digits),
                            cells = cells_text(view.size(), cells)
                        );
                        group.rest_on(view, Because::new(reason)).stating(cells)
                    },
                );
            }
        }
    }
}

/// Calls `visit` with each set of `count` mutual peers among `room` that has at most `most_digits`
/// candidates in all.
pub(super) fn each_clique(
    view: &View,
    peers: &Peers,
    count: usize,
    most_digits: usize,
    visit: &mut impl FnMut(CellSet, DigitSet),
) {
    let mut stack = vec![(CellSet::EMPTY, DigitSet::EMPTY, view.with_candidates(1..=most_digits))];
    while let Some((cells, digits, mut room)) = stack.pop() {
        if cells.len() == count {
            visit(cells, digits);
            continue;
        }
        for cell in room {
            room = room.without(cell);
            let digits = digits | view.candidates(cell);
            if digits.len() <= most_digits {
                stack.push((cells | CellSet::of(cell), digits, room & peers.of(cell)));
            }
        }
    }
}

pub(super) fn find_naked(view: &View, peers: &Peers, count: usize, out: &mut Finds) {
    each_clique(view, peers, count, count, &mut |cells, digits| {
        out.offer(2 * count, view.removals(peers.of_all(cells), digits), || {
            let reason = msg!(
                "naked-set",
                cells = with_candidates(view, cells),
                digits = digits_text(digits)
            );
            Because::new(reason).candidates(view, cells)
        });
    });
}

pub(super) fn find_hidden_in_houses(view: &View, houses: &[House], count: usize, out: &mut Finds) {
    for &house in houses {
        for (digits, cells) in hidden_sets(view.missing(&house), count) {
            out.offer(2 * count + 1, view.removals(cells, DigitSet::ALL - digits), || {
                let because = Because::new(msg!(
                    "hidden-set",
                    house,
                    digits = digits_text(digits),
                    cells = cells_text(view.size(), cells)
                ));
                digits.iter().fold(because.stating(cells), |because, digit| {
                    because.places(view, house, digit)
                })
            });
        }
    }
}

/// The sets of `count` digits whose places come to `count` cells.
fn hidden_sets(
    needed: impl Iterator<Item = (u8, CellSet)>,
    count: usize,
) -> Vec<(DigitSet, CellSet)> {
    let mut sets = vec![(DigitSet::EMPTY, CellSet::EMPTY)];
    for (digit, places) in needed.filter(|(_, places)| places.len() <= count) {
        let grown =
            sets.iter().map(|&(digits, cells)| (digits | DigitSet::of(digit), cells | places));
        let grown: Vec<_> = grown.filter(|(_, cells)| cells.len() <= count).collect();
        sets.extend(grown);
    }
    sets.retain(|(digits, _)| digits.len() == count);
    sets
}
