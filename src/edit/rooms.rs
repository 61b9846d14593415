//! Thin walls. A maze of rooms has a room in every second row and column, an edge between each two rooms, and a post
//! wherever edges meet. Its walls are edges and posts, so the walls can be shown as lines.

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
        let all_open = Self::candidates(maze).find(|rooms| rooms.walled(maze).next().is_none());
        all_open.or_else(|| Self::nearest(maze).filter(|rooms| rooms.are_mostly_open(maze)))
    }

    /// A wall that stands where a room would be.
    pub fn obstacle(maze: &Maze) -> Option<u32> {
        Self::nearest(maze)?.walled(maze).next()
    }

    fn nearest(maze: &Maze) -> Option<Self> {
        Self::candidates(maze).min_by_key(|rooms| rooms.walled(maze).count())
    }

    /// A generator fills a room here and there, to shut a way round a door. Such a room is shown solid.
    fn are_mostly_open(self, maze: &Maze) -> bool {
        let posts = Self { row: 1 - self.row, col: 1 - self.col };
        let (rooms, walled) = (self.cells(maze).count(), self.walled(maze).count());
        let has_every_post = posts.cells(maze).all(|cell| maze.tile(cell) == WALL);
        walled * if has_every_post { 4 } else { 10 } < rooms
    }

    fn candidates(maze: &Maze) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|rooms| maze.rules.levels == 1 && rooms.row < maze.rows && rooms.col < maze.cols)
    }

    fn walled(self, maze: &Maze) -> impl Iterator<Item = u32> {
        self.cells(maze).filter(|&cell| maze.tile(cell) == WALL)
    }

    fn cells(self, maze: &Maze) -> impl Iterator<Item = u32> {
        let in_row = move |row| (self.col..maze.cols).step_by(2).map(move |col| row * maze.cols + col);
        (self.row..maze.rows).step_by(2).flat_map(in_row)
    }

    pub fn place(self, row: u32, col: u32) -> Place {
        match (row % 2 == self.row, col % 2 == self.col) {
            (true, true) => Place::Room,
            (false, false) => Place::Post,
            _ => Place::Edge,
        }
    }

    /// The row (on axis 0) or the column after the last room's.
    pub(super) fn end(self, maze: &Maze, axis: usize) -> u32 {
        let lines = [maze.rows, maze.cols][axis];
        lines - (lines + 1 + [self.row, self.col][axis]) % 2
    }

    /// Whether a cell is a post, or lies in the outer wall.
    pub(super) fn is_frame(self, maze: &Maze, cell: u32) -> bool {
        let (row, col) = (cell / maze.cols, cell % maze.cols);
        let is_inside = (self.row..self.end(maze, 0)).contains(&row) && (self.col..self.end(maze, 1)).contains(&col);
        !is_inside || self.place(row, col) == Place::Post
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
