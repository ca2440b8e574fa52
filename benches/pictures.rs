//! Reads the pictures of a folder, and compares each with its puzzle in `answers.jsonl` there.
//!
//! `cargo bench --bench pictures -- FOLDER [PART OF A NAME]`

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;
use std::time::Instant;

use jaula::{Format, Puzzle, Reader};
use serde_json::Value;

/// Every cage, given, region and rule, in no order.
fn clues(puzzle: &Puzzle) -> BTreeSet<String> {
    let json = puzzle.to_format(Format::Json).expect("JSON holds any puzzle");
    let json: Value = serde_json::from_str(&json).expect("it is JSON");
    let lists = ["cages", "rules", "regions"].map(|key| json[key].as_array());
    let givens = puzzle.givens().to_string();
    let givens = givens.char_indices().filter(|&(_, digit)| digit != '.');
    let side = puzzle.side();
    (lists.into_iter().flatten().flatten().map(Value::to_string))
        .chain(givens.map(|(at, digit)| format!("r{}c{}={digit}", at / side + 1, at % side + 1)))
        .chain([format!("side {side}")])
        .collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let folder = Path::new(words.first().ok_or("name a folder with an answers.jsonl")?);
    let part = words.get(1).map_or("", String::as_str);
    let (mut outcomes, mut times) = (Vec::new(), Vec::new());
    for answer in Reader::new(File::open(folder.join("answers.jsonl"))?) {
        let answer = answer?;
        let name = answer.id().ok_or("each answer needs its file's name as its id")?;
        if !name.contains(part) {
            continue;
        }
        let (file, start) = (fs::read(folder.join(name))?, Instant::now());
        let mut reader = Reader::new(&file[..]);
        let read = reader.next().ok_or("a picture gives a result")?;
        times.push(start.elapsed());
        let (found, wanted) = (read.as_ref().map(clues).unwrap_or_default(), clues(&answer));
        let outcome = match (&read, found == wanted, reader.warnings().is_empty()) {
            (Err(_), ..) => "refused",
            (_, true, true) => "exact",
            (_, true, false) => "exact, with a warning",
            (_, false, false) => "wrong, with a warning",
            (_, false, true) => "wrong in silence",
        };
        if outcome != "exact" {
            println!("{name}: {outcome}");
            reader.warnings().iter().chain(read.as_ref().err()).for_each(|it| println!("    {it}"));
        }
        if read.is_ok() {
            found.difference(&wanted).take(6).for_each(|clue| println!("    + {clue}"));
            wanted.difference(&found).take(6).for_each(|clue| println!("    - {clue}"));
        }
        outcomes.push(outcome);
    }
    for outcome in BTreeSet::from_iter(&outcomes) {
        println!("{:4} {outcome}", outcomes.iter().filter(|&other| other == outcome).count());
    }
    times.sort();
    let slowest = times.last().ok_or("no picture has such a name")?;
    println!("median {:.0?}, slowest {slowest:.0?}", times[times.len() / 2]);
    Ok(())
}
