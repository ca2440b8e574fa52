//! No filling of a group puts a digit in a cell.

use crate::logic::because::{Because, with_candidates, with_placed};
use crate::logic::finds::Finds;
use crate::logic::group::{Group, MOST_CHOICES};
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::step::Conclusion;

/// Up to this many fillings are written out.
const MOST_LISTED: usize = 8;

pub(super) fn find(view: &View, out: &mut Finds) {
    for group in view.known_groups().iter().filter(|group| can_be_checked(group)) {
        let (name, cells) =
            (|| with_placed(view, &group.sum), || with_candidates(view, group.open));
        if group.fillings.choices.is_empty() {
            let reason = msg!("dead-fillings", name = name(), cells = cells());
            out.offer(0, vec![Conclusion::Impossible], || {
                group.rest_on(view, Because::new(reason))
            });
        }
        out.offer(group.size + group.fillings.choices.len(), group.unused(view), || {
            let reason = match &group.fillings.rows {
                Some(rows) if rows.len() <= MOST_LISTED => {
                    let rows = Value::any(rows.iter().map(|(row, _)| group.row_text(row)));
                    msg!("permutations-listed", name = name(), cells = cells(), rows)
                }
                _ if group.is_listable() => msg!(
                    "permutations-by-combination",
                    name = name(),
                    cells = cells(),
                    choices = group.choices_text()
                ),
                _ => msg!(
                    "permutations-by-total",
                    name = name(),
                    cells = cells(),
                    total = group.sum.remaining(view).total
                ),
            };
            group.rest_on(view, Because::new(reason))
        });
    }
}

/// Whether a person can try each candidate of the group by hand.
pub(super) fn can_be_checked(group: &Group) -> bool {
    group.fillings.choices.len() <= MOST_CHOICES || group.open.len() <= 4
}
