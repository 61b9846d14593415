//! String literals that hold rows. Each goes on a line of its own, and the code between two of them is dropped.

use super::Rewrite;
use crate::read::symbols::{self, Look, count, look, span};

/// The most code that may stand between two rows of one maze, as in `"); grid.push_back("`, spaces aside.
const MAX_GLUE: usize = 48;

pub fn unpack(text: &[u8], out: &mut Rewrite) {
    // `pending` is the text since the last literal taken; `rest` is the part of it not yet searched.
    let (mut pending, mut rest, mut follows_row) = (text, text, false);
    while let Some((literal, after)) = next_literal(&mut rest) {
        let glue = &pending[..pending.len() - after.len() - literal.len() - 2];
        let is_listed_after = follows_row && is_comma(glue);
        if !(holds_row(literal) || is_listed_after || leads_list(literal, after)) {
            continue;
        }
        out.note("source_code", "The rows were taken out of source code.");
        if !follows_row || !is_glue(glue) {
            put_unescaped(glue, out);
            out.put(b"\n", literal);
        } else if closes_list(glue) {
            out.put(b"\n", glue);
        }
        put_unescaped(literal, out);
        out.break_line(after);
        (pending, rest, follows_row) = (after, after, true);
    }
    put_unescaped(pending, out);
}

/// Moves `rest` just past an opening quote, since what looks like one may be an apostrophe or a closing quote.
fn next_literal<'a>(rest: &mut &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
    loop {
        let (&quote, inside) = span(rest, |byte| byte != b'"' && byte != b'\'').1.split_first()?;
        *rest = inside;
        let (literal, after) = span(inside, |byte| !b"\"'\n".contains(&byte));
        if after.first() == Some(&quote) {
            return Some((literal, &after[1..]));
        }
    }
}

fn holds_row(literal: &[u8]) -> bool {
    let is_row = |part: &[u8]| {
        let part = part.trim_ascii();
        let is_one_line_input = symbols::leading_pair(part).is_some();
        let is_format = part.contains(&b'%') && count(part, |byte| byte.is_ascii_lowercase() && byte != b'o') > 0;
        part.len() > 1
            && !is_format
            && (is_one_line_input || matches!(look(part), Look::Row | Look::Letters | Look::Bits))
    };
    let mut parts = literal.split(|&byte| byte == b'\\');
    parts.next().is_some_and(is_row) || parts.any(|part| part.strip_prefix(b"n").is_some_and(is_row))
}

/// Whether a literal that is no row itself is listed right before one, as a damaged first row would be.
fn leads_list(literal: &[u8], after: &[u8]) -> bool {
    let (glue, mut rest) = span(after, |byte| b", \t\n+".contains(&byte));
    literal.len() > 1
        && !glue.is_empty()
        && matches!(rest, [b'"' | b'\'', ..])
        && next_literal(&mut rest).is_some_and(|(next, _)| holds_row(next))
}

fn is_comma(glue: &[u8]) -> bool {
    !glue.is_empty() && symbols::only(glue, b", \t\n+")
}

/// A bracket closes before any opens: not an index, as in `grid[1] =`.
fn closes_list(code: &[u8]) -> bool {
    matches!(span(code, |byte| !b"[]{}".contains(&byte)).1, [b']' | b'}', ..])
}

fn is_glue(code: &[u8]) -> bool {
    let is_short = count(code, |byte| !byte.is_ascii_whitespace()) <= MAX_GLUE;
    let holds_data = || {
        code.split(|&byte| byte == b'\n')
            .any(|line| matches!(look(line.trim_ascii()), Look::Row | Look::Near | Look::Size))
    };
    is_short && count(code, |byte| byte == b'"' || byte == b'\'') == 0 && !holds_data()
}

/// Copies `text`, with a real line feed for each `\n`.
fn put_unescaped(mut text: &[u8], out: &mut Rewrite) {
    loop {
        let (plain, rest) = span(text, |byte| byte != b'\\');
        out.keep(plain);
        text = match rest {
            [] => return,
            [_, b'r', b'\\', b'n', after @ ..] | [_, b'n', after @ ..] => {
                out.note("source_code", "The rows were taken out of source code.");
                out.put(b"\n", rest);
                after
            }
            [_, after @ ..] => {
                out.keep(&rest[..1]);
                after
            }
        };
    }
}
