//! Answers a command line that runs no command: with help, or with what is wrong with it.

use std::error::Error as _;
use std::ffi::OsString;
use std::net::AddrParseError;
use std::num::{IntErrorKind, ParseIntError};

use clap::Command;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::console::Console;
use super::help;
use super::options::locale_language;
use super::status::Status;
use crate::message::{Message, Value, msg, quote};
use crate::{Error, Language};

/// Takes `--lang` out of the arguments. Clap stops at the first fault or at `--help`, and so may
/// never come to it, and after `help` it takes no options.
fn take_language(arguments: &mut Vec<OsString>) -> Option<Language> {
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    let at = words.iter().position(|word| word.split('=').next() == Some("--lang"))?;
    let (name, last) = match words[at].split_once('=') {
        Some((_, name)) => (name, at),
        None => (&**words.get(at + 1)?, at + 1),
    };
    let language = Language::of_locale(name);
    // Any other name is itself the fault.
    if name.eq_ignore_ascii_case(language.code()) {
        arguments.drain(at..=last);
    }
    Some(language)
}

fn texts(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![quote(text)],
        Some(ContextValue::Strings(texts)) => texts.iter().map(|text| quote(text)).collect(),
        _ => Vec::new(),
    }
}

/// Why an option's parser refused its value.
fn refusal(error: &clap::Error, language: Language) -> Value {
    let Some(source) = error.source() else {
        let known = Value::any(texts(error, ContextKind::ValidValue));
        return msg!("usage-choices", known).into();
    };
    if let Some(own) = source.downcast_ref::<Error>() {
        return own.text(language).into();
    }
    match source.downcast_ref().map(ParseIntError::kind) {
        Some(IntErrorKind::Zero) => msg!("usage-zero"),
        Some(IntErrorKind::PosOverflow) => msg!("usage-too-large"),
        Some(_) => msg!("usage-not-whole"),
        None if source.is::<AddrParseError>() => msg!("usage-address"),
        None => msg!("usage-out-of-range"),
    }
    .into()
}

fn fault(error: &clap::Error, language: Language) -> Message {
    let one = |kind| texts(error, kind).join(", ");
    let (name, text) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => msg!("usage-unknown-argument", name),
        ErrorKind::InvalidSubcommand => {
            msg!("usage-unknown-command", name = one(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => msg!("usage-no-command"),
        ErrorKind::MissingRequiredArgument => {
            msg!("usage-missing", names = Value::all(texts(error, ContextKind::InvalidArg)))
        }
        ErrorKind::InvalidValue if text.is_empty() => msg!("usage-no-value", name),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            msg!("usage-bad-value", name, text, cause = refusal(error, language))
        }
        ErrorKind::TooManyValues => msg!("usage-spare-value", name),
        ErrorKind::ArgumentConflict => match one(ContextKind::PriorArg) {
            other if other == name => msg!("usage-repeated", name),
            other => msg!("options-conflict", one = name, other),
        },
        ErrorKind::InvalidUtf8 => msg!("usage-not-text"),
        _ => msg!("usage-wrong"),
    };
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    match similar.map(|kind| texts(error, kind)).concat() {
        names if names.is_empty() => cause,
        names => msg!("usage-suggestion", cause, names = Value::any(names)),
    }
}

pub fn explain(command: Command) -> Status {
    let mut arguments = std::env::args_os().collect();
    let language = take_language(&mut arguments).unwrap_or_else(locale_language);
    let console = Console::new("jaula", language);
    let parsed = help::in_language(command, language).try_get_matches_from(arguments);
    let error = parsed.err().unwrap_or_else(|| clap::Error::new(ErrorKind::Format));
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            console.print(error.to_string().as_bytes());
            return Status::Done;
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => console.prompt(&error.to_string()),
        _ => {
            let [fault, more] = [fault(&error, language), msg!("usage-more")];
            console.warn(&format!("{}\n{}", fault.text(language), more.text(language)));
        }
    }
    Status::BadInput
}
