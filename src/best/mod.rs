//! The default solve: the best result, by the fastest means that the maze's rules guarantee to be right.
//!
//! Property tests hold each of these equal to the general searches.

mod doors_open;
mod fallbacks;
mod kernels;
mod key_graph;
mod tour;

pub use tour::tour;

use crate::maze::tile::{self, FLOOR};
use crate::maze::{Maze, Pieces, Question, Spend, Win};
use crate::question::{fill, regions};
use crate::rules::Features;
use crate::search::{self, Algorithm, Plan, Running, SearchSpace};
use doors_open::DoorsOpen;
use fallbacks::{Fallbacks, Method};
use key_graph::KeyGraph;

/// Up to this many keys there are so few layers that searching them beats flooding from every key.
const FEW_KEYS: u32 = 2;
/// Past this many, a maze that is too much for the graph of legs is far too much for a search of states.
const SOME_KEYS: u32 = 8;

pub fn begin(maze: &Maze, pieces: &Pieces) -> Box<dyn Running> {
    let (features, mut maze) = (Features::of(maze, pieces), maze.clone());
    if features.has_keys && !features.has_locks && !features.collects_keys {
        maze.tiles_mut().iter_mut().filter(|tile| tile::key_letter(**tile).is_some()).for_each(|key| *key = FLOOR);
        return begin(&maze, &Pieces::of(&maze));
    }
    let are_breaks_alone = || {
        let whole = Maze { rules: crate::maze::Rules { breaks: 0, ..maze.rules }, ..maze.clone() };
        maze.rules.spend == Spend::Nothing && Features::of(&whole, pieces).guarantees.compiles
    };
    if features.has_breaks && are_breaks_alone() {
        // Between two keys, a least route enters no wall twice.
        let walls = (maze.tiles.len() - maze.open_cells()) as u32;
        maze.rules.breaks = maze.rules.breaks.min(walls.saturating_mul(pieces.key_count() + 1));
    }
    let compiles = features.guarantees.compiles;
    let methods: &[Method] = match (features.question, pieces.key_count()) {
        (Question::Regions, _) if compiles && !features.is_octile => {
            return Box::new(regions::by_runs(&maze, features.has_diagonals));
        }
        (Question::Fill, _) if features.is_plain() => return Box::new(fill::flood(&maze, pieces)),
        (Question::Regions | Question::Fill, _) => &[over_states],
        _ if maze.rules.win == Win::Goal && pieces.goals.is_empty() => &[],
        _ if !compiles => &[over_states],
        (_, 0) => &[DoorsOpen::begin, by_jumps, over_states],
        (_, ..=FEW_KEYS) => &[DoorsOpen::begin, over_states, between_keys, past_waiting_doors],
        (_, keys) if keys > SOME_KEYS && KeyGraph::suits(&maze, pieces) => {
            &[DoorsOpen::begin, between_keys, past_waiting_doors]
        }
        _ => &[DoorsOpen::begin, between_keys, over_states, past_waiting_doors],
    };
    Box::new(Fallbacks::new(maze, pieces.clone(), methods))
}

/// Each start would scan the same ground again.
fn by_jumps(maze: &Maze, pieces: &Pieces) -> Option<Box<dyn Running>> {
    (pieces.starts.len() == 1)
        .then(|| search::begin(Algorithm::Jps, maze, pieces, Plan::over(SearchSpace::Cells)).ok())?
}

/// A* where there is an estimate to follow, and otherwise the lightest frontier that is still least.
fn over_states(maze: &Maze, pieces: &Pieces) -> Option<Box<dyn Running>> {
    let features = Features::of(maze, pieces);
    let algorithms: &[Algorithm] = match features.question {
        Question::Regions => &[Algorithm::Dfs],
        Question::Route if features.guarantees.keeps_estimate && maze.rules.step > 0 => &[Algorithm::AStar],
        _ => &[Algorithm::Bfs01, Algorithm::Dijkstra],
    };
    algorithms.iter().find_map(|&it| search::begin(it, maze, pieces, Plan::over(SearchSpace::States)).ok())
}

fn between_keys(maze: &Maze, pieces: &Pieces) -> Option<Box<dyn Running>> {
    KeyGraph::suits(maze, pieces).then(|| Box::new(KeyGraph::new(maze, pieces)) as _)
}

/// The right verdict and a legal route, in linear time, though not the least.
fn past_waiting_doors(maze: &Maze, pieces: &Pieces) -> Option<Box<dyn Running>> {
    let suits = Features::of(maze, pieces).need_for_states().is_none();
    suits.then(|| search::begin(Algorithm::Dijkstra, maze, pieces, Plan::over(SearchSpace::Cells)).ok())?
}
