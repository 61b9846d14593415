//! Floors: the rows are cut into equal levels, and a move may go straight to the same cell of the next or the last.

use super::rule::{Definition, Guarantees, Switch};
use crate::messages::rules::UNEVEN_LEVELS;
use crate::messages::say;

pub const RULE: Definition = Definition {
    switches: &[Switch { name: "floors", settings: &[("levels", "2")], brush: None }],
    guarantees: |maze, _| (maze.rules.levels > 1).then_some(Guarantees { compiles: false, ..Guarantees::ALL }),
    conflict: |maze, _| {
        (!maze.rows.is_multiple_of(maze.rules.levels)).then(|| say!(UNEVEN_LEVELS, maze.rows, maze.rules.levels))
    },
    ..Definition::NEW
};
