//! Cuts what the lists and the drawings have left into lines, each with its cells and what it looks like.

use super::look::{Kind, Kinds, LONG_WORD, Look, ground_of, has_word, is_label, only, size_line, tally};
use super::shapes::{run_on, table};
use super::sheet::{Block, Sheet};
use crate::error::ErrorCode;
use crate::messages::reading;
use crate::read::fault::Fault;
use crate::read::lex::{EMPTY, Source, Span};
use crate::read::limits::MAX_LINES;
use crate::read::repair::{Repair, Repairs};

/// How a line's cells are kept apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// Each symbol is a cell.
    Symbols,
    Spaces,
    By(u8),
}

#[derive(Clone)]
pub struct Line {
    pub span: Span,
    /// The same, without the spaces at its ends.
    pub text: Span,
    /// Its stretch of the sheet.
    pub cells: Span,
    pub split: Split,
    pub look: Look,
    /// How many blank lines stand above it.
    pub gap: u8,
    /// How many lines, from this one on, are as wide as it and look like it.
    pub alike: usize,
    pub is_comment: bool,
    pub repairs: Repairs,
}

impl Line {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn indent(&self) -> usize {
        self.text.start - self.span.start
    }

    pub fn narrow(&mut self, source: &Source, span: Span, repair: Repair) {
        (self.text, self.span, self.repairs) = (source.trim(span.clone()), span, self.repairs | repair.bit());
    }

    pub fn is_cells(&self) -> bool {
        self.look.is_row() || self.look == Look::Digits
    }
}

pub fn all(source: &Source) -> Result<Vec<Line>, Fault> {
    let mut lines = Vec::new();
    for span in source.lines(source.all()) {
        if lines.len() == MAX_LINES {
            return Err(Fault::new(ErrorCode::TooLarge, span.start, reading::TOO_MANY_LINES));
        }
        let (text, split, look) = (source.trim(span.clone()), Split::Symbols, Look::Prose);
        lines.push(Line { span, text, cells: 0..0, split, look, gap: 0, alike: 1, is_comment: false, repairs: 0 });
    }
    Ok(lines)
}

/// Spaces may be a row of floor, where they are as long as the line beside them. So may the tabs of a table.
pub fn mark_blank_rows(source: &Source, lines: &mut [Line]) {
    let has_tabs = |line: &Line| source.get(&line.span).contains(&b'\t');
    let pairs = (1..lines.len()).map(|index| [index, index - 1]);
    for [index, beside] in pairs.clone().chain(pairs.rev().map(|[below, above]| [above, below])) {
        let (line, other) = (&lines[index], &lines[beside]);
        let may_be_row =
            line.text.is_empty() && !line.span.is_empty() && (!other.text.is_empty() || other.look == Look::Row);
        if may_be_row
            && (line.span.len() == other.span.len()
                || (has_tabs(line)
                    && line.span.len() > 1
                    && source.get(&(other.text.start..other.span.end)).contains(&b'\t')))
        {
            lines[index].look = Look::Row;
        }
    }
}

pub struct Cutter<'a> {
    pub source: &'a Source<'a>,
    pub kinds: &'a Kinds,
    pub sheet: &'a mut Sheet,
    pub lines: Vec<Line>,
    /// The comments and other words that stood beside or among rows.
    pub asides: Vec<Span>,
    pub gap: u8,
}

