//! Leaves out HTML, Markdown's fences, code spans and escapes, and the quotes of a string that holds several lines.

use super::{Span, Spanned, Symbols, characters, has_any, length_while};
use crate::read::repair::Repair;

/// Without one of these, `<` is more likely a cell or a comparison than a tag.
const HTML_SIGNS: [&str; 10] = ["</", "<!--", "<br", "<BR", "<p>", "<pre>", "<div", "<li>", "<img ", "<hr"];
const INLINE_TAGS: &str = "a b i u s em strong span font code tt samp kbd mark var small big wbr";
/// What may be glued to the data after a fence.
const PLAIN_LANGUAGES: [&[u8]; 5] = [b"plaintext", b"plain", b"text", b"txt", b"maze"];

/// `None` if `text` has no markup. `is_inner` says that one layer has been removed from it already.
pub fn strip(text: &[u8], symbols: &mut Symbols, is_inner: bool) -> Option<Spanned> {
    let has_marks = has_any(text, b"<&`~\\");
    let has_long_strings = !is_inner && [&b"\"\"\""[..], b"'''", b"R\"("].iter().any(|mark| find(text, mark).is_some());
    if !has_marks && !has_long_strings {
        return None;
    }
    let is_html = HTML_SIGNS.iter().any(|sign| find(text, sign.as_bytes()).is_some());
    // A tilde is also a symbol of many mazes.
    let has_tilde_fences = find(text, b"~~~").is_some()
        && text.split(|&byte| byte == b'\n').filter(|line| line.contains(&b'~')).all(|line| {
            line.trim_ascii().strip_prefix(b"~~~").is_some_and(|language| language.iter().all(u8::is_ascii_lowercase))
        })
        && text.iter().filter(|&&byte| byte == b'~').count() % 6 == 0;
    let mut stripper =
        Stripper { text, symbols, out: Spanned::default(), is_html, has_tilde_fences, state: State::default() };
    let figures = if is_html { figures(text) } else { Vec::new() };
    let mut is_changed = !figures.is_empty();
    for part in if is_changed { figures } else { std::iter::once(0..text.len()).collect() } {
        is_changed |= stripper.strip(part.clone());
        stripper.out.extend(b"\n\n", part.end, 0);
    }
    is_changed.then(|| stripper.out.close(text.len()))
}

fn find(text: &[u8], word: &[u8]) -> Option<usize> {
    memchr::memmem::find(text, word)
}

pub fn has_figures(text: &[u8]) -> bool {
    !figures(text).is_empty()
}

/// What the `<maze-lab>` elements of a page hold. The page's other text is not read then.
fn figures(text: &[u8]) -> Vec<Span> {
    let (mut figures, mut at) = (Vec::new(), 0);
    while let Some(open) = memchr::memchr(b'<', &text[at..]).map(|found| at + found) {
        let rest = &text[open..];
        let (is_figure, is_script) = (rest.starts_with(b"<maze-lab"), rest.starts_with(b"<script"));
        at = open + 1;
        if is_figure || is_script {
            let Some(close) = find(rest, if is_figure { b"</maze-lab" } else { b"</script" }) else { break };
            let inside = find(&rest[..close], b">").map(|end| open + end + 1..open + close);
            figures.extend(inside.filter(|inside| is_figure && !text[inside.clone()].trim_ascii().is_empty()));
            at = open + close;
        }
    }
    figures
}

struct Stripper<'a> {
    text: &'a [u8],
    symbols: &'a mut Symbols,
    out: Spanned,
    is_html: bool,
    has_tilde_fences: bool,
    state: State,
}

#[derive(Default)]
struct State {
    in_code_span: bool,
    in_raw_string: bool,
    /// Where the quote stands that closes a string of several lines.
    string_end: Option<usize>,
    /// Quotes before this place are known to open no such string.
    plain_until: usize,
    cells_in_table_row: usize,
    /// How much had been written when the latest block opened.
    block_start: Option<usize>,
}

