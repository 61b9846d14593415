//! Matrices of characters or digits in source code. Each innermost pair of brackets is a row.

use super::Rewrite;
use crate::read::symbols::span;

pub fn unpack(mut text: &[u8], out: &mut Rewrite) {
    loop {
        let (before, rest) = span(text, |byte| !b"[{(".contains(&byte));
        out.keep(before);
        if rest.is_empty() {
            return;
        }
        let (mut rows, mut tidy_rows, mut end) = (0, 0, &rest[1..]);
        for (row, after) in rows_from(rest) {
            (rows, tidy_rows, end) = (rows + 1, tidy_rows + usize::from(is_tidy(row)), after);
        }
        // A lone list of characters is more often a legend than a maze.
        let first_row = rows_from(rest).next().map_or(rest, |(row, _)| row);
        let is_nested = end.trim_ascii_start().starts_with(b"]") || end.trim_ascii_start().starts_with(b"}");
        let is_flat = rows == 1 && !is_nested && has_several_rows(first_row);
        let has_tiles = rest[..rest.len() - end.len()].iter().any(|byte| b".#XSG@%01r\x80".contains(byte));
        if has_tiles && tidy_rows > 0 && tidy_rows * 2 >= rows && (rows > 1 || is_nested || is_flat) {
            out.note("source_code", "The rows were taken out of source code.");
            out.put(b"\n", rest);
            rows_from(rest).for_each(|(row, _)| put_row(row, is_flat, out));
        } else {
            out.keep(&rest[..rest.len() - end.len()]);
        }
        text = end;
    }
}

/// The insides of consecutive innermost brackets, each with the text after it.
fn rows_from(text: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let open = text[0];
    let row_at = move |text| {
        let (row, rest) = span(<[u8]>::strip_prefix(text, &[open])?, |byte| !b"[]{}()".contains(&byte));
        b"]})".contains(rest.first()?).then(|| (row, &rest[1..]))
    };
    std::iter::successors(row_at(text), move |(_, after)| row_at(skip_between_rows(after)?))
}

fn skip_between_rows(text: &[u8]) -> Option<&[u8]> {
    let mut rest = span(text, |byte| b", \t".contains(&byte)).1;
    if rest.starts_with(b"//") || rest.starts_with(b"#") {
        // Bounded, so that a line of many brackets and comment marks is not scanned again for each.
        rest = &rest[rest.iter().take(200).position(|&byte| byte == b'\n')?..];
    }
    rest = span(rest, |byte| b", \t\n".contains(&byte)).1;
    let prefixes = [&b"new char[]"[..], b"new int[]", b"new[]", b"vec!"];
    rest = prefixes.iter().find_map(|prefix| rest.strip_prefix(*prefix)).unwrap_or(rest).trim_ascii_start();
    (rest.len() < text.len()).then_some(rest)
}

fn items(row: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = row;
    std::iter::from_fn(move || {
        let item;
        (item, rest) = match span(rest, |byte| b", \t".contains(&byte)).1 {
            [] => return None,
            text @ [b'\n' | b';', ..] => text.split_at(1),
            text @ ([b'"', _, b'"', ..] | [b'\'', _, b'\'', ..]) => (&text[1..2], &text[3..]),
            text => span(text, |byte| !b", \t\n;".contains(&byte)),
        };
        Some(item)
    })
}

fn is_row_break(item: &[u8]) -> bool {
    matches!(item, b"\n" | b";")
}

/// Whether all but one in eight of the items are single characters.
fn is_tidy(row: &[u8]) -> bool {
    let (mut single, mut longer) = (0, 0);
    for item in items(row).filter(|item| !is_row_break(item)) {
        *if item.len() == 1 { &mut single } else { &mut longer } += 1;
    }
    single > longer * 7
}

fn has_several_rows(list: &[u8]) -> bool {
    let mut lines = list.split(|byte| b"\n;".contains(byte)).filter(|line| items(line).nth(1).is_some());
    lines.nth(1).is_some()
}

fn put_row(row: &[u8], is_flat: bool, out: &mut Rewrite) {
    for item in items(row) {
        if !is_row_break(item) {
            item.split(|byte| b"\"'".contains(byte)).for_each(|part| out.keep(part));
        } else if is_flat {
            out.break_line(item);
        }
    }
    out.break_line(&row[row.len()..]);
}
