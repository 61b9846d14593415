//! The tree a search leaves behind: each explored cell knows the cell it was reached from.

use super::ground::ARRIVAL;
use super::trace::NO_MOVE;
use crate::maze::Maze;

pub struct Tree {
    pub maze: Maze,
    pub goal: u32,
    /// The move that reached each cell, in the low three bits. The rest are flags for whoever walks the tree.
    marks: Vec<u8>,
}

impl Tree {
    pub(super) fn new(maze: Maze, mut marks: Vec<u8>, goal: u32) -> Self {
        marks.iter_mut().for_each(|mark| *mark &= ARRIVAL);
        Self { maze, goal, marks }
    }

    pub fn parent(&self, cell: u32) -> Option<u32> {
        let arrival = self.marks[cell as usize] & ARRIVAL;
        (arrival != NO_MOVE).then(|| self.maze.behind(cell, arrival))
    }

    /// The cells from `cell` up to the root.
    pub fn ancestry(&self, cell: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(cell), |&cell| self.parent(cell))
    }

    pub fn has(&self, cell: u32, flag: u8) -> bool {
        self.marks.get(cell as usize).is_some_and(|mark| mark & flag != 0)
    }

    pub fn set(&mut self, cell: u32, flag: u8, on: bool) {
        let mark = &mut self.marks[cell as usize];
        *mark = if on { *mark | flag } else { *mark & !flag };
    }
}
