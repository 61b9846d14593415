//! Drawing on a maze.

use super::brushes::tile_of;
use super::editor::{Cases, MazeEditor};
use crate::edit::PLAIN;
use crate::error::{Error, ErrorCode};
use crate::maze::{Maze, PieceKind};
use crate::messages::general;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Cases {
    pub fn blank(puzzle: &str, rows: u32, cols: u32) -> Result<Cases, Error> {
        Ok(Self(vec![Maze::blank(puzzle.parse()?, rows, cols)?]))
    }
}

#[wasm_bindgen]
impl MazeEditor {
    /// Whether a drag that begins on the cell carries what is there.
    pub fn is_movable(&self, cell: u32) -> bool {
        self.0.maze().is_movable(cell)
    }

    /// Adds to the stroke in progress. `kind` and `value` are those of a piece; any puzzle's name for an end will do.
    pub fn draw(&mut self, shape: &str, kind: &str, value: u32, from: u32, to: u32) -> Result<(), Error> {
        let (maze, kind) = (self.0.maze(), kind.parse()?);
        let tile = tile_of(kind, value);
        if !(tile == PLAIN || maze.accepts(tile)) || from.max(to) as usize >= maze.tiles.len() {
            return Err(Error::new(ErrorCode::BadOption, general::CANNOT_DRAW));
        }
        match kind {
            PieceKind::Height => self.0.draw_height(shape.parse()?, value, from, to),
            _ => self.0.draw(shape.parse()?, tile, from, to),
        }
        Ok(())
    }

    pub fn rewind_stroke(&mut self) {
        self.0.rewind_stroke();
    }

    pub fn end_stroke(&mut self) -> bool {
        self.0.end_stroke()
    }
}
