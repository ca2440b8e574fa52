//! What a person can do to settle a doubt. The command line names its options; the page offers
//! the same choices as buttons.

use super::{Message, Value};

/// One value for an option that the command line and the routes share.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    /// `rules` or `cages`.
    pub option: &'static str,
    pub value: String,
    pub label: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    /// For the command line. It brings its own punctuation, so its message reads well without it.
    pub words: Message,
    pub choices: Vec<Choice>,
}

impl Message {
    /// These words as advice, to go into another message.
    pub(crate) fn advising(self, choices: impl IntoIterator<Item = Choice>) -> Value {
        Value::Advice(Advice { words: self, choices: choices.into_iter().collect() })
    }

    /// Takes out what names the command line's options, and returns the choices that it stood for.
    pub(crate) fn take_advice(&mut self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for (_, value) in &mut self.values {
            match value {
                Value::Message(inner) => choices.extend(inner.take_advice()),
                Value::Advice(advice) => {
                    choices.append(&mut advice.choices);
                    *value = Value::Text(String::new());
                }
                _ => {}
            }
        }
        choices
    }
}
