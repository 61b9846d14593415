//! Edits to a whole maze at once. Each gives a new maze.

use super::rooms::{Place, Rooms};
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{COSTLIEST, DOOR, FLOOR, GOAL, GUARD, START, Tile, WALL};
use crate::maze::{Maze, Numbers, Puzzle, checked_cells};
use crate::messages::general;
use crate::note::Note;
use std::sync::Arc;

impl Maze {
    /// All floor, with the start at the top left and the goal at the bottom right.
    pub(crate) fn blank(puzzle: Puzzle, rows: u32, cols: u32) -> Result<Self, Error> {
        let mut tiles = floor(rows, cols)?;
        let last = tiles.len() - 1;
        (tiles[last], tiles[0]) = (GOAL, START);
        Ok(Self::new(puzzle, cols as usize, tiles))
    }

    /// A maze of another size, each of whose cells is the whole cell of this one that `source` names, or else floor.
    /// Whatever moves cells goes through here.
    pub(crate) fn remapped(
        &self,
        rows: u32,
        cols: u32,
        source: impl Fn(u32, u32) -> Option<[u32; 2]>,
    ) -> Result<Self, Error> {
        let mut maze = Self {
            rows,
            cols,
            tiles: floor(rows, cols)?.into(),
            heights: None,
            start: None,
            goal: None,
            ..self.clone()
        };
        maze.repairs.clear();
        let from = |cell| source(cell / cols, cell % cols).filter(|&[row, col]| row < self.rows && col < self.cols);
        maze.take_cells(self, (0..rows * cols).filter_map(|to| from(to).map(|[row, col]| (row * self.cols + col, to))));
        Ok(maze)
    }

    /// Copies whole cells of `other`, each from one place there to one here.
    pub(super) fn take_cells(&mut self, other: &Self, moves: impl Iterator<Item = (u32, u32)>) {
        let (mut start, mut goal) = (self.start, self.goal);
        let has_heights =
            self.rules.numbers == Numbers::Heights || (other.heights.is_some() && self.rules == other.rules);
        let flat = || Arc::new(vec![0; self.tiles.len()]);
        let mut heights = has_heights.then(|| Arc::make_mut(self.heights.get_or_insert_with(flat)));
        let tiles = Arc::make_mut(&mut self.tiles);
        for (from, to) in moves {
            tiles[to as usize] = other.tile(from);
            if let Some(heights) = &mut heights {
                heights[to as usize] = other.height(from);
            }
            start = if other.start == Some(from) { Some(to) } else { start };
            goal = if other.goal == Some(from) { Some(to) } else { goal };
        }
        (self.start, self.goal) = (start, goal);
    }

    /// As [`Self::remapped`], within each level. `rows` are those of one, and `source` is also told its first row.
    pub(super) fn remapped_levels(
        &self,
        rows: u32,
        cols: u32,
        source: impl Fn(u32, u32, u32) -> Option<[u32; 2]>,
    ) -> Result<Self, Error> {
        let each = self.level_rows();
        self.remapped(rows.saturating_mul(self.rules.levels), cols, |row, col| {
            let first = row / rows * each;
            source(first, row % rows, col).filter(|&[row, _]| row < each).map(|[row, col]| [first + row, col])
        })
    }

    /// Keeps the top left of each level. `rows` are those of one.
    pub(crate) fn resized(&self, rows: u32, cols: u32) -> Result<Self, Error> {
        Ok(self.remapped_levels(rows, cols, |_, row, col| Some([row, col]))?.with_ends_of(self))
    }

    /// Puts `added` rows (on axis 0) or columns (on axis 1) in place of `removed` ones, from `at`, on every level. A wall
    /// that crosses the gap is stretched over it.
    pub(crate) fn spliced(
        &self,
        axis: usize,
        [at, removed, added]: [u32; 3],
        rooms: Option<Rooms>,
    ) -> Result<Self, Error> {
        let mut size = [self.level_rows(), self.cols];
        size[axis] = size[axis].saturating_add(added).saturating_sub(removed);
        let on_line = |mut place: [u32; 2], line: u32| {
            place[axis] = line;
            place
        };
        let source = |first: u32, row, col| {
            let is_inside = |[row, col]: [u32; 2]| row < self.level_rows() && col < self.cols;
            let is_wall =
                |[row, col]: [u32; 2]| is_inside([row, col]) && self.tile((first + row) * self.cols + col) == WALL;
            let (place, line) = ([row, col], [row, col][axis]);
            if !(at..at + added).contains(&line) {
                return Some(if line < at { place } else { on_line(place, line - added + removed) });
            }
            let [before, after] = [at.wrapping_sub(1), at].map(|line| on_line(place, line));
            match rooms.map(|rooms| rooms.place(row, col)) {
                Some(Place::Post) => {
                    [line, line.wrapping_sub(2)].map(|line| on_line(place, line)).into_iter().find(|&it| is_wall(it))
                }
                _ => Some(before).filter(|_| is_wall(before) && is_wall(after)),
            }
        };
        Ok(self.remapped_levels(size[0], size[1], source)?.with_ends_of(self))
    }

