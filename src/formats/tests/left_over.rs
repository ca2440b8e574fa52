//! Text that a reader does not use is prose, or is reported.

use super::samples::{self, HYPER, KILLER};
use super::{error, outline, warnings};
use crate::{Puzzle, Reader};

const REGIONS: &str =
    "111222333111222333111222336444555366444555666444555666777888999777888999777888999";

fn line() -> String {
    HYPER.parse::<Puzzle>().unwrap().givens().to_string()
}

fn in_rows(cells: &str) -> String {
    (0..9).map(|y| format!("{}\n", &cells[9 * y..][..9])).collect()
}

#[test]
fn a_mistyped_cage_at_either_end_is_refused() {
    for (slip, expected) in [
        ("7: t5c5 t5c6", "“t5c5”"),
        ("7: see over", "“see”"),
        ("7 r5x5", "“r5x5”"),
        ("r5c5 r5c6", "no sum"),
    ] {
        for text in [format!("3: r1c12\n4: r2c12\n{slip}"), format!("{slip}\n3: r1c12\n4: r2c12")] {
            assert!(error(&text).contains(expected), "{text}: {}", error(&text));
        }
    }
}

#[test]
fn data_beside_a_puzzle_is_reported() {
    let rows = samples::named("grid-old.ss");
    for (text, expected) in [
        (format!("{rows}\n17"), "line 11: “17” is no puzzle"),
        (format!("77 31\n{rows}"), "line 1: “77 31” is no puzzle"),
        (format!("2026\n{KILLER}"), "“2026” is no puzzle"),
        (format!("{KILLER}0"), "“0” is no puzzle"),
        (format!("{} 10:r1c1,r1c2", line()), "r1c1 r1c2” is no puzzle"),
        (format!("{},{}", line(), "123456789".repeat(9)), "“123456789123"),
        (format!("{} 1 2 3", samples::named("killer-ps.txt").trim()), "“: 1 2 3”"),
        (format!("{0} {0}", samples::named("killer-fpuzzles.txt").trim()), "“https://f-puzzles"),
        ("sise: 6\n3: r1c12".into(), "“sise: 6”"),
        ("Killer X\n3: r1c12".into(), "“killer-x”"),
        ("# Repeats allowed\n3: r1c12".into(), "“repeats allowed”"),
        (".Windoku\n?\n.Cage~3~R1C1~R1C2".into(), "line 3: this is read as a puzzle of its own"),
    ] {
        assert!(warnings(&text).contains(expected), "{text}: {}", warnings(&text));
    }
}

#[test]
fn two_grids_on_a_line_are_refused_whatever_their_size() {
    let six = "1...5..2..........3...4..6..........";
    for grid in ["12.4.4....43..2.", six, &line()] {
        for text in [format!("{grid} {grid}"), format!("[\"{grid}\", \"{grid}\"]")] {
            assert!(error(&text).contains("more than one puzzle"), "{text}");
        }
    }
    assert_eq!("12.4.4....43..2. 1234341221434321".parse(), "12.4.4....43..2.".parse::<Puzzle>());
}

#[test]
fn regions_beside_a_grid_make_a_jigsaw() {
    let (line, letters) = (line(), REGIONS.replace('1', "a").replace('2', "b"));
    let expected: Puzzle = format!(".NoBoxes.Jigsaw~{REGIONS}").parse().unwrap();
    let side_by_side: String =
        (0..9).map(|y| format!("{} {}\n", &line[9 * y..][..9], &letters[9 * y..][..9])).collect();
    for text in [
        format!("{line} {REGIONS}"),
        format!("{letters};{line}"),
        format!("{line}{REGIONS}"),
        format!("{line}\n{letters}"),
        format!("{}\nRegions:\n{}", in_rows(&line), in_rows(REGIONS)),
        format!("{}\n{}", in_rows(&letters), in_rows(&line)),
        side_by_side,
    ] {
        let puzzle: Puzzle = text.parse().expect(&text);
        assert_eq!((&puzzle.regions, puzzle.givens.to_string()), (&expected.regions, line.clone()));
        assert_eq!(warnings(&text), "", "{text}");
    }
    assert!(error(&format!("{line} 2{}", &REGIONS[1..])).contains("region at r1c1 has 10 cells"));
    assert!(warnings(REGIONS).contains("without givens"));
}

#[test]
fn a_grid_beside_cages_gives_their_givens_and_says_so() {
    let killer: Puzzle = KILLER.parse().unwrap();
    let answer = crate::Solver::new().solve(&killer, 1).grids[0].to_string();
    let givens = format!("{}{}", &answer[..3], ".".repeat(78));
    let cages = samples::named("killer-pairs.txt");
    for text in [
        in_rows(&givens) + &cages,
        format!("{cages}\n{}", in_rows(&givens)),
        format!("{givens}\n{cages}"),
    ] {
        let puzzle: Puzzle = text.parse().expect(&text);
        assert_eq!((puzzle.cages(), puzzle.givens.to_string()), (killer.cages(), givens.clone()));
        assert!(warnings(&text).contains("read as the givens"));
    }
    assert_eq!(warnings(&(in_rows(&"0".repeat(81)) + &cages)), "");
    assert_eq!((in_rows(&answer) + &cages).parse(), cages.parse::<Puzzle>());
    assert!(warnings(&(in_rows(&answer) + &cages)).contains("their answer"));
    assert_eq!(outline(&format!("{givens}\nsize: 9\n{cages}")), ["-", "-"]);
}

