//! What a maze's puzzle or problem lets an editor do, and changes to its rules.
//!
//! Treasure and Rescue give way to `grid` when they are asked to hold more than they can. Any other problem holds its
//! maze to its format until it is left.

use super::Document;
use crate::maze::tile::{GOAL, GUARD, START, Tile};
use crate::maze::{Maze, Puzzle, Rules};
use crate::messages::{general, problems, say};
use crate::note::Note;
use crate::problem::End;

impl Maze {
    pub(crate) fn has_fixed_ends(&self) -> bool {
        self.bound_by().is_some_and(|problem| problem.has_corner_ends())
    }

    pub(super) fn has_one_start(&self) -> bool {
        self.puzzle.definition().has_one_start || self.bound_by().is_some_and(|problem| problem.count_of(START)[1] == 1)
    }

    /// Whether drawing this end moves it, since the maze's format has a place for only one.
    pub(super) fn has_only_one(&self, end: Tile) -> bool {
        let is_place = || self.bound_by().is_some_and(|problem| problem.end(end) != End::Drawn);
        (end == START && self.has_one_start()) || (end == GOAL && is_place())
    }

    /// Whether `tile` can be drawn, if need be by becoming a `grid` maze.
    pub(crate) fn accepts(&self, tile: Tile) -> bool {
        match self.bound_by() {
            Some(problem) => problem.has(tile),
            None => Puzzle::Grid.symbol(tile).is_some(),
        }
    }

    /// A problem's format may have no way to say that an end is missing.
    pub(super) fn may_lose(&self, end: Tile) -> bool {
        self.bound_by().is_none_or(|it| it.end(end) == End::Drawn && (end == GOAL || it.count_of(START) != [1, 1]))
    }

    /// Whether a drag that begins on the cell carries what is there.
    pub(crate) fn is_movable(&self, cell: u32) -> bool {
        match self.shown_tile(cell) {
            START | GOAL => !self.has_fixed_ends(),
            tile => !self.is_ground(tile),
        }
    }

    /// Floor, wall or terrain. A guard is a piece.
    pub(super) fn is_ground(&self, tile: Tile) -> bool {
        tile < if self.puzzle == Puzzle::Rescue { GUARD } else { START }
    }

    /// After an edit to the whole maze, its problem's corners may be elsewhere.
    pub(super) fn refitted(self) -> Self {
        self.bound_by().map_or_else(|| self.clone(), |problem| problem.adopt(&self))
    }

    /// The same maze and rules, as a `grid` maze that no problem holds.
    pub(crate) fn freed(&self) -> Self {
        let (puzzle, maze) = (Puzzle::Grid, self.with_ends_drawn().unwrap_or_else(|| self.clone()));
        Self { puzzle, problem: None, repairs: Default::default(), ..maze }
    }
}

impl Document {
    /// A maze that its problem's format can no longer hold, such as a square made oblong, takes every case out of it.
    pub(super) fn keep_to_problem(&mut self) {
        let Some(problem) = self.maze().bound_by() else { return };
        self.cases[self.current] = problem.adopt(self.maze());
        if let Err(reason) = problem.input_of(self.maze()) {
            self.cases = self.cases.iter().map(Maze::freed).collect();
            self.cases[self.current].repairs =
                vec![Note::new("converted", say!(problems::LEFT_PROBLEM, reason))].into();
        }
    }

    /// Every case goes, since one file is for one judge. The current one says so.
    pub(super) fn cases_as_grid(&self) -> Vec<Maze> {
        let mut cases: Vec<Maze> = self.cases.iter().cloned().map(Maze::into_grid).collect();
        let old = self.maze().puzzle;
        if old != Puzzle::Grid {
            let phrase = if old == Puzzle::Rescue { general::LEFT_RESCUE } else { general::LEFT_TREASURE };
            cases[self.current].repairs = vec![Note::new("converted", phrase)].into();
        }
        cases
    }

    /// A rule that the maze's problem does not leave open takes every case out of the problem.
    pub fn set_rules(&mut self, rules: Rules) {
        self.end_stroke();
        let (maze, current) = (self.maze(), self.current);
        if rules == maze.rules {
            return;
        }
        let is_open = |problem: crate::problem::Problem| problem.rules_for(&Maze { rules, ..maze.clone() }) == rules;
        let mut cases = match maze.bound_by().map(is_open) {
            Some(false) => self.cases.iter().map(Maze::freed).collect(),
            _ => self.cases_as_grid(),
        };
        cases[current].rules = rules;
        self.replace(cases);
        self.current = current;
    }
}
