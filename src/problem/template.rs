//! Lines of text with fields in braces, such as `Case #{case}: {cost+1}`. Input and output are both described so.

use crate::messages::{Argument, Phrase, problem_files::*, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Part<Field> {
    Text(String),
    Field(Field),
}

/// What is wrong in a value of the file, and the piece of it that shows where.
pub struct Flaw {
    pub near: String,
    pub cause: Phrase,
}

impl Flaw {
    pub fn new(near: &str, cause: impl Into<Phrase>) -> Self {
        Self { near: near.into(), cause: cause.into() }
    }

    pub fn unknown<Name: Into<Argument>>(word: &str, known: impl IntoIterator<Item = Name>) -> Self {
        Self::new(word, say!(FILE_UNKNOWN_WORD, word, known.into_iter().map(Into::into).collect::<Vec<_>>()))
    }
}

/// What `word` stands for in a table of names.
pub fn look_up<Value: Copy>(word: &str, table: &[(&str, Value)]) -> Result<Value, Flaw> {
    let found = table.iter().find(|(name, _)| *name == word);
    found.map(|&(_, value)| value).ok_or_else(|| Flaw::unknown(word, table.iter().map(|&(name, _)| name)))
}

pub fn parse_line<Field>(
    line: &str,
    mut field: impl FnMut(&str) -> Result<Field, Flaw>,
) -> Result<Vec<Part<Field>>, Flaw> {
    let (mut parts, mut rest) = (Vec::new(), line.trim_end());
    while let Some((before, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}').ok_or_else(|| Flaw::new(line, FILE_OPEN_BRACE))?;
        parts.extend((!before.is_empty()).then(|| Part::Text(before.into())));
        let in_braces = |flaw: Flaw| Flaw { near: format!("{{{name}}}"), ..flaw };
        parts.push(Part::Field(field(name.trim()).map_err(in_braces)?));
        rest = after;
    }
    parts.extend((!rest.is_empty()).then(|| Part::Text(rest.into())));
    Ok(parts)
}

/// `cost+1` as `("cost", 1)`.
pub fn with_offset(field: &str) -> (&str, i64) {
    let split = |at: usize| Some((field[..at].trim_end(), field[at..].replace(' ', "").parse::<i32>().ok()?.into()));
    field.find(['+', '-']).and_then(split).unwrap_or((field, 0))
}

pub fn fields<Field: Copy>(parts: &[Part<Field>]) -> impl Iterator<Item = Field> {
    parts.iter().filter_map(|part| match part {
        Part::Field(field) => Some(*field),
        Part::Text(_) => None,
    })
}

/// Adds the line to `out`, with its line feed.
pub fn fill<Field: Copy>(parts: &[Part<Field>], out: &mut String, mut value: impl FnMut(Field) -> String) {
    for part in parts {
        match part {
            Part::Text(text) => out.push_str(text),
            Part::Field(field) => out.push_str(&value(*field)),
        }
    }
    out.push('\n');
}

/// The text of each field in `line`, if the rest of it is as the template says. Spaces do not count. A field takes as
/// many bytes as `length` gives for the text that is left.
pub fn capture<'a, Field: Copy>(
    parts: &[Part<Field>],
    mut line: &'a str,
    length: impl Fn(Field, &str) -> usize,
) -> Option<Vec<(Field, &'a str)>> {
    let mut values = Vec::new();
    for part in parts {
        match *part {
            Part::Text(ref text) => {
                for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
                    line = line.trim_start().strip_prefix(symbol)?;
                }
            }
            Part::Field(field) => {
                line = line.trim_start();
                let (value, rest) = line.split_at(Some(length(field, line)).filter(|&length| length > 0)?);
                values.push((field, value));
                line = rest;
            }
        }
    }
    line.trim().is_empty().then_some(values)
}

/// The length of the whole number that `text` begins with.
pub fn number_length(text: &str) -> usize {
    let sign = usize::from(text.starts_with('-'));
    let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 { 0 } else { sign + digits }
}
