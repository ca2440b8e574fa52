//! `jaula listen`.

use std::net::IpAddr;

use super::serve::bind;
use crate::cli::options::Context;
use crate::cli::status::Status;
use crate::message::msg;
use crate::serve::listen::{Listener, ORIGINS};

#[derive(clap::Args)]
pub struct Listen {
    #[arg(long, value_name = "N", default_value = "4545")]
    port: u16,
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: IpAddr,
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
}

impl Listen {
    pub fn run(&self, context: &Context) -> Status {
        let socket = match bind(context, "ws", self.host, self.port) {
            Ok(socket) => socket,
            Err(refusal) => return context.refuse(&refusal),
        };
        context.console.warn(&msg!("listen-started").text(context.language));
        let listener = Listener {
            origins: ORIGINS
                .iter()
                .map(|&origin| origin.to_owned())
                .chain(self.allow_origin.clone())
                .collect(),
            solver: context.solver.clone().on_progress(drop),
            language: context.language,
            warn: &|text| context.console.warn(text),
        };
        listener.run(&socket);
        Status::Done
    }
}
