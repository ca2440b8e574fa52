//! Puts the words of one language into the commands that clap has derived.

use clap::{Arg, Command};

use crate::Language;
use crate::message::{Message, msg};

fn words(key: &str, language: Language) -> Option<String> {
    Message::named(&key.to_lowercase().replace('_', "-")).map(|message| message.text(language))
}

/// `text` with the words that stand for values, such as `FILE`, in `language`.
fn with_value_names(text: &str, language: Language) -> String {
    let is_capital = |c: char| c.is_ascii_uppercase();
    let part = |part: &str| {
        let name = part.trim_end_matches(|c| !is_capital(c));
        let own = (!name.is_empty()).then(|| words(&format!("value-{name}"), language)).flatten();
        own.map_or_else(|| part.to_owned(), |own| own + &part[name.len()..])
    };
    text.split_inclusive(|c| !is_capital(c)).map(part).collect()
}

fn argument(arg: Arg, command: &str, language: Language) -> Arg {
    let name = arg.get_id().as_str();
    let own = words(&format!("help-{command}-{name}"), language);
    let mut help = own.or_else(|| words(&format!("help-{name}"), language));
    let takes_values = arg.get_action().takes_values();
    if let (true, Some(text), [default]) = (takes_values, &mut help, arg.get_default_values()) {
        let value = default.to_string_lossy().into_owned();
        *text = msg!("usage-with-default", help = text.as_str(), value).text(language);
    }
    let heading = match name {
        _ if arg.is_positional() => msg!("usage-arguments"),
        _ if arg.is_global_set() => msg!("usage-shared"),
        "help" | "version" => msg!("usage-shared"),
        _ => msg!("usage-options"),
    };
    let values = arg.get_value_names().unwrap_or_default().iter();
    let values: Vec<String> = values.map(|value| with_value_names(value, language)).collect();
    // Clap's own notes in brackets are in English.
    let arg =
        arg.help(help.unwrap_or_default()).long_help(None).help_heading(heading.text(language));
    // Under a heading of ours, clap would sort arguments by name.
    let order = arg.get_index().unwrap_or(arg.get_display_order());
    let arg = arg.display_order(order);
    match takes_values {
        true => arg
            .value_names(values)
            .hide_default_value(true)
            .hide_possible_values(true)
            .hide_env(true),
        false => arg,
    }
}

fn page(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let mut command = command.mut_args(|arg| argument(arg, &name, language));
    let usage = command.render_usage().to_string().replace("Usage: ", "");
    let heading = msg!("usage-heading").text(language);
    if let Some(after) = words(&format!("after-{name}"), language) {
        command = command.after_help(after);
    }
    command
        .about(words(&format!("about-{name}"), language).unwrap_or_default())
        .override_usage(with_value_names(&usage, language))
        .subcommand_help_heading(msg!("usage-commands").text(language))
        .help_template(format!("{{about}}\n\n{heading} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .mut_subcommands(|subcommand| page(subcommand, language))
}

pub fn in_language(mut command: Command, language: Language) -> Command {
    // Adds `--help` and `help`, which need words too.
    command.build();
    page(command, language)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_and_argument_has_its_own_words_in_each_language() {
        let [english, spanish] = [Language::English, Language::Spanish]
            .map(|language| in_language(crate::cli::Arguments::command(), language));
        let commands = english.get_subcommands().zip(spanish.get_subcommands());
        for (one, other) in commands.chain([(&english, &spanish)]) {
            assert_ne!(one.get_about(), other.get_about(), "{one}");
            for (arg, translated) in one.get_arguments().zip(other.get_arguments()) {
                assert_ne!(arg.get_help(), translated.get_help(), "{one} {arg}");
            }
        }
    }
}
