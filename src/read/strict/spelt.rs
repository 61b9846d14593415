//! The rows of `grid` text whose cells are longer than a byte: heights, and circled portals.

use super::Scanner;
use crate::error::ErrorCode;
use crate::maze::CIRCLED_A;
use crate::maze::tile::{FLOOR, LETTERS, PORTAL, Tile};
use crate::messages::{reading, rules, say};
use crate::read::fault::Fault;

const HIGHEST: u32 = 1_000_000_000;

impl Scanner<'_> {
    /// Reads the next line as `cols` cells, each a tile and a height.
    pub(super) fn spelt_row(&mut self, row: usize, cols: usize, has_heights: bool) -> Result<Vec<(Tile, u32)>, Fault> {
        let (top, line) =
            (self.offset(), self.text.get(self.offset()..self.offset() + self.line().len()).unwrap_or_default());
        let words: Vec<&str> = match has_heights {
            true => line.split_ascii_whitespace().collect(),
            false => line.split_inclusive(|_| true).collect(),
        };
        let cell = |&word: &&str| {
            let cell = if has_heights { self.with_height(word) } else { self.symbol(word).map(|tile| (tile, 0)) };
            cell.ok_or_else(|| {
                let shown: String = word.chars().take(40).collect();
                let cause = match has_heights {
                    true => say!(rules::BAD_HEIGHT, shown),
                    false => say!(reading::NOT_IN_ALPHABET, shown, self.puzzle.name()),
                };
                Fault::new(ErrorCode::UnknownSymbol, top + (word.as_ptr().addr() - line.as_ptr().addr()), cause)
            })
        };
        let cells = words.iter().map(cell).collect::<Result<Vec<_>, _>>()?;
        if cells.len() != cols {
            let code = if cells.len() < cols { ErrorCode::ShortRow } else { ErrorCode::LongRow };
            let last = line.char_indices().last().map_or(0, |(at, _)| at);
            return Err(Fault::new(code, top + last, say!(reading::ROW_AGAINST_SIZE, row, cells.len(), cols)));
        }
        self.rest = &self.rest[line.len()..];
        self.end_line();
        Ok(cells)
    }

    fn symbol(&self, symbol: &str) -> Option<Tile> {
        match symbol.parse::<char>().ok().map(u32::from)? {
            ascii @ ..128 => self.tile(ascii as u8),
            other => {
                other.checked_sub(CIRCLED_A).filter(|&letter| letter < LETTERS as u32).map(|it| PORTAL + it as Tile)
            }
        }
    }

    /// Such as `7`, `#`, `@7`, or `5:7` for ground that costs 5.
    fn with_height(&self, word: &str) -> Option<(Tile, u32)> {
        let (symbol, height) = word
            .split_once(':')
            .or_else(|| word.split_at_checked(word.trim_end_matches(|it: char| it.is_ascii_digit()).len()))?;
        let height = if height.is_empty() { 0 } else { height.parse().ok().filter(|&it| it <= HIGHEST)? };
        Some((if symbol.is_empty() { FLOOR } else { self.symbol(symbol)? }, height))
    }
}
