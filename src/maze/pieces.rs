//! What a maze holds, counted in one pass.

use super::grid::Maze;
use super::tile::{self, DOOR, GOAL, KEY, LETTERS, LetterSet, PORTAL, START, Tile, WALL};

#[derive(Clone, Debug, Default)]
pub struct Pieces {
    /// In reading order. An end that is set on a wall is left out.
    pub starts: Vec<u32>,
    pub goals: Vec<u32>,
    /// How many keys each letter has.
    pub keys: [u32; LETTERS],
    pub doors: LetterSet,
    /// How many portals each letter has.
    pub portals: [u32; LETTERS],
    /// The most that any cell costs to enter.
    pub costliest: u32,
    /// A bit for each of the [`tile::SPECIAL`] tiles.
    special: u32,
}

impl Pieces {
    pub fn of(maze: &Maze) -> Self {
        let mut pieces = Self::default();
        let ground = maze.for_each_rare(&mut |cell, tile: Tile| match tile {
            START => pieces.starts.push(cell),
            GOAL => pieces.goals.push(cell),
            PORTAL.. => pieces.portals[usize::from(tile - PORTAL)] += 1,
            DOOR.. => pieces.doors |= 1 << (tile - DOOR),
            KEY.. => pieces.keys[usize::from(tile - KEY)] += 1,
            _ => pieces.special |= 1 << tile,
        });
        pieces.costliest = tile::entry_cost(ground);
        for (cells, setting) in [(&mut pieces.starts, maze.start), (&mut pieces.goals, maze.goal)] {
            if setting.is_some() {
                *cells = setting.into_iter().filter(|&cell| maze.tile(cell) != WALL).collect();
            }
        }
        pieces
    }

    /// For one of the [`tile::SPECIAL`] tiles.
    pub fn has(&self, tile: Tile) -> bool {
        self.special >> tile & 1 != 0
    }

    /// Whether there is no tile but those of Treasure and costly ground.
    pub fn is_classic(&self) -> bool {
        self.special == 0 && self.portals == [0; LETTERS]
    }

    pub fn key_count(&self) -> u32 {
        self.keys.iter().sum()
    }

    /// The door letters that have at least one key. The other doors never open.
    pub fn keyed_doors(&self) -> LetterSet {
        tile::letters_in(self.doors).filter(|&letter| self.keys[letter] > 0).fold(0, |set, letter| set | 1 << letter)
    }

    pub fn portal_letters(&self) -> LetterSet {
        (0..).zip(self.portals).fold(0, |set, (letter, count)| set | LetterSet::from(count > 0) << letter)
    }
}
