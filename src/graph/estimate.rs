//! The cost of the rest of a route if there were no walls, doors or costly ground.

use crate::maze::{AROUND, Distance, Maze, Moves, ONE, Pieces, ROOT_TWO, Win};
use crate::rules::{Features, table};
use std::cell::OnceCell;

/// Past this many goals, a table is quicker than measuring to each.
const MOST_GOALS_MEASURED: usize = 8;

pub struct Estimate {
    rows: u32,
    cols: u32,
    level_rows: u32,
    /// Manhattan distance for all but `eight` and `octile`.
    metric: Moves,
    /// The cost and the length of the move that goes furthest for its cost, where that is not a step for 1.
    rate: Option<[u64; 2]>,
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
        let (rules, guarantees) = (&maze.rules, Features::of(maze, pieces).guarantees);
        let only_steps = rules.jumps.is_empty() && rules.moves != Moves::Knight;
        let rate = match () {
            _ if guarantees.compiles => None,
            _ if !guarantees.keeps_estimate => Some([0, 1]),
            _ if only_steps => Some([rules.step.into(), 1]),
            _ => {
                let length = |offset: [i8; 2]| offset.iter().map(|by| u64::from(by.unsigned_abs())).sum::<u64>();
                let rates = table(rules).into_iter().map(|it| [u64::from(it.price), length(it.offset)]);
                rates.min_by(|one, other| (one[0] * other[1]).cmp(&(other[0] * one[1])))
            }
        };
        let (metric, level_rows) = (if only_steps { rules.moves } else { Moves::Four }, maze.level_rows());
        Self {
            rows: maze.rows,
            cols: maze.cols,
            level_rows,
            metric,
            rate,
            win: rules.win,
            goals,
            table: OnceCell::new(),
        }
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
        let moves = match self.win {
            Win::Goal if self.goals.len() <= MOST_GOALS_MEASURED => {
                return self.goals.iter().map(|&goal| self.between([row, col], goal)).min().unwrap_or(0);
            }
            Win::Goal if self.level_rows == self.rows => {
                self.table.get_or_init(|| self.sweep())[(row * self.cols + col) as usize]
            }
            Win::Border | Win::Edge => {
                let row = row % self.level_rows;
                row.min(col).min(self.level_rows - 1 - row).min(self.cols - 1 - col)
            }
            Win::Goal | Win::Keys => 0,
        };
        self.priced(ONE * Distance::from(moves))
    }

    #[inline(always)]
    pub fn between(&self, from: [u32; 2], to: [u32; 2]) -> Distance {
        if self.rate.is_none() {
            return self.on_one_level(from, to);
        }
        let levels = Distance::from((from[0] / self.level_rows).abs_diff(to[0] / self.level_rows));
        let [from, to] = [from, to].map(|[row, col]| [row % self.level_rows, col]);
        self.priced(levels * ONE + self.on_one_level(from, to))
    }

    #[inline(always)]
    fn on_one_level(&self, from: [u32; 2], to: [u32; 2]) -> Distance {
        let [down, across] = [0, 1].map(|axis| Distance::from(from[axis].abs_diff(to[axis])));
        match self.metric {
            Moves::Eight => down.max(across) * ONE,
            Moves::Octile => down.abs_diff(across) * ONE + down.min(across) * ROOT_TWO,
            _ => (down + across) * ONE,
        }
    }

    fn priced(&self, length: Distance) -> Distance {
        let cost = match self.rate {
            None => length,
            Some([price, 1]) => length.saturating_mul(price),
            Some([price, reach]) => (length / ONE * price).div_ceil(reach).saturating_mul(ONE),
        };
        cost.min(Distance::MAX / 2)
    }

    /// One sweep down the grid and one back up.
    fn sweep(&self) -> Vec<u32> {
        let mut table = vec![self.rows + self.cols; (self.rows * self.cols) as usize];
        self.goals.iter().for_each(|[row, col]| table[(row * self.cols + col) as usize] = 0);
        let cells = 0..table.len() as u32;
        let steps = &AROUND[..if matches!(self.metric, Moves::Eight | Moves::Octile) { 8 } else { 4 }];
        for cell in cells.clone().chain(cells.rev()) {
            for [down, right] in steps.iter().map(|step| step.map(i32::from)) {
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
