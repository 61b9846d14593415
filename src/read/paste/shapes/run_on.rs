//! Rows and sizes that have run together on one line, as when a page is copied without its line breaks.

use crate::read::lex::{Source, Span, number};
use crate::read::paste::look::{Kind, Kinds, Look, only};
use crate::read::paste::sheet::most_common;
use crate::read::strict::Header;

/// The lines that `line` was, if it was several. `size` is that of the line above it, and `is_alone` says that the
/// lines beside it have other lengths, as they would not if it were a row among them.
pub fn parts(source: &Source, kinds: &Kinds, line: Span, size: Option<&[u64]>, is_alone: bool) -> Vec<Span> {
    let parser = Parser { source, kinds, start: line.start, end: line.end };
    if Header::begins_grid(source.get(&line)) {
        return parser.grid(line).unwrap_or_default();
    }
    // Among other rows, all that can have joined one is the next size.
    if !is_alone
        && (!source.get(&line).last().is_some_and(u8::is_ascii_digit) || source.bytes[line.start].is_ascii_digit())
    {
        return Vec::new();
    }
    let size = size.and_then(|size| <[u64; 2]>::try_from(size).ok()).filter(|&[rows, cols]| {
        let symbols = source.get(&line).iter().filter(|byte| !byte.is_ascii_whitespace()).count() as u64;
        is_alone
            && symbols > rows.max(cols).saturating_add(1)
            && !source.get(&line).iter().any(|byte| b",;|\t".contains(byte))
    });
    let mut parts = size.map(|size| parser.rows(line.start, size)).filter(|rows| rows.len() > 1).unwrap_or_default();
    let (mut taken, mut at) = (parts.last().map_or(line.start, |row| row.end), line.start);
    while let Some((pair, size)) = parser.next_pair(at.max(taken)) {
        let before = source.trim(taken..pair.start);
        let rows = if is_alone { parser.rows(pair.end, size) } else { Vec::new() };
        let follows_row = match parts.is_empty() {
            true => {
                pair.end == line.end
                    && kinds.look(source.get(&before)) == Look::Row
                    && source.words(before.clone()).count() == 1
            }
            false => before.is_empty(),
        };
        at = pair.start + source.get(&pair).iter().take_while(|byte| byte.is_ascii_digit()).count();
        if follows_row || !rows.is_empty() {
            taken = rows.last().unwrap_or(&pair).end;
            parts.extend([before, pair].into_iter().filter(|part| !part.is_empty()).chain(rows));
        }
    }
    if parts.is_empty() {
        return if is_alone { parser.unsized_rows(line) } else { parts };
    }
    parts.extend(Some(source.trim(taken..line.end)).filter(|rest| !rest.is_empty()));
    parts
}

struct Parser<'a> {
    source: &'a Source<'a>,
    kinds: &'a Kinds,
    start: usize,
    end: usize,
}

