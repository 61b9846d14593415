//! The stack of a depth-first walk: the cells from the root down, and which neighbours each has tried.

use super::ground::Ground;
use crate::maze::tile::WALL;

const CELL: u32 = 0xff_ffff;
const ONE_TRY: u32 = 1 << 24;
const REPEAT: u32 = 1 << 31;

#[derive(Default)]
pub struct Stack {
    frames: Vec<u32>,
}

impl Stack {
    pub fn with_capacity(depth: usize) -> Self {
        Self { frames: Vec::with_capacity(depth) }
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    pub fn top(&self) -> Option<u32> {
        self.frames.last().map(|frame| frame & CELL)
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.frames.iter().map(|frame| frame & CELL)
    }

    /// `repeat` says that the cell is already lower on the stack.
    pub fn push(&mut self, cell: u32, repeat: bool) {
        self.frames.push(if repeat { cell | REPEAT } else { cell });
    }

    pub fn pop(&mut self) -> Option<(u32, bool)> {
        self.frames.pop().map(|frame| (frame & CELL, frame & REPEAT != 0))
    }

    /// The top cell's next untried neighbour that is not a wall, with the direction to it.
    pub fn next_neighbour(&mut self, ground: &Ground) -> Option<(u32, u8)> {
        let frame = self.frames.last_mut()?;
        let around = ground.maze.around(*frame & CELL);
        while let Some(&direction) = ground.order.0.get((*frame >> 24 & 7) as usize) {
            *frame += ONE_TRY;
            let next = around[usize::from(direction & 3)];
            if ground.maze.tile(next) != WALL {
                return Some((next, direction));
            }
        }
        None
    }
}
