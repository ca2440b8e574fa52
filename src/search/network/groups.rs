//! Houses and cages.

use super::{Broken, Narrowed, Place};
use crate::model::{Cell, CellSet, DigitSet, Peers};
use crate::search::board::Board;

/// What some cells hold between them.
#[derive(Default)]
struct Tally {
    once: DigitSet,
    twice: DigitSet,
    solved: DigitSet,
    repeated: DigitSet,
}

impl Tally {
    #[inline(always)]
    fn of(places: &[Place], board: &Board) -> Tally {
        let mut tally = Tally::default();
        for &place in places {
            let digits = board.at(place);
            let solved = if digits.has_several() { DigitSet::EMPTY } else { digits };
            tally.twice |= tally.once & digits;
            tally.once |= digits;
            tally.repeated |= tally.solved & solved;
            tally.solved |= solved;
        }
        tally
    }

    /// Leaves the open cells their unsolved digits among `allowed`, and solves the only place of
    /// each that is `needed`.
    #[inline(always)]
    fn apply(
        &self,
        places: &[Place],
        allowed: DigitSet,
        needed: DigitSet,
        board: &mut Board,
    ) -> Narrowed {
        if !self.repeated.is_empty() || !needed.is_within(self.once) {
            return Err(Broken);
        }
        let hidden = needed - self.twice - self.solved;
        let banned = (self.once - allowed) | (self.solved & self.twice);
        if (hidden | banned).is_empty() {
            return Ok(());
        }
        for &place in places {
            let forced = board.at(place) & hidden;
            if forced.has_several() {
                return Err(Broken);
            } else if board.at(place).has_several() {
                board
                    .keep(place, if forced.is_empty() { DigitSet::ALL - banned } else { forced })?;
            }
        }
        Ok(())
    }
}

#[inline(always)]
pub(super) fn distinct(places: &[Place], required: DigitSet, board: &mut Board) -> Narrowed {
    Tally::of(places, board).apply(places, DigitSet::ALL, required, board)
}

/// On a large grid, where a place is a cell's index.
#[inline(always)]
pub(super) fn sets(
    places: &[Place],
    sets: &[DigitSet],
    peers: &Peers,
    board: &mut Board,
) -> Narrowed {
    let tally = Tally::of(places, board);
    let (mut allowed, mut needed) = (DigitSet::EMPTY, DigitSet::ALL);
    let decided = tally.solved | (DigitSet::ALL - tally.once);
    for &set in sets {
        if set & decided == tally.solved && places.iter().all(|&place| board.at(place).meets(set)) {
            (allowed, needed) = (allowed | set, needed & set);
        }
    }
    if allowed.is_empty() {
        return Err(Broken);
    }
    tally.apply(places, allowed, needed, board)?;
    for digit in ((needed & tally.twice) - tally.solved).iter() {
        let holders = places.iter().filter(|&&place| board.at(place).contains(digit));
        let holders: CellSet = holders.map(|&place| Cell::from_index(place.into())).collect();
        for cell in peers.of_all(holders) {
            board.keep(cell.index() as Place, DigitSet::ALL.without(digit))?;
        }
    }
    Ok(())
}

#[inline(always)]
pub(super) fn balance(places: &[Place], board: &mut Board) -> Narrowed {
    let (left, right) = places.split_at(places.len() / 2);
    let offered = |half: &[Place]| half.iter().map(|&place| board.at(place)).collect::<DigitSet>();
    let (left, right) = (offered(left), offered(right));
    if left != right {
        for &place in places {
            board.keep(place, left & right)?;
        }
    }
    Ok(())
}
