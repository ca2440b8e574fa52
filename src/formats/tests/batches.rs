//! Puzzles stay apart from each other, and from the titles between them.

use crate::{Format, Puzzle, Reader};

fn all_givens(text: &str) -> Vec<String> {
    let puzzles = Reader::new(text.as_bytes());
    puzzles.map(|puzzle| puzzle.unwrap().givens().to_string()).collect()
}

#[test]
fn small_grids_in_a_batch_stay_apart() {
    let grids = ["....12.43.2.4..2", "21.3..1..24.4..1", "................"];
    let layouts: [fn(&str) -> String; 4] = [
        |row| row.replace('.', "_"),
        |row| row.replace('.', "*").chars().map(|mark| format!("{mark} ")).collect(),
        |row| format!("{}|{}", &row[..2], &row[2..]),
        |row| row.to_owned(),
    ];
    for (layout, title) in
        layouts.into_iter().flat_map(|layout| ["", "Easy\n"].map(|t| (layout, t)))
    {
        let rows =
            |grid: &str| (0..4).map(|y| layout(&grid[4 * y..][..4]) + "\n").collect::<String>();
        let text = grids.map(|grid| format!("{title}{}\n", rows(grid))).concat();
        assert_eq!(all_givens(&text), grids, "{text}");
    }
}

#[test]
fn a_number_above_a_puzzle_is_none_of_its_rows() {
    let nine = ["1", "7"].map(|digit| format!(".{digit}.......").repeat(9));
    let table = |grid: &String| format!(",{},,,,,,,\n", &grid[1..2]).repeat(9);
    let tables = format!("1\n{}2\n{}", table(&nine[0]), table(&nine[1]));
    let in_rows = |grid: &String| format!("{}\n", &grid[..9]).repeat(9);
    let rows = format!("1\n{}2\n{}", in_rows(&nine[0]), in_rows(&nine[1]));
    let bars = format!("1\n{}", "| |1| | | | | | | |\n".repeat(9))
        + "2\n"
        + &"| |7| | | | | | | |\n".repeat(9);
    for text in [tables, rows, bars, format!("1.\n{}\n2.\n{}\n", nine[0], nine[1])] {
        assert_eq!(all_givens(&text), nine, "{text}");
    }
    let six = ["123456", "456123", "231564", "564231", "312645", "645312"];
    assert_eq!(all_givens(&format!("\n1\n{}\n\n", six.join("\n"))), [six.concat()]);
}

#[test]
fn a_row_that_looks_like_a_date_is_a_row() {
    for row in ["23.7.1984", "1984.7.23", "2-17-1984"] {
        let text = format!("{}{row}\n", "5........\n".repeat(8));
        assert!(all_givens(&text)[0].ends_with(&row.replace('-', ".")), "{row}");
    }
}

#[test]
fn tables_in_a_batch_are_no_cage_list() {
    let table = ",1,2,3,4\n1,,3,1,4\n2,,1,3,2\n3,,2,4,3\n4,1,2,3,4\n";
    let text = format!("First\n{table}\nSecond\n{table}");
    assert_eq!(all_givens(&text), [".314.132.2431234"; 2]);
}

#[test]
fn first_cells_that_count_up_by_chance_are_cells() {
    let text = "0,0 1,0 3\n0,1 0,2 0,3 9\n1,1 1,2 1,3 8\n2,0 2,1 2,2 8\n2,3 3,3 5\n3,0 3,1 3,2 7";
    let puzzle: Puzzle = text.parse().unwrap();
    assert_eq!((puzzle.side(), puzzle.cages.len()), (4, 6));
}

#[test]
fn the_next_wrapped_string_is_no_part_of_the_last() {
    let one = ".Shape~9x9.Cage~3~R1C1~R1C2\n.Cage~4~R2C1~R2C2\n";
    assert_eq!(super::warnings(&one.repeat(2)), "");
}

#[test]
fn an_id_of_wide_digits_reads_back() {
    let puzzle: Puzzle = r#"{"id":"\uff11\uff12","size":4}"#.parse().unwrap();
    let again: Puzzle = puzzle.to_format(Format::Text).unwrap().parse().unwrap();
    assert_eq!(again.id(), Some("\u{ff11}\u{ff12}"));
}

fn in_rows(grid: &str, row: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells: Vec<String> = grid.chars().map(|mark| mark.to_string().replace('.', "")).collect();
    let rows = cells.chunks(grid.len().isqrt()).zip(1..);
    rows.map(|(cells, number)| row(number, cells.to_vec()) + "\n").collect()
}

#[test]
fn tables_back_to_back_keep_their_empty_rows() {
    for grids in [
        &["........4...1...", "....24.3...1...2"][..],
        &["..4.3.1.1.2.42..", ".4232...3142....", "....2..........."],
    ] {
        let text: String = grids.iter().map(|grid| in_rows(grid, |_, row| row.join(";"))).collect();
        assert_eq!(all_givens(&text), grids, "{text}");
    }
}

