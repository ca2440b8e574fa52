//! Moves and steps as the commands print them.

use super::reply::Reply;
use crate::Language;
use crate::api::report::{MoveJson, StepJson};
use crate::message::msg;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Detail {
    Moves,
    Steps,
}

pub fn heading(told: &MoveJson, language: Language) -> String {
    if told.key {
        msg!("move-key", title = &*told.title).text(language)
    } else {
        told.title.clone()
    }
}

/// A step's text. A trial has every step of its chain, and of the trials in that.
pub fn unfolded(step: &StepJson) -> String {
    let mut lines = step.text.lines();
    let (Some(first), Some(last)) = (lines.next(), lines.next_back()) else {
        return step.text.clone();
    };
    let chain: String = step
        .chain
        .iter()
        .map(|inner| format!("\n- {}", unfolded(inner).replace('\n', "\n  ")))
        .collect();
    format!("{first}{chain}\n{last}")
}

/// Numbers the moves or the steps, each with its title.
pub fn print(reply: &mut Reply, detail: Detail, moves: &[MoveJson], steps: &[StepJson]) {
    let language = reply.context.language;
    let items: Vec<(String, String)> = match detail {
        Detail::Moves => {
            moves.iter().map(|told| (heading(told, language), told.text.clone())).collect()
        }
        Detail::Steps => steps.iter().map(|step| (step.title.clone(), unfolded(step))).collect(),
    };
    for ((title, text), number) in items.iter().zip(1..) {
        reply.line(&format!("{number:>3}. {title}. {}", text.replace('\n', "\n     ")));
    }
}
