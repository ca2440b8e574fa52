//! The ladder: one module a technique, each a finder that reads a [`View`] and offers steps.

mod almost_locked_sets;
mod alternating_chain;
mod cage_combinations;
mod cage_fish;
mod cage_hidden_single;
mod cage_permutations;
mod cage_splitting;
mod cage_to_house;
mod clue;
mod clue_bounds;
mod clue_fillings;
mod clue_sum;
mod clue_ways;
mod clues_added;
mod combined_cages;
mod common_peer;
mod conflicting_combinations;
mod crossing_clues;
mod crossing_groups;
mod difference;
mod equal_cells;
mod fish;
mod forcing_chain;
mod hidden_killer_subset;
mod hidden_region;
mod hidden_single;
mod house_to_cage;
mod innie;
mod innie_group;
mod innie_of_houses;
mod killer_subset;
mod last_cell;
mod leftovers;
mod locked_cage;
mod locking_cages;
mod locking_out_cages;
mod naked_single;
mod no_solution;
mod overlapping_houses;
mod pair;
mod parity;
mod pointing;
mod subset;
mod sum_bounds;
mod turbot_fish;
mod unequal;
mod w_wing;
mod xy_wing;

pub(super) use cage_splitting::splits;

use super::finds::Finds;
use super::view::View;
use crate::step::Technique;

pub(super) type Finder = fn(&View, &mut Finds);

/// Easiest first, after a look for a rule that is already broken.
pub(super) const LADDER: [(Technique, Finder); 48] = [
    (Technique::NoSolution, no_solution::find),
    (Technique::LastCell, last_cell::find),
    (Technique::NakedSingle, naked_single::find),
    (Technique::HiddenSingle, hidden_single::find),
    (Technique::CageCombinations, cage_combinations::find),
    (Technique::Clue, clue::find),
    (Technique::Innie, innie::find),
    (Technique::LockedCage, locked_cage::find),
    (Technique::CageHiddenSingle, cage_hidden_single::find),
    (Technique::SumBounds, sum_bounds::find),
    (Technique::ClueBounds, clue_bounds::find),
    (Technique::ClueWays, clue_ways::find),
    (Technique::Pointing, pointing::find),
    (Technique::Pair, pair::find),
    (Technique::InnieOfHouses, innie_of_houses::find),
    (Technique::HiddenRegion, hidden_region::find),
    (Technique::CagePermutations, cage_permutations::find),
    (Technique::ClueSum, clue_sum::find),
    (Technique::InnieGroup, innie_group::find),
    (Technique::CageSplitting, cage_splitting::find),
    (Technique::CageToHouse, cage_to_house::find),
    (Technique::HouseToCage, house_to_cage::find),
    (Technique::CommonPeer, common_peer::find),
    (Technique::ClueFillings, clue_fillings::find),
    (Technique::Subset, subset::find),
    (Technique::Difference, difference::find),
    (Technique::ConflictingCombinations, conflicting_combinations::find),
    (Technique::KillerSubset, killer_subset::find),
    (Technique::HiddenKillerSubset, hidden_killer_subset::find),
    (Technique::CombinedCages, combined_cages::find),
    (Technique::OverlappingHouses, overlapping_houses::find),
    (Technique::Leftovers, leftovers::find),
    (Technique::Unequal, unequal::find),
    (Technique::Parity, parity::find),
    (Technique::Fish, fish::find),
    (Technique::CageFish, cage_fish::find),
    (Technique::XyWing, xy_wing::find),
    (Technique::WWing, w_wing::find),
    (Technique::TurbotFish, turbot_fish::find),
    (Technique::CrossingClues, crossing_clues::find),
    (Technique::CluesAdded, clues_added::find),
    (Technique::LockingCages, locking_cages::find),
    (Technique::LockingOutCages, locking_out_cages::find),
    (Technique::CrossingGroups, crossing_groups::find),
    (Technique::EqualCells, equal_cells::find),
    (Technique::AlternatingChain, alternating_chain::find),
    (Technique::AlmostLockedSets, almost_locked_sets::find),
    (Technique::ForcingChain, forcing_chain::find),
];

/// The finder of a rung.
pub(super) fn finder(technique: Technique) -> Finder {
    LADDER.iter().find(|(own, _)| *own == technique).map_or(|_, _| {}, |&(_, finder)| finder)
}
