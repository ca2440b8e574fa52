use std::process::Command;

use jaula::{Cell, Puzzle, Rule, Solver};

use crate::support::*;

const ONE: &str = "1 solucion(es) encontrada(s)";

#[test]
fn the_handout_gives_the_same_bytes_however_it_is_saved() {
    let plain = assignment_file(HANDOUT);
    let spaced = |row: &str| {
        row.chars().map(|cell| format!("{cell} ")).collect::<String>().replace('.', "_")
    };
    let underscores: Vec<String> = (0..9).map(|row| spaced(&HANDOUT[row * 9..][..9])).collect();
    let files: [Vec<u8>; 6] = [
        plain.clone().into(),
        plain.trim_end().into(),
        format!("\u{feff}{}\r\n\r\n", plain.replace('\n', "\r\n")).into(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        underscores.join("\n").into(),
    ];
    for file in files {
        let ran = hypersudoku(&[], file);
        assert_eq!(
            (ran.status, ran.out, ran.err),
            (0, marked(&[HANDOUT_SOLUTION], ONE), String::new())
        );
    }
    assert!(hypersudoku(&["--compact"], plain).out.starts_with("946832715\n152697834\n"));
}

#[test]
fn with_no_argument_it_asks_on_standard_error() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mi práctica 1.txt");
    std::fs::write(&file, assignment_file(HANDOUT)).unwrap();
    let ask = |answer: String| run(Command::new(env!("CARGO_BIN_EXE_hypersudoku")), answer);
    for ending in ["\n", "\r\n", ""] {
        let ran = ask(format!("{}{ending}", file.display()));
        assert_eq!((ran.status, ran.out), (0, marked(&[HANDOUT_SOLUTION], ONE)));
        assert_eq!(ran.err, "Nombre del fichero: ");
    }
    for (answer, cause) in
        [("\n", "no se ha indicado"), ("nada.txt\n", "nada.txt: el fichero no existe")]
    {
        let ran = ask(answer.into());
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn the_empty_grid_gives_its_first_thousand_solutions() {
    let ran = hypersudoku(&[], "\n".repeat(9));
    let digits: Vec<u8> = ran.out.bytes().filter(u8::is_ascii_digit).take(81_000).collect();
    let last = std::str::from_utf8(&digits[80_919..]).unwrap();
    // Plain backtracking finds the first solution at once; the rest share its first rows.
    let first = "123456789456789123789123456";
    assert!(digits.starts_with(first.as_bytes()));
    let shared = digits.iter().zip(last.bytes()).take_while(|(a, b)| **a == *b).count();
    let start = format!("{:.<81}", &last[..shared]);
    let listed = jaula("solve --all --plain --rules hyper", start);
    let mut solutions: Vec<&str> = listed.out.lines().collect();
    solutions.sort_unstable();
    assert!(ran.out == marked(&solutions[..1000], "Más de 1000 soluciones encontradas"));
}

#[test]
fn clashes_and_the_misprinted_figure_have_no_solution() {
    let misprint = HANDOUT.replace(".7.3...8.", ".7.3....8");
    for givens in
        [format!("{:.<81}", "11"), format!("{:.>81}", "99"), format!("5{:.>80}", "5"), misprint]
    {
        check_hypersudoku(&givens, 0);
    }
}

#[test]
fn the_last_line_changes_just_above_a_thousand() {
    let solution: jaula::Grid = HANDOUT_SOLUTION.parse().unwrap();
    let mut wanted = vec![1000, 1001];
    let mut state = 1u64;
    while !wanted.is_empty() {
        let mut builder = Puzzle::builder(9);
        for _ in 0..20 {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let index = (state >> 33) as usize % 81;
            let cell = Cell::new(index / 9 + 1, index % 9 + 1).unwrap();
            builder.given(cell, solution.get(cell).unwrap());
        }
        let puzzle = builder.rule(Rule::Hyper).build().unwrap();
        let count = Solver::new().count_up_to(&puzzle, 1002).solutions as usize;
        if wanted.contains(&count) {
            check_hypersudoku(&puzzle.givens().to_string(), count);
            wanted.retain(|&other| other != count);
        }
    }
}

#[test]
fn a_bad_file_gets_a_spanish_message_and_no_output() {
    for (file, message) in [
        (String::new(), "línea 1, columna 1: el fichero está vacío"),
        ("1\n".repeat(8), "línea 9, columna 1: solo hay 8 filas"),
        ("1\n".repeat(10), "línea 10, columna 1: hay más de 9 filas"),
        ("\n\n12x".to_owned() + &"\n".repeat(7), "línea 3, columna 3: el carácter “x”"),
        ("1234567891\n".repeat(9), "línea 1, columna 10: la fila tiene más de 9"),
    ] {
        let ran = hypersudoku(&[], file);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(message), "{}", ran.err);
    }
}
