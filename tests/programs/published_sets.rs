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

/// Explains a set with the checker on, replays each explanation, and returns them.
fn explain(set: &Set, options: &str) -> Vec<serde_json::Value> {
    let ran = jaula(&format!("explain --json {options}"), &*set.text);
    let results = ran.json();
    assert_eq!(results.len(), set.answers.len());
    let has_faulty = set.answers.iter().any(|answer| answer.count != 1);
    assert!(ran.err.lines().all(|line| has_faulty && line.contains("jaula check")), "{}", ran.err);
    for ((result, answer), line) in results.iter().zip(&set.answers).zip(set.text.lines()) {
        if answer.count == 1 {
            let givens = line.parse::<jaula::Puzzle>().unwrap().givens().to_string();
            let grid = crate::reasoning::replay(&result["steps"], &givens, &answer.solution);
            assert_eq!(result["solved"], grid == answer.solution, "{}", answer.id);
        } else {
            assert_eq!(
                result["outcome"],
                if answer.count == 0 { "none" } else { "several" },
                "{}",
                answer.id
            );
        }
    }
    results
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn the_ladder_is_sound_everywhere_and_finishes_what_people_finish() {
    for set in all_sets() {
        // The ladder is not meant for the sets that were bred against computers.
        let is_bred = ["killer-tarek", "killer-extreme", "killer-hardest", "killer-unusual"]
            .contains(&&*set.name);
        let results = explain(&set, if is_bred { "--verify --timeout 3" } else { "--verify" });
        let solved_without = |is_barred: fn(&serde_json::Value) -> bool| {
            results
                .iter()
                .filter(|result| {
                    result["solved"] == true
                        && !result["steps"].as_array().unwrap().iter().any(is_barred)
                })
                .count()
        };
        let solved = solved_without(|_| false);
        let (no_trial, below_five) = (
            solved_without(|step| step["technique"] == "contradiction"),
            solved_without(|step| step["level"] == 5),
        );
        println!(
            "{}: {solved} of {} solved, {no_trial} with no trial, {below_five} below level 5",
            set.name,
            results.len()
        );
        match &*set.name {
            "killer-daily" => assert!(no_trial == 1000 && below_five >= 980),
            "hyper-graded" => assert_eq!(no_trial, 500),
            "killer-assassins" => assert!(solved == 48 && no_trial >= 44),
            _ => {}
        }
    }
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn the_cleanup_method_finishes_four_hundred_dailies() {
    let results = explain(&set("killer-daily"), "--method cleanup");
    let count =
        |outcome: &str| results.iter().filter(|result| result["outcome"] == outcome).count();
    println!("the clean-up method finishes {}", count("solved"));
    assert!(count("solved") >= 400 && count("solved") + count("stuck") == 1000);
}

/// Ranks from 0, with ties sharing their mean rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        values.iter().map(|other| f64::from(1 + value.total_cmp(other) as i8) / 2.0).sum::<f64>()
            - 0.5
    };
    values.iter().map(rank).collect()
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn scores_follow_the_publishers_grades() {
    for (name, least) in [("killer-daily", 0.6), ("hyper-graded", 0.9)] {
        let set = set(name);
        let scores: Vec<f64> = jaula("grade --json", &*set.text)
            .json()
            .iter()
            .map(|result| result["score"].as_f64().unwrap())
            .collect();
        let grades: Vec<f64> =
            set.answers.iter().map(|answer| answer.grade.parse().unwrap()).collect();
        let (a, b, mean) = (ranks(&scores), ranks(&grades), (scores.len() - 1) as f64 / 2.0);
        let moment = |a: &[f64], b: &[f64]| {
            a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>()
        };
        let spearman = moment(&a, &b) / (moment(&a, &a) * moment(&b, &b)).sqrt();
        println!("{name}: Spearman {spearman:.3}");
        assert!(spearman >= least);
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
