//! The traps of other programs' formats.

use serde_json::{Value, json};

use super::{error, meaning, outline, warnings};
use crate::Puzzle;
use crate::formats::common::lz::compress;

fn merged(mut json: Value, more: &Value) -> Value {
    json.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json
}

pub(super) fn fpuzzles(more: Value) -> String {
    let json = merged(json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]}), &more);
    format!("https://f-puzzles.com/?load={}", compress(&json.to_string()))
}

pub(super) fn sudokumaker(constraint: Value, more: Value) -> String {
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
        (fpuzzles(json!({"nabner": [{}], "lockout": [{}]})), "rules “lockout” and “nabner”"),
        (fpuzzles(json!({"madeup": 1})), "rule “madeup”"),
        (fpuzzles(json!({"negative": ["arrow", "foglight"]})), "rule “negative arrow”"),
        (fpuzzles(json!({"line": [{"fromConstraint": "Renban"}]})), "“renban”"),
        (fpuzzles(json!({"cage": [{"value": "DR4"}]})), "digital root"),
        (fpuzzles(json!({"killercage": [{"cells": ["R1C1"], "value": "<9"}]})), "labelled \"<9\""),
        (fpuzzles(json!({"size": 15})), "not 15"),
        (fpuzzles(json!({"metadata": deep})), "limit of 64"),
        (fpuzzles(json!({}))[..50].to_owned(), "stops before"),
        (sudokumaker(json!({"type": 504}), json!({})), "“numbered rooms”"),
        (sudokumaker(json!({"type": 777}), json!({})), "“type 777”"),
        (
            sudokumaker(
                json!({"type": 0}),
                json!({"type": "custom", "width": 4, "height": 4, "maxDigit": 4}),
            ),
            "rows and columns",
        ),
        (sudokumaker(json!({"type": 0}), json!({"minDigit": 0})), "“minDigit” is 0"),
        (".DoubleArrow~R1C1~R1C2".into(), "rule “DoubleArrow”"),
        (".X~R1C1~R1C3".into(), "X~R1C1~R1C3"),
        (".Or.Cage~3~R1C1~R1C2.End".into(), "rule “Or”"),
        (".Sum~5_=_1_-1~R1C1~R5C9".into(), "not negative"),
        (".Shape~9x9~0-8".into(), "not 9x9~0-8"),
        (".SameValues~2~R1C1~R1C2~R5C5~R5C6".into(), "rule “SameValues”"),
        (ps("j", "0:1"), "rule “j”"),
        (ps("", "768:1024"), "r1c2 gives its cage the sum 4"),
        (ps("", "768"), "has 80 numbers"),
        ("3x3k#12345".into(), "random seed"),
        ("3x3k:zzzc".into(), "needs 3"),
        (format!("><{}", "1".repeat(79)), "loop"),
        (format!("<{}", "1".repeat(80)), "r1c1 leads off"),
        (format!("https://sudokupad.app/scl{}", compress("{ce:[[,,,]]}")), "not 1"),
        ("https://sudokupad.app/a1b2c3d4".into(), "short link"),
        ("https://f-puzzles.com/?id=a1b2".into(), "short link"),
        ("https://example.com/a1b2".into(), "short or unknown link"),
        ("SumoCueV1=3+0".into(), "has 2 entries"),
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

#[test]
fn rules_in_words_are_found_wherever_they_stand() {
    let odd = "Cells a knight move apart differ.";
    for more in [
        json!({"ruleset": "", "metadata": {"rules": odd}}),
        json!({"ruleset": "Normal sudoku rules apply.", "metadata": {"rules": ["Normal rules.", odd]}}),
        json!({"cage": [{"value": format!("rules: {odd}")}]}),
        json!({"ruleset": "Normal sudoku rules apply and digits may repeat in cages."}),
        json!({"ruleset": "Digits can repeat in a cage, not in a row."}),
        json!({"ruleset": "Normal sudoku rules don’t apply."}),
        json!({"ruleset": "Place the digits 0 to 3 in each row."}),
    ] {
        assert!(warnings(&fpuzzles(more.clone())).contains("may state a rule"), "{more}");
    }
    for usual in
        ["No digit may repeat in a cage.", "Digits can't repeat in rows, columns and boxes."]
    {
        assert_eq!(warnings(&fpuzzles(json!({"ruleset": usual}))), "");
    }
}

#[test]
fn what_other_programs_write_unasked_is_no_rule() {
    let cell = |region: Value| json!({"value": 0, "given": false, "_region": region});
    let by_rows: Vec<_> = (0..4).map(|y| vec![cell(json!(y)); 4]).collect();
    let rows = "size: 4\nregion: r1c1234\nregion: r2c1234\nregion: r3c1234\nregion: r4c1234";
    let older = json!({"formatVersion": "1.0.0", "sudoku": {"cells": vec![json!({}); 16],
        "constraints": [{"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]}]}});
    for (text, expected) in [
        (fpuzzles(json!({"grid": vec![vec![cell(json!(0)); 4]; 4]})), "size: 4"),
        (fpuzzles(json!({"grid": by_rows})), rows),
        (
            sudokumaker(json!({"type": 300, "thermometers": []}), json!({"export": {"a": 1}})),
            "size: 4",
        ),
        (sudokumaker(json!({"type": 501, "clues": [{"outerCell": 1}]}), json!({})), "size: 4"),
        (
            sudokumaker(
                json!({"type": 2003}),
                json!({"type": "custom", "width": 4, "height": 4, "maxDigit": 4}),
            ),
            "size: 4",
        ),
        (older.to_string(), "size: 4"),
        (".Shape~4x4.Cage~~R1C1~R2C3.Shape~4x4".into(), "size: 4\n?: r1c1 r2c3"),
        ("2:1o".into(), "givens: 1..............."),
    ] {
        assert_eq!(text.parse(), expected.parse::<Puzzle>(), "{text}");
        assert_eq!(warnings(&text), "");
    }
    for (text, expected) in [
        (
            sudokumaker(json!({"type": 200, "clues": [], "negative": [3]}), json!({})),
            "“negative white-dot 3”",
        ),
        (
            sudokumaker(json!({"type": 2003}), json!({"type": "custom", "width": 4, "height": 4})),
            "“maxDigit” is 9",
        ),
        (".Shape~4x4.Shape~6x6".into(), "two shapes"),
    ] {
        assert!(error(&text).contains(expected), "{text}: {}", error(&text));
    }
    let coloured =
        sudokumaker(json!({"type": 0}), json!({"cells": vec![json!({"colors": 4}); 16]}));
    assert!(warnings(&coloured).contains("coloured"));
}

#[test]
fn sudokuwiki_takes_its_rules_from_the_page_or_the_prefix() {
    const MAP: &str =
        "111222333111222333111222336444555366444555666444555666777888999777888999777888999";
    let link = |page: &str, board: &str| format!("https://www.sudokuwiki.org/{page}?bd={board}");
    let (digits, jigsaw) =
        (format!("5{}", "0".repeat(80)), format!(".NoBoxes.Jigsaw~{MAP}.~R1C1_5"));
    let base_36 =
        |n: u32| [n / 1296, n / 36 % 36, n % 36].map(|d| char::from_digit(d, 36).unwrap());
    let regions = MAP.bytes().zip(0..).flat_map(|(region, at)| {
        base_36(u32::from(region - b'1') * 1024 + if at == 0 { 5 } else { 0 })
    });
    for (text, expected) in [
        (link("SudokuX.aspx", &digits), "rules: diagonals\nr1c1 = 5"),
        (
            link("Sudoku_X_Player", &format!("X9B05{}", "0a".repeat(80))),
            "rules: diagonals\nr1c1 = 5",
        ),
        (link("sudoku.htm", &format!("11{}", "vu".repeat(80))), "r1c1 = 5"),
        (link("jigsaw.aspx", &format!("{digits}&jigmap={MAP}")), &jigsaw),
        (format!("J9B{}", regions.collect::<String>()), &jigsaw),
    ] {
        assert_eq!(text.parse(), expected.parse::<Puzzle>(), "{text}");
    }
    for (text, expected) in [
        (link("jigsaw.aspx", &format!("{digits}&shape=3")), "does not hold the regions"),
        (link("ColourSudoku.aspx", &digits), "page “coloursudoku”"),
        (link("killersudoku.aspx", &digits), "has 0 characters"),
        (format!("T9B{}", "000".repeat(81)), "type “T9B”"),
    ] {
        assert!(error(&text).contains(expected), "{text}: {}", error(&text));
    }
}

#[test]
fn a_sudokupad_picture_is_read_only_where_it_can_mean_one_thing() {
    let picture = |more: Value| {
        let corners = [(0, 0), (0, 2), (2, 0), (2, 2)];
        let boxes = corners.map(|(y, x)| json!([[y, x], [y, x + 1], [y + 1, x], [y + 1, x + 1]]));
        let json = merged(json!({"cells": vec![vec![json!({}); 4]; 4], "regions": boxes}), &more);
        format!("https://sudokupad.app/ctc{}", compress(&json.to_string()))
    };
    let diagonal =
        json!({"cells": [[0, 0], [1, 1], [2, 2], [3, 3]], "unique": true, "hidden": true});
    let short =
        json!({"cells": [[0, 0], [2, 1]], "unique": true, "style": "extraregion", "sum": 3});
    let killer = json!({"cells": [[0, 0], [0, 1]], "unique": true, "value": "7"});
    assert_eq!(
        picture(json!({"cages": [killer, diagonal, short]})).parse(),
        "size: 4\nrules: diagonal-down\n7: r1c12\n?: r1c1 r3c2".parse::<Puzzle>()
    );
    for (more, expected) in [
        (json!({"lines": [{}], "overlays": [{}]}), "drawings (lines and overlays)"),
        (json!({"global": ["antiqueen"]}), "“antiqueen”"),
        (json!({"cages": [{"value": "norowcol: true"}]}), "“norowcol”"),
        (json!({"regions": []}), "do not cover"),
        (json!({"cages": [{"cells": [[0, 1]], "value": 3}]}), "repeat in the cage at r1c2"),
        (json!({"metadata": {"rules": ["Digits are odd."]}}), "“Digits are odd”"),
        (json!({"cages": [killer], "metadata": {"solution": "1234341221434321"}}), "own solution"),
    ] {
        assert!(
            error(&picture(more.clone())).contains(expected),
            "{more}: {}",
            error(&picture(more.clone()))
        );
    }
    assert!(error("https://sudokupad.app/scf0123456789abcdef").contains("stops before"));
}

#[test]
fn sumocue_and_ksudoku_state_their_rules() {
    let by_rows: String = (0..81).map(|at| format!("={}J{}", u8::from(at == 1), at / 9)).collect();
    let jigsaw: Puzzle = format!("SumoCueV1D{by_rows}").parse().unwrap();
    assert!(
        jigsaw.has_rule(crate::Rule::DiagonalUp)
            && jigsaw.regions.len() == 9
            && jigsaw.cages.is_empty()
    );
    assert!(jigsaw.givens.to_string().starts_with(".1."));
    assert!(error(&format!("SumoCueV1=3+2{}", "+0".repeat(79))).contains("r1c2 joins"));

    let killer = super::samples::named("killer-ksudoku.xml");
    let diagonal = "<clique size=\"9\">0 10 20 30 40 50 60 70 80</clique></graph>";
    assert!(
        killer
            .replace("</graph>", diagonal)
            .parse::<Puzzle>()
            .unwrap()
            .has_rule(crate::Rule::DiagonalDown)
    );
    for (old, new, expected) in [
        ("operator=\"4\"", "operator=\"3\"", "“Mathdoku”"),
        ("type=\"custom\"", "type=\"roxdoku\"", "“roxdoku”"),
        ("sizeX=\"9\"", "sizeX=\"21\"", "“sizeX” is 21"),
        ("<sudokugroups at=\"0\" withblocks=\"1\"/>", "", "rows and columns"),
        ("</ksudoku>", "", "stops before"),
    ] {
        assert!(error(&killer.replacen(old, new, 1)).contains(expected), "{new}");
    }
}

#[test]
fn json_of_another_shape_is_read_or_refused_once_with_an_example() {
    let expected = "size: 4\n3: r1c12\n7: r2c12".parse::<Puzzle>();
    for text in [
        r#"{"n": 4, "cages": [[3, [[0, 0], [0, 1]]], [7, [[1, 0], [1, 1]]]]}"#,
        r#"{"size": 4, "groups": [{"id": 1, "op": "+", "target": 3, "cells": ["r1c1", "r1c2"]},
                                 {"id": 2, "op": "+", "target": 7, "cells": ["r2c1", "r2c2"]}]}"#,
    ] {
        assert_eq!(text.parse(), expected, "{text}");
    }
    for (text, cause) in [
        (r#"[{"weight": 3, "spots": [0, 1]}, {"weight": 7, "spots": [4, 5]}]"#, "“spots”"),
        (r#"[{"sum": 3, "cells": [[0, 0]], "op": "*"}, {"sum": 3, "cells": [[0, 1]]}]"#, "“op”"),
        (r#"{"grid": "1...............", "thermo": [[0, 1]]}"#, "“thermo”"),
        (r#"{"cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}], "title": "a"}"#, "“title”"),
        (r#"{"givens": "1...............", "solution": ""}"#, "“solution”"),
    ] {
        assert_eq!(outline(text), ["line 1"], "{text}");
        assert!(
            error(text).contains(cause) && error(text).contains(r#""sum": 10"#),
            "{}",
            error(text)
        );
    }
    let board = |more: &str| format!(r#"{{"board": "1...............", {more}}}"#);
    for more in [r#""variant": "X""#, r#""isDiagonal": 1"#, r#""boxWidth": 4"#] {
        assert!(warnings(&board(more)).contains("may stand for a rule"), "{more}");
    }
    assert_eq!(warnings(&board(r#""type": "classic", "boxWidth": 2, "level": 3, "x": false"#)), "");
    assert!(error(&board(r#""unique": false"#)).contains("“unique”"));
}
