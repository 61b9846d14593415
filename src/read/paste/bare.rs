//! Blocks that have no size line, from runs of lines that look like rows.
//!
//! A damaged row is kept with its neighbours, so that it is reported and never just left out.

use super::lines::{Line, Split};
use super::look::{Census, Kind, Look, SAMPLE_ROWS, numbers, only, size_line};
use super::page::{Page, tally_of};
use super::shapes::rows;
use super::sheet::Block;
use crate::error::ErrorCode;
use crate::messages::reading;
use crate::read::fault::Fault;
use crate::read::lex::{REPLACED, Span};

/// Lines with no wider gap between them than is usual.
struct Stack {
    lines: Span,
    width: usize,
    census: Census,
}

/// Reads the run of rows that begins at `index`, if one does. Returns the line to go on from.
pub fn take(page: &mut Page, index: usize) -> usize {
    let lines = &page.lines;
    if !lines[index].is_cells() {
        return index + 1;
    }
    let mut end = index + 1;
    while let Some(line) = lines.get(end) {
        let above = &lines[end - 1];
        let is_wedged = lines
            .get(end + 1)
            .is_some_and(|next| goes_with(above, next) && next.width() == above.width() && !is_title(page, end));
        let is_as_wide = line.width().abs_diff(above.width()) < 2 && !matches!(line.look, Look::Parsed(_));
        end += match () {
            () if goes_with(above, line) => 1,
            () if is_wedged && is_as_wide => 2,
            () => break,
        };
    }
    // In double-spaced text it takes a wider gap than the usual one to part two mazes.
    let spacing = lines[index + 1..end].iter().map(|line| line.gap).min().unwrap_or(0);
    let stands_alone = |at: usize| {
        let census = Stack::new(page, at..at + 1).census;
        census.ends() == 2 && (census.has(Kind::Start) || lines[index].alike < end - index)
    };
    let each_is_whole = spacing > 0 && (index..end).all(stands_alone);
    let (mut stacks, mut first) = (Vec::<Stack>::new(), index);
    for next in (index + 1..=end).filter(|&next| next == end || each_is_whole || lines[next].gap > spacing) {
        let stack = Stack::new(page, std::mem::replace(&mut first, next)..next).without_labels(page);
        match stacks.last_mut() {
            Some(last) if last.goes_on_in(&stack) => {
                (last.lines.end, last.census) = (stack.lines.end, last.census + stack.census)
            }
            _ => stacks.push(stack),
        }
    }
    for stack in stacks.into_iter().filter(|stack| !stack.is_numbers(page)).collect::<Vec<_>>() {
        let lines = &page.lines[stack.lines.clone()];
        let mut block =
            Block { lines: stack.lines, ..rows::parse(page.source, &page.kinds, &mut page.sheet, lines, None) };
        let height = lines.iter().skip(1).position(|line| line.gap > 0).map_or(0, |index| index + 1);
        let is_even = || (1..lines.len()).all(|index| (lines[index].gap > 0) == index.is_multiple_of(height));
        if height > 1 && lines.len() > height * 2 && lines.len().is_multiple_of(height) && is_even() {
            block.refuse(ErrorCode::SizeMismatch, lines[height].text.start, reading::SEVERAL_STOREYS);
        }
        page.blocks.push(block);
    }
    end
}

fn goes_with(above: &Line, line: &Line) -> bool {
    let widths = [above.width(), line.width()];
    match [above.look == Look::Digits, line.look == Look::Digits] {
        _ if !above.is_cells() || !line.is_cells() || above.is_comment != line.is_comment => false,
        [false, false] => true,
        // Fewer than three numbers are a size, a place or an answer.
        [true, true] if above.split == line.split => {
            widths[0] == widths[1]
                || (widths[0].abs_diff(widths[1]) == 1 && widths[0].min(widths[1]) > 2)
                || above.span.len() == line.span.len() && above.span.len() > 3
        }
        [true, true] => above.span.len() == line.span.len() && above.span.len() > 3,
        _ => {
            above.split == line.split
                && above.split != Split::Symbols
                && widths[0].abs_diff(widths[1]) < 2
                && widths[0].min(widths[1]) > 2
        }
    }
}

