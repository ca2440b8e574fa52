//! The further rules and the large grids, in each format that has them.

use serde_json::json;

use super::foreign::{fpuzzles, sudokumaker};
use super::{error, warnings};
use crate::model::Size;
use crate::testing::mixes::random_mix;
use crate::{Format, Language, Puzzle, Reader, Solver};

fn assert_means(text: &str, list: &str) {
    let expected: Puzzle = format!("size: 4\n{}", list.replace("; ", "\n")).parse().unwrap();
    assert_eq!(text.parse::<Puzzle>().expect(list), expected, "{list}");
}

#[test]
fn iss_items_mean_what_its_manual_says() {
    for (items, list) in [
        ("Whisper~3~R1C1~R2C2", "whisper 3: r1c1 r2c2"),
        ("PillArrow~2~R1C2~R1C1~R2C1~R3C1", "pill-arrow: r1c1 r1c2 r2c1 r3c1"),
        ("GreaterThan~R2C2~R1C2~R2C3", "greater-than: r2c2 r1c2; greater-than: r2c2 r2c3"),
        ("LittleKiller~7~R2C1", "little-killer 7: r2c1 r3c2"),
        ("LittleKiller~7~R1C4", "little-killer 7: r1c4 r2c3"),
        ("LittleKiller~7~R3C4", "little-killer 7: r3c4 r2c3"),
        ("LittleKiller~7~R4C2", "little-killer 7: r4c2 r3c3"),
        ("Sandwich~0~C3", "sandwich 0: r12c3"),
        ("XSum~R2~~7", "x-sum 7: r2c4 r2c3"),
        ("Skyscraper~C1~2~3", "skyscraper 2: r12c1; skyscraper 3: r4c1 r3c1"),
        ("Quad~R2C2~3~1~1", "quadruple 113: r2c2"),
        ("Sum~9_=_2_1~R1C1~R4C4", "repeating-cage 9: r1c1 r1c1 r4c4"),
        ("SameValues~2~R1C1~R3C3", "clone: r1c1 r3c3"),
        ("NoBoxes.StrictXV", "rules: no-boxes, negative-xv"),
    ] {
        assert_means(&format!(".Shape~4x4.{items}"), list);
    }
    let large: Puzzle = ".Shape~16x16.~RgCa_16".parse().unwrap();
    assert_eq!(large.givens().get("r16c10".parse().unwrap()), Some(16));
    let upwards: Puzzle = "size: 4\nlittle-killer 9: r4c4 r3c3".parse().unwrap();
    assert_eq!(upwards.to_format(Format::Iss).unwrap(), ".Shape~4x4.LittleKiller~9~R1C1");
    let ring: Puzzle = "size: 4\nrenban: r1c1 r1c2 r2c2 r1c1".parse().unwrap();
    assert_eq!(ring.to_format(Format::Iss).unwrap(), ".Shape~4x4.Renban~R1C1~R1C2~R2C2");
    let outside = ".Shape~12x12.Sandwich~5~R10";
    let puzzle: Puzzle = outside.parse().unwrap();
    assert_eq!(puzzle.clues[0].cells[0], "r10c1".parse().unwrap());
    assert_eq!(puzzle.to_format(Format::Iss).unwrap(), outside);
}