impl Cutter<'_> {
    /// `parsed` is in the order of the text. Each of them becomes one line.
    pub fn cut(&mut self, all: &[Line], parsed: &mut [Block]) {
        let (mut next, mut taken) = (0, 0);
        for (index, line) in all.iter().enumerate() {
            let is_shared =
                taken > line.span.start || parsed.get(next).is_some_and(|block| block.span.start < line.span.end);
            if !is_shared {
                self.add_line(line, [index.wrapping_sub(1), index + 1].map(|index| all.get(index)));
                continue;
            }
            if taken > line.span.start {
                let (block, text) = (&mut parsed[next - 1], self.source.get(&line.text));
                let is_left_out = line.is_comment && !block.is_comment;
                block.repairs |= if is_left_out {
                    Repair::CommentedRow.when(text.iter().any(|byte| b"[{\"'".contains(byte)))
                } else {
                    line.repairs
                };
            }
            while let Some(block) = parsed.get_mut(next).filter(|block| block.span.start < line.span.end) {
                self.add_words(line, taken.max(line.span.start)..block.span.start);
                self.push(Line {
                    span: block.span.clone(),
                    text: block.span.clone(),
                    look: Look::Parsed(next),
                    ..line.clone()
                });
                (block.repairs, taken, next) = (block.repairs | line.repairs, block.span.end, next + 1);
            }
            self.add_words(line, taken.min(line.span.end)..line.span.end);
        }
        self.drop_comments_among_rows();
        self.drop_words_beside_rows();
        self.find_unknown_symbols();
        for index in (1..self.lines.len()).rev() {
            let [line, below] = [&self.lines[index - 1], &self.lines[index]];
            if line.width() == below.width() && (line.look == below.look || (line.look.is_row() && below.look.is_row()))
            {
                self.lines[index - 1].alike = below.alike + 1;
            }
        }
    }

    fn push(&mut self, line: Line) {
        self.lines.push(Line { gap: std::mem::take(&mut self.gap), ..line });
    }

    /// What shares its line with a list is no row. The brackets and commas round a list are not even text.
    fn add_words(&mut self, line: &Line, span: Span) {
        if !only(self.source.get(&span), b" \t[]{}(),;") {
            self.push(Line { text: self.source.trim(span.clone()), span, look: Look::Prose, ..line.clone() });
        }
    }

    fn add_line(&mut self, line: &Line, neighbours: [Option<&Line>; 2]) {
        let (source, text) = (self.source, self.source.get(&line.text));
        let is_as_long = |other: &&Line| !other.text.is_empty() && other.span.len() == line.span.len();
        if text.is_empty() && line.look != Look::Row {
            self.gap = self.gap.saturating_add(1);
            return;
        } else if text.contains(&b'|') && only(text, b"|-: ") && text.windows(2).any(|two| two == b"--" || two == b":-")
        {
            // The rule of a Markdown table. Above it stands a heading, which is often empty.
            self.lines.pop_if(|last| only(source.get(&last.text), b"| "));
            return;
        }
        let mut line = line.clone();
        if let Some(field) = table::input_column(source, self.kinds, &line.text) {
            line.narrow(source, field, Repair::WordsBeside);
        }
        let size = self.lines.last().and_then(|last| size_line(source.get(&last.text)));
        let is_alone =
            !neighbours.iter().flatten().any(|other| other.text.len() == line.text.len() || is_as_long(other));
        let parts = run_on::parts(source, self.kinds, line.text.clone(), size.as_deref(), is_alone);
        if parts.len() < 2 {
            return self.add_cells(line);
        }
        for part in parts {
            line.narrow(source, part, Repair::LineBreaks);
            self.add_cells(line.clone());
        }
    }

    fn add_cells(&mut self, mut line: Line) {
        self.split(&mut line);
        self.push(line);
    }

    fn split(&mut self, line: &mut Line) {
        let start = self.sheet.end();
        line.split = table::split(self.source, self.sheet, line);
        line.cells = start..self.sheet.end();
        let (cells, text) = (self.sheet.get(&line.cells), self.source.get(&line.text));
        line.look = match self.kinds.look(cells) {
            _ if text.is_empty() => Look::Row,
            _ if size_line(text).is_some() => Look::Digits,
            _ if line.split != Split::Symbols
                && cells.iter().any(|cell| LONG_WORD.contains(cell))
                && table::is_heading(self.source, line) =>
            {
                Look::Near
            }
            // A word among a table's cells, or one that is all keys and doors.
            _ if line.split == Split::Spaces && cells.iter().any(|cell| LONG_WORD.contains(cell)) => {
                match self.kinds.look(text) {
                    look @ (Look::Row | Look::Letters | Look::Near) => look,
                    _ => Look::Prose,
                }
            }
            Look::Digits | Look::Letters | Look::Near
                if line.split != Split::Symbols && cells.iter().any(|cell| LONG_WORD.contains(cell)) =>
            {
                Look::Prose
            }
            Look::Near | Look::Letters
                if line.split == Split::Symbols
                    && text.len() < 5
                    && text.iter().any(|byte| b";(){}".contains(byte)) =>
            {
                Look::Prose
            }
            look => look,
        };
    }

    /// A comment is not code, so a row that is commented out among others is no part of their maze.
    fn drop_comments_among_rows(&mut self) {
        if !self.lines.iter().any(|line| line.is_comment) {
            return;
        }
        let all = std::mem::take(&mut self.lines);
        let mut runs = all.chunk_by(|one, next| one.is_comment == next.is_comment && next.gap == 0).peekable();
        let is_row = |line: &Line| {
            !line.is_comment && (line.look == Look::Row || (line.look == Look::Digits && line.width() > 2))
        };
        let mut repairs = 0;
        while let Some(run) = runs.next() {
            let is_below = run[0].gap == 0 && self.lines.last().is_some_and(is_row);
            if run[0].is_comment && (is_below || runs.peek().is_some_and(|next| next[0].gap == 0 && is_row(&next[0]))) {
                self.asides.extend(run.iter().map(|line| line.text.clone()));
                repairs = if run.iter().any(Line::is_cells) { Repair::CommentedRow } else { Repair::TextSkipped }.bit();
                self.lines.last_mut().filter(|_| is_below).into_iter().for_each(|last| last.repairs |= repairs);
                self.gap = run[0].gap;
                continue;
            }
            let (repairs, gap) =
                (run[0].repairs | std::mem::take(&mut repairs), run[0].gap.max(std::mem::take(&mut self.gap)));
            self.lines.push(Line { repairs, gap, ..run[0].clone() });
            self.lines.extend_from_slice(&run[1..]);
        }
    }

    /// Drops a comment or a question after a row, or a label before it, if the next row is as wide.
    fn drop_words_beside_rows(&mut self) {
        for index in 0..self.lines.len() {
            let Some(row) = self.row_beside_words(&self.lines[index]) else { continue };
            let goes_with = |other: &Line| {
                let other = self
                    .row_beside_words(other)
                    .or((other.split == Split::Symbols && other.is_cells()).then(|| other.text.clone()));
                let census = other
                    .filter(|other| other.len() == row.len())
                    .map(|other| self.kinds.census(self.source.get(&other)));
                census.is_some_and(|census| {
                    !census.has(Kind::Space) && (census + self.kinds.census(self.source.get(&row))).has_floor()
                })
            };
            if [index.wrapping_sub(1), index + 1].iter().any(|&other| self.lines.get(other).is_some_and(goes_with)) {
                let mut line = self.lines[index].clone();
                self.asides.push(line.text.clone());
                line.narrow(self.source, row, Repair::WordsBeside);
                self.split(&mut line);
                self.lines[index] = line;
            }
        }
    }

    fn row_beside_words(&self, line: &Line) -> Option<Span> {
        let source = self.source;
        let mut words = source.words(line.text.clone());
        let (first, last) =
            (words.next().filter(|_| line.look == Look::Prose || line.look == Look::Near)?, words.last()?);
        let look = |span: &Span| if span.len() > 1 { self.kinds.look(source.get(span)) } else { Look::Prose };
        // Words that hold a size or another row are lines that ran together.
        let are_words = |span: Span, row: &Span| {
            let (text, mut words) = (source.get(&span).trim_ascii(), source.words(span));
            let has_pair = text.windows(3).any(|three| matches!(three, [b'0'..=b'9', b' ', b'0'..=b'9']));
            let is_comment = text.starts_with(b"//")
                || (text.starts_with(b"# ") && text.last().is_some_and(u8::is_ascii_alphabetic));
            is_comment
                || (self.kinds.look(text) == Look::Prose
                    && !has_pair
                    && !words.any(|word| word.len() == row.len() && look(&word) == Look::Row))
        };
        let (before, after) = (line.text.start..last.start, first.end..line.text.end);
        let is_marked = !source.get(&after).trim_ascii()[0].is_ascii_alphanumeric();
        let is_labelled = matches!(source.get(&before).trim_ascii(), [.., b':' | b'=']);
        match (look(&first), look(&last)) {
            (Look::Row, _) if are_words(after.clone(), &first) => Some(first),
            (Look::Letters | Look::Digits, _) if is_marked && are_words(after.clone(), &first) => Some(first),
            (_, Look::Row) if (is_labelled || !only(source.get(&last), b".")) && are_words(before.clone(), &last) => {
                Some(last)
            }
            (_, Look::Digits) if is_labelled && are_words(before.clone(), &last) => Some(last),
            _ => None,
        }
    }

    /// Lines of one length that are mostly two symbols are rows, whatever those symbols are.
    fn find_unknown_symbols(&mut self) {
        let (source, sheet) = (self.source, &*self.sheet);
        let has_words = |line: &Line| sheet.get(&line.cells).iter().any(|cell| LONG_WORD.contains(cell));
        let may_be_row = |line: &Line| {
            let text = source.get(&line.text);
            let is_code = line.split != Split::By(b';')
                && text.iter().any(|&byte| b";(){}=".contains(&byte) && !source.symbols.is_in_legend(byte));
            let is_sentence = line.split == Split::Symbols && text.contains(&b' ') && has_word(text);
            line.is_cells()
                || (line.width() > 1 + usize::from(has_words(line)) && !is_code && !is_sentence && !is_label(text))
        };
        let are_alike = |one: &Line, next: &Line| {
            let is_as_wide =
                one.split == next.split && one.width().abs_diff(next.width()) <= usize::from(one.width() > 3);
            (is_as_wide || one.text.len() == next.text.len()) && may_be_row(one) && may_be_row(next)
        };
        for run in self
            .lines
            .chunk_by_mut(are_alike)
            .filter(|run| run.len() > 1 && run.iter().any(|line| line.look == Look::Prose))
        {
            // Where a space is a cell, what looked like words are runs of symbols.
            let is_table =
                run.iter().all(|line| line.split == run[0].split && line.width().abs_diff(run[0].width()) < 2);
            let cells = |line: &Line| if is_table { sheet.get(&line.cells) } else { source.get(&line.text) };
            // A line of one symbol is a wall only if the others have that symbol too. Otherwise it is a rule.
            let is_plain = |cells: &[u8]| cells.iter().all(|cell| *cell == cells[0]);
            let mixed = tally(run.iter().map(cells).filter(|cells| !is_plain(cells)));
            let shares_symbols = |cells: &&[u8]| {
                cells.first().is_some_and(|&first| mixed[usize::from(first)] > 0 || !first.is_ascii_graphic())
            };
            let Some(ground) = ground_of(&tally(run.iter().map(cells).filter(shares_symbols))) else { continue };
            for line in run.iter_mut().filter(|line| matches!(line.look, Look::Prose | Look::Letters)) {
                if cells(line).iter().filter(|&&cell| ground.contains(&cell) && cell != EMPTY).count() * 3
                    >= cells(line).len()
                {
                    line.look = Look::Near;
                }
            }
        }
    }
}
