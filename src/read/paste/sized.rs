//! The block under a size line, a `grid` header or a Moving AI header.

use super::lines::{Line, Split};
use super::look::{Kind, Look, has_word, is_label, numbers, size_line};
use super::page::Page;
use super::shapes::rows;
use super::sheet::Block;
use crate::error::ErrorCode;
use crate::maze::checked_cells;
use crate::messages::{reading, say};
use crate::read::fault::Fault;
use crate::read::lex::number;
use crate::read::notation::Notation;
use crate::read::repair::Repair;
use crate::read::strict::Header;

/// How many titles or button labels, and how many lines of other numbers, may stand between a size and its rows.
const MOST_LABELS: usize = 3;
const MOST_NUMBERS: usize = 6;

struct Size {
    line: usize,
    rows: usize,
    cols: usize,
    /// Any further numbers of its line.
    extra: Vec<u64>,
    /// A header is followed by its rows, whatever they look like.
    is_header: bool,
}

/// Reads the block under the size at `index`, if it is one. Returns the line to go on from.
pub fn take(page: &mut Page, index: usize) -> Result<Option<usize>, Fault> {
    let (text, at) = (page.text(index), page.lines[index].text.start);
    let field =
        |name: &[u8]| (1..3).find_map(|below| number(page.text(index + below).strip_prefix(name)?.trim_ascii()));
    let is_map = text.starts_with(b"type ") && page.text(index + 3) == b"map";
    let is_grid = Header::begins_grid(text);
    if is_grid {
        Header::parse(text, at)?;
    }
    let values = match (field(b"height"), field(b"width")) {
        (Some(rows), Some(cols)) if is_map => vec![rows, cols],
        _ if is_grid => numbers(text).take(2).collect(),
        _ => size_line(text).unwrap_or_default(),
    };
    let [rows, cols, ref extra @ ..] = values[..] else { return Ok(None) };
    let [rows_, cols_] = [rows, cols].map(|side| side.min(u32::MAX.into()) as usize);
    let size = Size { line: index, rows: rows_, cols: cols_, extra: extra.to_vec(), is_header: is_map || is_grid };
    let first = if size.is_header { Some(index + if is_map { 4 } else { 1 }) } else { first_row(page, &size)? };
    let Some(first) = first.or(is_cut_off(page, &size).then_some(index + 1)) else {
        page.repairs |=
            Repair::SizeSkipped.when(extra.is_empty() && page.lines.get(index + 1).is_none_or(|next| !next.is_cells()));
        return Ok(None);
    };
    checked_cells(rows, cols).map_err(|_| Fault::new(ErrorCode::TooLarge, at, reading::TOO_MANY_CELLS))?;
    if rows == 0 || cols == 0 {
        return Err(Fault::new(ErrorCode::SizeMismatch, at, reading::EMPTY_SIZE));
    }
    let (mut block, end) = match page.lines.get(first).map(|line| line.look) {
        Some(Look::Parsed(block)) => (of_parsed(page, &size, block)?, first + 1),
        _ => of_lines(page, &size, first)?,
    };
    block.repairs |= page.lines[index].repairs | Repair::NumbersBeside.when(!extra.is_empty());
    block.shape = block.shape.or(is_map.then_some(Notation::MovingAi));
    if is_map {
        page.lines[index + 1..first].iter_mut().for_each(|line| line.span.end = block.span.end);
    }
    page.blocks.push(Block { lines: index..end, is_sized: true, ..block });
    Ok(Some(end))
}

/// Whether two numbers with no rows stand where a case should: first in the text, or just after another.
fn is_cut_off(page: &Page, size: &Size) -> bool {
    let next = page.lines.get(size.line + 1);
    let is_last_number = next.is_none_or(|next| next.look != Look::Digits);
    let is_after_case = |block: &Block| {
        block.lines.end == size.line && block.is_sized && (is_last_number || page.census(&block.rows).ends() > 0)
    };
    let is_first = size.line == 0 && size.rows.max(size.cols) > 1 && next.is_none_or(|_| page.text(1) == page.text(0));
    size.extra.is_empty() && (is_first || page.blocks.last().is_some_and(is_after_case))
}

