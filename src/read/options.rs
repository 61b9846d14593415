//! How to read, and the settings that are laid over a maze once it is read.

use super::notation::Notation;
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{GOAL, START};
use crate::maze::{Doors, Maze, Moves, Puzzle, Question, Rules, SETTINGS, Win};
use crate::problem::Problem;

/// How to read. By default the puzzle and the notation are detected, and nothing is changed.
///
/// A rule or an end makes the maze a `grid` one, and overrules what its text says.
///
/// ```
/// use mazelab::{Moves, ReadOptions, read_mazes};
///
/// let short_row = "S..\n.X\n..G";
/// assert_eq!(read_mazes(short_row, &ReadOptions::default()).unwrap_err().line, Some(2));
/// assert_eq!(read_mazes(short_row, &ReadOptions::default().pad(true))?[0].text(), "3 3\nS..\n.X.\n..G\n");
///
/// let options = ReadOptions::default().moves(Moves::Eight).goal([1, 1]);
/// assert_eq!(read_mazes("SX\nX.", &options)?[0].text(), "grid 2 2 moves=eight goal=1,1\n@#\n#.\n");
/// # Ok::<(), mazelab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(crate) problem: Option<Problem>,
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) notation: Option<Notation>,
    pub(crate) swap: bool,
    pub(crate) pad: bool,
    /// The values of the settings that overrule the text, and a bit for each of those.
    pub(crate) rules: Rules,
    pub(crate) overruled: u32,
    pub(crate) start: Option<[u32; 2]>,
    pub(crate) goal: Option<[u32; 2]>,
    /// A `grid` maze is wanted, even with no rule or end to lay over it.
    pub(crate) as_grid: bool,
}

macro_rules! optional_setters {
    ($($(#[$doc:meta])* $name:ident: $type:ty;)+) => {
        $($(#[$doc])*
        pub fn $name(self, $name: impl Into<Option<$type>>) -> Self {
            Self { $name: $name.into(), ..self }
        })+
    };
}

macro_rules! rule_setters {
    ($($(#[$doc:meta])* $name:ident: $type:ty;)+) => {
        $($(#[$doc])*
        pub fn $name(mut self, $name: impl Into<Option<$type>>) -> Self {
            let value = $name.into();
            self.rules.$name = value.unwrap_or(Rules::DEFAULT.$name);
            self.overruling(stringify!($name), value.is_some())
        })+
    };
}

impl ReadOptions {
    rule_setters! {
        /// Sets what is asked.
        question: Question;
        /// Sets the moves that a walker may make.
        moves: Moves;
        /// Sets what opens a door.
        doors: Doors;
        /// Sets what ends a route.
        win: Win;
        /// Sets how many times the walker may enter a wall.
        breaks: u32;
    }

    /// Sets any field of [`Rules`], as `name=value` in a `grid` header does.
    ///
    /// # Errors
    /// When there is no such setting, or it cannot take that value.
    pub fn rule(mut self, name: &str, value: &str) -> Result<Self, Error> {
        self.rules.set(name, value).map_err(|cause| Error::new(ErrorCode::BadOption, cause))?;
        Ok(self.overruling(name, true))
    }

    fn overruling(self, name: &str, is_set: bool) -> Self {
        let bit = SETTINGS.iter().position(|setting| setting.name == name).map_or(0, |index| 1 << index);
        Self { overruled: if is_set { self.overruled | bit } else { self.overruled & !bit }, ..self }
    }

    /// The name and value of each setting that overrules the text.
    pub(crate) fn overruled(&self) -> impl Iterator<Item = (&'static str, String)> {
        let settings = (0..).zip(SETTINGS).filter(|(index, _)| self.overruled >> index & 1 != 0);
        settings.map(|(_, setting)| (setting.name, (setting.get)(&self.rules)))
    }

    optional_setters! {
        /// Reads the text in this problem's format, and answers as its judge does.
        problem: Problem;
        /// Reads every maze as this puzzle.
        puzzle: Puzzle;
        /// Reads the symbols by this notation.
        notation: Notation;
        /// Makes `[row, col]`, from 0, the only start.
        start: [u32; 2];
        /// Makes `[row, col]`, from 0, the only goal.
        goal: [u32; 2];
    }

    /// Swaps walls and floor.
    pub fn swap(self, swap: bool) -> Self {
        Self { swap, ..self }
    }

    /// Fills short rows with floor instead of refusing them.
    pub fn pad(self, pad: bool) -> Self {
        Self { pad, ..self }
    }

    pub(crate) fn wants_grid(&self) -> bool {
        self.as_grid || self.overruled != 0 || self.start.or(self.goal).is_some() || self.puzzle == Some(Puzzle::Grid)
    }

    pub(crate) fn settle_all(&self, mazes: Vec<Maze>) -> Result<Vec<Maze>, Error> {
        if self.wants_grid() { mazes.into_iter().map(|maze| self.settle(maze)).collect() } else { Ok(mazes) }
    }

    /// Lays the rules and the ends over `maze`.
    pub(crate) fn settle(&self, maze: Maze) -> Result<Maze, Error> {
        if !self.wants_grid() {
            return Ok(maze);
        }
        // Treasure's and Rescue's verdict on a maze with no ends does not carry over to other rules.
        let needs_ends = maze.needs_ends || maze.puzzle != Puzzle::Grid;
        let mut maze = Maze { needs_ends, ..maze.into_grid() };
        for (name, value) in self.overruled() {
            maze.rules.set(name, &value).map_err(|cause| Error::new(ErrorCode::BadOption, cause))?;
        }
        for (end, place) in [(START, self.start), (GOAL, self.goal)] {
            place.map_or(Ok(()), |place| maze.set_end(end, place))?;
        }
        Ok(maze)
    }
}
