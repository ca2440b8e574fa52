//! Checks against files as people save them, in the `inputs` of the folder that
//! `published_sets` describes. `expected.tsv` has a header, then file, rules and result.

use std::time::Instant;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::published_sets::{set, shared};
use crate::support::*;

#[test]
#[ignore = "needs JAULA_SHARED"]
fn every_input_gives_its_expected_result() {
    let table = std::fs::read_to_string(shared("inputs/expected.tsv")).unwrap();
    assert!(table.lines().count() > 40);
    for row in table.lines().skip(1) {
        let [file, rules, expected, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let rules = if rules == "-" { String::new() } else { format!("--rules {rules}") };
        let input = std::fs::read(shared(&format!("inputs/{file}"))).unwrap();
        let checked = jaula(&format!("check --json {rules}"), input.clone());
        let first = &checked.json()[0];
        match expected.split_once(':') {
            Some(("refuse", word)) => assert!(
                checked.status == 2 && checked.err.to_lowercase().contains(&word.to_lowercase()),
                "{file}"
            ),
            Some((status, cell)) => assert!(
                first["status"] == status
                    && first["problems"][0]["cells"].to_string().contains(cell),
                "{file}"
            ),
            None if ["unique", "several"].contains(&expected) => {
                assert_eq!(first["status"], expected, "{file}")
            }
            None => assert_eq!(
                jaula(&format!("solve --json {rules}"), input).json()[0]["solutions"],
                json!([expected]),
                "{file}"
            ),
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
