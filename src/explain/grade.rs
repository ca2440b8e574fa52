//! How hard a puzzle is for a person, from the steps that it takes.

use std::fmt;
use std::str::FromStr;

use crate::logic::{Stop, Walkthrough};
use crate::message::{Message, msg, quote};
use crate::model::CellSet;
use crate::step::{Step, Technique};
use crate::{Error, Puzzle};

/// A band of scores. It prints, and parses, as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// A score below 3.
    Easy,
    /// From 3.
    Medium,
    /// From 4.
    Hard,
    /// From 5.5.
    Expert,
    /// From 7, and every puzzle that takes a trial.
    Extreme,
}

impl Grade {
    const ALL: [Grade; 5] =
        [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme];

    pub(crate) fn lowest_score(self) -> f64 {
        [0.0, 3.0, 4.0, 5.5, 7.0][self as usize]
    }

    pub(crate) fn title(self) -> Message {
        match self {
            Grade::Easy => msg!("grade-easy"),
            Grade::Medium => msg!("grade-medium"),
            Grade::Hard => msg!("grade-hard"),
            Grade::Expert => msg!("grade-expert"),
            Grade::Extreme => msg!("grade-extreme"),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "expert", "extreme"][*self as usize])
    }
}

impl FromStr for Grade {
    type Err = Error;

    fn from_str(name: &str) -> Result<Grade, Error> {
        let found =
            Grade::ALL.into_iter().find(|grade| grade.to_string().eq_ignore_ascii_case(name));
        found.ok_or_else(|| msg!("unknown-grade", name = quote(name)).into())
    }
}

/// A score and its grade.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difficulty {
    /// From 0 to 10, to two decimals.
    pub score: f64,
    /// The band that the score falls in.
    pub grade: Grade,
}

/// A trial counts as a level above the ladder's.
const TRIAL: u8 = 6;

fn level_of(technique: Technique) -> u8 {
    if technique == Technique::Contradiction { TRIAL } else { technique.level() }
}

/// Each level is three times the work of the one below.
fn work_at(level: u8) -> f64 {
    3f64.powi(i32::from(level) - 1)
}

impl Difficulty {
    /// For a puzzle with one solution that even trials do not reach.
    pub(crate) const BEYOND_THE_LADDER: Difficulty =
        Difficulty { score: 10.0, grade: Grade::Extreme };

    /// If the `easiest` route solves the puzzle.
    pub(crate) fn of(puzzle: &Puzzle, easiest: &Walkthrough) -> Option<Difficulty> {
        let Walkthrough { steps, openings, stop: Stop::Done, .. } = easiest else { return None };
        let level = |step: &Step| level_of(step.technique);
        let hardest = steps.iter().map(level).max().unwrap_or(0);
        // A step is easier to find when there are others to find.
        let work = |(step, &openings): (&Step, &usize)| {
            let cases = step.count_nested(Step::is_trial).max(1);
            cases as f64 * work_at(level(step)) / (1.0 + openings as f64)
        };
        // A larger grid takes longer, and is no harder for that.
        let length = (puzzle.size().cell_count() as f64 / 81.0).max(1.0);
        let effort = steps.iter().zip(openings).map(work).sum::<f64>() / length;
        // Beyond five cells a sum has no more combinations to think about.
        let largest_sum =
            steps.iter().flat_map(Step::groups).map(CellSet::len).max().unwrap_or(0).min(5);
        // Whoever picks up a killer expects its arithmetic, so grades allow for that.
        let caged = puzzle.sums().map(|(cells, _)| cells).collect::<CellSet>().len() as f64
            / puzzle.size().cell_count() as f64;
        Some(Difficulty::from_parts(effort, hardest, largest_sum, caged))
    }

    /// The least that a puzzle scores if it needs `technique`. Beyond level 1 a step is taken
    /// only where there is no opening.
    pub(crate) fn least_with(technique: Technique, has_cages: bool) -> Difficulty {
        let level = level_of(technique);
        Difficulty::from_parts(work_at(level), level, 0, f64::from(has_cages))
    }

    fn from_parts(effort: f64, hardest: u8, largest_sum: usize, caged: f64) -> Difficulty {
        let score =
            0.7 * (1.0 + effort).log2() + 0.5 * f64::from(hardest) + 0.3 * largest_sum as f64
                - 2.7 * caged
                - 0.5;
        let floor = if hardest == TRIAL { Grade::Extreme } else { Grade::Easy }.lowest_score();
        let score = (score.clamp(floor, 10.0) * 100.0).round() / 100.0;
        let grade = Grade::ALL
            .into_iter()
            .rfind(|grade| score >= grade.lowest_score())
            .unwrap_or(Grade::Easy);
        Difficulty { score, grade }
    }
}
