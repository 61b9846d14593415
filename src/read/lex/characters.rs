//! Turns UTF-8 into one byte for each symbol as a person sees it, with one kind of line end and ASCII for look-alikes.

use super::{EMPTY, FIRST_DOT, Spanned, Symbols, length_while};
use crate::read::repair::Repair;
use rustc_hash::FxHashMap;

/// How many different symbols are remembered, so that a large maze looks each one up only once.
const MOST_REMEMBERED: usize = 4096;

pub fn fold(text: &str, symbols: &mut Symbols) -> Spanned {
    let (mut out, mut at, mut known) = (Spanned::default(), 0, FxHashMap::<&str, u8>::default());
    out.bytes.reserve(text.len());
    let is_plain = |byte: u8| (byte.wrapping_sub(b' ') < 95) | (byte == b'\n') | (byte == b'\t');
    while at < text.len() {
        if is_plain(text.as_bytes()[at]) {
            let mut end = at + length_while(&text.as_bytes()[at..], is_plain);
            // The last one may begin a longer symbol, such as a keycap.
            end -= usize::from(text.as_bytes()[end - 1] > b' ' && text[end..].starts_with(is_modifier));
            out.extend(&text.as_bytes()[at..end], at, 1);
            if std::mem::replace(&mut at, end) < end {
                continue;
            }
        }
        let symbol = first_symbol(&text[at..]);
        // A dash among cells is a cell, and not the hyphens of line art.
        let is_cell = |byte: &u8| matches!(byte, b'.' | b'#' | b'0'..=b'9' | b'A'..=b'Z');
        let is_among_cells = || {
            out.bytes.last().is_some_and(|byte| is_cell(byte) || !byte.is_ascii())
                || text.as_bytes().get(at + symbol.len()).is_some_and(is_cell)
        };
        match known.get(symbol) {
            Some(&byte) => put_byte(byte, at, symbols, &mut out),
            None if matches!(symbol, "–" | "—") && is_among_cells() => out.push(symbols.byte(symbol), at),
            None => {
                let byte = put(symbol, at, symbols, &mut out).filter(|_| known.len() < MOST_REMEMBERED);
                known.extend(byte.map(|byte| (symbol, byte)));
            }
        }
        at += symbol.len();
    }
    out.close(text.len())
}

/// An accent, a skin tone or the like, which belongs to the character before it.
fn is_modifier(character: char) -> bool {
    matches!(u32::from(character), 0x300..=0x36f | 0x20e3 | 0xfe0f | 0x1f3fb..=0x1f3ff | 0xe0020..=0xe007f)
}

fn first_symbol(text: &str) -> &str {
    // UTF-16 with no mark has a NUL within its line ends.
    if let Some(end) = ["\r\n", "\r\0\n"].iter().find(|end| text.starts_with(**end)) {
        return &text[..end.len()];
    }
    let is_flag = |character| ('\u{1f1e6}'..='\u{1f1ff}').contains(&character);
    let mut characters = text.char_indices();
    let mut previous = characters.next().map_or(' ', |(_, first)| first);
    let end = characters.find(|&(at, next)| {
        let is_joined =
            (previous >= '\u{2190}' && next == '\u{200d}') || (previous == '\u{200d}' && next >= '\u{2190}');
        let goes_on =
            previous > ' ' && (is_modifier(next) || is_joined || (at == 4 && is_flag(previous) && is_flag(next)));
        previous = next;
        !goes_on || at > 64
    });
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// Writes a symbol that stood at `from`. Returns its byte, if it has no ASCII form.
pub fn put(symbol: &str, from: usize, symbols: &mut Symbols, out: &mut Spanned) -> Option<u8> {
    let code = u32::from(symbol.chars().next()?);
    let is_in_legend =
        code > 0x7f && symbols.has_legend && symbols.find(symbol).is_some_and(|byte| symbols.is_in_legend(byte));
    let (bytes, repair): (&[u8], _) = match code {
        _ if is_in_legend => (b"", None),
        0 | 0x1a | 0xad | 0x200b..=0x200f | 0x2060 | 0xfe0e | 0xfe0f | 0xfeff => return None,
        0x0a..=0x0d | 0x85 | 0x2028 | 0x2029 => (b"\n", None),
        0x2018 | 0x2019 => (b"'", None),
        0x201c | 0x201d => (b"\"", None),
        0xa0 | 0x2000..=0x200a | 0x202f | 0x205f | 0x3000 => (b" ", Some(Repair::LookAlikes)),
        0xff01..=0xff5e => (&[(code - 0xfee0) as u8], Some(Repair::LookAlikes)),
        0x3001 => (b":", Some(Repair::LookAlikes)),
        0x2212 => (b"-", Some(Repair::LookAlikes)),
        // Blog software makes these of the two or three hyphens in line art.
        0x2013 => (b"--", Some(Repair::LookAlikes)),
        0x2014 => (b"---", Some(Repair::LookAlikes)),
        0x2026 | 0x22ef => (b"...", Some(Repair::Ellipsis)),
        _ => (b"", None),
    };
    if bytes.is_empty() {
        let byte = symbols.byte_of_character(symbol);
        put_byte(byte, from, symbols, out);
        return Some(byte);
    }
    repair.into_iter().for_each(|repair| out.note(repair));
    bytes.iter().for_each(|&byte| out.push(byte, from));
    None
}

fn put_byte(byte: u8, from: usize, symbols: &Symbols, out: &mut Spanned) {
    if (FIRST_DOT..EMPTY).contains(&byte) && !symbols.is_in_legend(byte) {
        out.note(Repair::LookAlikes);
    }
    out.push(byte, from);
}
