//! The grid, its alphabets, its settings and its canonical text.

mod answer;
mod grid;
mod kind;
mod notes;
mod pieces;
mod puzzle;
mod settings;
pub mod tile;

pub use answer::{Cost, Wording};
pub use grid::{MAX_CELLS, Maze, checked_cells};
pub use kind::PieceKind;
pub use pieces::Pieces;
pub use puzzle::Puzzle;
pub use settings::{Doors, Moves, Rules, Win};
