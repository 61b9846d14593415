//! What every shape is parsed into: blocks of rows, whose cells are one byte each and know their place.

use super::look::{LONG_NUMBER, LONG_WORD};
use crate::error::ErrorCode;
use crate::maze::MAX_CELLS;
use crate::messages::{Phrase, reading};
use crate::read::fault::Fault;
use crate::read::lex::{EMPTY, QUOTED_SPACE, Source, Span, Spanned, Symbols};
use crate::read::limits::MAX_TEXT_BYTES;
use crate::read::notation::Notation;
use crate::read::repair::Repairs;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Block {
    /// Each row's stretch of the sheet.
    pub rows: Vec<Span>,
    /// The stretch of the source that holds the rows.
    pub span: Span,
    /// Its lines, from the size line if it has one.
    pub lines: Span,
    /// The width, where a size line or a drawing gives it.
    pub cols: Option<usize>,
    pub is_sized: bool,
    /// A notation that is known by its shape.
    pub shape: Option<Notation>,
    pub repairs: Repairs,
    pub is_comment: bool,
    /// One of several in a list, which are cases or the layers of one maze.
    pub is_layer: bool,
    /// Its first line reads as well as a row as it does as the labels of its columns.
    pub may_have_labels: bool,
    /// What is wrong with it. That matters only if it is taken for a maze.
    pub fault: Option<Fault>,
}

impl Block {
    /// The width that most rows have; of two that differ, the larger.
    pub fn width(&self) -> usize {
        self.cols.unwrap_or_else(|| most_common(self.rows.iter().map(Span::len)))
    }

    pub fn refuse(&mut self, code: ErrorCode, at: usize, cause: impl Into<Phrase>) {
        self.fault.get_or_insert(Fault::new(code, at, cause));
    }
}

/// By majority vote, or else the largest.
pub fn most_common(values: impl Iterator<Item = usize> + Clone) -> usize {
    let (leader, lead) = values.clone().fold((0, 0), |(leader, lead), value| match lead {
        0 => (value, 1),
        _ => (leader, if value == leader { lead + 1 } else { lead - 1 }),
    });
    if lead > 0 { leader } else { values.max().unwrap_or(0) }
}

#[derive(Default)]
pub struct Sheet {
    pub cells: Spanned,
    /// The cells of several symbols, such as `-1` or `True`: where each is on the sheet, and in the source.
    long: Vec<(usize, Span)>,
}

impl Sheet {
    pub fn end(&self) -> usize {
        self.cells.bytes.len()
    }

    pub fn get(&self, row: &Span) -> &[u8] {
        &self.cells.bytes[row.clone()]
    }

    pub fn truncate(&mut self, end: usize) {
        self.cells.truncate(end);
        while self.long.pop_if(|(at, _)| *at >= end).is_some() {}
    }

