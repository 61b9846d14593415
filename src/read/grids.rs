//! Finds the grids among the lines. Here are those under a size line; [`bare`](super::bare) finds the others.

use super::bare::{self, Confidence};
use super::lines::{Line, filled_lines};
use super::symbols::{self, Look};
use super::{Fault, MAX_CASES};
use crate::maze::checked_cells;
use crate::note::counted;
use crate::{ErrorCode, Note};
use std::ops::Range;

/// How many titles or button labels may stand between a size line and its rows.
const MOST_LABELS: usize = 3;

pub struct Grid {
    /// Its rows, as indices into [`Found::lines`].
    pub rows: Range<usize>,
    /// The width that its size line gives.
    pub cols: Option<usize>,
    pub size_was_swapped: bool,
    pub confidence: Confidence,
}

pub struct Found<'a> {
    pub text: &'a [u8],
    pub lines: Vec<Line>,
    pub grids: Vec<Grid>,
    /// Notes that concern every grid.
    pub notes: Vec<Note>,
    /// The text has Treasure's closing `0 0`.
    pub has_end_mark: bool,
}

pub fn find(text: &[u8], notes: Vec<Note>) -> Result<Found<'_>, Fault> {
    let mut found = Found { text, lines: filled_lines(text), grids: Vec::new(), notes, has_end_mark: false };
    let (mut index, mut ended, mut frame_lines) = (0, false, 0);
    while let Some(&line) = found.lines.get(index) {
        let known = found.grids.len();
        index = match symbols::size_line(line.of(text)) {
            Some([0, 0]) => {
                (ended, found.has_end_mark, frame_lines) = (true, true, frame_lines + 1);
                index + 1
            }
            Some(size) if !ended => found.take_sized(index, size)?,
            None if line.look.is_row() || line.look == Look::Bits => bare::take(&mut found, index),
            _ => index + 1,
        };
        // The judge reads nothing after `0 0`, but a page goes on to its next sample after a title.
        ended &= line.look != Look::Prose;
        if ended && found.grids.drain(known..).any(|grid| grid.confidence == Confidence::Sure) {
            Note::new("after_end", "What follows the closing \"0 0\" was not read.").add_once(&mut found.notes);
        }
        if found.grids.len() > MAX_CASES {
            let cause = "there are too many mazes: the limit is 1,000,000.";
            return Err(Fault::new(ErrorCode::TooLarge, line.start as usize, cause));
        }
    }
    found.keep_likeliest(frame_lines)?;
    Ok(found)
}

