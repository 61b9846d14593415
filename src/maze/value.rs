//! A setting's value, as a header writes it.

use crate::messages::{Phrase, reading, rules as words, say};

pub trait Value: Sized {
    fn read(name: &str, text: &str) -> Result<Self, Phrase>;
    fn write(&self) -> String;

    /// Empty unless it is one of a few names.
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

impl Value for u32 {
    fn read(name: &str, text: &str) -> Result<Self, Phrase> {
        let number = text.parse().ok().filter(|_| !text.starts_with('+'));
        number.ok_or_else(|| say!(reading::BAD_COUNT_SETTING, name, text))
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for u16 {
    fn read(name: &str, text: &str) -> Result<Self, Phrase> {
        text.parse().map_err(|_| say!(words::BAD_PRICE, name, text))
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

/// A limit, or `any`.
impl Value for Option<u32> {
    fn read(name: &str, text: &str) -> Result<Self, Phrase> {
        (text != "any").then(|| u32::read(name, text).map_err(|_| say!(words::BAD_LIMIT, name, text))).transpose()
    }

    fn write(&self) -> String {
        self.map_or("any".into(), |limit| limit.to_string())
    }
}
