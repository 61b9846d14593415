//! The one lexer. It folds a text to one byte for each symbol, leaves out its markup, and cuts it into lines, words and
//! tokens. Each of those is a span, and knows where the user wrote it.

mod characters;
mod markup;
mod spanned;
mod symbols;
mod tokens;

pub use markup::has_figures;
pub use spanned::Spanned;
pub use symbols::{EMPTY, FIRST_BLOCK, FIRST_DOT, OTHER, QUOTED_SPACE, REPLACED, Symbols};
pub use tokens::{Kind, Token, Tokens};

use super::fault::Fault;
use super::legend::Legend;
use super::repair::Repairs;
use crate::error::{Error, ErrorCode};
use crate::messages::{Argument, Phrase};
use std::ops::Range;

/// A stretch of [`Source::bytes`].
pub type Span = Range<usize>;

pub struct Source<'a> {
    /// The text as it was given.
    pub text: &'a str,
    /// ASCII stands for itself and for its look-alikes, `\n` for any line end, and each higher byte for a symbol.
    pub bytes: Vec<u8>,
    pub symbols: Symbols,
    /// Where each byte came from: the characters, then each layer of markup.
    layers: Vec<Spanned>,
}

impl<'a> Source<'a> {
    /// The symbols of `legend` are never taken for look-alikes or markup.
    pub fn new(text: &'a str, legend: Option<&Legend>) -> Self {
        let mut symbols = Symbols::new(legend);
        let mut layers = vec![characters::fold(text, &mut symbols)];
        let mut bytes = std::mem::take(&mut layers[0].bytes);
        // Pages often escape their own HTML, so there may be two layers of it.
        for depth in 0..2 {
            let Some(mut layer) = markup::strip(&bytes, &mut symbols, depth > 0) else { break };
            bytes = std::mem::take(&mut layer.bytes);
            layers.push(layer);
        }
        Self { text, bytes, symbols, layers }
    }

    pub fn all(&self) -> Span {
        0..self.bytes.len()
    }

    pub fn get(&self, span: &Span) -> &[u8] {
        self.bytes.get(span.clone()).unwrap_or_default()
    }

    /// Every line of `span`, without its line end.
    pub fn lines(&self, span: Span) -> impl Iterator<Item = Span> + Clone + use<'_> {
        let mut start = span.start;
        std::iter::from_fn(move || {
            let line = start..memchr::memchr(b'\n', self.get(&(start..span.end))).map_or(span.end, |at| start + at);
            start = line.end + 1;
            (line.start < span.end).then_some(line)
        })
    }

    /// The lines of `span` that hold something, without a margin of `> ` or the spaces at their ends.
    pub fn filled_lines(&self, span: Span) -> impl Iterator<Item = Span> + Clone + use<'_> {
        let unquoted = |line: Span| self.trim(line.start + quote_margin(self.get(&line))..line.end);
        self.lines(span).map(unquoted).filter(|line| !line.is_empty())
    }

    pub fn trim(&self, span: Span) -> Span {
        let rest = self.get(&span).trim_ascii_start();
        let start = span.end - rest.len();
        start..start + rest.trim_ascii_end().len()
    }

    /// The stretches of `span` that white space parts.
    pub fn words(&self, span: Span) -> impl Iterator<Item = Span> + Clone + use<'_> {
        let mut at = span.start;
        std::iter::from_fn(move || {
            let start = span.end - self.get(&(at..span.end)).trim_ascii_start().len();
            at = memchr::memchr3(b' ', b'\t', b'\n', self.get(&(start..span.end))).map_or(span.end, |end| start + end);
            (start < at).then_some(start..at)
        })
    }

    /// The tokens of `span`, as source code and JSON have them. Clone it to look ahead.
    pub fn tokens(&self, span: Span) -> Tokens<'_> {
        Tokens::new(&self.bytes[..span.end], span.start)
    }

    /// The offset in [`Self::text`] of the byte at `at`.
    pub fn origin(&self, at: usize) -> usize {
        self.layers.iter().rev().fold(at, |at, layer| layer.origin(at))
    }

    /// What the user wrote for `span`, markup and all.
    pub fn written(&self, span: &Span) -> &'a str {
        self.text.get(self.origin(span.start)..self.origin(span.end)).unwrap_or_default()
    }

    /// The symbols of `span` as text, without markup.
    pub fn spelling(&self, span: &Span) -> String {
        let symbol = |at: usize| match self.bytes[at] {
            OTHER => self.written(&(at..at + 1)).chars().take(1).collect(),
            byte => self.symbols.text(byte),
        };
        (span.start..span.end.min(self.bytes.len())).map(symbol).collect()
    }

    /// As [`Self::spelling`], with each look-alike as the user typed it.
    fn as_typed(&self, span: Span) -> String {
        let typed = |at: usize| match self.text.get(self.origin(at)..).and_then(|rest| rest.chars().next()) {
            // An ellipsis is three bytes from one place.
            _ if at > span.start && self.origin(at) == self.origin(at - 1) => String::new(),
            Some(character) if !character.is_ascii() && self.bytes[at].is_ascii() => character.into(),
            _ => self.spelling(&(at..at + 1)),
        };
        (span.start..span.end.min(self.bytes.len())).map(typed).collect()
    }

    /// What the lexer repaired within `span`, or at its ends.
    pub fn repairs_in(&self, mut span: Span) -> Repairs {
        self.layers.iter().rev().fold(0, |repairs, layer| {
            let within = layer.repairs_in(&span);
            span = layer.origin(span.start)..layer.origin(span.end);
            repairs | within
        })
    }

    /// An error at the line and column where the user wrote the byte at `at`. If it quotes what stands there, any
    /// look-alikes are put back.
    pub fn fault(&self, code: ErrorCode, at: usize, cause: impl Into<Phrase>) -> Error {
        let mut cause = cause.into();
        if let Some(Argument::Text(quote)) = cause.arguments.first_mut() {
            let span = at..at + quote.chars().count();
            if self.spelling(&span) == *quote {
                *quote = self.as_typed(span);
            }
        }
        Fault::new(code, self.origin(at), cause).located_in(self.text)
    }
}