/// Whether a line between rows is a title such as "Maze 2" or a size, rather than a ruined row.
fn is_title(page: &Page, at: usize) -> bool {
    let (text, lines) = (page.text(at), &page.lines);
    let has_ground = page.kinds.census(text).ground() > 0 || text.contains(&b'0');
    (size_line(text).is_some() && lines[at - 1].look != Look::Digits)
        || (!has_ground && (text.contains(&b' ') || lines[at].gap != lines[at + 1].gap))
}

/// Whether these cells have enough of what a maze has, that they are unlikely to be anything else.
pub fn is_maze(census: &Census, rows: usize, cols: usize) -> bool {
    let [has_wall, has_floor] = [census.has(Kind::Wall), census.of(&[Kind::Floor, Kind::Space]) > 0];
    let is_known = census.of(&[Kind::Other]) * 2 < census.cells() && !census.is_matrix();
    is_known
        && match rows {
            1 => census.ends() == 2 && (has_wall || has_floor) && !(census.has(Kind::Space) && census.ground() == 0),
            _ => {
                census.ends() == 2
                    || (census.ends() == 1 && (has_wall || has_floor))
                    || (has_wall && has_floor && cols > 2)
            }
        }
}

impl Stack {
    fn new(page: &Page, lines: Span) -> Self {
        let own = &page.lines[lines.clone()];
        // All its ends count only where it may be joined to another.
        let is_alone =
            ![lines.start.wrapping_sub(1), lines.end].iter().any(|&at| page.lines.get(at).is_some_and(Line::is_cells));
        let sample = if is_alone { SAMPLE_ROWS } else { usize::MAX };
        let cells = |line: &Line| {
            if line.split == Split::Spaces && line.look != Look::Digits {
                page.source.get(&line.text)
            } else {
                page.sheet.get(&line.cells)
            }
        };
        let shifted = own.iter().filter(|line| line.indent() != own[0].indent()).map(|_| &b" "[..]).take(1);
        let census = own
            .iter()
            .take(sample)
            .map(cells)
            .chain(shifted)
            .fold(Census::default(), |all, cells| all + page.kinds.census(cells));
        Self { width: own[own.len() / 2].width(), lines, census }
    }

    fn has_space_floor(&self) -> bool {
        self.census.has(Kind::Space) && !self.census.has_floor()
    }

    /// Drops a word or a scrap from either end, when its width shows that it is not a row.
    fn without_labels(self, page: &Page) -> Self {
        let is_label = |at: usize, inner: usize| {
            let (line, text, inner) = (&page.lines[at], page.text(at), &page.lines[inner]);
            let is_rule = text.iter().all(|byte| *byte == text[0] && !page.source.get(&inner.text).contains(byte))
                || (text == b"..." && inner.width() > 5);
            let is_word = line.look != Look::Row && !text.contains(&REPLACED);
            (is_rule || is_word)
                && line.span.len() != inner.span.len()
                && line.width().abs_diff(inner.width()) > 1
                && !self.has_space_floor()
        };
        let Span { mut start, mut end } = self.lines;
        start +=
            usize::from(end - start > 1 && is_label(start, start + 1) && page.lines[start + 1].look != Look::Letters);
        end -= usize::from(end - start > 1 && is_label(end - 1, end - 2));
        if (start..end) == self.lines { self } else { Self::new(page, start..end) }
    }

    /// Whether only a stray blank line parts this stack from the next.
    fn goes_on_in(&self, next: &Self) -> bool {
        let (both, height) = (self.census + next.census, self.lines.len().min(next.lines.len()));
        let are_two = self.census.ends() + next.census.ends() == 4
            || (self.census.has(Kind::Start) && next.census.has(Kind::Start));
        let is_fragment = [self, next].iter().any(|stack| !is_maze(&stack.census, stack.lines.len(), stack.width));
        let are_apart = if both.ground() == 0 { height > 1 } else { !is_fragment && both.ends() == 0 && height > 2 };
        // Where spaces are floor, the blank line may be a row, and rows may have any width.
        let has_spaces = (self.has_space_floor() || next.has_space_floor()) && !(self.census.ends() == 2 && height > 2);
        self.lines.end == next.lines.start
            && !are_two
            && !are_apart
            && (has_spaces || self.width.abs_diff(next.width) <= usize::from(is_fragment))
    }

