//! Text for people. Code makes a [`Message`], a key with values; the words come later, from the
//! files under `locales/`.

mod advice;
mod catalogue;

use advice::Advice;
pub(crate) use advice::Choice;

/// A language that Jaula speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Spanish.
    Spanish,
}

impl Language {
    /// For a name such as `es_ES.UTF-8` or `es-MX,en`; English, unless it is one of ours.
    #[cfg(feature = "cli")]
    pub(crate) fn of_locale(name: &str) -> Language {
        match name.split(|c: char| !c.is_ascii_alphabetic()).next() {
            Some(code) if code.eq_ignore_ascii_case("es") => Language::Spanish,
            _ => Language::English,
        }
    }

    /// Its tag, as in HTML's `lang`.
    #[cfg(feature = "render")]
    pub(crate) fn code(self) -> &'static str {
        ["en", "es"][self as usize]
    }
}

/// Something to say, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub key: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

/// Makes a [`Message`]: `msg!("key", name = value, variable)`.
macro_rules! msg {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message {
            key: $key,
            values: vec![$((stringify!($name), $crate::message::msg!(@value $name $($value)?).into())),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use msg;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Text(String),
    Message(Message),
    Advice(Advice),
    /// Reads "a, b and c".
    All(Vec<Value>),
    /// Reads "a, b or c".
    Any(Vec<Value>),
    /// Reads "a, b or c" after a negation, for which Spanish has its own word.
    NoneOf(Vec<Value>),
    /// The parts one after another, with this between them.
    Joined(Vec<Value>, &'static str),
}

impl Value {
    pub fn all<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::All(items.into_iter().map(Into::into).collect())
    }

    pub fn any<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::Any(items.into_iter().map(Into::into).collect())
    }

    pub fn none_of<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::NoneOf(items.into_iter().map(Into::into).collect())
    }

    pub fn joined<T: Into<Value>>(items: impl IntoIterator<Item = T>, with: &'static str) -> Value {
        Value::Joined(items.into_iter().map(Into::into).collect(), with)
    }
}

macro_rules! values_from {
    ($($source:ty),+ => |$name:ident| $value:expr) => {$(
        impl From<$source> for Value {
            fn from($name: $source) -> Value {
                $value
            }
        }
    )+};
}
pub(crate) use values_from;

values_from!(u8, u32, i32 => |number| Value::Number(number.into()));
values_from!(usize => |number| Value::Number(number as i64));
values_from!(String => |text| Value::Text(text));
values_from!(&str => |text| Value::Text(text.to_string()));
values_from!(Message => |message| Value::Message(message));

/// Whether a terminal would obey `character`: a control character, or one that reorders text.
pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes a user's text safe for a terminal, with visible escapes.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A short, printable excerpt of a user's text, for an error message.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_is_short_and_harmless() {
        assert_eq!(quote("a\u{1b}[2J\tñ"), "a\\u{1b}[2J\\tñ");
        assert_eq!(quote(&"é".repeat(500)), "é".repeat(40) + "…");
    }
}
