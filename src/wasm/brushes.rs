//! The tile that each brush draws.

use crate::edit::PLAIN;
use crate::maze::tile::*;
use crate::maze::{Maze, Numbers, PieceKind};

pub(super) fn tile_of(kind: PieceKind, value: u32) -> Tile {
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
