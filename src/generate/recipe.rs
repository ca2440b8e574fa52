//! What to generate.

use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::Symmetry;
use crate::message::{msg, quote};
use crate::model::{Rules, Size};
use crate::step::Technique;
use crate::{Difficulty, Error, Grade, Puzzle, Rule};

/// A kind of puzzle. It parses from `killer`, `hyper`, `hyper-killer` or `greater-than`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Cages over the whole grid, and no givens.
    Killer,
    /// Givens, and the four windows.
    Hyper,
    /// A killer with the four windows.
    HyperKiller,
    /// A killer in which some cages have no sum, and signs compare their totals with their
    /// neighbours'.
    GreaterThan,
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Kind, Error> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "killer" => Kind::Killer,
            "hyper" | "windoku" => Kind::Hyper,
            "greater-than" | "greater-than-killer" => Kind::GreaterThan,
            "hyper-killer" => Kind::HyperKiller,
            _ => return Err(msg!("unknown-kind", name = quote(name)).into()),
        })
    }
}

/// What [`Solver::generate`](crate::Solver::generate) is to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    kind: Kind,
    pub(crate) grade: Option<Grade>,
    symmetry: Symmetry,
    pub(crate) largest_cage: Option<usize>,
    rules: Rules,
    side: usize,
    pub(crate) technique: Option<String>,
}

/// A recipe that has been checked.
pub(super) struct Order {
    /// The grid and its rules, without clues.
    pub empty: Puzzle,
    pub has_cages: bool,
    pub has_signs: bool,
    pub grade: Option<Grade>,
    pub symmetry: Symmetry,
    pub largest_cage: usize,
    pub technique: Option<Technique>,
}

impl Recipe {
    /// A 9×9 puzzle of any grade, with half-turn symmetry.
    pub fn new(kind: Kind) -> Recipe {
        let symmetry = Symmetry::default();
        Recipe {
            kind,
            grade: None,
            symmetry,
            largest_cage: None,
            rules: Rules::default(),
            side: 9,
            technique: None,
        }
    }

    /// Asks for a grade.
    pub fn grade(self, grade: Grade) -> Recipe {
        Recipe { grade: Some(grade), ..self }
    }

    /// Sets the symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Recipe {
        Recipe { symmetry, ..self }
    }

    /// Allows no cage more cells than this.
    pub fn largest_cage(self, cells: usize) -> Recipe {
        Recipe { largest_cage: Some(cells), ..self }
    }

    /// Adds both diagonals, if `yes`.
    pub fn diagonals(self, yes: bool) -> Recipe {
        if yes {
            self.rule(Rule::Diagonals)
        } else {
            Recipe { rules: self.rules.without(Rule::Diagonals), ..self }
        }
    }

    /// Adds a rule of the whole grid.
    pub fn rule(self, rule: Rule) -> Recipe {
        Recipe { rules: self.rules.with(Rules::of(&[rule])), ..self }
    }

    /// Sets the number of rows: 4, 6, 8, 9, 12 or 16.
    pub fn side(self, side: usize) -> Recipe {
        Recipe { side, ..self }
    }

    /// Asks that the explanation use a technique, named as by
    /// [`Step::technique`](crate::Step::technique).
    pub fn technique(self, name: impl Into<String>) -> Recipe {
        Recipe { technique: Some(name.into()), ..self }
    }

    /// Adds rules as `--rules` names them.
    pub(crate) fn with_rules(self, names: &[Rule]) -> Result<Recipe, Error> {
        let recipe = names.iter().copied().fold(self, Recipe::rule);
        if recipe.rules.has_any(Rule::Diagonals) && !recipe.rules.contains(Rule::Diagonals) {
            return Err(msg!("generate-both-diagonals").into());
        }
        Ok(recipe)
    }

    /// The recipe, unless it contradicts itself.
    #[cfg(feature = "cli")]
    pub(crate) fn checked(self) -> Result<Recipe, Error> {
        self.check().map(|_| self)
    }

    pub(super) fn check(&self) -> Result<Order, Error> {
        let mut draft = Puzzle::builder(self.side);
        draft.rules = self.rules;
        if matches!(self.kind, Kind::Hyper | Kind::HyperKiller) {
            draft.rule(Rule::Hyper);
        }
        let named = |name: &String| {
            Technique::from_name(name).ok_or_else(|| msg!("unknown-technique", name = quote(name)))
        };
        let order = Order {
            empty: draft.build()?,
            has_cages: self.kind != Kind::Hyper,
            has_signs: self.kind == Kind::GreaterThan,
            grade: self.grade,
            symmetry: self.symmetry,
            largest_cage: self.largest_cage.unwrap_or(self.side).min(self.side),
            technique: self.technique.as_ref().map(named).transpose()?,
        };
        let (cells, is_odd) = (order.largest_cage, order.size() == Size::Nine);
        // The middle cell's cage is its own image.
        let middle_cage = match order.symmetry {
            Symmetry::QuarterTurn => 5,
            _ => 3,
        };
        let least_grade = |technique| Difficulty::least_with(technique, order.has_cages).grade;
        let refusal = match order.technique {
            _ if !order.has_cages && self.largest_cage.is_some() => msg!("generate-no-cages"),
            _ if cells < 2 => msg!("generate-cages-too-small"),
            _ if order.has_cages
                && is_odd
                && cells < middle_cage
                && self.grade >= Some(Grade::Hard) =>
            {
                msg!("generate-needs-single", cells)
            }
            Some(Technique::HiddenRegion) if !order.empty.has_rule(Rule::Hyper) => {
                msg!("generate-needs-windows")
            }
            Some(technique)
                if technique.needs_clues()
                    && !order.has_signs
                    && order.empty.constraints.is_empty() =>
            {
                msg!("generate-needs-clues", name = technique.name())
            }
            Some(technique) if !order.has_cages && technique.needs_cages() => {
                msg!("generate-needs-cages", name = technique.name())
            }
            Some(technique) if self.grade.is_some_and(|grade| grade < least_grade(technique)) => {
                let grade = least_grade(technique).to_string();
                msg!("generate-technique-too-hard", name = technique.name(), grade)
            }
            _ => return Ok(order),
        };
        Err(refusal.into())
    }
}

impl Order {
    pub fn size(&self) -> Size {
        self.empty.size()
    }

    /// How many 9×9 grids it takes to have as many cells.
    pub fn scale(&self) -> usize {
        self.size().cell_count().div_ceil(81)
    }

    /// The user's seed with the whole request, so that two requests share no solution grids.
    pub fn seed(&self, seed: u64) -> u64 {
        let Order { empty, has_cages, has_signs, grade, symmetry, largest_cage, technique } = self;
        let (grade, technique) =
            (grade.map(|grade| grade.to_string()), technique.map(Technique::name));
        let request = (
            seed,
            empty.side(),
            [empty.rules.names(), Vec::from_iter(has_signs.then_some("greater-than"))].concat(),
            has_cages,
            grade,
            *symmetry as u8,
            largest_cage,
            technique,
        );
        let digest = Sha256::digest(serde_json::to_vec(&request).expect("plain data is JSON"));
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
