//! Turns messages into words, through the Fluent files under `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Language, Message, Value, msg};

type Bundle = FluentBundle<FluentResource>;

macro_rules! file_in {
    ($language:literal, $name:literal) => {
        include_str!(concat!("../../locales/", $language, "/", $name, ".ftl"))
    };
}

/// A build has only the words of its own parts, since the site counts its bytes.
macro_rules! files {
    ($language:literal) => {
        &[
            file_in!($language, "common"),
            file_in!($language, "input"),
            file_in!($language, "rules"),
            file_in!($language, "commands"),
            file_in!($language, "check"),
            file_in!($language, "generate"),
            file_in!($language, "serve"),
            file_in!($language, "techniques"),
            file_in!($language, "steps"),
            #[cfg(feature = "render")]
            file_in!($language, "publish"),
            #[cfg(feature = "vision")]
            file_in!($language, "pictures"),
            #[cfg(feature = "cli")]
            file_in!($language, "help"),
            #[cfg(feature = "cli")]
            file_in!($language, "terminal"),
        ]
    };
}

static SOURCES: [&[&str]; 2] = [files!("en"), files!("es")];
static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", SOURCES[0]));
static SPANISH: LazyLock<Bundle> = LazyLock::new(|| bundle("es", SOURCES[1]));

/// Each message's key, with its text as it stands in `source`.
#[cfg(any(test, feature = "cli"))]
fn entries(source: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = source;
    let blocks = std::iter::from_fn(move || {
        // An entry goes on for as long as its lines are indented.
        let (end, _) =
            rest.match_indices('\n').find(|&(at, _)| !rest[at + 1..].starts_with(' '))?;
        let block = &rest[..end];
        rest = &rest[end + 1..];
        Some(block)
    });
    blocks.filter(|block| !block.starts_with('#')).filter_map(|block| block.split_once(" ="))
}

fn bundle(code: &str, sources: &[&str]) -> Bundle {
    let resource = FluentResource::try_new(sources.concat()).expect("the message files parse");
    let mut bundle = Bundle::new_concurrent(vec![code.parse().expect("a language code")]);
    // Isolation marks are for right-to-left scripts, and show as litter in terminals.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("each message is defined once");
    bundle
}

impl Message {
    /// For the command line's help, whose keys are made from the names of its commands and options.
    #[cfg(feature = "cli")]
    pub(crate) fn named(key: &str) -> Option<Message> {
        let (key, _) = SOURCES[0].iter().copied().flat_map(entries).find(|(own, _)| *own == key)?;
        Some(Message { key, values: Vec::new() })
    }

    pub(crate) fn text(&self, language: Language) -> String {
        let bundle = match language {
            Language::English => &*ENGLISH,
            Language::Spanish => &*SPANISH,
        };
        let Some(pattern) = bundle.get_message(self.key).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {}", self.key);
            return self.key.to_owned();
        };
        let mut arguments = FluentArgs::with_capacity(self.values.len());
        for (name, value) in &self.values {
            let argument = match value {
                Value::Number(number) => FluentValue::from(*number),
                other => FluentValue::from(other.text(language)),
            };
            arguments.set(*name, argument);
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        text
    }
}

