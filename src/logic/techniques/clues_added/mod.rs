//! Sums of clues and houses are added and taken off, and what is left has little to spare once
//! each box has its least; or each row, or each house of some other kind.

mod parts;
mod search;
mod tally;
mod tiling;

use parts::{Part, Source};
use search::tight_sums;
use tiling::{Tiling, supposing};

use super::clue_bounds::{extremes, spare};
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::naming::with_candidates;
use crate::logic::piece::Ceiling;
use crate::logic::sum::Origin;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, DigitSet, Equation};
use crate::step::{Conclusion, Premise, candidates_text};

/// A side with more cells is not written out a second time.
const MOST_REPEATED: usize = 6;

/// Sources, each with how often it is added.
type Counted = Vec<(Source, i32)>;

pub(super) fn find(view: &View, out: &mut Finds) {
    if !Source::stated_sums(view).any(|sum| matches!(sum.origin, Origin::Clue(_))) {
        return;
    }
    let sources = Source::all(view);
    if let Some(focus) = view.focus() {
        let counted = |source: &Source| {
            let times = focus.counted.iter().find_map(|premise| source.times_in(premise))?;
            Some((source.clone(), times))
        };
        for tiling in Tiling::all(view) {
            offer(view, &tiling, sources.iter().filter_map(counted).collect(), out);
        }
        return;
    }
    let lists = [Part::single(view, &sources), Part::symmetric(view, &sources)];
    for mut tiling in Tiling::all(view) {
        for parts in &lists {
            for times in tight_sums(&mut tiling, parts) {
                let each = parts.iter().zip(times).flat_map(|(part, times)| {
                    part.sources.iter().map(move |source| (source.clone(), times))
                });
                offer(view, &tiling, each.collect(), out);
            }
        }
        if !out.is_empty() || view.layout.caller.should_stop() {
            return;
        }
    }
}

fn added_up(view: &View, counted: &Counted) -> Equation {
    let each: Vec<_> =
        counted.iter().map(|(source, times)| (source.equation(view), *times)).collect();
    Equation::combine(each.iter().map(|(equation, times)| (equation, *times)))
}

/// Takes off each house of `tiling` that lies whole on one side, which leaves a far shorter sum.
fn without_whole_houses(view: &View, tiling: &Tiling, mut counted: Counted) -> Counted {
    let whole = added_up(view, &counted);
    for &house in &tiling.tiles {
        let weights = || house.cells.iter().map(|cell| whole.weight(cell));
        let times = 0.clamp(weights().min().unwrap_or(0), weights().max().unwrap_or(0));
        let is_it = |it: &&mut (Source, i32)| matches!(it.0, Source::House(own) if own == house);
        match counted.iter_mut().find(is_it) {
            Some((_, own)) => *own -= times,
            None => counted.push((Source::House(house), -times)),
        }
    }
    counted.retain(|&(_, times)| times != 0);
    counted
}

fn offer(view: &View, tiling: &Tiling, counted: Counted, out: &mut Finds) {
    let counted = without_whole_houses(view, tiling, counted);
    let whole = added_up(view, &counted);
    let times: usize = counted.iter().map(|(_, times)| times.unsigned_abs() as usize).sum();
    let lots = tiling.lots(|cell| whole.weight(cell));
    let size = 3 * (times + tiling.joined(&lots).count()) + whole.terms.len();
    if !out.wants(size) {
        return;
    }
    let fits = |cell: Cell, digit: u8| lots.lowest(supposing(view, cell, digit)) <= whole.total;
    let kept = view.open.iter().map(|it| (it, view.candidates(it).filter(|digit| fits(it, digit))));
    let left: Vec<(Cell, DigitSet)> =
        kept.filter(|&(cell, digits)| digits != view.candidates(cell)).collect();
    let ceiling = Ceiling { lots, most: whole.total };
    let emptied: CellSet =
        left.iter().filter(|it| it.1.is_empty()).map(|it| it.0).take(1).collect();
    let is_possible = ceiling.spare(&view.candidates) >= 0 && emptied.is_empty();
    let conclusions =
        if is_possible { view.narrowings(left.clone()) } else { vec![Conclusion::Impossible] };
    out.offer(size, conclusions, || {
        let has_lost = |&cell: &Cell| view.candidates(cell) != view.size().digits();
        let marked: CellSet = (whole.cells() | emptied).iter().filter(has_lost).collect();
        let equation = whole.clone().normalised();
        let side = |sign: i32, terms: String| match (sign > 0) == (equation == whole) {
            _ if whole.side(sign).len() <= MOST_REPEATED => terms.into(),
            true => msg!("side-left").into(),
            false => msg!("side-right").into(),
        };
        let facts = extremes(&ceiling, &view.candidates, side);
        let manner = tiling.manner(&ceiling.lots);
        let ending = match is_possible {
            true => {
                let reaches_out = left.iter().any(|&(cell, _)| whole.weight(cell) == 0);
                let outside = Value::joined(reaches_out.then(|| msg!("clues-added-outside")), "");
                let left = candidates_text(view.size(), left.iter().copied(), view.size().digits());
                let spare = spare(&ceiling, &view.candidates);
                msg!("clues-added-spare", manner, facts, spare, outside, left)
            }
            false => msg!("dead-clues-added", manner, facts),
        };
        let mut said = instructions(&counted);
        said.push(msg!("clues-added", equation = &equation));
        said.extend(
            (!marked.is_empty())
                .then(|| msg!("clues-added-marks", cells = with_candidates(view, marked))),
        );
        said.push(ending);
        let because = Because::new(msg!("sentences", parts = Value::joined(said, " ")));
        counted
            .iter()
            .fold(because, |all, (source, times)| source.rest_on(view, all, *times))
            .premise(Premise::Lots(ceiling.lots.clone(), whole.total))
            .candidates(view, marked | emptied)
            .stating(view.open)
    });
}

/// What to add, and what to take off.
fn instructions(counted: &Counted) -> Vec<Message> {
    let names = |sign: i32| {
        let own = counted.iter().filter(|(_, times)| times * sign > 0);
        let names: Vec<Message> = own.map(|(source, times)| source.name(times.abs())).collect();
        (!names.is_empty()).then(|| Value::all(names))
    };
    // Whoever adds up starts from something.
    let sign = if names(1).is_some() { 1 } else { -1 };
    let added = names(sign).map(|sums| msg!("tally-add", sums));
    added.into_iter().chain(names(-sign).map(|sums| msg!("tally-take-off", sums))).collect()
}
