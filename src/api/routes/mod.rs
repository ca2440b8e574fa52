//! The routes, as plain functions from a call to an answer.

mod exchange;
mod position;
#[cfg(feature = "render")]
mod print;
mod reasoning;
#[cfg(feature = "vision")]
mod scan;
mod search;

use super::call::{Answer, Call};
use crate::Error;

type Function = fn(&mut Call) -> Result<Answer, Error>;

/// Those that the page asks about a puzzle that it has open.
const PLAYING: &[(&str, Function)] = &[
    ("solve", search::solve),
    ("candidates", search::candidates),
    ("check", search::check),
    ("generate", search::generate),
    ("explain", reasoning::explain),
    ("hint", reasoning::hint),
    ("grade", reasoning::grade),
    ("read", exchange::read),
    ("board", position::board),
    ("position", position::position),
];

const OTHERS: &[(&str, Function)] = &[
    ("count", search::count),
    ("estimate", search::estimate),
    ("convert", exchange::convert),
    #[cfg(feature = "render")]
    ("render", print::render),
];

const PICTURES: &[(&str, Function)] = &[
    #[cfg(feature = "vision")]
    ("scan", scan::scan),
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
        [PLAYING, OTHERS, PICTURES].into_iter().find_map(|routes| Route::among(routes, name))
    }

    /// Likewise, among fewer. A program that asks only this leaves out the code of the others.
    pub fn for_playing(name: &str) -> Option<Route> {
        Route::among(PLAYING, name)
    }

    /// Likewise.
    pub fn for_pictures(name: &str) -> Option<Route> {
        Route::among(PICTURES, name)
    }

    fn among(routes: &[(&'static str, Function)], name: &str) -> Option<Route> {
        let &(name, function) = routes.iter().find(|(own, _)| *own == name)?;
        Some(Route { name, function })
    }
}
