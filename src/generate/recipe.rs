//! What to generate.

use std::str::FromStr;

use super::Symmetry;
use crate::message::{msg, quote};
use crate::model::Rules;
use crate::{Error, Grade, Rule};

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
    pub(super) kind: Kind,
    pub(crate) grade: Option<Grade>,
    pub(crate) symmetry: Option<Symmetry>,
    pub(crate) smallest_cage: Option<usize>,
    pub(crate) largest_cage: Option<usize>,
    pub(crate) solutions: Option<usize>,
    pub(super) rules: Rules,
    pub(super) side: usize,
    pub(crate) technique: Option<String>,
}

impl Recipe {
    /// A 9×9 puzzle of any grade, with half-turn symmetry.
    pub fn new(kind: Kind) -> Recipe {
        Recipe {
            kind,
            grade: None,
            symmetry: None,
            smallest_cage: None,
            largest_cage: None,
            solutions: None,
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
        Recipe { symmetry: Some(symmetry), ..self }
    }

    /// Allows no cage fewer cells than this. The default is 2, wherever that can be met.
    pub fn smallest_cage(self, cells: usize) -> Recipe {
        Recipe { smallest_cage: Some(cells), ..self }
    }

    /// Asks for a HyperSudoku with exactly so many solutions, from 0 to 2,000, to test a program
    /// with. Unless that is 1, it has no grade and no symmetry.
    pub fn solutions(self, count: usize) -> Recipe {
        Recipe { solutions: Some(count), ..self }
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
}
