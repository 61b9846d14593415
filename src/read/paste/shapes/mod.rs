//! A parser for each shape that a maze is written in.

pub mod drawing;
pub mod list;
pub mod rows;
pub mod run_on;
pub mod table;
mod underscores;
