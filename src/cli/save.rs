//! Writes a file whole or not at all.

use std::io::{self, Write};
use std::path::Path;

use super::interrupt::AtWork;
use super::options::Context;
use super::status::Status;
use crate::Error;
use crate::message::{Message, Value, msg, printable};

pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Which of `extensions` the path has.
pub fn kind_of(path: &Path, extensions: &[&'static str]) -> Result<&'static str, Error> {
    let own = path.extension().unwrap_or_default();
    let found = extensions.iter().find(|known| own.eq_ignore_ascii_case(known));
    let endings = Value::any(extensions.iter().map(|known| format!(".{known}")));
    Ok(found.ok_or_else(|| msg!("output-extension", name = name(path), endings))?)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is written through, and not replaced.
    let not_yet_made = || path.read_link().map_or(path.to_owned(), |to| path.with_file_name(to));
    let path = &path.canonicalize().unwrap_or_else(|_| not_yet_made());
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any new file is, where a temporary one would be private.
    let mut file = tempfile::Builder::new()
        .prefix(".jaula-")
        .make_in(folder, |path| std::fs::File::create_new(path))?;
    if let Ok(older) = path.metadata()
        && older.is_file()
    {
        file.as_file().set_permissions(older.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Writes the result of a run that ended with `status`, and returns the status after that. What
/// a time-out has cut short replaces no file.
pub fn write(context: &Context, path: &Path, bytes: &[u8], status: Status) -> Status {
    if status == Status::TimedOut && path.exists() {
        context.console.warn(&msg!("output-kept", name = name(path)).text(context.language));
        return status;
    }
    let _at_work = AtWork::begin();
    match replace(path, bytes) {
        Ok(()) => status,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            context.refuse(&msg!("output-no-folder", name = name(path)).into())
        }
        Err(error) => context.refuse(
            &msg!("output-not-written", name = name(path), cause = Message::from_io(&error)).into(),
        ),
    }
}
