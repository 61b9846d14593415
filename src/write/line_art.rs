//! Rooms as `+---+` and `|`, four characters to a room.

use super::Symbols;
use crate::edit::Rooms;
use crate::error::{Error, ErrorCode};
use crate::maze::tile::WALL;
use crate::maze::{Maze, Numbers};
use crate::messages::general;
use crate::read::caption::{Caption, Shape};

/// Line art always has an outer wall. The maze may have none, so `caption` is told which part is the maze.
pub(super) fn draw(maze: &Maze, symbols: &Symbols, caption: &mut Caption) -> Result<String, Error> {
    let is_narrow = symbols.0.iter().all(|(tile, symbol)| {
        *tile == WALL || symbols.is_floor(*tile) || (symbol.chars().count() == 1 && !"+-| ".contains(symbol))
    });
    let rooms = Rooms::of(maze).filter(|_| is_narrow && maze.rules.numbers == Numbers::Costs);
    let rooms = rooms.ok_or_else(|| Error::new(ErrorCode::BadOption, general::NO_LINE_ART))?;
    let (top, left) = (1 - rooms.row, 1 - rooms.col);
    let (rows, cols) = ((top + maze.rows) | 1, (left + maze.cols) | 1);
    caption.shape = Shape::Art([top, left, maze.rows, maze.cols].map(|number| number as usize));
    caption.legend.retain(|(_, meaning)| meaning != "wall" && meaning != "floor");
    let cell = |row: u32, col: u32| {
        let is_inside = (top..top + maze.rows).contains(&row) && (left..left + maze.cols).contains(&col);
        let tile = if is_inside { maze.tile((row - top) * maze.cols + col - left) } else { WALL };
        let symbol = if symbols.is_floor(tile) { " " } else { symbols.of(tile) };
        match (tile == WALL, row % 2, col % 2) {
            (true, 0, 0) => "+".into(),
            (true, 0, _) => "---".into(),
            (true, _, 0) => "|".into(),
            (true, ..) => "|||".into(),
            (false, _, 0) => symbol.into(),
            (false, ..) => format!(" {symbol} "),
        }
    };
    Ok((0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect::<String>() + "\n").collect())
}
