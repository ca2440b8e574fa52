//! Refuses a layout that would be too small to read, and finds the nearest one that is not.

use super::grids::Part;
use super::matter::Matter;
use super::plan::{Misfit, Plan};
use super::sheet::limits;
use crate::Error;
use crate::message::{Value, msg};
use crate::render::{Style, Trim};

/// From small to large.
const PAPERS: [&str; 8] = ["5x8", "6x9", "7x10", "8.5x11", "11x17", "17x22", "22x34", "34x44"];

/// `style` with as few grids taken off its pages as will make it fit.
fn with_fewer_grids(matter: &Matter, mut style: Style) -> Option<Style> {
    loop {
        match Plan::new(matter, &style).map(drop) {
            Ok(()) => return Some(style),
            Err(Misfit::Page | Misfit::Grids(_, 1)) => return None,
            Err(Misfit::Grids(Part::Puzzles, count)) => style.per_page = Some((count - 2).max(1)),
            Err(Misfit::Grids(Part::Answers, count)) => style.answers_per_page = Some(count - 1),
        }
    }
}

/// The options that turn `style` into one that fits.
fn remedy(matter: &Matter, style: &Style) -> Option<Vec<String>> {
    let is_larger =
        |trim: &Trim| trim.width > style.trim.width && trim.height >= style.trim.height * 0.9;
    let larger = PAPERS
        .into_iter()
        .filter_map(|name| Some((Some(name), name.parse().ok().filter(is_larger)?)));
    let fitting = |(name, trim)| Some((name, with_fewer_grids(matter, style.clone().trim(trim))?));
    let (paper, fit) = [(None, style.trim)].into_iter().chain(larger).find_map(fitting)?;
    let changed = |option: &str, old, new: Option<usize>| {
        new.filter(|_| new != old).map(|count| format!("{option} {count}"))
    };
    let options = [
        paper.map(|name| format!("--paper {name}")),
        changed("--per-page", style.per_page, fit.per_page),
        changed("--answers-per-page", style.answers_per_page, fit.answers_per_page),
    ];
    Some(options.into_iter().flatten().collect())
}

pub fn refusal(matter: &Matter, style: &Style, misfit: Misfit) -> Error {
    let least = limits(style).text as u32;
    let cause = match misfit {
        Misfit::Grids(Part::Puzzles, count) if least > 0 => {
            msg!("book-small-puzzles", count, least)
        }
        Misfit::Grids(Part::Answers, count) if least > 0 => {
            msg!("book-small-answers", count, least)
        }
        _ => msg!("book-small-page"),
    };
    match remedy(matter, style) {
        Some(options) => msg!("book-remedy", cause, options = Value::joined(options, " ")).into(),
        None => cause.into(),
    }
}
