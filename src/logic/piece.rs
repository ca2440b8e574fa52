//! The further rules, in pieces that one step can use: a clue, one of its sums, or what a rule of
//! the whole grid says round one cell.

use std::rc::Rc;
use std::sync::Arc;

use super::arrangements::arrange_in;
use super::state::Candidates;
use crate::message::Message;
use crate::model::{
    Cell, CellSet, Clue, Constraint, DigitSet, Equation, Lots, Peers, Primitive, Puzzle, SIDE, Way,
    Ways,
};
use crate::step::{Premise, Step, Technique};

pub(super) struct Piece {
    /// Its place among the pieces of the puzzle.
    pub index: usize,
    pub name: Message,
    /// What its rule says.
    pub sentence: Message,
    /// The one that does just what [`Piece::narrow`] does. None, for one pair of a rule of the whole
    /// grid, which is of use only together with other pieces.
    pub technique: Option<Technique>,
    /// Whether it is part of a rule of the whole grid.
    pub is_everywhere: bool,
    pub primitives: Arc<[Primitive]>,
    pub cells: CellSet,
    /// For a sum, what it cannot come to more than. An equation has that for its negation too.
    pub ceilings: Vec<Ceiling>,
    /// The digits of the grid, if its cells hold each of them once.
    house: Option<DigitSet>,
}

/// The `lots` come to `most` or less.
pub(super) struct Ceiling {
    pub lots: Lots,
    pub most: i32,
}

/// Cages are pieces too wherever they may meet a clue, or be too long for a list of fillings.
pub(super) fn pieces(puzzle: &Puzzle, peers: &Peers) -> Vec<Rc<Piece>> {
    let has_cages = puzzle.size().is_large() || !puzzle.constraints.is_empty();
    let cages = puzzle.cage_clues().filter(|_| has_cages);
    let cages = cages.map(|clue| Constraint { primitives: (clue.kind.lower)(&clue, puzzle), clue });
    let mut all = Vec::new();
    for Constraint { clue, primitives } in puzzle.constraints.iter().cloned().chain(cages) {
        let pairs = primitives
            .iter()
            .filter(|it| clue.cells.is_empty() && matches!(it, Primitive::Pair(..)));
        for pair in pairs {
            let piece = Piece::new(all.len(), puzzle, peers, &clue, vec![pair.clone()]);
            all.push(Rc::new(Piece { technique: None, ..piece }));
        }
        for part in parts(puzzle, &clue, primitives) {
            all.push(Rc::new(Piece::new(all.len(), puzzle, peers, &clue, part)));
        }
    }
    all
}

fn parts(puzzle: &Puzzle, clue: &Clue, mut primitives: Vec<Primitive>) -> Vec<Vec<Primitive>> {
    // Peers see to these.
    primitives.retain(|primitive| !matches!(primitive, Primitive::Distinct(_)));
    let is_sum = |it: &mut Primitive| matches!(it, Primitive::Sum(_) | Primitive::Exceeds(_));
    let mut parts: Vec<Vec<Primitive>> =
        primitives.extract_if(.., is_sum).map(|sum| vec![sum]).collect();
    if clue.cells.is_empty() {
        let round =
            |cell| primitives.iter().filter(|it| it.cells().contains(cell)).cloned().collect();
        parts.extend(puzzle.size().cells().iter().map(round));
    } else {
        parts.push(primitives);
    }
    parts.retain(|part| !part.is_empty());
    parts
}

impl Piece {
    fn new(
        index: usize,
        puzzle: &Puzzle,
        peers: &Peers,
        clue: &Clue,
        primitives: Vec<Primitive>,
    ) -> Piece {
        let ceiling = |equation: &Equation, sign: i32, margin: i32| {
            let mut lots = Lots::new(equation, peers);
            lots.0.iter_mut().for_each(|(_, weight)| *weight *= sign);
            Ceiling { lots, most: sign * equation.total - margin }
        };
        let (technique, ceilings) = match &primitives[0] {
            Primitive::Sum(sum) => {
                (Technique::ClueBounds, vec![ceiling(sum, 1, 0), ceiling(sum, -1, 0)])
            }
            Primitive::Exceeds(sum) => (Technique::ClueBounds, vec![ceiling(sum, -1, 1)]),
            Primitive::Ways(_) | Primitive::Line(..) => (Technique::ClueWays, Vec::new()),
            Primitive::Digits(..) | Primitive::Distinct(_) | Primitive::Pair(..) => {
                (Technique::Clue, Vec::new())
            }
        };
        let (size, cells) =
            (puzzle.size(), primitives.iter().map(Primitive::cells).collect::<CellSet>());
        let house = (cells.len() == size.side() && peers.are_mutual(cells)).then(|| size.digits());
        let (name, sentence) = (clue.name(), clue.sentence(size, None));
        Piece {
            index,
            name,
            sentence,
            technique: Some(technique),
            is_everywhere: clue.cells.is_empty(),
            primitives: primitives.into(),
            cells,
            ceilings,
            house,
        }
    }

    /// Whether `step` rests on it.
    pub fn is_in(&self, step: &Step) -> bool {
        let is_own =
            |it: &Premise| matches!(it, Premise::Clue(own) if Arc::ptr_eq(own, &self.primitives));
        step.premises.iter().any(is_own)
    }

