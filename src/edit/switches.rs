//! Turning rules on and off, and the edits that a rule brings with it.

use super::Document;
use super::shapes::Shape;
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{FLOOR, SPECIAL, WALL};
use crate::maze::{Ice, Maze, Numbers, PieceKind, Pieces, Rules};
use crate::rules::Switch;
use std::sync::Arc;

impl Maze {
    /// What its rules have added to the board.
    pub(crate) fn rule_tiles(&self, pieces: &Pieces) -> Vec<PieceKind> {
        let is_there = |tile| pieces.has(tile) || (self.kind_of(tile) == PieceKind::Ice && self.rules.ice == Ice::All);
        let mut kinds: Vec<_> = SPECIAL.iter().filter(|it| is_there(it.1)).map(|it| self.kind_of(it.1)).collect();
        kinds.extend((pieces.portal_letters() != 0).then_some(PieceKind::Portal));
        kinds.extend((self.rules.numbers == Numbers::Heights).then_some(PieceKind::Height));
        kinds
    }

    pub(crate) fn is_switched_on(&self, switch: &Switch, pieces: &Pieces) -> bool {
        let is_its = |name| switch.settings.iter().any(|it| it.0 == name);
        self.rules.changes().iter().any(|it| is_its(it.0))
            || switch.brush.is_some_and(|brush| self.rule_tiles(pieces).contains(&brush))
    }
}

impl Document {
    /// Sets each as a header would. More floors are added empty, and the last ones go when there are fewer.
    pub fn set_settings(&mut self, settings: &[(&str, String)]) -> Result<(), Error> {
        let (old, mut rules) = (self.maze().clone(), self.maze().rules);
        for (name, value) in settings {
            rules.set(name, value).map_err(|reason| Error::new(ErrorCode::BadOption, reason))?;
        }
        rules.levels = rules.levels.max(1);
        let has_other_floors = rules.levels != old.rules.levels && old.rows.is_multiple_of(old.rules.levels);
        let rows = old.level_rows().saturating_mul(rules.levels);
        let refloored =
            has_other_floors.then(|| old.remapped(rows, old.cols, |row, col| Some([row, col]))).transpose()?;
        self.set_rules(rules);
        let maze = &mut self.cases[self.current];
        if let Some(Maze { rows, tiles, heights, start, goal, .. }) = refloored {
            *maze = Maze { rows, tiles, heights, start, goal, ..maze.clone() };
        }
        maze.heights = maze.heights.take().filter(|_| rules.numbers == Numbers::Heights);
        Ok(())
    }

    /// Switching a rule off takes its tiles away too.
    pub fn set_switch(&mut self, switch: &Switch, is_on: bool) -> Result<(), Error> {
        let (maze, usual) = (self.maze(), Rules::DEFAULT.settings());
        if is_on == maze.is_switched_on(switch, &Pieces::of(maze)) {
            return Ok(());
        }
        let value = |&(name, preset): &(&'static str, &str)| match is_on {
            true => (!preset.is_empty()).then(|| (name, preset.into())),
            false => usual.iter().find(|it| it.0 == name).cloned(),
        };
        self.set_settings(&switch.settings.iter().filter_map(value).collect::<Vec<_>>())?;
        for cell in (0..self.maze().tiles.len() as u32).filter(|_| !is_on) {
            if Some(self.maze().kind_of(self.maze().tile(cell))) == switch.brush {
                self.set(cell, FLOOR);
            }
        }
        self.end_stroke();
        Ok(())
    }

    /// Adds to the stroke in progress. What stands on the cells stays.
    pub fn draw_height(&mut self, shape: Shape, height: u32, from: u32, to: u32) {
        let maze = self.maze();
        let is_like = |cell| maze.height(cell) == maze.height(to) && maze.tile(cell) != WALL;
        let (mut cells, count) = (shape.cells(maze, [from, to], true, is_like), maze.tiles.len());
        cells.retain(|&cell| maze.tile(cell) != WALL && maze.height(cell) != height);
        for cell in cells {
            let heights = self.maze_mut().heights.get_or_insert_with(|| vec![0; count].into());
            Arc::make_mut(heights)[cell as usize] = height;
        }
    }
}
