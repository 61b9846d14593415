//! The fast path: clean judge input or one clean grid, converted eight cells at a time.
//!
//! It gives up on anything else and reports nothing. A property test holds it equal to the staged reader.

use super::{MAX_CASES, Notation, ReadOptions};
use crate::maze::tile::{FLOOR, GOAL, GUARD, START, Tile, WALL};
use crate::maze::{EVERY_BYTE, Maze, Puzzle, checked_cells};

pub fn read(text: &[u8], options: &ReadOptions) -> Option<Vec<Maze>> {
    let mut puzzles = Puzzle::ALL.iter().filter(|&&puzzle| {
        options.puzzle.is_none_or(|asked| asked == puzzle)
            && options.notation.is_none_or(|asked| asked == Notation::own(puzzle))
            && !options.swap
    });
    puzzles.find_map(|&puzzle| Scanner { rest: text, puzzle, starts: 0, goals: 0 }.mazes())
}

struct Scanner<'a> {
    rest: &'a [u8],
    puzzle: Puzzle,
    starts: u32,
    goals: u32,
}

impl Scanner<'_> {
    fn mazes(mut self) -> Option<Vec<Maze>> {
        if !self.rest.first()?.is_ascii_digit() {
            let cols = self.rest.iter().position(u8::is_ascii_whitespace).unwrap_or(self.rest.len());
            let ending = if self.rest.get(cols) == Some(&b'\r') { 2 } else { 1 };
            let maze = self.grid(self.rest.len().div_ceil(cols + ending), cols)?;
            return (self.rest.is_empty() && self.goals > 0).then(|| vec![maze]);
        }
        let mut mazes = Vec::new();
        while !self.rest.is_empty() && mazes.len() < MAX_CASES {
            let rows = self.number()?;
            self.rest = self.rest.strip_prefix(b" ")?;
            let cols = self.number()?;
            self.line_end()?;
            if rows + cols == 0 {
                break;
            }
            mazes.push(self.grid(rows, cols)?);
            while !self.rest.is_empty() && self.line_end().is_some() {}
        }
        (self.rest.is_empty() && !mazes.is_empty()).then_some(mazes)
    }

    fn number(&mut self) -> Option<usize> {
        let (value, rest) = super::symbols::leading_number(self.rest)?;
        self.rest = rest;
        Some(value as usize).filter(|_| value < 1 << 30)
    }

    fn line_end(&mut self) -> Option<()> {
        self.rest = match self.rest {
            [b'\r', b'\n', rest @ ..] | [b'\n', rest @ ..] | rest @ [] => rest,
            _ => return None,
        };
        Some(())
    }

    fn grid(&mut self, rows: usize, cols: usize) -> Option<Maze> {
        let cells =
            checked_cells(rows as u64, cols as u64).ok().filter(|cells| (1..=self.rest.len()).contains(cells))?;
        let mut tiles = vec![FLOOR; cells];
        (self.starts, self.goals) = (0, 0);
        for row in tiles.chunks_mut(cols) {
            let (symbols, rest) = self.rest.split_at_checked(cols)?;
            self.convert(symbols, row)?;
            self.rest = rest;
            self.line_end()?;
        }
        // A start is what tells the puzzles apart for certain.
        let sure = self.starts == 1 || (self.starts > 1 && self.puzzle == Puzzle::Rescue);
        let notation = Some(Notation::own(self.puzzle).name());
        sure.then(|| Maze { notation, ..Maze::new(self.puzzle, cols, tiles) })
    }

    #[inline(never)]
    fn convert(&mut self, symbols: &[u8], row: &mut [Tile]) -> Option<()> {
        let wall = self.puzzle.symbol(WALL);
        // Treasure has no guard, so there the test looks for a byte that UTF-8 never holds.
        let guard = if self.puzzle == Puzzle::Rescue { self.puzzle.symbol(GUARD) } else { 0xff };
        let ((words, last_symbols), (slots, last_tiles)) = (symbols.as_chunks::<8>(), row.as_chunks_mut::<8>());
        for (word, slot) in words.iter().zip(slots) {
            let bits = u64::from_le_bytes(*word);
            let (walls, guards) = (bytes_equal(bits, wall), bytes_equal(bits, guard));
            if walls | guards | bytes_equal(bits, b'.') == EVERY_BYTE {
                *slot = (walls | guards << 1).to_le_bytes();
            } else {
                self.convert_singly(word, slot)?;
            }
        }
        self.convert_singly(last_symbols, last_tiles)
    }

    fn convert_singly(&mut self, symbols: &[u8], tiles: &mut [Tile]) -> Option<()> {
        for (&symbol, tile) in symbols.iter().zip(tiles) {
            *tile = self.puzzle.tile(symbol)?;
            self.starts += u32::from(*tile == START);
            self.goals += u32::from(*tile == GOAL);
        }
        Some(())
    }
}

/// 1 in each byte of `word` that equals `byte`, and 0 in the others.
#[inline(always)]
fn bytes_equal(word: u64, byte: u8) -> u64 {
    const LOW_BITS: u64 = 0x7f * EVERY_BYTE;
    let difference = word ^ (u64::from(byte) * EVERY_BYTE);
    !(((difference & LOW_BITS) + LOW_BITS) | difference) >> 7 & EVERY_BYTE
}
