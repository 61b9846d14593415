//! Tiles, and how each puzzle spells them.
//!
//! A tile is one byte with the same meaning in both puzzles. Floor, wall and guard fit in the two low bits, so many
//! cells can be tested at once for "anything rarer here?".

use crate::names::named_enum;

pub type Tile = u8;

pub const FLOOR: Tile = 0;
pub const WALL: Tile = 1;
pub const GUARD: Tile = 2;
pub const START: Tile = 4;
pub const GOAL: Tile = 5;
/// The key `a`; the other letters follow it.
pub const KEY: Tile = 8;
/// The door `A`; the other letters follow it.
pub const DOOR: Tile = 16;
pub const LETTERS: usize = 5;

/// A set of door letters, one bit each.
pub type LetterSet = u8;

pub fn key_letter(tile: Tile) -> Option<usize> {
    (tile & KEY != 0).then_some(usize::from(tile & 7))
}

pub fn door_letter(tile: Tile) -> Option<usize> {
    (tile & DOOR != 0).then_some(usize::from(tile & 7))
}

pub fn door_name(letter: usize) -> char {
    char::from(b'A' + letter as u8)
}

pub fn letters_in(set: LetterSet) -> impl Iterator<Item = usize> {
    (0..LETTERS).filter(move |letter| set >> letter & 1 != 0)
}

/// Whether a walker may step on `tile` while the doors in `open` are open.
pub fn passable(tile: Tile, open: LetterSet) -> bool {
    tile != WALL && door_letter(tile).is_none_or(|letter| open >> letter & 1 != 0)
}

pub fn entry_cost(tile: Tile) -> u32 {
    1 + u32::from(tile == GUARD)
}

named_enum! {
    /// The rule set a maze is played by.
    pub enum Puzzle("puzzle") {
        /// Keys and doors; cost is the number of moves.
        Treasure = "treasure",
        /// Many friends, and guards that cost time.
        Rescue = "rescue",
    }
}

impl Puzzle {
    pub(crate) fn symbol(self, tile: Tile) -> u8 {
        match self {
            Self::Treasure => b".X..SG..abcde...ABCDE"[usize::from(tile)],
            Self::Rescue => b".#x.ra"[usize::from(tile)],
        }
    }

    pub(crate) fn tile(self, symbol: u8) -> Option<Tile> {
        match (self, symbol) {
            (_, b'.') => Some(FLOOR),
            (Self::Treasure, b'X') | (Self::Rescue, b'#') => Some(WALL),
            (Self::Treasure, b'S') | (Self::Rescue, b'r') => Some(START),
            (Self::Treasure, b'G') | (Self::Rescue, b'a') => Some(GOAL),
            (Self::Treasure, b'a'..=b'e') => Some(KEY + (symbol - b'a')),
            (Self::Treasure, b'A'..=b'E') => Some(DOOR + (symbol - b'A')),
            (Self::Rescue, b'x') => Some(GUARD),
            _ => None,
        }
    }

    /// The line the judge prints for a route of this cost, or for none.
    pub(crate) fn answer(self, cost: Option<u32>) -> String {
        match (self, cost) {
            (Self::Treasure, Some(_)) => "YES".into(),
            (Self::Treasure, None) => "NO".into(),
            (Self::Rescue, Some(time)) => time.to_string(),
            (Self::Rescue, None) => "Poor ANGEL has to stay in the prison all his life.".into(),
        }
    }
}