impl Stripper<'_> {
    /// Returns whether there was any markup.
    fn strip(&mut self, part: Span) -> bool {
        let is_plain = |byte| b"<&`~\\\"'R)-".iter().fold(true, |is_plain, &mark| is_plain & (byte != mark));
        let (text, mut kept, mut at, mut is_changed) = (&self.text[..part.end], part.start, part.start, false);
        loop {
            at += length_while(&text[at..], is_plain);
            self.out.extend(&text[kept..at], kept, 1);
            if at == text.len() {
                return is_changed;
            }
            let is_cell = self.symbols.is_in_legend(text[at]) && !b"<&-R".contains(&text[at]);
            match if is_cell { None } else { self.remove(&text[at..], at) } {
                Some(rest) => (at, kept, is_changed) = (text.len() - rest.len(), text.len() - rest.len(), true),
                None => (at, kept) = (at + 1, at),
            }
        }
    }

    /// Handles the markup that `text` begins with, if any, and returns what follows it.
    fn remove<'a>(&mut self, text: &'a [u8], at: usize) -> Option<&'a [u8]> {
        let run = text.iter().take(16).take_while(|&&byte| byte == text[0]).count();
        let (rest, breaks_line) = match text {
            [b'<', b'!', b'-', b'-', rest @ ..] | [b'-', b'-', b'>', rest @ ..] if self.is_html => (rest, true),
            [b'<', ..] if self.is_html => (self.remove_tag(text, at)?, false),
            [b'&', ..] => (self.decode_entity(text, at)?, false),
            [b'`', ..] if run >= 3 => (after_language(&text[run..]), true),
            [b'~', ..] if self.has_tilde_fences => (after_language(&text[run..]), true),
            [b'`', ..] => {
                let line = &text[run..][..length_while(&text[run..], |byte| (byte != b'`') & (byte != b'\n'))];
                let closes = std::mem::take(&mut self.state.in_code_span);
                self.state.in_code_span = !closes && text.get(run + line.len()) == Some(&b'`');
                (&text[run..], !closes && !self.state.in_code_span)
            }
            [b'"' | b'\'', ..] if run == 3 => (&text[run..], true),
            [b'R', b'"', b'(', rest @ ..] => {
                self.state.in_raw_string = true;
                (rest, true)
            }
            [b')', b'"', rest @ ..] if std::mem::take(&mut self.state.in_raw_string) => (rest, true),
            [b'"' | b'\'', ..] => return self.remove_quote(text, at),
            [b'\\', b'r', rest @ ..] if self.state.string_end.is_some() => return Some(rest),
            [b'\\', b'n', rest @ ..] if self.state.string_end.is_some() => {
                self.out.push(b'\n', at);
                return Some(rest);
            }
            [b'\\', mark, ..] if b"*_#.%@$+-|[]\n".contains(mark) => (&text[1..], false),
            _ => return None,
        };
        if breaks_line {
            self.out.push(b'\n', at);
        }
        self.out.note(Repair::Markup);
        Some(rest)
    }

    /// A string with `\n` in it becomes lines, together with the strings that are joined to it.
    fn remove_quote<'a>(&mut self, text: &'a [u8], at: usize) -> Option<&'a [u8]> {
        let is_closing = self.state.string_end == Some(at);
        if !is_closing && (at < self.state.plain_until || self.state.string_end.is_some_and(|end| end > at)) {
            return None;
        }
        let glue =
            if is_closing { 1 + text[1..].iter().take_while(|byte| b" \t\n+\\".contains(byte)).count() } else { 0 };
        let inside = text[glue..].strip_prefix(&text[..1]).and_then(|rest| {
            let length = rest.iter().position(|&byte| byte == text[0] || byte == b'\n')?;
            (rest[length] == text[0]).then_some(&rest[..length])
        });
        let end = inside.map(|inside| at + glue + 1 + inside.len());
        self.state.string_end =
            end.filter(|_| is_closing || inside.is_some_and(|inside| inside.windows(2).any(|two| two == b"\\n")));
        if !is_closing && self.state.string_end.is_none() {
            self.state.plain_until = end.unwrap_or(at) + 1;
            return None;
        }
        let goes_on = is_closing && end.is_some();
        if !goes_on && self.out.bytes.last() != Some(&b'\n') {
            self.out.push(b'\n', at);
        }
        self.out.note(Repair::SourceCode);
        Some(&text[if goes_on { glue + 1 } else { 1 }..])
    }

    fn remove_tag<'a>(&mut self, text: &'a [u8], at: usize) -> Option<&'a [u8]> {
        let closing = text.get(1) == Some(&b'/');
        let rest = &text[1 + usize::from(closing)..];
        let (name, rest) =
            rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'-').count());
        if !name.first()?.is_ascii_alphabetic() || !b" />".contains(rest.first()?) {
            return None;
        }
        // A tag never runs past its line, or a comparison in source code could swallow a maze.
        let after = rest[rest.iter().position(|byte| b"<>\n".contains(byte))?..].strip_prefix(b">")?;
        let is = |names: &str| names.split(' ').any(|known| known.as_bytes().eq_ignore_ascii_case(name));
        let (out, state) = (&mut self.out, &mut self.state);
        if is(INLINE_TAGS) {
            return Some(after);
        }
        if is("td th") {
            if !closing && state.cells_in_table_row > 0 {
                out.push(b'\t', at);
            }
            state.cells_in_table_row += 1;
            return Some(if closing { after.trim_ascii_start() } else { after });
        }
        let closes_empty_block = closing && state.block_start == Some(out.bytes.len());
        if is("br") || closes_empty_block || out.bytes.last().is_some_and(|&last| last != b'\n') {
            out.push(b'\n', at);
        }
        state.block_start = (!closing && is("div p li")).then_some(out.bytes.len());
        if is("tr") {
            state.cells_in_table_row = 0;
            return Some(after.trim_ascii_start());
        }
        if closing && is("pre table") {
            out.push(b'\n', at);
        }
        Some(after[after.iter().take_while(|&&byte| byte == b' ').count()..].strip_prefix(b"\n").unwrap_or(after))
    }

    fn decode_entity<'a>(&mut self, text: &'a [u8], at: usize) -> Option<&'a [u8]> {
        let (entity, rest) = text.split_at(text.iter().take(34).position(|&byte| byte == b';')? + 1);
        let decoded = html_escape::decode_html_entities(std::str::from_utf8(entity).ok()?);
        if decoded.chars().count() > 1 {
            return None;
        }
        characters::put(&decoded, at, self.symbols, &mut self.out);
        Some(rest)
    }
}

/// Skips the word after a fence.
fn after_language(text: &[u8]) -> &[u8] {
    let length = text.iter().take_while(|byte| byte.is_ascii_lowercase() || **byte == b'+').count();
    let is_row =
        length > 1 && text[..length].iter().all(|byte| b"abcderx+".contains(byte)) && !text.starts_with(b"c++");
    if text.get(length) == Some(&b'\n') && !is_row {
        return &text[length..];
    }
    PLAIN_LANGUAGES.iter().find_map(|word| text.strip_prefix(*word)).unwrap_or(text)
}