#[test]
fn fpuzzles_keys_mean_what_its_readers_take_them_for() {
    let dot = json!([{"cells": ["R1C1", "R1C2"]}]);
    for (more, list) in [
        (
            json!({"thermometer": [{"lines": [["R1C1", "R1C2"], ["R1C1", "R2C1"], ["R4C4"]]}]}),
            "thermometer: r1c12; thermometer: r12c1",
        ),
        (
            json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C1", "R2C1"]]}]}),
            "pill-arrow: r1c2 r1c1 r2c1",
        ),
        (json!({"nonconsecutive": true}), "rules: non-consecutive"),
        (
            json!({"nonconsecutive": true, "ratio": dot, "negative": ["ratio"]}),
            "rules: negative-dots; black-dot: r1c12",
        ),
        (
            json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "V"}, {"cells": ["R2C1", "R2C2"]}]}),
            "v: r1c12",
        ),
        (
            json!({"littlekillersum": [{"cell": "R5C1", "direction": "UR", "value": "6"}]}),
            "little-killer 6: r4c2 r3c3",
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C2", "value": "0"}, {"cell": "R1C0"}]}),
            "sandwich 0: r12c2",
        ),
        (
            json!({"xsum": [{"cell": "R2C5", "value": "3"}], "circle": [{"fromConstraint": "X Sum"}]}),
            "x-sum 3: r2c4 r2c3",
        ),
        (json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R3C4"]}]}), "clone: r1c1 r3c4"),
    ] {
        assert_means(&fpuzzles(more.clone()), list);
        assert_eq!(warnings(&fpuzzles(more)), "");
    }
}

#[test]
fn sudokumaker_counts_edges_corners_and_outer_cells_in_its_own_way() {
    for (entry, list) in [
        (
            json!({"type": 200, "clues": [{"edge": 9, "value": 1}, {"edge": 6, "value": 2}]}),
            "white-dot: r2c12; white-dot 2: r12c3",
        ),
        (
            json!({"type": 202, "clues": [{"edge": 1, "value": 5}], "negative": [5]}),
            "rules: negative-v; v: r1c12",
        ),
        (json!({"type": 303, "clues": [{"corner": 7, "digits": [2]}]}), "quadruple 2: r1c2"),
        (
            json!({"type": 500, "clues": [{"outerCell": 6, "diagonal": -1, "value": 8}]}),
            "little-killer 8: r2c1 r3c2",
        ),
        (json!({"type": 503, "clues": [{"outerCell": 32, "value": 2}]}), "skyscraper 2: r4c2 r3c2"),
        (
            json!({"type": 300, "thermometers": [[0, 5]], "slow": true}),
            "slow-thermometer: r1c1 r2c2",
        ),
        (json!({"type": 406, "lines": [[0, 1]], "groups": [10, 20]}), "modular 2: r1c12"),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 2]]}]}),
            "arrow: r1c123",
        ),
        (json!({"type": 102, "cells": [0, 1]}), "maximum: r1c12"),
    ] {
        assert_means(&sudokumaker(entry, json!({})), list);
    }
    for (entry, expected) in [
        (
            json!({"type": 404, "lines": [[0, 1]], "singleRegionTotals": true}),
            "“singleRegionTotals”",
        ),
        (json!({"type": 302, "groups": [[0, 1], [11, 10]]}), "clone, turned"),
    ] {
        assert!(error(&sudokumaker(entry, json!({}))).contains(expected), "{expected}");
    }
}

#[test]
fn a_mix_of_rules_reads_back_or_is_refused() {
    let mixes = (0..240).map(|seed| {
        let size = Size::ALL[seed as usize % 6];
        random_mix(seed, size, size.cell_count() * (20 + 2 * size.side()) / 100)
    });
    let (puzzles, solver) = (mixes.collect::<Vec<_>>(), Solver::new());
    for (format, _) in Format::NAMES.into_iter().filter(|&(it, _)| it != Format::Assignment) {
        let written: Vec<_> = puzzles
            .iter()
            .filter_map(|puzzle| Some((puzzle, puzzle.export(format, Language::Spanish).ok()?)))
            .collect();
        let batch: String = written.iter().map(|(_, text)| format!("{text}\n")).collect();
        let read: Vec<Puzzle> = Reader::new(batch.as_bytes()).flatten().collect();
        assert_eq!(read.len(), written.len(), "{format}");
        for (read, (puzzle, text)) in read.iter().zip(&written) {
            assert_eq!(
                solver.count_up_to(read, 300).solutions,
                solver.count_up_to(puzzle, 300).solutions,
                "{text}"
            );
            assert!(![Format::Text, Format::Json].contains(&format) || read == *puzzle, "{text}");
            assert!(warnings(text).lines().all(|line| line.contains("jumps from")), "{text}");
        }
        let fewest = match format {
            Format::Text | Format::Json => puzzles.len(),
            Format::Iss | Format::Fpuzzles | Format::Sudokupad => puzzles.len() / 2,
            _ => 0,
        };
        assert!(written.len() >= fewest, "{format}: {}", written.len());
    }
}