/// Looks past labels, line numbers and the places of the ends for the rows that go with a size.
fn first_row(page: &Page, size: &Size) -> Result<Option<usize>, Fault> {
    let Size { rows, cols, .. } = *size;
    let is_plain = size.extra.is_empty();
    let (mut labels, mut others) = (0, 0);
    for (index, line) in page.lines.iter().enumerate().skip(size.line + 1) {
        let (width, is_next, text) = (line.width(), index == size.line + 1, page.text(index));
        let is_swapped = [line.alike, width] == [cols, rows];
        let is_about = |width: usize| [rows, cols].iter().any(|side| side.abs_diff(width) < 2);
        match line.look {
            Look::Parsed(block) => {
                let block = &page.parsed[block];
                let fits = [block.rows.len(), block.width()].iter().any(|side| [rows, cols].contains(side));
                return Ok(Some(index).filter(|_| fits && block.shape.is_none() && others == 0));
            }
            Look::Digits => {
                let is_bits = |line: &Line| !page.kinds.census(page.sheet.get(&line.cells)).has(Kind::Digit);
                let below = page.lines.get(index + line.alike);
                let are_ends = width < 3 && below.is_some_and(|below| below.look.is_row());
                // A size of three numbers is as wide as a row of three, and the next case's may be too.
                let may_be_row = page.lines[size.line].width() == width && line.split != Split::Symbols && width > 2;
                let is_whole = line.alike == rows
                    || (line.alike > rows && (!may_be_row || (is_bits(line) && !is_bits(&page.lines[index + rows]))));
                if ((width == cols && is_whole) || (is_swapped && is_plain)) && !are_ends {
                    let is_costs = may_be_row && !page.lines[index..index + line.alike.min(rows)].iter().all(is_bits);
                    return Ok(Some(index).filter(|_| !(is_costs || (may_be_row && is_bits(&page.lines[size.line])))));
                }
                let is_row = width > 2 || (width == 2 && line.split == Split::Symbols && line.alike > 1);
                if is_next
                    && is_plain
                    && is_row
                    && is_about(width)
                    && (width == cols
                        || line.alike > 1
                        || page
                            .lines
                            .get(index + 1)
                            .is_some_and(|next| next.look == Look::Digits && next.width() == cols))
                {
                    return Ok(Some(index));
                }
                others += usize::from(number(text).is_none());
            }
            Look::Letters if !is_about(width) && !text.contains(&b' ') => labels += 1,
            Look::Prose if !is_ruined(page, index, size) => labels += 1,
            _ => {
                if let [side] = size.extra[..]
                    && rows > 1
                    && side == width as u64
                    && line.alike >= rows * cols
                    && page.lines[index + cols].gap > line.gap
                {
                    return Err(Fault::new(
                        ErrorCode::SizeMismatch,
                        page.lines[index + cols].text.start,
                        reading::SEVERAL_STOREYS,
                    ));
                }
                let is_near = page.lines[index..]
                    .iter()
                    .take(2)
                    .any(|line| [rows, cols].contains(&line.width()) || [rows, cols].contains(&line.span.len()));
                let fits = if others > 0 || !is_plain {
                    width == cols || is_swapped || line.span.len() == cols
                } else {
                    is_next || is_near
                };
                return Ok(Some(index).filter(|_| fits));
            }
        }
        if labels > MOST_LABELS || others > MOST_NUMBERS || (others > 0 && labels > 0) {
            break;
        }
    }
    Ok(None)
}

/// Whether a line that looks like prose is the first row all the same, by its width and that of the next.
fn is_ruined(page: &Page, index: usize, size: &Size) -> bool {
    let has_cells = |index: usize| {
        page.lines.get(index).is_some_and(|line| {
            let (cells, text) = (page.sheet.get(&line.cells), page.text(index));
            let census = page.kinds.census(cells);
            size.cols.abs_diff(cells.len()) <= usize::from(!cells.contains(&b' '))
                && census.ground() + census.pieces() > 0
                && !has_word(text)
                && !is_label(text)
        })
    };
    let rows_below = page.lines.get(index + 1).filter(|next| next.look.is_row()).map_or(0, |next| next.alike);
    has_cells(index) && rows_below < size.rows && (size.rows == 1 || has_cells(index + 1))
}

