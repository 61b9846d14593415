//! A maze's rules, as data. What they do to a walker is in [`crate::rules`].

use crate::error::Error;
use crate::names::named_enum;

named_enum! {
    /// The moves that a walker may make.
    pub enum Moves("moves") {
        /// Up, right, down and left.
        Four = "four",
        /// Diagonals too, which cost as any move and may pass between two walls.
        Eight = "eight",
        /// Diagonals too, which cost √2 times as much and may not pass beside a wall.
        Octile = "octile",
    }
}

named_enum! {
    /// What opens a door.
    pub enum Doors("doors") {
        /// Every key of its letter.
        AllKeys = "all-keys",
        /// Any one key of its letter.
        AnyKey = "any-key",
    }
}

named_enum! {
    /// What ends a route.
    pub enum Win("win") {
        /// Standing on a goal.
        Goal = "goal",
        /// Holding every key.
        Keys = "keys",
        /// Standing on an open border cell that is not a start.
        Border = "border",
    }
}

/// The rules that a maze is played by. Treasure and Rescue have the default ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The moves that a walker may make.
    pub moves: Moves,
    /// What opens a door.
    pub doors: Doors,
    /// What ends a route.
    pub win: Win,
    /// How many times the walker may enter a wall, at a cost of 1.
    pub breaks: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self { moves: Moves::Four, doors: Doors::AllKeys, win: Win::Goal, breaks: 0 }
    }
}

impl Rules {
    /// Each setting's name and value, in the order of the text's header.
    pub(crate) fn settings(&self) -> [(&'static str, String); 4] {
        [
            ("moves", self.moves.name().into()),
            ("doors", self.doors.name().into()),
            ("win", self.win.name().into()),
            ("breaks", self.breaks.to_string()),
        ]
    }
}