    /// Strikes the candidates that it plainly rules out. False if it cannot hold.
    pub fn narrow(&self, candidates: &mut Candidates) -> bool {
        let count =
            |all: &Candidates| self.cells.iter().map(|cell| all[cell.index()].len()).sum::<usize>();
        loop {
            let before = count(candidates);
            self.primitives.iter().for_each(|primitive| self.narrow_by(primitive, candidates));
            let holds = self.ceilings.iter().all(|ceiling| ceiling.narrow(candidates))
                && self.cells.iter().all(|cell| !candidates[cell.index()].is_empty());
            if !holds || self.primitives.len() == 1 || count(candidates) == before {
                return holds;
            }
        }
    }

    fn narrow_by(&self, primitive: &Primitive, candidates: &mut Candidates) {
        match primitive {
            Primitive::Digits(cell, digits) => candidates[cell.index()] &= *digits,
            Primitive::Pair(first, second, relation) => {
                candidates[second.index()] &= relation.allows(candidates[first.index()]);
                candidates[first.index()] &= relation.allowing(candidates[second.index()]);
            }
            Primitive::Ways(ways) => {
                let mut kept = [DigitSet::EMPTY; SIDE];
                for (_, _, support) in self.open_ways(ways, candidates) {
                    kept.iter_mut().zip(support).for_each(|(all, these)| *all |= these);
                }
                ways.cells
                    .iter()
                    .zip(kept)
                    .for_each(|(cell, kept)| candidates[cell.index()] = kept);
            }
            Primitive::Line(cells, automaton) => {
                let mut kept = slots(cells, candidates);
                automaton.narrow(&mut kept[..cells.len()]);
                cells.iter().zip(kept).for_each(|(cell, kept)| candidates[cell.index()] = kept);
            }
            // Peers and ceilings see to these.
            Primitive::Distinct(_) | Primitive::Sum(_) | Primitive::Exceeds(_) => {}
        }
    }

    /// Each way and set that fits, with what it leaves in each slot.
    pub fn open_ways<'w>(
        &self,
        ways: &'w Ways,
        candidates: &Candidates,
    ) -> impl Iterator<Item = (&'w Way, DigitSet, [DigitSet; SIDE])> + use<'w> {
        let (own, count) = (slots(&ways.cells, candidates), ways.cells.len());
        let house = self.house.filter(|digits| digits.len() == count);
        let fits = move |way: &&Way| (0..count).all(|slot| own[slot].meets(way.digits[slot]));
        let with_sets = |way: &'w Way| way.sets.iter().map(move |&set| (way, set));
        ways.ways.iter().filter(fits).flat_map(with_sets).filter_map(move |(way, set)| {
            let mut left: [DigitSet; SIDE] =
                std::array::from_fn(|slot| way.leaves(set, slot, own[slot]));
            let holds = !left[..count].contains(&DigitSet::EMPTY)
                && share_out(&mut left, |slot| way.has(slot), set)
                && house.is_none_or(|all| {
                    share_out(&mut left, |slot| slot < count && !way.has(slot), all - set)
                });
            holds.then_some((way, set, left))
        })
    }
}

fn slots(cells: &[Cell], candidates: &Candidates) -> [DigitSet; SIDE] {
    std::array::from_fn(|slot| {
        cells.get(slot).map_or(DigitSet::EMPTY, |cell| candidates[cell.index()])
    })
}

/// Narrows the `chosen` slots to hold each of `digits` once, if they can.
fn share_out(
    slots: &mut [DigitSet; SIDE],
    chosen: impl Fn(usize) -> bool,
    digits: DigitSet,
) -> bool {
    let (mut support, places) =
        ([DigitSet::EMPTY; SIDE], || (0..SIDE).filter(|&slot| chosen(slot)));
    support.iter_mut().zip(places()).for_each(|(own, slot)| *own = slots[slot]);
    let holds = digits.is_within(support.into_iter().collect())
        && arrange_in(&mut support[..digits.len()], digits);
    places().zip(support).for_each(|(slot, kept)| slots[slot] = kept);
    holds
}

impl Ceiling {
    /// How far the least that the lots can come to lies below it.
    pub fn spare(&self, candidates: &Candidates) -> i32 {
        self.most - self.lots.lowest(|cell| candidates[cell.index()])
    }

    /// Strikes the candidates that would use more than is spare. False if nothing is.
    pub fn narrow(&self, candidates: &mut Candidates) -> bool {
        let (spare, before) = (self.spare(candidates), *candidates);
        let of = |cell: Cell| before[cell.index()];
        for cell in self.lots.cells().iter().filter(|&cell| spare >= 0 && of(cell).has_several()) {
            let own = self.lots.0.iter().filter(|(cells, _)| cells.contains(cell));
            let (lowest, highest) = of(cell).bounds();
            if (highest - lowest) * own.map(|(_, weight)| weight.abs()).sum::<i32>() > spare {
                candidates[cell.index()] =
                    of(cell).filter(|digit| self.lots.rise(cell, digit, of) <= spare);
            }
        }
        spare >= 0
    }
}
