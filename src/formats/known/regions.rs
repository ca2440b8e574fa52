//! A map of jigsaw regions: a letter or a number for each cell, alone or beside the givens.

use crate::Error;
use crate::formats::common::labels;
use crate::formats::common::line::Line;
use crate::formats::common::matrix::GRID_LINES;
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::{Parts, Reading};
use crate::formats::common::square::{self, Square};
use crate::message::msg;
use crate::model::{PuzzleBuilder, Size};

pub const SYNTAX: Syntax = Syntax {
    guess: |ahead, _| {
        let lines = ahead.block(GRID_LINES);
        Size::USUAL.into_iter().find_map(|size| offer(lines, size))
    },
    ..Syntax::NONE
};

fn read(map: &Square, givens: Option<&Square>, size: Size) -> Result<Reading, Error> {
    map.check()?;
    let mut draft = PuzzleBuilder::new(size.side());
    let mut parts = Parts::REGIONS;
    if let Some(givens) = givens {
        draft = PuzzleBuilder::from_givens(&givens.grid(size)?);
        parts.givens = true;
    }
    labels::add_regions(&mut draft, &labels::groups(size, &map.cells));
    let (first, last) = map.span();
    let mut reading = Reading::guessed(draft, parts, msg!("layout-regions", first, last));
    reading.draft.regions.iter_mut().for_each(|region| region.place = Some(map.place()));
    Ok(reading)
}

fn offer(lines: &[Line], size: Size) -> Option<Offer> {
    let (mut squares, length) = square::at(lines, size)?;
    let is_map = |square: &Square| labels::are_regions(size, &labels::groups(size, &square.cells));
    let map = squares.remove(squares.iter().position(is_map)?);
    Some(Offer::new(length, read(&map, squares.first(), size)).fitting(size.side() + 1))
}
