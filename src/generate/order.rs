//! A recipe that has been checked.

use sha2::{Digest, Sha256};

use super::{Kind, Recipe, Symmetry};
use crate::message::{Message, msg, quote};
use crate::model::Size;
use crate::step::Technique;
use crate::{Difficulty, Error, Grade, Puzzle, Rule};

const MOST_SOLUTIONS: usize = 2000;
/// By grade, where cages of one cell are allowed.
const MOST_SINGLES: [usize; 5] = [3, 1, 0, 0, 0];

#[derive(Clone)]
pub(super) struct Order {
    /// The grid and its rules, without clues.
    pub empty: Puzzle,
    pub has_cages: bool,
    pub has_signs: bool,
    pub grade: Option<Grade>,
    pub symmetry: Symmetry,
    pub smallest_cage: usize,
    /// Whether one-cell cages were not ruled out, and so are better than no puzzle.
    pub is_lenient: bool,
    pub largest_cage: usize,
    pub solutions: usize,
    pub technique: Option<Technique>,
}

#[cfg(feature = "cli")]
impl Recipe {
    /// Fails if the recipe contradicts itself.
    pub(crate) fn check(&self) -> Result<(), Error> {
        Order::new(self).map(drop)
    }
}

impl Order {
    pub fn new(recipe: &Recipe) -> Result<Order, Error> {
        let mut draft = Puzzle::builder(recipe.side);
        draft.rules = recipe.rules;
        if matches!(recipe.kind, Kind::Hyper | Kind::HyperKiller) {
            draft.rule(Rule::Hyper);
        }
        let named = |name: &String| {
            Technique::from_name(name).ok_or_else(|| msg!("unknown-technique", name = quote(name)))
        };
        let mut order = Order {
            empty: draft.build()?,
            has_cages: recipe.kind != Kind::Hyper,
            has_signs: recipe.kind == Kind::GreaterThan,
            grade: recipe.grade,
            symmetry: recipe.symmetry.unwrap_or_default(),
            smallest_cage: recipe.smallest_cage.unwrap_or(2).max(1),
            is_lenient: recipe.smallest_cage.is_none(),
            largest_cage: recipe.largest_cage.unwrap_or(recipe.side).min(recipe.side),
            solutions: recipe.solutions.unwrap_or(1),
            technique: recipe.technique.as_ref().map(named).transpose()?,
        };
        // So many digits leave too few easy sums.
        let is_easy_giant = order.size() == Size::Sixteen
            && matches!(order.grade, Some(Grade::Easy | Grade::Medium));
        if order.is_lenient && (order.needs_single() || is_easy_giant) {
            order.smallest_cage = 1;
        }
        let refusal = (order.refusal_of_solutions(recipe))
            .or_else(|| order.refusal_of_cages(recipe))
            .or_else(|| order.refusal_of_technique());
        refusal.map_or(Ok(order), |refusal| Err(refusal.into()))
    }

    /// Whether the middle cell has to be a cage of its own, since its cage is its own image.
    fn needs_single(&self) -> bool {
        let next_size = if self.symmetry == Symmetry::QuarterTurn { 5 } else { 3 };
        self.has_cages && self.size() == Size::Nine && self.largest_cage < next_size
    }

    /// How many cages of one cell there may be.
    pub fn most_singles(&self) -> usize {
        // With more digits, fewer sums give their combination away.
        let usual = MOST_SINGLES[self.style() as usize] * self.scale().pow(2);
        let is_cramped = self.grade.is_none() && self.largest_cage < 5;
        if self.smallest_cage == 1 { usual.max(usize::from(is_cramped)) } else { 0 }
    }

    /// What to settle for if no puzzle is found.
    pub fn with_singles(&self) -> Option<Order> {
        let looser = Order { smallest_cage: 1, ..self.clone() };
        let helps = self.has_cages && looser.most_singles() > self.most_singles();
        Some(looser).filter(|_| self.is_lenient && helps)
    }

