//! The `hypersudoku` program. An automatic marker reads every byte of its standard output.

use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use std::process::ExitCode;

use super::console::Console;
use super::status::Status;
use crate::assignment::{THSudoku, resolver};
use crate::message::{Message, msg, printable};
use crate::text::Source;
use crate::{Error, Language};

const SPANISH: Language = Language::Spanish;

/// Runs `hypersudoku` on the process's arguments.
pub fn hypersudoku() -> ExitCode {
    let console = Console::new("hypersudoku", SPANISH);
    match run(&console, std::env::args_os().skip(1)) {
        Ok(output) => {
            console.print(output.as_bytes());
            Status::Done.into()
        }
        Err(message) => {
            console.warn(&message);
            Status::BadInput.into()
        }
    }
}

fn run(console: &Console, arguments: impl Iterator<Item = OsString>) -> Result<String, String> {
    let usage = || msg!("assignment-usage").text(SPANISH);
    let (mut compact, mut file) = (false, None);
    for argument in arguments {
        match argument.to_str() {
            Some("--compact") => compact = true,
            Some("--help" | "-h") => return Ok(usage() + "\n"),
            Some("--version") => {
                return Ok(concat!("hypersudoku ", env!("CARGO_PKG_VERSION"), "\n").into());
            }
            Some(option) if option.starts_with("--") => return Err(usage()),
            _ if file.is_some() => return Err(usage()),
            _ => file = Some(PathBuf::from(argument)),
        }
    }
    let file = match file {
        Some(file) => file,
        None => ask_for_file(console).map_err(|error| error.text(SPANISH))?,
    };
    let mut s = File::open(&file)
        .map_err(|error| Message::from_io(&error).into())
        .and_then(THSudoku::read)
        .map_err(|error| {
            format!("{}: {}", printable(&file.to_string_lossy()), error.text(SPANISH))
        })?;
    resolver(&mut s, 1, 1);
    Ok(if compact { s.compact_output() } else { s.output() })
}

fn ask_for_file(console: &Console) -> Result<PathBuf, Error> {
    console.prompt(&(msg!("assignment-prompt").text(SPANISH) + " "));
    let (_, line) = Source::open(OneLine(false))?.read_line()?.unwrap_or_default();
    if line.trim().is_empty() {
        return Err(msg!("assignment-no-name").into());
    }
    // Dragging a file onto a terminal adds quotes, or a space.
    let tidied = PathBuf::from(line.trim().trim_matches(['"', '\'']));
    Ok(if tidied.exists() && !std::path::Path::new(&line).exists() { tidied } else { line.into() })
}

/// Standard input up to its first line break, so that looking ahead for a byte-order mark does
/// not wait for a second line.
struct OneLine(bool);

impl std::io::Read for OneLine {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = if self.0 { 0 } else { std::io::stdin().read(buffer)? };
        self.0 = count == 0 || buffer[..count].ends_with(b"\n");
        Ok(count)
    }
}
