//! Mazes like Treasure's and Rescue's, searched by the kernels with every door open that has a key. No legal route can
//! beat that one, so it is the answer unless it passes a door.

use super::kernels::Kernel;
use crate::error::{Error, ErrorCode};
use crate::graph::Route;
use crate::maze::tile::{self, GUARD};
use crate::maze::{Maze, Pieces, Win};
use crate::messages::solving;
use crate::rules::Features;
use crate::search::{Found, Running, Searched};

pub struct DoorsOpen {
    maze: Maze,
    features: Features,
    kernel: Kernel,
    route: Option<Vec<u32>>,
}

impl DoorsOpen {
    /// For rules that compile. `None` unless they are four moves to a goal, over ground that costs at most 2.
    pub fn begin(maze: &Maze, pieces: &Pieces) -> Option<Box<dyn Running>> {
        let features = Features::of(maze, pieces);
        let suits = !features.has_diagonals && maze.rules.win == Win::Goal && pieces.costliest <= GUARD.into();
        let maze = (suits && !pieces.starts.is_empty()).then(|| maze.with_ends_drawn())??;
        Some(Box::new(Self { kernel: Kernel::new(&maze, pieces, pieces.keyed_doors()), maze, features, route: None }))
    }
}

impl Running for DoorsOpen {
    fn advance(&mut self, work: u32) -> Result<bool, Error> {
        if !self.kernel.advance(work) {
            return Ok(false);
        }
        self.route = self.kernel.route();
        let is_door = |&cell: &u32| tile::door_letter(self.maze.tile(cell)).is_some();
        match self.features.has_locks && self.route.iter().flatten().any(is_door) {
            true => Err(Error::new(ErrorCode::Budget, solving::LEAST_NOT_PROVEN)),
            false => Ok(true),
        }
    }

    fn finish(self: Box<Self>) -> Searched {
        let route = |cells| if self.features.has_costs { Route::over(&self.maze, cells) } else { Route::even(cells) };
        Searched::least(self.route.map(route).map_or(Found::Nothing, Found::Route), self.kernel.explored())
    }
}
