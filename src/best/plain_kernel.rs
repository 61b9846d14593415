//! What `kernels` does, by the general A*. Tests compare the two.

use crate::maze::tile::{FLOOR, GOAL, LetterSet, WALL};
use crate::maze::{Maze, Pieces};
use crate::rules::passable;
use crate::search::{self, Algorithm, Found, Plan, Running, Searched};

/// A* over cells suits every maze, and with no log it has no budget to run out of.
pub struct Kernel(Option<Box<dyn Running>>);

impl Kernel {
    pub fn new(maze: &Maze, _: &Pieces, open: LetterSet) -> Self {
        let mut maze = maze.clone();
        for tile in maze.tiles_mut().iter_mut().filter(|tile| **tile > GOAL) {
            *tile = if passable(*tile, open) { FLOOR } else { WALL };
        }
        Self(search::begin(Algorithm::AStar, &maze, &Pieces::of(&maze), Plan::default()).ok())
    }

    pub fn advance(&mut self, work: u32) -> bool {
        self.0.as_mut().is_none_or(|search| search.advance(work).unwrap_or(true))
    }

    pub fn finish(self) -> (u32, Option<Vec<u32>>) {
        match self.0.map(Running::finish) {
            Some(Searched { found: Found::Route(route), explored, .. }) => (explored, Some(route)),
            other => (other.map_or(0, |searched| searched.explored), None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{GenerateOptions, generate};
    use crate::maze::Puzzle;
    use crate::rules::route_cost;

    #[test]
    fn it_finds_the_costs_that_the_tuned_kernel_finds() {
        for (seed, puzzle) in (0..60).zip([Puzzle::Treasure, Puzzle::Rescue].into_iter().cycle()) {
            let maze = generate(&GenerateOptions { puzzle, seed, loops: 0.2, ..GenerateOptions::default() }).unwrap();
            let (pieces, open) = (Pieces::of(&maze), seed as LetterSet / 2 % 4);
            let mut plain = Kernel::new(&maze, &pieces, open);
            let mut tuned = super::super::kernels::Kernel::new(&maze, &pieces, open);
            while !plain.advance(100) {}
            while !tuned.advance(100) {}
            let cost = |route: Option<Vec<u32>>| route.map(|route| route_cost(&maze, &route));
            assert_eq!(cost(plain.finish().1), cost(tuned.finish().1), "{}", maze.text());
        }
    }
}
