//! Reads a puzzle from a photograph or a screenshot.
//!
//! [`locate`] finds the grid with one of the two [`networks`], and at each [`look`] the other answers
//! questions about the cells of the straightened grid. [`sight`] keeps every likely reading of each number
//! and wall, [`mend`] has the solver choose among them, and [`doubts`] tells what was chosen.

mod cages;
mod clues;
mod decode;
mod doubts;
mod edges;
mod lattice;
mod legibility;
mod locate;
mod look;
mod mend;
mod mesh;
mod networks;
mod picture;
mod point;
mod shading;
mod sight;
#[cfg(test)]
mod tests;
mod transcript;

pub(crate) use clues::Spot;
pub(crate) use doubts::Doubt;
use image::codecs::jpeg::JpegEncoder;
use legibility::Legibility;
use locate::Located;
use look::Look;
use networks::{MARGIN, Networks, PITCH};
use picture::{Picture, View};
pub(crate) use point::Point;
use sight::Sight;
use transcript::Transcript;

use crate::message::{Message, msg};
use crate::model::{CellSet, Size};
use crate::{Grid, Puzzle};

/// Where a person says that the grid is.
#[derive(Clone, Copy)]
pub(crate) struct Marked {
    /// As shares of the picture's width and height.
    pub corners: [Point; 4],
    pub size: Size,
}

pub(crate) struct Scan {
    pub puzzle: Puzzle,
    pub doubts: Vec<Doubt>,
    /// A guess at the handwritten digits, which are no part of the puzzle.
    pub handwriting: Grid,
    /// As shares of the picture's width and height, clockwise from the corner of r1c1.
    pub corners: [Point; 4],
    view: View,
}

impl Scan {
    /// How many cells wide the margin of the straightened grid is.
    pub const MARGIN: f32 = MARGIN as f32 / PITCH as f32;

    /// The grid as it was read, in a JPEG file.
    pub fn straightened(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut file, 88);
        encoder.encode_image(&self.view.image()).expect("memory takes any picture");
        file
    }
}

fn judge(sight: &Sight) -> (Transcript, Vec<Doubt>) {
    let mended = mend::mend(sight);
    let transcript = Transcript::new(sight, &mended.choices);
    let doubts = doubts::doubts(sight, &mended, &transcript);
    (transcript, doubts)
}

pub(crate) fn scan(file: &[u8], marked: Option<Marked>) -> Result<Scan, Message> {
    let (picture, networks) = (Picture::new(decode::decode(file)?), Networks::new());
    let Point { x: width, y: height } = picture.size();
    let Located { mesh, has_rival } = match marked {
        None => locate::locate(&picture, &networks)?,
        Some(Marked { corners, size }) => {
            let corners = corners.map(|at| Point::new(at.x * width, at.y * height));
            locate::between(&picture, &networks, corners, size)?
        }
    };
    let (mut look, mut sight) = Look::upright(&picture, &networks, mesh);
    let (mut transcript, mut doubts) = judge(&sight);
    if !doubts.is_empty() {
        look.look_again(&picture, &networks);
        sight = look.sight();
        (transcript, doubts) = judge(&sight);
    }
    if let Some(refusal) = Legibility::of(&sight, &transcript).refusal() {
        return Err(refusal);
    }
    doubts.extend(has_rival.then(|| Doubt::on(CellSet::EMPTY, msg!("scan-other-grid"))));
    let puzzle = transcript.puzzle;
    let mut handwriting = Grid::empty(sight.size);
    for (cell, digit) in sight.entries(&puzzle) {
        if sight.size.digits().contains(digit) {
            handwriting.set(cell, digit);
        }
    }
    let corners = look.mesh.corners().map(|at| Point::new(at.x / width, at.y / height));
    Ok(Scan { puzzle, doubts, handwriting, corners, view: look.view })
}
