//! The tuned search behind the default solve: least cost, with no trace and a fixed set of open doors.
//!
//! It is A* run backwards, from the goals to the box that holds the starts. A move raises the estimated total by 0 to
//! 3, so four stacks stand in for the priority queue, and taking the newest cell first makes it dive along
//! corridors. The grid is padded with walls and each cell is one byte, so the inner loop has no edge tests.
//! Property tests hold it equal to `bfs`.

use crate::maze::tile::{self, GOAL, GUARD, LetterSet, START, WALL};
use crate::maze::{Census, Maze};

/// A wall, or a cell that is finished with. These three flags are the tiles' own values, so rows are copied as is.
const CLOSED: u8 = WALL;
const SLOW: u8 = GUARD;
const TARGET: u8 = START;
const QUEUED: u8 = 8;
/// Bits 4 and 5 hold the stack a queued cell is on; bits 6 and 7 the move that reached it.
const STACK_SHIFT: u8 = 4;
const MOVE_SHIFT: u8 = 6;

pub struct Direct {
    maze: Maze,
    cells: Vec<u8>,
    stride: u32,
    /// The first and last row, then the first and last column, of the box to head for.
    bounds: [u32; 4],
    stacks: [Vec<u32>; 4],
    current: u8,
    reached: Option<u32>,
    pub explored: u32,
}

impl Direct {
    pub fn new(maze: &Maze, census: &Census, open: LetterSet) -> Self {
        let stride = maze.cols + 1;
        let padded = |cell: u32| cell + cell / maze.cols + stride;
        let mut cells = Vec::with_capacity((maze.rows as usize + 2) * stride as usize);
        cells.resize(stride as usize, CLOSED);
        for row in maze.tiles.chunks(maze.cols as usize) {
            cells.extend_from_slice(row);
            cells.push(CLOSED);
        }
        cells.resize(cells.len() + stride as usize, CLOSED);
        if census.doors != 0 || census.keys != [0; 5] {
            maze.for_each_piece(&mut |cell, piece| {
                if piece > GOAL {
                    cells[padded(cell) as usize] = if tile::passable(piece, open) { 0 } else { CLOSED };
                }
            });
        }
        let seeds: Vec<u32> = census.goals.iter().map(|&goal| padded(goal)).collect();
        seeds.iter().for_each(|&seed| cells[seed as usize] = QUEUED);

        // All seeds must begin with the same estimate, so when there are several the box takes them in too.
        let boxed_goals = if seeds.len() > 1 { &census.goals[..] } else { &[] };
        let mut bounds = [u32::MAX, 0, u32::MAX, 0];
        for &cell in census.starts.iter().chain(boxed_goals) {
            let (row, col) = (cell / maze.cols + 1, cell % maze.cols);
            bounds = [bounds[0].min(row), bounds[1].max(row), bounds[2].min(col), bounds[3].max(col)];
        }
        let stacks = [seeds, Vec::new(), Vec::new(), Vec::new()];
        Self { maze: maze.clone(), cells, stride, bounds, stacks, current: 0, reached: None, explored: 0 }
    }

    /// Explores about `work` cells. Returns true once the search is over.
    pub fn advance(&mut self, work: u32) -> bool {
        let stop_at = self.explored.saturating_add(work);
        while self.reached.is_none() && self.explored < stop_at {
            match self.stacks[usize::from(self.current & 3)].pop() {
                Some(cell) => self.dive(cell),
                None if self.stacks.iter().all(Vec::is_empty) => return true,
                None => self.current = (self.current + 1) & 3,
            }
        }
        self.reached.is_some()
    }

    /// Explores from `cell` for as long as some move leaves the estimated total as it is.
    #[inline(always)]
    fn dive(&mut self, mut cell: u32) {
        let (cells, stride, current) = (&mut self.cells[..], self.stride, self.current);
        let [top, bottom, left, right] = self.bounds;
        let offsets = [stride.wrapping_neg(), 1, stride, u32::MAX];
        let (mut row, mut col) = (cell / stride, cell % stride);
        let mut state = cells[cell as usize];
        while state & CLOSED == 0 {
            cells[cell as usize] = state | CLOSED;
            self.explored += 1;
            if state & TARGET != 0 {
                self.reached = Some(cell);
                return;
            }
            let closed =
                |direction: usize| (cells[cell.wrapping_add(offsets[direction]) as usize] & CLOSED) << direction;
            let mut open = 15 ^ (closed(0) | closed(1) | closed(2) | closed(3));
            // One byte per direction: 0 for a move towards the box, 1 for one inside it, 2 for one away.
            let rise = |outside_behind: bool, at_far_side: bool| u32::from(!outside_behind) + u32::from(at_far_side);
            let rises = rise(row > bottom, row <= top)
                | rise(col < left, col >= right) << 8
                | rise(row < top, row >= bottom) << 16
                | rise(col > right, col <= left) << 24;
            let mut onward = None;
            while open != 0 {
                let direction = open.trailing_zeros() as u8 & 3;
                open &= open - 1;
                let next = cell.wrapping_add(offsets[usize::from(direction)]);
                let old = cells[next as usize];
                let rise = (rises >> (direction * 8)) as u8 + (old & SLOW) / SLOW;
                if old & QUEUED != 0 && (old >> STACK_SHIFT).wrapping_sub(current) & 3 <= rise {
                    continue;
                }
                let stack = (current + rise) & 3;
                let new = old & (SLOW | TARGET) | QUEUED | stack << STACK_SHIFT | direction << MOVE_SHIFT;
                cells[next as usize] = new;
                // Of two moves that gain ground, follow the one along the longer way left: it keeps both in hand.
                let preferred = || (direction & 1 == 0) == (row.abs_diff(top) > col.abs_diff(left));
                if rise != 0 || (onward.is_some() && !preferred()) {
                    self.stacks[usize::from(stack)].push(next);
                } else if let Some((passed_over, _)) = onward.replace((next, new)) {
                    self.stacks[usize::from(stack)].push(passed_over);
                }
            }
            let Some(next) = onward else { return };
            (cell, state) = next;
            let direction = usize::from(state >> MOVE_SHIFT);
            row = row.wrapping_add([u32::MAX, 0, 1, 0][direction]);
            col = col.wrapping_add([0, 1, 0, u32::MAX][direction]);
        }
    }

    /// The cheapest route, start first, once the search is over.
    pub fn route(&self) -> Option<Vec<u32>> {
        let mut padded = self.reached?;
        let mut cell = padded - padded / self.stride - self.maze.cols;
        let back = [self.stride, u32::MAX, self.stride.wrapping_neg(), 1];
        let mut route = vec![cell];
        while self.maze.tile(cell) != GOAL {
            let direction = self.cells[padded as usize] >> MOVE_SHIFT;
            padded = padded.wrapping_add(back[usize::from(direction)]);
            cell = self.maze.behind(cell, direction);
            route.push(cell);
        }
        Some(route)
    }
}
