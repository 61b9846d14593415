//! Fire, which spreads one cell in each unit of time through all but walls. A walker must get to a cell before it does.

use super::rule::{Definition, Guarantees, Part, Refusal, Rule, Step, Switch};
use crate::maze::tile::{FIRE, WALL};
use crate::maze::{Maze, Measure, Moves, PieceKind};
use crate::messages::rules::{FIRE_NEEDS_WHOLE_TIMES, MOVE_BURNS, PART_TIME};
use crate::messages::say;

pub const RULE: Definition = Definition {
    switches: &[Switch { name: "fire", settings: &[], brush: Some(PieceKind::Fire) }],
    guarantees: |_, pieces| pieces.has(FIRE).then_some(Guarantees::ONLY_FORBIDS),
    conflict: |maze, pieces| {
        let has_whole_times = maze.rules.moves != Moves::Octile && maze.rules.cost == Measure::Sum;
        (pieces.has(FIRE) && !has_whole_times).then(|| FIRE_NEEDS_WHOLE_TIMES.into())
    },
    build: Some(|maze, _| {
        let times = fire_times(maze);
        Box::new(Fire { last: times.iter().copied().filter(|&time| time != NEVER).max().unwrap_or(0), times })
    }),
    part: Some(Part { name: "time", label: |time| say!(PART_TIME, time), is_clock: true }),
};

const NEVER: u32 = u32::MAX;

/// When each cell catches fire; `u32::MAX` for one that never does.
pub fn fire_times(maze: &Maze) -> Vec<u32> {
    let (mut times, mut queue) = (vec![NEVER; maze.tiles.len()], maze.cells_of(FIRE));
    queue.iter().for_each(|&cell| times[cell as usize] = 0);
    let (level, mut taken) = (maze.level_rows() * maze.cols, 0);
    while let Some(&cell) = queue.get(taken) {
        taken += 1;
        let beside = maze.around(cell).into_iter().filter(|next| next / level == cell / level);
        for next in beside.chain([cell.wrapping_sub(level), cell + level]) {
            if maze.tile(next) != WALL && times[next as usize] == NEVER {
                times[next as usize] = times[cell as usize] + 1;
                queue.push(next);
            }
        }
    }
    times
}

struct Fire {
    times: Vec<u32>,
    /// Once the fire has spread as far as it can, all times are alike, so the clock stops.
    last: u32,
}

impl Rule for Fire {
    fn start(&mut self, _: u32) -> u32 {
        1
    }

    fn apply(&mut self, step: &mut Step, clock: &mut u32) -> Result<(), Refusal> {
        let (time, burns) = (clock.saturating_sub(1) + step.cost.whole as u32, self.times[step.to as usize]);
        if time >= burns {
            return Err(Refusal { numbers: [burns, time], is_fatal: true, ..MOVE_BURNS.into() });
        }
        *clock = 1 + time.min(self.last);
        Ok(())
    }
}