    /// Adds `span` as one cell. Source code is full of words, so one gets a symbol only once its block is chosen.
    /// Until then a hash of it stands in.
    pub fn push_cell(&mut self, source: &Source, span: Span) {
        let byte = match source.get(&span) {
            [] => EMPTY,
            [b' '] => QUOTED_SPACE,
            &[symbol] => symbol,
            [digit @ b'0'..=b'9', b'.', rest @ ..] | [digit @ b'0'..=b'9', rest @ .., b'+', b'0', b'0']
                if rest.strip_suffix(b"+00").unwrap_or(rest).iter().all(|byte| b"0eE".contains(byte)) =>
            {
                *digit
            }
            word => {
                self.long.push((self.end(), span.clone()));
                let hash = word.iter().fold(0, |hash, &byte| (hash * 31 + usize::from(byte)) % 1009);
                let stand_ins =
                    if matches!(word, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]) { LONG_NUMBER } else { LONG_WORD };
                stand_ins.start + (hash % stand_ins.len()) as u8
            }
        };
        self.cells.push(byte, span.start);
    }

    /// Adds the one-symbol cells that `span` begins with, as long as each is written as the first is, as in `0, ` or
    /// `'#',`. Returns how many bytes that was. Nearly all of a large matrix goes this way.
    pub fn push_even_cells(
        &mut self,
        source: &Source,
        span: Span,
        mark: u8,
        is_bare_cell: impl Fn(u8) -> bool,
    ) -> usize {
        let (text, is_quoted_cell) = (source.get(&span), |cell: u8| (cell > b'\'' || cell == b'#') & (cell != b'\\'));
        let (count, pitch) = match *text {
            [quote @ (b'"' | b'\''), _, _, _, b' ', ..] => {
                (count_even(text, [quote, 0, quote, mark, b' '], is_quoted_cell), 5)
            }
            [quote @ (b'"' | b'\''), ..] => (count_even(text, [quote, 0, quote, mark], is_quoted_cell), 4),
            [_, _, b' ', ..] => (count_even(text, [0, mark, b' '], is_bare_cell), 3),
            _ => (count_even(text, [0, mark], is_bare_cell), 2),
        };
        let (even, at) = (&text[..count * pitch], pitch / 4);
        match pitch {
            2 => self.cells.extend(even.as_chunks::<2>().0.iter().map(|cell| &cell[0]), span.start, 2),
            _ => self.cells.extend(even.chunks_exact(pitch).map(|cell| &cell[at]), span.start + at, pitch as u32),
        }
        even.len()
    }

    /// Adds every `pitch`th symbol of `span` as a row. Its spaces are cells.
    pub fn push_row(&mut self, source: &Source, span: Span, pitch: usize) -> Span {
        let start = self.end();
        let cells =
            source.get(&span).iter().step_by(pitch).map(|byte| if *byte == b' ' { &QUOTED_SPACE } else { byte });
        self.cells.extend(cells, span.start, pitch as u32);
        start..self.end()
    }

    /// Fills the latest row with spaces, as far as `cols`.
    pub fn fill_out(&mut self, row: &mut Span, cols: usize, from: usize) {
        self.cells.extend(std::iter::repeat_n(&QUOTED_SPACE, cols.saturating_sub(row.len())), from, 0);
        row.end = self.end();
    }

    /// Rows that are filled out can have far more cells than the text has bytes.
    pub fn check_room(&self, rows: usize, cols: usize, at: usize) -> Result<(), Fault> {
        match rows.saturating_mul(cols) {
            cells if cells > MAX_CELLS => Err(Fault::new(ErrorCode::TooLarge, at, reading::TOO_MANY_CELLS)),
            cells if self.end() + cells > MAX_TEXT_BYTES * 2 => {
                Err(Fault::new(ErrorCode::TooLarge, at, reading::TOO_MUCH_PADDING))
            }
            _ => Ok(()),
        }
    }

    /// The cells of a row in the source, where they may be long: the words of a line or a string, or else its items.
    pub fn words(&self, source: &Source, row: &Span) -> Vec<Span> {
        let filled = row.start..row.end - self.get(row).iter().rev().take_while(|&&cell| cell == QUOTED_SPACE).count();
        let item = |cell: usize| match self.long.binary_search_by_key(&cell, |(at, _)| *at) {
            Ok(index) => self.long[index].1.clone(),
            Err(_) => self.cells.origin(cell)..self.cells.origin(cell) + 1,
        };
        let whole = self.cells.origin(filled.start)..self.cells.origin(filled.end.saturating_sub(1)) + 1;
        if filled.len() > 1 && whole.len() == filled.len() {
            source.words(whole).collect()
        } else {
            filled.map(item).collect()
        }
    }

    /// Gives each long cell of `blocks` a symbol. Returns those together with the lexer's.
    pub fn name_long_cells(&mut self, source: &Source, blocks: &[Block]) -> Symbols {
        let (mut symbols, mut known) = (source.symbols.clone(), FxHashMap::default());
        for row in blocks.iter().flat_map(|block| &block.rows) {
            let later = &self.long[self.long.partition_point(|(at, _)| *at < row.start)..];
            for (at, span) in later.iter().take_while(|(at, _)| *at < row.end) {
                self.cells.bytes[*at] =
                    *known.entry(source.get(span)).or_insert_with(|| symbols.byte(&source.spelling(span)));
            }
        }
        symbols
    }
}

/// How many times `text` begins with `pattern`, in which 0 stands for any cell. Blocks are tested with no branch.
#[inline(always)]
fn count_even<const PITCH: usize>(text: &[u8], pattern: [u8; PITCH], is_cell: impl Fn(u8) -> bool) -> usize {
    let fits = |cell: &[u8; PITCH]| {
        (0..PITCH)
            .fold(true, |fits, at| fits & if at == PITCH / 4 { is_cell(cell[at]) } else { cell[at] == pattern[at] })
    };
    let cells = text.as_chunks::<PITCH>().0;
    let passes = |block: &&[[u8; PITCH]; 16]| block.iter().fold(0, |failed, cell| failed | u8::from(!fits(cell))) == 0;
    let skipped = cells.as_chunks::<16>().0.iter().take_while(passes).count() * 16;
    skipped + cells[skipped..].iter().take_while(|cell| fits(cell)).count()
}
