//! Selections, and rows and columns, for the playground. An area is its top, its left, its rows and its columns.

use super::editor::{Cases, MazeEditor};
use crate::edit::{self, Area};
use crate::error::Error;
use wasm_bindgen::prelude::*;

fn area_of(numbers: &[u32]) -> Area {
    let [top, left, rows, cols] = numbers.try_into().unwrap_or_default();
    Area { top, left, rows, cols }
}

/// Cells that have been taken up or pasted, with the maze that lies under them.
#[wasm_bindgen]
pub struct Floating(edit::Floating);

#[wasm_bindgen]
impl Floating {
    /// Its rows and its columns.
    pub fn size(&self) -> Vec<u32> {
        vec![self.0.piece.rows, self.0.piece.cols]
    }

    /// As a maze of its own.
    pub fn text(&self) -> String {
        self.0.piece.freed().text()
    }

    pub fn mirror(&mut self, is_sideways: bool) -> Result<(), Error> {
        self.0.mirror(is_sideways)
    }

    pub fn rotate(&mut self) -> Result<(), Error> {
        self.0.rotate()
    }
}

#[wasm_bindgen]
impl MazeEditor {
    pub fn lift(&self, area: &[u32]) -> Result<Floating, Error> {
        self.0.lift(area_of(area)).map(Floating)
    }

    /// The first of `cases`, to lay over this maze.
    pub fn float(&self, mut cases: Cases) -> Floating {
        Floating(self.0.float(cases.0.swap_remove(0)))
    }

    /// It takes the place of the stroke in progress.
    pub fn place(&mut self, floating: &Floating, top: u32, left: u32) -> Result<(), Error> {
        self.0.place(&floating.0, top, left)
    }

    /// It takes the place of the stroke in progress.
    pub fn remove(&mut self, floating: &Floating) -> Result<(), Error> {
        self.0.remove(&floating.0)
    }

    /// Puts `added` rows, or columns, in place of `removed` ones, from `at`, as the stroke in progress.
    pub fn splice(&mut self, is_columns: bool, at: u32, removed: u32, added: u32) -> Result<(), Error> {
        self.0.put(self.0.maze().spliced(is_columns.into(), [at, removed, added], self.0.rooms())?)
    }
}
