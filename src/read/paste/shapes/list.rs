//! Lists in source code and JSON. A row is a string or a flat list. A maze is the rows of one list, or of a run of
//! statements that begin alike, such as `m.append([0, 1])`.

use crate::error::ErrorCode;
use crate::messages::{Template, reading};
use crate::read::lex::{Kind, Source, Span, Token, Tokens, has_any};
use crate::read::paste::lines::Line;
use crate::read::paste::look::{
    self, Census, Kinds, LONG_NUMBER, Look, SAMPLE_ROWS, ground_of, has_word, is_among, size_line, tally,
};
use crate::read::paste::sheet::{Block, Sheet};
use crate::read::repair::Repair;

/// Brackets within more than this many others are passed over.
const MOST_DEPTH: usize = 64;

/// The lists that may be mazes, among the lines that are comments or those that are not.
pub fn parse(source: &Source, kinds: &Kinds, sheet: &mut Sheet, lines: &[Line], is_comment: bool) -> Vec<Block> {
    let mut parser = Parser {
        source,
        kinds,
        sheet,
        frame: Frame::default(),
        outer: Vec::new(),
        rows: Vec::new(),
        blocks: Vec::new(),
        line: 0,
    };
    for (index, line) in lines.iter().filter(|line| line.is_comment == is_comment && !line.text.is_empty()).enumerate()
    {
        if parser.outer.is_empty() && !has_any(source.get(&line.text), b"[{(\"'") {
            continue;
        }
        parser.line = index;
        let mut tokens = source.tokens(line.text.clone());
        while let Some(token) = tokens.next() {
            parser.take(token, &mut tokens, line.text.end);
        }
        parser.end_line();
    }
    let cut_short = Some(parser.frame.open)
        .filter(|_| parser.frame.is_flat && parser.outer.last().is_some_and(|outer| outer.is_list));
    while let Some(outer) = parser.outer.pop() {
        let frame = std::mem::replace(&mut parser.frame, outer);
        let rows = parser.rows.split_off(frame.first_row);
        parser.add_runs(rows, cut_short.filter(|_| frame.is_list));
    }
    let rows = std::mem::take(&mut parser.rows);
    parser.add_runs(rows, None);
    parser.blocks.iter_mut().for_each(|block| block.is_comment = is_comment);
    parser.blocks
}

/// A row, or what may be one.
struct Row {
    span: Span,
    /// On the sheet for a list, and in the source for a string.
    cells: Span,
    is_string: bool,
    line: usize,
    /// A hash of the words before it in its statement.
    lead: u64,
    /// Where it has dots in place of cells.
    dots: Option<usize>,
}

/// What stands within one pair of brackets.
#[derive(Default)]
struct Frame {
    open: usize,
    bracket: u8,
    /// It has held only cells so far. They are on the sheet from `first_cell`, and lines or `;` end at `breaks`.
    is_flat: bool,
    first_cell: usize,
    breaks: Vec<usize>,
    /// It has held no statement or key, so every part of it should be a row.
    is_list: bool,
    first_row: usize,
    first_block: usize,
    /// Just past the latest cell.
    after_cell: usize,
    lead: u64,
    /// Where the part since the latest comma began, unless it has had a row.
    rowless: Option<usize>,
    has_row: bool,
    /// The first part that is not a row.
    stranger: Option<(usize, &'static Template)>,
}

struct Parser<'a> {
    source: &'a Source<'a>,
    kinds: &'a Kinds,
    sheet: &'a mut Sheet,
    frame: Frame,
    outer: Vec<Frame>,
    /// Those of every open frame.
    rows: Vec<Row>,
    blocks: Vec<Block>,
    line: usize,
}

