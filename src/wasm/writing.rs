//! Copy as, for the playground.

use super::editor::{MazeEditor, Piece};
use super::values::to_js;
use crate::error::Error;
use crate::write::{Symbols, write};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A tile that the maze has, with the symbols that are suggested for it.
#[derive(Serialize, Tsify)]
pub struct UsedTile {
    piece: Piece,
    /// How many cells have it.
    count: usize,
    letter: String,
    number: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Written {
    text: String,
    has_caption: bool,
    reads_back: bool,
}

#[wasm_bindgen]
impl MazeEditor {
    #[wasm_bindgen(unchecked_return_type = "UsedTile[]")]
    pub fn tiles(&self) -> JsValue {
        let maze = self.0.maze();
        let mut counts = [0; 256];
        maze.tiles.iter().for_each(|&tile| counts[usize::from(tile)] += 1);
        let both = Symbols::letters(maze).0.into_iter().zip(Symbols::numbers(maze).0);
        let used = |((tile, letter), (_, number))| UsedTile {
            piece: Piece::of(maze, tile),
            count: counts[usize::from(tile)],
            letter,
            number,
        };
        to_js(&both.map(used).collect::<Vec<_>>())
    }

    /// `symbols` has one for each of `tiles`.
    #[wasm_bindgen(unchecked_return_type = "Written")]
    pub fn write(&self, format: &str, symbols: Vec<String>) -> Result<JsValue, Error> {
        let maze = self.0.maze();
        let written = write(maze, format.parse()?, &Symbols::chosen(maze, symbols)?)?;
        Ok(to_js(&Written { text: written.text, has_caption: written.has_caption, reads_back: written.reads_back }))
    }
}
