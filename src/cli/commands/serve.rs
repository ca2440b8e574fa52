//! `jaula serve`.

use std::io;
use std::net::{IpAddr, TcpListener};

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

impl Serve {
    pub fn run(&self, context: &Context) -> Status {
        let refusal = match self.serve(context) {
            Ok(()) => return Status::Done,
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                msg!("serve-port-in-use", port = self.port.to_string())
            }
            Err(error) => msg!(
                "serve-cannot-listen",
                port = self.port.to_string(),
                cause = Message::from_io(&error)
            ),
        };
        context.refuse(&refusal.into())
    }

    fn serve(&self, context: &Context) -> io::Result<()> {
        let listener = TcpListener::bind((self.host, self.port))?;
        let url = format!("http://{}/", listener.local_addr()?);
        let line = if context.json { serde_json::json!({ "url": url }).to_string() } else { url };
        context.console.print((line + "\n").as_bytes());
        context.console.warn(&msg!("serve-started").text(context.language));
        let solver = context
            .solver
            .clone()
            .timeout(context.solver.control.time_left().unwrap_or(TIME_LIMIT))
            .on_progress(drop);
        serve::run(
            listener,
            Guard { address: self.host, names: self.allow_host.clone() },
            solver,
            context.threads,
        )
    }
}
