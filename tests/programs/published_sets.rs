//! Checks against published puzzles, which are their makers' work and so not in this repository.
//!
//! These tests run with `--ignored`, and `JAULA_SHARED` naming a folder whose `puzzles` holds
//! `NAME.jsonl` and `NAME.answers.tsv` (a header, then id, solutions, solution and grade).

use std::path::PathBuf;

use serde_json::json;

use crate::support::*;

pub struct Set {
    pub name: String,
    pub text: String,
    pub answers: Vec<Answer>,
}

pub struct Answer {
    pub id: String,
    pub count: usize,
    pub solution: String,
    pub grade: String,
}

pub fn shared(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("JAULA_SHARED").expect("JAULA_SHARED is set")).join(path)
}

pub fn set(name: &str) -> Set {
    let read = |ending: &str| {
        std::fs::read_to_string(shared(&format!("puzzles/{name}.{ending}"))).unwrap()
    };
    let answer = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        Answer {
            id: fields[0].into(),
            count: fields[1].parse().unwrap(),
            solution: fields[2].into(),
            grade: fields[3].into(),
        }
    };
    Set {
        name: name.into(),
        text: read("jsonl"),
        answers: read("answers.tsv").lines().skip(1).map(answer).collect(),
    }
}

pub fn all_sets() -> Vec<Set> {
    let files = shared("puzzles").read_dir().unwrap().map(|file| file.unwrap().file_name());
    let sets: Vec<Set> =
        files.filter_map(|file| Some(set(file.to_str()?.strip_suffix(".jsonl")?))).collect();
    assert!(!sets.is_empty());
    sets
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn every_set_has_its_answers_on_every_path_and_thread_count() {
    for set in all_sets() {
        for (path, threads) in
            jaula::VectorPath::available().flat_map(|path| [(path, 1), (path, 3)])
        {
            let options = format!("--json --vector {path} --threads {threads}");
            let solved = jaula(&format!("solve {options}"), &*set.text).json();
            let counted = jaula(&format!("count {options}"), &*set.text).json();
            assert_eq!((solved.len(), counted.len()), (set.answers.len(), set.answers.len()));
            for ((solved, counted), Answer { id, count, solution, .. }) in
                solved.iter().zip(counted).zip(&set.answers)
            {
                assert_eq!(
                    counted,
                    json!({"id": id, "count": count.to_string(), "exact": true}),
                    "{options}"
                );
                assert_eq!(
                    solved["solutions"].as_array().unwrap().len(),
                    *count.min(&2),
                    "{id} {options}"
                );
                if *count == 1 {
                    assert_eq!(
                        *solved,
                        json!({"id": id, "solutions": [solution], "complete": true}),
                        "{options}"
                    );
                }
            }
        }
        println!("{}: {} puzzles agree", set.name, set.answers.len());
    }
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn hypersudoku_prints_the_edge_cases_exactly() {
    let edges = set("hyper-edges");
    for (line, answer) in edges.text.lines().zip(&edges.answers) {
        check_hypersudoku(
            &line.parse::<jaula::Puzzle>().unwrap().givens().to_string(),
            answer.count,
        );
    }
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn estimates_cover_the_known_counts() {
    let (many, mut covered) = (set("hyper-many"), 0);
    for seed in 0..10 {
        for (result, answer) in
            jaula(&format!("count --estimate --json --seed {seed}"), &*many.text)
                .json()
                .iter()
                .zip(&many.answers)
        {
            covered += usize::from(
                (result["low"].as_f64().unwrap()..=result["high"].as_f64().unwrap())
                    .contains(&(answer.count as f64)),
            );
        }
    }
    println!("{covered} of {} intervals cover the count", 10 * many.answers.len());
    assert!(covered >= 9 * many.answers.len());
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn the_impossible_layouts_are_refuted_in_few_guesses() {
    let layouts = std::fs::read(shared("cliffs/impossible-layouts.txt")).unwrap();
    let solve = |puzzle| jaula::Solver::new().solve(&puzzle, 2);
    let results: Vec<_> =
        jaula::Reader::new(&layouts[..]).map(|read| solve(read.unwrap())).collect();
    assert_eq!(results.len(), 60);
    assert!(results.iter().all(|found| found.grids.is_empty() && found.guesses < 10_000));
}