#[test]
fn a_format_names_the_rule_that_it_cannot_hold() {
    for (text, format, expected) in [
        (
            "rules: anti-king\nrenban: r1c12",
            Format::Line,
            "the anti-king rule or the renban at r1c1",
        ),
        (
            "?: r1c12\n?: r2c12\ngreater-total: r12c1",
            Format::Iss,
            "the sign between cages at r1c1-r2c1",
        ),
        ("rules: negative-x", Format::Iss, "the lack of an X"),
        ("quadruple 1: r1c1\nquadruple 2: r1c1", Format::Iss, "the quadruple"),
        ("sandwich 5: r1c12\nsandwich 6: r1c12", Format::Iss, "the sandwich"),
        ("repeating-cage 5: r1c1 r5c5", Format::Sudokupad, "the cage with repeats 5 at r1c1"),
        ("rules: non-consecutive\nblack-dot: r1c12", Format::Fpuzzles, "the non-consecutive rule"),
    ] {
        let refusal = text.parse::<Puzzle>().unwrap().to_format(format).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_faulty_clue_is_named_with_its_line() {
    for (text, expected) in [
        (
            "3: r1c12\nwhite-dot: r1c1 r2c2",
            "line 2: the white dot at r1c1-r2c2: it needs two cells that share an edge",
        ),
        ("sandwich: r1c12", "needs a number from 0"),
        ("sandwich 5: r1c23", "a whole row or column"),
        ("thermometer 5: r1c12", "takes no number"),
        ("thermometer: r1c1-r1c4", "range"),
        ("size: 8\nentropic: r1c123", "do not fall into thirds"),
        ("3: r1c12\nequal-totals: r1c12", "in the same cage"),
        (r#"{"clues": [{"rule": "lockout", "cells": []}]}"#, "rule “lockout”"),
    ] {
        assert!(error(text).contains(expected), "{text}: {}", error(text));
    }
}

#[test]
fn on_a_large_grid_a_name_is_one_cell() {
    let puzzle: Puzzle = "size: 12\n21: r1c11 r1c12\nr10c10 = 12\nr2c2 = 1,2".parse().unwrap();
    assert_eq!(puzzle.cages()[0].cells().map(|cell| cell.column()).collect::<Vec<_>>(), [11, 12]);
    assert_eq!(
        (puzzle.givens().get("r10c10".parse().unwrap()), puzzle.restrictions.len()),
        (Some(12), 1)
    );
}

#[test]
fn a_mistyped_rule_is_read_or_refused_or_remarked() {
    assert_means("size: 4\nthermometer r1c12", "thermometer: r1c12");
    assert_means("size: 4\nLittle killer 7: r1c2 r2c3", "little-killer 7: r1c2 r2c3");
    assert_means("size: 4\nx sum 6 r12c2", "x-sum 6: r12c2");
    for line in ["x-sum 6: column 2", "even: 1,1", "even:", "zipper: 11 22", "little-killer 7: top"]
    {
        let refusal = error(&format!("size: 4\nsandwich 5: r1c12\n{line}"));
        assert!(refusal.starts_with("line 3") && refusal.contains("is not a clue"), "{refusal}");
    }
    for (line, expected) in [
        ("rule: no-boxes", "“no-boxes”"),
        ("negative-dots", "“negative-dots”"),
        ("thermometer: r1c1 r1c4", "jumps from r1c1 to r1c4"),
    ] {
        assert!(warnings(&format!("size: 4\n3: r2c12\n{line}")).contains(expected), "{line}");
    }
}
