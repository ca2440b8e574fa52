use std::io::Write;

use crate::support::*;

const KILLER: &str = include_str!("../../examples/killer.txt");

#[test]
fn what_convert_writes_can_be_pasted_as_an_argument() {
    let expected = jaula("solve --plain", KILLER).out;
    for format in ["text", "json", "ps", "iss", "fpuzzles", "sudokupad"] {
        let mut solve = command("solve --plain");
        solve.arg(jaula(&format!("convert --to {format}"), KILLER).out.trim());
        let ran = run(solve, "");
        assert_eq!((ran.status, &ran.out, ran.err.as_str()), (0, &expected, ""), "{format}");
    }
    let refused = jaula("convert --to line", KILLER);
    assert_eq!((refused.status, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains("cannot hold cages"));
}

#[test]
fn check_gives_a_status_and_solve_points_to_it() {
    let mistyped = KILLER.replacen("26:", "27:", 1);
    for (input, status, name) in [
        (KILLER, 0, "unique"),
        (&mistyped, 1, "none"),
        (HANDOUT, 1, "several"),
        ("5: r1c1 r1c1", 1, "none"),
    ] {
        let ran = jaula("check --json", input);
        assert_eq!((ran.status, ran.json()[0]["status"].as_str()), (status, Some(name)));
        assert_eq!(ran.json()[0]["problems"].as_array().unwrap().is_empty(), status == 0);
    }
    assert!(jaula("check", &*mistyped).out.contains("Line 3: The sums add up to 406"));
    assert!(jaula("solve", &*mistyped).err.contains("jaula check"));
    assert!(jaula("solve", HANDOUT).err.contains("--rules hyper"));
    let hurried = jaula("check --json --budget 0.000000001", &*mistyped);
    assert_eq!((hurried.status, &hurried.json()[0]["complete"]), (1, &false.into()));
    assert_eq!(jaula("check --json --timeout 0.000000001", &*mistyped).status, 3);
}

#[test]
fn the_option_in_the_message_settles_an_ambiguous_list() {
    let list = "3 1,1 1,2\n7 2,2 2,3\n";
    assert_eq!(jaula("convert --to text", list).status, 2);
    let ran = jaula("convert --to text --cages sum-first,pairs,from-1", list);
    assert_eq!(ran.out, "size: 9\n3: r1c1 r1c2\n7: r2c2 r2c3\n");
}

#[test]
fn an_endless_input_is_refused_at_its_limit() {
    for (start, repeated, expected) in [
        ("", "1", "1 MB"),
        ("", "[", "nest"),
        ("{\"cages\":", "[", "limit of 64"),
        ("", "3: r1c1 r1c2\n", "limit of 1000"),
        ("", "3 1,1 1,2\n", "limit of 1000"),
        ("", ".Cage~3~R1C1~R1C2\n", "1 MB"),
        ("{\"cages\":[", "{\"sum\":3,\"cells\":[\"r1c1\"]},", "1 MB"),
    ] {
        let piped = std::process::Stdio::piped;
        let mut child =
            command("solve").stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
        let (mut input, block) = (child.stdin.take().unwrap(), repeated.repeat(1000));
        input.write_all(start.as_bytes()).unwrap();
        while input.write_all(block.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && error.contains(expected),
            "{repeated}: {error}"
        );
    }
}

#[test]
fn control_characters_never_come_out_raw() {
    let inputs = [
        r#"{"id": "a\u001b[2J\u009b\u007f\u202e", "size": 4}"#,
        "\u{1b}[2J\u{9b}",
        ".Th\u{7}ermo~R1C1",
        "3: r1c1 \u{1b}[2J",
        "Windoku \u{1b}[2J\n1...............",
    ];
    for arguments in [
        "solve",
        "check",
        "check --json",
        "convert --to text",
        "convert --to json",
        "convert --to solo",
    ] {
        for input in inputs {
            let ran = jaula(arguments, input);
            let all = ran.out + &ran.err;
            assert!(
                !all.is_empty()
                    && !all.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
                "{arguments}: {all:?}"
            );
        }
    }
}

#[test]
fn a_guessed_layout_is_told_when_it_gives_no_proper_puzzle() {
    let list = include_str!("../formats/killer-pairs.txt");
    let told = "how it was read: 33 cages on a 9×9 grid, in the notation sum-first,pairs,from-1";
    for command in ["solve", "solve --all", "count", "check --json", "candidates", "grade", "hint"]
    {
        assert_eq!(
            jaula(command, list.replacen("26", "27", 1)).err.matches(told).count(),
            1,
            "{command}"
        );
        assert_eq!(jaula(command, list).err, "", "{command}");
    }
    let rows = jaula("solve", assignment_file(HANDOUT)).err;
    assert!(rows.contains("lines 1 to 9 as the rows of a 9×9 grid, with 18 givens"), "{rows}");
}

#[test]
fn the_total_is_blamed_only_where_every_cell_has_one_cage() {
    let without = KILLER.replacen("26:", "35:", 1).replacen("10: r1c4 r1c5", "", 1);
    let checked = jaula("check", without).out;
    assert!(
        checked.contains("r1c4 and r1c5 are in no cage") && !checked.contains("405"),
        "{checked}"
    );
}

#[test]
fn a_result_does_not_wait_for_the_next_line_of_a_pipe() {
    let piped = std::process::Stdio::piped;
    let mut child = command("count --json --rules hyper")
        .stdin(piped())
        .stdout(piped())
        .stderr(piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut results = std::io::BufRead::lines(std::io::BufReader::new(output));
    for line in
        [HANDOUT.to_owned(), format!("{HANDOUT},easy"), format!("{{\"givens\": \"{HANDOUT}\"}}")]
    {
        input.write_all(format!("{line}\n").as_bytes()).unwrap();
        assert!(results.next().unwrap().unwrap().contains("\"1\""));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