impl Parser<'_> {
    fn take(&mut self, token: Token, tokens: &mut Tokens, line_end: usize) {
        let (at, text) = (token.span.start, self.source.get(&token.span));
        match (token.kind, token.first) {
            (Kind::Comment, _) => {}
            (Kind::Open, bracket) if self.outer.len() < MOST_DEPTH => {
                self.unflatten();
                let (first_cell, first_row, first_block) = (self.sheet.end(), self.rows.len(), self.blocks.len());
                let frame = Frame {
                    open: at,
                    bracket,
                    is_flat: true,
                    is_list: true,
                    first_cell,
                    first_row,
                    first_block,
                    ..Frame::default()
                };
                self.outer.push(std::mem::replace(&mut self.frame, frame));
                tokens.at +=
                    self.sheet.push_even_cells(self.source, at + 1..line_end, b',', |cell| cell.is_ascii_digit());
            }
            (Kind::Close, _) => self.close(at + 1),
            (Kind::Mark, b',') => self.end_part(),
            (Kind::Mark, b';') if self.frame.is_flat && self.frame.bracket == b'[' => {
                self.frame.breaks.push(self.sheet.end())
            }
            (Kind::Mark, b';' | b'=' | b':') => {
                self.unflatten();
                if let Some(key) =
                    self.rows.pop_if(|row| token.first == b':' && row.is_string && row.span.end + 1 >= at)
                {
                    self.frame.lead = hashed(key.lead, self.source.get(&key.cells));
                }
                self.frame.first_row = self.frame.first_row.min(self.rows.len());
                self.frame.lead *= u64::from(token.first != b';');
                self.frame.is_list = false;
            }
            (Kind::Mark, b'.') if self.source.bytes[at..line_end].starts_with(b"...") => {
                self.frame.stranger.get_or_insert((at, reading::ABRIDGED));
                tokens.at = at + 3;
            }
            (kind, first) => {
                let frame = &mut self.frame;
                let is_apart =
                    at > frame.after_cell && (frame.bracket != b'(' || frame.rowless.is_none() || kind == Kind::Number);
                if frame.is_flat && is_apart {
                    self.sheet.push_cell(self.source, token.span.clone());
                    frame.after_cell = token.span.end;
                } else {
                    self.unflatten();
                }
                let frame = &mut self.frame;
                if kind == Kind::Text {
                    let is_row = frame.is_flat || text.len() > 1;
                    return if is_row {
                        self.add_row(at - 1..token.span.end + 1, token.span, true, None)
                    };
                }
                if first == b'*' && frame.has_row {
                    frame.stranger.get_or_insert((at, reading::ROW_NOT_WRITTEN));
                }
                frame.lead = if kind == Kind::Word { hashed(frame.lead, text) } else { frame.lead };
                frame.rowless = frame.rowless.or(Some(at).filter(|_| !frame.has_row));
            }
        }
    }

    fn unflatten(&mut self) {
        if std::mem::take(&mut self.frame.is_flat) {
            self.sheet.truncate(self.frame.first_cell);
        }
    }

    fn add_row(&mut self, span: Span, cells: Span, is_string: bool, dots: Option<usize>) {
        self.rows.push(Row {
            span,
            cells,
            is_string,
            line: self.line,
            lead: std::mem::take(&mut self.frame.lead),
            dots,
        });
        (self.frame.rowless, self.frame.has_row) = (None, true);
    }

    fn end_part(&mut self) {
        let frame = &mut self.frame;
        frame.stranger = frame.stranger.or(frame.rowless.take().map(|at| (at, reading::ROW_NOT_WRITTEN)));
        (frame.lead, frame.has_row) = (0, false);
    }

    fn end_line(&mut self) {
        if self.frame.is_flat {
            self.frame.breaks.push(self.sheet.end());
        }
        self.end_part();
    }

    fn close(&mut self, end: usize) {
        let Some(outer) = self.outer.pop() else { return };
        self.end_part();
        let frame = std::mem::replace(&mut self.frame, outer);
        let (span, cells) = (frame.open..end, frame.first_cell..self.sheet.end());
        let is_cell = |row: &&Row| {
            let text = self.source.get(&row.cells);
            let is_word = text.iter().all(u8::is_ascii_alphabetic)
                && (has_word(text) || is_among(text, "true false wall road floor start"));
            text.len() < 2 || is_word || matches!(text, [b'-', b'0'..=b'9'])
        };
        let strings = &self.rows[frame.first_row..];
        if frame.is_flat && (strings.len() - strings.iter().filter(is_cell).count()) * 2 < cells.len() {
            // A string to a line is a row to a line, however short.
            let is_column = strings.len() == cells.len()
                && strings.len() > 1
                && strings.windows(2).all(|two| two[0].line < two[1].line);
            if !is_column || (self.frame.is_list && self.frame.bracket != b'(') {
                self.rows.truncate(frame.first_row);
                return self.add_flat(&frame, span, cells);
            }
        }
        let mut rows = self.rows.split_off(frame.first_row);
        if frame.is_list && rows.is_empty() && self.blocks.len() > frame.first_block + 1 && frame.bracket != b'(' {
            self.blocks[frame.first_block..].iter_mut().for_each(|block| block.is_layer = true);
        }
        // As in `list("S.G")` or `m.append([0, 1])`.
        if rows.len() == 1 && frame.stranger.is_none() && (frame.bracket == b'(' || rows[0].is_string) {
            let Row { cells, is_string, dots, .. } = rows.remove(0);
            return self.add_row(span, cells, is_string, dots);
        }
        if !frame.is_list || (frame.bracket == b'(' && frame.stranger.is_some()) {
            return self.add_runs(rows, None);
        }
        let is_size = |row: &&Row| row.is_string && size_line(self.source.get(&row.cells)).is_some();
        let size = rows
            .first()
            .filter(|first| is_size(first) && rows.iter().filter(is_size).count() == 1)
            .map(|row| row.span.end);
        let rows = &rows[usize::from(size.is_some())..];
        let unlike =
            rows.iter().find(|row| row.lead != rows[0].lead).map(|row| (row.span.start, reading::ROW_NOT_WRITTEN));
        self.add_block(rows, size.unwrap_or(span.start)..end, frame.stranger.or(unlike));
    }

    /// A flat list is a row, unless it stands alone and its lines or semicolons make rows of it, as in C or MATLAB.
    fn add_flat(&mut self, frame: &Frame, span: Span, cells: Span) {
        let dots = frame.stranger.filter(|(_, cause)| *cause == reading::ABRIDGED).map(|(at, _)| at);
        let ends: Vec<usize> =
            [cells.start].into_iter().chain(frame.breaks.iter().copied()).chain([cells.end]).collect();
        let lines = ends.windows(2).map(|two| two[0]..two[1]).filter(|line| !line.is_empty());
        let is_inner = self.frame.is_list && self.frame.bracket != b'(';
        if !is_inner && lines.clone().filter(|line| line.len() > 1).count() > 1 {
            let row = |cells| Row { span: span.clone(), cells, is_string: false, line: self.line, lead: 0, dots };
            return self.add_block(&lines.map(row).collect::<Vec<_>>(), span, None);
        }
        let is_glued = |test: fn(&u8) -> bool| self.source.bytes[..span.start].last().is_some_and(test);
        let is_index = frame.bracket == b'['
            && (is_glued(u8::is_ascii_alphanumeric)
                || (is_glued(|&byte| byte == b']') && !self.kinds.census(self.sheet.get(&cells)).is_matrix()));
        let is_argument = frame.bracket != b'{' && is_glued(|&byte| byte.is_ascii_alphanumeric() || byte == b']');
        if !is_index && cells.len() > usize::from(is_argument) {
            self.add_row(span, cells, false, dots);
        }
    }

    /// Rows that no one list holds. A list that the text ends within is `cut_short` at its last row.
    fn add_runs(&mut self, rows: Vec<Row>, cut_short: Option<usize>) {
        let is_string_row = |row: &Row| !row.is_string || self.kinds.look(self.source.get(&row.cells)) != Look::Prose;
        let goes_on = |one: &Row, next: &Row| {
            let is_beside = one.line == next.line && next.lead == 0 && is_string_row(one) && is_string_row(next);
            let is_below = next.line == one.line + 1 && (next.lead == one.lead || next.lead == 0);
            one.is_string == next.is_string && (is_beside || is_below) && one.cells.len().abs_diff(next.cells.len()) < 3
        };
        for run in rows.chunk_by(goes_on).collect::<Vec<_>>() {
            let (first, last) = (&run[0], &run[run.len() - 1]);
            let census = self.kinds.census(if first.is_string {
                self.source.get(&first.cells)
            } else {
                self.sheet.get(&first.cells)
            });
            // Pairs are places, and a row on its own is a maze only if it has all that one needs.
            if if run.len() > 1 {
                first.is_string || first.cells.len() > 2
            } else {
                census.ends() == 2 && census.ground() > 0 && census.ground() + census.pieces() == census.cells()
            } {
                self.add_block(
                    run,
                    first.span.start..last.span.end,
                    cut_short.map(|at| (at, reading::ROW_NOT_WRITTEN)),
                );
            }
        }
    }

    fn add_block(&mut self, rows: &[Row], span: Span, stranger: Option<(usize, &'static Template)>) {
        let cells = |row: &Row| if row.is_string { self.source.get(&row.cells) } else { self.sheet.get(&row.cells) };
        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let census = sample.iter().fold(Census::default(), |all, row| all + self.kinds.census(cells(row)));
        // Colours, weights and the like.
        let has_long_numbers = sample
            .iter()
            .any(|row| cells(row).iter().filter(|cell| LONG_NUMBER.contains(cell)).count() * 2 > row.cells.len());
        let is_known = (!has_long_numbers || self.source.symbols.has_legend)
            && census.of(&[look::Kind::Other]) * 3 < census.cells()
            && !rows.iter().all(|row| row.is_string && has_word(cells(row)));
        let is_even = || rows.len() > 1 && rows.iter().all(|row| row.cells.len().abs_diff(rows[0].cells.len()) < 2);
        // Places, unless they are all zeros and ones and no call's arguments.
        let is_call = self.source.bytes[..span.start].last().is_some_and(u8::is_ascii_alphanumeric);
        let is_pairs = (is_call || census.has(look::Kind::Digit))
            && rows.iter().all(|row| row.cells.len() == 2 && self.source.bytes[row.span.start] == b'(');
        if is_pairs || !(is_known || (is_even() && ground_of(&tally(rows.iter().map(cells))).is_some())) {
            return;
        }
        let mut block = Block { span, repairs: Repair::SourceCode.bit(), ..Block::default() };
        let dots = rows.iter().find_map(|row| Some((row.dots?, reading::ABRIDGED)));
        if let Some((at, cause)) = dots.or(stranger) {
            block.refuse(ErrorCode::RowsMissing, at, cause);
        }
        block.rows =
            rows.iter()
                .map(|row| {
                    if row.is_string {
                        self.sheet.push_row(self.source, row.cells.clone(), 1)
                    } else {
                        row.cells.clone()
                    }
                })
                .collect();
        self.blocks.push(block);
    }
}

/// Digits are left out, so that `row1` leads as `row2` does.
fn hashed(hash: u64, word: &[u8]) -> u64 {
    word.iter()
        .filter(|byte| !byte.is_ascii_digit())
        .fold(hash, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}
