//! A filling of one sum agrees with no filling of another that it shares cells with or sees.

use std::rc::Rc;

use crate::logic::because::Because;
use crate::logic::fillings::{Digits, SLOTS};
use crate::logic::finds::Finds;
use crate::logic::group::Group;
use crate::logic::naming::{in_order, with_marks, with_placed};
use crate::logic::sum::Sum;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, Combination, DigitSet, SIDE};
use crate::step::Conclusion;

/// As many fillings as a person would test, one by one.
const MOST_TESTED: usize = 6;
/// Each is tested against a sum this short, or with this few fillings.
const LONGEST_TEST: usize = 4;
const MOST_TEST_ROWS: usize = 24;

pub(super) fn find(view: &View, out: &mut Finds) {
    let is_short =
        |sum: &&Rc<Sum>| !sum.equation.is_group() && (sum.cells & view.open).len() <= LONGEST_TEST;
    let differences = view
        .all_sums()
        .chain(view.crossing_sums())
        .filter(is_short)
        .filter_map(|sum| Group::new(view, sum));
    let groups: Vec<Group> = view.groups().iter().cloned().chain(differences).collect();
    let listed = || groups.iter().filter_map(|group| Some((group, group.fillings.rows()?)));
    for (test, test_rows) in listed()
        .filter(|(group, rows)| group.open.len() <= LONGEST_TEST || rows.len() <= MOST_TEST_ROWS)
    {
        let near: CellSet =
            test.open.iter().map(|cell| view.peers().of(cell)).collect::<CellSet>() | test.open;
        let test = Test::new(test, test_rows);
        for (group, rows) in listed().filter(|(group, _)| {
            (group.open & near).len() >= 2 || group.open.meets(test.group.open)
        }) {
            if out.wants(group.size + test.group.size + 1)
                && !Rc::ptr_eq(&group.sum, &test.group.sum)
            {
                offer(view, group, rows, &test, out);
            }
        }
    }
}

/// The fillings of a sum, as bits.
struct Test<'g> {
    group: &'g Group,
    /// Enough of them to tell whether any is left; `None` if there are more.
    all: Option<u128>,
    /// For each cell and digit, the fillings that have it there.
    having: [[u128; SIDE + 1]; SLOTS],
}

impl<'g> Test<'g> {
    fn new(group: &'g Group, rows: &[(Digits, Combination)]) -> Test<'g> {
        let mut test = Test {
            group,
            all: (rows.len() < 128).then(|| (1 << rows.len()) - 1),
            having: [[0; SIDE + 1]; SLOTS],
        };
        for (number, (row, _)) in rows.iter().enumerate().take(128) {
            test.having
                .iter_mut()
                .zip(row)
                .for_each(|(by_digit, &digit)| by_digit[usize::from(digit)] |= 1 << number);
        }
        test
    }

    /// The fillings that agree with `digit` in `cell`.
    fn agreeing(&self, view: &View, cell: Cell, digit: u8) -> u128 {
        self.group.open.iter().zip(&self.having).fold(!0, |left, (other, having)| {
            match having[usize::from(digit)] {
                same if other == cell => left & same,
                same if view.peers().of(cell).contains(other) => left & !same,
                _ => left,
            }
        })
    }
}

fn offer(view: &View, group: &Group, rows: &[(Digits, Combination)], test: &Test, out: &mut Finds) {
    let Some(all) = test.all else { return };
    let mut agreeing = [[0; SIDE + 1]; SLOTS];
    for (by_digit, cell) in agreeing.iter_mut().zip(group.open) {
        view.candidates(cell)
            .iter()
            .for_each(|digit| by_digit[usize::from(digit)] = test.agreeing(view, cell, digit));
    }
    let agrees = |row: &Digits| {
        agreeing
            .iter()
            .zip(row)
            .take(group.open.len())
            .fold(all, |left, (by_digit, &digit)| left & by_digit[usize::from(digit)])
            != 0
    };
    if rows.iter().all(|(row, _)| agrees(row)) {
        return;
    }
    let mut offer_if_refuted =
        |conclusion: Conclusion,
         case: &dyn Fn() -> Message,
         in_case: &dyn Fn(&Digits, Combination) -> bool| {
            let tested: Vec<&Digits> = rows
                .iter()
                .filter(|(row, combination)| in_case(row, *combination))
                .map(|(row, _)| row)
                .collect();
            if (1..=MOST_TESTED).contains(&tested.len()) && !tested.iter().any(|row| agrees(row)) {
                let size = group.size
                    + test.group.size
                    + tested.len()
                    + 2 * usize::from(matches!(conclusion, Conclusion::Drop(..)));
                out.offer(size, vec![conclusion], || {
                    let (name, cells, rows) = (
                        with_placed(view, &group.sum),
                        in_order(view, group.open),
                        Value::any(tested.iter().map(|row| group.row_text(row))),
                    );
                    let other = with_marks(view, &test.group.sum);
                    let reason = msg!(
                        "crossing-groups",
                        case = case(),
                        name,
                        cells,
                        rows,
                        other,
                        count = tested.len()
                    );
                    test.group.rest_on(view, group.rest_on(view, Because::new(reason)))
                });
            }
        };
    for (slot, cell) in group.open.iter().enumerate() {
        for digit in view.candidates(cell).iter() {
            offer_if_refuted(
                Conclusion::Remove(cell, DigitSet::of(digit)),
                &|| msg!("chain-is", cell, digit),
                &|row, _| row[slot] == digit,
            );
        }
    }
    for options in group
        .fillings
        .choices
        .iter()
        .map(|choice| choice.combination)
        .filter(|_| group.is_listable())
    {
        let case = || msg!("part-whole", name = group.sum.name(), options);
        offer_if_refuted(Conclusion::Drop(group.sum.cells, options), &case, &|_, combination| {
            combination == options
        });
    }
}