#[test]
fn a_cages_number_is_never_its_sum() {
    let sums = |text: &str| -> Vec<_> {
        text.parse::<Puzzle>().unwrap().cages().iter().map(|c| c.sum).collect()
    };
    assert_eq!(sums("1;8;r1c12\n2;;r2c12\n3;9;r3c12"), [Some(8), None, Some(9)]);
    assert_eq!(sums("1. ?: r1c12\n2. 9: r2c12"), [None, Some(9)]);
    assert_eq!(sums("3(2) r1c12\n4(2) r2c12\n5(2) r3c12"), [Some(3), Some(4), Some(5)]);
    assert_eq!(sums("1: r1c1\n2: r1c2\n3: r1c3"), [Some(1), Some(2), Some(3)]);
    assert!(
        error("1) 8 r1c12\n2) 9 r2c12\n3) r3c12")
            .starts_with("line 3: “3) r3c12” is not a cage, since")
    );
    assert!(error("Cage 1: r1c12\nCage 2: r2c12").contains("no sum"));
}

#[test]
fn one_name_with_a_zero_shifts_nothing_in_silence() {
    assert!(warnings("10: r1c1 r2c1\n12: r1c2 r1c0").contains("counted from 0"));
    assert!(error(&KILLER.replacen("r1c1", "r1c0", 1)).contains("“r1c0” is not a cell"));
    let small = "3: r1c1 r1c0\n9: r1c3 r1c4 r2c4\n5: r23c1\n5: r2c23\n8: r3c2 r4c1 r4c2\n7: r3c34\n3: r4c34";
    assert!(error(small).contains("“r1c0” is not a cell"));
}

#[test]
fn a_lettered_name_says_which_way_it_was_read() {
    assert!(warnings("3: A2 B2").contains("the letter is taken for the row"));
    assert_eq!("3: A2 B2\nJ1 = 5".parse::<Puzzle>(), "3: r12c2\nr9c1 = 5".parse());
    assert_eq!("notation: letter-column\n3: A2B2".parse::<Puzzle>(), "3: r2c12".parse());
    assert!(error("3: I1 J1").contains("“J1” is not a cell"));
    assert!(error("3: r1c1 B2").contains("“B2” is not a cell"));
    assert!(error("6: A1-A3").contains("range"));
}

#[test]
fn a_header_gives_the_side_and_is_no_cage() {
    let expected = "size: 6\n3: r1c12\n7: r2c12".parse::<Puzzle>();
    for header in ["6", "6 2", "6\n1 2 3 4 5 6", "36,2"] {
        assert_eq!(format!("{header}\n3: r1c12\n7: r2c12").parse(), expected, "{header}");
    }
    let miscounted = samples::named("killer-header.txt").replacen("3 ", "3 1", 1);
    assert!(error(&miscounted).starts_with("line 1:"), "{}", error(&miscounted));
    let with_answers = "3=(0,0),1+(0,1),2\n7=(1,0),3+(1,1),4\n17=(0,2),8+(0,3),9";
    assert!(warnings(with_answers).contains("taken for the answer"));
}

#[test]
fn a_grid_is_found_however_a_program_or_a_sheet_frames_it() {
    let (line, grid) = (line(), HYPER.parse::<Puzzle>());
    let rows = |before: &str, between: &str, after: &str, empty: &str| -> String {
        let row = |y: usize| {
            line[9 * y..][..9].split_inclusive(|_| true).collect::<Vec<_>>().join(between)
        };
        (0..9).map(|y| format!("{before}{}{after}\n", row(y).replace('.', empty))).collect()
    };
    let answer = crate::Solver::new().solve(grid.as_ref().unwrap(), 1).grids[0].to_string();
    let beside: String =
        (0..9).map(|y| format!("{} {}\n", &line[9 * y..][..9], &answer[9 * y..][..9])).collect();
    for text in [
        format!("grid = np.array([{}], dtype=int)", rows("[", ", ", "],", "0").trim_end()),
        rows("new int[] {", ",", "},", "0"),
        rows("[", " ", "]", "nan"),
        rows("[", ", ", "],", "None"),
        format!("3 3\n{}", rows("", " ", "", "0")),
        format!("   1 2 3   4 5 6   7 8 9\n{}", samples::named("grid-framed.txt")),
        beside,
    ] {
        assert_eq!((text.parse(), warnings(&text)), (grid.clone(), String::new()), "{text}");
    }
    for heading in ["1,2,3,4,5,6,7,8,9\n", "A,B,C,D,E,F,G,H,I\n"] {
        for (empty, gap) in [("", ""), ("", "\n"), ("0", ""), ("0", "\n")] {
            let text = format!("{heading}{}{gap}", rows("", ",", "", empty)).repeat(2);
            assert_eq!(
                Reader::new(text.as_bytes()).collect::<Vec<_>>(),
                [grid.clone(), grid.clone()],
                "{text}"
            );
        }
    }
}

