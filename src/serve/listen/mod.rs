//! A stand-in for SudokuSolver's WebSocket server, which f-puzzles asks for candidates and steps.
//!
//! Each connection has a thread, and runs one [`job`] at a time on another.

mod job;
mod position;

use std::io;
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tungstenite::handshake::server::{Callback, ErrorResponse, Request, Response};
use tungstenite::http::{StatusCode, header};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

use crate::message::{msg, quote};
use crate::text::MAX_PUZZLE_BYTES;
use crate::{Language, Solver};

pub(crate) const ORIGINS: [&str; 2] = ["https://f-puzzles.com", "https://www.f-puzzles.com"];
const MOST_CONNECTIONS: usize = 32;
/// For a client to greet, or to take a reply.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a reply may wait while the connection listens for a request.
const POLL: Duration = Duration::from_millis(5);

pub(crate) struct Listener<'a> {
    /// The sites whose pages may connect.
    pub origins: Vec<String>,
    pub solver: Solver,
    pub language: Language,
    /// Tells the setter what the protocol has no place for.
    pub warn: &'a (dyn Fn(&str) + Sync),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Order {
    #[serde(default)]
    nonce: Value,
    command: String,
    #[serde(default)]
    data_type: String,
    #[serde(default)]
    data: String,
}

impl Callback for &Listener<'_> {
    fn on_request(self, request: &Request, response: Response) -> Result<Response, ErrorResponse> {
        let origin = request.headers().get(header::ORIGIN).and_then(|origin| origin.to_str().ok());
        let origin = origin.unwrap_or_default();
        if self.origins.iter().any(|own| own.trim_end_matches('/').eq_ignore_ascii_case(origin)) {
            return Ok(response);
        }
        let reason = msg!("listen-foreign", origin = quote(origin)).text(self.language);
        (self.warn)(&reason);
        let mut refusal = ErrorResponse::new(Some(reason));
        *refusal.status_mut() = StatusCode::FORBIDDEN;
        Err(refusal)
    }
}

impl Listener<'_> {
    /// Serves until the process ends.
    pub fn run(&self, socket: &TcpListener) {
        let connections = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for stream in
                socket.incoming().flatten().filter(|_| connections.load(Relaxed) < MOST_CONNECTIONS)
            {
                connections.fetch_add(1, Relaxed);
                scope.spawn(|| {
                    // However a connection ends, there is nobody left to tell.
                    let _ = self.accept(stream).map(|client| self.converse(client));
                    connections.fetch_sub(1, Relaxed);
                });
            }
        });
    }

    fn accept(&self, stream: TcpStream) -> io::Result<WebSocket<TcpStream>> {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let most = Some(MAX_PUZZLE_BYTES);
        let limits = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
        let client = tungstenite::accept_hdr_with_config(stream, self, Some(limits));
        let client = client.map_err(|_| io::ErrorKind::ConnectionRefused)?;
        client.get_ref().set_read_timeout(Some(POLL))?;
        Ok(client)
    }

    /// Any request cancels the one before it.
    fn converse(&self, mut client: WebSocket<TcpStream>) {
        let (mut cancel, mut replies) =
            (Arc::new(AtomicBool::new(false)), mpsc::channel::<Value>().1);
        let last_warnings = std::sync::Mutex::new(Vec::new());
        std::thread::scope(|scope| {
            while replies
                .try_iter()
                .all(|reply| client.send(Message::text(reply.to_string())).is_ok())
            {
                let text = match client.read() {
                    Ok(Message::Text(text)) => text,
                    Err(tungstenite::Error::Io(error)) if is_timeout(&error) => continue,
                    Ok(_) => continue,
                    Err(_) => break,
                };
                cancel.store(true, Relaxed);
                let (sender, receiver) = mpsc::channel();
                (cancel, replies) = (Arc::new(AtomicBool::new(false)), receiver);
                let (solver, last_warnings) =
                    (self.solver.clone().cancel_on(cancel.clone()), &last_warnings);
                scope.spawn(move || {
                    let warnings = self.answer(&text, solver, sender);
                    let mut last = crate::control::lock(last_warnings);
                    warnings.iter().filter(|&it| !last.contains(it)).for_each(|it| (self.warn)(it));
                    *last = warnings;
                });
            }
            cancel.store(true, Relaxed);
        });
    }

    /// Sends the replies to one request, and returns the warnings about its puzzle.
    fn answer(&self, text: &str, solver: Solver, sender: mpsc::Sender<Value>) -> Vec<String> {
        let order = serde_json::from_str::<Order>(text);
        let nonce = order.as_ref().map_or(Value::Null, |order| order.nonce.clone());
        let reply = Arc::new(move |mut reply: Value| {
            reply["nonce"] = nonce.clone();
            // Nobody listens any more if a later request has come.
            let _ = sender.send(reply);
        });
        let outcome = match order {
            Err(error) => Err(crate::formats::complaints::of_json(&error).into()),
            Ok(order) => job::run(&order, solver, self.language, reply.clone()),
        };
        outcome.unwrap_or_else(|error| {
            reply(json!({ "type": "invalid", "message": error.text(self.language) }));
            Vec::new()
        })
    }
}

fn is_timeout(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut)
}