#[test]
fn tables_with_headings_stay_apart_under_any_title() {
    let markdown = |grid: &str| {
        let rows = in_rows(grid, |number, row| format!("| {number} | {} |", row.join(" | ")));
        format!("|   | A | B | C | D | E | F |\n{}|\n{rows}", "| --- ".repeat(7))
    };
    let csv = |grid: &str| {
        format!(",1,2,3,4\n{}", in_rows(grid, |number, row| format!("{number},{}", row.join(","))))
    };
    let six = [".....1.3.645.24..3.63....16352..2...", "1.2..3........364.......3.14........"];
    let four = [".312.24.3.24....", ".......3..14.4.."];
    for title in ["", "Puzzle 1\n", "1\n", "1.\n"] {
        for (grids, layout) in [(six, &markdown as &dyn Fn(&str) -> String), (four, &csv)] {
            let text = grids.map(|grid| format!("{title}{}", layout(grid))).concat();
            assert_eq!(all_givens(&text), grids, "{text}");
        }
    }
}

#[test]
fn a_number_above_full_rows_is_no_short_row() {
    let rows: String = (0..9).map(|y| format!("{}\n", &"12345678912345678"[y..y + 9])).collect();
    let text = format!("1\n{rows}2\n{rows}3\n{rows}");
    assert_eq!(all_givens(&text), vec![rows.replace('\n', ""); 3]);
}

#[test]
fn numbers_are_titles_between_json_lines_if_the_first_has_one() {
    let (a, b) = (r#"{"id": "a"}"#, r#"{"id": "b"}"#);
    assert_eq!(super::outline(&format!("1\n{a}\n2\n{b}\n")), ["a", "b"]);
    assert_eq!(super::outline(&format!("{a}\n2\n{b}\n")), ["a", "line 2", "b"]);
}

#[test]
fn a_row_of_marks_is_a_row_where_the_others_are_full_and_too_few() {
    assert_eq!(all_givens("____\n3124\n1432\n2341\n"), ["....312414322341"]);
    assert_eq!(all_givens("____\n4213\n3124\n1432\n2341\n"), ["4213312414322341"]);
}

#[test]
fn crosses_between_digits_are_no_size() {
    assert_eq!(all_givens(&"xxx|x1x|2x4\n".repeat(9)), ["....1.2.4".repeat(9)]);
}

#[test]
fn short_rows_with_spaces_that_may_be_small_grids_get_a_warning() {
    let text = "4132\n324 \n1324\n2 13\n1 23\n23 4\n42 1\n31 2\n\n";
    assert!(super::warnings(text).contains("read as a 9×9 grid"));
}

#[test]
fn grids_with_rules_between_their_bands_may_stand_back_to_back() {
    let band = "1..|.2.|..3\n".repeat(3);
    let grid = [&band[..]; 3].join("-----------\n");
    assert_eq!(all_givens(&grid.repeat(2)), vec!["1...2...3".repeat(9); 2]);
}

#[test]
fn an_empty_markdown_header_is_no_row() {
    let grids = ["1..4.4....4.4..1", ".....4....4.4..1", "1..4.4....4....."];
    for (rule, title) in
        [("|-|-|-|-|", ""), ("|---|---|---|---|", "\n"), ("|:-:|:-:|-|-|", "No. 1\n")]
    {
        let rows = |grid| in_rows(grid, |_, row| format!("| {} |", row.join(" | ")));
        let text = grids.map(|grid| format!("{title}| | | | |\n{rule}\n{}", rows(grid))).concat();
        assert_eq!(all_givens(&text), grids, "{text}");
    }
}

#[test]
fn an_empty_last_row_of_spaces_belongs_to_one_grid() {
    let (rows, grid) =
        ("53  7    \n".repeat(8) + "         \n", "53..7....".repeat(8) + ".........");
    for text in [rows.repeat(3), format!("1\n{rows}2\n{rows}3\n{rows}")] {
        assert_eq!(all_givens(&text), vec![grid.clone(); 3], "{text}");
    }
    let bare = "53  7\n".repeat(8);
    assert!(super::warnings(&format!("1\n{bare}\n2\n{bare}\n")).contains("read as a row"));
}

#[test]
fn the_next_maps_number_is_no_sum() {
    for sums in ["3 9 7 8 7 6", "3\n9\n7\n8\n7\n6"] {
        let one = format!("1 1 2 2\n3 3 4 2\n5 5 4 4\n5 6 6 6\n{sums}\n");
        let text = format!("1\n{one}\n2\n{one}");
        let read: Vec<_> = Reader::new(text.as_bytes()).collect();
        assert_eq!(read, [one.parse(), one.parse()]);
    }
}

#[test]
fn a_game_in_an_xml_comment_is_no_puzzle() {
    let game = |digit: u8| format!("<game data=\"{digit}{}\"/>", "0".repeat(80));
    for gap in ["", "\n"] {
        let text =
            format!("<opensudoku>\n<!--{gap}{}{gap}-->\n{}\n</opensudoku>", game(1), game(2));
        assert_eq!(all_givens(&text), [format!("2{}", ".".repeat(80))]);
    }
}
