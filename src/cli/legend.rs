//! The flags that say what a file's bytes and symbols mean, and the advice that names them.

use crate::error::{Error, ErrorCode};
use crate::messages::{Phrase, command, say};
use crate::read::{ReadOptions, meaning_of, survey};
use encoding_rs::Encoding;

pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(command::NEEDS_ENCODING.english)
}

/// The flag that would get past `error`, if one would.
pub fn advice(error: &Error, text: &str) -> Option<Phrase> {
    let is_misdecoded = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    if error.symbols.iter().any(|(symbol, _)| is_misdecoded(symbol))
        || (error.code == ErrorCode::NoMaze && is_misdecoded(text))
    {
        return Some(command::USE_ENCODING.into());
    }
    match error.code {
        ErrorCode::NoEnds if error.symbols.is_empty() => return Some(command::USE_ENDS.into()),
        ErrorCode::ShortRow => return Some(command::USE_PAD.into()),
        _ if error.symbols.is_empty() => return None,
        _ => {}
    }
    let entries = survey(text, &ReadOptions::default(), None).symbols.into_iter();
    let entries: Vec<String> = entries.map(|(symbol, _, tile)| format!("{symbol}={}", meaning_of(tile))).collect();
    let is_printable = !error.symbols.iter().any(|(symbol, _)| symbol.contains(char::is_control));
    (!entries.is_empty() && is_printable).then(|| say!(command::USE_LEGEND, entries.join(",").replace('\'', r"'\''")))
}
