//! The names of the techniques, and their levels.

use crate::message::{Message, msg};

macro_rules! techniques {
    ($($variant:ident = $level:literal, $name:literal, $title:expr;)+) => {
        /// A way to deduce. They sort from easiest to hardest, in the order of the ladder.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Technique {
            $($variant,)+
        }

        impl Technique {
            /// The name in JSON, which never changes.
            pub fn name(self) -> &'static str {
                match self {
                    $(Technique::$variant => $name,)+
                }
            }

            /// The rung of the ladder that has this name.
            pub fn from_name(name: &str) -> Option<Technique> {
                let found = [$(Technique::$variant,)+].into_iter().find(|technique| technique.name().eq_ignore_ascii_case(name));
                found.filter(|&technique| technique != Technique::NoSolution)
            }

            /// From 1, for first steps, to 5.
            pub fn level(self) -> u8 {
                match self {
                    $(Technique::$variant => $level,)+
                }
            }

            pub fn title(self) -> Message {
                match self {
                    $(Technique::$variant => $title,)+
                }
            }
        }
    };
}

// The last is no rung of the ladder: it reports a rule that is plainly broken.
techniques! {
    LastCell = 1, "last-cell", msg!("technique-last-cell");
    NakedSingle = 1, "naked-single", msg!("technique-naked-single");
    HiddenSingle = 1, "hidden-single", msg!("technique-hidden-single");
    CageCombinations = 1, "cage-combinations", msg!("technique-cage-combinations");
    Clue = 1, "clue", msg!("technique-clue");
    Innie = 1, "innie", msg!("technique-innie");
    LockedCage = 2, "locked-cage", msg!("technique-locked-cage");
    CageHiddenSingle = 2, "cage-hidden-single", msg!("technique-cage-hidden-single");
    SumBounds = 2, "sum-bounds", msg!("technique-sum-bounds");
    ClueBounds = 2, "clue-bounds", msg!("technique-clue-bounds");
    ClueWays = 2, "clue-ways", msg!("technique-clue-ways");
    Pointing = 2, "pointing", msg!("technique-pointing");
    Pair = 2, "pair", msg!("technique-pair");
    InnieOfHouses = 2, "innie-of-houses", msg!("technique-innie-of-houses");
    HiddenRegion = 2, "hidden-region", msg!("technique-hidden-region");
    CagePermutations = 2, "cage-permutations", msg!("technique-cage-permutations");
    ClueSum = 2, "clue-sum", msg!("technique-clue-sum");
    InnieGroup = 3, "innie-group", msg!("technique-innie-group");
    CageSplitting = 3, "cage-splitting", msg!("technique-cage-splitting");
    CageToHouse = 3, "cage-to-house", msg!("technique-cage-to-house");
    HouseToCage = 3, "house-to-cage", msg!("technique-house-to-cage");
    CommonPeer = 3, "common-peer", msg!("technique-common-peer");
    ClueFillings = 3, "clue-fillings", msg!("technique-clue-fillings");
    Subset = 3, "subset", msg!("technique-subset");
    Difference = 3, "difference", msg!("technique-difference");
    ConflictingCombinations = 3, "conflicting-combinations", msg!("technique-conflicting-combinations");
    KillerSubset = 4, "killer-subset", msg!("technique-killer-subset");
    HiddenKillerSubset = 4, "hidden-killer-subset", msg!("technique-hidden-killer-subset");
    CombinedCages = 4, "combined-cages", msg!("technique-combined-cages");
    OverlappingHouses = 4, "overlapping-houses", msg!("technique-overlapping-houses");
    Leftovers = 4, "leftovers", msg!("technique-leftovers");
    Unequal = 4, "unequal", msg!("technique-unequal");
    Parity = 4, "parity", msg!("technique-parity");
    Fish = 4, "fish", msg!("technique-fish");
    CageFish = 4, "cage-fish", msg!("technique-cage-fish");
    XyWing = 4, "xy-wing", msg!("technique-xy-wing");
    WWing = 4, "w-wing", msg!("technique-w-wing");
    TurbotFish = 4, "turbot-fish", msg!("technique-turbot-fish");
    CrossingClues = 4, "crossing-clues", msg!("technique-crossing-clues");
    CluesAdded = 5, "clues-added", msg!("technique-clues-added");
    LockingCages = 5, "locking-cages", msg!("technique-locking-cages");
    LockingOutCages = 5, "locking-out-cages", msg!("technique-locking-out-cages");
    CrossingGroups = 5, "crossing-groups", msg!("technique-crossing-groups");
    EqualCells = 5, "equal-cells", msg!("technique-equal-cells");
    AlternatingChain = 5, "alternating-chain", msg!("technique-alternating-chain");
    AlmostLockedSets = 5, "almost-locked-sets", msg!("technique-almost-locked-sets");
    ForcingChain = 5, "forcing-chain", msg!("technique-forcing-chain");
    Contradiction = 5, "contradiction", msg!("technique-contradiction");
    NoSolution = 1, "no-solution", msg!("technique-no-solution");
}

impl Technique {
    /// Whether it does no more than list combinations, or lock the last one.
    pub fn lists_combinations(self) -> bool {
        matches!(self, Technique::CageCombinations | Technique::LockedCage)
    }

    /// Whether it only follows a change through to the cells around, which takes no new idea.
    pub fn is_clean_up(self) -> bool {
        use Technique::*;
        matches!(
            self,
            CageCombinations
                | Clue
                | LockedCage
                | CageHiddenSingle
                | SumBounds
                | ClueBounds
                | Pair
                | CagePermutations
        )
    }

    /// Whether it works on the further rules, such as thermometers.
    pub fn needs_clues(self) -> bool {
        use Technique::*;
        matches!(
            self,
            Clue | ClueBounds | ClueWays | ClueSum | ClueFillings | CrossingClues | CluesAdded
        )
    }

    /// Whether it has nothing to work on without cages. The other techniques for sums may still
    /// find one in a pair of equal cells.
    pub fn needs_cages(self) -> bool {
        use Technique::*;
        matches!(
            self,
            CageCombinations
                | Innie
                | LockedCage
                | CageHiddenSingle
                | InnieOfHouses
                | CagePermutations
                | InnieGroup
                | CageSplitting
                | CageToHouse
                | HouseToCage
                | ConflictingCombinations
                | KillerSubset
                | CombinedCages
                | OverlappingHouses
                | CageFish
                | LockingCages
                | LockingOutCages
        )
    }
}
