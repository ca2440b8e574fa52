//! The commands of the protocol.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::Order;
use super::position::{Position, with_entries};
use crate::control::fresh_seed;
use crate::explain::stopped_by;
use crate::formats::read_payload;
use crate::message::{msg, quote};
use crate::model::{Cell, DigitSet};
use crate::step::{Technique, sentences};
use crate::{Ending, Error, Language, Move, Next, Outcome, Puzzle, Solver, logic};

type Reply = Arc<dyn Fn(Value) + Send + Sync>;

/// The solutions that are counted for each candidate, where the page colours them by that.
const COLOURED: u32 = 8;
/// A 95% interval is this many standard errors wide.
const INTERVAL: f64 = 2.0 * 1.96;

struct Job {
    json: Value,
    puzzle: Puzzle,
    solver: Solver,
    language: Language,
    reply: Reply,
}

/// Sends the replies to `order`, and returns the warnings about its puzzle.
pub(super) fn run(
    order: &Order,
    solver: Solver,
    language: Language,
    reply: Reply,
) -> Result<Vec<String>, Error> {
    let command: fn(&Job) -> Result<Value, Error> = match order.command.as_str() {
        "cancel" => {
            reply(json!({ "type": "canceled" }));
            return Ok(Vec::new());
        }
        _ if order.data_type != "fpuzzles" => {
            return Err(msg!("listen-unknown", name = quote(&order.data_type)).into());
        }
        "solve" => Job::solve,
        "check" => |job| job.count(2),
        "count" => |job| job.count(u128::MAX),
        "truecandidates" => Job::true_candidates,
        "step" => Job::step,
        "solvepath" => Job::solve_path,
        "estimate" => Job::estimate,
        name => return Err(msg!("listen-unknown", name = quote(name)).into()),
    };
    let (json, reading) = read_payload(&order.data)?;
    let job = Job { json, puzzle: reading.build()?, solver, language, reply };
    (job.reply)(command(&job)?);
    Ok(reading.warnings(&job.puzzle).map(|warning| warning.text(language)).collect())
}

/// A result that is cut short has no place in the protocol.
fn finished(ending: Ending) -> Result<(), Error> {
    match ending {
        Ending::Complete | Ending::Limit => Ok(()),
        stopped => Err(stopped_by(stopped).into()),
    }
}

fn count_reply(count: u128, is_in_progress: bool) -> Value {
    let count = u64::try_from(count).map_or(Value::from(count as f64), Value::from);
    json!({ "type": "count", "count": count, "inProgress": is_in_progress })
}

impl Job {
    fn solve(&self) -> Result<Value, Error> {
        let found = self.solver.solve(&self.puzzle, 1);
        finished(found.ending)?;
        let grid = found.grids.first().ok_or_else(|| msg!("listen-no-solution"))?;
        Ok(
            json!({ "type": "solved", "solution": grid.filled().map(|(_, digit)| digit).collect::<Vec<_>>() }),
        )
    }

    fn count(&self, limit: u128) -> Result<Value, Error> {
        let reply = self.reply.clone();
        let count = match limit {
            u128::MAX => {
                let solver = self
                    .solver
                    .clone()
                    .on_progress(move |so_far| reply(count_reply(so_far.solutions, true)));
                solver.count(&self.puzzle)
            }
            _ => self.solver.count_up_to(&self.puzzle, limit),
        };
        finished(count.ending).map(|()| count_reply(count.solutions.min(limit), false))
    }