fn of_parsed(page: &mut Page, size: &Size, block: usize) -> Result<Block, Fault> {
    let mut block = std::mem::take(&mut page.parsed[block]);
    let is_swapped =
        size.rows != size.cols && [block.rows.len(), block.width()] == [size.cols, size.rows] && !size.is_header;
    let [rows, cols] = if is_swapped { [size.cols, size.rows] } else { [size.rows, size.cols] };
    (block.cols, block.repairs) = (Some(cols), block.repairs | Repair::SizeSwapped.when(is_swapped));
    match block.rows.get(rows) {
        _ if block.fault.is_some() => Ok(block),
        Some(row) => Err(Fault::new(
            ErrorCode::SizeMismatch,
            page.sheet.cells.origin(row.start),
            say!(reading::ROW_TOO_MANY, rows + 1, rows),
        )),
        None if block.rows.len() < rows => Err(rows_missing(page, size, block.rows.len())),
        None => Ok(block),
    }
}

fn rows_missing(page: &Page, size: &Size, present: usize) -> Fault {
    Fault::new(
        ErrorCode::RowsMissing,
        page.lines[size.line].text.start,
        say!(reading::ROWS_MISSING, size.rows, present),
    )
}

/// The block, and the line after it.
fn of_lines(page: &mut Page, size: &Size, first: usize) -> Result<(Block, usize), Fault> {
    let below = &page.lines[first.min(page.lines.len())..];
    let Some(top) = below.first() else { return Err(rows_missing(page, size, 0)) };
    let is_swapped = !size.is_header && size.rows != size.cols && [top.alike, top.width()] == [size.cols, size.rows];
    let [rows, cols] = if is_swapped { [size.cols, size.rows] } else { [size.rows, size.cols] };
    let text = |line: &Line| page.source.get(&line.text);
    let is_size = |line: &Line| {
        Header::begins_grid(text(line))
            || (size_line(text(line)).is_some() && !(top.look == Look::Digits && line.width() == cols))
    };
    let has_heights = Header::has_heights(page.text(size.line));
    let is_row = |line: &Line| match top.look {
        _ if has_heights => {
            !Header::begins_grid(text(line)) && line.look != Look::Prose
                || page.source.words(line.text.clone()).count().abs_diff(cols) < 2
        }
        _ if size.is_header => {
            !is_size(line)
                && (line.width() == cols
                    || !text(line).contains(&b' ')
                    || page.source.words(line.text.clone()).count() == cols)
        }
        Look::Digits => {
            line.look == Look::Digits
                && (line.width() > 2 || line.width() == cols || line.width() + 1 == cols && line.split == top.split)
                || line.look == Look::Row && line.width() == cols
        }
        _ => line.look.is_row(),
    };
    // However damaged, a line of the right width is one of the rows.
    let present = below
        .iter()
        .take(rows)
        .take_while(|line| is_row(line) || (line.width() == cols && !is_size(line) && !is_label(text(line))))
        .count();
    if present < rows {
        return Err(match below.get(present..present + 2) {
            Some([damaged, next]) if !is_size(damaged) && is_row(next) && next.width() == cols => {
                Fault::new(ErrorCode::RowsMissing, damaged.text.start, reading::NOT_A_ROW)
            }
            _ => rows_missing(page, size, present),
        });
    }
    let is_one_more = |line: &&Line| {
        let slack = usize::from(line.look != Look::Letters && top.look != Look::Digits && line.look.is_row());
        let is_like = line.is_cells()
            && (line.look == Look::Digits) == (top.look == Look::Digits)
            && line.split == top.split
            && !line.text.is_empty();
        let may_be_numbers = line.split != Split::Symbols
            && line.look == Look::Digits
            && (cols < 3 || size.extra.len() + 2 == cols || page.kinds.census(text(line)).has(Kind::Digit));
        is_like
            && !may_be_numbers
            && line.width().abs_diff(cols) <= slack
            && line.gap <= below[rows - 1].gap * u8::from(rows > 1)
            && (cols > 2 || line.look != Look::Digits)
    };
    if let Some(line) = below.get(rows).filter(is_one_more) {
        return Err(Fault::new(ErrorCode::SizeMismatch, line.text.start, say!(reading::ROW_TOO_MANY, rows + 1, rows)));
    }
    let mut block =
        rows::parse(page.source, &page.kinds, &mut page.sheet, &below[..rows], Some((&page.lines[size.line], cols)));
    block.repairs |= Repair::SizeSwapped.when(is_swapped);
    Ok((block, first + rows))
}
