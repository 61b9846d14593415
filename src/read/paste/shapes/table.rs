//! Cells that are kept apart by tabs, bars, semicolons, commas or spaces, and the labels that tables are given.

use crate::read::lex::{EMPTY, Source, Span, has_any, number};
use crate::read::paste::lines::{Line, Split};
use crate::read::paste::look::{Kinds, Look, size_line};
use crate::read::paste::sheet::{Block, Sheet};
use crate::read::repair::Repair;

/// The most symbols in a cell that is a word.
const LONGEST_WORD: usize = 12;

/// Adds the cells of `line` to the sheet, and says how they were kept apart.
pub fn split(source: &Source, sheet: &mut Sheet, line: &Line) -> Split {
    let (start, text) = (sheet.end(), source.get(&line.text));
    let marks: &[u8] = if has_any(source.get(&line.span), b"\t|;, ") { b"\t|;, " } else { b"" };
    for &mark in marks {
        // Tabs at the ends of a line are empty cells, unless they only indent one stretch of symbols.
        let span = match (mark, text) {
            (b'\t', []) => line.span.clone(),
            (b'\t', [symbol]) if !b"()[]{};,".contains(symbol) => line.span.clone(),
            (b'\t', _) if has_any(text, &[mark]) => line.span.clone(),
            (b'|', [b'|', .., b'|']) => line.text.start + 1..line.text.end - 1,
            // The end of a statement.
            (b';' | b',', [_, last]) if *last == mark && !source.symbols.has_legend && text[0] != mark => continue,
            _ => line.text.clone(),
        };
        let is_cell = mark != b' ' && source.symbols.is_in_legend(mark);
        if !is_cell && has_any(source.get(&span), &[mark]) {
            let is_table = if mark == b' ' { spaced(source, sheet, span) } else { fields(source, sheet, span, mark) };
            if is_table {
                return if mark == b' ' { Split::Spaces } else { Split::By(mark) };
            }
            sheet.truncate(start);
        }
    }
    sheet.cells.extend(text, line.text.start, 1);
    Split::Symbols
}

fn is_cell(text: &[u8]) -> bool {
    match text {
        [] | [_] => true,
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => text[1..].iter().all(|byte| b"0123456789.eE+".contains(byte)),
        [first, rest @ ..] => {
            text.len() <= LONGEST_WORD && first.is_ascii_alphabetic() && rest.iter().all(u8::is_ascii_alphanumeric)
        }
    }
}

fn spaced(source: &Source, sheet: &mut Sheet, span: Span) -> bool {
    let even = sheet.push_even_cells(source, span.clone(), b' ', |cell| cell > b' ');
    source.words(span.start + even..span.end).all(|word| {
        sheet.push_cell(source, word.clone());
        is_cell(source.get(&word))
    })
}

fn fields(source: &Source, sheet: &mut Sheet, span: Span, mark: u8) -> bool {
    let (bytes, mut at) = (&source.bytes[..span.end], span.start);
    at += sheet.push_even_cells(source, span.clone(), mark, |cell| (cell > b' ') & (cell != mark));
    while at <= span.end {
        // A spreadsheet quotes a field that holds the mark itself.
        let skipped = if matches!(bytes[at..], [b'"', _, b'"', ..]) && bytes[at + 1] != b'"' { 3 } else { 0 };
        let end = at + skipped + bytes[at + skipped..].iter().take_while(|&&byte| byte != mark).count();
        let mut field = source.trim(at..end);
        if let [quote @ (b'"' | b'\''), .., last] = source.get(&field)
            && quote == last
        {
            field = field.start + 1..field.end - 1;
        }
        if !is_cell(source.get(&field)) {
            return false;
        }
        sheet.push_cell(source, field);
        at = end + 1;
    }
    true
}

/// The one column with a size or a row in it, where a table sets a sample's input beside its output.
pub fn input_column(source: &Source, kinds: &Kinds, line: &Span) -> Option<Span> {
    let text = Some(source.get(line)).filter(|text| text.starts_with(b"| ") || text.ends_with(b" |"))?;
    let fields = text.split(|&byte| byte == b'|').scan(line.start, |at, field| {
        let start = std::mem::replace(at, *at + field.len() + 1);
        Some(source.trim(start..start + field.len()))
    });
    let mut inputs = fields.filter(|field| {
        let first = source.words(field.clone()).next().filter(|_| field.len() > 1);
        let begins_with_size =
            size_line(source.get(field).split(|byte| !b"0123456789 ".contains(byte)).next().unwrap_or_default())
                .is_some();
        begins_with_size || (first.as_ref() == Some(field) && kinds.look(source.get(field)) == Look::Row)
    });
    inputs.next().filter(|_| inputs.next().is_none())
}

