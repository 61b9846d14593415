//! The searches. Each is written once, against a [`Space`](crate::rules::Space), and makes one step at a time, so that
//! a browser can spread it over many frames.

mod algorithms;
mod best_first;
mod context;
mod descriptor;
mod distances;
mod path;
mod priority_queue;
mod queue;
mod running;
mod tree;
mod two_levels;
mod visited;

pub use algorithms::Algorithm;
pub use descriptor::Rank;
pub use priority_queue::PriorityQueue;
pub use running::{Found, Plan, Running, Searched};
pub use tree::Tree;

use crate::error::Error;
use crate::maze::{Maze, Pieces};
use crate::rules::{Cells, Features, States};

/// Starts an algorithm on a maze.
///
/// # Errors
/// When the algorithm does not suit the maze.
pub fn begin(algorithm: Algorithm, maze: &Maze, pieces: &Pieces, plan: Plan) -> Result<Box<dyn Running>, Error> {
    let features = Features::of(maze, pieces);
    algorithm.descriptor().check(&features)?;
    let plan = Plan { over_states: plan.over_states && features.has_states(), ..plan };
    let is_plain = !features.has_states() && !features.has_costs && !features.has_diagonals && !plan.records();
    Ok(match (plan.over_states, is_plain) {
        (true, _) => algorithm.begin(Box::new(States::new(maze, pieces)), maze, features, plan),
        (_, true) => algorithm.begin(Box::new(Cells::<true>::new(maze, pieces)), maze, features, plan),
        (_, false) => algorithm.begin(Box::new(Cells::<false>::new(maze, pieces)), maze, features, plan),
    })
}
