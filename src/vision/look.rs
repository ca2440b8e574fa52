//! Shows the reader a straightened grid, the right way up.

use super::legibility::Legibility;
use super::mesh::Mesh;
use super::networks::{Answers, MARGIN, Networks, PITCH, Question};
use super::picture::{Picture, View};
use super::point::Point;
use super::shading::Shading;
use super::sight::Sight;
use super::transcript::Transcript;
use crate::model::Size;

/// How much rarer each quarter turn is in training, as a cost.
const RARITY_OF_TURN: [f32; 4] = [0.0, 3.0, 3.0, 3.0];
/// A turn that the reader finds less likely has to make this much more sense.
const HEAD_START: i32 = 4;
/// In pixels. The reader's mistakes change when the grid moves a little, and its right answers stay.
const SHIFT: Point = Point::new(1.4, 1.4);

pub(super) struct Look {
    pub mesh: Mesh,
    pub view: View,
    size: Size,
    answers: Answers,
    shading: Shading,
}

fn straighten(picture: &Picture, mesh: &Mesh, shift: Point) -> View {
    let side = mesh.columns * PITCH + 2 * MARGIN;
    let origin = Point::new(MARGIN as f32, MARGIN as f32) + shift;
    picture.view(side, side, |at| mesh.place((at - origin) * (1.0 / PITCH as f32)))
}

impl Look {
    fn new(picture: &Picture, networks: &Networks, mesh: Mesh) -> Look {
        let size = Size::with_side(mesh.columns).expect("a grid has one of the sizes");
        let view = straighten(picture, &mesh, Point::default());
        Look { answers: networks.read(&view), shading: Shading::of(&view, size), mesh, view, size }
    }

    /// The numbers of quarter turns clockwise, from the likeliest to bring the numbers upright.
    fn turns(&self) -> [usize; 4] {
        let mut totals = [0.0; 4];
        for cell in self.size.cells() {
            let chance = |question| (-self.answers.costs(question, cell)[1]).exp();
            let has_number = chance(Question::HasSum).max(chance(Question::Content));
            let costs = self.answers.costs(Question::Turn, cell);
            for turn in 0..4 {
                // A number on its side may go unseen, so each cell has some say.
                totals[turn] += (0.1 + has_number) * (costs[turn] - RARITY_OF_TURN[turn]).min(4.0);
            }
        }
        let mut turns = [0, 1, 2, 3];
        turns.sort_by_cached_key(|&turn| (100.0 * totals[turn]) as i32);
        turns
    }

    /// Tries the turns until one makes sense, or else takes the one that makes most.
    pub fn upright(picture: &Picture, networks: &Networks, mesh: Mesh) -> (Look, Sight) {
        let first = Look::new(picture, networks, mesh.clone());
        let (turns, mut first, mut tried) = (first.turns(), Some(first), Vec::new());
        for (rank, turn) in turns.into_iter().enumerate() {
            let turned = || (0..turn).fold(mesh.clone(), |mesh, _| mesh.turned());
            let look = first.take_if(|_| turn == 0);
            let look = look.unwrap_or_else(|| Look::new(picture, networks, turned()));
            let sight = look.sight();
            let as_seen = Transcript::new(&sight, &vec![0; sight.clues.len()]);
            let legibility = Legibility::of(&sight, &as_seen);
            tried
                .push((legibility.score() + if rank == 0 { HEAD_START } else { 0 }, (look, sight)));
            if legibility.is_good() {
                break;
            }
        }
        tried.into_iter().max_by_key(|&(score, _)| score).expect("a turn was tried").1
    }

    /// Makes the answers surer.
    pub fn look_again(&mut self, picture: &Picture, networks: &Networks) {
        self.answers.average_with(&networks.read(&straighten(picture, &self.mesh, SHIFT)));
    }

    pub fn sight(&self) -> Sight {
        Sight::new(&self.answers, &self.shading, self.size)
    }
}
