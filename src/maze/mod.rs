//! The grid, its alphabets, its settings and its canonical text.

mod answer;
mod grid;
mod jumps;
mod kind;
mod notes;
mod pieces;
mod puzzle;
mod settings;
mod text;
pub mod tile;
mod value;

pub use answer::{Cost, Distance, ONE, ROOT_TWO};
pub use grid::{MAX_CELLS, Maze, checked_cells};
pub use jumps::{AROUND, Jumps, KNIGHT, Offset};
pub use kind::PieceKind;
pub use pieces::Pieces;
pub use puzzle::Puzzle;
pub use settings::{
    Doors, Facing, Ice, Measure, Moves, Numbers, Question, Refill, Reverse, Rules, SETTINGS, Slide, Spend, Teleport,
    Win,
};
pub use text::CIRCLED_A;
