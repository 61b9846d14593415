//! Mazes drawn with `_` under a room and `|` beside it, a line to a row of rooms. Each post, wall and room is a cell.

use crate::read::lex::{Source, Span};
use crate::read::notation::Notation;
use crate::read::paste::lines::Line;
use crate::read::paste::look::only;
use crate::read::paste::sheet::{Block, Sheet};

fn is_mark(byte: &u8) -> bool {
    !b"_| .".contains(byte)
}

/// The drawing that `lines` begins with, if any, and how many lines were looked at.
pub fn parse(source: &Source, sheet: &mut Sheet, lines: &[Line]) -> (Option<Block>, usize) {
    let roof = source.get(&lines[0].text);
    let is_roof = only(roof, b"_ .,") && roof.contains(&b'_') && !source.symbols.is_in_legend(b'_');
    let is_row = |line: &&Line| {
        let text = source.get(&line.text);
        text.iter()
            .rposition(|&byte| byte == b'|')
            .is_some_and(|end| text.contains(&b'_') || text[..end].iter().filter(|byte| is_mark(byte)).count() < 3)
    };
    let count = if is_roof { lines[1..].iter().take_while(is_row).count() } else { 0 };
    (read(source, sheet, &lines[0], &lines[1..=count]), count + 1)
}

fn read(source: &Source, sheet: &mut Sheet, roof: &Line, lines: &[Line]) -> Option<Block> {
    let left = lines.iter().map(Line::indent).min()?;
    let rows = || lines.iter().map(|line| &source.get(&line.span)[left..]);
    let bars = rows().flat_map(|row| row.iter().enumerate()).filter(|(_, byte)| **byte == b'|');
    let (mut pitch, width) = bars.fold((0, 0), |(pitch, width), (column, _)| (gcd(column, pitch), width.max(column)));
    let is_uneven = |room: &[u8]| room.get(1..).is_some_and(|under| under.contains(&b'_') && under.contains(&b' '));
    if pitch > 2 && rows().flat_map(|row| row.chunks(pitch)).any(is_uneven) {
        pitch = gcd(pitch, 2);
    }
    let is_misplaced = |room: &[u8]| room.iter().filter(|byte| is_mark(byte)).count() > usize::from(!is_mark(&room[0]));
    if pitch < 2
        || rows().any(|row| row[..row.len().min(width)].chunks(pitch).any(is_misplaced))
        || lines.len() * width > rows().flatten().count() * 8
    {
        return None;
    }
    let mut read_row = |line: &Span, first: usize, wall: u8| {
        let start = sheet.end();
        for col in 0..=width / pitch * 2 {
            let at = line.end.min(line.start + first + col / 2 * pitch);
            let text = source.get(&(at..line.end));
            let is_wall = if (col % 2 == 0) == (wall == b'|') { text.first() == Some(&wall) } else { wall == b'_' };
            let mark = text.iter().take(pitch).position(is_mark).filter(|_| wall == b'|' && col % 2 == 1);
            sheet.cells.push(if is_wall { b'#' } else { mark.map_or(b'.', |mark| text[mark]) }, at + mark.unwrap_or(0));
        }
        start..sheet.end()
    };
    // A paste often loses the space that the first line began with.
    let mut rows =
        vec![read_row(&roof.span, if roof.text.len() + 1 == width { roof.indent() } else { left + 1 }, b'_')];
    rows.extend(lines.iter().flat_map(|line| [read_row(&line.span, left, b'|'), read_row(&line.span, left + 1, b'_')]));
    Some(Block { rows, shape: Some(Notation::LineArt), ..Block::default() })
}

pub fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}
