//! Lays out what the rules draw.

use super::board::{CELL, DIGIT_HEIGHT};
use super::{Item, Scene, Stroke, Text, Tone};
use crate::model::figure::{Depth, Figure, Ink, Point};

fn tone(ink: Ink) -> Tone {
    match ink {
        Ink::Black => Tone::Ink,
        Ink::Paper => Tone::Paper,
        Ink::Shade => Tone::Window,
        Ink::Grey => Tone::Grey,
        Ink::Slate => Tone::Slate,
        Ink::Green => Tone::Green,
        Ink::Purple => Tone::Purple,
        Ink::Blue => Tone::Blue,
        Ink::Orange => Tone::Orange,
        Ink::Teal => Tone::Teal,
        Ink::Pink => Tone::Pink,
    }
}

/// To a tenth of a unit, which keeps files short.
fn scaled(point: Point) -> [f32; 2] {
    point.map(|at| (at * CELL * 10.0).round() / 10.0)
}

/// Adds those of `figures` that lie at the `wanted` depth. Diagonals and outlines are the board's,
/// since they make way for each other.
pub fn draw(scene: &mut Scene, figures: &[Figure], wanted: Depth) {
    for figure in figures {
        match figure {
            Figure::Patch { corners, ink, depth } if *depth == wanted => {
                let [[left, top], [right, bottom]] = corners.map(scaled);
                scene.area(tone(*ink), [left, top, right - left, bottom - top]);
            }
            Figure::Stroke { points, width, ink, depth } if *depth == wanted => {
                let mut points: Vec<_> = points.iter().copied().map(scaled).collect();
                points.resize(points.len().max(2), points[0]);
                scene.add(Item::Stroke(Stroke {
                    points,
                    width: scaled([*width; 2])[0],
                    tone: tone(*ink),
                }));
            }
            Figure::Label { text, at, size } if wanted == Depth::OverLines => {
                let ([x, y], size) = (scaled(*at), (size * CELL).round());
                scene.add(Text::new(text, x, y + size * DIGIT_HEIGHT / 2.0, size));
            }
            _ => {}
        }
    }
}

/// The room that clues outside a grid of this `side` take, before its first row or column and after
/// its last.
pub fn margins(figures: &[Figure], side: usize) -> [f32; 2] {
    let places = figures.iter().flat_map(|figure| match figure {
        Figure::Label { at, .. } => *at,
        _ => [0.0; 2],
    });
    let room = |beyond: f32| if beyond > 0.0 { beyond.ceil() * CELL } else { 0.0 };
    places.fold([0.0; 2], |[before, after], at| {
        [before.max(room(-at)), after.max(room(at - side as f32))]
    })
}