impl Found<'_> {
    fn fault(&self, code: ErrorCode, line: usize, cause: impl Into<String>) -> Fault {
        Fault::new(code, self.lines[line].start as usize, cause)
    }

    /// Reads the grid under the size line at `index`, if it has one. Returns the index to go on from.
    fn take_sized(&mut self, index: usize, [rows, cols]: [u64; 2]) -> Result<usize, Fault> {
        let first = self.first_row_under(index, rows, cols).unwrap_or(index + 1);
        let is_bits = self.lines.get(first).is_some_and(|line| line.look == Look::Bits);
        let is_row = |line: &Line| if is_bits { line.look == Look::Bits } else { line.look.is_row() };
        // However damaged, a line of the right width between other rows is one of them.
        let fits = |line: &Line| is_row(line) || (line.width() as u64 == cols && line.look != Look::Size);
        let below = &self.lines[first.min(self.lines.len())..];
        let begins_grid = match below {
            [line, ..] if is_bits || line.look == Look::Letters => {
                [rows, cols].iter().any(|side| side.abs_diff(line.width() as u64) <= 1)
            }
            [line, ..] if is_row(line) => true,
            [line, next, ..] if next.look.is_row() => {
                next.width() as u64 == cols && line.width().abs_diff(next.width()) <= 1
            }
            _ => false,
        };
        if !begins_grid {
            let follows_case = index == 0
                || self.grids.last().is_some_and(|grid| grid.rows.end == index && grid.confidence == Confidence::Sure);
            let is_cut_off = below.first().is_none_or(|line| line.look == Look::Size || fits(line));
            if !(follows_case && (is_cut_off || index > 0)) {
                let message =
                    format!("\"{rows} {cols}\" looks like a size, but no maze follows it, so it was skipped.");
                Note::new("size_skipped", message).add_once(&mut self.notes);
                return Ok(index + 1);
            }
        }
        checked_cells(rows, cols).map_err(|_| Fault::too_large(self.lines[index].start as usize))?;
        if rows == 0 || cols == 0 {
            return Err(self.fault(ErrorCode::SizeMismatch, index, "a maze needs at least one row and one column."));
        }
        let (rows, cols) = (rows as usize, cols as usize);
        let run_of = |width: usize, most: usize| {
            below.iter().take(most).take_while(|line| is_row(line) && line.width() == width).count()
        };
        let size_was_swapped = rows != cols && run_of(rows, cols + 1) == cols;
        let (rows, cols) = if size_was_swapped { (cols, rows) } else { (rows, cols) };
        let present =
            if size_was_swapped { rows } else { below.iter().take(rows).take_while(|line| fits(line)).count() };
        if present < rows {
            let follow = if present == 1 { "follows" } else { "follow" };
            let cause = format!("the size line promises {}, but {present} {follow} it.", counted(rows, "row"));
            return Err(match below.get(present..present + 2) {
                Some([damaged, next]) if damaged.look != Look::Size && is_row(next) && next.width() == cols => {
                    self.fault(ErrorCode::RowsMissing, first + present, "this line is not a row, yet rows follow it.")
                }
                _ => self.fault(ErrorCode::RowsMissing, index, cause),
            });
        }
        let spacing = below[rows - 1].blank_lines_before * u8::from(rows > 1);
        let is_one_more = |line: &&Line| {
            let is_output = is_bits && line.width() != cols;
            is_row(line) && !is_output && line.width().abs_diff(cols) <= 1 && line.blank_lines_before <= spacing
        };
        if below.get(rows).filter(is_one_more).is_some_and(|line| line.look != Look::Letters || line.width() == cols) {
            let cause = format!("this is row {}, but the size line promises only {rows}.", rows + 1);
            return Err(self.fault(ErrorCode::SizeMismatch, first + rows, cause));
        }
        let (rows, confidence) = (first..first + rows, Confidence::Sure);
        self.grids.push(Grid { rows: rows.clone(), cols: Some(cols), size_was_swapped, confidence });
        Ok(rows.end)
    }

    /// Looks past labels and line numbers for rows that go with the size, allowing for one damaged row.
    fn first_row_under(&self, index: usize, rows: u64, cols: u64) -> Option<usize> {
        let (mut labels, mut is_in_gutter) = (0, false);
        for (first, line) in self.lines.iter().enumerate().skip(index + 1) {
            let is_match = |line: &Line| [rows, cols].contains(&(line.width() as u64));
            // Line numbers 10 and 11 look like rows of a 0/1 matrix, but follow another number.
            if line.look.is_row() || (line.look == Look::Bits && !is_in_gutter && is_match(line)) {
                return self.lines[first..].iter().take(2).any(is_match).then_some(first);
            }
            is_in_gutter |= line.look == Look::Number;
            labels += usize::from(line.look == Look::Prose);
            if line.look == Look::Size || labels > MOST_LABELS {
                break;
            }
        }
        None
    }

    /// Drops doubtful grids when there are better ones, then accounts for the lines that are in no grid.
    fn keep_likeliest(&mut self, mut frame_lines: usize) -> Result<(), Fault> {
        let has_prose = self.lines.iter().any(|line| line.look == Look::Prose);
        let best = self.grids.iter().map(|grid| grid.confidence).max().unwrap_or(Confidence::Sure);
        // Among prose, a scrap that could be a maze is more likely a word.
        let needed = if has_prose { best.max(Confidence::Fair) } else { best };
        self.grids.retain(|grid| grid.confidence >= needed);
        let Some(first) = self.grids.first() else { return Ok(()) };

        let count = symbols::leading_number(self.lines[0].of(self.text)).filter(|(_, rest)| rest.is_empty());
        if let Some((count, _)) = count.filter(|_| first.rows.start == 2 && first.cols.is_some()) {
            let cause = format!("the count promises {count} cases, but the text holds {}.", self.grids.len());
            if count > self.grids.len() as u64 {
                return Err(self.fault(ErrorCode::CasesMissing, 0, cause));
            }
            let message = format!("The {count} on the first line was taken as the number of cases; all were read.");
            self.notes.push(Note::new("case_count", message));
            frame_lines += 1;
        }
        let in_grids: usize = self.grids.iter().map(|grid| grid.rows.len() + usize::from(grid.cols.is_some())).sum();
        let skipped = self.lines.len().saturating_sub(in_grids + frame_lines);
        if skipped > 0 {
            let message = format!("Skipped {} of other text around the maze.", counted(skipped, "line"));
            self.notes.push(Note::new("text_skipped", message));
        }
        Ok(())
    }
}
