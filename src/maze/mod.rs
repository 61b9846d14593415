//! The grid: its tiles, its neighbours and its canonical text.

mod census;
pub mod tile;

pub use census::Census;
pub use tile::Puzzle;

use crate::{Error, ErrorCode, Note};
use std::sync::Arc;
use tile::Tile;

/// The most cells a maze may have: 4096 x 4096.
pub const MAX_CELLS: usize = 1 << 24;

/// Stands for a neighbour beyond the edge. Its tile reads as a wall.
pub const OUTSIDE: u32 = u32::MAX;

/// One maze of either puzzle. Clones share their tiles.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) puzzle: Puzzle,
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    pub(crate) tiles: Arc<Vec<Tile>>,
    pub(crate) notation: Option<&'static str>,
    /// What the reader repaired or guessed.
    pub(crate) repairs: Vec<Note>,
}

/// The number of cells, or `too_large`. Call it before allocating a grid.
pub fn checked_cells(rows: u64, cols: u64) -> Result<usize, Error> {
    match rows.checked_mul(cols) {
        Some(cells) if cells <= MAX_CELLS as u64 => Ok(cells as usize),
        _ => Err(Error::new(
            ErrorCode::TooLarge,
            format!("A maze of {rows} x {cols} is too large: the limit is 16,777,216 cells (4096 x 4096)."),
        )),
    }
}

impl Maze {
    pub(crate) fn new(puzzle: Puzzle, cols: usize, tiles: Vec<Tile>) -> Self {
        let rows = (tiles.len() / cols) as u32;
        Self { puzzle, rows, cols: cols as u32, tiles: Arc::new(tiles), notation: None, repairs: Vec::new() }
    }

    /// The rules this maze is played by.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The height in cells.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width in cells.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The [name](crate::Notation::name) of the notation it was read by; `None` if it was not read from text.
    pub fn notation(&self) -> Option<&'static str> {
        self.notation
    }

    /// What was repaired or guessed in reading, then what is odd about the maze itself.
    pub fn notes(&self) -> Vec<Note> {
        self.notes_from(&Census::of(self))
    }

    /// The canonical text: `rows cols`, then each row, with a line feed after every line.
    ///
    /// ```
    /// let mazes = mazelab::read_mazes("S . X\n. . G", &Default::default())?;
    /// assert_eq!(mazes[0].text(), "2 3\nS.X\n..G\n");
    /// # Ok::<(), mazelab::Error>(())
    /// ```
    pub fn text(&self) -> String {
        let mut text = format!("{} {}\n", self.rows, self.cols).into_bytes();
        text.reserve_exact(self.tiles.len() + self.rows as usize);
        for row in self.tiles.chunks(self.cols as usize) {
            text.extend(row.iter().map(|&tile| self.puzzle.symbol(tile)));
            text.push(b'\n');
        }
        String::from_utf8(text).unwrap_or_default()
    }

    pub(crate) fn notes_from(&self, census: &Census) -> Vec<Note> {
        let mut notes = self.repairs.clone();
        census.add_oddities(self, &mut notes);
        notes
    }

    pub(crate) fn tiles_mut(&mut self) -> &mut [Tile] {
        Arc::make_mut(&mut self.tiles).as_mut_slice()
    }

    #[inline(always)]
    pub(crate) fn tile(&self, cell: u32) -> Tile {
        self.tiles.get(cell as usize).copied().unwrap_or(tile::WALL)
    }

    /// The neighbours up, right, down and left. Those off the grid have no tile, and so read as walls.
    #[inline(always)]
    pub(crate) fn around(&self, cell: u32) -> [u32; 4] {
        let col = cell % self.cols;
        let right = if col + 1 == self.cols { OUTSIDE } else { cell + 1 };
        let left = if col == 0 { OUTSIDE } else { cell - 1 };
        [cell.wrapping_sub(self.cols), right, cell + self.cols, left]
    }

    /// The cell that a move in `direction` (an index into [`Self::around`]) came from.
    #[inline(always)]
    pub(crate) fn behind(&self, cell: u32, direction: u8) -> u32 {
        cell.wrapping_add([self.cols, u32::MAX, self.cols.wrapping_neg(), 1][usize::from(direction & 3)])
    }

    /// Calls `visit` on each start, goal, key and door, in reading order.
    pub(crate) fn for_each_piece(&self, visit: &mut dyn FnMut(u32, Tile)) {
        let mut visit_all = |first: usize, tiles: &[Tile]| {
            for (offset, &tile) in tiles.iter().enumerate().filter(|(_, tile)| **tile > 3) {
                visit((first + offset) as u32, tile);
            }
        };
        let (blocks, rest) = self.tiles.as_chunks::<64>();
        for (index, block) in blocks.iter().enumerate() {
            if block.iter().fold(0, |all, tile| all | tile) > 3 {
                visit_all(index * 64, block);
            }
        }
        visit_all(blocks.len() * 64, rest);
    }

    /// The cells that hold `piece`, which is a start, goal, key or door.
    pub(crate) fn cells_of(&self, piece: Tile) -> Vec<u32> {
        let mut cells = Vec::new();
        self.for_each_piece(&mut |cell, tile| {
            if tile == piece {
                cells.push(cell);
            }
        });
        cells
    }

    pub(crate) fn open_cells(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile != tile::WALL).count()
    }

    pub(crate) fn cost_of(&self, route: &[u32]) -> u32 {
        route.iter().skip(1).map(|&cell| tile::entry_cost(self.tile(cell))).sum()
    }
}
