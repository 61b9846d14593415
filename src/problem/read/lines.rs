//! Input that is text: each line of the layout takes a line of it, or a run of lines. Blank lines count for nothing,
//! except to end a grid that has no size.

use super::case::{CaseReader, whole_number};
use crate::error::{Error, ErrorCode};
use crate::messages::{problems::*, reading, say};
use crate::note::Note;
use crate::problem::layout::{Field, Line, Shape};
use crate::problem::template::{Part, capture, number_length};
use crate::read::lex::{self, Source, Span};

/// A line of numbers is never longer.
const LONGEST_LINE: usize = 1000;

pub fn read(case: &mut CaseReader, section: Span) -> Result<(), Error> {
    let (source, problem) = (case.source, case.problem);
    let lines = filled_lines(source, section, problem.symbols.code(">").is_some());
    let narrowest_gap = lines.windows(2).map(|pair| gap(source, pair)).min().unwrap_or(0);
    let mut reader = LineReader { case, source, lines, next: 0, narrowest_gap, case_start: 0, last_rows: None };
    while let Some(line) = reader.peek() {
        if reader.is_end_mark(&line) {
            let notes = &mut reader.case.reading.notes;
            notes.extend((reader.next + 1 < reader.lines.len()).then(|| Note::new("after_end", INPUT_AFTER_END)));
            break;
        }
        if problem.layout.is_counted { reader.counted_cases(line)? } else { reader.one_case()? }
    }
    Ok(())
}

/// A margin of `> ` is dropped, unless that is one of the symbols.
pub fn filled_lines(source: &Source, section: Span, keeps_margin: bool) -> Vec<Span> {
    match keeps_margin {
        true => source.lines(section).map(|line| source.trim(line)).filter(|line| !line.is_empty()).collect(),
        false => source.filled_lines(section).collect(),
    }
}

fn gap(source: &Source, pair: &[Span]) -> usize {
    source.get(&(pair[0].end..pair[1].start)).iter().filter(|&&byte| byte == b'\n').count()
}

struct LineReader<'a, 'b> {
    case: &'b mut CaseReader<'a>,
    source: &'a Source<'a>,
    lines: Vec<Span>,
    next: usize,
    /// Only a wider gap ends a grid, so that double-spaced rows are still one.
    narrowest_gap: usize,
    case_start: usize,
    /// The height of the grid that ended on the line before.
    last_rows: Option<usize>,
}

impl LineReader<'_, '_> {
    fn peek(&self) -> Option<Span> {
        self.lines.get(self.next).cloned()
    }

    /// Zeros end an input wherever a size is due, since people add them from habit.
    fn is_end_mark(&self, line: &Span) -> bool {
        let (layout, words) = (&self.case.problem.layout, || self.source.words(line.clone()));
        let is_mark = |mark: &String| words().map(|word| self.source.spelling(&word)).eq(mark.split_whitespace());
        let has_size_first = layout.fields().next().is_some_and(|it| matches!(it, Field::Rows | Field::Cols));
        let are_zeros = || (2..=3).contains(&words().count()) && words().all(|word| self.source.get(&word) == b"0");
        layout.end_mark.as_ref().is_some_and(is_mark) || (has_size_first && are_zeros())
    }

    fn counted_cases(&mut self, line: Span) -> Result<(), Error> {
        let count = lex::number(self.source.get(&line)).ok_or_else(|| self.mismatch("{cases}"))?;
        (self.next, self.last_rows) = (self.next + 1, None);
        for found in 0..count {
            if self.peek().is_none() {
                return Err(self.source.fault(
                    ErrorCode::CasesMissing,
                    line.start,
                    say!(INPUT_CASES_MISSING, count, found),
                ));
            }
            self.one_case()?;
        }
        Ok(())
    }

    fn one_case(&mut self) -> Result<(), Error> {
        let (layout, first) = (&self.case.problem.layout, self.next);
        self.case_start = self.lines[first].start;
        for (index, Line { text, shape }) in layout.lines.iter().enumerate() {
            match shape {
                Shape::Blank => {}
                Shape::Values(parts) => self.values(parts)?.then_some(()).ok_or_else(|| self.mismatch(text))?,
                Shape::List(list, parts) => match self.case.count_given(*list) {
                    Some(count) => (0..count)
                        .try_for_each(|_| self.values(parts)?.then_some(()).ok_or_else(|| self.mismatch(text)))?,
                    None => while self.values(parts)? {},
                },
                &Shape::Grid { spaced } => {
                    self.grid(spaced, layout.lines[index + 1..].iter().all(|line| line.shape == Shape::Blank))?
                }
            }
        }
        // A layout that is only a list may take no line at all.
        if self.next == first {
            return Err(self.mismatch(&layout.lines[0].text));
        }
        self.case.end_case(self.case_start)
    }

