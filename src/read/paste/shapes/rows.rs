//! A maze with a row to a line. That is plain unless spaces are its floor, when rows may begin late and end early.

use super::table;
use crate::error::ErrorCode;
use crate::messages::reading;
use crate::read::lex::{Source, Span, has_any};
use crate::read::paste::lines::{Line, Split};
use crate::read::paste::look::{Census, Kind, Kinds, Look};
use crate::read::paste::sheet::{Block, Sheet, most_common};
use crate::read::repair::Repair;

/// A shorter outline than this must be unbroken to count as a wall.
const SHORT_OUTLINE: usize = 12;

/// `size` is the line that gives the width, and that width.
pub fn parse(source: &Source, kinds: &Kinds, sheet: &mut Sheet, lines: &[Line], size: Option<(&Line, usize)>) -> Block {
    let (first, last, cols) = (&lines[0], &lines[lines.len() - 1], size.map(|(_, cols)| cols));
    let mut block = Block {
        span: first.span.start..last.span.end,
        cols,
        is_sized: size.is_some(),
        is_comment: first.is_comment,
        ..Block::default()
    };
    block.rows = lines.iter().map(|line| line.cells.clone()).collect();
    block.repairs = lines.iter().fold(0, |all, line| all | line.repairs)
        | Repair::BlankLines.when(lines[1..].iter().any(|line| line.gap > 0));
    let share = |split: Split| lines.iter().filter(|line| line.split == split).count();
    let table = lines
        .iter()
        .find(|line| matches!(line.split, Split::By(_)))
        .map(|line| line.split)
        .filter(|&split| share(split) * 2 >= lines.len());
    let has_spaces = lines
        .iter()
        .any(|line| line.indent() != first.indent() || line.text.is_empty() || has_any(source.get(&line.text), b" "))
        || (lines.iter().any(|line| line.text.len() != cols.unwrap_or(first.text.len()))
            && lines.iter().any(|line| line.span != line.text))
        || (size.is_none() && first.span.end > first.text.end)
        || first.indent() == 1;
    if let Some(split) = table {
        table::drop_labels(source, sheet, lines, &mut block);
        table::fit(sheet, split, &mut block, kinds);
    }
    if table.is_some() || !has_spaces {
        return block;
    }
    let census = lines.iter().fold(Census::default(), |all, line| all + kinds.census(sheet.get(&line.cells)));
    let has = |symbol: u8| lines.iter().any(|line| has_any(source.get(&line.text), &[symbol]));
    // Pacman's dots are food, and a digit alone among spaces is the wall.
    let is_lone_digit = census.of(&[Kind::Digit, Kind::Floor]) == 0 && !(has(b'0') && has(b'1'));
    let may_be_floor = !census.has_floor() || is_lone_digit || has(b'%') || source.symbols.is_in_legend(b' ');
    let is_even = lines
        .iter()
        .all(|line| (line.split, line.width(), line.indent()) == (Split::Spaces, first.width(), first.indent()));
    let is_spaced = match cols {
        _ if !may_be_floor => share(Split::Spaces) * 2 >= lines.len(),
        _ if is_lone_digit
            && share(Split::Spaces) == lines.len()
            && lines.iter().all(|line| line.text.len() + 1 == line.width() * 2 && line.look == Look::Digits) =>
        {
            true
        }
        Some(cols) => is_even && cols == first.width(),
        None => {
            is_even
                && lines.iter().all(|line| {
                    line.text.len() + 1 == line.width() * 2 || line.text.len() > 3 && is_wordy(source, line)
                })
        }
    };
    if is_spaced {
        table::drop_labels(source, sheet, lines, &mut block);
        block.repairs |= Repair::SpacedCells.bit();
    } else if may_be_floor {
        Layout { source, kinds, lines, margin: 0, pitch: 1, cols: 0 }.read(sheet, size, &mut block);
    } else {
        let symbols = |line: &Line| {
            let start = sheet.end();
            sheet.cells.extend(source.get(&line.text), line.text.start, 1);
            start..sheet.end()
        };
        block.rows = lines.iter().filter(|line| size.is_some() || !line.text.is_empty()).map(symbols).collect();
    }
    block
}

/// Whether the cells of a line are words, such as `True False`.
fn is_wordy(source: &Source, line: &Line) -> bool {
    source.words(line.text.clone()).all(|word| word.len() > 1)
        && source.get(&line.text).iter().any(u8::is_ascii_lowercase)
        && line.width() > 2
}

/// Where the cells lie in lines whose spaces are floor.
#[derive(Clone, Copy)]
struct Layout<'a> {
    source: &'a Source<'a>,
    kinds: &'a Kinds,
    lines: &'a [Line],
    /// The indent that is no part of the maze.
    margin: usize,
    /// 2 where a space follows every cell as well.
    pitch: usize,
    cols: usize,
}

