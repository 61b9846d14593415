//! What rules and questions add to the ground of a board. Each answer has a number for each cell of an area, row by row.

use super::run::Run;
use crate::maze::tile::{FIRE, FLOOR, START, WALL};
use crate::maze::{Ice, PieceKind};
use crate::rules::fire_times;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Run {
    /// 1 where the ground is of a kind: a tile's, or `unreached` for what a fill has missed.
    pub fn has_ground(&self, kind: &str, area: &[u32]) -> Vec<u8> {
        let is_there =
            |cell| if kind == "unreached" { self.is_unreached(cell) } else { self.ground(cell).name() == kind };
        self.cells_in(area).map(|cell| is_there(cell).into()).collect()
    }

    /// -1 for a wall.
    pub fn heights(&self, area: &[u32]) -> Vec<i32> {
        let height = |cell| if self.maze.tile(cell) == WALL { -1 } else { self.maze.height(cell) as i32 };
        self.cells_in(area).map(height).collect()
    }

    /// When each cell caught fire; -1 if it has not by `time`.
    pub fn burning(&self, time: f64, area: &[u32]) -> Vec<i32> {
        self.cells_in(area).map(|cell| self.caught(cell, time).map_or(-1, |time| time as i32)).collect()
    }
}

impl Run {
    fn ground(&self, cell: u32) -> PieceKind {
        match self.maze.tile(cell) {
            FLOOR | START.. if self.maze.rules.ice == Ice::All => PieceKind::Ice,
            tile => self.maze.kind_of(tile),
        }
    }

    pub(super) fn is_unreached(&self, cell: u32) -> bool {
        let distances = self.solution.as_ref().and_then(|solution| solution.distances.as_ref());
        distances.is_some_and(|distances| self.maze.tile(cell) != WALL && distances.get(cell).is_none())
    }

    pub(super) fn fire(&self) -> &[u32] {
        self.fire_times
            .get_or_init(|| if self.maze.tiles.contains(&FIRE) { fire_times(&self.maze) } else { Vec::new() })
    }

    pub(super) fn caught(&self, cell: u32, time: f64) -> Option<u32> {
        self.fire().get(cell as usize).copied().filter(|&caught| f64::from(caught) <= time)
    }

    /// How high a cell lies between the lowest and the highest open ones, in 64ths.
    pub(super) fn elevation(&self, cell: u32) -> usize {
        let &[low, high] = self.height_range.get_or_init(|| {
            let open = (0..self.maze.tiles.len() as u32).filter(|&cell| self.maze.tile(cell) != WALL);
            open.map(|cell| self.maze.height(cell)).fold([u32::MAX, 0], |[low, high], it| [low.min(it), high.max(it)])
        });
        (u64::from(self.maze.height(cell).saturating_sub(low)) * 64 / u64::from(high.saturating_sub(low).max(1)))
            .min(64) as usize
    }
}
