//! A bound on the length of a message that costs far less than its words.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::catalogue::{SOURCES, entries};
use super::{Message, Value};

/// For each key, its entry in each language, with all its variants and placeholders.
static ENTRIES: LazyLock<HashMap<&str, Vec<Template>>> = LazyLock::new(|| {
    let mut all = HashMap::<_, Vec<_>>::new();
    for (key, text) in SOURCES.into_iter().flat_map(entries) {
        all.entry(key).or_default().push(Template {
            length: text.len(),
            variables: super::catalogue::variables(text).collect(),
        });
    }
    all
});

struct Template {
    length: usize,
    /// Once for each use.
    variables: Vec<&'static str>,
}

impl Message {
    /// No language makes more characters of it than this.
    pub(crate) fn longest(&self) -> usize {
        let values: Vec<_> =
            self.values.iter().map(|(name, value)| (name, value.longest())).collect();
        let filled = |template: &Template| {
            let uses = template
                .variables
                .iter()
                .filter_map(|used| values.iter().find(|(name, _)| *name == used));
            // A placeholder, as in `{ $name }`, makes way for its value.
            template.length + uses.clone().map(|(_, length)| length).sum::<usize>()
                - uses.map(|(name, _)| name.len() + 1).sum::<usize>()
        };
        ENTRIES[self.key].iter().map(filled).max().unwrap_or(0)
    }
}

impl Value {
    pub(crate) fn longest(&self) -> usize {
        let joined =
            |items: &[Value], gap: usize| items.iter().map(|item| item.longest() + gap).sum();
        match self {
            Value::Number(number) => {
                number.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 2
            }
            Value::Text(text) => text.len(),
            Value::Message(message) => message.longest(),
            Value::Joined(items, with) => joined(items, with.len()),
            Value::All(items) | Value::Any(items) | Value::NoneOf(items) => {
                joined(items, ", ".len()) + " and ".len()
            }
        }
    }
}
