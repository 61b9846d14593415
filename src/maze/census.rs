//! What a maze holds, counted in one pass, and what is odd about that.

use super::tile::{self, DOOR, GOAL, LETTERS, LetterSet, START};
use super::{Maze, Puzzle};
use crate::Note;

#[derive(Clone, Debug, Default)]
pub struct Census {
    pub starts: Vec<u32>,
    pub goals: Vec<u32>,
    pub keys: [u32; LETTERS],
    pub doors: LetterSet,
}

impl Census {
    pub fn of(maze: &Maze) -> Self {
        let mut census = Self::default();
        maze.for_each_piece(&mut |cell, piece| match piece {
            START => census.starts.push(cell),
            GOAL => census.goals.push(cell),
            DOOR.. => census.doors |= 1 << (piece - DOOR),
            _ => census.keys[usize::from(piece & 7)] += 1,
        });
        census
    }

    /// The door letters that have at least one key. The other doors never open.
    pub fn keyed_doors(&self) -> LetterSet {
        tile::letters_in(self.doors).filter(|&letter| self.keys[letter] > 0).fold(0, |set, letter| set | 1 << letter)
    }

    pub fn has_both_ends(&self) -> bool {
        !self.starts.is_empty() && !self.goals.is_empty()
    }

    pub(super) fn add_oddities(&self, maze: &Maze, notes: &mut Vec<Note>) {
        let (no_start, no_goal) = match maze.puzzle {
            Puzzle::Treasure => ("The maze has no start (S).", "The maze has no treasure (G)."),
            Puzzle::Rescue => ("The maze has no friend (r).", "The maze has no angel (a)."),
        };
        if self.starts.is_empty() {
            notes.push(Note::new("no_start", no_start));
        }
        if self.goals.is_empty() {
            notes.push(Note::new("no_goal", no_goal));
        }
        if maze.puzzle == Puzzle::Rescue && self.goals.len() > 1 {
            let message = format!("There are {} angels; the nearest one counts.", self.goals.len());
            notes.push(Note::new("several_goals", message).about(self.goals.iter().copied()));
        }
        for letter in tile::letters_in(self.doors & !self.keyed_doors()) {
            let message = format!("Door {} has no key, so it stays shut.", tile::door_name(letter));
            notes.push(Note::new("door_without_key", message).about(maze.cells_of(DOOR + letter as u8)));
        }
    }
}
