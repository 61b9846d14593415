//! The searches. Each is written once, against a [`Graph`](crate::graph::Graph), and makes one step at a time, so that
//! a browser can spread it over many frames.

mod algorithms;
mod best_first;
mod context;
mod costs;
mod descriptor;
mod outcome;
mod path;
mod plan;
mod priority_queue;
mod queue;
mod running;
mod tree;
mod two_levels;
mod visited;

pub use algorithms::Algorithm;
pub use costs::Costs;
pub use descriptor::{Rank, Shows};
pub use outcome::{Found, Searched};
pub use plan::{Plan, SearchSpace};
pub use priority_queue::PriorityQueue;
pub use queue::Queue;
pub use running::Running;
pub use tree::Tree;

use crate::error::{Error, ErrorCode};
use crate::graph::{Cells, States};
use crate::maze::{Maze, Pieces, Question};
use crate::rules::Features;
use crate::trace::Frontier;

/// Starts an algorithm on a maze.
///
/// # Errors
/// When the algorithm does not suit the maze.
pub fn begin(algorithm: Algorithm, maze: &Maze, pieces: &Pieces, plan: Plan) -> Result<Box<dyn Running>, Error> {
    let (features, descriptor) = (Features::of(maze, pieces), algorithm.descriptor());
    if let Some(reason) = descriptor.unsuited(&features) {
        return Err(Error::new(ErrorCode::NotApplicable, reason));
    }
    let is_harmless = plan.space == SearchSpace::CellMarks && !features.has_layers();
    let plan = Plan { space: if is_harmless { SearchSpace::States } else { plan.space }, ..plan };
    if !features.guarantees.compiles || (plan.space != SearchSpace::Cells && features.has_states()) {
        let is_least = (descriptor.is_least)(&features) && (plan.weight <= 1.0 || !descriptor.takes_weight);
        let states = match States::new(maze, pieces) {
            states if is_least && descriptor.frontier != Frontier::Path => states.soonest_first(),
            states => states,
        };
        let states = if plan.space == SearchSpace::CellMarks { states.marking_cells() } else { states };
        return Ok(algorithm.begin(states, maze, features, plan));
    }
    Ok(match features.is_plain() && features.question == Question::Route && !plan.log && !plan.visits {
        true => algorithm.begin(Cells::<true>::new(maze, pieces), maze, features, plan),
        false => algorithm.begin(Cells::<false>::new(maze, pieces), maze, features, plan),
    })
}
