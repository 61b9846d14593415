//! Removes what stands at the left of every line: quote marks, comment prefixes and bullets.

use super::cells::is_spaced;
use super::{Lines, Rewrite};
use crate::read::symbols::{self, Look, look};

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
pub fn without_sure_marks(mut line: &[u8]) -> &[u8] {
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
        doubtful_mark(line).map(|(_, rest)| rest.trim_ascii()).is_some_and(|rest| {
            rest.len() > 1 && (!is_spaced(rest) || rest.contains(&b'|') || symbols::size_line(rest).is_some())
        })
    };
    !run.0.is_empty() && !neighbours.into_iter().any(is_row) && run.into_iter().any(is_more_than_cells)
}
