//! The tree that a search of cells leaves behind: each cell that it reached knows the cell it came from.

use crate::maze::Maze;
use crate::rules::{Action, behind};

const WAY: u8 = 7;
const HAS_PARENT: u8 = 8;

pub struct Tree {
    pub maze: Maze,
    pub goal: u32,
    /// The keys that opened doors.
    pub keys: Vec<u32>,
    /// The move that reached each cell, in the low four bits. The rest are flags for whoever walks the tree.
    marks: Vec<u8>,
}

impl Tree {
    pub(super) fn new(maze: Maze, goal: u32, keys: Vec<u32>) -> Self {
        Self { marks: vec![0; maze.tiles.len()], maze, goal, keys }
    }

    pub(super) fn link(&mut self, cell: u32, action: Option<Action>) {
        self.marks[cell as usize] = action.map_or(0, |action| action | HAS_PARENT);
    }

    pub fn parent(&self, cell: u32) -> Option<u32> {
        self.has(cell, HAS_PARENT).then(|| behind(&self.maze, cell, self.marks[cell as usize] & WAY))
    }

    /// The cells from `cell` up to the root.
    pub fn ancestry(&self, cell: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(cell), |&cell| self.parent(cell))
    }

    pub fn has(&self, cell: u32, flag: u8) -> bool {
        self.marks[cell as usize] & flag != 0
    }

    pub fn set(&mut self, cell: u32, flag: u8, on: bool) {
        let mark = &mut self.marks[cell as usize];
        *mark = if on { *mark | flag } else { *mark & !flag };
    }
}