impl Parser<'_> {
    fn digits_at(&self, at: usize) -> Span {
        at..at + self.source.get(&(at..self.end)).iter().take_while(|byte| byte.is_ascii_digit()).count()
    }

    /// The next two numbers that only spaces part.
    fn next_pair(&self, mut at: usize) -> Option<(Span, [u64; 2])> {
        loop {
            let first = self.digits_at(
                at + crate::read::lex::length_while(self.source.get(&(at..self.end)), |byte| !byte.is_ascii_digit()),
            );
            let rows = number(self.source.get(&first))?;
            let second = self.digits_at(self.source.trim(first.end..self.end).start);
            if let Some(cols) = number(self.source.get(&second)) {
                return Some((first.start..second.end, [rows, cols]));
            }
            at = first.end;
        }
    }

    /// The rows of a maze of this size that begin at `at`, if any do.
    fn rows(&self, at: usize, [rows, cols]: [u64; 2]) -> Vec<Span> {
        let (source, cells) = (self.source, rows.saturating_mul(cols).min(self.end as u64) as usize);
        let (rows, cols) = (rows.min(cells as u64) as usize, cols.min(cells as u64) as usize);
        let Some(first) = source.get(&(at..self.end)).trim_ascii_start().first().filter(|_| cells > 0) else {
            return Vec::new();
        };
        let words = source.words(at..self.end);
        if first.is_ascii_digit() {
            // A matrix has nothing but its size to show where it ends, so that must fit exactly.
            let rest = source.trim(at..self.end);
            let is_exact =
                at < self.start + 16 && rows > 1 && cols > 1 && rest.len() < cells * 2 && rest.len() >= cells;
            let bits: Vec<usize> = rest
                .clone()
                .take_while(|&at| is_exact && b"01 ".contains(&source.bytes[at]))
                .filter(|&at| source.bytes[at] != b' ')
                .collect();
            let is_whole = bits.len() == cells && bits.last() == Some(&(rest.end - 1));
            return bits.chunks(cols).filter(|_| is_whole).map(|row| row[0]..row[row.len() - 1] + 1).collect();
        }
        // The next size may be glued to the last row.
        let body = |word: Span| {
            let digits = source.get(&word).iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
            let is_size = source.get(&(word.end..self.end)).trim_ascii_start().first().is_some_and(u8::is_ascii_digit);
            word.start..word.end - if is_size { digits } else { 0 }
        };
        let look = |span: &Span| if span.is_empty() { Look::Prose } else { self.kinds.look(source.get(span)) };
        let first = words.clone().next().map_or(0..0, body);
        let found: Vec<Span> = if first.len() == 1 && cols > 1 {
            let symbols: Vec<Span> = words.map(body).take_while(|word| word.len() == 1).take(cells).collect();
            symbols.chunks(cols).map(|row| row[0].start..row[row.len() - 1].end).collect()
        } else if first.len() <= rows.max(cols) + 1
            && (first.len() != cells || words.clone().nth(1).is_some_and(|next| look(&body(next)).is_row()))
        {
            let [count, width] =
                if most_common(words.clone().take(rows.min(cols).clamp(2, 5)).map(|word| body(word).len())) == rows
                    && words.clone().take(cols).take_while(|word| body(word.clone()).len().abs_diff(rows) < 2).count()
                        + 2
                        > cols
                {
                    [cols, rows]
                } else {
                    [rows, cols]
                };
            let mut words = words.map(body).take(count).peekable();
            let mut found: Vec<Span> = std::iter::from_fn(|| {
                words.next_if(|word| word.len().abs_diff(width) < 2 && (word.len() == width || look(word).is_row()))
            })
            .collect();
            found.extend(
                words
                    .next()
                    .map(|word| word.start..word.end.min(word.start + width))
                    .filter(|row| row.len() == width && look(row) == Look::Row),
            );
            found
        } else {
            // Cells beyond the size make the last row too long, unless they are the start of a word.
            let has_more = first.len() > cells
                && self.kinds.census(source.get(&(first.start + cells..first.end))).has(Kind::Other);
            let end = if has_more { first.start + cells } else { first.end };
            let starts = (first.start..end.min(first.start + cells)).step_by(cols);
            starts
                .map(|start| start..if start + cols >= first.start + cells { end } else { end.min(start + cols) })
                .collect()
        };
        let all = found.first().zip(found.last()).map_or(0..0, |(first, last)| first.start..last.end);
        if found.len() > 2
            && found[0].len() == cols
            && look(&found[0]) == Look::Row
            && !only(source.get(&found[0]), b".")
        {
            return found;
        }
        let symbols: Vec<u8> = source.get(&all).iter().copied().filter(|&byte| byte != b' ').collect();
        let is_maze = match self.kinds.look(&symbols) {
            // The end of a sentence.
            _ if only(&symbols, b".") => symbols.len() == cells && source.bytes[at] == b' ',
            Look::Row => symbols.len() * 2 >= cells || found[0].len() == cols,
            Look::Near | Look::Letters => {
                symbols.len().abs_diff(cells) <= cols
                    && symbols.len() > 1
                    && !source.bytes.get(all.end).is_some_and(u8::is_ascii_lowercase)
            }
            _ => false,
        };
        if is_maze { found } else { Vec::new() }
    }

    /// A `grid` header with its rows behind it.
    fn grid(&self, line: Span) -> Option<Vec<Span>> {
        let mut words = self.source.words(line.clone()).skip(3);
        let first = words.find(|word| !self.source.get(word).contains(&b'='))?;
        let cols = crate::read::paste::look::numbers(self.source.get(&line)).nth(1)?;
        (first.len() as u64 == cols)
            .then(|| [self.source.trim(line.start..first.start), first].into_iter().chain(words).collect())
    }

    /// Rows of one length, with one kind of mark between them.
    fn unsized_rows(&self, line: Span) -> Vec<Span> {
        let text = self.source.get(&line);
        let width = text
            .iter()
            .position(|&byte| b" ,;/".contains(&byte) && !self.source.symbols.is_in_legend(byte))
            .filter(|&width| width > 1);
        let rows = width.and_then(|width| {
            let pitch = width + 1 + usize::from(text[width] != b' ' && text.get(width + 1) == Some(&b' '));
            let rows: Vec<Span> = line.clone().step_by(pitch).map(|start| start..line.end.min(start + width)).collect();
            let is_row = |row: &Span| {
                let (cells, look) = (self.source.get(row), self.kinds.look(self.source.get(row)));
                let is_bits = look == Look::Digits
                    && text[width] == b'/'
                    && width > 2
                    && !self.kinds.census(cells).has(Kind::Digit);
                row.len() == width
                    && (look.is_row() || is_bits)
                    && !cells.contains(&b' ')
                    && (row.end == line.end || self.source.bytes[row.end] == text[width])
            };
            (rows.iter().all(is_row) && self.kinds.census(text).has_floor() && !text.contains(&b'%')).then_some(rows)
        });
        rows.unwrap_or_default()
    }
}
