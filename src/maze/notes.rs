//! What is odd about a maze.

use super::grid::Maze;
use super::pieces::Pieces;
use super::tile::{self, DOOR, PORTAL};
use crate::messages::{Phrase, rules, say, solving};
use crate::note::Note;

impl Maze {
    /// A figure may count from 0 or by floors, and finds the numbers by this phrase.
    pub(crate) fn row_and_column(&self, cell: u32) -> Phrase {
        say!(solving::ROW_AND_COLUMN, cell / self.cols + 1, cell % self.cols + 1)
    }

    /// What was repaired or guessed in reading, then what is odd about the maze itself.
    pub fn notes(&self) -> Vec<Note> {
        self.notes_from(&Pieces::of(self))
    }

    pub(crate) fn notes_from(&self, pieces: &Pieces) -> Vec<Note> {
        let (own, mut notes) = (self.puzzle.definition(), self.repairs.to_vec());
        let missing = |code, setting: Option<u32>, on_wall, absent, symbol: u8| match setting {
            Some(cell) => Note::new(code, say!(on_wall, self.row_and_column(cell))).about([cell]),
            None => Note::new(code, say!(absent, char::from(symbol))),
        };
        let [wants_start, wants_goal] = self.wanted_ends();
        if pieces.starts.is_empty() && wants_start {
            notes.push(missing("no_start", self.start, solving::START_ON_WALL, own.no_start, own.start));
        }
        if pieces.goals.is_empty() && wants_goal {
            notes.push(missing("no_goal", self.goal, solving::GOAL_ON_WALL, own.no_goal, own.goal));
        }
        if let Some(several) = own.several_goals.filter(|_| pieces.goals.len() > 1) {
            notes.push(Note::new("several_goals", say!(several, pieces.goals.len())).about(pieces.goals.clone()));
        }
        for letter in tile::letters_in(pieces.doors & !pieces.keyed_doors()) {
            let note = Note::new("door_without_key", say!(solving::DOOR_WITHOUT_KEY, tile::door_name(letter)));
            notes.push(note.about(self.cells_of(DOOR + letter as u8)));
        }
        for letter in (0..).zip(pieces.portals).filter_map(|(letter, count)| (count == 1).then_some(letter)) {
            let note = Note::new("lone_portal", say!(rules::LONE_PORTAL, tile::door_name(letter)));
            notes.push(note.about(self.cells_of(PORTAL + letter as u8)));
        }
        notes
    }
}