    /// If the only start or goal of `old` has been cut off, it moves to the nearest free cell.
    fn with_ends_of(mut self, old: &Self) -> Self {
        let rooms = Rooms::of(&self).filter(|_| self.tiles.contains(&WALL));
        for end in [START, GOAL].into_iter().filter(|_| !old.has_fixed_ends()) {
            let Some(&cell) = old.places_of(end).first().filter(|_| self.places_of(end).is_empty()) else { continue };
            let distance = |&to: &u32| {
                let is_outside_rooms = rooms.is_some_and(|rooms| rooms.place_of(&self, to) != Place::Room);
                let steps = (to / self.cols).abs_diff(cell / old.cols) + (to % self.cols).abs_diff(cell % old.cols);
                (is_outside_rooms, steps)
            };
            let free =
                (0..self.rows * self.cols).filter(|&to| self.is_ground(self.shown_tile(to))).min_by_key(distance);
            let Some(free) = free.or((!self.may_lose(end)).then_some(0)) else { continue };
            if old.setting(end).is_some() && self.tile(free) != WALL {
                *self.setting_mut(end) = Some(free);
            } else {
                self.tiles_mut()[free as usize] = end;
            }
            self.repairs = vec![Note::new("end_moved", general::END_MOVED)].into();
        }
        self.refitted()
    }

    /// So many rooms down and across. They come and go at the far end, inside any outer wall.
    pub(crate) fn with_rooms(&self, counts: [u32; 2], rooms: Rooms) -> Result<Self, Error> {
        // A side that grows goes first, so that an end has somewhere to move to.
        let order = if counts[0].saturating_mul(2) > self.rows { [0, 1] } else { [1, 0] };
        order.into_iter().try_fold(self.clone(), |maze, axis| {
            let (end, wanted) = (rooms.end(&maze, axis), [rooms.row, rooms.col][axis] + counts[axis].min(1 << 24) * 2);
            let wanted = wanted.saturating_sub(1);
            maze.spliced(axis, [end.min(wanted), end.saturating_sub(wanted), wanted.saturating_sub(end)], Some(rooms))
        })
    }

    /// Thin walls keep their posts and their outer wall.
    pub(crate) fn without_walls(&self, rooms: Option<Rooms>) -> Self {
        let goes = |cell, tile| tile == WALL && !rooms.is_some_and(|rooms| rooms.is_frame(self, cell));
        let tiles: Vec<Tile> =
            (0..).zip(self.tiles.iter()).map(|(cell, &tile)| if goes(cell, tile) { FLOOR } else { tile }).collect();
        Self { tiles: tiles.into(), repairs: Default::default(), ..self.clone() }
    }

    /// Whatever the other puzzle has no symbol for becomes the nearest thing that it has.
    pub(crate) fn converted(&self, puzzle: Puzzle) -> Self {
        let (own, mut has_start) = (puzzle.definition(), false);
        if own.has_settings {
            return self.freed();
        }
        let convert = |cell: u32| match self.shown_tile(cell) {
            START if own.has_one_start && std::mem::replace(&mut has_start, true) => FLOOR,
            tile if puzzle.symbol(tile).is_some() => tile,
            GUARD..=COSTLIEST | DOOR.. if puzzle.symbol(GUARD).is_some() => GUARD,
            _ => FLOOR,
        };
        let mut maze = Self::new(puzzle, self.cols as usize, (0..self.tiles.len() as u32).map(convert).collect());
        if (0..).zip(maze.tiles.iter()).any(|(cell, &tile)| tile != self.shown_tile(cell)) {
            let phrase = if own.has_one_start { general::BECAME_TREASURE } else { general::BECAME_RESCUE };
            maze.repairs.push(Note::new("converted", phrase));
        }
        maze
    }
}

fn floor(rows: u32, cols: u32) -> Result<Vec<Tile>, Error> {
    match checked_cells(rows.into(), cols.into())? {
        0 => Err(Error::new(ErrorCode::BadOption, general::NO_CELLS)),
        cells => Ok(vec![FLOOR; cells]),
    }
}
