//! Several ways to solve one maze, each tried when the one before has given up.

use crate::error::{Error, ErrorCode};
use crate::maze::{Maze, Pieces};
use crate::search::{Found, Running, Searched};

/// `None` if the way does not suit the maze.
pub type Method = fn(&Maze, &Pieces) -> Option<Box<dyn Running>>;

pub struct Fallbacks {
    maze: Maze,
    pieces: Pieces,
    untried: &'static [Method],
    running: Option<Box<dyn Running>>,
}

impl Fallbacks {
    /// With no method that suits it, the maze is unsolved.
    pub fn new(maze: Maze, pieces: Pieces, methods: &'static [Method]) -> Self {
        let mut fallbacks = Self { maze, pieces, untried: methods, running: None };
        fallbacks.try_next();
        fallbacks
    }

    fn try_next(&mut self) {
        self.running = None;
        while let (None, [method, rest @ ..]) = (&self.running, self.untried) {
            (self.running, self.untried) = (method(&self.maze, &self.pieces), rest);
        }
    }
}

impl Running for Fallbacks {
    fn advance(&mut self, work: u32) -> Result<bool, Error> {
        match self.running.as_mut().map_or(Ok(true), |running| running.advance(work)) {
            Err(error) if error.code == ErrorCode::Budget => {
                self.try_next();
                if self.running.is_some() { Ok(false) } else { Err(error) }
            }
            result => result,
        }
    }

    fn progress(&self) -> f32 {
        self.running.as_ref().map_or(1.0, |running| running.progress())
    }

    fn finish(self: Box<Self>) -> Searched {
        self.running.map_or(Searched::least(Found::Nothing, 0), Running::finish)
    }
}
