use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use crate::support::*;

const KILLER: &str = include_str!("../../examples/killer.txt");

struct Server {
    child: Child,
    address: String,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

fn response(mut stream: TcpStream) -> Response {
    let mut bytes = Vec::new();
    // A refused request may be cut off, after its answer.
    let _ = stream.read_to_end(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Response { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
}

impl Server {
    fn start(options: &str) -> Server {
        let (child, address) = start_server(&format!("serve {options}"), "http://");
        Server { child, address }
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let _ = write!(
            stream,
            "{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream
    }

    fn begin(&self, route: &str, body: &Value) -> TcpStream {
        self.send(&format!("POST /api/{route}"), "Host: localhost", &body.to_string())
    }

    fn ask(&self, route: &str, body: &Value) -> (u16, Value) {
        let Response { status, body, .. } = response(self.begin(route, body));
        (status, serde_json::from_str(&body).expect(&body))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// Its solutions are too many ever to count.
fn endless() -> Value {
    json!({"puzzle": "20: r1c1234\n25: r5c34567\n20: r9c6789\n15: r234c9"})
}

#[test]
fn the_routes_give_the_objects_of_the_command_line() {
    let (server, puzzle) = (Server::start(""), format!("id: monday\n{KILLER}"));
    assert!(server.address.starts_with("127.0.0.1:"));
    for route in ["solve", "count", "candidates", "check", "explain", "hint", "grade"] {
        let (status, answer) = server.ask(route, &json!({"puzzle": puzzle, "lang": "es"}));
        assert_eq!(status, 200);
        for (key, value) in
            jaula(&format!("{route} --json --lang es"), &*puzzle).json()[0].as_object().unwrap()
        {
            assert_eq!(&answer[key], value, "{route}: {key}");
        }
    }
    let made = server.ask("generate", &json!({"kind": "hyper", "grade": "easy", "seed": 3})).1;
    assert_eq!([made], jaula("generate hyper --grade easy --seed 3", "").json()[..]);
}

#[test]
fn a_bad_request_gets_its_cause() {
    let server = Server::start("");
    for (route, body, status, expected) in [
        ("solve", json!({"puzle": ""}), 400, "puzle"),
        ("solve", json!({}), 422, "“puzzle”"),
        ("solve", json!({"puzzle": {"thermo": []}}), 422, "thermo"),
        ("solve", json!({"puzzle": KILLER, "limit": 10_001}), 422, "10000"),
        ("hint", json!({"puzzle": KILLER, "entries": "................"}), 422, "16 cells"),
        (
            "render",
            json!({"puzzle": HANDOUT, "format": "svg", "solutions": true}),
            422,
            "one solution",
        ),
        ("solve", json!({"puzzle": " ".repeat(1_600_000)}), 413, "1.5 MB"),
        ("nothing", json!({}), 404, "no such"),
    ] {
        let answer = server.ask(route, &body);
        assert!(
            answer.0 == status && answer.1["error"].as_str().unwrap().contains(expected),
            "{answer:?}"
        );
    }
    let names_a_line = |puzzle: Value| {
        server.ask("solve", &json!({"puzzle": puzzle})).1["error"].to_string().contains("line 1")
    };
    assert!(names_a_line(json!("3: r1c1 r1c1")));
    assert!(!names_a_line(json!({"cages": [{"cells": ["r1c1", "r1c1"]}]})));
}

#[test]
fn only_its_own_host_and_origin_are_served() {
    let server = Server::start("--allow-host sudoku.test");
    for (headers, status) in [
        ("Host: localhost:1", 200),
        ("Host: [::1]:1\r\nOrigin: http://[::1]:1", 200),
        ("Host: sudoku.test", 200),
        ("Host: other.test", 403),
        ("Host: localhost.other.test", 403),
        ("Host: 192.0.2.1", 403),
        ("Host: localhost:1\r\nOrigin: http://other.test", 403),
        ("Host: localhost:1\r\nOrigin: http://localhost:2", 403),
        ("Host: localhost:1\r\nOrigin: null", 403),
        ("Accept: */*", 403),
    ] {
        for line in ["GET /", "POST /api/solve"] {
            let answer = response(server.send(line, headers, r#"{"puzzle": {}}"#));
            assert_eq!(answer.status, status, "{headers}");
            assert!(answer.head.contains("content-security-policy: default-src 'self'"));
        }
    }
    for path in ["/Cargo.toml", "/../Cargo.toml", "/web/page/main.js"] {
        assert_eq!(
            response(server.send(&format!("GET {path}"), "Host: localhost", "")).status,
            404
        );
    }
}

#[test]
fn hard_puzzles_leave_room_and_stop_when_their_clients_go() {
    // The three slow places are taken for longer than any test runs.
    let server = Server::start("--threads 1 --timeout 100000");
    let (refusals, refused) = std::sync::mpsc::channel();
    let clients: Vec<TcpStream> = (0..4).map(|_| server.begin("count", &endless())).collect();
    for client in &clients {
        let (mut reader, refusals) = (client.try_clone().unwrap(), refusals.clone());
        std::thread::spawn(move || {
            let mut text = String::new();
            let _ = (reader.read_to_string(&mut text), refusals.send(text));
        });
    }
    let refusal = refused.recv().unwrap();
    assert!(refusal.contains(" 503 ") && refusal.contains("busy"), "{refusal}");
    let is_answered =
        |route: &str, body: Value| (0..100).any(|_| server.ask(route, &body).0 == 200);
    assert!(is_answered("solve", json!({"puzzle": KILLER})));

    clients.iter().for_each(|client| _ = client.shutdown(std::net::Shutdown::Both));
    // Counting this far takes a slow place.
    assert!(is_answered("count", json!({"puzzle": endless()["puzzle"], "limit": 1_000_000})));
}

#[test]
fn a_time_limit_gives_a_partial_answer_and_a_taken_port_a_message() {
    let server = Server::start("--timeout 0.05");
    assert_eq!(server.ask("count", &endless()).1["exact"], false);
    let ran = jaula(&format!("serve --port {}", server.address.split(':').nth(1).unwrap()), "");
    assert!(ran.status == 2 && ran.err.contains("already in use"), "{}", ran.err);
}
