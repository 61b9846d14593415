//! How Dijkstra, A* and greedy search rank the cells in their queue.

use crate::Algorithm;
use crate::maze::Maze;

pub struct Priorities {
    algorithm: Algorithm,
    cols: u32,
    only_goal: u32,
    /// With several goals: each cell's Manhattan distance to the nearest, so that many goals cost no more than one.
    nearest_goal: Vec<u32>,
}

impl Priorities {
    pub fn new(algorithm: Algorithm, maze: &Maze, goals: &[u32]) -> Self {
        let guided = matches!(algorithm, Algorithm::AStar | Algorithm::Greedy);
        let nearest_goal = if guided && goals.len() > 1 { distances_to(goals, maze) } else { Vec::new() };
        Self { algorithm, cols: maze.cols, only_goal: goals.first().copied().unwrap_or(0), nearest_goal }
    }

    /// A key for a max-heap that yields the lowest priority first, then the cell nearest a goal, then the oldest.
    pub fn heap_key(&self, cell: u32, cost: u32, age: u32) -> u128 {
        let estimate = self.estimate(cell);
        let fields = [self.of(cell, cost), estimate, age, cell];
        !fields.iter().fold(0, |key, &field| key << 32 | u128::from(field))
    }

    pub fn cell_of(heap_key: u128) -> u32 {
        !heap_key as u32
    }

    pub fn of(&self, cell: u32, cost: u32) -> u32 {
        self.estimate(cell) + if self.algorithm == Algorithm::Greedy { 0 } else { cost }
    }

    fn estimate(&self, cell: u32) -> u32 {
        if !matches!(self.algorithm, Algorithm::AStar | Algorithm::Greedy) {
            return 0;
        }
        self.nearest_goal.get(cell as usize).copied().unwrap_or_else(|| {
            let (cols, goal) = (self.cols, self.only_goal);
            (cell / cols).abs_diff(goal / cols) + (cell % cols).abs_diff(goal % cols)
        })
    }
}

/// Manhattan distances, by one sweep down the grid and one back up.
fn distances_to(goals: &[u32], maze: &Maze) -> Vec<u32> {
    let mut distances = vec![maze.rows + maze.cols; maze.tiles.len()];
    for &goal in goals {
        distances[goal as usize] = 0;
    }
    let cells = 0..maze.tiles.len() as u32;
    for cell in cells.clone().chain(cells.rev()) {
        for neighbour in maze.around(cell) {
            if let Some(&distance) = distances.get(neighbour as usize) {
                distances[cell as usize] = distances[cell as usize].min(distance + 1);
            }
        }
    }
    distances
}
