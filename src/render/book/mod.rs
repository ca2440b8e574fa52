//! Lays out the pages of a handout or a bound book, in points.
//!
//! The [`matter`] is what there is to print. A [`plan`] shares it out among pages of one [`sheet`],
//! or says what does not fit. Pages of grids are drawn only as they are written.

mod example;
mod front;
mod grids;
mod hints;
mod lesson;
mod matter;
mod plan;
mod remedy;
mod rules;
mod sheet;

use matter::Matter;
pub use matter::needs_sorting;
use plan::Plan;

use super::{Entry, Style, pdf};
use crate::Error;

pub fn write(entries: &[Entry], style: &Style) -> Result<Vec<u8>, Error> {
    let matter = Matter::new(entries, style)?;
    let plan =
        Plan::new(&matter, style).map_err(|misfit| remedy::refusal(&matter, style, misfit))?;
    pdf::write(plan.scenes(), matter.title.clone(), plan.bookmarks(), style)
}
