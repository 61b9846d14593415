//! Mazes drawn with lines: `+` or `o` posts with `-` and `|`, or box-drawing characters. Each post, wall and room
//! becomes one cell, unless the lines are only a frame round the maze or the rules of a table.

use super::rows;
use super::underscores::{self, gcd};
use crate::error::ErrorCode;
use crate::messages::{reading, say};
use crate::read::lex::{OTHER, Source, Span};
use crate::read::notation::Notation;
use crate::read::paste::lines::Line;
use crate::read::paste::look::Kinds;
use crate::read::paste::sheet::{Block, Sheet};
use crate::read::repair::Repair;

/// The arms of a character, one bit each.
const UP: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 4;
const LEFT: u8 = 8;
const ACROSS: u8 = LEFT | RIGHT;
const UPRIGHT: u8 = UP | DOWN;

/// The arms of U+2500 to U+257F, in hexadecimal.
const BOX_ARMS: &[u8; 128] = b"aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffffffffffffffffaa55\
    a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

/// The most characters, and the most lines, from one post to the next.
const MOST_PITCH: [usize; 2] = [8, 4];

pub fn parse(source: &Source, kinds: &Kinds, sheet: &mut Sheet, lines: &[Line]) -> Vec<Block> {
    let mut arms = [0; 256];
    for byte in 0x80..OTHER {
        let index = source.symbols.text(byte).chars().next().map_or(0, u32::from).wrapping_sub(0x2500);
        arms[usize::from(byte)] = BOX_ARMS.get(index as usize).map_or(0, |digit| (digit & 15) + (digit >> 6) * 9);
    }
    (arms[usize::from(b'-')], arms[usize::from(b'|')]) = (ACROSS, UPRIGHT);
    let (mut blocks, mut index) = (Vec::new(), 0);
    while let Some(top) = lines.get(index) {
        let first = source.get(&top.text).first().copied().unwrap_or(0);
        let (block, count) = if b"+o".contains(&first) || !matches!(arms[usize::from(first)], 0 | ACROSS | UPRIGHT) {
            let mut drawing = Drawing { source, arms, lines: Vec::new(), left: top.indent(), pitch: [0; 2], width: 0 };
            let count = drawing.take(&lines[index..]);
            (drawing.read(kinds, sheet), count)
        } else {
            underscores::parse(source, sheet, &lines[index..])
        };
        let last = &lines[index + count.max(1) - 1];
        blocks.extend(block.map(|block| Block {
            span: top.span.start..last.span.end,
            is_comment: top.is_comment,
            ..block
        }));
        index += count.max(1);
    }
    blocks
}

struct Drawing<'a> {
    source: &'a Source<'a>,
    arms: [u8; 256],
    /// From the margin to the last symbol.
    lines: Vec<Span>,
    /// The column of the first posts.
    left: usize,
    /// Characters, then lines, from one post to the next.
    pitch: [usize; 2],
    /// Characters from the first post to the last.
    width: usize,
}

