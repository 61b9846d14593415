//! The tiles with a margin all round, so that no move needs an edge test.

use super::moves::{Distance, ONE, STEPS, Way, is_slanted};
use crate::maze::tile::{self, Tile, WALL};
use crate::maze::{Maze, Moves, Pieces, Win};

/// Set in the tile of each place where a route may end.
const ENDS: Tile = 128;
/// The margin, where a wall would not stop a walker who may break walls.
pub const UNBREAKABLE: Tile = 15;

pub const ROOT_TWO: Distance = 0x1_6a09_e668;

/// A *place* is an index into the padded tiles, as a cell is into the maze's own.
pub struct PaddedGrid {
    tiles: Vec<Tile>,
    cols: u32,
    stride: u32,
    /// Multiplying by this divides by the stride, exactly for every place, and several times as fast.
    reciprocal: u64,
    shift: u32,
    offsets: [u32; 8],
    pub moves: Moves,
    /// The goal's place, where reaching that one place is the only way to win.
    pub only_goal: Option<u32>,
}

impl PaddedGrid {
    pub fn new(maze: &Maze, pieces: &Pieces) -> Self {
        let (stride, margin) = (maze.cols + 1, if maze.rules.breaks > 0 { UNBREAKABLE } else { WALL });
        let size = (maze.rows as usize + 2) * stride as usize + 1;
        let mut tiles = Vec::with_capacity(size);
        tiles.resize(stride as usize, margin);
        for row in maze.tiles.chunks(maze.cols as usize) {
            tiles.push(margin);
            tiles.extend_from_slice(row);
        }
        tiles.resize(size, margin);
        let offsets = STEPS.map(|[down, right]| (down * stride as i32 + right) as u32);
        let shift = 27 + stride.ilog2();
        let reciprocal = (1 << shift) / u64::from(stride) + 1;
        let (cols, moves) = (maze.cols, maze.rules.moves);
        let mut grid = Self { tiles, cols, stride, reciprocal, shift, offsets, moves, only_goal: None };
        if let (Win::Goal, &[goal]) = (maze.rules.win, &pieces.goals[..]) {
            grid.only_goal = Some(grid.place(goal));
        }
        for cell in ends(maze, pieces) {
            let place = grid.place(cell);
            grid.tiles[place as usize] |= ENDS;
        }
        grid
    }

    pub fn places(&self) -> usize {
        self.tiles.len()
    }

    pub fn place(&self, cell: u32) -> u32 {
        cell + cell / self.cols + self.stride + 1
    }

    #[inline(always)]
    pub fn row_and_col(&self, place: u32) -> [u32; 2] {
        let row = ((u64::from(place) * self.reciprocal) >> self.shift) as u32;
        [row.wrapping_sub(1), (place - row * self.stride).wrapping_sub(1)]
    }

    #[inline(always)]
    pub fn cell(&self, place: u32) -> u32 {
        let [row, col] = self.row_and_col(place);
        row * self.cols + col
    }

    #[inline(always)]
    pub fn tile(&self, place: u32) -> Tile {
        self.tiles[place as usize] & !ENDS
    }

    #[inline(always)]
    pub fn is_wall(&self, place: u32) -> bool {
        self.tiles[place as usize] == WALL
    }

    /// Whether each place is a wall.
    pub fn walls(&self) -> impl Iterator<Item = bool> {
        self.tiles.iter().map(|&tile| tile == WALL)
    }

    #[inline(always)]
    pub fn is_end(&self, place: u32) -> bool {
        self.tiles[place as usize] & ENDS != 0
    }

    pub fn ends(&self) -> impl Iterator<Item = u32> {
        (0..self.places() as u32).filter(|&place| self.is_end(place))
    }

    #[inline(always)]
    pub fn beside(&self, place: u32, way: Way) -> u32 {
        place.wrapping_add(self.offsets[usize::from(way & 7)])
    }

    /// Where a move ends, whatever stands there, unless it cuts a corner.
    #[inline(always)]
    pub fn step(&self, place: u32, way: Way) -> Option<u32> {
        let is_wall = |side: Way| self.is_wall(self.beside(place, side & 3));
        (!(is_slanted(self.moves, way) && (is_wall(way) || is_wall(way + 1)))).then(|| self.beside(place, way))
    }

    #[inline(always)]
    pub fn cost(&self, place: u32, way: Way) -> Distance {
        Distance::from(tile::entry_cost(self.tile(place))) * if is_slanted(self.moves, way) { ROOT_TWO } else { ONE }
    }
}

/// The cells that win by standing on them.
pub fn ends(maze: &Maze, pieces: &Pieces) -> Vec<u32> {
    match maze.rules.win {
        Win::Goal => pieces.goals.clone(),
        Win::Keys => Vec::new(),
        Win::Border => {
            let (rows, cols) = (maze.rows, maze.cols);
            let border = (0..rows).flat_map(|row| {
                let step = if row == 0 || row + 1 == rows { 1 } else { (cols - 1).max(1) };
                (row * cols..(row + 1) * cols).step_by(step as usize)
            });
            border.filter(|cell| maze.tile(*cell) != WALL && pieces.starts.binary_search(cell).is_err()).collect()
        }
    }
}