    /// Answers, places and line numbers, which are no maze however little else there is.
    fn is_numbers(&self, page: &Page) -> bool {
        let line = &page.lines[self.lines.start];
        let are_pairs = self.width == 2 && line.split != Split::Symbols;
        let is_scrap = line.look == Look::Digits
            && (self.width < 2
                || ((self.lines.len() == 1 || are_pairs) && self.census.has(Kind::Digit))
                || (are_pairs && self.lines.len() == 1));
        is_scrap
            || self.lines.clone().all(|line| only(page.text(line), b",;| \t"))
            || (self.lines.len() == 1 && self.census.has(Kind::Other) && self.census.ends() == 0)
    }
}

/// Refuses a bare block that a skipped line touches, if that line begins like one of its rows, or has one after a label.
pub fn refuse_lost_rows(page: &Page) -> Result<(), Fault> {
    for (index, block) in page.blocks.iter().enumerate() {
        let (top, first) = (block.lines.start, &page.lines[block.lines.start]);
        if block.is_sized || matches!(first.look, Look::Parsed(_)) {
            continue;
        }
        let free = index.checked_sub(1).map_or(0, |last| page.blocks[last].lines.end)
            ..page.blocks.get(index + 1).map_or(page.lines.len(), |next| next.lines.start);
        for (line, lower) in [(top.wrapping_sub(1), top), (block.lines.end, block.lines.end)] {
            if free.contains(&line) && page.lines[lower].gap == 0 && holds_row(page, block, line) {
                return Err(Fault::new(ErrorCode::LongRow, page.lines[line].text.start, reading::ROW_OR_TEXT));
            }
        }
    }
    Ok(())
}

fn holds_row(page: &Page, block: &Block, line: usize) -> bool {
    let (text, width, is_matrix) = (page.text(line), block.width(), page.lines[block.lines.start].look == Look::Digits);
    if only(text, b"0123456789 ") {
        // Shorter numbers are answers, and digits that count up are a ruler.
        let is_ruler = text.first() < Some(&b'2') && text.windows(2).all(|pair| (pair[0] + 1) % 10 == pair[1] % 10);
        return numbers(text).count() == 1 && width > 3 && text.len() == width && !is_ruler;
    }
    let tally = tally_of(&page.sheet, std::slice::from_ref(block));
    let is_present =
        |byte: u8| tally[usize::from(if byte == b' ' { crate::read::lex::QUOTED_SPACE } else { byte })] > 0;
    let is_cell =
        |byte: u8| is_present(byte) || page.kinds.census(&[byte]).pieces() > 0 || (is_matrix && byte.is_ascii_digit());
    // What follows, if `text` begins with a row.
    let after_row = |text: &[u8]| {
        let cells: Vec<_> = text
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, byte)| is_present(byte) || !b" ,\t".contains(&byte))
            .take(width)
            .collect();
        let has_ground =
            cells.iter().any(|&(_, byte)| byte.is_ascii_digit() || page.kinds.census(&[byte]).ground() > 0);
        (cells.len() == width && has_ground && cells.iter().all(|&(_, byte)| is_cell(byte)))
            .then(|| text.get(cells[width - 1].0 + 1).copied())
    };
    let is_apart = |byte: u8| byte == b' ' || !(is_present(byte) || byte.is_ascii_alphanumeric());
    let labelled = text
        .iter()
        .rposition(|&byte| byte == b':' && line < block.lines.start)
        .map(|colon| text[colon + 1..].trim_ascii());
    // A spreadsheet's row, with `n/a` or the like in one cell.
    let cells = || text.split(|byte| b",;\t".contains(byte)).map(<[u8]>::trim_ascii);
    let is_spoilt = cells().count() == width
        && cells().filter(|cell| matches!(cell, [byte] if is_cell(*byte))).count() + 1 == width;
    let is_one_letter = text.len() == width && text.iter().all(|byte| *byte == text[0] && byte.is_ascii_alphabetic());
    let is_mixed = text.len() == width && text.iter().all(|&byte| is_cell(byte) || byte.is_ascii_digit());
    width > 2
        && (after_row(text).flatten().is_some_and(is_apart)
            || labelled.and_then(after_row) == Some(None)
            || is_spoilt
            || is_one_letter
            || is_mixed)
}
