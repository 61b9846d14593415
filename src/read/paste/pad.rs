//! Fills short rows out in the text itself, so that whatever stands round them stays.

use super::page::Page;
use crate::maze::Maze;
use crate::maze::tile::FLOOR;
use crate::read::legend::Legend;
use crate::read::lex::{EMPTY, Source, Span};

/// `mazes` are those that `text` gives when it is padded. The new cells are spelt and kept apart as its own are.
pub fn padded_text(text: &str, legend: Option<&Legend>, mazes: &[Maze]) -> Option<String> {
    let source = Source::new(text, legend);
    let page = Page::parse(&source).ok()?;
    let (mut padded, mut kept) = (String::new(), 0);
    for (block, maze) in page.blocks.iter().zip(mazes) {
        let (cells, cols) = (&page.sheet.cells, maze.cols as usize);
        let Some(whole) = block.rows.iter().find(|row| row.len() > 1) else { continue };
        let is_solid = cells.origin(whole.start + 1) == cells.origin(whole.start) + 1;
        let span = |cell: usize| -> Span {
            let start = cells.origin(cell);
            let word = source
                .get(&(start..source.bytes.len()))
                .iter()
                .take_while(|byte| !is_solid && (byte.is_ascii_alphanumeric() || b".-".contains(byte)));
            start..start + word.count().max(usize::from(cells.bytes[cell] != EMPTY))
        };
        let tiles = block.rows.iter().zip(maze.tiles.chunks(cols)).flat_map(|(row, tiles)| row.clone().zip(tiles));
        let floor = tiles
            .into_iter()
            .find(|(_, tile)| **tile == FLOOR)
            .map_or(".".into(), |(cell, _)| source.spelling(&span(cell)));
        let gap = source.written(&(span(whole.start).end..span(whole.start + 1).start));
        for row in block.rows.iter().filter(|row| (1..cols).contains(&row.len())) {
            let last = span(row.end - 1);
            let end = source
                .origin(last.end)
                .min(source.origin(last.start) + source.written(&last).find('<').unwrap_or(text.len()));
            padded += text.get(kept..end)?;
            padded += &[gap, &floor].concat().repeat(cols - row.len());
            kept = end;
        }
    }
    Some(padded + &text[kept..])
}
