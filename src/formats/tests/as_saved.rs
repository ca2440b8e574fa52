//! Each sample, as it is and as people save it.

use super::samples::{self, HYPER, KILLER};
use super::{error, meaning, outline, warnings, warnings_in};
use crate::model::PuzzleBuilder;
use crate::{Puzzle, Reader, Rule, Solver};

fn wrapped(text: &str, width: usize) -> String {
    let lines = text.lines().flat_map(|line| line.as_bytes().chunks(width));
    lines.map(|line| String::from_utf8_lossy(line) + "\n").collect()
}

fn variants(name: &str, text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let is = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let mut texts = vec![
        ("crlf", text.replace('\n', "\r\n")),
        ("no last line ending", text.trim_end_matches('\n').to_owned()),
        ("blank lines", format!("\n\n{text}\n\n")),
        ("double spacing", text.replace('\n', "\n\n")),
        ("title", format!("Puzzle no. 12, for Monday\n{text}")),
        ("date", format!("2026-12-25\n\n{text}")),
        ("underlined title", format!("Año nuevo\n=========\n\n{text}")),
        ("text after", format!("{text}\nGood luck! Rated 3 of 5.\n")),
        ("text right after", format!("{text}See you on 1 May.\n")),
        ("forum", format!("Try this one:\n[code]{}[/code]\n", text.trim_end_matches('\n'))),
    ];
    let has_case = is(&["arrows", "fpuzzles", "payload", "sudokupad", "sudokumaker", "hodoku"])
        || is(&["map-letters", "map-beside", ".json", ".xml"]);
    if !has_case {
        texts.extend([("upper case", text.to_uppercase()), ("lower case", text.to_lowercase())]);
    }
    if is(&[".csv"]) {
        texts.extend(["\t", ";", ","].map(|other| ("separator", text.replace([',', ';'], other))));
    }
    if text.lines().count() == 1 && !is(&["commas", ".json"]) {
        // A link is known by its first line, which has to reach the payload.
        let narrowest = if is(&["iss-link", "sudokuwiki"]) { 55 } else { 41 };
        texts.extend([narrowest, 60, 72, 76].map(|width| ("wrapped", wrapped(text, width))));
    }
    let mut files: Vec<_> = texts.into_iter().map(|(how, text)| (how, text.into_bytes())).collect();
    let titled = format!("\u{feff}Año\r\n{text}");
    files.push(("UTF-16", titled.encode_utf16().flat_map(u16::to_le_bytes).collect()));
    if text.is_ascii() {
        files.push(("Windows-1252", [b"A\xf1o \x96 1\n", text.as_bytes()].concat()));
        files.push((
            "UTF-16 without a mark",
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ));
    }
    files.push(("byte-order mark", format!("\u{feff}{text}").into_bytes()));
    files
}

