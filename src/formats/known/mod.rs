//! One module a format, and the list of them.

mod arrows;
pub mod cage_list;
mod cage_map;
mod candidates;
pub mod fpuzzles;
mod framed;
pub mod iss;
pub mod json;
mod ksudoku;
pub mod line;
mod link;
mod opensudoku;
pub mod plain_json;
pub mod ps;
mod regions;
mod rows;
mod saved_games;
pub mod solo;
pub mod spaced;
mod sudokumaker;
mod sudokupad;
mod sudokuwiki;
mod sumocue;
mod svg;
mod table;

use super::common::offer::Syntax;

/// Where two formats know the same line, or fit the same lines equally well, the first wins.
pub const FORMATS: &[Syntax] = &[
    line::BARE,
    json::SYNTAX,
    svg::SYNTAX,
    saved_games::SYNTAX,
    opensudoku::SYNTAX,
    ksudoku::SYNTAX,
    cage_list::KEYWORDS,
    sudokuwiki::SYNTAX,
    sudokumaker::SYNTAX,
    fpuzzles::SYNTAX,
    sudokupad::SYNTAX,
    iss::SYNTAX,
    link::SYNTAX,
    ps::SYNTAX,
    sumocue::SYNTAX,
    solo::SYNTAX,
    arrows::SYNTAX,
    line::SYNTAX,
    regions::SYNTAX,
    cage_map::SYNTAX,
    framed::SYNTAX,
    table::SYNTAX,
    rows::SYNTAX,
    candidates::SYNTAX,
    spaced::SYNTAX,
    plain_json::SYNTAX,
    cage_list::SYNTAX,
];