impl Layout<'_> {
    fn read(mut self, sheet: &mut Sheet, size: Option<(&Line, usize)>, block: &mut Block) {
        // Lines of spaces above or under a walled maze are not its rows.
        let is_blank = |line: &&Line| line.text.is_empty();
        let above = self.lines.iter().take_while(is_blank).count();
        let inner =
            &self.lines[above..self.lines.len() - self.lines[above..].iter().rev().take_while(is_blank).count()];
        if size.is_none() && inner.len() > 2 && (Self { lines: inner, ..self }).measured(None).is_walled() {
            self.lines = inner;
        }
        self = self.measured(size);
        if size.is_none() && !self.is_walled() {
            self.check_outline(block);
        }
        if let Err(fault) = sheet.check_room(self.lines.len(), self.cols, block.span.start) {
            block.fault = Some(fault);
            return;
        }
        block.rows.clear();
        for line in self.lines {
            let start = (line.span.start + self.margin).min(line.span.end);
            let mut row = sheet.push_row(
                self.source,
                start..if line.text.is_empty() { start } else { line.text.end },
                self.pitch,
            );
            // Trailing spaces are often trimmed. But a gap in the right wall takes two of them, so one short is damage.
            let is_trimmed = (line.span.end - start).div_ceil(self.pitch) < self.cols;
            let ends_in_wall =
                self.kinds.census(&self.source.get(&line.text)[line.text.len().saturating_sub(1)..]).has(Kind::Wall);
            if !(is_trimmed && row.len() + 1 == self.cols && ends_in_wall) {
                sheet.fill_out(&mut row, self.cols, line.span.end);
                block.repairs |= Repair::Padded.when(is_trimmed);
            }
            block.rows.push(row);
        }
        block.cols = Some(self.cols);
    }

    fn measured(self, size: Option<(&Line, usize)>) -> Self {
        let filled = self.lines.iter().filter(|line| !line.text.is_empty());
        let ends = filled.clone().map(|line| line.text.end - line.span.start);
        let (margin, widest, usual) = (
            filled.clone().map(Line::indent).min().unwrap_or(0),
            ends.clone().max().unwrap_or(1),
            most_common(ends.clone()),
        );
        // One row that sticks out by a cell is too long; the others are not all short.
        let sticks_out = usual + 1 == widest
            && self.lines.len() > 2
            && ends.filter(|&end| end == widest).count() == 1
            && self.lines.iter().any(|line| line.span.len() < widest);
        let cols = size.map(|(_, cols)| cols);
        let at_pitch = |pitch: usize| {
            let drawn = (if sticks_out { usual } else { widest } - margin).div_ceil(pitch);
            // Of the columns that are all floor, those that the lines have room for are at the right.
            let room =
                self.lines.iter().map(|line| line.span.len()).min().unwrap_or(0).saturating_sub(margin).max(drawn);
            let margin = match size {
                Some((line, cols)) if line.indent() <= margin && widest - line.indent() <= cols => line.indent(),
                _ => margin.saturating_sub(cols.unwrap_or(0).saturating_sub(room)),
            };
            Self { margin, pitch, cols: cols.unwrap_or(drawn).max(1), ..self }
        };
        let is_spaced = |line: &Line| {
            (line.indent() - margin).is_multiple_of(2)
                && self.source.get(&line.text).iter().skip(1).step_by(2).all(|&byte| byte == b' ')
        };
        let may_be_spaced = self.lines.len() > 2 && cols != Some(widest - margin) && filled.clone().all(is_spaced);
        let spaced = Some(at_pitch(2))
            .filter(|spaced| may_be_spaced && (cols == Some((widest - margin).div_ceil(2)) || spaced.is_walled()));
        spaced.unwrap_or_else(|| at_pitch(1))
    }

    /// Whether a wall runs round the block, so that the spaces outside it cannot be meant as cells.
    fn is_walled(&self) -> bool {
        let mut outline = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let step = if index == 0 || index + 1 == self.lines.len() { 1 } else { self.cols.max(2) - 1 };
            let cell = |col: usize| *self.source.get(&line.span).get(self.margin + col * self.pitch).unwrap_or(&b' ');
            outline.extend((0..self.cols).step_by(step).map(cell));
        }
        // Two ends may stand in a wall, but not a row of keys.
        let census = self.kinds.census(&outline);
        let open = census.of(&[Kind::Space]) + census.pieces().saturating_sub(2);
        match outline.len() {
            SHORT_OUTLINE.. if self.lines.len() > 2 && self.cols > 2 => open * 4 <= outline.len(),
            _ => open == 0 && !self.lines.iter().all(|line| line.indent() == 1 || line.span.end - line.text.end == 1),
        }
    }

    /// Where no wall or size line bounds the maze, refuses what may or may not be its cells.
    fn check_outline(&mut self, block: &mut Block) {
        let below = &self.lines[1..];
        let spacing = below.iter().map(|line| line.gap).min().filter(|_| below.len() > 1).unwrap_or(0);
        if let Some(line) = below.iter().find(|line| line.gap > spacing) {
            block.refuse(ErrorCode::ShortRow, line.text.start, reading::BLANK_ROW_UNCLEAR);
        }
        let spare = self
            .lines
            .iter()
            .map(|line| line.span.len().saturating_sub(self.margin + self.cols * self.pitch))
            .min()
            .unwrap_or(0);
        let had_margin = block.repairs & (Repair::Margin.bit() | Repair::LineNumbers.bit()) != 0;
        if self.source.symbols.is_in_legend(b' ') || (self.margin <= usize::from(!had_margin) && spare < 2) {
            (self.cols, self.margin) = (self.cols + (self.margin + spare) / self.pitch, self.margin % self.pitch);
        } else {
            block.refuse(ErrorCode::UnknownSymbol, self.lines[0].span.start, reading::SPACES_UNCLEAR);
        }
    }
}

/// The lines of a drawing that lies on no lattice, a symbol to a cell.
pub fn as_drawn(source: &Source, sheet: &mut Sheet, lines: &[Span], block: &mut Block) {
    let cols = lines.iter().map(Span::len).max().unwrap_or(0);
    block.fault = sheet.check_room(lines.len(), cols, block.span.start).err();
    for line in lines.iter().filter(|_| block.fault.is_none()) {
        let mut row = sheet.push_row(source, line.clone(), 1);
        sheet.fill_out(&mut row, cols, line.end);
        block.rows.push(row);
    }
}
