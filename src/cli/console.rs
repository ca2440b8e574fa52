//! Standard output and standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex};

use super::progress::Meter;
use super::status::Status;
use crate::Language;
use crate::control::lock;
use crate::message::{Message, msg};

pub struct Console {
    program: &'static str,
    language: Language,
    /// Present when standard error is a terminal.
    pub meter: Option<Arc<Meter>>,
    /// The keys of the remarks that are made only once.
    said: Mutex<Vec<&'static str>>,
}

impl Console {
    pub fn new(program: &'static str, language: Language) -> Console {
        let meter = io::stderr().is_terminal().then(|| Arc::new(Meter::new(language)));
        Console { program, language, meter, said: Mutex::default() }
    }

    pub fn has_said(&self, key: &str) -> bool {
        lock(&self.said).contains(&key)
    }

    pub fn is_first_time(&self, key: &'static str) -> bool {
        let mut said = lock(&self.said);
        let is_first = !said.contains(&key);
        said.extend(is_first.then_some(key));
        is_first
    }

    fn without_meter<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.meter {
            Some(meter) => meter.hidden(write),
            None => write(),
        }
    }

    /// Writes results. If they cannot be written the program ends: quietly, if its reader has
    /// only gone away.
    pub fn print(&self, bytes: &[u8]) {
        let written = self.without_meter(|| {
            let mut output = io::stdout().lock();
            output.write_all(bytes).and_then(|()| output.flush())
        });
        if let Err(error) = written {
            self.finish();
            if error.kind() == io::ErrorKind::BrokenPipe {
                std::process::exit(Status::Done.code().into());
            }
            self.warn(&msg!("output-failed", cause = Message::from_io(&error)).text(self.language));
            std::process::exit(Status::BadInput.code().into());
        }
    }

    /// Writes a line on standard error, under the program's name.
    pub fn warn(&self, text: &str) {
        self.prompt(&format!("{}: {text}\n", self.program));
    }

    pub fn prompt(&self, text: &str) {
        // There is nowhere left to report that this failed.
        let _ = self.without_meter(|| io::stderr().write_all(text.as_bytes()));
    }

    pub fn finish(&self) {
        if let Some(meter) = &self.meter {
            meter.clear();
        }
    }
}
