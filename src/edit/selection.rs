//! A rectangle of cells that is moved, turned or pasted. It floats: what it passes over comes back when it moves on.

use super::Document;
use super::rooms::Rooms;
use crate::error::{Error, ErrorCode};
use crate::maze::Maze;
use crate::maze::tile::{FLOOR, GOAL, START, WALL};
use crate::messages::general;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub top: u32,
    pub left: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Area {
    fn cells(self, maze: &Maze) -> impl Iterator<Item = u32> + use<> {
        let cols = maze.cols;
        let span = |first: u32, count: u32, most: u32| first..first.saturating_add(count).min(most);
        let across = span(self.left, self.cols, cols);
        span(self.top, self.rows, maze.rows).flat_map(move |row| across.clone().map(move |col| row * cols + col))
    }
}

pub struct Floating {
    pub piece: Maze,
    /// The maze without it. There is none when the piece is the whole maze.
    under: Option<Maze>,
    rooms: Option<Rooms>,
}

impl Floating {
    /// Left to right, or else top to bottom.
    pub fn mirror(&mut self, is_sideways: bool) -> Result<(), Error> {
        let (rows, cols) = (self.piece.level_rows(), self.piece.cols);
        let source = |_, row, col| Some(if is_sideways { [row, cols - 1 - col] } else { [rows - 1 - row, col] });
        self.piece.remapped_levels(rows, cols, source).map(|piece| self.piece = piece)
    }

    /// A quarter turn, clockwise.
    pub fn rotate(&mut self) -> Result<(), Error> {
        let (rows, cols) = (self.piece.level_rows(), self.piece.cols);
        self.piece
            .remapped_levels(cols, rows, |_, row, col| Some([rows - 1 - col, row]))
            .map(|piece| self.piece = piece)
    }

    /// The maze with the piece laid on it, grown if the piece reaches past its edge. Its own starts and goals stay.
    fn laid(&self, top: u32, left: u32) -> Result<Maze, Error> {
        let (piece, Some(under)) = (&self.piece, &self.under) else { return Ok(self.piece.clone()) };
        let is_on_one_level = top % under.level_rows() + piece.rows <= under.level_rows();
        let is_all = top == 0 && (piece.rows, piece.rules.levels) == (under.rows, under.rules.levels);
        if under.rules.levels > 1 && !(is_all || (is_on_one_level && top < under.rows)) {
            return Err(Error::new(ErrorCode::BadOption, general::NOT_ACROSS_FLOORS));
        }
        let grown = under.holding([top.saturating_add(piece.rows), left.saturating_add(piece.cols)], self.rooms)?;
        let is_end = |maze: &Maze, cell| matches!(maze.shown_tile(cell), START | GOAL);
        let is_kept = |from, to| is_end(&grown, to) && !is_end(piece, from);
        let moves = (0..).zip(Area { top, left, rows: piece.rows, cols: piece.cols }.cells(&grown));
        let mut maze = grown.clone();
        maze.take_cells(piece, moves.filter(|&(from, to)| !is_kept(from, to)));
        Ok(maze)
    }
}

impl Maze {
    pub(crate) fn cropped(&self, area: Area) -> Result<Self, Error> {
        let source = |row, col| Some([area.top.checked_add(row)?, area.left.checked_add(col)?]);
        let mut piece = self.remapped(area.rows, area.cols, source)?;
        piece.rules.levels = if area.rows == self.rows { self.rules.levels } else { 1 };
        Ok(piece)
    }

    /// Grown, if need be, so that its first `size` rows and columns lie inside any outer wall.
    fn holding(&self, size: [u32; 2], rooms: Option<Rooms>) -> Result<Self, Error> {
        let Some(rooms) = rooms else {
            return self.remapped(size[0].max(self.rows), size[1].max(self.cols), |row, col| Some([row, col]));
        };
        let count =
            |axis: usize| (size[axis].max(rooms.end(self, axis)).saturating_add(1) - [rooms.row, rooms.col][axis]) / 2;
        self.with_rooms([0, 1].map(count), rooms)
    }

    /// Its rooms, with no outer wall.
    fn inner_part(&self) -> Option<Self> {
        let Rooms { row, col } = Rooms::of(self)?;
        self.cropped(Area { top: row, left: col, rows: (self.rows - row - 1) | 1, cols: (self.cols - col - 1) | 1 })
            .ok()
    }

    /// Thin walls keep their posts and their outer wall.
    fn cleared(&self, area: Area, rooms: Option<Rooms>) -> Self {
        let mut maze = Self { repairs: Default::default(), ..self.clone() };
        for cell in area.cells(self) {
            if self.tile(cell) != WALL || !rooms.is_some_and(|rooms| rooms.is_frame(self, cell)) {
                maze.tiles_mut()[cell as usize] = FLOOR;
            }
            if let Some(heights) = &mut maze.heights {
                Arc::make_mut(heights)[cell as usize] = 0;
            }
            (maze.start, maze.goal) = (maze.start.filter(|&end| end != cell), maze.goal.filter(|&end| end != cell));
        }
        maze
    }
}

impl Document {
    /// Takes up the cells of `area`, and leaves floor. The maze changes only once they are placed.
    pub fn lift(&self, area: Area) -> Result<Floating, Error> {
        let (maze, rooms) = (self.maze(), self.rooms());
        let is_whole = (area.rows, area.cols) == (maze.rows, maze.cols);
        Ok(Floating { piece: maze.cropped(area)?, under: (!is_whole).then(|| maze.cleared(area, rooms)), rooms })
    }

    /// A piece to lay over the maze as it stands. A maze with just one start, or one goal, gains no second from it.
    pub fn float(&self, piece: Maze) -> Floating {
        let mut piece = self.rooms().and_then(|_| piece.inner_part()).unwrap_or(piece);
        for end in [START, GOAL].into_iter().filter(|&end| self.maze().places_of(end).len() == 1) {
            *piece.setting_mut(end) = None;
            piece.cells_of(end).into_iter().for_each(|cell| piece.tiles_mut()[cell as usize] = FLOOR);
        }
        Floating { piece, under: Some(self.maze().clone()), rooms: self.rooms() }
    }

    /// As the stroke in progress.
    pub fn place(&mut self, floating: &Floating, top: u32, left: u32) -> Result<(), Error> {
        self.put(floating.laid(top, left)?)
    }

    /// Removes what floats, as the stroke in progress.
    pub fn remove(&mut self, floating: &Floating) -> Result<(), Error> {
        let Floating { piece, under, rooms } = floating;
        let all = Area { top: 0, left: 0, rows: piece.rows, cols: piece.cols };
        self.put(under.clone().unwrap_or_else(|| piece.cleared(all, *rooms)))
    }

    /// Treasure and Rescue give way to what they cannot hold. Another problem refuses it, and says why.
    pub fn put(&mut self, maze: Maze) -> Result<(), Error> {
        let maze = maze.refitted();
        if let Some(problem) = maze.bound_by() {
            problem.write(std::slice::from_ref(&maze))?;
        }
        let is_held = maze.tiles.iter().all(|&tile| maze.puzzle.symbol(tile).is_some())
            && (maze.puzzle.definition().has_settings || maze.start.or(maze.goal).is_none())
            && !(maze.has_one_start() && maze.places_of(START).len() > 1);
        self.rewind_stroke();
        let is_grid_already = self.maze().puzzle != maze.puzzle;
        *self.maze_mut() = maze;
        if !is_held || is_grid_already {
            self.cases = self.cases_as_grid();
        }
        Ok(())
    }
}
