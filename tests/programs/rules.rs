//! The further rules and the large grids, on the command line.

use std::path::Path;

use crate::support::*;

const MANUAL: &str = include_str!("../../docs/rules.md");

#[test]
fn the_manual_shows_every_rule_as_it_is_drawn() {
    let names = |text: &str| {
        let refusal = jaula("solve", text).err;
        let known = refusal.trim().rsplit_once("it has ").unwrap().1.replace(" and ", ", ");
        known.split(", ").map(str::to_owned).collect::<Vec<_>>()
    };
    for name in
        [names("rules: none"), names(r#"{"clues": [{"rule": "none", "cells": []}]}"#)].concat()
    {
        assert!(MANUAL.contains(&format!("`{name}`")), "{name}");
    }
    for row in MANUAL.lines().filter(|line| line.contains("<img")) {
        let file = row.split("src=\"").nth(1).unwrap().split('"').next().unwrap();
        let example = row.split(" | ").nth(2).unwrap().replace('`', "").replace("<br>", "\n");
        let list = if example.contains("size") { example } else { format!("size: 4\n{example}") };
        let folder = tempfile::tempdir().unwrap();
        let drawn = folder.path().join("rule.svg");
        assert_eq!(jaula(&format!("render -o {}", drawn.display()), &*list).status, 0, "{list}");
        let shown = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(file);
        assert!(
            std::fs::read(drawn).unwrap() == std::fs::read(shown).unwrap(),
            "{file} is not the picture of {list}"
        );
    }
}

#[test]
fn generated_variants_have_one_solution_and_their_rules() {
    for (request, expected) in [
        ("killer --side 8", r#""size":8"#),
        ("killer --side 12 --grade easy", r#""size":12"#),
        ("killer --side 16", r#""size":16"#),
        ("hyper-killer --side 4", "hyper"),
        ("greater-than --grade medium", "greater-total"),
        ("killer --rules anti-knight,anti-king", "anti-king"),
        ("killer --rules non-consecutive", "non-consecutive"),
        ("killer --rules disjoint-groups --side 6", "disjoint-groups"),
        ("killer --rules no-boxes --side 6", "no-boxes"),
    ] {
        let made = jaula(&format!("generate {request} --seed 1"), "");
        assert!(made.out.contains(expected), "{request}: {}", made.err);
        assert_eq!(jaula("count --json", made.out).json()[0]["count"], "1", "{request}");
    }
    let refused = jaula("generate killer --side 4 --rules non-consecutive,anti-king --seed 1", "");
    assert!(refused.status == 2 && refused.err.contains("no 4×4 grid"), "{}", refused.err);
}

#[test]
fn an_explanation_and_a_check_name_the_clue() {
    let thermo = "size: 4\nthermometer: r1c1234\nr2c1 = 3\nr3c1 = 2\nr4c3 = 1\nr2c4 = 1";
    assert!(jaula("explain", thermo).out.contains("Digits rise along a thermometer"));
    assert!(jaula("explain --lang es", thermo).out.contains("termómetro de r1c1"));
    let checked = jaula("check", "size: 4\nthermometer: r1c1234\nv: r1c12\nodd: r4c4");
    assert!(
        checked.out.contains("the thermometer at r1c1")
            && checked.out.contains("the V at r1c1-r1c2"),
        "{}",
        checked.out
    );
    assert!(!checked.out.contains("odd"), "{}", checked.out);
    assert!(jaula("explain --method cleanup", thermo).err.contains("not the rule “thermometer”"));
}
