//! `jaula listen`, with a client that does what the userscript of f-puzzles does.

use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};
use tungstenite::client::ClientRequestBuilder;
use tungstenite::{Message, WebSocket};

use crate::support::*;

const SITE: &str = "https://www.f-puzzles.com";
const THERMO: &str =
    "size: 4\nthermometer: r1c1234\nr2c1 = 3\nr3c1 = 2\nr3c3 = 4\nr3c2 = 1\nr2c3 = 1\nr3c4 = 3";

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(options: &str) -> Server {
        let (child, address) = start_server(&format!("listen {options}"), "ws://");
        Server { child, address }
    }

    fn connect(&self, origin: Option<&str>) -> Option<Client> {
        let request = ClientRequestBuilder::new(format!("ws://{}/", self.address).parse().unwrap());
        let request = origin
            .into_iter()
            .fold(request, |request, origin| request.with_header("Origin", origin));
        let (socket, _) =
            tungstenite::client(request, TcpStream::connect(&self.address).unwrap()).ok()?;
        Some(Client { socket, nonce: 0 })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

struct Client {
    socket: WebSocket<TcpStream>,
    nonce: u32,
}

impl Client {
    /// The first reply with the request's own nonce.
    fn ask(&mut self, command: &str, puzzle: &Value) -> Value {
        self.nonce += 1;
        let data = lz_str::compress_to_base64(&puzzle.to_string());
        let request =
            json!({"nonce": self.nonce, "command": command, "dataType": "fpuzzles", "data": data});
        self.socket.send(Message::text(request.to_string())).unwrap();
        let replies = std::iter::repeat_with(|| self.socket.read().unwrap().into_text().unwrap());
        replies
            .map(|text| text.parse::<Value>().unwrap())
            .find(|reply| reply["nonce"] == self.nonce)
            .unwrap()
    }
}

/// The JSON that f-puzzles has for a cage list.
fn on_screen(list: &str) -> Value {
    let link = jaula("convert --to fpuzzles", list).out;
    let units = lz_str::decompress_from_base64(link.trim().split_once("load=").unwrap().1).unwrap();
    String::from_utf16(&units).unwrap().parse().unwrap()
}

#[test]
fn it_admits_only_the_site_unless_told_otherwise() {
    let server = Server::start("--allow-origin http://localhost:8000");
    assert!(server.address.starts_with("127.0.0.1:"));
    for origin in [
        None,
        Some("https://f-puzzles.com.example"),
        Some("http://www.f-puzzles.com"),
        Some("null"),
    ] {
        assert!(server.connect(origin).is_none(), "{origin:?}");
    }
    assert!(
        [SITE, "https://f-puzzles.com", "http://localhost:8000"]
            .iter()
            .all(|&it| server.connect(Some(it)).is_some())
    );
}

#[test]
fn it_solves_counts_and_gives_true_candidates() {
    let server = Server::start("");
    let (mut client, mut open) =
        (server.connect(Some(SITE)).unwrap(), on_screen("size: 4\nthermometer: r1c1234"));
    assert_eq!(
        client.ask("solve", &on_screen(THERMO))["solution"],
        json!([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1])
    );
    assert_eq!(client.ask("check", &open)["count"], 2);
    assert_eq!(
        client.ask("count", &open),
        json!({"nonce": 3, "type": "count", "count": 12, "inProgress": false})
    );
    let numbers = |reply: Value| reply["solutionsPerCandidate"].as_array().unwrap().clone();
    assert_eq!(numbers(client.ask("truecandidates", &open))[12..20], [0, 0, 0, 1, 0, 0, 1, 1]);
    open["truecandidatesoptions"] = json!(["colored", "logical"]);
    assert_eq!(numbers(client.ask("truecandidates", &open))[12..20], [0, 0, 0, 8, 0, 0, 6, 6]);
    assert_eq!(client.ask("estimate", &open)["estimate"], 12.0);
}

#[test]
fn steps_lead_from_the_marks_on_the_screen_to_the_solution() {
    let server = Server::start("");
    let (mut client, mut puzzle, mut messages) =
        (server.connect(Some(SITE)).unwrap(), on_screen(THERMO), Vec::new());
    let path = client.ask("solvepath", &puzzle);
    while messages.last().is_none_or(|last| last != "The grid is full.") {
        let reply = client.ask("step", &puzzle);
        assert!(reply["isValid"] == true && messages.len() < 40, "{reply}");
        for (at, cell) in reply["cells"].as_array().unwrap().iter().enumerate() {
            let shown = &mut puzzle["grid"][at / 4][at % 4];
            (shown["value"], shown["centerPencilMarks"]) =
                (cell["value"].clone(), cell["candidates"].clone());
        }
        messages.push(reply["message"].as_str().unwrap().to_owned());
    }
    assert!(
        messages[0].contains("to start from")
            && messages.iter().any(|it| it.contains("thermometer"))
    );
    assert_eq!(client.ask("step", &puzzle)["cells"], path["cells"]);
    puzzle["grid"][0][0]["value"] = 2.into();
    assert_eq!(client.ask("step", &puzzle)["isValid"], false);
}

#[test]
fn a_long_count_can_be_cancelled_and_a_fault_is_named() {
    let server = Server::start("");
    let (mut client, mut puzzle) =
        (server.connect(Some(SITE)).unwrap(), on_screen("size: 9\nrenban: r1c123"));
    assert_eq!(client.ask("count", &puzzle)["inProgress"], true);
    assert_eq!(client.ask("cancel", &puzzle)["type"], "canceled");
    puzzle["lockout"] = json!([{}]);
    assert!(client.ask("check", &puzzle)["message"].as_str().unwrap().contains("“lockout”"));
    assert_eq!(client.ask("dance", &puzzle)["type"], "invalid");
}