impl Value {
    pub(crate) fn text(&self, language: Language) -> String {
        let join = |items: &[Value], with: &str| {
            let texts = items.iter().map(|item| item.text(language));
            texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(with)
        };
        match self {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => text.clone(),
            Value::Message(message) => message.text(language),
            Value::Advice(advice) => advice.words.text(language),
            Value::Joined(items, with) => join(items, with),
            Value::All(items) | Value::Any(items) | Value::NoneOf(items) => {
                match items.as_slice() {
                    [] | [_] => join(items, ""),
                    [most @ .., last] => {
                        let (most, last) = (join(most, ", "), last.text(language));
                        match self {
                            Value::All(_) => msg!("list-and", most, last),
                            Value::NoneOf(_) => msg!("list-nor", most, last),
                            // Spanish "o" becomes "u" before the sound of "ocho".
                            _ if last.starts_with('8') => msg!("list-or-eight", most, last),
                            _ => msg!("list-or", most, last),
                        }
                        .text(language)
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each message's key, with the variables that it uses.
    fn variables<'s>(sources: &[&'s str]) -> BTreeMap<&'s str, BTreeSet<&'s str>> {
        let name = |rest: &'s str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next();
        (sources.iter().copied().flat_map(entries))
            .map(|(key, text)| (key, text.split('$').skip(1).filter_map(name).collect()))
            .collect()
    }

    fn keys_used_under(path: &Path, keys: &mut BTreeSet<String>) {
        if let Ok(entries) = path.read_dir() {
            return entries.for_each(|entry| keys_used_under(&entry.unwrap().path(), keys));
        }
        if path.extension().is_none_or(|ending| ending != "rs") {
            return;
        }
        let source = std::fs::read_to_string(path).unwrap();
        for call in source.split(concat!("words", "!(\"")).skip(1) {
            let name = call.split('"').next().filter(|name| !name.is_empty());
            keys.extend(
                name.iter()
                    .flat_map(|name| ["rule", "the", "says"].map(|part| format!("{part}-{name}"))),
            );
        }
        for call in source.split(concat!("msg", "!(")).skip(1) {
            if let Some(rest) = call.trim_start().strip_prefix('"') {
                keys.insert(rest.split('"').next().unwrap().to_owned());
            }
        }
    }

    #[test]
    fn the_languages_have_the_same_messages() {
        let (english, spanish) = (variables(SOURCES[0]), variables(SOURCES[1]));
        assert!(english.keys().eq(spanish.keys()));
        for (key, names) in english {
            // Spanish may need a count for agreement where English does not.
            let extra: Vec<_> = names.symmetric_difference(&spanish[key]).collect();
            assert!(extra.iter().all(|name| name.ends_with("count")), "{key}: {extra:?}");
        }
    }

    #[test]
    #[cfg(feature = "cli")]
    fn the_code_uses_exactly_the_messages_in_the_files() {
        let mut used = BTreeSet::new();
        keys_used_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
        used.remove("key");
        // The help's own test accounts for these.
        let is_help = |key: &&str| {
            ["about-", "after-", "help-", "value-"].iter().any(|start| key.starts_with(start))
        };
        let defined = variables(SOURCES[0])
            .into_keys()
            .filter(|key| !is_help(key))
            .map(str::to_owned)
            .collect();
        let odd: Vec<_> = used.symmetric_difference(&defined).collect();
        assert!(odd.is_empty(), "{odd:?}");
    }

    #[test]
    #[cfg(feature = "cli")]
    fn a_build_without_the_command_line_has_all_its_messages() {
        let mut used = BTreeSet::new();
        for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
            let path = entry.unwrap().path();
            if !["cli", "serve"].iter().any(|name| path.ends_with(name)) {
                keys_used_under(&path, &mut used);
            }
        }
        let mut own =
            [file_in!("en", "help"), file_in!("en", "terminal")].into_iter().flat_map(entries);
        assert_eq!(own.find(|(key, _)| used.contains(*key)), None);
    }

    #[test]
    fn spanish_says_tu_and_digito() {
        let text = (SOURCES[1].concat() + include_str!("../../web/page/spanish.js")).to_lowercase();
        let words: BTreeSet<&str> = text.split(|c: char| !c.is_alphabetic()).collect();
        let barred = "cifra cifras usted abra añada copie deje ejecute elija empiece escriba guarde indique \
                      inténtelo ponga pruebe pulse seleccione supongamos teclee vuelva";
        assert_eq!(barred.split(' ').find(|word| words.contains(word)), None);
        assert!(words.contains("dígito") && words.contains("escribe"));
    }

    #[test]
    fn lists_read_naturally() {
        assert_eq!(Value::all([1, 2, 3]).text(Language::English), "1, 2 and 3");
        assert_eq!(Value::any([7, 8]).text(Language::Spanish), "7 u 8");
        assert_eq!(Value::any([7]).text(Language::Spanish), "7");
    }
}
