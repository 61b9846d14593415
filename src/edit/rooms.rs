//! Thin walls. A maze of rooms has a room in every second row and column, an edge between each two rooms, and a post
//! wherever edges meet. Only edges and posts may be walls, so the walls can be shown as lines.

use crate::error::Error;
use crate::maze::tile::{FLOOR, GOAL, START, WALL};
use crate::maze::{Maze, Puzzle};

/// The row and the column of the first room: 1 on a side that has an outer wall, and otherwise 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rooms {
    pub row: u32,
    pub col: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Room,
    Edge,
    Post,
}

impl Rooms {
    /// Of those that fit a maze, the first counts.
    const ALL: [Self; 4] =
        [Self { row: 0, col: 0 }, Self { row: 1, col: 1 }, Self { row: 0, col: 1 }, Self { row: 1, col: 0 }];

    pub fn of(maze: &Maze) -> Option<Self> {
        Self::candidates(maze).find(|rooms| rooms.walled(maze).next().is_none())
    }

    /// A wall that stands where a room would be, however the rooms are laid to have fewest such.
    pub fn obstacle(maze: &Maze) -> Option<u32> {
        Self::candidates(maze).min_by_key(|rooms| rooms.walled(maze).count())?.walled(maze).next()
    }

    fn candidates(maze: &Maze) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|rooms| maze.rules.levels == 1 && rooms.row < maze.rows && rooms.col < maze.cols)
    }

    fn walled(self, maze: &Maze) -> impl Iterator<Item = u32> {
        let in_row = move |row| (self.col..maze.cols).step_by(2).map(move |col| row * maze.cols + col);
        (self.row..maze.rows).step_by(2).flat_map(in_row).filter(|&cell| maze.tile(cell) == WALL)
    }

    pub fn place(self, row: u32, col: u32) -> Place {
        match (row % 2 == self.row, col % 2 == self.col) {
            (true, true) => Place::Room,
            (false, false) => Place::Post,
            _ => Place::Edge,
        }
    }

    pub(super) fn place_of(self, maze: &Maze, cell: u32) -> Place {
        self.place(cell / maze.cols, cell % maze.cols)
    }
}

impl Maze {
    /// So many empty rooms inside an outer wall, with the start in the first and the goal in the last.
    pub(crate) fn blank_rooms(puzzle: Puzzle, down: u32, across: u32) -> Result<Self, Error> {
        let [rows, cols] = [down, across].map(|rooms| rooms.max(1).saturating_mul(2).saturating_add(1));
        let mut maze = Self::blank(puzzle, rows, cols)?;
        for (cell, tile) in (0..).zip(maze.tiles_mut()) {
            let (row, col) = (cell / cols, cell % cols);
            let is_outer = row % (rows - 1) == 0 || col % (cols - 1) == 0;
            *tile = if is_outer || (row | col) & 1 == 0 { WALL } else { FLOOR };
        }
        for (end, cell) in [(GOAL, (rows - 1) * cols - 2), (START, cols + 1)] {
            maze.tiles_mut()[cell as usize] = end;
        }
        Ok(maze)
    }
}
