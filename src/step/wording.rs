//! A step in words: its reason, and then what follows.

use super::phrases::gathered;
use super::{Conclusion, Step, Technique, cells_text, digits_text, sentences};
use crate::Language;
use crate::message::{Message, Value, msg};
use crate::model::{Cell, CellSet, Combination, DigitSet, Size};

impl Step {
    /// The whole reason, with the numbers that a person needs to check it. A trial has one more
    /// line for each step of its chain, which for a further trial gives only the outcome.
    pub fn text(&self, language: Language) -> String {
        let say = |words: Value| sentences(&words.text(language));
        if !self.is_trial() {
            let rules = self.rules.iter().cloned().map(Value::from);
            return say(Value::joined(rules.chain([self.words(CellSet::EMPTY)]), " "));
        }
        let mut text = say(self.reason.clone().into());
        for step in &self.chain {
            text += &format!("\n- {}", say(step.words(CellSet::EMPTY)));
        }
        text + "\n" + &say(self.outcome(CellSet::EMPTY))
    }

    /// The technique's name for people.
    pub fn title(&self, language: Language) -> String {
        self.technique.title().text(language)
    }

    /// The reason, and what follows. It leaves out the removals from the cells to `omit`.
    pub(super) fn words(&self, omit: CellSet) -> Value {
        let (reason, omit) = match self.chain.first() {
            Some(first) => {
                let count = self.count_nested(|_| true) - 2;
                (msg!("trial-in-short", assumption = first.reason.clone(), count), omit)
            }
            // What a trial assumes is no outcome.
            None if self.technique == Technique::Contradiction => {
                (self.reason.clone(), self.stated)
            }
            None => (self.reason.clone(), omit),
        };
        Value::joined([reason.into(), self.outcome(omit)], " ")
    }

    /// Sentences for the digits placed and removed. The reason states most other conclusions.
    pub(super) fn outcome(&self, omit: CellSet) -> Value {
        let placed = self.placements().filter(|&(cell, _)| !self.stated.contains(cell));
        let says_drops = self.technique == Technique::CrossingGroups || self.is_trial();
        let dropped = self.conclusions.iter().filter_map(|conclusion| match *conclusion {
            Conclusion::Drop(_, combination) if says_drops => Some(combination),
            _ => None,
        });
        let dropped: Vec<Combination> = dropped.collect();
        let dropped = (!dropped.is_empty()).then(|| {
            msg!(
                "so-cells-not",
                cells = cells_text(self.size, self.conclusion_cells()),
                combinations = Value::none_of(dropped)
            )
        });
        let said = placed.map(|(cell, digit)| msg!("so-placed", cell, digit)).chain(dropped);
        let removals: Vec<_> = self.removals().filter(|&(cell, _)| !omit.contains(cell)).collect();
        Value::joined(said.chain(removals_text(self.size, &removals)), " ")
    }
}

/// "Remove 1,2 from r1c1; 3 from r2c1": by cell or by digit, whichever takes fewer clauses.
pub(crate) fn removals_text(size: Size, removals: &[(Cell, u8)]) -> Option<Message> {
    let all = || removals.iter().map(|&(cell, digit)| (CellSet::of(cell), DigitSet::of(digit)));
    let by_cell = gathered(gathered(all()).into_iter().map(|(cell, digits)| (digits, cell)));
    let places = gathered(all().map(|(cell, digit)| (digit, cell)));
    let by_digit = gathered(places.into_iter().map(|(digit, cells)| (cells, digit)));
    let clauses = match by_digit.len() < by_cell.len() {
        true => by_digit.into_iter().map(|(cells, digits)| (digits, cells)).collect(),
        false => by_cell,
    };
    let clause = |&(digits, cells): &(DigitSet, CellSet)| {
        msg!("digits-from-cells", digits = digits_text(digits), cells = cells_text(size, cells))
    };
    (!clauses.is_empty())
        .then(|| msg!("so-removed", list = Value::joined(clauses.iter().map(clause), "; ")))
}
