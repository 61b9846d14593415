//! The cost of the rest of a route if there were no walls, doors or costly ground.

use super::moves::{Distance, ONE, STEPS, way_count};
use super::padded::ROOT_TWO;
use crate::maze::{Maze, Moves, Pieces, Win};
use std::cell::OnceCell;

/// Past this many goals, a table is quicker than measuring to each.
const MOST_GOALS_MEASURED: usize = 8;

pub struct Estimate {
    rows: u32,
    cols: u32,
    moves: Moves,
    win: Win,
    goals: Vec<[u32; 2]>,
    /// Each cell's moves to the nearest goal, made when a search first asks.
    table: OnceCell<Vec<u32>>,
}

impl Estimate {
    pub fn new(maze: &Maze, pieces: &Pieces) -> Self {
        // With no goal any estimate is right, and the search heads for the first cell.
        let goals = if pieces.goals.is_empty() { &[0][..] } else { &pieces.goals };
        let goals = goals.iter().map(|goal| [goal / maze.cols, goal % maze.cols]).collect();
        let (moves, win) = (maze.rules.moves, maze.rules.win);
        Self { rows: maze.rows, cols: maze.cols, moves, win, goals, table: OnceCell::new() }
    }

    /// To the nearest cell that wins.
    #[inline(always)]
    pub fn from(&self, [row, col]: [u32; 2]) -> Distance {
        match (self.win, &self.goals[..]) {
            (Win::Goal, &[goal]) => self.between([row, col], goal),
            _ => self.to_nearest_of_many([row, col]),
        }
    }

    #[inline(never)]
    fn to_nearest_of_many(&self, [row, col]: [u32; 2]) -> Distance {
        match self.win {
            Win::Keys => 0,
            Win::Border => ONE * Distance::from(row.min(col).min(self.rows - 1 - row).min(self.cols - 1 - col)),
            Win::Goal if self.goals.len() <= MOST_GOALS_MEASURED => {
                self.goals.iter().map(|&goal| self.between([row, col], goal)).min().unwrap_or(0)
            }
            Win::Goal => {
                ONE * Distance::from(self.table.get_or_init(|| self.sweep())[(row * self.cols + col) as usize])
            }
        }
    }

    /// Manhattan, Chebyshev or octile distance.
    #[inline(always)]
    pub fn between(&self, from: [u32; 2], to: [u32; 2]) -> Distance {
        let [down, across] = [0, 1].map(|axis| Distance::from(from[axis].abs_diff(to[axis])));
        match self.moves {
            Moves::Four => (down + across) * ONE,
            Moves::Eight => down.max(across) * ONE,
            Moves::Octile => down.abs_diff(across) * ONE + down.min(across) * ROOT_TWO,
        }
    }

    /// One sweep down the grid and one back up.
    fn sweep(&self) -> Vec<u32> {
        let mut table = vec![self.rows + self.cols; (self.rows * self.cols) as usize];
        self.goals.iter().for_each(|[row, col]| table[(row * self.cols + col) as usize] = 0);
        let cells = 0..table.len() as u32;
        for cell in cells.clone().chain(cells.rev()) {
            for &[down, right] in &STEPS[..way_count(self.moves)] {
                let (row, col) =
                    ((cell / self.cols).wrapping_add_signed(down), (cell % self.cols).wrapping_add_signed(right));
                if row < self.rows && col < self.cols {
                    table[cell as usize] = table[cell as usize].min(table[(row * self.cols + col) as usize] + 1);
                }
            }
        }
        table
    }
}
