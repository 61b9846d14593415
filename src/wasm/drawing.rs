//! Drawing on a maze.

use super::editor::{Cases, MazeEditor};
use crate::edit::PLAIN;
use crate::error::{Error, ErrorCode};
use crate::maze::tile::*;
use crate::maze::{Maze, Numbers, PieceKind};
use crate::messages::general;
use wasm_bindgen::prelude::*;

fn tile_of(kind: PieceKind, value: u32) -> Tile {
    let letter = value.min(LETTERS as u32) as Tile;
    match kind {
        PieceKind::Floor => FLOOR,
        PieceKind::Wall => WALL,
        PieceKind::Guard => GUARD,
        PieceKind::Terrain if value >= 2 => letter.min(COSTLIEST),
        PieceKind::Terrain | PieceKind::Height => PLAIN,
        PieceKind::Start | PieceKind::Friend => START,
        PieceKind::Goal | PieceKind::Treasure | PieceKind::Angel => GOAL,
        PieceKind::Key => KEY + letter,
        PieceKind::Door => DOOR + letter,
        PieceKind::Free => FREE,
        PieceKind::Ice => ICE,
        PieceKind::Refill => REFILL,
        PieceKind::Fire => FIRE,
        PieceKind::Portal => PORTAL + letter,
    }
}

/// For a rule's brush.
pub(super) fn can_draw(maze: &Maze, kind: PieceKind) -> bool {
    if kind == PieceKind::Height { maze.rules.numbers == Numbers::Heights } else { maze.accepts(tile_of(kind, 0)) }
}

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
