use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::support::*;

fn start(arguments: &str) -> Child {
    let piped = Stdio::piped;
    command(arguments).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap()
}

fn interrupt(child: &Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn a_time_out_is_partial_and_the_batch_goes_on() {
    let ran = jaula("count --json --timeout 0.2", "{}\n{\"size\": 4}");
    let results = ran.json();
    assert_eq!((ran.status, &results[0]["exact"]), (3, &json!(false)));
    assert_eq!(results[1], json!({"count": "288", "exact": true}));
    let plain = jaula("solve --all --plain --timeout 0.01", "{}");
    assert!(plain.status == 3 && plain.err.contains("Partial result"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start("solve --all --plain {}");
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn an_interrupt_finishes_the_json_and_marks_it_partial() {
    let mut child = start("solve --all --json --threads 2 {} {}");
    let mut output = BufReader::new(child.stdout.take().unwrap());
    output.fill_buf().unwrap();
    interrupt(&child);
    let result: serde_json::Value = serde_json::from_reader(output).unwrap();
    assert_eq!((child.wait().unwrap().code(), &result["complete"]), (Some(130), &json!(false)));
}

#[test]
fn answers_come_while_input_stays_open_and_an_interrupt_ends_the_wait() {
    let mut child = start("count --json");
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"{\"size\": 4}\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.contains("288"));
    interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
