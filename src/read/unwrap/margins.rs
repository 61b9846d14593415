//! Removes what stands at the left of every line: quote marks, comment prefixes, bullets and line numbers.

use super::cells::is_spaced;
use super::{Lines, Rewrite};
use crate::read::symbols::{self, Look, leading_number, look, span};

pub fn strip_comments(text: &[u8], out: &mut Rewrite) {
    let (mut lines, mut previous) = (Lines(text), &text[..0]);
    while let Some(line) = lines.peek() {
        let mark = doubtful_mark(line).map(|(mark, _)| mark);
        let mut run = lines.take_run(&mut |line| mark.is_some() && doubtful_mark(line).map(|(mark, _)| mark) == mark);
        let is_comment = is_comment(run, [previous, lines.peek().unwrap_or_default()]);
        if mark.is_none() {
            run = Lines(line);
            lines.next();
            if line.is_empty() {
                out.keep_line(line);
            }
        }
        previous = line;
        for line in run {
            let uncommented = doubtful_mark(line).filter(|_| is_comment).map_or(line, |(_, rest)| rest);
            let body = without_sure_marks(uncommented);
            if body.len() < line.len() {
                out.note("margin", "Quote marks, comment marks or bullets at the start of lines were removed.");
            }
            out.keep_line(body);
            previous = line;
        }
    }
}

/// Strips marks that no notation begins a row with. One space goes with each, so that further ones keep their place.
fn without_sure_marks(mut line: &[u8]) -> &[u8] {
    loop {
        line = match line.trim_ascii_start() {
            [b'/', b'/', b'/' | b'!', rest @ ..] | [b'/', b'/', rest @ ..] | [b'>', rest @ ..] => rest,
            [b'-', b'-', rest @ ..] | [b'*' | b'-', rest @ ..] if matches!(rest, [] | [b' ', ..]) => rest,
            _ => return line,
        };
        line = line.strip_prefix(b" ").unwrap_or(line);
    }
}

/// A comment mark that is also a wall or a delimiter, with the rest of its line.
fn doubtful_mark(line: &[u8]) -> Option<(u8, &[u8])> {
    match without_sure_marks(line).trim_ascii_start() {
        [mark @ (b'#' | b'%' | b';'), b' ', rest @ ..] | [mark @ (b'#' | b'%' | b';'), rest @ ..]
            if rest.is_empty() || line[line.len() - rest.len() - 1] == b' ' =>
        {
            Some((*mark, rest))
        }
        _ => None,
    }
}

/// Lines that begin with a wall and a space are comments, unless they are rows of spaced cells or of a larger maze.
fn is_comment(run: Lines, neighbours: [&[u8]; 2]) -> bool {
    let is_row = |line: &[u8]| matches!(look(without_sure_marks(line).trim_ascii()), Look::Row | Look::Near);
    let is_more_than_cells = |line| {
        doubtful_mark(line)
            .map(|(_, rest)| rest.trim_ascii())
            .is_some_and(|rest| rest.len() > 1 && (!is_spaced(rest) || symbols::size_line(rest).is_some()))
    };
    !run.0.is_empty() && !neighbours.into_iter().any(is_row) && run.into_iter().any(is_more_than_cells)
}

pub fn strip_line_numbers(text: &[u8], out: &mut Rewrite) {
    let mut lines = Lines(text);
    while let Some(first) = lines.peek() {
        let Some((first_number, after_number)) = leading_number(first.trim_ascii_start()) else {
            out.keep_line(first);
            lines.next();
            continue;
        };
        let (mut next_number, mut filled, mut has_symbols) = (first_number, 0, false);
        let mut separator = after_number.trim_ascii_start().first().filter(|byte| b".:|)".contains(byte));
        let run = lines.take_run(&mut |line| match leading_number(line.trim_ascii_start()) {
            Some((number, rest)) if number == next_number => {
                next_number = number.saturating_add(1);
                // A dot after a space is floor; so is one that some line of the run lacks.
                let shown = if separator == Some(&b'.') { rest } else { rest.trim_ascii_start() };
                separator = separator.filter(|&separator| shown.first() == Some(separator));
                filled += usize::from(!rest.trim_ascii().is_empty());
                has_symbols |= rest.trim_ascii().first().is_some_and(|byte| !byte.is_ascii_digit());
                true
            }
            _ => line.trim_ascii().is_empty(),
        });
        // Rows of a 0/1 matrix can count from 0 to 1, or from 10 to 11, and a case count can be followed by a size.
        let count = next_number - first_number;
        let is_gutter = (count >= 2 && has_symbols && next_number > 2 && !symbols::only(run.0, b"01SGE,;\t\n "))
            || (count >= 3 && filled >= 3);
        let dot_is_floor =
            separator == Some(&b'.') && !matches!(after_number.get(1), None | Some(b' ' | b'\t' | b'0'..=b'9'));
        for line in run {
            let mut body = line;
            if is_gutter {
                out.note("line_numbers", "The line numbers at the left were removed.");
                body = span(line.trim_ascii_start(), symbols::is_digit).1;
                if separator.is_some() && !dot_is_floor {
                    body = body.trim_ascii_start().get(1..).unwrap_or(body);
                }
                body = without_sure_marks(body.strip_prefix(b" ").or(body.strip_prefix(b"\t")).unwrap_or(body));
            }
            out.keep_line(body);
        }
    }
}
