//! Finds grids that have no size line, from runs of lines that look like rows.
//!
//! A damaged row is kept with its neighbours, so that it is reported later and never just left out.

use super::grids::{Found, Grid};
use super::lines::Line;
use super::symbols::{Look, is_floor, is_wall};
use std::ops::Range;

/// How sure it is that some lines are a maze. Only the surest kind found in a text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// A scrap, such as `...` or a short word.
    Slight,
    /// A 0/1 matrix two wide, which is as often a table of directions.
    Fair,
    /// Any other 0/1 matrix.
    Good,
    Sure,
}

/// Lines that belong together, and what they hold.
struct Block {
    rows: Range<usize>,
    width: usize,
    seen: u8,
}

const START: u8 = 1;
const GOAL: u8 = 2;
/// A start that a maze has just one of.
const ONLY_START: u8 = 4;
const WALL: u8 = 8;
const FLOOR: u8 = 16;
const SPACE: u8 = 32;
const BOTH_ENDS: u8 = START | GOAL;

/// Reads the run of rows that begins at `index`. Returns the index after it.
pub fn take(found: &mut Found, index: usize) -> usize {
    let (text, lines) = (found.text, &found.lines);
    let is_bits = lines[index].look == Look::Bits;
    let is_row = |line: &Line| if is_bits { line.look == Look::Bits } else { line.look.is_row() };
    let is_as_wide = |at: usize| lines[at].width().abs_diff(lines[index.max(at - 1)].width()) <= 1;
    let mut end = index + 1;
    while let Some(line) = lines.get(end) {
        let between_rows =
            || lines.get(end + 1).is_some_and(|next| is_row(next) && next.width() == lines[end - 1].width());
        let is_wedged = || line.look != Look::Size && is_as_wide(end) && between_rows() && !is_title(text, lines, end);
        if !is_row(line) && !is_wedged() {
            break;
        }
        end += 1;
    }
    // In double-spaced text it takes a wider gap than the usual one to part two mazes.
    let spacing = lines[index + 1..end].iter().map(|line| line.blank_lines_before).min().unwrap_or(0);
    let is_even = lines[index..end].iter().all(|line| line.width() == lines[index].width());
    let stands_alone = |row: Block| row.is_whole() && (row.seen & ONLY_START != 0 || !is_even);
    let each_is_whole = spacing > 0 && (index..end).all(|at| stands_alone(Block::new(text, lines, at..at + 1)));
    let (mut blocks, mut first) = (Vec::<Block>::new(), index);
    for next in index + 1..=end {
        if next == end || each_is_whole || lines[next].blank_lines_before > spacing {
            let block = Block::new(text, lines, first..next).without_labels(text, lines);
            match blocks.last_mut() {
                Some(last) if last.continues_in(&block) => {
                    (last.rows.end, last.seen) = (block.rows.end, last.seen | block.seen)
                }
                _ => blocks.push(block),
            }
            first = next;
        }
    }
    for block in blocks {
        let confidence = match (is_bits, block.rows.len(), block.width) {
            (true, 1, _) => Confidence::Slight,
            (true, _, 2) => Confidence::Fair,
            (true, ..) => Confidence::Good,
            _ if block.is_maze() => Confidence::Sure,
            _ => Confidence::Slight,
        };
        found.grids.push(Grid { rows: block.rows, cols: None, size_was_swapped: false, confidence });
    }
    end
}

/// Whether a line of prose between rows is a title, such as "Maze 2", rather than a ruined row.
fn is_title(text: &[u8], lines: &[Line], at: usize) -> bool {
    let has_ground = lines[at].of(text).iter().any(|&byte| is_wall(byte) || is_floor(byte) || byte == b'0');
    !has_ground
        && (lines[at].of(text).contains(&b' ') || lines[at].blank_lines_before != lines[at + 1].blank_lines_before)
}

impl Block {
    fn new(text: &[u8], lines: &[Line], rows: Range<usize>) -> Self {
        let meaning = |byte: &u8| match *byte {
            b'S' | b'P' => START | ONLY_START,
            b'r' => START,
            b'G' | b'a' | b'E' => GOAL,
            b' ' => SPACE | FLOOR,
            byte if is_wall(byte) => WALL,
            byte if is_floor(byte) => FLOOR,
            _ => 0,
        };
        let seen = lines[rows.clone()].iter().flat_map(|line| line.of(text)).fold(0, |seen, byte| seen | meaning(byte));
        Self { width: lines[rows.start + rows.len() / 2].width(), rows, seen }
    }

    /// Drops a word or a scrap from either end, when its width shows that it is not a row.
    fn without_labels(self, text: &[u8], lines: &[Line]) -> Self {
        let is_label = |at: usize, inner: usize| {
            let (line, width) = (&lines[at], lines[inner].width());
            let is_dots = line.look == Look::Row && line.of(text) == b"..." && width > 5;
            (is_dots || line.look != Look::Row) && line.width().abs_diff(width) > 1 && self.seen & SPACE == 0
        };
        let Range { mut start, mut end } = self.rows;
        start += usize::from(end - start > 1 && is_label(start, start + 1) && lines[start + 1].look != Look::Letters);
        end -= usize::from(end - start > 1 && is_label(end - 1, end - 2));
        if (start..end) == self.rows { self } else { Self::new(text, lines, start..end) }
    }

    fn is_whole(&self) -> bool {
        self.seen & BOTH_ENDS == BOTH_ENDS
    }

    fn is_maze(&self) -> bool {
        let (has_end, ground) = (self.seen & BOTH_ENDS != 0, self.seen & (WALL | FLOOR));
        match self.rows.len() {
            1 => self.is_whole() && ground != 0,
            _ => self.is_whole() || (has_end && ground != 0) || (ground == WALL | FLOOR && self.width > 2),
        }
    }

    /// Whether only a stray blank line parts this block from the next.
    fn continues_in(&self, next: &Self) -> bool {
        let are_two = (self.is_whole() && next.is_whole()) || self.seen & next.seen & ONLY_START != 0;
        let is_fragment = !self.is_maze() || !next.is_maze();
        let are_matrices = (self.seen | next.seen) & (WALL | FLOOR) == 0 && self.rows.len() > 1 && next.rows.len() > 1;
        let slack = usize::from(is_fragment);
        self.rows.end == next.rows.start && !are_two && !are_matrices && self.width.abs_diff(next.width) <= slack
    }
}
