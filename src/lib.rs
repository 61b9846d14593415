//! Reads, solves and generates grid mazes. There are three puzzles:
//!
//! - **Treasure**: walk from `S` to `G`. A door (`A`-`E`) opens once every key of its letter (`a`-`e`) is held.
//! - **Rescue**: any friend `r` reaches the angel `a`. Entering a guard `x` costs 2; any other move costs 1.
//! - **Grid**: walk from `@` to `$` under the maze's own [`Rules`], such as costly ground, keys, ice, portals or fire. Its
//!   [`Question`] may also be its regions, or how far a fill spreads.
//!
//! A [`Problem`] is read and answered in its judge's own format.
//!
//! ```
//! use mazelab::{Options, solve_rescue};
//!
//! let solution = solve_rescue("r.x.a", &Options::default())?;
//! assert_eq!(solution.exact_cost.map(f64::from), Some(5.0));
//! assert_eq!(solution.route, [0, 1, 2, 3, 4]);
//! # Ok::<(), mazelab::Error>(())
//! ```

// Each target uses a part of the crate, and the linker drops the rest. The package's wasm uses the most, so dead code
// is looked for there. What only the command uses belongs in `cli`.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "package")), allow(dead_code, unused_imports))]

mod best;
mod check;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
#[warn(dead_code, unused_imports)]
pub mod cli;
mod edit;
mod error;
mod explain;
mod generate;
mod graph;
mod homework;
mod job;
mod maze;
mod messages;
mod names;
mod note;
mod problem;
mod question;
mod read;
mod replay;
mod rules;
mod search;
mod solve;
#[cfg(test)]
mod testing;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod watch;
mod write;

pub use error::{Error, ErrorCode};
pub use generate::{GenerateOptions, Layout, generate};
pub use job::{Options, SearchSpace, Solution};
pub use maze::{Cost, Doors, MAX_CELLS, Maze, Moves, Puzzle, Question, Rules, Win};
pub use maze::{Facing, Ice, Jumps, Measure, Numbers, Refill, Reverse, Slide, Spend, Teleport};
pub use note::Note;
pub use problem::Problem;
pub use question::{Distances, Region};
pub use read::{Legend, MAX_TEXT_BYTES, Notation, ReadOptions, decode_text, read_image, read_mazes, read_with_legend};
pub use rules::{Direction, Layer, Order};
pub use search::Algorithm;
pub use solve::{Verdict, judge, solve, solve_rescue, solve_treasure, verdict};
pub use trace::{Event, EventKind, Frontier, Log};
