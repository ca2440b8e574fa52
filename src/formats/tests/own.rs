//! Jaula's own JSON and cage list.

use super::{error, outline};
use crate::testing::{cell, cells};
use crate::{Puzzle, Rule};

#[test]
fn json_and_the_cage_list_state_every_rule() {
    let mut expected = Puzzle::builder(4);
    expected.id("all").rule(Rule::DiagonalUp).given(cell("r1c1"), 2).restrict(cell("r4c4"), [1, 3]);
    expected.cage(Some(7), cells("r1c2 r1c3")).cage(None, cells("r2c1 r3c1"));
    expected.extra_region(cells("r2c2 r2c3 r3c2 r3c3"));
    for region in
        ["r1c1 r1c2 r1c3 r1c4", "r2c1 r2c2 r2c3 r2c4", "r3c1 r3c2 r4c1 r4c2", "r3c3 r3c4 r4c3 r4c4"]
    {
        expected.region(cells(region));
    }
    let json = r#"{"id": "all", "rules": ["diagonal-up"], "givens": "2...............",
        "cages": [{"sum": 7, "cells": ["r1c2", "R1C3"]}, {"cells": ["r2c1", "r3c\u0031"]}],
        "allowed": [{"cell": "r4c4", "digits": "13"}],
        "extra_regions": [["r2c2", "r2c3", "r3c2", "r3c3"]],
        "regions": [["r1c1", "r1c2", "r1c3", "r1c4"], ["r2c1", "r2c2", "r2c3", "r2c4"],
                    ["r3c1", "r3c2", "r4c1", "r4c2"], ["r3c3", "r3c4", "r4c3", "r4c4"]]}"#;
    let list = "id: all\nsize: 4\nrules: diagonal-up\nr1c1 = 2\nr4c4 = 13 # odd\n7: r1c2, R1C3\n?: r23c1\n\
                extra: r23c23\nregion: r1c1234\nregion: r2c1234\nregion: r34c12\nregion: r34c34\n";
    assert_eq!(json.parse(), expected.build());
    assert_eq!(list.parse(), expected.build());
}

#[test]
fn json_comes_alone_in_an_array_or_by_lines() {
    for text in [
        "{\"id\":\"a\"}\n{\"id\":\"}\\\"\"}\n",
        " [ {\"id\":\"a\"},\r\n{\"id\":\n\"}\\\"\"} ] ",
        "[\n{\n\"id\":\"a\",\"cages\":[\n{\"cells\":[\"r1c1\"]}\n]\n},\n{\"id\":\"}\\\"\"}\n]",
    ] {
        assert_eq!(outline(text), ["a", "}\""], "{text}");
    }
    assert!(outline("[]").is_empty());
}

