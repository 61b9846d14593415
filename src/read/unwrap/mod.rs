//! Peels off what a maze was copied with, until each row and each size stands on a line of its own.
//!
//! A stage rewrites the whole text, in linear time. None keeps a source map: to find where a byte of the result came
//! from, the stages are run again, last first, each watching for the moment it writes that byte.

mod breaks;
mod cells;
mod characters;
mod gutters;
mod line_art;
mod margins;
mod markup;
mod matrices;
mod moving_ai;
mod strings;

use super::Notation;
use crate::Note;

type Stage = fn(&[u8], &mut Rewrite);

const MARKUP: &[u8] = b"<>&`~\"'*_/\\";
const DIGITS: &[u8] = b"0123456789";

/// Each stage, with the bytes that it acts on. A text that has none of them skips the stage.
const STAGES: [(Stage, &[u8]); 13] = [
    (characters::simplify, b""),
    (markup::strip, MARKUP),
    // Pages often escape their own HTML.
    (markup::strip, MARKUP),
    (margins::strip_comments, b">/-*#%;"),
    (gutters::strip_between, DIGITS),
    (gutters::strip_beside, DIGITS),
    (moving_ai::convert, b"y"),
    (line_art::convert, b"-"),
    (matrices::unpack, b"[{("),
    (strings::unpack, b"\"'\\"),
    (cells::join_delimited, b"|\t;,"),
    (cells::join_spaced, b" "),
    (breaks::restore, b" \t,;/"),
];

pub struct Unwrapped<'a> {
    original: &'a str,
    /// The stages that changed the text, each with its result.
    history: Vec<(Stage, Vec<u8>)>,
    pub notes: Vec<Note>,
    /// Set when a stage has translated a notation into Treasure's symbols.
    pub notation: Option<Notation>,
}

impl<'a> Unwrapped<'a> {
    pub fn new(original: &'a str) -> Self {
        let mut unwrapped = Self { original, history: Vec::new(), notes: Vec::new(), notation: None };
        let mut present = [false; 256];
        for (stage, triggers) in STAGES {
            if !triggers.is_empty() && !triggers.iter().any(|&byte| present[usize::from(byte)]) {
                continue;
            }
            let Rewrite { bytes, notes, notation, .. } = Rewrite::run(stage, unwrapped.text(), usize::MAX);
            present = [false; 256];
            bytes.iter().for_each(|&byte| present[usize::from(byte)] = true);
            if bytes != unwrapped.text() {
                unwrapped.history.push((stage, bytes));
                notes.into_iter().for_each(|note| note.add_once(&mut unwrapped.notes));
                unwrapped.notation = unwrapped.notation.or(notation);
            }
        }
        unwrapped
    }

    pub fn text(&self) -> &[u8] {
        self.text_after(self.history.len())
    }

    fn text_after(&self, stages: usize) -> &[u8] {
        stages.checked_sub(1).map_or(self.original.as_bytes(), |last| &self.history[last].1)
    }

    /// The line, the column and the character in the original, for an offset in the unwrapped text.
    pub fn place_of(&self, mut offset: usize) -> (u32, u32, char) {
        for (index, (stage, _)) in self.history.iter().enumerate().rev() {
            let input = self.text_after(index);
            offset = Rewrite::run(*stage, input, offset).origin.unwrap_or(input.len());
        }
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for (index, character) in self.original.char_indices() {
            if index >= offset {
                return (line, column, character);
            }
            match character {
                '\n' if previous == '\r' => {}
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => (line, column) = (line + 1, 1),
                _ => column += u32::from(character != '\u{feff}'),
            }
            previous = character;
        }
        (line, column, ' ')
    }
}

/// A stage's output. Every slice handed to it as a source is a part of the stage's input.
struct Rewrite {
    bytes: Vec<u8>,
    notes: Vec<Note>,
    notation: Option<Notation>,
    input_address: usize,
    watched: usize,
    origin: Option<usize>,
}

impl Rewrite {
    fn run(stage: Stage, input: &[u8], watched: usize) -> Self {
        let (bytes, input_address) = (Vec::with_capacity(input.len() + 1), input.as_ptr().addr());
        let mut out = Self { bytes, notes: Vec::new(), notation: None, input_address, watched, origin: None };
        stage(input, &mut out);
        out
    }

    /// Copies a part of the input.
    fn keep(&mut self, part: &[u8]) {
        let skipped = self.watched.wrapping_sub(self.bytes.len());
        self.put(part, part.get(skipped..).unwrap_or(part));
    }

    /// Writes `bytes` in place of what `source` begins with.
    #[cfg_attr(feature = "embed", inline(never))]
    fn put(&mut self, bytes: &[u8], source: &[u8]) {
        if self.watched.wrapping_sub(self.bytes.len()) < bytes.len() {
            self.origin = Some(source.as_ptr().addr().wrapping_sub(self.input_address));
        }
        self.bytes.extend_from_slice(bytes);
    }

    /// Copies the end of a line and ends it.
    fn keep_line(&mut self, line: &[u8]) {
        self.keep(line);
        self.put(b"\n", &line[line.len()..]);
    }

    /// Starts a new line, unless one has just begun.
    fn break_line(&mut self, source: &[u8]) {
        if self.bytes.last().is_some_and(|&last| last != b'\n') {
            self.put(b"\n", source);
        }
    }

    /// Copies `part` onto a line of its own, unless it is blank.
    fn keep_alone(&mut self, part: &[u8]) {
        if !part.trim_ascii().is_empty() {
            self.break_line(part);
            self.keep_line(part);
        }
    }

    fn note(&mut self, code: &'static str, message: &str) {
        if self.notes.iter().all(|note| note.code != code) {
            self.notes.push(Note::new(code, message));
        }
    }
}

/// The lines of a text, without their line feeds. A copy is a bookmark.
#[derive(Clone, Copy)]
pub struct Lines<'a>(pub &'a [u8]);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a [u8];

    #[cfg_attr(feature = "embed", inline(never))]
    fn next(&mut self) -> Option<&'a [u8]> {
        let text = Some(self.0).filter(|text| !text.is_empty())?;
        let (line, rest) = text.split_at(text.iter().position(|&byte| byte == b'\n').unwrap_or(text.len()));
        self.0 = &rest[rest.len().min(1)..];
        Some(line)
    }
}

impl<'a> Lines<'a> {
    fn peek(mut self) -> Option<&'a [u8]> {
        self.next()
    }

    /// The next line that is not blank.
    fn next_filled(&mut self) -> Option<&'a [u8]> {
        self.find(|line| !line.trim_ascii().is_empty())
    }

    /// Splits off the lines from here on that pass `test`.
    #[cfg_attr(feature = "embed", inline(never))]
    fn take_run(&mut self, test: &mut dyn FnMut(&'a [u8]) -> bool) -> Self {
        let (start, mut ahead) = (self.0, *self);
        while ahead.next().is_some_and(&mut *test) {
            *self = ahead;
        }
        Self(&start[..start.len() - self.0.len()])
    }
}
