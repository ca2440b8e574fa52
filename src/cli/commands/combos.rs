//! `jaula combos`.

use std::ffi::OsString;

use serde::Serialize;

use crate::cleanup::{OpenCage, Position};
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::reply::Reply;
use crate::cli::status::Status;
use crate::message::{Message, Value, msg, quote};
use crate::model::combinations::{digit_sets, needed_by};
use crate::model::{CellSet, Size};
use crate::{Cell, DigitSet, Error, Grid, Puzzle, Rule};

/// People get this many placements of each combination; JSON has them all.
const MOST_SHOWN: usize = 24;

#[derive(clap::Args)]
pub struct Combos {
    #[arg(value_name = "SUM|PUZZLE")]
    first: OsString,
    #[arg(value_name = "CELLS|CELL")]
    second: String,
    #[arg(long, value_name = "DIGITS", value_parser = digits)]
    include: Option<DigitSet>,
    #[arg(long, value_name = "DIGITS", value_parser = digits)]
    exclude: Option<DigitSet>,
    #[arg(long, default_value = "9")]
    size: usize,
    #[arg(long, value_name = "DIGITS")]
    entries: Option<Grid>,
    #[arg(long, value_delimiter = ',')]
    rules: Vec<Rule>,
    #[arg(long, value_name = "NOTATION")]
    cages: Option<crate::formats::Notation>,
}

fn digits(text: &str) -> Result<DigitSet, Error> {
    DigitSet::from_text(&text.replace([',', ' '], ""))
        .ok_or_else(|| msg!("not-digits", text = quote(text)).into())
}

#[derive(Serialize)]
struct ListJson {
    combinations: Vec<String>,
    needed: String,
}

#[derive(Serialize)]
struct CagesJson {
    cages: Vec<CageJson>,
}

#[derive(Serialize)]
struct CageJson {
    cells: CellSet,
    sum: Option<i32>,
    #[serde(flatten)]
    list: ListJson,
    /// For each combination.
    placements: Vec<Vec<String>>,
}

fn list_json(combinations: &[DigitSet]) -> ListJson {
    ListJson {
        combinations: combinations.iter().map(DigitSet::to_string).collect(),
        needed: needed_by(combinations.iter().copied()).to_string(),
    }
}

fn summary(combinations: &[DigitSet]) -> Message {
    match (combinations.len(), needed_by(combinations.iter().copied())) {
        (0, _) => msg!("combos-none"),
        (count, DigitSet::EMPTY) => msg!("combos-no-need", count),
        (count, digits) => msg!("combos-need", count, digits = Value::all(digits.iter())),
    }
}

impl Combos {
    pub fn run(&self, context: &Context) -> Status {
        if let Some(cell) = Cell::from_name(&self.second) {
            let inputs = Inputs {
                inputs: vec![self.first.clone()],
                rules: self.rules.clone(),
                cages: self.cages,
            };
            return Batch::new(context, &inputs).run(|puzzle, reply| {
                match self.open_cages(puzzle, cell) {
                    Ok(cages) => self.print_cages(puzzle, &cages, reply),
                    Err(error) => reply.fail(puzzle.id.as_ref(), &error),
                }
            });
        }
        let combinations = match self.combinations() {
            Ok(combinations) => combinations,
            Err(message) => return context.refuse(&message.into()),
        };
        let text = match context.json {
            true => {
                serde_json::to_string(&list_json(&combinations)).expect("results are plain data")
            }
            false => {
                combinations.iter().map(|digits| format!("{digits}\n")).collect::<String>()
                    + &summary(&combinations).text(context.language)
            }
        };
        context.console.print((text + "\n").as_bytes());
        Status::Done
    }

    fn wants(&self, digits: DigitSet) -> bool {
        self.include.unwrap_or_default().is_within(digits)
            && !self.exclude.unwrap_or_default().meets(digits)
    }

    fn combinations(&self) -> Result<Vec<DigitSet>, Message> {
        let size = Size::with_side(self.size).ok_or_else(|| msg!("bad-size", side = self.size))?;
        let sum = self.first.to_str().and_then(|sum| sum.parse::<u16>().ok());
        let count = self.second.parse().ok().filter(|count| (1..=size.side()).contains(count));
        let (sum, count) =
            sum.zip(count).ok_or_else(|| msg!("combos-usage", side = size.side()))?;
        Ok(digit_sets(size.digits(), count, Some(sum.into()))
            .filter(|&digits| self.wants(digits))
            .collect())
    }

    /// What is left of the cages that hold `cell`, after the givens and entries.
    fn open_cages(&self, puzzle: &Puzzle, cell: Cell) -> Result<Vec<OpenCage>, Error> {
        if !puzzle.cages().iter().any(|cage| cage.cells.contains(cell)) {
            return Err(msg!("combos-no-cage", cell).into());
        }
        let mut position = Position::start(puzzle)?;
        if let Some(entries) = &self.entries {
            puzzle.check_entries(entries)?;
            entries.filled().for_each(|(cell, digit)| _ = position.write(cell, digit));
        }
        if let Some(reason) = position.dead_end() {
            return Err(msg!("combos-impossible", reason = reason.clone()).into());
        }
        Ok(position.cages().iter().filter(|cage| cage.had(cell)).cloned().collect())
    }

    fn print_cages(&self, puzzle: &Puzzle, cages: &[OpenCage], reply: &mut Reply) {
        let describe = |cage: &OpenCage| {
            let wanted = || {
                cage.combinations().iter().filter(|combination| self.wants(combination.digits()))
            };
            let text = |placement: Vec<u8>| placement.iter().map(u8::to_string).collect();
            let placements: Vec<Vec<String>> =
                wanted().map(|combination| combination.placements().map(text).collect()).collect();
            (wanted().map(|combination| combination.digits()).collect::<Vec<_>>(), placements)
        };
        if reply.context.json {
            let json = |cage: &OpenCage| {
                let (combinations, placements) = describe(cage);
                CageJson {
                    cells: cage.cells,
                    sum: cage.sum(),
                    list: list_json(&combinations),
                    placements,
                }
            };
            return reply
                .json(puzzle.id.as_ref(), &CagesJson { cages: cages.iter().map(json).collect() });
        }
        reply.heading(puzzle);
        if cages.is_empty() {
            reply.say(&msg!("combos-full"));
        }
        for cage in cages {
            let (combinations, placements) = describe(cage);
            let sum = cage.sum().map_or("?".to_owned(), |sum| sum.to_string());
            reply.say(&msg!("combos-cage", cells = Value::joined(cage.cells(), " "), sum));
            for (digits, placements) in combinations.iter().zip(placements) {
                let more = placements.len().saturating_sub(MOST_SHOWN);
                let more = if more > 0 { format!(" … (+{more})") } else { String::new() };
                reply.line(&format!(
                    "  {{{digits}}}: {}{more}",
                    placements[..placements.len().min(MOST_SHOWN)].join(" ")
                ));
            }
            reply.say(&summary(&combinations));
        }
    }
}