#[test]
fn a_broken_line_does_not_take_the_next_with_it() {
    for broken in
        [r#"{"id": "b"#, r#"{"cages": [{"sum": 3},"#, r#"{"id": 1"#, r#"{"size": 5}"#, "17", "}"]
    {
        let text = format!("{{\"id\":\"a\"}}\n{broken}\n{{\"id\":\"c\"}}\n");
        assert_eq!(outline(&text), ["a", "line 2", "c"], "{broken}");
    }
    let grid = ".".repeat(81);
    assert_eq!(outline(&format!("{grid}\n{}\n\n{grid}", &grid[1..])), ["-", "line 2", "-"]);
    assert_eq!(outline(&format!("12.4\n{grid}\n{grid}")), ["line 1", "-", "-"]);
    assert_eq!(
        outline("[\n  {\"id\":\"a\",\n  {\"id\":\"b\"},\n  {\"id\":\"c\"}\n]"),
        ["line 2", "b", "c"]
    );
    assert_eq!(outline(&"\n".repeat(9)), ["-"]);
    assert_eq!(outline(&format!("{}{grid}", ",,,,,,,,\n".repeat(100))), ["-"]);
    assert_eq!(outline("[{\"id\":\"a\"},\n"), ["a", "line 1"]);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, expected) in [
        ("{\"cage\": []}", "line 1, column 7: unknown key “cage”"),
        (
            "{\"cages\": [{\"total\": 3, \"cells\": [\"r1c1\"]}]}",
            "unknown key “total”; the keys here are sum and cells",
        ),
        ("{\"cages\": [{\"sum\": 3}]}", "which has a sum and cells"),
        ("{\"size\": 4, \"size\": 4}", "“size” appears twice"),
        ("\n{\"cages\": [\n  {\"cells\": [\"r0c1\"]}]}", "line 3, column 15: “r0c1” is not a cell"),
        (
            "{\"cages\": [\n{\"cells\": [\"r1c1\", \"r1c1\"]}]}",
            "line 2: the cage at r1c1 lists r1c1 twice",
        ),
        ("{\"rules\": [\"anti-queen\"]}", "rule “anti-queen”"),
        ("{\"size\": 6, \"givens\": \"................\"}", "16 cells"),
        ("{\"cages\": [{\"sum\": -3, \"cells\": []}]}", "-3"),
        ("{\"id\": []}", "id"),
        ("10: r1c1 r2c1\n12: r1c2 r2x2", "line 2, column 10: “r2x2” is not a cell"),
        ("10: r1c1 r2c1\nr1c2 r2c2", "line 2: “r1c2 r2c2”"),
        (" \n", "no puzzle"),
        ("3: r1c12\nid: a\n4: r1c12\nid: b", "line 4: this is a second “id” line"),
        ("size: 6\ngivens: ................", "line 2: the size and the givens disagree"),
        ("givens: ................\nsize: 9", "line 2: the size and the givens disagree"),
        ("{}{}", "more than one"),
    ] {
        assert!(error(text).contains(expected), "{text}: {}", error(text));
    }
}

#[test]
fn two_digits_for_one_cell_both_count() {
    for text in ["r1c1 = 2\ngivens: 3...............", "size: 4\nr1c1 = 2\nr1c1 = 3"] {
        assert_eq!(crate::Solver::new().count(&text.parse().unwrap()).exact(), Some(0));
    }
}

#[test]
fn fences_comments_and_exported_numbers_change_nothing() {
    let expected = "19: r1c123".parse::<Puzzle>().unwrap();
    for body in ["19: r1c123", r#"{"cages": [{"sum": 19.0, "cells": ["r1c1", "r1c2", "r1c3"]}]}"#] {
        assert_eq!(format!("// saved\n```text\n{body}\n```\n").parse(), Ok(expected.clone()));
    }
    assert!(error(r#"{"cages": [{"sum": 19.5, "cells": ["r1c1"]}]}"#).contains("not 19.5"));
}

#[test]
fn a_parsers_complaint_comes_in_the_readers_language() {
    for (text, english, spanish) in [
        (r#"{"size": 4 "id": 1}"#, "“,” or “}” is needed", "hace falta “,” o “}”"),
        (r#"{"size": four}"#, "a value is needed", "hace falta un valor"),
        (r#"{"size": 4, id: 1}"#, "a key goes in", "las claves van"),
        (r#"{"size": 4,}"#, "no comma", "una coma"),
        (r#"{"size": 04}"#, "this number", "este número"),
        (r#"{"id": "\q"}"#, "faulty escape", "escape incorrecto"),
        (r#"{"size": "big"}"#, "the text “big” where there should be a whole", "el texto “big”"),
        (r#"{"rules": 3}"#, "the value 3 where there should be a list", "haber una lista"),
        ("<ksudoku><game></ksudoku>", "“game” is not closed", "“game” no se cierra"),
    ] {
        let error = text.parse::<Puzzle>().expect_err(text);
        assert!(error.to_string().contains(english), "{error}");
        assert!(error.text(crate::Language::Spanish).contains(spanish), "{error}");
    }
}
