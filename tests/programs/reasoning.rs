use serde_json::{Value, json};

use crate::support::*;

pub const KILLER: &str = "examples/killer.txt";

pub fn killer_solution() -> String {
    jaula(&format!("solve --plain {KILLER}"), "").out.trim().to_owned()
}

/// The grid that the steps' placements make, after checking their removals against `solution`.
pub fn replay(steps: &Value, givens: &str, solution: &str) -> String {
    let mut grid = format!("{givens:.<81}").into_bytes();
    for step in steps.as_array().unwrap() {
        let entries = |key: &str| {
            let entry = |entry: &Value| {
                let cell: jaula::Cell = entry[0].as_str().unwrap().parse().unwrap();
                (cell.row() * 9 + cell.column() - 10, b'0' + entry[1].as_u64().unwrap() as u8)
            };
            step[key].as_array().unwrap().iter().map(entry).collect::<Vec<_>>()
        };
        assert!(
            entries("remove").iter().all(|&(cell, digit)| solution.as_bytes()[cell] != digit),
            "{step}"
        );
        for (cell, digit) in entries("place") {
            assert_eq!((grid[cell], digit), (b'.', solution.as_bytes()[cell]), "{step}");
            grid[cell] = digit;
        }
        assert!(step["text"].as_str().unwrap().len() >= 10, "{step}");
        assert!((1..=5).contains(&step["level"].as_u64().unwrap()));
    }
    String::from_utf8(grid).unwrap()
}

/// The moves take every step once, in order, and one to three of them are key.
pub fn assert_moves(result: &Value) {
    let (moves, steps) = (result["moves"].as_array().unwrap(), result["steps"].as_array().unwrap());
    let taken = moves.iter().flat_map(|told| told["steps"].as_array().unwrap());
    assert!(taken.map(|index| index.as_u64().unwrap() as usize).eq(0..steps.len()));
    let keys = moves.iter().filter(|told| told["key"] == true).count();
    assert!((1..=3).contains(&keys) || steps.is_empty());
}

pub fn words_in_moves(result: &Value) -> usize {
    let texts =
        result["moves"].as_array().unwrap().iter().map(|told| told["text"].as_str().unwrap());
    texts.flat_map(str::split_whitespace).count()
}

#[test]
fn explain_prints_moves_or_every_step() {
    let result = jaula(&format!("explain --json {KILLER}"), "").json().remove(0);
    for (detail, key) in [("", "moves"), ("--detail steps", "steps")] {
        let out = jaula(&format!("explain {detail} {KILLER}"), "").out;
        for (item, number) in result[key].as_array().unwrap().iter().zip(1..) {
            let line =
                out.lines().find(|line| line.starts_with(&format!("{number:>3}. "))).unwrap();
            assert!(line.ends_with(item["text"].as_str().unwrap()), "{line}");
        }
        assert_eq!(out.contains("(key move)"), key == "moves");
    }
    assert!(words_in_moves(&result) < 600);
    let cleanup =
        |detail: &str| jaula(&format!("explain --method cleanup {detail} {KILLER}"), "").out;
    assert!(
        cleanup("").split_whitespace().count() < 2000
            && cleanup("--detail steps").contains("Cages left")
    );
}

#[test]
fn both_methods_reach_the_solution() {
    let solution = killer_solution();
    for method in ["full --verify", "cleanup"] {
        let ran = jaula(&format!("explain --json --method {method} {KILLER}"), "");
        let result = &ran.json()[0];
        assert_eq!((ran.status, &result["solved"]), (0, &json!(true)));
        assert_eq!(replay(&result["steps"], "", &solution), solution);
        assert_moves(result);
        assert_eq!(
            result["steps"][0]["iteration"],
            if method == "cleanup" { json!(1) } else { Value::Null }
        );
    }
    assert!(jaula(&format!("explain --lang es {KILLER}"), "").out.ends_with("Resuelto.\n"));
    assert!(jaula(&format!("explain --method cleanup {KILLER}"), "").out.ends_with("Solved.\n"));
}

#[test]
fn falling_short_is_said_and_gives_status_1() {
    for (arguments, input, ending) in [
        ("explain", "3: r1c12", "several solutions"),
        ("explain", "3: r1c12\n4: r1c45", "no solution"),
        ("explain --method cleanup", "3: r1c12", "the full method"),
        ("explain --method cleanup", "2: r1c12", "no solution"),
        ("grade", "3: r1c12", "several solutions"),
        ("hint", "3: r1c12", "several solutions"),
    ] {
        let ran = jaula(arguments, input);
        assert!(
            ran.status == 1 && ran.out.lines().last().unwrap().contains(ending),
            "{arguments}: {}",
            ran.out
        );
    }
    let steps = jaula("explain --json", "3: r1c12\n4: r1c45").json()[0]["steps"].take();
    assert_eq!(steps.as_array().unwrap().last().unwrap()["technique"], "no-solution");
    assert_eq!(jaula("grade --json", "{}").json()[0]["grade"], Value::Null);
}

#[test]
fn a_time_out_marks_reasoning_as_partial() {
    for command in ["explain", "explain --method cleanup", "hint", "grade"] {
        let ran = jaula(&format!("{command} --json --timeout 0.000000001 {KILLER}"), "");
        assert_eq!((ran.status, &ran.json()[0]["outcome"]), (3, &json!("partial")), "{command}");
    }
}

#[test]
fn mirror_images_get_nearly_the_same_score() {
    let puzzle: jaula::Puzzle = std::fs::read_to_string(KILLER).unwrap().parse().unwrap();
    let graded = jaula(&format!("grade --json {KILLER}"), "").json().remove(0);
    assert!(graded["grade"].as_str().unwrap().parse::<jaula::Grade>().is_ok());
    for form in puzzle.disguises() {
        let score = jaula::Solver::new().explain(&form).difficulty.unwrap().score;
        assert!((score - graded["score"].as_f64().unwrap()).abs() < 0.4);
    }
}

#[test]
fn combos_lists_and_filters() {
    assert_eq!(jaula("combos 8 3", "").out, "125\n134\n2 combinations, which all need 1.\n");
    let filtered = jaula("combos 20 4 --include 1 --exclude 8,9 --json", "").json();
    assert_eq!(filtered, [json!({"combinations": [], "needed": ""})]);
    let filtered = jaula("combos 20 4 --include 19 --exclude 8 --json", "").json();
    assert_eq!(filtered, [json!({"combinations": ["1379", "1469"], "needed": "19"})]);
    assert_eq!(jaula("combos 20 10", "").status, 2);

    let open = jaula("combos - r1c1 --json", "8: r1c123\nr1c2 = 1\nr9c1 = 2").json().remove(0);
    let expected = json!({"cells": ["r1c1", "r1c3"], "sum": 7, "combinations": ["25", "34"], "needed": "",
                          "placements": [["52"], ["34", "43"]]});
    assert_eq!(open, json!({"cages": [expected]}));
    assert!(jaula("combos - r5c5", "8: r1c123").err.contains("r5c5 is in no cage"));
}
