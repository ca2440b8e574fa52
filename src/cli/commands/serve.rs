//! `jaula serve`.

use std::io;
use std::net::{IpAddr, TcpListener};

use crate::Error;
use crate::cli::options::Context;
use crate::cli::status::Status;
use crate::message::{Message, msg};
use crate::serve::{self, Guard, TIME_LIMIT};

#[derive(clap::Args)]
pub struct Serve {
    #[arg(long, value_name = "N", default_value = "8405")]
    port: u16,
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: IpAddr,
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
}

fn cannot_listen(error: &io::Error, port: u16) -> Error {
    match error.kind() {
        io::ErrorKind::AddrInUse => msg!("serve-port-in-use", port = port.to_string()).into(),
        _ => msg!("serve-cannot-listen", port = port.to_string(), cause = Message::from_io(error))
            .into(),
    }
}

/// Opens a port, and prints its address.
pub(super) fn bind(
    context: &Context,
    scheme: &str,
    host: IpAddr,
    port: u16,
) -> Result<TcpListener, Error> {
    let bound =
        TcpListener::bind((host, port)).and_then(|socket| Ok((socket.local_addr()?, socket)));
    let (address, socket) = bound.map_err(|error| cannot_listen(&error, port))?;
    let url = format!("{scheme}://{address}/");
    let line = if context.json { serde_json::json!({ "url": url }).to_string() } else { url };
    context.console.print((line + "\n").as_bytes());
    Ok(socket)
}

impl Serve {
    pub fn run(&self, context: &Context) -> Status {
        self.serve(context).map_or_else(|refusal| context.refuse(&refusal), |()| Status::Done)
    }

    fn serve(&self, context: &Context) -> Result<(), Error> {
        let listener = bind(context, "http", self.host, self.port)?;
        context.console.warn(&msg!("serve-started").text(context.language));
        let solver = context
            .solver
            .clone()
            .timeout(context.solver.control.time_left().unwrap_or(TIME_LIMIT))
            .on_progress(drop);
        let guard = Guard { address: self.host, names: self.allow_host.clone() };
        serve::run(listener, guard, solver, context.threads)
            .map_err(|error| cannot_listen(&error, self.port))
    }
}
