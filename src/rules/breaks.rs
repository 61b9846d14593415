//! Walls that may be entered, so many times in all. The state counts them.

use super::rule::{Definition, Guarantees, Layer, Refusal, Rule, Step, Switch};
use crate::maze::tile::WALL;
use crate::messages::walking::MOVE_NEEDS_A_BREAK;

pub const RULE: Definition = Definition {
    switches: &[Switch { name: "breaks", settings: &[("breaks", "1")], brush: None }],
    guarantees: |maze, _| (maze.rules.breaks > 0).then_some(Guarantees::ONLY_FORBIDS),
    build: Some(|maze, _| Box::new(Breaks(maze.rules.breaks))),
    ..Definition::NEW
};

struct Breaks(u32);

impl Rule for Breaks {
    fn apply(&mut self, step: &mut Step, broken: &mut u32) -> Result<(), Refusal> {
        if step.tile == WALL && *broken >= self.0 {
            return Err(MOVE_NEEDS_A_BREAK.into());
        }
        *broken += u32::from(step.tile == WALL);
        Ok(())
    }

    fn describe(&self, broken: u32, layer: &mut Layer) {
        layer.broken = broken;
    }

    fn restore(&mut self, layer: &Layer) -> u32 {
        layer.broken
    }
}
