//! The law of leftovers: where some houses nearly cover as many others, the cells left over on
//! each side hold the same digits. It prunes the search and never changes its answers.

use crate::model::{CellSet, Puzzle, Rule};

/// Twice what a plan can use. Hundreds of extra regions give hundreds of thousands.
const MOST_BALANCES: usize = 400;

/// Two sets of cells that hold each digit equally often.
pub(super) type Balance = [CellSet; 2];

#[derive(Default)]
pub(super) struct Leftovers {
    /// The smallest first.
    pub balances: Vec<Balance>,
    /// Houses that the others imply.
    pub houses: Vec<CellSet>,
}

/// Whether it has houses or sumless cages that can cross in awkward ways, or be impossible to fill.
/// The windows alone do not.
pub(super) fn is_irregular(puzzle: &Puzzle) -> bool {
    puzzle.rules.has_any(Rule::Diagonals)
        || puzzle.has_rule(Rule::DisjointGroups)
        || !puzzle.regions.is_empty()
        || !puzzle.extra_regions.is_empty()
        || puzzle.sums().count() < puzzle.cages.len()
}

/// Sorts `houses` into families of those that do not overlap. Rows, columns and boxes each make one.
fn families(houses: &[CellSet]) -> Vec<Vec<CellSet>> {
    let mut families: Vec<Vec<CellSet>> = Vec::new();
    for &house in houses {
        match families.iter_mut().find(|family| !family.iter().any(|other| other.meets(house))) {
            Some(family) => family.push(house),
            None => families.push(vec![house]),
        }
    }
    families
}

/// The cells of every choice of one or more of `family`.
fn unions(family: &[CellSet]) -> Vec<CellSet> {
    let mut unions = Vec::with_capacity(1 << family.len());
    for &house in family {
        unions.extend_from_within(..);
        let half = unions.len() / 2;
        unions[half..].iter_mut().for_each(|cells| *cells |= house);
        unions.push(house);
    }
    unions
}

impl Leftovers {
    pub fn new(puzzle: &Puzzle) -> Leftovers {
        let side = puzzle.side();
        let cages = puzzle.cages.iter().map(|cage| cage.cells).filter(|cells| cells.len() == side);
        let mut stated: Vec<CellSet> =
            puzzle.houses().iter().map(|house| house.cells).chain(cages).collect();
        let families = families(&stated);
        let mut found = Leftovers::default();
        // The segments' sweep knows all that plain boxes say to lines.
        let first = if puzzle.has_plain_boxes() && side == 9 { 3 } else { 2 };
        for (number, family) in families.iter().enumerate().skip(first) {
            for zone in unions(family) {
                families[..number].iter().for_each(|other| found.cover(zone, other, side));
            }
        }
        found.houses.retain(|&house| {
            let is_new = !stated.contains(&house);
            stated.extend(is_new.then_some(house));
            is_new
        });
        found.balances.sort_by_cached_key(|[cells, _]| cells.len());
        found.balances = without_unions(&found.balances);
        found
    }

    /// Notes what is left over when `zone` is covered with houses of `family`.
    fn cover(&mut self, zone: CellSet, family: &[CellSet], side: usize) {
        let overlap = |house: &CellSet| (*house & zone).len();
        let mut note = |cover: CellSet| {
            let (left, right) = (zone - cover, cover - zone);
            // Two houses that share one cell say no more than its digit does.
            if left.len() == right.len() && (1..side - 1).contains(&left.len()) {
                self.balances.push([left, right]);
            } else if left.len().abs_diff(right.len()) == side && (left | right).len() == side {
                self.houses.push(left | right);
            }
        };
        let most: CellSet =
            family.iter().filter(|house| 2 * overlap(house) > side).copied().collect();
        note(most);
        // One house more or fewer may even the two sides.
        if most.len() + side == zone.len() {
            family.iter().filter(|house| !house.meets(most)).for_each(|&house| note(most | house));
        } else if most.len() == zone.len() + side {
            family.iter().filter(|house| house.meets(most)).for_each(|&house| note(most - house));
        }
    }
}

/// Drops each balance that holds an earlier one, which says more.
fn without_unions(balances: &[Balance]) -> Vec<Balance> {
    let mut kept: Vec<Balance> = Vec::new();
    for &[left, right] in balances {
        let is_part = |&[a, b]: &Balance| {
            a.is_within(left) && b.is_within(right) || a.is_within(right) && b.is_within(left)
        };
        if kept.len() < MOST_BALANCES && !kept.iter().any(is_part) {
            kept.push([left, right]);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{House, Size};
    use crate::oracle;
    use crate::random::Random;
    use crate::testing::{cells, random_puzzle};

    #[test]
    fn they_hold_in_the_oracles_solutions() {
        let mut checked = 0;
        for (seed, puzzle) in (0..400).map(random_puzzle).enumerate() {
            let Leftovers { balances, houses } = Leftovers::new(&puzzle);
            for grid in oracle::some_solutions(&puzzle, 3) {
                let digits = |cells: CellSet| {
                    let mut digits: Vec<_> = cells.iter().map(|cell| grid.get(cell)).collect();
                    digits.sort_unstable();
                    digits
                };
                let row = puzzle.size().row(0);
                let pairs =
                    balances.iter().copied().chain(houses.iter().map(|&house| [house, row]));
                for [left, right] in pairs {
                    assert_eq!(digits(left), digits(right), "seed {seed}");
                    checked += 1;
                }
            }
        }
        assert!(checked > 5000, "{checked}");
    }

    #[test]
    fn any_number_of_regions_gives_few_balances() {
        let (mut draft, mut random) = (Puzzle::builder(9), Random::new(1, 5));
        for _ in 0..300 {
            draft.extra_region(random.shuffled(Size::Nine.cells()).split_off(72));
        }
        assert_eq!(Leftovers::new(&draft.build().unwrap()).balances.len(), MOST_BALANCES);
    }

    #[test]
    fn two_boxes_that_trade_a_cell_leave_those_two_over() {
        let mut draft = Puzzle::builder(9);
        let traded = cells("r3c3 r4c1");
        for house in draft.build().unwrap().boxes() {
            draft.region(if house.cells.meets(traded) {
                house.cells ^ traded
            } else {
                house.cells
            });
        }
        let [left, right] = Leftovers::new(&draft.build().unwrap()).balances[0];
        assert_eq!(left | right, traded);
    }

    #[test]
    fn three_windows_drawn_as_extra_regions_imply_two_hidden_ones() {
        let mut draft = Puzzle::builder(9);
        House::windows(Size::Nine)[..3].iter().for_each(|&window| _ = draft.extra_region(window));
        let found = Leftovers::new(&draft.build().unwrap()).houses;
        let [top, _, left, ..] = House::hidden_regions(Size::Nine)[..] else { panic!() };
        assert!(found.contains(&top) && found.contains(&left));
    }
}
