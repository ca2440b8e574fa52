//! Two sets of houses cover nearly the same cells, so what each has over holds the same digits.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::cage_name;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{CellSet, DigitSet, House};
use crate::step::{Conclusion, Premise, cells_text, houses_text};

const MOST_LEFT_OVER: usize = 6;

/// Sets of cells that each hold every digit once, and share no cell.
struct Cover {
    sets: Vec<CellSet>,
    cells: CellSet,
    name: Box<dyn Fn(&View) -> Value>,
}

pub(super) fn find(view: &View, out: &mut Finds) {
    let of_houses = |houses: Vec<House>| {
        let sets: Vec<CellSet> = houses.iter().map(|house| house.cells).collect();
        Cover {
            cells: sets.iter().copied().collect(),
            sets,
            name: Box::new(move |_| houses_text(&houses)),
        }
    };
    let zones = view.layout.zones.iter().map(|zone| of_houses(zone.houses.clone()));
    let hidden = view.layout.hidden_regions().map(|house| of_houses(vec![house]));
    let full_cages = view.layout.cages.iter().filter(|cage| cage.len() == view.size().side());
    let full_cages = full_cages.map(|&cells| Cover {
        sets: vec![cells],
        cells,
        name: Box::new(move |view| cage_name(view, cells).into()),
    });
    let covers: Vec<Cover> = zones.chain(hidden).chain(full_cages).collect();
    for first in &covers {
        let is_alike = |second: &&Cover| {
            second.sets.len() == first.sets.len()
                && (1..=MOST_LEFT_OVER).contains(&(first.cells - second.cells).len())
        };
        covers.iter().filter(is_alike).for_each(|second| offer(view, first, second, out));
    }
}

fn offer(view: &View, first: &Cover, second: &Cover, out: &mut Finds) {
    let (these, those) = (first.cells - second.cells, second.cells - first.cells);
    let size = 2 * first.sets.len() + these.len();
    let because = |ending: Message| {
        let reason = msg!(
            "leftovers",
            first = (first.name)(view),
            second = (second.name)(view),
            these = cells_text(view.size(), these),
            those = cells_text(view.size(), those),
            ending
        );
        Because::new(reason).premise(Premise::Leftovers(first.sets.clone(), second.sets.clone()))
    };
    let absent =
        (DigitSet::ALL - view.candidates_in(these)) & view.candidates_in(those & view.open);
    out.offer(size, view.removals(those, absent), || {
        because(msg!("leftovers-absent", digits = Value::none_of(absent.iter())))
            .candidates(view, these)
    });
    for (source, digit) in
        (these - view.open).iter().filter_map(|cell| Some((cell, view.grid.get(cell)?)))
    {
        if let Some(cell) =
            view.places(those, digit).single().filter(|&cell| view.open.contains(cell))
        {
            out.offer(size, vec![Conclusion::Place(cell, digit)], || {
                because(msg!("leftovers-single", source, digit, cell))
                    .candidates(view, those | CellSet::of(source))
            });
        }
    }
}