impl Drawing<'_> {
    fn arms(&self, text: &[u8]) -> u8 {
        text.iter().fold(0, |all, &byte| all | self.arms[usize::from(byte)])
    }

    /// Up to `length` characters of a line, from a column of the drawing.
    fn part(&self, line: &Span, column: usize, length: usize) -> Span {
        let start = line.end.min(line.start + self.left + column);
        start..line.end.min(start.saturating_add(length))
    }

    /// The part of a line that lies under the first, and so is no label.
    fn drawn(&self, line: &Span) -> &[u8] {
        self.source.get(&self.part(line, 0, self.lines[0].len() - self.left))
    }

    fn has_posts(&self, line: &Span) -> bool {
        self.drawn(line).iter().any(|&byte| !matches!(self.arms(&[byte]), 0 | UPRIGHT))
    }

    /// Whether a line begins with a post, and has too many gaps for a table's rule or a maze's outer wall.
    fn is_inner(&self, line: &Span) -> bool {
        let text = self.source.get(line).trim_ascii();
        self.arms(&text[..text.len().min(1)]) & ACROSS != 0
            && text.iter().filter(|&&byte| byte == b' ').count() * 4 > text.len()
    }

    /// Takes the lines of the drawing, which may be double-spaced, and returns how many. One that begins with words is a table.
    fn take(&mut self, lines: &[Line]) -> usize {
        let top = self.source.get(&lines[0].text);
        if top[0].is_ascii() {
            self.arms[usize::from(top[0])] = ACROSS | UPRIGHT;
            let has_bars = lines.iter().skip(1).take(2).any(|line| self.source.get(&line.text).contains(&b'|'));
            self.arms[usize::from(b':')] = if has_bars { 0 } else { UPRIGHT };
        }
        let strangers = top.iter().filter(|&&byte| byte != b' ' && self.arms(&[byte]) == 0).count();
        if strangers > 2
            || !top.iter().any(|&byte| self.arms(&[byte]) == ACROSS || byte >= 0x80 && self.arms(&[byte]) != 0)
        {
            return 0;
        }
        let mut filled = lines
            .iter()
            .enumerate()
            .filter(|(_, line)| !line.text.is_empty())
            .map(|(index, line)| (index, line.span.start..line.text.end))
            .peekable();
        let (mut count, mut spacing) = (0, None);
        while let Some((index, line)) = filled.next() {
            if let Some(last) = self.lines.last().cloned() {
                let (drawn, mut blanks) = (self.drawn(&line), index - count);
                let has_word = drawn.windows(3).any(|three| {
                    three.iter().all(u8::is_ascii_alphanumeric)
                        && (three[0] != three[1] && three[1] != three[2] && !three.contains(&b'x'))
                });
                let is_table = has_word && count == 1 && !filled.peek().is_some_and(|(_, next)| self.is_inner(next));
                let arms = if has_word {
                    self.arms(&[drawn[0], drawn[drawn.len() - 1]])
                } else {
                    self.arms(self.source.get(&line))
                };
                let is_drawn = arms & UPRIGHT != 0 || lines[index].text.len() == 1;
                // A row of rooms with no wall in it is a blank line.
                let are_posts =
                    top[0].is_ascii() && [&last, &line].iter().all(|line| self.drawn(line).first() == Some(&top[0]));
                if blanks == 1
                    && spacing.unwrap_or(0) == 0
                    && are_posts
                    && (self.is_inner(&last) || self.is_inner(&line))
                {
                    self.lines.push(last.end..last.end);
                    blanks = 0;
                }
                if is_table || !is_drawn || blanks > *spacing.get_or_insert(blanks) {
                    break;
                }
            }
            self.lines.push(line);
            count = index + 1;
        }
        count
    }

    fn read(&mut self, kinds: &Kinds, sheet: &mut Sheet) -> Option<Block> {
        for (index, line) in self.lines.iter().enumerate().filter(|(_, line)| self.has_posts(line)).collect::<Vec<_>>()
        {
            self.pitch[1] = gcd(index, self.pitch[1]);
            for (column, &byte) in self.source.get(line).iter().skip(self.left).enumerate() {
                if !matches!(self.arms[usize::from(byte)], 0 | ACROSS) {
                    (self.pitch[0], self.width) = (gcd(column, self.pitch[0]), self.width.max(column));
                }
            }
        }
        let all = || self.lines.iter().flat_map(|line| self.source.get(line));
        // With no lines for the rooms, only box-drawing characters tell which posts are joined.
        let is_all_boxes = || all().all(|&byte| byte == b' ' || (byte >= 0x80 && self.arms(&[byte]) != 0));
        let is_even = (0..2).all(|axis| (1..=MOST_PITCH[axis]).contains(&self.pitch[axis]))
            && (!self.pitch.contains(&1) || is_all_boxes());
        // A legend that names the lines asks for them to be read a character to a cell.
        let is_named =
            all().any(|&byte| byte != b'o' && self.arms(&[byte]) != 0 && self.source.symbols.is_in_legend(byte));
        let mut block = Block::default();
        if let Some(inside) = self.inside_frame().filter(|_| !is_named) {
            let is_spaced = inside.iter().all(|line| self.source.get(line).iter().step_by(2).all(|&byte| byte == b' '))
                && self.width.is_multiple_of(2);
            let row = |line: &Span| {
                sheet.push_row(self.source, line.start + usize::from(is_spaced)..line.end, 1 + usize::from(is_spaced))
            };
            (block.rows, block.repairs) = (inside.iter().map(row).collect(), Repair::Frame.bit());
        } else if is_even && !is_named && self.lines.len() * self.width <= all().count() * 8 {
            self.read_lattice(kinds, sheet, &mut block);
        } else if self.lines.len() > 2 && all().any(|&byte| self.arms(&[byte]) == UPRIGHT) {
            rows::as_drawn(
                self.source,
                sheet,
                &self.lines.iter().map(|line| self.part(line, 0, usize::MAX)).collect::<Vec<_>>(),
                &mut block,
            );
        }
        Some(block).filter(|block| !block.rows.is_empty() || block.fault.is_some())
    }

    /// The lines within an unbroken frame, unless it is one room with one mark in it.
    fn inside_frame(&self) -> Option<Vec<Span>> {
        let [top, between @ .., bottom] = &self.lines[..] else { return None };
        let is_side = |line: &Span| {
            self.width > 1
                && self.drawn(line).len() > self.width
                && self.drawn(line)[1..self.width].iter().all(|&byte| self.arms(&[byte]) == ACROSS)
        };
        let inside = |line: &Span| match self.source.get(&self.part(line, 0, usize::MAX)) {
            &[left, .., right] if [left, right].map(|side| self.arms(&[side])) == [UPRIGHT; 2] => {
                Some(line.start + self.left + 1..line.end - 1)
            }
            _ => None,
        };
        let inside: Vec<Span> =
            between.iter().map(inside).collect::<Option<_>>().filter(|_| is_side(top) && is_side(bottom))?;
        let marks = inside.iter().flat_map(|line| self.source.get(line)).filter(|&&byte| byte != b' ').count();
        (marks > 1 && !inside.iter().any(|line| crate::read::paste::look::has_word(self.source.get(line))))
            .then_some(inside)
    }

    fn read_lattice(&self, kinds: &Kinds, sheet: &mut Sheet, block: &mut Block) {
        let ([across, down], last) = (self.pitch, self.lines.len() - 1);
        let (rows, cols) = (last.div_ceil(down) * 2 + 1, self.width / across * 2 + 1);
        if !last.is_multiple_of(down) {
            block.refuse(ErrorCode::RowsMissing, self.lines[0].start, say!(reading::ROWS_MISSING, rows, rows - 1));
        }
        if let Err(fault) = sheet.check_room(rows, cols, self.lines[0].start) {
            block.fault = Some(fault);
            return;
        }
        // Every room walled in, and ground written in the rooms: the lines are a table's, and its cells are the maze.
        let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| (row & col & 1 == 1, self.cell(row, col))));
        let is_table = cells().all(|(is_room, (is_wall, _))| is_room || is_wall)
            && cells().any(|(is_room, (_, mark))| is_room && kinds.census(self.source.get(&mark)).ground() > 0);
        (block.shape, block.repairs) =
            if is_table { (None, Repair::Cells.bit()) } else { (Some(Notation::LineArt), 0) };
        for row in (0..rows).filter(|row| !is_table || row % 2 == 1) {
            let start = sheet.end();
            for col in (0..cols).filter(|col| !is_table || col % 2 == 1) {
                match self.cell(row, col) {
                    (true, span) => sheet.cells.push(b'#', span.start),
                    (_, span) if span.is_empty() => sheet.cells.push(b'.', span.start),
                    (_, span) => sheet.push_cell(self.source, span),
                }
            }
            // A wall past the last post makes the row too long. Anything else there is a label.
            let line = &self.lines[last.min(row / 2 * down + row % 2)];
            let beyond = self.source.trim(self.part(line, self.width + 1, usize::MAX));
            let arms = self.arms(self.source.get(&beyond).split(|&byte| byte == b':').next().unwrap_or_default());
            if arms & UPRIGHT != 0 || (row % 2 == 0 && arms != 0) {
                sheet.cells.push(b'#', beyond.start);
            }
            block.repairs |= Repair::WordsBeside.when(
                !beyond.is_empty() || self.source.trim(line.clone()).start < line.end.min(line.start + self.left),
            );
            block.rows.push(start..sheet.end());
        }
    }

    /// Whether a cell of the maze is a wall, and what is written where it lies.
    fn cell(&self, row: usize, col: usize) -> (bool, Span) {
        let ([across, down], last) = (self.pitch, self.lines.len() - 1);
        let (top, column) = (row / 2 * down, col / 2 * across);
        let part = |line: usize, column, length| self.part(&self.lines[line.min(last)], column, length);
        let written = |lines: Span, column, length| {
            let mut marks =
                lines.clone().map(|line| self.source.trim(part(line, column, length))).filter(|mark| !mark.is_empty());
            let first = marks.next().unwrap_or(part(lines.start, column, 0));
            (false, first.start..marks.next_back().map_or(first.end, |last| last.end))
        };
        let (post, inside) = (part(top, column, 1), top + 1..top + down);
        let arms = |span: &Span| self.arms(self.source.get(span));
        match (row % 2, col % 2) {
            // Box-drawing characters leave out a post that no wall meets, but `+` is always drawn.
            (0, 0) if arms(&post) == 0 && self.drawn(&self.lines[0])[0].is_ascii() => written(top..top + 1, column, 1),
            (0, 0) => (true, post),
            (0, _) => match part(top, column + 1, across - 1) {
                between if across == 1 => (arms(&post) & RIGHT != 0, between),
                between if !between.is_empty() && between.clone().all(|at| arms(&(at..at + 1)) == ACROSS) => {
                    (true, between)
                }
                _ => written(top..top + 1, column + 1, across - 1),
            },
            (_, 0) if arms(&part(top + 1, column, 1)) & UP != 0 => (true, part(top + 1, column, 1)),
            (_, 0) => written(inside, column, 1),
            _ => written(inside, column + 1, across - 1),
        }
    }
}
