//! The mazes being edited, and their history. A drawing step is stored as the cells it changed.

mod ends;
mod rules;
mod shapes;
#[cfg(test)]
mod tests;
mod whole;

pub use shapes::PLAIN;

use crate::maze::Maze;
use crate::maze::tile::Tile;
use std::collections::VecDeque;

/// Past this, the oldest steps are forgotten.
const HISTORY_BYTES: usize = 256 << 20;

pub struct Document {
    cases: Vec<Maze>,
    current: usize,
    /// The changes of the stroke in progress.
    stroke: Vec<Flip>,
    /// The mazes as they were before the stroke, once it has changed more than tiles.
    before_stroke: Option<Vec<Maze>>,
    undoable: VecDeque<Change>,
    redoable: Vec<Change>,
}

/// A cell in the high 24 bits, and its old tile XOR its new one in the low 8. Applying it twice undoes it.
type Flip = u32;

/// Applying a change turns it into its own reverse.
enum Change {
    Cells { case: usize, flips: Vec<Flip> },
    Cases { cases: Vec<Maze>, current: usize },
}

impl Change {
    fn bytes(&self) -> usize {
        match self {
            Self::Cells { flips, .. } => flips.len() * 4,
            Self::Cases { cases, .. } => cases.iter().map(|maze| maze.tiles.len() + size_of::<Maze>()).sum(),
        }
    }
}

impl Document {
    /// `cases` is not empty.
    pub fn new(cases: Vec<Maze>) -> Self {
        Self {
            cases,
            current: 0,
            stroke: Vec::new(),
            before_stroke: None,
            undoable: VecDeque::new(),
            redoable: Vec::new(),
        }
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

    pub fn select(&mut self, case: usize) {
        self.end_stroke();
        self.current = case.min(self.cases.len() - 1);
    }

    /// Changes one cell, as part of the stroke in progress.
    fn set(&mut self, cell: u32, tile: Tile) {
        let maze = &mut self.cases[self.current];
        let flip = maze.tile(cell) ^ tile;
        if flip != 0 {
            maze.tiles_mut()[cell as usize] = tile;
            self.stroke.push(cell << 8 | u32::from(flip));
        }
    }

    /// Call before the stroke in progress changes anything but tiles.
    fn keep_cases(&mut self) {
        if self.before_stroke.is_none() {
            let mut cases = self.cases.clone();
            flip_all(&mut cases[self.current], &self.stroke);
            self.before_stroke = Some(cases);
            self.cases[self.current].repairs.clear();
        }
    }

    /// Takes back the stroke in progress, so that a shape being dragged out can be drawn afresh.
    pub fn rewind_stroke(&mut self) {
        let flips = std::mem::take(&mut self.stroke);
        match self.before_stroke.take() {
            Some(cases) => self.cases = cases,
            None => flip_all(&mut self.cases[self.current], &flips),
        }
    }

    /// Makes one undo step of the stroke. Returns whether it changed anything.
    pub fn end_stroke(&mut self) -> bool {
        let flips = std::mem::take(&mut self.stroke);
        if let Some(cases) = self.before_stroke.take() {
            self.remember(Change::Cases { cases, current: self.current });
            return true;
        }
        let changed = !flips.is_empty();
        if changed {
            // How the maze was read no longer describes it.
            self.cases[self.current].repairs.clear();
            self.remember(Change::Cells { case: self.current, flips });
        }
        changed
    }

    /// Puts `cases` in place of all the mazes. When they differ only in some cells of one case, just those are stored.
    pub fn replace(&mut self, cases: Vec<Maze>) {
        self.end_stroke();
        let shape = |maze: &Maze| {
            (maze.puzzle, maze.problem, maze.rows, maze.cols, maze.rules, maze.start, maze.goal, maze.wording)
        };
        let mut differing = self.cases.iter().zip(&cases).enumerate().filter(|(_, (old, new))| old.tiles != new.tiles);
        let is_same_shape = self.cases.iter().map(shape).eq(cases.iter().map(shape));
        match (differing.next(), differing.next()) {
            (None, _) if is_same_shape => self.cases = cases,
            (Some((case, (old, new))), None) if is_same_shape => {
                let pairs = (0..).zip(old.tiles.iter().zip(new.tiles.iter())).filter(|(_, (old, new))| old != new);
                let flips = pairs.map(|(cell, (old, new)): (u32, _)| cell << 8 | u32::from(old ^ new)).collect();
                (self.cases, self.current) = (cases, case);
                self.remember(Change::Cells { case, flips });
            }
            (first_change, _) => {
                let is_same_count = cases.len() == self.cases.len();
                let current = first_change.filter(|_| is_same_count).map_or(0, |(case, _)| case);
                let mut change = Change::Cases { cases, current };
                self.apply(&mut change);
                self.remember(change);
            }
        }
    }

    /// Puts `maze` in place of the current case.
    pub fn replace_current(&mut self, maze: Maze) {
        let (mut cases, current) = (self.cases.clone(), self.current);
        cases[current] = maze;
        self.replace(cases);
        self.current = current;
    }

    fn remember(&mut self, change: Change) {
        self.redoable.clear();
        self.undoable.push_back(change);
        let mut bytes: usize = self.undoable.iter().map(Change::bytes).sum();
        while bytes > HISTORY_BYTES && self.undoable.len() > 1 {
            bytes -= self.undoable.pop_front().map_or(0, |oldest| oldest.bytes());
        }
    }

    fn apply(&mut self, change: &mut Change) {
        match change {
            Change::Cells { case, flips } => {
                self.current = *case;
                self.cases[*case].repairs.clear();
                flip_all(&mut self.cases[*case], flips);
            }
            Change::Cases { cases, current } => {
                std::mem::swap(&mut self.cases, cases);
                std::mem::swap(&mut self.current, current);
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redoable.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        if let Some(mut change) = self.undoable.pop_back() {
            self.apply(&mut change);
            self.redoable.push(change);
        }
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(mut change) = self.redoable.pop() {
            self.apply(&mut change);
            self.undoable.push_back(change);
        }
    }
}

fn flip_all(maze: &mut Maze, flips: &[Flip]) {
    if !flips.is_empty() {
        let tiles = maze.tiles_mut();
        flips.iter().for_each(|flip| tiles[(flip >> 8) as usize] ^= *flip as u8);
    }
}