    fn refusal_of_solutions(&self, recipe: &Recipe) -> Option<Message> {
        let is_shaped = recipe.symmetry.is_some_and(|symmetry| symmetry != Symmetry::None);
        Some(match self.solutions {
            1 => return None,
            _ if self.has_cages => msg!("generate-solutions-kind"),
            count if count > MOST_SOLUTIONS => {
                msg!("generate-too-many-solutions", most = MOST_SOLUTIONS)
            }
            _ if self.grade.is_some() || self.technique.is_some() || is_shaped => {
                msg!("generate-solutions-alone")
            }
            _ => return None,
        })
    }

    fn refusal_of_cages(&self, recipe: &Recipe) -> Option<Message> {
        let (smallest, cells) = (self.smallest_cage, self.largest_cage);
        let has_limit = recipe.smallest_cage.or(recipe.largest_cage).is_some();
        let (side, count) = (self.size().side(), self.size().cell_count());
        Some(if !self.has_cages {
            has_limit.then(|| msg!("generate-no-cages"))?
        } else if cells < 2 {
            msg!("generate-cages-too-small")
        } else if self.needs_single() && (smallest > 1 || self.grade >= Some(Grade::Hard)) {
            msg!("generate-needs-single", cells)
        } else if smallest > cells || count.div_ceil(cells) * smallest > count {
            msg!("generate-cages-do-not-fit", smallest, largest = cells, side)
        } else {
            return None;
        })
    }

    fn refusal_of_technique(&self) -> Option<Message> {
        let technique = self.technique?;
        let (name, least) = (technique.name(), Difficulty::least_with(technique, self.has_cages));
        Some(if technique == Technique::HiddenRegion && !self.empty.has_rule(Rule::Hyper) {
            msg!("generate-needs-windows")
        } else if technique.needs_clues() && !self.has_signs && self.empty.constraints.is_empty() {
            msg!("generate-needs-clues", name)
        } else if technique.needs_cages() && !self.has_cages {
            msg!("generate-needs-cages", name)
        } else if self.grade.is_some_and(|grade| grade < least.grade) {
            msg!("generate-technique-too-hard", name, grade = least.grade.to_string())
        } else {
            return None;
        })
    }

    pub fn size(&self) -> Size {
        self.empty.size()
    }

    /// How many 9×9 grids it takes to have as many cells.
    pub fn scale(&self) -> usize {
        self.size().cell_count().div_ceil(81)
    }

    /// The user's seed with the whole request, so that two requests share no solution grids.
    pub fn seed(&self, seed: u64) -> u64 {
        let Order { empty, has_cages, has_signs, grade, symmetry, technique, .. } = self;
        let (grade, technique) =
            (grade.map(|grade| grade.to_string()), technique.map(Technique::name));
        let request = (
            seed,
            empty.side(),
            [empty.rules.names(), Vec::from_iter(has_signs.then_some("greater-than"))].concat(),
            has_cages,
            grade,
            *symmetry as u8,
            self.largest_cage,
            technique,
        );
        let mut hash =
            Sha256::new_with_prefix(serde_json::to_vec(&request).expect("plain data is JSON"));
        // What is left at its default changes no seed.
        if (self.smallest_cage, self.solutions) != (2, 1) {
            hash.update(format!("{} {}", self.smallest_cage, self.solutions));
        }
        let digest = hash.finalize();
        u64::from_le_bytes(std::array::from_fn(|index| digest[index]))
    }

    /// No puzzle that meets the order scores less.
    pub fn least_score(&self) -> f64 {
        let with = |technique| Difficulty::least_with(technique, self.has_cages).score;
        self.technique.map_or(0.0, with).max(self.grade.map_or(0.0, Grade::lowest_score))
    }

    /// The grade to lay a puzzle out for.
    pub fn style(&self) -> Grade {
        let by_level = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme];
        let needed = self.technique.map(|technique| by_level[usize::from(technique.level()) - 1]);
        self.grade.or(needed).unwrap_or(if self.size().is_large() {
            Grade::Medium
        } else {
            Grade::Hard
        })
    }
}
