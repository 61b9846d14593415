//! The tokens that JSON and most programming languages share.

use super::{Span, length_while, quote_margin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Letters, digits and `_`, or symbols beyond ASCII.
    Word,
    /// As in `12`, `-1`, `0.` or `1.0e+00`.
    Number,
    /// A string that closes on its line. Its span leaves the quotes out.
    Text,
    /// `[`, `{` or `(`.
    Open,
    Close,
    /// From `//`, `-- ` or `#` to the end of the line, or from `/*` to `*/`. In `[#, #]`, each `#` is a mark.
    Comment,
    /// Any other byte, such as a comma.
    Mark,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// The byte that it begins with, which for a string is its quote.
    pub first: u8,
}

/// White space and the `> ` margins of later lines are passed over.
#[derive(Clone)]
pub struct Tokens<'a> {
    bytes: &'a [u8],
    /// Just past the latest token.
    pub at: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(bytes: &'a [u8], at: usize) -> Self {
        Self { bytes, at }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        let mut start = self.at;
        while self.bytes.get(start)?.is_ascii_whitespace() {
            start += 1 + if self.bytes[start] == b'\n' { quote_margin(&self.bytes[start + 1..]) } else { 0 };
        }
        let text = &self.bytes[start..];
        let line = || length_while(text, |byte| byte != b'\n');
        let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
        let (kind, length) = match text {
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => (Kind::Number, number_length(text)),
            [b'[' | b'{' | b'(', ..] => (Kind::Open, 1),
            [b']' | b'}' | b')', ..] => (Kind::Close, 1),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => (Kind::Word, text.iter().take_while(is_in_word).count()),
            [0x80..=0xff, ..] => (Kind::Word, text.iter().take_while(|byte| !byte.is_ascii()).count()),
            [b'"' | b'\'', ..] => string_length(text).map_or((Kind::Mark, 1), |length| (Kind::Text, length)),
            [b'#', b',' | b']' | b'}', ..] => (Kind::Mark, 1),
            // As Go prints a list.
            [b'#', b' ', _, b' ' | b']', ..]
                if matches!(self.bytes[..start], [.., b'['] | [.., b' ' | b'[', b'#' | b'.' | b'A'..=b'Z', b' ']) =>
            {
                (Kind::Mark, 1)
            }
            [b'#', ..] | [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => (Kind::Comment, line()),
            [b'/', b'*', ..] => (Kind::Comment, memchr::memmem::find(text, b"*/").map_or(text.len(), |at| at + 2)),
            [b'\\', b'"' | b'\'', ..] => (Kind::Mark, 2),
            _ => (Kind::Mark, 1),
        };
        self.at = start + length;
        let quotes = usize::from(kind == Kind::Text);
        Some(Token { kind, span: start + quotes..self.at - quotes, first: text[0] })
    }
}

#[inline]
fn number_length(text: &[u8]) -> usize {
    let digits_from = |at: usize| at + text[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut length = digits_from(1);
    if text.get(length) == Some(&b'.') && text.get(length + 1) != Some(&b'.') {
        length = digits_from(length + 1);
    }
    match text[length..] {
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => digits_from(length + 2),
        _ => length,
    }
}

#[inline]
fn string_length(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *text.get(at).filter(|&&byte| byte != b'\n')? != text[0] {
        at += 1 + usize::from(text[at] == b'\\');
    }
    Some(at + 1)
}
