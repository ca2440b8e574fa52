//! The traps of other programs' formats.

use serde_json::{Value, json};

use super::{error, meaning, outline, warnings};
use crate::Puzzle;
use crate::formats::lz::compress;

fn merged(mut json: Value, more: &Value) -> Value {
    json.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json
}

fn fpuzzles(more: Value) -> String {
    let json = merged(json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]}), &more);
    format!("https://f-puzzles.com/?load={}", compress(&json.to_string()))
}

fn sudokumaker(constraint: Value, more: Value) -> String {
    let boxes = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    let puzzle =
        merged(json!({"cells": vec![json!({}); 16], "constraints": [boxes, constraint]}), &more);
    let json = json!({"formatVersion": "1.5.0", "puzzle": puzzle});
    format!("https://sudokumaker.app/?puzzle={}", compress(&json.to_string()))
}

fn ps(flag: &str, first: &str) -> String {
    format!("3x3:{flag}:k:{first}:{}", (2..81).map(|label| format!("{label}:")).collect::<String>())
}

#[test]
fn each_format_states_its_rules() {
    let rows = "region: r1c1234\nregion: r2c1234\nregion: r3c1234\nregion: r4c1234";
    for (text, expected) in [
        (fpuzzles(json!({"diagonal+": true})), "size: 4\nrules: diagonal-up".to_owned()),
        (fpuzzles(json!({"killercage": [{"cells": ["R1C1", "R2C3"], "value": "0"}]})), "size: 4\n?: r1c1 r2c3".into()),
        (sudokumaker(json!({"type": 10}), json!({})), "size: 4\nrules: diagonal-down".into()),
        (sudokumaker(json!({"type": 305, "cells": [5, 6, 9, 10]}), json!({})), "size: 4\nextra: r23c23".into()),
        (".Shape~4x4.Jigsaw~aaaabbbbccccdddd".into(), format!("size: 4\n{}", rows.replace("region", "extra"))),
        (".NoBoxes.Jigsaw~aaaabbbbccccdddd.Shape~4x4".into(), format!("size: 4\n{rows}")),
        (".Sum~5~R1C1~R1C9.~R2C2_1_2_3~R2C2_2_3_4".into(), "5: r1c19\nr2c2 = 23".into()),
        (".Diagonal~-1".into(), "rules: diagonal-down".into()),
        (ps("d", "768:768"), "rules: diagonals\n3: r1c12".into()),
        (ps("2", "768:0"), "rules: hyper\n3: r1c1".into()),
        ("2x2x:1_2m4".into(), "rules: diagonals\ngivens: 12.............4".into()),
        ("3x2:zj".into(), "size: 6\nregion: r123c12\nregion: r123c34\nregion: r123c56\nregion: r456c12\nregion: r456c34\nregion: r456c56".into()),
        ("2x2k:p,abbba____________,3a7a7a3a3a7a7a3a".into(), "3: r1c12\n7: r1c34\n7: r2c12\n3: r2c34\n3: r3c12\n7: r3c34\n7: r4c12\n3: r4c34".into()),
        ("4j:p,l____________".into(), format!("size: 4\n{rows}")),
        (format!("3<0<000000`{}", "0".repeat(70)), "3: r1c12 r2c2\n?: r1c34".into()),
    ] {
        assert_eq!(meaning(&text.parse().expect(&text)), meaning(&expected.parse().unwrap()), "{text}");
    }
}

#[test]
fn what_jaula_lacks_is_refused_by_name() {
    let deep = (0..70).fold(json!(1), |inner, _| json!([inner]));
    for (text, expected) in [
        (
            fpuzzles(json!({"thermometer": [{}], "antiking": true})),
            "rules “antiking” and “thermometer”",
        ),
        (fpuzzles(json!({"madeup": 1})), "rule “madeup”"),
        (fpuzzles(json!({"negative": ["xv", "foglight"]})), "rule “negative xv”"),
        (fpuzzles(json!({"line": [{"fromConstraint": "Renban"}]})), "“renban”"),
        (fpuzzles(json!({"cage": [{"value": "DR4"}]})), "digital root"),
        (fpuzzles(json!({"killercage": [{"cells": ["R1C1"], "value": "<9"}]})), "labelled \"<9\""),
        (fpuzzles(json!({"size": 16})), "not 16"),
        (fpuzzles(json!({"metadata": deep})), "limit of 64"),
        (fpuzzles(json!({}))[..50].to_owned(), "stops before"),
        (sudokumaker(json!({"type": 501}), json!({})), "“sandwich”"),
        (sudokumaker(json!({"type": 777}), json!({})), "“type 777”"),
        (sudokumaker(json!({"type": 0}), json!({"type": "custom"})), "without rows"),
        (sudokumaker(json!({"type": 0}), json!({"minDigit": 0})), "“minDigit” is 0"),
        (".Arrow~R1C1~R1C2".into(), "rule “Arrow”"),
        (".X~R1C1~R1C2".into(), "rule “X”"),
        (".Or.Cage~3~R1C1~R1C2.End".into(), "rule “Or”"),
        (".Sum~5~R1C1~R5C9".into(), "digits may repeat"),
        (".Shape~9x9~0-8".into(), "not 9x9~0-8"),
        (".NoBoxes".into(), "NoBoxes"),
        (ps("j", "0:1"), "rule “j”"),
        (ps("", "768:1024"), "r1c2 gives its cage the sum 4"),
        (ps("", "768"), "has 80 numbers"),
        ("3x3k#12345".into(), "random seed"),
        ("3x3k:zzzc".into(), "needs 3"),
        (format!("><{}", "1".repeat(79)), "loop"),
        (format!("<{}", "1".repeat(80)), "r1c1 leads off"),
        (format!("https://sudokupad.app/scl{}", compress("{ce:[[,,,]]}")), "SudokuPad’s “scl”"),
        ("https://sudokupad.app/a1b2c3d4".into(), "short link"),
        ("https://f-puzzles.com/?id=a1b2".into(), "short link"),
        ("https://example.com/a1b2".into(), "short or unknown link"),
        ("SumoCueV1=3+0".into(), "SumoCue"),
    ] {
        assert!(error(&text).contains(expected), "{text}: {}", error(&text));
    }
}

#[test]
fn drawings_and_unusual_rules_text_warn() {
    let plain = "Normal sudoku rules apply. Digits in cages must sum to the number in the top left corner and may not repeat.";
    assert_eq!(warnings(&fpuzzles(json!({"ruleset": plain, "cage": [{"value": "FOW"}]}))), "");
    for (text, expected) in [
        (fpuzzles(json!({"circle": [{}]})), "drawings (circle)"),
        (fpuzzles(json!({"grid": vec![vec![json!({"c": "#CCC"}); 4]; 4]})), "coloured"),
        (
            fpuzzles(json!({"ruleset": format!("{plain} Lines are palindromes.")})),
            "“Lines are palindromes”",
        ),
        (fpuzzles(json!({"ruleset": "Digits may repeat in cages."})), "may repeat"),
        (sudokumaker(json!({"type": 2000}), json!({})), "drawings"),
        (sudokumaker(json!({"type": 0}), json!({"comment": "Windoku"})), "“Windoku”"),
    ] {
        assert!(warnings(&text).contains(expected), "{expected}: {}", warnings(&text));
    }
}

#[test]
fn iss_lines_are_one_puzzle_unless_they_start_again() {
    let killer = include_str!("../../../tests/formats/killer-iss.txt");
    assert_eq!(outline(&killer.repeat(3)), ["-"; 3]);
    assert_eq!(killer.replace(".Cage", "\n.Cage").parse::<Puzzle>(), killer.parse());
}
