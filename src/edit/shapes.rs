//! What a stroke can draw.

use super::Document;
use super::rooms::{Place, Rooms};
use crate::error::Error;
use crate::maze::Maze;
use crate::maze::tile::{COSTLIEST, FLOOR, GOAL, START, Tile, WALL};
use crate::names::named_enum;

/// As a brush: floor that is painted like any terrain, where [`FLOOR`] is the eraser.
pub const PLAIN: Tile = START - 1;

named_enum! {
    /// The cells between two ends of a drag.
    pub enum Shape("shape") {
        /// With no diagonal steps, so that a wall has no gaps and an erased way can be walked.
        Line = "line",
        /// An outline of wall or pieces; the whole area for terrain, or when erasing.
        Rectangle = "rectangle",
        /// Every like cell joined to the second end.
        Fill = "fill",
        /// Carries the piece at the first end to the second.
        Move = "move",
    }
}

impl Shape {
    /// A shape keeps to one floor: a drag that has crossed to another draws only where it is now.
    pub(super) fn cells(
        self,
        maze: &Maze,
        [from, to]: [u32; 2],
        is_solid: bool,
        is_like: impl Fn(u32) -> bool,
    ) -> Vec<u32> {
        let is_on_floor = |cell: u32| cell / maze.cols / maze.level_rows() == to / maze.cols / maze.level_rows();
        let from = if is_on_floor(from) { from } else { to };
        match self {
            Self::Line => line(maze.cols, from, to),
            Self::Rectangle => rectangle(maze.cols, from, to, is_solid),
            Self::Fill => region(maze, to, |cell| is_on_floor(cell) && is_like(cell)),
            Self::Move => Vec::new(),
        }
    }
}

impl Document {
    /// Adds to the stroke in progress. `from` and `to` are cells of the current maze, which accepts `tile`.
    pub fn draw(&mut self, shape: Shape, tile: Tile, from: u32, to: u32) {
        let (maze, rooms) = (self.maze(), self.rooms());
        let is_end = matches!(tile, START | GOAL);
        let is_single = maze.has_only_one(tile) || (is_end && from == to && shape != Shape::Fill);
        let cells = match shape {
            _ if is_single => Vec::new(),
            Shape::Fill if is_end || matches!(maze.shown_tile(to), START | GOAL) => vec![to],
            _ => shape
                .cells(maze, [from, to], tile != WALL && maze.is_ground(tile), |cell| maze.tile(cell) == maze.tile(to)),
        };
        let is_on_post = rooms.is_some_and(|rooms| rooms.place_of(maze, to) == Place::Post);
        match shape {
            Shape::Move if !is_on_post => return self.carry(from, to),
            Shape::Move => return,
            _ if is_single && !is_on_post => self.put_end(tile, to),
            _ => {}
        }
        // Erasing a region leaves the ends that stand on it.
        let spares_ends = shape == Shape::Fill && cells.len() > 1 && tile == FLOOR;
        for cell in cells {
            match rooms {
                _ if spares_ends && matches!(self.maze().shown_tile(cell), START | GOAL) => self.set(cell, tile),
                Some(rooms) => self.paint_rooms(rooms, cell, tile),
                None => self.paint(cell, tile),
            }
        }
        if tile != PLAIN && self.before_stroke.is_some() && self.maze().puzzle.symbol(tile).is_none() {
            self.cases = self.cases_as_grid();
        }
    }

    fn carry(&mut self, from: u32, to: u32) {
        let maze = self.maze();
        let piece = maze.shown_tile(from);
        if !maze.is_movable(from) || !maze.is_ground(maze.shown_tile(to)) {
            return;
        }
        if matches!(piece, START | GOAL) {
            let has_others = self.setting(piece).is_none() && maze.cells_of(piece).len() > 1;
            self.lift_end(piece, from);
            // On costly ground it would become the only one.
            if has_others { self.set(to, piece) } else { self.put_end(piece, to) }
        } else {
            self.set(to, piece);
            self.set(from, FLOOR);
        }
    }

    /// Only the eraser removes a start or a goal. Terrain goes under one that is a setting, and so does a wall under a
    /// problem's corner.
    fn paint(&mut self, cell: u32, tile: Tile) {
        let (maze, erases, tile) = (self.maze(), tile == FLOOR, if tile == PLAIN { FLOOR } else { tile });
        match maze.shown_tile(cell) {
            end @ (START | GOAL) if erases && maze.may_lose(end) => self.lift_end(end, cell),
            START | GOAL if maze.tile(cell) > COSTLIEST || tile > COSTLIEST => {}
            START | GOAL if tile == WALL && !maze.has_fixed_ends() => {}
            _ if matches!(tile, START | GOAL) && self.setting(tile).is_some() => self.put_end(tile, cell),
            _ => self.set(cell, tile),
        }
    }

    /// A wall goes on an edge, and brings its posts. Nothing else touches a post, and ground stays between the walls.
    fn paint_rooms(&mut self, rooms: Rooms, cell: u32, tile: Tile) {
        let maze = self.maze();
        match (rooms.place_of(maze, cell), tile) {
            (Place::Post, _) | (Place::Room, WALL) => {}
            (Place::Edge, WALL) => {
                let is_post = |&next: &u32| next < maze.rows * maze.cols && rooms.place_of(maze, next) == Place::Post;
                let posts: Vec<u32> = maze.around(cell).into_iter().filter(is_post).collect();
                posts.into_iter().chain([cell]).for_each(|cell| self.paint(cell, WALL));
            }
            _ if tile != FLOOR && maze.is_ground(tile) && maze.tile(cell) == WALL => {}
            _ => self.paint(cell, tile),
        }
    }
}

fn line(cols: u32, from: u32, to: u32) -> Vec<u32> {
    let ([row, col], [last_row, last_col]) = ([from / cols, from % cols], [to / cols, to % cols]);
    let (down, across) = (u64::from(row.abs_diff(last_row)), u64::from(col.abs_diff(last_col)));
    let (mut cells, mut cell, mut gone_down, mut gone_across) = (vec![from], from, 0, 0);
    while cell != to {
        if (2 * gone_down + 1) * across < (2 * gone_across + 1) * down {
            (cell, gone_down) = (if last_row > row { cell + cols } else { cell - cols }, gone_down + 1);
        } else {
            (cell, gone_across) = (if last_col > col { cell + 1 } else { cell - 1 }, gone_across + 1);
        }
        cells.push(cell);
    }
    cells
}

fn rectangle(cols: u32, from: u32, to: u32, is_solid: bool) -> Vec<u32> {
    let [(top, bottom), (left, right)] =
        [(from / cols, to / cols), (from % cols, to % cols)].map(|(one, other)| (one.min(other), one.max(other)));
    let in_row = |row| {
        let step = if is_solid || row == top || row == bottom { 1 } else { (right - left).max(1) };
        (left..=right).step_by(step as usize).map(move |col| row * cols + col)
    };
    (top..=bottom).flat_map(in_row).collect()
}

/// The cells like `seed` that are joined to it.
fn region(maze: &Maze, seed: u32, is_like: impl Fn(u32) -> bool) -> Vec<u32> {
    let mut is_open: Vec<bool> = (0..maze.tiles.len() as u32).map(is_like).collect();
    is_open[seed as usize] = false;
    let (mut cells, mut spread) = (vec![seed], 0);
    while let Some(&cell) = cells.get(spread) {
        spread += 1;
        let take = |&next: &u32| is_open.get_mut(next as usize).is_some_and(std::mem::take);
        cells.extend(maze.around(cell).into_iter().filter(take));
    }
    cells
}
