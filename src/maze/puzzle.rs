//! The puzzles, as data. Treasure and Rescue are `grid` with its default rules, in alphabets of their own.

use super::answer::Wording;
use super::kind::PieceKind;
use super::tile::{COSTLIEST, DOOR, FLOOR, GOAL, GUARD, KEY, PORTAL, SPECIAL, START, Tile, WALL};
use crate::error::Error;
use crate::messages::Template;
use crate::messages::solving::*;
use crate::names::named_enum;

named_enum! {
    /// An alphabet for mazes, and the question that its judge asks.
    pub enum Puzzle("puzzle") {
        /// Keys and doors; cost is the number of moves.
        Treasure = "treasure",
        /// Many friends, and guards that cost time.
        Rescue = "rescue",
        /// Costs, 26 letters, and rules that the maze's own text sets.
        Grid = "grid",
    }
}

pub struct Definition {
    pub wall: u8,
    pub start: u8,
    pub goal: u8,
    /// The symbols of costly ground, from a cost of 2 upwards.
    pub costs: &'static [u8],
    /// How many letters keys and doors may have, from `a`.
    pub letters: u8,
    pub has_one_start: bool,
    /// Its text carries rules.
    pub has_settings: bool,
    pub wording: Wording,
    /// What the start, the goal and costly ground are called.
    pub kinds: [PieceKind; 3],
    pub no_start: &'static Template,
    pub no_goal: &'static Template,
    pub several_goals: Option<&'static Template>,
    pub walled_off: &'static Template,
}

const GRID: Definition = Definition {
    wall: b'#',
    start: b'@',
    goal: b'$',
    costs: b"23456789",
    letters: 26,
    has_one_start: false,
    has_settings: true,
    wording: Wording::new("{}", "-1"),
    kinds: [PieceKind::Start, PieceKind::Goal, PieceKind::Terrain],
    no_start: NO_START,
    no_goal: NO_GOAL,
    several_goals: None,
    walled_off: GOAL_WALLED_OFF,
};

const TREASURE: Definition = Definition {
    wall: b'X',
    start: b'S',
    goal: b'G',
    costs: b"",
    letters: 5,
    has_one_start: true,
    has_settings: false,
    wording: Wording::new("YES", "NO"),
    kinds: [PieceKind::Start, PieceKind::Treasure, PieceKind::Terrain],
    no_goal: NO_TREASURE,
    walled_off: TREASURE_WALLED_OFF,
    ..GRID
};

const RESCUE: Definition = Definition {
    start: b'r',
    goal: b'a',
    costs: b"x",
    letters: 0,
    has_settings: false,
    wording: Wording::new("{}", "Poor ANGEL has to stay in the prison all his life."),
    kinds: [PieceKind::Friend, PieceKind::Angel, PieceKind::Guard],
    no_start: NO_FRIEND,
    no_goal: NO_ANGEL,
    several_goals: Some(SEVERAL_ANGELS),
    walled_off: ANGEL_WALLED_OFF,
    ..GRID
};

impl Puzzle {
    pub(crate) const fn definition(self) -> &'static Definition {
        [&TREASURE, &RESCUE, &GRID][self as usize]
    }

    /// `None` if the puzzle has no such tile.
    pub(crate) fn symbol(self, tile: Tile) -> Option<u8> {
        let own = self.definition();
        match tile {
            FLOOR => Some(b'.'),
            WALL => Some(own.wall),
            GUARD..=COSTLIEST => own.costs.get(usize::from(tile - GUARD)).copied(),
            START => Some(own.start),
            GOAL => Some(own.goal),
            PORTAL.. => (own.has_settings && tile - PORTAL < own.letters).then(|| b'A' + (tile - PORTAL)),
            DOOR.. => (tile - DOOR < own.letters).then(|| b'A' + (tile - DOOR)),
            KEY.. => (tile - KEY < own.letters).then(|| b'a' + (tile - KEY)),
            _ => SPECIAL.iter().find(|it| own.has_settings && it.1 == tile).map(|it| it.0),
        }
    }

    pub(crate) fn tile(self, symbol: u8) -> Option<Tile> {
        let own = self.definition();
        match symbol {
            b'.' => Some(FLOOR),
            b'1' if own.has_settings => Some(FLOOR),
            _ if symbol == own.wall => Some(WALL),
            _ if symbol == own.start => Some(START),
            _ if symbol == own.goal => Some(GOAL),
            b'a'.. if symbol - b'a' < own.letters => Some(KEY + (symbol - b'a')),
            b'A'.. if symbol - b'A' < own.letters => Some(DOOR + (symbol - b'A')),
            _ => own.costs.iter().position(|&cost| cost == symbol).map(|index| GUARD + index as u8),
        }
    }
}
