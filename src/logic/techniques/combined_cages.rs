//! Groups in one house can be filled together in only a few ways.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::parts::{Part, Unit, parts_text, rest_on_parts, size_of};
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::DigitSet;
use crate::step::digits_text;

/// As many joint fillings as a person would write down.
const MOST_JOINT: usize = 8;

pub(super) fn find(view: &View, out: &mut Finds) {
    for unit in view.units() {
        let few: Vec<&Part> = unit
            .parts
            .iter()
            .filter(|part| part.group.is_some() || part.options.len() <= 3)
            .collect();
        // Single cells come first, so the last of each choice is a group.
        for (third, last) in few.iter().enumerate().filter(|(_, part)| part.group.is_some()) {
            for (second, middle) in
                few[..third].iter().enumerate().filter(|(_, part)| !part.cells.meets(last.cells))
            {
                offer(view, unit, &[middle, last], out);
                for first in
                    few[..second].iter().filter(|part| !part.cells.meets(middle.cells | last.cells))
                {
                    offer(view, unit, &[first, middle, last], out);
                }
            }
        }
    }
}

/// One option of each part, no two sharing a digit; unless there are too many ways.
fn joint_fillings(parts: &[&Part]) -> Option<Vec<Vec<DigitSet>>> {
    let mut joint = vec![Vec::new()];
    for part in parts {
        let extend = |start: &Vec<DigitSet>| {
            let used: DigitSet = start.iter().copied().collect();
            let fitting = part.options.iter().filter(|option| !option.meets(used));
            fitting.map(|&option| [start.as_slice(), &[option]].concat()).collect::<Vec<_>>()
        };
        joint = joint.iter().flat_map(extend).collect();
        if joint.len() > 3 * MOST_JOINT {
            return None;
        }
    }
    (1..=MOST_JOINT).contains(&joint.len()).then_some(joint)
}

fn offer(view: &View, unit: &Unit, parts: &[&Part], out: &mut Finds) {
    let Some(joint) = out.wants(size_of(parts)).then(|| joint_fillings(parts)).flatten() else {
        return;
    };
    let in_all = joint
        .iter()
        .fold(DigitSet::ALL, |common, filling| common & filling.iter().copied().collect());
    let mut conclusions =
        view.removals(unit.open - parts.iter().map(|part| part.cells).collect(), in_all);
    let uses_up = !conclusions.is_empty();
    let joint = &joint;
    let fits = |index: usize| move |option| joint.iter().any(|filling| filling[index] == option);
    for (index, part) in parts.iter().enumerate() {
        conclusions.extend(part.keeping(view, fits(index)).conclusions);
    }
    out.offer(size_of(parts) + joint.len(), conclusions, || {
        let listed = Value::any(joint.iter().map(|filling| Value::joined(filling.clone(), "")));
        let needs = uses_up.then(|| msg!("combined-cages-needs", digits = digits_text(in_all)));
        let reason = msg!(
            "combined-cages",
            unit = unit.name.clone(),
            parts = parts_text(view, parts),
            joint = listed,
            needs = Value::joined(needs, "")
        );
        let because = rest_on_parts(view, parts, Because::new(reason)).house(unit.house);
        parts
            .iter()
            .enumerate()
            .fold(because, |because, (index, part)| part.tell_keeping(view, fits(index), because))
    });
}
