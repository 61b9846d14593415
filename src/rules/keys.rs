//! Keys and doors. The state holds the number of a set of keys.

use super::rule::{Definition, Guarantees, Layer, Refusal, Rule, Step};
use crate::maze::tile::{self, LETTERS, LetterSet, Tile, WALL};
use crate::maze::{Doors, Maze, Pieces, Rules, Win};
use crate::messages::walking::{MOVE_HAS_NO_KEY, MOVE_NEEDS_KEYS};
use rustc_hash::FxHashMap;

pub const RULE: Definition = Definition {
    guarantees: |_, pieces| {
        let is_stateless = pieces.key_count() == 0;
        (!is_stateless || pieces.doors != 0).then_some(Guarantees { is_stateless, ..Guarantees::ALL })
    },
    build: Some(|maze, pieces| Box::new(Keys::new(maze, pieces))),
    ..Definition::NEW
};

/// How many keys of each letter a walker holds, and which doors that opens.
#[derive(Clone, Debug)]
pub struct Keyring {
    pub held: [u32; LETTERS],
    /// How many keys open each door; 0 for one that has no key and stays shut.
    pub needed: [u32; LETTERS],
    pub open: LetterSet,
}

impl Keyring {
    pub fn new(rules: &Rules, pieces: &Pieces) -> Self {
        let needed = pieces.keys.map(|keys| if rules.doors == Doors::AnyKey { keys.min(1) } else { keys });
        Self { held: [0; LETTERS], needed, open: 0 }
    }

    /// With the keys that lie on these cells.
    pub fn holding(maze: &Maze, pieces: &Pieces, keys: &[u32]) -> Self {
        let mut keyring = Self::new(&maze.rules, pieces);
        for letter in keys.iter().filter_map(|&key| tile::key_letter(maze.tile(key))) {
            keyring.pick_up(letter);
        }
        keyring
    }

    /// The caller takes each key once. Returns whether this one opens its door.
    pub fn pick_up(&mut self, letter: usize) -> bool {
        self.held[letter] += 1;
        let opens = self.held[letter] == self.needed[letter];
        self.open |= LetterSet::from(opens) << letter;
        opens
    }

    pub fn put_back(&mut self, letter: usize) {
        self.open &= !(LetterSet::from(self.held[letter] == self.needed[letter]) << letter);
        self.held[letter] -= 1;
    }

    pub fn opens(&self, letter: usize) -> bool {
        self.open >> letter & 1 != 0
    }
}

/// Whether a walker may step on `tile`, breaking no wall, while the doors in `open` are open.
#[inline(always)]
pub fn passable(tile: Tile, open: LetterSet) -> bool {
    tile != WALL && tile::door_letter(tile).is_none_or(|letter| open >> letter & 1 != 0)
}

/// Whether the keys of one letter count as one part of a state.
pub fn keys_are_alike(rules: &Rules) -> bool {
    rules.doors == Doors::AnyKey && rules.win != Win::Keys
}

struct Keys {
    maze: Maze,
    /// The cell of each key that has a bit, in reading order. Where keys are alike, only the first of each letter has.
    cells: Vec<u32>,
    firsts: [usize; LETTERS],
    /// By number: a bit for each key held, and how many of each letter that is.
    sets: Vec<(Vec<u32>, [u32; LETTERS])>,
    numbers: FxHashMap<Vec<u32>, u32>,
    needed: [u32; LETTERS],
}

impl Keys {
    fn new(maze: &Maze, pieces: &Pieces) -> Self {
        let (mut cells, mut firsts) = (Vec::new(), [usize::MAX; LETTERS]);
        maze.for_each_piece(&mut |cell, piece| match tile::key_letter(piece) {
            Some(letter) if firsts[letter] == usize::MAX || !keys_are_alike(&maze.rules) => {
                firsts[letter] = firsts[letter].min(cells.len());
                cells.push(cell);
            }
            _ => {}
        });
        let (sets, needed) =
            (vec![(vec![0; cells.len().div_ceil(32)], [0; LETTERS])], Keyring::new(&maze.rules, pieces).needed);
        Self { maze: maze.clone(), cells, firsts, sets, numbers: FxHashMap::default(), needed }
    }

    /// The set with the key on `cell`, if there is one.
    fn with(&mut self, set: u32, cell: u32) -> u32 {
        let Some(letter) = tile::key_letter(self.maze.tile(cell)) else { return set };
        let bit = self.cells.binary_search(&cell).unwrap_or(self.firsts[letter]);
        if self.sets[set as usize].0[bit / 32] >> (bit % 32) & 1 != 0 {
            return set;
        }
        let (mut bits, mut held) = self.sets[set as usize].clone();
        bits[bit / 32] |= 1 << (bit % 32);
        held[letter] += 1;
        *self.numbers.entry(bits).or_insert_with_key(|bits| {
            self.sets.push((bits.clone(), held));
            self.sets.len() as u32 - 1
        })
    }

    fn cells_in(&self, set: u32, are_held: bool) -> Vec<u32> {
        let is_wanted = |bit: usize| (self.sets[set as usize].0[bit / 32] >> (bit % 32) & 1 != 0) == are_held;
        (0..self.cells.len()).filter(|&bit| is_wanted(bit)).map(|bit| self.cells[bit]).collect()
    }
}

impl Rule for Keys {
    fn start(&mut self, cell: u32) -> u32 {
        self.with(0, cell)
    }

    fn apply(&mut self, step: &mut Step, set: &mut u32) -> Result<(), Refusal> {
        if let Some(letter) = tile::door_letter(step.tile) {
            let (needed, held) = (self.needed[letter], self.sets[*set as usize].1[letter]);
            if needed == 0 || held < needed {
                let template = if needed == 0 { MOVE_HAS_NO_KEY } else { MOVE_NEEDS_KEYS };
                return Err(Refusal {
                    letter: Some(tile::door_name(letter)),
                    numbers: [needed, held],
                    ..template.into()
                });
            }
        }
        *set = self.with(*set, step.to);
        Ok(())
    }

    fn missing(&self, set: u32) -> Vec<u32> {
        self.cells_in(set, false)
    }

    fn describe(&self, set: u32, layer: &mut Layer) {
        layer.keys = self.cells_in(set, true);
    }

    fn restore(&mut self, layer: &Layer) -> u32 {
        layer.keys.iter().fold(0, |set, &key| self.with(set, key))
    }
}