#[test]
fn every_sample_reads_right_however_it_is_saved() {
    let (grid, killer): (Puzzle, Puzzle) = (HYPER.parse().unwrap(), KILLER.parse().unwrap());
    let with_windows =
        |puzzle: &Puzzle| PuzzleBuilder::from(puzzle).rule(Rule::Hyper).build().unwrap();
    let mut failures = Vec::new();
    for (name, text) in samples::all() {
        let puzzle: Puzzle = text.parse().expect(&name);
        match name.split('-').next().unwrap() {
            "grid" => assert_eq!(meaning(&puzzle), meaning(&grid), "{name}"),
            "hyper" => assert_eq!(puzzle, with_windows(&grid), "{name}"),
            "killer" => assert_eq!(meaning(&puzzle), meaning(&killer), "{name}"),
            _ => {
                let solve = |puzzle| Solver::new().solve(&with_windows(puzzle), 2).grids;
                assert!(puzzle.restrictions.len() > 50 && solve(&puzzle) == solve(&grid), "{name}");
            }
        }
        for (how, bytes) in variants(&name, &text) {
            let read: Vec<_> = Reader::new(&bytes[..]).collect();
            if read != [Ok(puzzle.clone())] {
                let errors: Vec<_> =
                    read.iter().map(|read| read.as_ref().err().map(ToString::to_string)).collect();
                failures.push(format!("{name}, {how}: {errors:?}"));
            } else if !warnings_in(&bytes).lines().all(|line| line.contains("only fills in")) {
                failures.push(format!("{name}, {how}: {}", warnings_in(&bytes)));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn a_file_holds_many_grids_and_survives_a_broken_one() {
    let rows = include_str!("../../../tests/formats/grid-old.ss");
    let table = include_str!("../../../tests/formats/grid-table.csv");
    let short_row = rows.replacen('X', "", 1);
    assert_eq!(outline(&rows.repeat(7)), ["-"; 7]);
    assert_eq!(outline(&table.repeat(7)), ["-"; 7]);
    assert_eq!(outline(&[table; 3].join(";;;;;;;;\n")), ["-"; 3]);
    assert_eq!(
        outline(&format!("Grid 01\n{rows}Grid 02\n{short_row}Grid 03\n{rows}")),
        ["-", "line 12", "-"]
    );
    assert_eq!(outline(&format!("{rows}\n{short_row}\n{rows}")), ["-", "line 11", "-"]);
    let line = ".".repeat(81);
    assert_eq!(
        outline(&format!("{line}\nnot a puzzle\n{line}\noops")),
        ["-", "line 2", "-", "line 4"]
    );
    assert_eq!(outline(&format!("Grid 1\n{line}\nGrid 2\n{line}\n")), ["-", "-"]);
}

#[test]
fn broken_and_ambiguous_grids_name_the_place_and_the_cause() {
    let rows = include_str!("../../../tests/formats/grid-old.ss");
    let table = include_str!("../../../tests/formats/grid-table.csv");
    let sparse = format!("{}{}", ";;;;;;;;\n".repeat(2), ";1;;2;;;;;3\n".repeat(8));
    for (text, expected) in [
        (rows.replacen('X', "o", 1), "“o” is neither a digit"),
        (rows.replacen('X', "XX", 1), "line 1: the row has 10 cells"),
        (format!("{rows}XXXX5XXXX\n"), "has 10 rows"),
        (rows.lines().skip(1).collect::<Vec<_>>().join("\n"), "line 8: there are only 8 rows"),
        (
            format!("{}1;;oops;;;;;;\n", &table[table.find('\n').unwrap() + 1..]),
            "line 9, column 4: “oops”",
        ),
        (format!("{sparse};;;;;;;;\n"), "not clear which rows"),
        ("1.".repeat(40), "80 cells"),
        ("1".repeat(729), "position 2 of the pencil marks"),
    ] {
        assert!(error(&text).contains(expected), "{text}: {}", error(&text));
    }
}

#[test]
fn an_ambiguous_cage_list_names_the_option_that_settles_it() {
    let list = "3 1,1 1,2\n7 2,2 2,3\n";
    assert!(
        error(list).contains("--cages sum-first,pairs,from-1 or --cages sum-first,pairs,from-0"),
        "{}",
        error(list)
    );
    assert_eq!(
        format!("notation: pairs, from-1\n{list}").parse::<Puzzle>(),
        "3: r1c12\n7: r2c23".parse()
    );
    assert_eq!(
        format!("notation: pairs, from-0\n{list}").parse::<Puzzle>(),
        "3: r2c23\n7: r3c34".parse()
    );
    let slip = include_str!("../../../tests/formats/killer-pairs.txt").replacen("1,4", "1,14", 1);
    assert!(
        error(&slip).starts_with("line 3: “10 1,14 1,5” is not a cage on the grid"),
        "{}",
        error(&slip)
    );
    assert!(error("3: r1c12\nthermo: r2c1 r2c2").contains("line 2, column 1: “thermo”"));
}

#[test]
fn signs_in_a_cage_list_are_separators_only_where_they_can_mean_nothing_else() {
    let list = |line: &str| format!("10: r2c1 r2c2\n9: r3c1 r3c2\n{line}");
    for (line, expected) in [
        ("r1c1 * r1c2 = 12", "products"),
        ("12*: r1c1 r1c2", "products"),
        ("r1c1 + r1c2 > 12", "greater-than"),
        ("r1c1 + r1c2 >= 12", "greater-than"),
        ("r1c1 - r1c2 = 3", "differences"),
        ("r1c1 = r5c5 + 4", "not a cage's sum"),
        ("r1c1 + r1c2 = r1c3 + 4", "not a cage's sum"),
        ("10: r1c1-r1c3", "column 5: “r1c1-r1c3” may stand for a range"),
        ("10: r1c1 - r1c3", "range"),
        ("10: r1c1:r1c3", "range"),
        ("10: r1c1..r1c3 r4c1..r4c3", "range"),
        ("10: r1c1-3", "is not a cell"),
        ("17: r1c1, r1c2,\nr1c3", "wrapped"),
    ] {
        assert!(error(&list(line)).contains(expected), "{line}: {}", error(&list(line)));
    }
    for (line, plain) in [
        ("12 -> r1c1 r1c2", "12: r1c12"),
        ("> * **12**: r1c1-r1c2", "12: r1c12"),
        ("12 - r4c1 - r4c2 - r5c1", "12: r4c12 r5c1"),
        ("17(3) r1c1 r1c2 r1c3", "17: r1c123"),
        ("3(2): r1c1 r1c2", "3: r1c12"),
        ("4/2 r1c1 r1c2", "4: r1c12"),
    ] {
        assert_eq!(list(line).parse::<Puzzle>().expect(line), list(plain).parse().unwrap());
    }
}

#[test]
fn a_cage_line_near_the_size_limit_is_read_to_its_end() {
    assert!(error(&("r1c1 r1c2 ".repeat(90_000) + "= 5")).contains("r1c1 twice"));
}

#[test]
fn a_whole_small_killer_shows_its_size() {
    let list = "3 11 12\n9 13 14 24\n5 21 31\n5 22 23\n8 32 41 42\n7 33 34\n3 43 44\n";
    let named = "3: r1c12\n9: r1c34 r2c4\n5: r23c1\n5: r2c23\n8: r3c2 r4c12\n7: r3c34\n3: r4c34";
    assert_eq!(list.parse::<Puzzle>(), format!("size: 4\n{named}").parse());
    assert_eq!(list.parse::<Puzzle>(), named.parse());
}

#[test]
fn text_that_is_passed_over_warns_if_it_names_a_rule() {
    let line = ".".repeat(81);
    assert_eq!(warnings(&format!("Monday\n{line}\nHave fun")), "");
    assert!(warnings(&format!("Windoku 7\n{line}")).starts_with("line 1: the text says “windoku”"));
    assert!(warnings(&format!("{line}\n\nAnti-knight rules apply.")).starts_with("line 3"));
    assert!(warnings(&format!("Sudoku X\n{line}")).contains("“sudoku-x”"));
    assert_eq!(warnings("Windoku 7\n.Windoku"), "");
    assert!(warnings(&format!("{line}\n.Cage~3~R1C1~R1C2")).contains("a puzzle of its own"));
    assert!(warnings(&KILLER.repeat(2)).contains("twice"));
}

#[test]
fn numbers_that_are_no_cells_are_not_taken_for_cells() {
    let killer: Puzzle = KILLER.parse().unwrap();
    let list = |line: fn(u32, Vec<(usize, usize)>) -> String| -> String {
        let cage = |cage: &crate::Cage| {
            line(cage.sum().unwrap(), cage.cells().map(|cell| (cell.y(), cell.x())).collect())
                + "\n"
        };
        killer.cages().iter().map(cage).collect()
    };
    fn each(cells: Vec<(usize, usize)>, name: fn(usize, usize) -> String) -> String {
        cells.into_iter().map(|(y, x)| name(y, x)).collect()
    }
    let two_digit =
        list(|sum, cells| format!("{sum}{}", each(cells, |y, x| format!(" {}{}", y + 1, x + 1))));
    for text in [
        list(|sum, cells| format!("{sum}{}", each(cells, |y, x| format!(",{y}.{x}")))),
        list(|sum, cells| format!("{sum}.0{}", each(cells, |y, x| format!(",{}.0", 9 * y + x)))),
        list(|sum, cells| {
            format!("{sum} {}{}", cells.len(), each(cells, |y, x| format!(" {}", 9 * y + x)))
        }),
        list(|sum, cells| {
            format!("{} = {sum}", &each(cells, |y, x| format!("+{}{}", y + 1, x + 1))[1..])
        }),
        format!("25/12/26\n{two_digit}"),
        format!("9 9\n{two_digit}"),
        format!("Size: 9x9\n{two_digit}"),
    ] {
        assert_eq!(text.parse::<Puzzle>().as_ref(), Ok(&killer), "{text}");
    }
}

#[test]
fn no_puzzle_is_lost_or_made_up_beside_other_text() {
    let line = HYPER.parse::<Puzzle>().unwrap().givens().to_string();
    let rows = include_str!("../../../tests/formats/grid-old.ss");
    let table = include_str!("../../../tests/formats/grid-table.csv");
    let short = |grid: &str| grid.split_once('\n').unwrap().1.to_owned();
    for (text, expected) in [
        (format!("{}\n{line}", line.replace('.', "O")), &["line 1", "-"][..]),
        (format!("{},{}", &line[..50], "123456789".repeat(9)), &["line 1"]),
        (format!("{line} {line}"), &["line 1"]),
        (format!("{}\n{rows}\n{rows}", short(rows)), &["line 8", "-", "-"]),
        (format!("{}\n{table}\n{table}", short(table)), &["line 8", "-", "-"]),
        (format!("[Puzzle]\n{rows}[State]\n{rows}\n{line}"), &["-", "-"]),
        (format!("ID: 123\nRules: normal\n{rows}Stuck at r5c5, any help?"), &["-"]),
        (include_str!("../../../tests/formats/grid-python.txt").replace('\n', ""), &["-"]),
    ] {
        assert_eq!(outline(&text), expected, "{text}");
    }
    assert_eq!(format!("1234123412341234,{line}").parse::<Puzzle>(), line.parse());
    assert!(warnings(&format!("{line} # windoku")).contains("“windoku”"));
    assert!(warnings(&format!("{KILLER}Note that r1c1 is even")).contains("is skipped"));
    assert!(
        warnings(&KILLER.replacen("12: r1c1 r2c1 r2c2", "12 see over", 1))
            .contains("r1c1, r2c1 and r2c2")
    );
}
