//! A step in words: its reason, and then what follows.

use super::{Conclusion, Step, Technique, sentences};
use crate::Language;
use crate::message::{Message, Value, msg};
use crate::model::{CellSet, DigitSet};

/// In characters. A deduction that takes more to tell is more than a person takes in as one.
pub(crate) const LONGEST_TEXT: usize = 600;

impl Step {
    /// The whole reason, with the numbers that a person needs to check it. A trial has one more
    /// line for each step of its chain.
    pub fn text(&self, language: Language) -> String {
        let parts = [self.reason.clone()]
            .into_iter()
            .chain(self.chain.is_empty().then(|| self.outcome()).into_iter().flatten());
        let mut text = sentences(&Value::joined(parts, " ").text(language));
        if !self.chain.is_empty() {
            for step in &self.chain {
                text += &format!("\n- {}", step.text(language));
            }
            text += &format!("\n{}", Value::joined(self.outcome(), " ").text(language));
        }
        text
    }

    /// Whether the text is short enough in every language. A trial has no limit.
    pub(crate) fn is_short(&self) -> bool {
        let is_short_in = |language| self.text(language).chars().count() <= LONGEST_TEXT;
        !self.chain.is_empty()
            || self.longest_text() <= LONGEST_TEXT
            || is_short_in(Language::Spanish) && is_short_in(Language::English)
    }

    /// A bound on the length of the text of a step that is no trial.
    pub(crate) fn longest_text(&self) -> usize {
        self.reason.longest() + self.outcome().iter().map(|part| part.longest() + 1).sum::<usize>()
    }

    /// The technique's name for people.
    pub fn title(&self, language: Language) -> String {
        self.technique.title().text(language)
    }

    /// Sentences for the digits placed and removed. The reason states most other conclusions.
    fn outcome(&self) -> Vec<Message> {
        // What a trial assumes is no outcome.
        if self.technique == Technique::Contradiction
            && self.chain.is_empty()
            && self.placements().next().is_some()
        {
            return Vec::new();
        }
        let placed = self.placements().map(|(cell, digit)| msg!("so-placed", cell, digit));
        let mut removed: Vec<(DigitSet, CellSet)> = Vec::new();
        for conclusion in &self.conclusions {
            if let Conclusion::Remove(cell, digits) = *conclusion {
                match removed.iter_mut().find(|(same, _)| *same == digits) {
                    Some((_, cells)) => cells.insert(cell),
                    None => removed.push((digits, CellSet::of(cell))),
                }
            }
        }
        let clause = |&(digits, cells): &(DigitSet, CellSet)| {
            msg!("digits-from-cells", digits = Value::all(digits.iter()), cells)
        };
        let removals = (!removed.is_empty())
            .then(|| msg!("so-removed", list = Value::joined(removed.iter().map(clause), "; ")));
        let says_drops =
            matches!(self.technique, Technique::CrossingGroups) || !self.chain.is_empty();
        let dropped = self.conclusions.iter().filter_map(|conclusion| match *conclusion {
            Conclusion::Drop(cells, combination) if says_drops => {
                Some(msg!("so-cells-not", cells, combination))
            }
            _ => None,
        });
        placed.chain(dropped).chain(removals).collect()
    }
}
