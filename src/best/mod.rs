//! The default solve: the best route, by the fastest means that proves it under the maze's rules.
//!
//! Property tests hold each of these equal to the general searches.

mod bound;
mod fallbacks;
mod flood;
mod kernels;
mod key_distances;
mod key_graph;
mod key_set;
mod nearest;
#[cfg(test)]
mod plain_kernel;
mod proof;
mod shorten;
mod tour;
mod tuned;

pub use tour::tour;

use crate::maze::tile::{self, FLOOR};
use crate::maze::{Maze, Pieces, Win};
use crate::rules::Features;
use crate::search::{self, Algorithm, Plan, Running};
use fallbacks::{Fallbacks, Method};
use key_graph::KeyGraph;
use tuned::Tuned;

/// Up to this many keys there are so few layers that searching them beats flooding from every key.
const FEW_KEYS: u32 = 2;

pub fn begin(maze: &Maze, pieces: &Pieces) -> Box<dyn Running> {
    let features = Features::of(maze, pieces);
    if let Some(tuned) = Tuned::new(maze, pieces, &features) {
        return Box::new(tuned);
    }
    let mut maze = maze.clone();
    if features.has_keys && !features.has_locks && !features.collects_keys {
        maze.tiles_mut().iter_mut().filter(|tile| tile::key_letter(**tile).is_some()).for_each(|key| *key = FLOOR);
        return begin(&maze, &Pieces::of(&maze));
    }
    if features.has_breaks {
        // Between two keys, a least route enters no wall twice.
        let walls = (maze.tiles.len() - maze.open_cells()) as u32;
        maze.rules.breaks = maze.rules.breaks.min(walls.saturating_mul(pieces.key_count() + 1));
    }
    let methods: &[Method] = match pieces.key_count() {
        _ if maze.rules.win == Win::Goal && pieces.goals.is_empty() => &[],
        0 => &[by_jumps, over_states],
        1..=FEW_KEYS => &[over_states, between_keys, past_waiting_doors],
        _ => &[between_keys, over_states, past_waiting_doors],
    };
    Box::new(Fallbacks::new(maze, pieces.clone(), methods))
}

/// Each start would scan the same ground again.
fn by_jumps(maze: &Maze, pieces: &Pieces) -> Option<Box<dyn Running>> {
    (pieces.starts.len() == 1).then(|| search::begin(Algorithm::Jps, maze, pieces, Plan::default()).ok())?
}

fn over_states(maze: &Maze, pieces: &Pieces) -> Option<Box<dyn Running>> {
    search::begin(Algorithm::AStar, maze, pieces, Plan { over_states: true, ..Plan::default() }).ok()
}

/// The graph has no broken walls, and takes it that a walker can go back to the start.
fn between_keys(maze: &Maze, pieces: &Pieces) -> Option<Box<dyn Running>> {
    let features = Features::of(maze, pieces);
    Some(Box::new((!features.has_breaks && !features.starts_on_door).then(|| KeyGraph::new(maze, pieces))??))
}

/// The right verdict and a legal route, in linear time, though not the least.
fn past_waiting_doors(maze: &Maze, pieces: &Pieces) -> Option<Box<dyn Running>> {
    let suits = Features::of(maze, pieces).need_for_states().is_none();
    suits.then(|| search::begin(Algorithm::Dijkstra, maze, pieces, Plan::default()).ok())?
}
