//! Text as people paste it. The lexer's lines lose their [`margins`], a parser for each of the [`shapes`] puts rows on
//! the [`sheet`], and [`page`] keeps the likeliest blocks. Then [`choose`] finds their legend, and [`ends`] their ends.
//!
//! Every repair leaves a note. What could mean two things is an error, which carries what it takes to ask.

mod bare;
mod choose;
mod conventions;
mod convert;
pub mod ends;
mod guess;
mod lines;
mod look;
mod margins;
mod named;
mod neighbours;
mod notations;
mod pad;
mod page;
mod reader;
mod shapes;
mod sheet;
mod sized;
mod walls;

pub use guess::survey;
pub use pad::padded_text;
pub use reader::read;
