//! What a stage reads with, and what it writes to.

use crate::read::notation::Notation;
use crate::read::paste::look::long_span;
use crate::read::paste::repair::{Repair, Repairs};
use crate::read::paste::symbols::Symbols;

pub type Stage = fn(&[u8], &mut Rewrite);

/// Where in a text some repairs were made.
#[derive(Clone, Copy)]
pub struct Mark {
    pub at: u32,
    pub repairs: Repairs,
}

/// Repairs this close together in a line share a mark.
const MARK_REACH: usize = 16;

/// A stage's output. Every slice handed to it as a source is a part of the stage's input.
pub struct Rewrite<'a> {
    pub bytes: Vec<u8>,
    pub marks: Vec<Mark>,
    pub symbols: &'a mut Symbols,
    /// Set by a stage that knows a notation by its shape.
    pub notation: Option<Notation>,
    /// Where in the input the watched byte came from.
    pub origin: Option<usize>,
    input: &'a [u8],
    /// The input's marks that have not been carried over yet.
    inherited: &'a [Mark],
    watched: usize,
}

impl<'a> Rewrite<'a> {
    pub fn run(stage: Stage, input: &'a [u8], inherited: &'a [Mark], symbols: &'a mut Symbols, watched: usize) -> Self {
        let (bytes, marks) = (Vec::with_capacity(input.len() + 1), Vec::with_capacity(inherited.len()));
        let mut out = Self { bytes, marks, symbols, notation: None, origin: None, input, inherited, watched };
        stage(input, &mut out);
        out.carry_marks(input.len(), 0);
        out
    }

    fn offset_of(&self, source: &[u8]) -> usize {
        source.as_ptr().addr().wrapping_sub(self.input.as_ptr().addr())
    }

    /// Moves the marks up to the end of `length` bytes at `from`, which are about to be copied, into the output.
    #[inline(always)]
    fn carry_marks(&mut self, from: usize, length: usize) {
        while let [mark, rest @ ..] = self.inherited
            && from <= self.input.len()
            && (mark.at as usize) < from + length.max(1)
        {
            let at = (self.bytes.len() + (mark.at as usize).saturating_sub(from)) as u32;
            match self.marks.last_mut() {
                Some(last) if last.at == at => last.repairs |= mark.repairs,
                _ => self.marks.push(Mark { at, ..*mark }),
            }
            self.inherited = rest;
        }
    }

    /// Copies a part of the input.
    pub fn keep(&mut self, part: &[u8]) {
        self.carry_marks(self.offset_of(part), part.len());
        let skipped = self.watched.wrapping_sub(self.bytes.len());
        if skipped < part.len() {
            self.origin = Some(self.offset_of(part).wrapping_add(skipped));
        }
        self.bytes.extend_from_slice(part);
    }

    /// Writes `byte` in place of what `source` begins with.
    #[inline]
    pub fn put(&mut self, byte: u8, source: &[u8]) {
        self.carry_marks(self.offset_of(source), 0);
        if self.watched == self.bytes.len() {
            self.origin = Some(self.offset_of(source));
        }
        self.bytes.push(byte);
    }

    pub fn put_all(&mut self, bytes: &[u8], source: &[u8]) {
        bytes.iter().for_each(|&byte| self.put(byte, source));
    }

    /// Writes a whole cell as one byte. A number's empty fraction is dropped, unless the legend spells it so.
    pub fn put_cell(&mut self, cell: &[u8]) {
        if let [byte] = *cell {
            return self.put(byte, cell);
        }
        let text = self.symbols.spelling(cell);
        let (whole, fraction) =
            text.find(['.', 'e', 'E']).and_then(|at| text.split_at_checked(at)).unwrap_or((&text, ""));
        let is_whole = whole.ends_with(|last: char| last.is_ascii_digit())
            && matches!(fraction.trim_start_matches(['.', '0']), "" | "e+00" | "E+00");
        let byte = self.symbols.find(&text).unwrap_or_else(|| self.symbols.byte(if is_whole { whole } else { &text }));
        self.put(byte, cell);
    }

    /// Writes a size line in place of what `source` begins with.
    pub fn put_size(&mut self, rows: u64, cols: u64, source: &[u8]) {
        self.put_all(format!("{rows} {cols}\n").as_bytes(), source);
    }

    /// Writes the empty line between two lists of rows that stand in one outer list.
    pub fn put_layer_break(&mut self, source: &[u8]) {
        self.note(Repair::Layers);
        self.put(b'\n', source);
    }

    /// Ends the line whose source is `line`.
    pub fn end_line(&mut self, line: &[u8]) {
        self.put(b'\n', &line[line.len()..]);
    }

    /// Copies the end of a line and ends it.
    pub fn keep_line(&mut self, line: &[u8]) {
        self.keep(line);
        self.end_line(line);
    }

    /// Starts a new line, unless one has just begun.
    pub fn break_line(&mut self, source: &[u8]) {
        if self.bytes.last().is_some_and(|&last| last != b'\n') {
            self.put(b'\n', source);
        }
    }

    /// Copies `part` onto a line of its own, unless it is blank.
    pub fn keep_alone(&mut self, part: &[u8]) {
        if !part.trim_ascii().is_empty() {
            self.break_line(part);
            self.keep_line(part);
        }
    }

    /// Marks the place that is written next. A maze is told only of the repairs that were made within it.
    pub fn note(&mut self, repair: Repair) {
        let is_near = |last: &&Mark| {
            let since = &self.bytes[self.bytes.len().min(last.at as usize)..];
            since.len() < MARK_REACH && !since.contains(&b'\n')
        };
        let made = self.marks.last().filter(is_near).map_or(0, |last| last.repairs);
        if made & repair.bit() == 0 {
            self.marks.push(Mark { at: self.bytes.len() as u32, repairs: made | repair.bit() });
        }
    }
}

/// The lines of a text, without their line feeds. A copy is a bookmark.
#[derive(Clone, Copy)]
pub struct Lines<'a>(pub &'a [u8]);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let (line, rest) = long_span(Some(self.0).filter(|text| !text.is_empty())?, |byte| byte != b'\n');
        self.0 = &rest[rest.len().min(1)..];
        Some(line)
    }
}

impl<'a> Lines<'a> {
    pub fn peek(mut self) -> Option<&'a [u8]> {
        self.next()
    }

    /// The next line that is not blank.
    pub fn next_filled(&mut self) -> Option<&'a [u8]> {
        self.find(|line| !line.trim_ascii().is_empty())
    }

    /// The next line that is not blank, without the spaces at its ends. Empty if there is none.
    pub fn peek_filled(mut self) -> &'a [u8] {
        self.next_filled().unwrap_or_default().trim_ascii()
    }

    /// Splits off the lines from here on that pass `test`.
    pub fn take_run(&mut self, test: &mut dyn FnMut(&'a [u8]) -> bool) -> Self {
        let (start, mut ahead) = (self.0, *self);
        while ahead.next().is_some_and(&mut *test) {
            *self = ahead;
        }
        Self(&start[..start.len() - self.0.len()])
    }
}

pub fn indent_of(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}
