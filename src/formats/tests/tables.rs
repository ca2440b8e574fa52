//! Tables, whose empty rows and columns make their edges hard to see.

use crate::random::Random;
use crate::{Cell, Grid, Puzzle};

type Table = Vec<Vec<String>>;

/// Now and then with an empty row or column, most often at an edge.
fn sparse_grid(seed: u64) -> Grid {
    let mut random = Random::new(seed, 0);
    let mut empty_lines = || -> Vec<usize> {
        [0, 8, random.below(9)].into_iter().filter(|_| random.chance(25)).collect()
    };
    let (rows, columns) = (empty_lines(), empty_lines());
    let mut grid: Grid = ".".repeat(81).parse().unwrap();
    for (y, x) in (0..81).map(|at| (at / 9, at % 9)) {
        if !rows.contains(&y) && !columns.contains(&x) && random.chance(40) {
            grid.set(Cell::at(y, x), 1 + ((3 * y + y / 3 + x) % 9) as u8);
        }
    }
    grid
}

fn table_of(grid: &Grid) -> Table {
    let text = |y, x| grid.get(Cell::at(y, x)).map(|digit| digit.to_string()).unwrap_or_default();
    (0..9).map(|y| (0..9).map(|x| text(y, x)).collect()).collect()
}

fn written(table: &Table, [before, between, after]: [&str; 3]) -> String {
    table.iter().map(|row| format!("{before}{}{after}\n", row.join(between))).collect()
}

fn with_spacers(table: &Table, has_rows: bool, has_columns: bool) -> Table {
    let mut table = table.clone();
    for at in [6, 3] {
        if has_rows {
            table.insert(at, vec![String::new(); table[0].len()]);
        }
        table.iter_mut().filter(|_| has_columns).for_each(|row| row.insert(at, String::new()));
    }
    table
}

fn with_headings(table: &Table) -> Table {
    let numbers = std::iter::once(String::new()).chain((1..=9).map(|x: u8| x.to_string()));
    let rows = ('A'..).zip(table).map(|(letter, row)| [&[letter.to_string()], &row[..]].concat());
    std::iter::once(numbers.collect()).chain(rows).collect()
}

#[test]
fn a_table_is_read_right_or_refused() {
    const CSV: [&str; 3] = ["", ",", ""];
    for seed in 0..300 {
        let grid = sparse_grid(seed);
        let table = table_of(&grid);
        let read = |text: &str| text.parse::<Puzzle>().map(|puzzle| *puzzle.givens());
        for text in [
            written(&table, CSV),
            written(&table, ["", "|", ""]),
            written(&table, [" ", " | ", " "]),
            written(&table, ["| ", " | ", " |"]),
            written(&with_spacers(&table, true, true), CSV),
            written(&with_headings(&table), CSV),
        ] {
            assert_eq!(read(&text), Ok(grid), "\n{text}");
        }
        for text in [
            written(&table, [",", ",", ""]),
            written(&table, ["\t", "\t", ""]),
            written(&table, ["", ";", ";"]),
            written(&table, ["|", "|", ""]),
            written(&table, ["", "|", "|"]),
            written(&with_spacers(&table, true, false), CSV),
            written(&with_spacers(&table, false, true), CSV),
            format!("7,,,,,,,,\n{}", written(&table, CSV)),
            format!("7,,,,,,,,\n,,,,,,,,\n{}", written(&table, CSV)),
            format!("{}7,,,,,,,,\n", written(&table, CSV)),
            format!(",,,,,,,,\n{}", written(&table, CSV)),
            format!("{},,,,,,,,\n", written(&table, CSV)),
        ] {
            assert_eq!(read(&text).unwrap_or(grid), grid, "\n{text}");
        }
    }
}
