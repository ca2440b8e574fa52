//! `jaula merge`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};

use super::count::exact_count;
use crate::api::report::{CountJson, PartJson};
use crate::cli::options::Context;
use crate::cli::reply::write_json;
use crate::cli::status::Status;
use crate::error::Place;
use crate::formats::json;
use crate::message::{Message, Value, msg, printable};
use crate::model::Id;
use crate::text::Source;
use crate::{Error, Shard};

/// A message names no more missing parts than this.
const MOST_NAMED: usize = 20;

#[derive(clap::Args)]
pub struct Merge {
    #[arg(value_name = "PART")]
    files: Vec<OsString>,
}

/// The parts of one puzzle's count.
struct Total {
    id: Option<Id>,
    split: (usize, String),
    /// Where each part came from.
    parts: BTreeMap<usize, String>,
    count: u128,
}

/// By the puzzle's fingerprint and name, with the order in which they first came.
type Totals = BTreeMap<(String, Option<Id>), (usize, Total)>;

impl Merge {
    pub fn run(&self, context: &Context) -> Status {
        let totals = match self
            .read_all(context)
            .and_then(|totals| check_complete(totals).map_err(Error::from))
        {
            Ok(totals) => totals,
            Err(error) => return context.refuse(&error),
        };
        let mut text = Vec::new();
        for Total { id, count, .. } in totals {
            if context.json {
                write_json(
                    &mut text,
                    id.as_ref(),
                    &CountJson { count: count.to_string(), exact: true },
                );
            } else {
                let name = id.map_or(String::new(), |id| printable(id.text()) + "\n");
                text.extend(
                    format!(
                        "{name}{}\n",
                        exact_count(count, context.language).text(context.language)
                    )
                    .bytes(),
                );
            }
        }
        context.console.print(&text);
        Status::Done
    }

    fn read_all(&self, context: &Context) -> Result<Totals, Error> {
        let mut totals = Totals::new();
        for file in self.files.iter().cloned().chain(self.files.is_empty().then(|| "-".into())) {
            let name = printable(&file.to_string_lossy());
            let input: io::Result<Box<dyn Read>> = if file == "-" {
                Ok(Box::new(io::stdin()))
            } else {
                File::open(&file).map(|file| Box::new(file) as _)
            };
            let read = input
                .map_err(|error| Message::from_io(&error).into())
                .and_then(|input| read_parts(input, &name, &mut totals));
            read.map_err(|error| msg!("in-file", name, cause = error.text(context.language)))?;
        }
        Ok(totals)
    }
}

fn read_parts(input: impl Read, name: &str, totals: &mut Totals) -> Result<(), Error> {
    let mut source = Source::open(input)?;
    while let Some((number, text)) = source.read_line()? {
        if !text.trim().is_empty() {
            add_part(&text, format!("{name}:{number}"), totals)
                .map_err(|cause| cause.at(Place::line(number)))?;
        }
    }
    Ok(())
}

fn add_part(text: &str, origin: String, totals: &mut Totals) -> Result<(), Message> {
    let part: PartJson = serde_json::from_str(text).map_err(|_| msg!("merge-not-a-part"))?;
    let (count, shard): (u128, Shard) = part
        .count
        .parse()
        .ok()
        .zip(part.shard.parse().ok())
        .ok_or_else(|| msg!("merge-not-a-part"))?;
    if !part.exact {
        return Err(msg!("merge-partial", shard = part.shard));
    }
    let (id, split, order) = (json::id_in(text), (shard.parts, part.split), totals.len());
    let new = || {
        (order, Total { id: id.clone(), split: split.clone(), parts: BTreeMap::new(), count: 0 })
    };
    let (_, total) = totals.entry((part.puzzle, id.clone())).or_insert_with(new);
    if let Some(other) = total.parts.values().next().filter(|_| total.split != split) {
        return Err(msg!("merge-other-split", shard = part.shard, other = other.as_str()));
    }
    if let Some(other) = total.parts.insert(shard.part, origin) {
        return Err(msg!("merge-repeated", shard = part.shard, other));
    }
    total.count = total.count.checked_add(count).ok_or_else(|| msg!("merge-not-a-part"))?;
    Ok(())
}

fn check_complete(totals: Totals) -> Result<Vec<Total>, Message> {
    let totals: Vec<Total> =
        totals.into_values().collect::<BTreeMap<_, _>>().into_values().collect();
    let Some(short) = totals.iter().find(|total| total.parts.len() < total.split.0) else {
        return if totals.is_empty() { Err(msg!("merge-nothing")) } else { Ok(totals) };
    };
    let first = |total: &Total| total.parts.values().next().cloned().unwrap_or_default();
    let (parts, count) = (short.split.0, short.split.0 - short.parts.len());
    let missing = (1..=parts)
        .filter(|part| !short.parts.contains_key(part))
        .take(MOST_NAMED)
        .map(Value::from);
    let missing = Value::all(missing.chain(
        (count > MOST_NAMED).then(|| msg!("merge-more", count = count - MOST_NAMED).into()),
    ));
    let cause = msg!("merge-missing", missing, parts, count, first = first(short));
    Err(match totals.iter().find(|other| first(other) != first(short)) {
        Some(other) => msg!("merge-other-puzzle", cause, other = first(other)),
        None => cause,
    })
}
