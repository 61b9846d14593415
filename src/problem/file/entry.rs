//! A key of the file with its value, which knows where it stands, so that each mistake gets its line.

use crate::error::{Error, ErrorCode};
use crate::messages::{Argument, Phrase, problem_files::*, say};
use crate::problem::Interval;
use crate::problem::template::Flaw;
use crate::read::Fault;
use std::ops::Range;
use toml::de::{DeTable, DeValue};

#[derive(Clone)]
pub struct Entry<'a> {
    file: &'a str,
    pub key: &'a str,
    pub value: &'a DeValue<'a>,
    /// From the start of the key to the end of the value.
    span: Range<usize>,
}

/// The entries of a table, in the order of the file.
pub struct Table<'a> {
    file: &'a str,
    at: usize,
    pub entries: Vec<Entry<'a>>,
}

pub fn fault(file: &str, at: usize, cause: impl Into<Phrase>) -> Error {
    Fault::new(ErrorCode::BadProblem, at, cause).located_in(file)
}

impl<'a> Table<'a> {
    pub fn new(file: &'a str, table: &'a DeTable<'a>, at: usize) -> Self {
        let entry = |(key, value): (&'a toml::Spanned<_>, &'a toml::Spanned<_>)| {
            let span = key.span().start..value.span().end.max(key.span().end);
            Entry { file, key: std::borrow::Cow::as_ref(key.get_ref()), value: value.get_ref(), span }
        };
        let mut entries: Vec<Entry> = table.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.span.start);
        Self { file, at, entries }
    }

    pub fn get(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// `like` is an example of its value.
    pub fn require(&self, key: &str, like: &str) -> Result<&Entry<'a>, Error> {
        self.get(key).ok_or_else(|| self.fault(say!(FILE_MISSING, key, like)))
    }

    /// The table under `key`, which is empty if there is none.
    pub fn table(&self, key: &str) -> Result<Table<'a>, Error> {
        self.get(key).map_or(Ok(Table { file: self.file, at: 0, entries: Vec::new() }), Entry::table)
    }

    pub fn only(self, keys: &[&str]) -> Result<Self, Error> {
        match self.entries.iter().find(|entry| !keys.contains(&entry.key)) {
            Some(entry) => Err(entry.unknown_key(keys.iter().copied())),
            None => Ok(self),
        }
    }

    pub fn fault(&self, cause: impl Into<Phrase>) -> Error {
        fault(self.file, self.at, cause)
    }
}

impl<'a> Entry<'a> {
    pub fn fault(&self, cause: impl Into<Phrase>) -> Error {
        fault(self.file, self.span.start, cause)
    }

    pub fn flaw(&self, Flaw { near, cause }: Flaw) -> Error {
        let text = self.file.get(self.span.clone()).unwrap_or_default();
        let value = if near.is_empty() { 0 } else { text.find('=').unwrap_or(0) };
        fault(self.file, self.span.start + text[value..].find(&near).map_or(0, |at| value + at), cause)
    }

    /// Moves an error in the text of this string to its line of the file.
    pub fn inner_fault(&self, line: Option<u32>, cause: impl Into<Phrase>) -> Error {
        let text = self.file.get(self.span.clone()).unwrap_or_default();
        let opens_alone = text.lines().next().is_some_and(|first| first.ends_with("\"\"\"") || first.ends_with("'''"));
        let skipped = line.map_or(0, |line| line as usize - usize::from(!opens_alone));
        let offset: usize = text.split_inclusive('\n').take(skipped).map(str::len).sum();
        fault(self.file, self.span.start + if offset < text.len() { offset } else { 0 }, cause)
    }

    pub fn unknown_key<'b>(&self, known: impl Iterator<Item = &'b str>) -> Error {
        self.fault(say!(FILE_UNKNOWN_KEY, self.key, known.map(Argument::from).collect::<Vec<_>>()))
    }

    pub fn expected(&self, like: &str) -> Error {
        self.fault(say!(FILE_EXPECTED, self.key, like))
    }

    pub fn table(&self) -> Result<Table<'a>, Error> {
        let table = self.value.as_table().ok_or_else(|| self.fault(say!(FILE_NEEDS_TABLE, self.key)))?;
        Ok(Table::new(self.file, table, self.span.start))
    }

    pub fn text(&self) -> Result<&'a str, Error> {
        self.value.as_str().ok_or_else(|| self.fault(say!(FILE_NEEDS_TEXT, self.key)))
    }

    /// A text, or a number as it is written.
    pub fn word(&self) -> Result<&'a str, Error> {
        match self.value {
            DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
            DeValue::Float(number) => Ok(number.as_str()),
            _ => self.text(),
        }
    }

    pub fn parsed<Value>(&self, parse: impl FnOnce(&'a str) -> Result<Value, Flaw>) -> Result<Value, Error> {
        parse(self.word()?).map_err(|flaw| self.flaw(flaw))
    }

    pub fn number<Value: std::str::FromStr>(&self, like: &str, is_valid: fn(&Value) -> bool) -> Result<Value, Error> {
        self.word().ok().and_then(|word| word.parse().ok()).filter(is_valid).ok_or_else(|| self.expected(like))
    }

    pub fn interval(&self) -> Result<Interval, Error> {
        self.word().ok().and_then(Interval::parse).ok_or_else(|| self.fault(say!(FILE_BAD_INTERVAL, self.key)))
    }
}