#[test]
fn a_small_killer_is_read_in_each_outline() {
    let named = "3: r1c12\n9: r1c34 r2c4\n5: r23c1\n5: r2c23\n8: r3c2 r4c12\n7: r3c34\n3: r4c34";
    let (expected, map) = (named.parse::<Puzzle>(), "aabbcddbceffeegg");
    let indexes = "3 0 1\n9 2 3 7\n5 4 8\n5 5 6\n8 9 12 13\n7 10 11\n3 14 15\n";
    for text in [
        format!("{map};3,9,5,5,8,7,3"),
        "1122\n3442\n3566\n5577\n7 3 9 5 5 8 7 3".into(),
        "1122\n3442\n3211\n2233\n3 9 5 5 8 7 3".into(),
        "01 01 02 02\n03 04 04 02\n03 05 06 06\n05 05 07 07\nsums = {1: 3, 2: 9, 3: 5, 4: 5, 5: 8, 6: 7, 7: 3}".into(),
        indexes.replace('\n', " -1\n"),
        indexes.lines().map(|cage| cage.replacen(' ', "\n", 1) + "\n").collect(),
        format!("4\n{}7\n{indexes}", "0 0 0 0\n".repeat(4)),
        format!("Size: 4x4\nCages: 7\n{indexes}"),
        "cages = [(3, [0, 1]), (9, [2, 3, 7]), (5, [4, 8]), (5, [5, 6]), (8, [9, 12, 13]), (7, [10, 11]), (3, [14, 15])]".into(),
    ] {
        assert_eq!((text.parse(), warnings(&text)), (expected.clone(), String::new()), "{text}");
    }
    assert_eq!(outline(&format!("Puzzle 1\n{indexes}Puzzle 2\n{indexes}")), ["-", "-"]);
    assert_eq!(outline(&format!("7\n{indexes}").repeat(3)), ["-"; 3]);
    assert!(error("1122\n3442\n3966\n9977\n3 9 5 5 8 7 3").contains("order of its sums"));
}

#[test]
fn a_list_is_not_ended_by_cages_that_are_as_long_as_a_row() {
    let corners = (0..4).flat_map(|y| (0..4).map(move |x| (2 * y, 2 * x)));
    let cage = |(y, x): (u8, u8)| format!("20;{y},{x};{y},{1};{0},{x};{0},{1}\n", y + 1, x + 1);
    let list = format!("3;8,0;8,1\n{}", corners.map(cage).collect::<String>());
    assert_eq!(list.parse::<Puzzle>().unwrap().cages().len(), 17);
}

#[test]
fn a_faulty_map_names_the_label() {
    let (letters, numbers) =
        (samples::named("killer-map-letters.txt"), samples::named("killer-map-numbers.txt"));
    for (text, expected) in [
        (letters.replacen("b=26 ", "", 1), "the cage “b” has no sum"),
        (letters.replacen("b=", "a=", 1), "“a” has a second sum"),
        (letters.replacen("b=", "Z=", 1), "no cage “Z”"),
        (letters.replacen("abb", "ab", 1), "line 1: the row has 8 cells"),
        (numbers.replacen("12 26 ", "26 ", 1), "33 cages, but there are"),
        (
            samples::named("killer-map-sum-grid.txt").replacen("12", "-", 1),
            "r1c1, r2c1 and r2c2 has 0 sums",
        ),
    ] {
        assert!(error(&text).contains(expected), "{text}: {}", error(&text));
    }
}

#[test]
fn a_frame_whose_digits_do_not_line_up_is_refused() {
    let framed = samples::named("grid-framed.txt");
    for text in [framed.replacen("4 6  ", "46   ", 1), framed.replacen("4 6  ", "4 6 ", 1)] {
        assert!(error(&text).contains("do not line up"), "{text}");
    }
}

#[test]
fn a_file_that_is_not_text_is_named() {
    let noise: Vec<u8> = (0..=255).cycle().step_by(7).take(600).collect();
    for (start, expected) in [
        (&b"\x89PNG\r\n\x1a\n"[..], "picture"),
        (b"GIF89a", "a picture (GIF)"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"PK\x03\x04", "a binary file (ZIP)"),
        (b"\x07", "a binary file,"),
    ] {
        let read: Vec<_> = Reader::new(&[start, &noise].concat()[..]).collect();
        assert!(
            matches!(&read[..], [Err(error)] if error.to_string().contains(expected)),
            "{read:?}"
        );
    }
    assert!(error("GIF87aÚÚÿÿÿþþþ").contains("a picture (GIF)"));
    assert!(error("%PDF-1.4\n1 0 obj\n").contains("a PDF"));
    assert!(error("<svg xmlns=\"http://www.w3.org/2000/svg\"/>").contains("a picture (SVG)"));
    assert!(format!("BM<<{}", "0".repeat(77)).parse::<Puzzle>().is_ok());
}
