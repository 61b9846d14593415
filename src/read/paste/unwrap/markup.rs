//! Removes HTML, Markdown's fences, bold and escapes, and the marks that open and close a block of code.

use super::characters::put_character;
use super::rewrite::Rewrite;
use crate::read::paste::look::{is_among, long_span, look, span};
use crate::read::paste::repair::Repair;

const INLINE_TAGS: &[u8] = b"a b i u s em strong span font code tt samp kbd mark var small big wbr";

pub fn strip(mut text: &[u8], out: &mut Rewrite) {
    let mut state = State::default();
    loop {
        let is_plain = |byte| b"<&`~\"'*_/\\R)-".iter().fold(true, |is_plain, &mark| is_plain & (byte != mark));
        let mut rest = long_span(text, is_plain).1;
        // A lone quote is no markup, and a matrix of characters has two for each cell.
        while let [quote @ (b'"' | b'\''), next, ..] = rest
            && quote != next
        {
            rest = span(&rest[1..], is_plain).1;
        }
        out.keep(&text[..text.len() - rest.len()]);
        let Some(&first) = rest.first() else { return out.break_line(rest) };
        let (run, after_run) = rest.split_at(rest.iter().take_while(|&&byte| byte == first).take(64).count());
        text = match state.remove(rest, run.len(), out) {
            Some(after) => {
                out.note(Repair::Markup);
                after
            }
            None if b"*_".contains(&first) => {
                out.keep(run);
                after_run
            }
            None => {
                out.keep(&rest[..1]);
                &rest[1..]
            }
        };
    }
}

#[derive(Default)]
struct State {
    in_code_span: bool,
    in_raw_string: bool,
    cells_in_table_row: usize,
    /// How much had been written when the latest block opened.
    block_start: Option<usize>,
}

impl State {
    /// Handles the markup that `text` begins with, if any, and returns what follows. Its first byte comes `run` times.
    fn remove<'a>(&mut self, text: &'a [u8], run: usize, out: &mut Rewrite) -> Option<&'a [u8]> {
        let after_run = &text[run..];
        let after_block_mark = match text {
            [mark, ..] if out.symbols.is_cell(*mark) && !b"<&-".contains(mark) => return None,
            [b'<', b'!', b'-', b'-', rest @ ..] | [b'-', b'-', b'>', rest @ ..] => rest,
            [b'<', ..] => return self.remove_tag(text, out),
            [b'&', ..] => return decode_entity(text, out),
            [b'`' | b'~', ..] if run >= 3 => skip_language(after_run),
            [b'"' | b'\'', ..] if run == 3 => after_run,
            [b'`', ..] => {
                let closes_on_this_line = span(after_run, |byte| byte != b'`' && byte != b'\n').1.starts_with(b"`");
                if std::mem::take(&mut self.in_code_span) {
                    return Some(after_run);
                }
                self.in_code_span = closes_on_this_line;
                if closes_on_this_line {
                    return Some(after_run);
                }
                after_run
            }
            [b'/', b'*', ..] => span(&text[1..], |byte| byte == b'*').1,
            [b'*', ..] if after_run.starts_with(b"/") => &after_run[1..],
            [b'*' | b'_', ..] if run == 2 => return Some(after_run),
            [b'R', b'"', b'(', rest @ ..] => {
                self.in_raw_string = true;
                rest
            }
            [b')', b'"', rest @ ..] if std::mem::take(&mut self.in_raw_string) => rest,
            [b'\\', b'*' | b'_' | b'#' | b'.' | b'%' | b'@' | b'+' | b'-' | b'|' | b'[' | b']' | b'\n', ..] => {
                return Some(&text[1..]);
            }
            _ => return None,
        };
        out.put(b'\n', text);
        Some(after_block_mark)
    }

    fn remove_tag<'a>(&mut self, text: &'a [u8], out: &mut Rewrite) -> Option<&'a [u8]> {
        let closing = text.get(1) == Some(&b'/');
        let (name, rest) = span(&text[1 + usize::from(closing)..], |byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if !name.first()?.is_ascii_alphabetic() || !b" />".contains(rest.first()?) {
            return None;
        }
        // A tag never runs past its line, or a comparison in source code could swallow a maze.
        let after = span(rest, |byte| !b"<>\n".contains(&byte)).1.strip_prefix(b">")?;
        let is = |names: &[u8]| is_among(name, names);
        if is(INLINE_TAGS) {
            return Some(after);
        }
        if is(b"td th") {
            if !closing && self.cells_in_table_row > 0 {
                out.put(b'\t', text);
            }
            self.cells_in_table_row += 1;
            return Some(if closing { after.trim_ascii_start() } else { after });
        }
        let closes_empty_block = closing && self.block_start == Some(out.bytes.len());
        if is(b"br") || closes_empty_block {
            out.put(b'\n', text);
        } else {
            out.break_line(text);
        }
        self.block_start = (!closing && is(b"div p li")).then_some(out.bytes.len());
        if is(b"tr") {
            self.cells_in_table_row = 0;
            return Some(after.trim_ascii_start());
        }
        if closing && is(b"pre table") {
            out.put(b'\n', text);
        }
        Some(span(after, |byte| byte == b' ').1.strip_prefix(b"\n").unwrap_or(after))
    }
}

/// Skips the word after a fence, which may be glued to the data.
fn skip_language(text: &[u8]) -> &[u8] {
    let glued =
        [&b"plaintext"[..], b"plain", b"text", b"txt", b"maze"].iter().find_map(|word| text.strip_prefix(*word));
    let (word, rest) = span(text, |byte| byte.is_ascii_lowercase() || byte == b'+');
    let is_language = rest.starts_with(b"\n") && (word.len() == 1 || !look(word).is_row());
    if is_language { rest } else { glued.unwrap_or(text) }
}

fn decode_entity<'a>(text: &'a [u8], out: &mut Rewrite) -> Option<&'a [u8]> {
    let (code, rest) = entity(&text[1..])?;
    put_character(code, text, out);
    Some(rest)
}

fn named_entity(name: &[u8]) -> Option<u32> {
    let index = html_escape::NAMED_ENTITIES.binary_search_by_key(&name, |(known, _)| known).ok()?;
    html_escape::NAMED_ENTITIES[index].1.chars().next().map(u32::from)
}

fn entity(text: &[u8]) -> Option<(u32, &[u8])> {
    let (name, rest) = text.split_at(text.iter().take(34).position(|&byte| byte == b';')?);
    let number = |digits: &[u8], radix| {
        digits
            .iter()
            .try_fold(0, |code: u32, &digit| code.checked_mul(radix)?.checked_add(char::from(digit).to_digit(radix)?))
    };
    let code = match name {
        [b'#', b'x' | b'X', digits @ ..] => number(digits, 16)?,
        [b'#', digits @ ..] => number(digits, 10)?,
        _ => named_entity(name)?,
    };
    (code != 0).then_some((code, &rest[1..]))
}
