//! What the rules do to a walker. Nothing else in the crate decides that.
//!
//! A rule is a file with a `RULE`, and a line in the registry here. It may keep one number in the walker's state, and it
//! may forbid, price or redirect each step. The [`Rulebook`] passes every step through the rules that are in play.

mod features;
mod moves;
mod rule;
mod rulebook;

pub use features::Features;
pub use fire::fire_times;
pub use keys::{Keyring, keys_are_alike, passable};
pub use moves::{
    Action, Direction, Move, Order, behind, ends, is_slanted, leg, neighbours, opposite, route_cost, table,
};
pub use rule::{Layer, Switch};
pub use rulebook::{Rulebook, State};

use crate::error::{Error, ErrorCode};
use crate::maze::{Maze, Pieces, Question};
use crate::messages::rules::{REGIONS_HOLD_NOTHING, REGIONS_NEED_TWO_WAYS};

macro_rules! registry {
    ($($file:ident),+) => {
        $(mod $file;)+

        const RULES: &[&rule::Definition] = &[$(&$file::RULE),+];
    };
}

// A step passes through these in order: heights overrule any other cost, the counter must know of a turn, and fire of the step's whole cost.
registry!(prices, levels, keys, breaks, ice, heights, portals, heading, counter, fire);

pub fn switches() -> impl Iterator<Item = &'static Switch> {
    RULES.iter().flat_map(|rule| rule.switches)
}

/// # Errors
/// When the maze's rules have no meaning together.
pub fn check(maze: &Maze, pieces: &Pieces) -> Result<(), Error> {
    let regions = || {
        let features = Features::of(maze, pieces);
        match maze.rules.question {
            Question::Regions if features.has_states() => Some(REGIONS_HOLD_NOTHING.into()),
            Question::Regions if !features.guarantees.is_reversible => Some(REGIONS_NEED_TWO_WAYS.into()),
            _ => None,
        }
    };
    let conflict = RULES.iter().find_map(|rule| (rule.conflict)(maze, pieces)).or_else(regions);
    conflict.map_or(Ok(()), |reason| Err(Error::new(ErrorCode::NotApplicable, reason)))
}
