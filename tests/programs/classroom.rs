//! Setting the assignment, and marking it.

use crate::support::*;

/// A test case, with what `hypersudoku` prints for it.
struct Case {
    file: String,
    grids: Vec<String>,
    last_line: String,
}

impl Case {
    fn new(solutions: usize) -> Case {
        let puzzle = jaula(&format!("generate hyper --solutions {solutions} --seed 1"), "").out;
        let converted = jaula("convert --to assignment", puzzle);
        assert!(converted.err.is_empty() && converted.out.lines().map(str::len).eq([9; 9]));
        let printed = hypersudoku(&[], &converted.out).out;
        let mut grids: Vec<String> =
            printed.split("\n\n").map(|it| it.replace([' ', '\n'], "")).collect();
        grids.pop();
        assert_eq!(grids.len(), solutions.min(1000));
        Case { file: converted.out, grids, last_line: printed.lines().last().unwrap().to_owned() }
    }

    fn mark(&self, options: &str, output: impl Into<Vec<u8>>) -> Ran {
        let saved = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&saved, &self.file).unwrap();
        let mut command = command(&format!("mark {options}"));
        command.arg(saved.path()).arg("-");
        run(command, output)
    }

    /// The problems, each as its kind and its message.
    fn faults(&self, output: impl Into<Vec<u8>>) -> Vec<String> {
        let ran = self.mark("--json", output);
        let verdict = ran.json().remove(0);
        let text =
            |it: &serde_json::Value| format!("{}: {}", it["kind"], it["message"]).replace('"', "");
        let faults: Vec<_> = verdict["problems"].as_array().unwrap().iter().map(text).collect();
        assert_eq!(
            (verdict["right"] == true, ran.status),
            (faults.is_empty(), i32::from(!faults.is_empty()))
        );
        faults
    }

    fn assert_fault(&self, output: impl Into<Vec<u8>>, expected: &str) {
        let faults = self.faults(output);
        assert!(faults.iter().any(|fault| fault.contains(expected)), "{expected}: {faults:#?}");
    }

    fn with(&self, change: impl Fn(&mut Vec<String>)) -> String {
        let mut grids = self.grids.clone();
        change(&mut grids);
        marked(&grids, &self.last_line)
    }
}

