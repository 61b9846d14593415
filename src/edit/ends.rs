//! Starts and goals. One on plain floor is a tile. One on costly ground is a setting, and so the only one of its kind.

use super::Document;
use crate::maze::Maze;
use crate::maze::tile::{COSTLIEST, FLOOR, GOAL, GUARD, START, Tile};

impl Maze {
    pub(crate) fn setting(&self, end: Tile) -> Option<u32> {
        if end == START { self.start } else { self.goal }
    }

    pub(super) fn setting_mut(&mut self, end: Tile) -> &mut Option<u32> {
        if end == START { &mut self.start } else { &mut self.goal }
    }

    /// The cells of the starts or of the goals, whether they are tiles or a setting.
    pub(crate) fn places_of(&self, end: Tile) -> Vec<u32> {
        self.setting(end).map_or_else(|| self.cells_of(end), |cell| vec![cell])
    }
}

impl Document {
    pub(super) fn setting(&self, end: Tile) -> Option<u32> {
        self.maze().setting(end)
    }

    /// Takes away every end of one kind, and makes `cell` the setting.
    fn reset(&mut self, end: Tile, cell: Option<u32>) {
        self.maze().cells_of(end).into_iter().for_each(|old| self.set(old, FLOOR));
        if self.setting(end) != cell {
            *self.maze_mut().setting_mut(end) = cell;
        }
    }

    /// Takes away the end that shows at `cell`. The ground under it stays.
    pub(super) fn lift_end(&mut self, end: Tile, cell: u32) {
        if self.setting(end).is_some() { self.reset(end, None) } else { self.set(cell, FLOOR) }
    }

    /// Adds an end, or moves it where there can be only one.
    pub(super) fn put_end(&mut self, end: Tile, cell: u32) {
        let maze = self.maze();
        if matches!(maze.shown_tile(cell), START | GOAL) {
            return;
        }
        let is_costly = maze.puzzle.definition().has_settings && matches!(maze.tile(cell), GUARD..=COSTLIEST);
        let is_set = self.setting(end).is_some();
        if is_costly && (is_set || maze.cells_of(end).len() < 2) {
            return self.reset(end, Some(cell));
        }
        if is_set || maze.has_only_one(end) {
            self.reset(end, None);
        }
        self.set(cell, end);
    }
}
