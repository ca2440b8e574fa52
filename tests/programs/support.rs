use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub const HANDOUT: &str =
    ".......1...2....34....51........65...7.3...8...3..........8....58....9..69.......";
pub const HANDOUT_SOLUTION: &str =
    "946832715152697834738451296819726543475319682263548179327985461584163927691274358";

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// `jaula` in English, with `arguments` split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jaula"));
    command.args(arguments.split_whitespace()).env("LC_ALL", "C").env_remove("JAULA_VECTOR");
    command
}

pub fn run(command: Command, input: impl Into<Vec<u8>>) -> Ran {
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    Ran {
        status: output.status.code().expect("no signal"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn jaula(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    run(command(arguments), input)
}

/// Starts a server on a free port, and returns it with the address that it prints after `scheme`.
pub fn start_server(arguments: &str, scheme: &str) -> (Child, String) {
    let mut child = command(&format!("{arguments} --port 0"))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (child, url[scheme.len()..url.len() - 1].to_owned())
}

/// The assignment's file for an 81-character line.
pub fn assignment_file(givens: &str) -> String {
    let row = |row: usize| givens[row * 9..][..9].replace('.', " ").trim_end().to_owned() + "\n";
    (0..9).map(row).collect()
}

pub fn hypersudoku(options: &[&str], file: impl AsRef<[u8]>) -> Ran {
    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hypersudoku"));
    command.args(options).arg(saved.path());
    run(command, "")
}

/// The marker's expected output for these solutions, written out independently of the program.
pub fn marked(solutions: &[impl AsRef<str>], last_line: &str) -> String {
    let mut text = String::new();
    for solution in solutions {
        for row in solution.as_ref().as_bytes().chunks(9) {
            let digits: Vec<String> =
                row.iter().map(|&digit| char::from(digit).to_string()).collect();
            text += &(digits.join(" ") + "\n");
        }
        text += "\n";
    }
    text + last_line + "\n"
}

/// Checks `hypersudoku` byte for byte against the sorted solutions of `jaula solve`.
pub fn check_hypersudoku(givens: &str, count: usize) {
    let listed = jaula("solve --all --plain --rules hyper", givens);
    let mut solutions: Vec<&str> = listed.out.lines().collect();
    solutions.sort_unstable();
    assert_eq!(solutions.len(), count);
    let expected = match count {
        ..=1000 => marked(&solutions, &format!("{count} solucion(es) encontrada(s)")),
        _ => marked(&solutions[..1000], "Más de 1000 soluciones encontradas"),
    };
    let ran = hypersudoku(&[], assignment_file(givens));
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert!(ran.out == expected, "{givens}");
}
