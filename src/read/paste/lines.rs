//! Cuts what the lists and the drawings have left into lines, each with its cells and what it looks like.

use super::look::{Kinds, Look, has_long_word, only, size_line};
use super::shapes::{run_on, table};
use super::sheet::{Block, Sheet};
use crate::error::ErrorCode;
use crate::messages::reading;
use crate::read::fault::Fault;
use crate::read::lex::{Source, Span, has_any};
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
        } else if only(text, b"|-: ") && text.contains(&b'|') && text.windows(2).any(|two| two == b"--" || two == b":-")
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

    pub(super) fn split(&mut self, line: &mut Line) {
        let start = self.sheet.end();
        line.split = table::split(self.source, self.sheet, line);
        line.cells = start..self.sheet.end();
        let (cells, text) = (self.sheet.get(&line.cells), self.source.get(&line.text));
        let has_words = line.split != Split::Symbols && has_long_word(cells);
        line.look = match self.kinds.look(cells) {
            _ if text.is_empty() => Look::Row,
            _ if size_line(text).is_some() => Look::Digits,
            _ if has_words && table::is_heading(self.source, line) => Look::Near,
            // Between spaces, a word may be a run of keys and doors.
            _ if has_words && line.split == Split::Spaces => {
                Some(self.kinds.look(text)).filter(|look| look.is_row()).unwrap_or(Look::Prose)
            }
            _ if has_words => Look::Prose,
            // The end of a statement, such as `i++;`.
            Look::Near | Look::Letters if line.split == Split::Symbols && text.len() < 5 && has_any(text, b";(){}") => {
                Look::Prose
            }
            look => look,
        };
    }
}
