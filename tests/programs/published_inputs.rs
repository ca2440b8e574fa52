//! Checks against files as people save them, in the `inputs` and `misread` of the folder that
//! `published_sets` describes. `expected.tsv` has a header, then file, rules and result.

use std::time::Instant;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::published_sets::{set, shared};
use crate::support::*;

/// Whether the first puzzle of `input` gives the `expected` result.
fn gives(expected: &str, input: &[u8], rules: &str) -> bool {
    let run = |command: &str| jaula(&format!("{command} --json {rules}"), input);
    let says = |text: &str, word: &str| text.to_lowercase().contains(&word.to_lowercase());
    let (kind, value) = expected.split_once(':').unwrap_or((expected, ""));
    let read = run("convert --to json");
    let puzzle = &read.json()[0];
    match kind {
        "refuse" => read.status == 2 && says(&read.err, value) && puzzle["size"].is_null(),
        _ if read.status != 0 => false,
        "warn" => read.err.lines().any(|line| says(line, "warning") && says(line, value)),
        "givens" => {
            let givens = puzzle["givens"].as_str().unwrap_or_default().replace('.', "");
            givens.len().to_string() == value
        }
        "sums" => {
            let sums =
                puzzle["cages"].as_array().unwrap().iter().map(|cage| cage["sum"].to_string());
            sums.collect::<Vec<_>>().join(",").replace("null", "?") == value
        }
        "count" => run("count").json()[0]["count"] == value,
        "unique" | "several" | "none" => {
            let checked = &run("check").json()[0];
            checked["status"] == kind && checked["problems"][0]["cells"].to_string().contains(value)
        }
        solution => {
            let solved = run("solve");
            solved.status == 0 && solved.json()[0]["solutions"] == json!([solution])
        }
    }
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn every_input_gives_its_expected_result() {
    for folder in ["inputs", "misread"] {
        let table = std::fs::read_to_string(shared(&format!("{folder}/expected.tsv"))).unwrap();
        assert!(table.lines().count() > 30);
        for row in table.lines().skip(1) {
            let [file, rules, expected, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let rules = if rules == "-" { String::new() } else { format!("--rules {rules}") };
            let input = std::fs::read(shared(&format!("{folder}/{file}"))).unwrap();
            assert!(expected.split('|').any(|result| gives(result, &input, &rules)), "{file}");
        }
    }
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn check_finds_the_mistyped_sum_of_a_daily_killer() {
    let (text, mut random) = (set("killer-daily").text, ChaCha8Rng::seed_from_u64(1));
    let mut below = |end: usize| random.next_u32() as usize % end;
    let (puzzles, mut ranks, mut times) =
        (text.lines().collect::<Vec<_>>(), Vec::new(), Vec::new());
    for _ in 0..200 {
        let mut puzzle: Value = serde_json::from_str(puzzles[below(puzzles.len())]).unwrap();
        let cages = puzzle["cages"].as_array_mut().unwrap();
        let index = below(cages.len());
        let cage = &mut cages[index];
        cage["sum"] =
            (cage["sum"].as_i64().unwrap() + [-3, -2, -1, 1, 2, 3][below(6)]).max(0).into();
        let cell = cage["cells"][0].clone();
        let start = Instant::now();
        let ran = jaula("check --json --threads 1", puzzle.to_string());
        times.push(start.elapsed());
        let problems = ran.json()[0]["problems"].as_array().unwrap().clone();
        let mut mends = problems.iter().filter(|problem| problem["kind"] == "mend");
        ranks.push(mends.position(|mend| mend["cells"].as_array().unwrap().contains(&cell)));
    }
    times.sort();
    let within = |count| ranks.iter().filter(|rank| rank.is_some_and(|rank| rank < count)).count();
    println!(
        "check: first {}, in three {} of 200; median {:?}, slowest {:?}",
        within(1),
        within(3),
        times[100],
        times[199]
    );
    assert!(within(3) >= 190);
}