#[test]
fn a_right_answer_is_accepted_however_it_is_printed() {
    for count in [0, 1, 12, 1000, 1001] {
        let case = Case::new(count);
        let shuffled =
            case.with(|grids| grids.sort_by_key(|it| it.bytes().rev().collect::<Vec<_>>()));
        let compact = hypersudoku(&["--compact"], &case.file).out;
        let mut outputs: Vec<Vec<u8>> = vec![
            shuffled.replace('\n', " \r\n").into(),
            shuffled.trim_end().into(),
            shuffled.replace('\n', "\r\r\n").into(),
            shuffled.chars().map(|character| character as u8).collect(),
            format!("\u{feff}{shuffled}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for prompt in [
            "",
            "Nombre del fichero: ",
            "Práctica 2\n2026/27\n====\n\nDNI 123456789\n",
            "¿Fichero (p1)?",
            "Soluciones encontradas:\n",
            "Práctica 2: muestra las soluciones encontradas\nBuscando...",
            "Más de 1000 no se escriben.\nLas solucion(es) son: ",
        ] {
            outputs.extend([&shuffled, &compact].map(|answer| format!("{prompt}{answer}").into()));
        }
        for output in outputs {
            assert_eq!(case.faults(output), [""; 0], "{count}");
        }
    }
}

#[test]
fn any_thousand_of_more_solutions_are_right() {
    let case = Case::new(2000);
    let all = jaula("solve --all --plain --rules hyper", case.file.as_str()).out;
    let mut all: Vec<&str> = all.lines().collect();
    all.sort_unstable();
    assert_eq!(case.faults(marked(&all[1000..], &case.last_line)), [""; 0]);
    case.assert_fault(marked(&all[1001..], &case.last_line), "missing: solutions are missing");
    case.assert_fault(marked(&all[999..], &case.last_line), "too-many: the output has 1001");
    case.assert_fault(marked(&all[1000..], "1000 solucion(es) encontrada(s)"), "last-line");
    case.assert_fault(
        marked(&all[1000..], &case.last_line.replace('á', "a\u{301}")),
        "another character",
    );
}

#[test]
fn each_fault_is_named_with_its_place() {
    let case = Case::new(12);
    let digit = &case.grids[1][9..10];
    case.assert_fault(
        case.with(|grids| grids[1].replace_range(10..11, digit)),
        &format!("broken-rule: line 12: grid 2 breaks a rule: row 2 has {digit} in r2c1 and r2c2"),
    );
    let relabelled =
        |grid: &str| grid.bytes().map(|it| char::from(b'1' + (it - b'0') % 9)).collect();
    let faults = case.faults(case.with(|grids| grids[0] = relabelled(&grids[0])));
    assert!(
        faults[0].contains("grid 1 changes a given") && faults[10].contains("more of that kind")
    );
    assert!(faults.iter().all(|fault| !fault.starts_with("broken-rule")));
    case.assert_fault(
        case.with(|grids| grids.push(grids[2].clone())),
        "repeat: line 121: grid 13 repeats grid 3",
    );
    let lost = format!(
        "missing: a solution is missing: {} {}",
        &case.grids[4][..9],
        &case.grids[4][9..18]
    );
    case.assert_fault(case.with(|grids| drop(grids.remove(4))), &lost);
    case.assert_fault(
        case.with(|grids| grids[0].replace_range(..1, "0")),
        "grid 1 has a 0 in r1c1",
    );

    let right = case.with(|_| ());
    for (output, expected) in [
        (right.replace("12 sol", "11 sol"), "last-line: line 121: the last line is “11 solucion"),
        (right.replace("solucion(es)", "soluciones"), "last-line: line 121"),
        (right.replace(&case.last_line, ""), "last-line: the last line"),
        (right.clone() + "Pulsa una tecla", "last-line: line 122: “Pulsa una tecla” follows"),
        (
            format!("{right}{}", case.last_line),
            "last-line: line 121: “12 solucion(es) encontrada(s)” gives",
        ),
        (format!("{}\n{right}", case.file.replace(' ', "0")), "grid 1 is the puzzle itself"),
        (right.replacen("\n\n", "\n", 1), "layout: line 10: the empty line"),
        (right.replacen('\n', " 1\n", 1), "is not a row of nine digits"),
        (right[18..].to_owned(), "layout: line 1: the grid that starts here has 8 rows"),
        (String::new(), "layout: the output is empty"),
        ("\u{1}\u{2}\u{3}".repeat(100), "layout: the output cannot be read"),
    ] {
        case.assert_fault(output, expected);
    }
    let spanish = case.mark("--lang es", right.replace("12 sol", "11 sol"));
    assert!(
        spanish.out.starts_with("Incorrecto.\n- línea 121: la última línea"),
        "{}",
        spanish.out
    );
}

#[test]
fn a_program_that_forgets_the_windows_is_caught() {
    let case = Case::new(1);
    let classic = jaula("solve --limit 5 --plain", case.file.as_str()).out;
    let faults = case.faults(marked(&classic.lines().collect::<Vec<_>>(), &case.last_line));
    assert!(faults[0].contains("breaks a rule: window "), "{faults:#?}");
}

#[test]
fn a_prompt_hides_no_wrong_answer() {
    let case = Case::new(0);
    for output in [
        "Fichero: 10 solucion(es) encontrada(s)",
        "1 solucion(es) encontrada(s)\n0 solucion(es) encontrada(s)",
        "Más de 1000 soluciones encontradas 0 solucion(es) encontrada(s)",
        "1 2 3\n0 solucion(es) encontrada(s)",
        "-0 solucion(es) encontrada(s)",
        "1,0 solucion(es) encontrada(s)",
        "Fichero: 3 0 solucion(es) encontrada(s)",
        "Mas de 0 solucion(es) encontrada(s)",
        "1 Solución encontrada\n0 solucion(es) encontrada(s)",
        &("|7 2 8 1 3 4 5 6 9|\n".repeat(8) + &case.last_line),
        &format!("Solución: {HANDOUT_SOLUTION}\n{}", case.last_line),
        &format!("Fichero: {}", marked(&[HANDOUT_SOLUTION], &case.last_line)),
    ] {
        assert!(!case.faults(output).is_empty(), "{output}");
    }
    case.assert_fault("Fichero: 1.000 solucion(es) encontrada(s)", "is “1.000 solucion(es)");
    let case = Case::new(1);
    case.assert_fault(format!("Fichero: 3 {}", case.with(|_| ())), "has 8 rows");
}

#[test]
fn what_is_taken_as_a_prompt_is_shown() {
    let case = Case::new(0);
    let output = format!("Práctica 2\nGrupo B\n\nFichero:\nNo se abre\n¿Otro? {}", case.last_line);
    assert_eq!(
        case.mark("", output.as_str()).out,
        "Right. Taken as a prompt: “… / Fichero: / No se abre / ¿Otro?”\n"
    );
    assert_eq!(
        case.mark("--json", output).json()[0]["prompt"],
        serde_json::json!(["Práctica 2", "Grupo B", "Fichero:", "No se abre", "¿Otro?"])
    );
    assert_eq!(case.mark("", case.last_line.as_str()).out, "Right.\n");
    let hidden_grid = case.mark("", format!("Solución: {HANDOUT_SOLUTION}\n{}", case.last_line));
    assert!(hidden_grid.out.starts_with("Wrong.\n"), "{}", hidden_grid.out);
}

#[test]
fn solutions_that_are_laid_out_wrongly_are_not_called_missing() {
    let case = Case::new(12);
    let with_rows = |row: &dyn Fn(usize, &str) -> String| {
        let rows = case.grids.iter().flat_map(|grid| (0..9).map(|y| row(y, &grid[9 * y..][..9])));
        format!("{}\n{}", rows.collect::<String>(), case.last_line)
    };
    for output in [
        with_rows(&|_, row| format!("{}  {}\n", &row[..3], &row[3..])),
        with_rows(&|_, row| format!("|{row}|\n")),
        with_rows(&|y, row| format!("{row}\n{}", if y % 3 == 2 { "\n" } else { "" })),
    ] {
        let mut faults = case.faults(output);
        faults.retain(|fault| !fault.starts_with("layout"));
        assert!(faults.len() == 1 && faults[0].contains("could be read: 0 of 12"), "{faults:#?}");
    }
    let one_lost = case.with(|grids| drop(grids.pop())).replacen("\n\n", "\n\nPaso 2\n", 1);
    case.assert_fault(one_lost, "a solution is missing");
}

#[test]
fn the_help_lists_the_files_in_their_order() {
    let help = jaula("mark --help", "").out;
    assert!(help.find("  <PUZZLE>").unwrap() < help.find("  <OUTPUT>").unwrap(), "{help}");
}

#[test]
fn a_teachers_slip_is_no_fault_of_the_student() {
    let case = Case { file: "12x\n".repeat(9), grids: Vec::new(), last_line: String::new() };
    let ran = case.mark("", "");
    assert!(ran.status == 2 && ran.err.contains("line 1, column 3"), "{}", ran.err);
    let ran = jaula("mark examples/hyper.txt nothing.txt", "");
    assert!(ran.status == 2 && ran.err.contains("nothing.txt"), "{}", ran.err);
    assert!(jaula("convert --to assignment", "3: r1c12").err.contains("cannot hold cages"));
    let plain = jaula("convert --to assignment", HANDOUT);
    assert!(plain.status == 0 && plain.err.contains("does not state the four windows"));
}