/// A word of digits alone. A huge one saturates.
pub fn number(word: &[u8]) -> Option<u64> {
    let push = |value: u64, digit: &u8| {
        digit.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    word.iter().try_fold(0, push).filter(|_| !word.is_empty())
}

/// How many bytes at the start of `text` pass `test`. Blocks are tested with no branch, which the compiler makes SIMD.
#[inline(always)]
pub fn length_while(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let passes = |block: &&[u8; 16]| block.iter().fold(0, |failed, &byte| failed | u8::from(!test(byte))) == 0;
    let skipped = text.as_chunks().0.iter().take_while(passes).count() * 16;
    skipped + text[skipped..].iter().take_while(|&&byte| test(byte)).count()
}

pub fn has_any(text: &[u8], marks: &[u8]) -> bool {
    let find = |marks: &[u8]| memchr::memchr3(marks[0], marks[marks.len() / 2], marks[marks.len() - 1], text);
    marks.chunks(3).any(|marks| find(marks).is_some())
}

/// The length of the `> ` marks that a quoted line begins with.
fn quote_margin(line: &[u8]) -> usize {
    let marks = &line[..line.iter().take_while(|byte| b"> \t".contains(byte)).count()];
    if marks.len() == line.len() {
        marks.len()
    } else {
        marks.iter().rposition(|&byte| byte != b'>').map_or(0, |at| at + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::{Kind, Source};

    #[test]
    fn a_token_knows_where_it_was_written() {
        let source = Source::new("标题\r\n> ```json\r\n> ｋ = [-1, “a&amp;b”, 1.0e+00] // note\r\n> ```", None);
        let tokens: Vec<_> = source.tokens(source.all()).skip(1).collect();
        let shown: Vec<_> = tokens.iter().map(|token| source.spelling(&token.span)).collect();
        assert_eq!(shown, ["k", "=", "[", "-1", ",", "a&b", ",", "1.0e+00", "]", "// note"]);
        assert_eq!((tokens[5].kind, source.written(&tokens[5].span)), (Kind::Text, "a&amp;b"));
        let error =
            source.fault(crate::ErrorCode::WrongFormat, tokens[7].span.start, crate::messages::reading::NO_MAZE);
        assert_eq!((error.line, error.column), (Some(3), Some(23)));
    }
}
