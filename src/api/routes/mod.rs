//! The routes, as plain functions from a call to an answer.

mod exchange;
mod position;
#[cfg(feature = "render")]
mod print;
mod reasoning;
mod search;

use super::call::{Answer, Call};
use crate::Error;

type Function = fn(&mut Call) -> Result<Answer, Error>;

const ROUTES: &[(&str, Function)] = &[
    ("solve", search::solve),
    ("count", search::count),
    ("estimate", search::estimate),
    ("candidates", search::candidates),
    ("check", search::check),
    ("generate", search::generate),
    ("explain", reasoning::explain),
    ("hint", reasoning::hint),
    ("grade", reasoning::grade),
    ("read", exchange::read),
    ("convert", exchange::convert),
    #[cfg(feature = "render")]
    ("render", print::render),
    ("board", position::board),
    ("position", position::position),
];

/// One of the things that can be asked.
#[derive(Clone, Copy)]
pub struct Route {
    pub(crate) name: &'static str,
    pub(super) function: Function,
}

impl Route {
    /// The route of that name, if this build has it.
    pub fn named(name: &str) -> Option<Route> {
        let &(name, function) = ROUTES.iter().find(|(own, _)| *own == name)?;
        Some(Route { name, function })
    }
}
