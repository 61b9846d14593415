//! The mazes being edited, and the stroke in progress. Whoever holds the mazes keeps their undo history.

mod ends;
mod rooms;
mod rules;
mod selection;
mod shapes;
mod switches;
#[cfg(test)]
mod tests;
mod whole;

pub use rooms::Rooms;
pub use selection::{Area, Floating};
pub use shapes::PLAIN;

use crate::maze::Maze;
use crate::maze::tile::Tile;

pub struct Document {
    cases: Vec<Maze>,
    current: usize,
    /// Whether walls are to be shown, and so drawn, as thin lines.
    pub wants_lines: bool,
    /// The cases as they were, once the stroke in progress has changed anything. Clones share their tiles.
    before_stroke: Option<Vec<Maze>>,
}

/// An answer may begin with the number of its case.
fn numbered(cases: Vec<Maze>) -> Vec<Maze> {
    (1..).zip(cases).map(|(case, maze)| Maze { case, ..maze }).collect()
}

impl Document {
    /// `cases` is not empty.
    pub fn new(cases: Vec<Maze>) -> Self {
        Self { cases: numbered(cases), current: 0, wants_lines: false, before_stroke: None }
    }

    pub fn cases(&self) -> &[Maze] {
        &self.cases
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn maze(&self) -> &Maze {
        &self.cases[self.current]
    }

    /// Where the rooms lie, if the walls are thin.
    pub fn rooms(&self) -> Option<Rooms> {
        self.wants_lines.then(|| Rooms::of(self.maze())).flatten()
    }

    pub fn select(&mut self, case: usize) {
        self.end_stroke();
        self.current = case.min(self.cases.len() - 1);
    }

    /// The current maze, to change as part of the stroke in progress.
    fn maze_mut(&mut self) -> &mut Maze {
        if self.before_stroke.is_none() {
            self.before_stroke = Some(self.cases.clone());
            // How the maze was read no longer describes it.
            self.cases[self.current].repairs.clear();
        }
        &mut self.cases[self.current]
    }

    fn set(&mut self, cell: u32, tile: Tile) {
        if self.maze().tile(cell) != tile {
            self.maze_mut().tiles_mut()[cell as usize] = tile;
        }
    }

    /// Takes back the stroke in progress, so that a shape being dragged out can be drawn afresh.
    pub fn rewind_stroke(&mut self) {
        if let Some(cases) = self.before_stroke.take() {
            self.cases = cases;
        }
    }

    /// Returns whether the stroke changed anything.
    pub fn end_stroke(&mut self) -> bool {
        let has_changed = self.before_stroke.take().is_some();
        if has_changed {
            self.keep_to_problem();
        }
        has_changed
    }

    /// Puts `cases` in place of all the mazes. If there are as many, it turns to the first whose tiles differ.
    pub fn replace(&mut self, cases: Vec<Maze>) {
        self.end_stroke();
        let changed = self.cases.iter().zip(&cases).position(|(old, new)| old.tiles != new.tiles);
        self.current = if cases.len() == self.cases.len() { changed.unwrap_or(self.current) } else { 0 };
        self.cases = numbered(cases);
    }

    /// Puts `maze` in place of the current case.
    pub fn replace_current(&mut self, maze: Maze) {
        self.end_stroke();
        self.cases[self.current] = Maze { case: self.current + 1, ..maze };
        self.keep_to_problem();
    }
}
