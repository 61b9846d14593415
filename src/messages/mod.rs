//! The English catalogue. A note or an error is a [`Phrase`]: a key and its arguments, so that a page can word it in
//! another language.
//!
//! In a template, `{0}` is the first argument, and `{0|key|keys}` is the word that agrees with its number.

pub mod checking;
#[allow(dead_code, reason = "a page has no use for these")]
pub mod command;
pub mod general;
pub mod options;
pub mod pictures;
pub mod problem_files;
pub mod problems;
pub mod reading;
pub mod rules;
pub mod solving;
pub mod steps;
pub mod walking;
pub mod watching;

use std::fmt;

/// Every area's templates.
pub const AREAS: &[&[&Template]] = &[
    checking::ALL,
    general::ALL,
    pictures::ALL,
    problem_files::ALL,
    problems::ALL,
    options::ALL,
    reading::ALL,
    rules::ALL,
    solving::ALL,
    steps::ALL,
    walking::ALL,
    watching::ALL,
];

#[derive(Debug, PartialEq, Eq)]
pub struct Template {
    pub key: &'static str,
    pub english: &'static str,
}

/// Declares one area's templates, each a constant whose name is its key.
macro_rules! catalogue {
    ($($key:ident = $english:expr;)+) => {
        $(pub const $key: &$crate::messages::Template =
            &$crate::messages::Template { key: stringify!($key), english: $english };)+

        pub const ALL: &[&$crate::messages::Template] = &[$($key),+];
    };
}
pub(crate) use catalogue;

/// A phrase from a template and its arguments.
macro_rules! say {
    ($template:expr $(, $argument:expr)* $(,)?) => {
        $crate::messages::Phrase::new($template, &[$($crate::messages::Argument::from($argument)),*])
    };
}
pub(crate) use say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub template: &'static Template,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(u64),
    /// The user's own text or a name from the API, which is the same in every language.
    Text(String),
    Phrase(Phrase),
    List(Vec<Argument>),
}

impl Phrase {
    pub fn new(template: &'static Template, arguments: &[Argument]) -> Self {
        Self { template, arguments: arguments.to_vec() }
    }

    pub fn english(&self) -> String {
        let (mut out, mut rest) = (String::new(), self.template.english);
        while let Some((before, slot)) = rest.split_once('{') {
            out.push_str(before);
            let argument = slot.bytes().next().and_then(|digit| self.arguments.get(usize::from(digit ^ b'0')));
            let Some((argument, (slot, after))) = argument.zip(slot.split_once('}')) else {
                out.push('{');
                rest = slot;
                continue;
            };
            match slot.split_once('|').and_then(|(_, words)| words.split_once('|')) {
                Some((one, many)) => out.push_str(if matches!(argument, Argument::Number(1)) { one } else { many }),
                None => argument.write(&mut out),
            }
            rest = after;
        }
        out + rest
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.english())
    }
}

impl Argument {
    fn write(&self, out: &mut String) {
        match self {
            Self::Number(number) => out.push_str(&number.to_string()),
            Self::Text(text) => out.push_str(text),
            Self::Phrase(phrase) => out.push_str(&phrase.english()),
            Self::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    out.push_str(if index == 0 { "" } else { ", " });
                    item.write(out);
                }
            }
        }
    }
}

macro_rules! arguments {
    ($($type:ty => |$value:ident| $argument:expr;)+) => {
        $(impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        })+
    };
}

arguments! {
    u32 => |number| Self::Number(number.into());
    u64 => |number| Self::Number(number);
    usize => |number| Self::Number(number as u64);
    char => |text| Self::Text(text.into());
    &str => |text| Self::Text(text.into());
    String => |text| Self::Text(text);
    Phrase => |phrase| Self::Phrase(phrase);
    &'static Template => |template| Self::Phrase(template.into());
    Vec<Argument> => |items| Self::List(items);
}

impl From<&'static Template> for Phrase {
    fn from(template: &'static Template) -> Self {
        Self::new(template, &[])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_fill_slots_and_are_never_read_as_templates() {
        let template = &Template { key: "", english: "{0} {0|key|keys} in {{1}}: {2}" };
        let list = vec![Argument::from("a"), 'b'.into()];
        assert_eq!(say!(template, 1u32, "{0}", list.clone()).to_string(), "1 key in {{0}}: a, b");
        assert_eq!(say!(template, 0u32, "", list).to_string(), "0 keys in {}: a, b");
    }

    #[test]
    fn no_two_templates_share_a_key() {
        let mut keys = std::collections::HashSet::new();
        assert_eq!(AREAS.concat().into_iter().find(|template| !keys.insert(template.key)), None);
    }
}
