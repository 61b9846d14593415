//! The tuned search behind the default solve: least cost, with no log and a fixed set of open doors.
//!
//! On open ground A* goes almost straight to the goal, so it is tried first, and from both ends: a wall just before
//! its target stalls it, while the same wall just after its start costs nothing. In a real maze its estimate is
//! worthless and its branches are costly, so two plain floods take over. Property tests hold every one of these
//! ways equal to the general search.

mod directed;
mod two_floods;

use crate::maze::tile::{GOAL, LetterSet, WALL};
use crate::maze::{Maze, Pieces};
use crate::rules::passable;
use directed::Directed;
use two_floods::TwoFloods;

/// A trial of A* ends when its route would be this much longer than the straight line,
const TRIAL_DETOUR: u32 = 16;
/// or when it has explored this many times the maze's height and width.
const TRIAL_SIDES: u32 = 4;

pub struct Kernel {
    pieces: Pieces,
    open: LetterSet,
    trials_left: u8,
    method: Method,
}

enum Method {
    Directed(Directed),
    TwoFloods(TwoFloods),
}

impl Kernel {
    pub fn new(maze: &Maze, pieces: &Pieces, open: LetterSet) -> Self {
        let method = Method::Directed(Directed::new(Padded::new(maze, pieces, open, Vec::new()), pieces, false));
        Self { pieces: pieces.clone(), open, trials_left: 2, method }
    }

    /// Explores about `work` cells. Returns true once the search is over.
    pub fn advance(&mut self, work: u32) -> bool {
        let search = match &mut self.method {
            Method::TwoFloods(floods) => return floods.advance(work),
            Method::Directed(search) if self.trials_left == 0 => return search.advance(work, u32::MAX),
            Method::Directed(search) => search,
        };
        if search.advance(TRIAL_SIDES * (search.grid.maze.rows + search.grid.maze.cols), TRIAL_DETOUR) {
            return true;
        }
        self.trials_left -= 1;
        // The floods count moves, not time, so with guards A* has to see it through.
        if self.trials_left > 0 || self.pieces.costliest == 1 {
            let grid = Padded::new(&search.grid.maze, &self.pieces, self.open, std::mem::take(&mut search.grid.cells));
            self.method = match self.trials_left {
                0 => Method::TwoFloods(TwoFloods::new(grid, &self.pieces)),
                _ => Method::Directed(Directed::new(grid, &self.pieces, true)),
            };
        }
        false
    }

    pub fn explored(&self) -> u32 {
        match &self.method {
            Method::Directed(search) => search.explored,
            Method::TwoFloods(floods) => floods.explored,
        }
    }

    /// The cheapest route, once the search is over.
    pub fn route(&self) -> Option<Vec<u32>> {
        match &self.method {
            Method::Directed(search) => search.route(),
            Method::TwoFloods(floods) => floods.route(),
        }
    }
}

/// The maze with a wall after each row and a row of wall above and below, so that no move needs an edge test.
/// A cell's byte is its tile, but keys and doors have become floor or wall. The searches keep their marks in it.
struct Padded {
    maze: Maze,
    cells: Vec<u8>,
    stride: u32,
}

/// The move that reached a cell is kept in its top two bits.
const MOVE_SHIFT: u8 = 6;

impl Padded {
    /// `cells` is any buffer to use again.
    fn new(maze: &Maze, pieces: &Pieces, open: LetterSet, mut cells: Vec<u8>) -> Self {
        let stride = maze.cols as usize + 1;
        cells.clear();
        cells.reserve_exact((maze.rows as usize + 2) * stride);
        cells.resize(stride, WALL);
        for row in maze.tiles.chunks(maze.cols as usize) {
            cells.extend_from_slice(row);
            cells.push(WALL);
        }
        cells.resize(cells.len() + stride, WALL);
        let mut grid = Self { maze: maze.clone(), cells, stride: stride as u32 };
        if pieces.doors != 0 || pieces.key_count() > 0 {
            maze.for_each_piece(&mut |cell, piece| {
                if piece > GOAL {
                    grid.mark(cell, if passable(piece, open) { 0 } else { WALL });
                }
            });
        }
        grid
    }

    /// Sets the byte for a cell of the maze, and returns its place in the padded grid.
    fn mark(&mut self, cell: u32, byte: u8) -> u32 {
        let place = cell + cell / self.maze.cols + self.stride;
        self.cells[place as usize] = byte;
        place
    }

    /// Adds the maze's cells from `place` back to where the search began, as `is_seed` tells by cell and byte.
    #[inline(always)]
    fn trace_back(&self, mut place: u32, is_seed: impl Fn(u32, u8) -> bool, route: &mut Vec<u32>) {
        let mut cell = place - place / self.stride - self.maze.cols;
        let back = [self.stride, u32::MAX, self.stride.wrapping_neg(), 1];
        let back_in_maze = [self.maze.cols, u32::MAX, self.maze.cols.wrapping_neg(), 1];
        loop {
            route.push(cell);
            let byte = self.cells[place as usize];
            if is_seed(cell, byte) {
                return;
            }
            let direction = usize::from(byte >> MOVE_SHIFT);
            (place, cell) = (place.wrapping_add(back[direction]), cell.wrapping_add(back_in_maze[direction]));
        }
    }
}