    fn numbers_of(&self, line: &Span, parts: &[Part<Field>]) -> Option<Vec<(Field, i64)>> {
        let text = (line.len() <= LONGEST_LINE).then(|| self.source.spelling(line))?;
        let values = capture(parts, &text, |_, rest| number_length(rest))?;
        Some(values.into_iter().map(|(field, value)| (field, whole_number(value))).collect())
    }

    /// Takes the next line if it is like `parts`.
    fn values(&mut self, parts: &[Part<Field>]) -> Result<bool, Error> {
        let Some((values, line)) = self.peek().and_then(|line| Some((self.numbers_of(&line, parts)?, line))) else {
            return Ok(false);
        };
        (self.next, self.last_rows) = (self.next + 1, None);
        self.case.values(values, line.start).map(|()| true)
    }

    fn mismatch(&self, wanted: &str) -> Error {
        match (self.peek(), self.last_rows) {
            (Some(line), Some(rows)) if self.is_row(&line) => {
                self.source.fault(ErrorCode::SizeMismatch, line.start, say!(reading::ROW_TOO_MANY, rows + 1, rows))
            }
            (line, _) => {
                let at = line.map_or_else(|| self.lines[self.next - 1].end, |line| line.start);
                self.case
                    .refuse(at, say!(INPUT_NEEDS_LINE, self.case.problem.name.as_str(), wanted.replace(['{', '}'], "")))
            }
        }
    }

    /// Its cells, and whether spaces part them.
    fn cells(&self, line: &Span) -> (Vec<Span>, bool) {
        let words: Vec<Span> = self.source.words(line.clone()).collect();
        // Spaces between longer runs part no cells. They show that the line is something else, such as a size.
        match words.iter().all(|word| word.len() == 1) || !self.case.problem.symbols.are_single() {
            true => (words, true),
            false => (line.clone().map(|at| at..at + 1).collect(), false),
        }
    }

    fn is_row(&self, line: &Span) -> bool {
        self.cells(line).0.iter().all(|cell| self.case.code(cell).is_some())
    }

    /// Whether a line that is no row is the next case's, or the end mark.
    fn is_other_line(&self, line: &Span) -> bool {
        let is_like = |own: &Line| matches!(&own.shape, Shape::Values(parts) if self.numbers_of(line, parts).is_some());
        line.len() < LONGEST_LINE
            && !self.is_row(line)
            && self.source.words(line.clone()).count() > 1
            && (self.is_end_mark(line) || self.case.problem.layout.lines.iter().any(is_like))
    }

    fn grid(&mut self, spaced: bool, is_last: bool) -> Result<(), Error> {
        let problem = self.case.problem;
        let fixed = problem.bounds.rows.only().filter(|_| !is_last || problem.holds_many_cases());
        let rows = self.case.rows_given().or(fixed.map(|rows| rows as usize));
        let mut found = 0;
        while Some(found) != rows {
            let is_over = |line: &Span| match rows {
                // A wrong row of numbers may look like a size, but no size is due after the only case.
                Some(_) => (!spaced || problem.holds_many_cases()) && self.is_other_line(line),
                None if found == 0 => false,
                None => {
                    gap(self.source, &self.lines[self.next - 1..]) > self.narrowest_gap
                        || (!is_last && !self.is_row(line))
                        || self.is_end_mark(line)
                }
            };
            let Some(line) = self.peek().filter(|line| !is_over(line)) else {
                let Some(rows) = rows else { break };
                let cause = say!(reading::ROWS_MISSING, rows, found);
                return Err(self.source.fault(ErrorCode::RowsMissing, self.case_start, cause));
            };
            let (cells, is_spaced) = self.cells(&line);
            self.case.reading.is_exact &= is_spaced == spaced || cells.len() == 1;
            cells.into_iter().try_for_each(|cell| self.case.cell(cell))?;
            self.case.end_row(line.start)?;
            (self.next, found) = (self.next + 1, found + 1);
        }
        self.last_rows = rows;
        self.case.end_grid(self.case_start)
    }
}
