//! What stays the same throughout one puzzle.

use std::cell::OnceCell;
use std::rc::Rc;

use super::fillings::Memo;
use super::joint;
use super::piece::{Piece, pieces};
use super::sum::{Origin, Sum};
use crate::model::zones::{Zone, zones};
use crate::model::{
    CellSet, Grid, House, HouseKind, Peers, Primitive, Puzzle, Size, without_overlaps,
};

/// What the solver may ask of whoever runs it. No answer can lead to a step.
pub(crate) trait Caller {
    /// Whether to give up now.
    fn should_stop(&self) -> bool;

    /// Hears, before each step of a walkthrough, what fraction of the way is `done`.
    fn reached(&self, _done: f64) {}

    /// What a search says. It decides only which trials are worth making.
    fn solutions(&self) -> Solutions {
        Solutions::Open
    }
}

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "a layout has one, and it is seldom moved")]
pub(crate) enum Solutions {
    None,
    One(Grid),
    /// There are several, or nobody knows.
    Open,
}

impl<F: Fn() -> bool> Caller for F {
    fn should_stop(&self) -> bool {
        self()
    }
}

/// Houses, with the peers that they and the cages make.
pub(super) struct Sight {
    pub houses: Vec<House>,
    pub peers: Peers,
}

pub(super) struct Layout<'a> {
    pub size: Size,
    /// Without the hidden regions of a HyperSudoku, which take a technique to see.
    pub stated: Sight,
    pub full: Sight,
    /// The cells of every cage, with a sum or not.
    pub cages: Vec<CellSet>,
    /// The sums of the cages, and then of the clues.
    pub sums: Vec<Rc<Sum>>,
    /// The cages with sums that overlap no earlier one. The plain rule of 45 counts only these.
    pub tiling: Vec<Rc<Sum>>,
    pub pieces: Vec<Rc<Piece>>,
    pub zones: Vec<Zone>,
    pub zone_pairs: OnceCell<Vec<Vec<House>>>,
    pub memo: Memo,
    pub joints: joint::Memo,
    pub caller: &'a dyn Caller,
}

impl<'a> Layout<'a> {
    pub fn hidden_regions(&self) -> impl Iterator<Item = House> + Clone + '_ {
        self.full.houses.iter().copied().filter(|house| house.kind == HouseKind::Hidden)
    }

    pub fn new(puzzle: &Puzzle, caller: &'a dyn Caller) -> Layout<'a> {
        let sight = |houses: Vec<House>| Sight { peers: puzzle.peers_in(&houses), houses };
        let sums: Vec<Rc<Sum>> =
            puzzle.sums().map(|(cells, total)| Rc::new(Sum::cage(cells, total))).collect();
        let (tiling, _) = without_overlaps(sums.iter().cloned(), |cage| cage.cells);
        let stated = sight(puzzle.stated_houses());
        let mut layout = Layout {
            pieces: pieces(puzzle, &stated.peers),
            size: puzzle.size(),
            zones: zones(&stated.houses, if puzzle.size().is_large() { 4 } else { 5 }),
            stated,
            full: sight(puzzle.houses()),
            cages: puzzle.cages().iter().map(|cage| cage.cells).collect(),
            sums,
            tiling,
            zone_pairs: OnceCell::new(),
            memo: Memo::default(),
            joints: joint::Memo::default(),
            caller,
        };
        for constraint in &puzzle.constraints {
            for primitive in &constraint.primitives {
                if let Primitive::Sum(equation) = primitive {
                    let sum = Sum::derived(equation.clone().normalised(), &layout, None);
                    layout
                        .sums
                        .push(Rc::new(Sum { origin: Origin::Clue(constraint.clue.name()), ..sum }));
                }
            }
        }
        layout
    }
}