/// Whether `line` numbers or letters the columns, as pandas, R and spreadsheets do.
pub fn is_heading(source: &Source, line: &Line) -> bool {
    let is_mark = |byte: &u8| !byte.is_ascii_alphanumeric();
    let labels = source.get(&line.text).split(is_mark).filter(|label| !label.is_empty());
    let value = |label: &[u8]| match label {
        [b'V' | b'X', digits @ ..] if !digits.is_empty() => number(digits),
        [b'A'..=b'Z'] | [b'A'..=b'Z', b'A'..=b'Z'] => {
            Some(label.iter().fold(0, |value, letter| value * 26 + u64::from(letter - b'@')))
        }
        _ => number(label),
    };
    let first = labels.clone().next().and_then(value).filter(|&first| first < 2 && line.split != Split::Symbols);
    let mut count = 0;
    first.is_some_and(|first| {
        labels.zip(first..).inspect(|_| count += 1).all(|(label, index)| value(label) == Some(index))
    }) && count > 2
        && count + 1 >= line.width()
}

/// Drops the labels of a table's columns and rows.
pub fn drop_labels(source: &Source, sheet: &Sheet, lines: &[Line], block: &mut Block) {
    let [top, below @ ..] = lines else { return };
    if block.is_sized || below.is_empty() || !is_heading(source, top) {
        return;
    }
    let has_corner = sheet.get(&top.cells)[0] == EMPTY;
    let first_number = |line: &Line| {
        number(source.get(&line.text).split(|byte| !byte.is_ascii_alphanumeric()).find(|word| !word.is_empty())?)
    };
    let has_index = (has_corner || top.width() + 1 == below[0].width())
        && first_number(&below[0])
            .is_some_and(|first| below.iter().zip(first..).all(|(line, index)| first_number(line) == Some(index)));
    let is_numbered = below[0].repairs & Repair::LineNumbers.bit() != 0;
    let text = source.get(&top.text);
    if !(has_corner || has_index || is_numbered) {
        let is_told = source.symbols.has_legend;
        // `1 2 3` is as likely a row of costs, and `A B C` one of doors.
        if is_told || !text.iter().any(|byte| b"0V".contains(byte)) || text.starts_with(b"1") {
            return;
        }
        if top.width() == 3 && below.iter().all(|line| line.look == Look::Digits) {
            return block.may_have_labels = true;
        }
    }
    block.rows.remove(0);
    block.rows.iter_mut().for_each(|row| row.start += usize::from(has_index));
    block.repairs |= Repair::Labels.bit();
}

/// Where another symbol is the floor, empty cells round the table are no part of it. Elsewhere they are floor, and
/// the tabs before those at the end of a line are often lost.
pub fn fit(sheet: &mut Sheet, split: Split, block: &mut Block, kinds: &Kinds) {
    let is_empty = |cell: &&u8| **cell == EMPTY;
    let filled = |row: &Span| row.len() - sheet.get(row).iter().rev().take_while(is_empty).count();
    let is_floor = |cell: &u8| {
        *cell != EMPTY && (*cell == b'0' || kinds.census(&[*cell]).has(crate::read::paste::look::Kind::Floor))
    };
    let has_floor =
        block.rows.iter().any(|row| kinds.census(sheet.get(row)).is_matrix() || sheet.get(row).iter().any(is_floor));
    if has_floor {
        while !block.is_sized && block.rows.pop_if(|row| filled(row) == 0).is_some() {}
        let above = block.rows.iter().take_while(|row| !block.is_sized && filled(row) == 0).count();
        block.rows.drain(..above);
        let left = block.rows.iter().map(|row| sheet.get(row).iter().take_while(is_empty).count()).min().unwrap_or(0);
        block.rows.iter_mut().for_each(|row| row.start += left);
    }
    let widest = block.rows.iter().map(|row| if has_floor { filled(row) } else { row.len() }).max().unwrap_or(0);
    let cols = block.cols.unwrap_or(widest);
    if has_floor || block.rows.iter().all(|row| row.len() == block.rows[0].len()) {
        block.rows = block.rows.iter().map(|row| row.start..row.start + row.len().min(cols.max(filled(row)))).collect();
    }
    if split == Split::By(b'\t') && !has_floor && sheet.check_room(block.rows.len(), cols, 0).is_ok() {
        for row in block.rows.iter_mut().filter(|row| row.len() < cols) {
            let start = sheet.end();
            for at in (row.start..row.start + cols).map(|at| Some(at).filter(|at| row.contains(at))) {
                sheet
                    .cells
                    .push(at.map_or(EMPTY, |at| sheet.cells.bytes[at]), sheet.cells.origin(at.unwrap_or(row.start)));
            }
            *row = start..sheet.end();
        }
    }
    block.repairs |=
        Repair::Cells.bit() | Repair::EmptyCells.when(block.rows.iter().any(|row| has_any(sheet.get(row), &[EMPTY])));
}