    fn true_candidates(&self) -> Result<Value, Error> {
        let options = self.json["truecandidatesoptions"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str);
        let stated = options
            .clone()
            .find_map(|option| option.strip_prefix("truecandidatesnumsolutions=")?.parse().ok());
        let has = |name: &str| options.clone().any(|option| option == name);
        let limit: u32 = stated.unwrap_or(if has("colored") { COLOURED } else { 1 });
        let (size, solver) = (self.puzzle.size(), self.solver.started());
        let found = solver.candidates(&self.puzzle);
        finished(found.ending)?;
        if found.of(Cell::at(0, 0)).is_empty() {
            return Err(msg!("listen-no-solution").into());
        }
        let by_logic = has("logical").then(|| {
            let walk = logic::easiest_route(&self.puzzle, Technique::ForcingChain, &|| {
                solver.control.check().is_err()
            });
            Position::after(&self.puzzle, &walk.steps)
        });
        solver.control.check().or_else(finished)?;
        let mut numbers = Vec::new();
        for (cell, digit) in size
            .cells()
            .iter()
            .flat_map(|cell| size.digits().iter().map(move |digit| (cell, digit)))
        {
            numbers.push(match found.of(cell).contains(digit) {
                false => -i64::from(
                    by_logic.as_ref().is_some_and(|it| it.candidates(cell).contains(digit)),
                ),
                true if limit <= 1 => 1,
                true => {
                    let mut with_it = self.puzzle.clone();
                    with_it.restrictions.push((cell, DigitSet::of(digit)));
                    let count = solver.count_up_to(&with_it, limit.into());
                    finished(count.ending).map(|()| count.solutions.min(limit.into()) as i64)?
                }
            });
        }
        Ok(json!({ "type": "truecandidates", "solutionsPerCandidate": numbers }))
    }

    /// The moves, a line each, and how they end unless there is more to come.
    fn told(&self, position: &Position, moves: &[Move], outcome: Outcome) -> Result<Value, Error> {
        let line =
            |told: &Move| format!("{}: {}", told.title(self.language), told.text(self.language));
        let ending = match outcome {
            Outcome::NoSolution => Some(msg!("listen-no-solution")),
            Outcome::Stuck => Some(msg!("listen-stuck")),
            Outcome::TimedOut => return Err(stopped_by(Ending::TimedOut).into()),
            Outcome::Cancelled => return Err(stopped_by(Ending::Cancelled).into()),
            _ => moves.is_empty().then(|| msg!("listen-solved")),
        };
        let lines: Vec<String> = moves
            .iter()
            .map(line)
            .chain(ending.map(|it| sentences(&it.text(self.language))))
            .collect();
        Ok(position.reply(lines.join("\n"), outcome != Outcome::NoSolution))
    }

    fn step(&self) -> Result<Value, Error> {
        let puzzle = with_entries(&self.puzzle, &self.json)?;
        let start = Position::after(&puzzle, &[]);
        let hint = self.solver.hint_from(&puzzle, puzzle.givens(), None, Next::Move)?;
        if !start.is_shown_in(&self.json) && hint.outcome != Outcome::NoSolution {
            return Ok(start.reply(msg!("listen-marks").text(self.language), true));
        }
        self.told(&Position::after(&puzzle, &hint.steps), &hint.moves, hint.outcome)
    }

    fn solve_path(&self) -> Result<Value, Error> {
        let puzzle = with_entries(&self.puzzle, &self.json)?;
        let explanation = self.solver.explain(&puzzle);
        self.told(
            &Position::after(&puzzle, &explanation.steps),
            &explanation.moves,
            explanation.outcome,
        )
    }

    /// Averages one estimate after another, until it is cancelled or has an exact count.
    fn estimate(&self) -> Result<Value, Error> {
        let (puzzle, whole) = (with_entries(&self.puzzle, &self.json)?, self.solver.started());
        let (mut rounds, mut total, mut variance, mut time) =
            (0u32, 0.0, 0.0, Duration::from_secs(1));
        loop {
            whole.control.check().or_else(finished)?;
            let Ok(round) = self.solver.clone().timeout(time).estimate(&puzzle, fresh_seed())
            else {
                time *= 2;
                continue;
            };
            rounds += 1;
            total += round.solutions;
            variance += ((round.high - round.low) / INTERVAL).powi(2);
            let (mean, error) = (total / f64::from(rounds), variance.sqrt() / f64::from(rounds));
            let reach = error * INTERVAL / 2.0;
            let reply = json!({
                "type": "estimate",
                "estimate": mean,
                "stderr": error,
                "iterations": rounds,
                "ci95_lower": (mean - reach).max(0.0),
                "ci95_upper": mean + reach,
                "relErrPercent": if mean > 0.0 { 100.0 * reach / mean } else { 0.0 },
            });
            if error == 0.0 {
                return Ok(reply);
            }
            (self.reply)(reply);
        }
    }
}
