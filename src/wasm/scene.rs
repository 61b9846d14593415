//! What a board draws above its cells. An area is the top row, the left column, the rows and the columns. With no layer,
//! a cell shows the latest that happened to it in any; with no step, the maze is bare.

use super::editor::Piece;
use super::run::Run;
use super::values::{Column, to_js};
use crate::graph::Estimate;
use crate::maze::ONE;
use crate::maze::tile::{self, FREE, GUARD, ICE, START};
use crate::maze::{PieceKind, Pieces};
use crate::replay::{Moment, Replay, Status};
use crate::rules::Keyring;
use crate::trace::{EventKind, Frontier};
use js_sys::Float32Array;
use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlacedPiece {
    cell: u32,
    piece: Piece,
    status: Status,
    /// A key that is held, a door that is open, or a guard who is beaten.
    is_spent: bool,
    /// A door's keys; 0 needed for one that stays shut.
    held: u32,
    needed: u32,
    /// Which key of its letter, from 1 in reading order; 0 where there is no need to tell them apart.
    ordinal: u32,
}

/// One number in each column for each cell that the search has reached.
#[derive(Serialize, Tsify)]
pub struct Marks {
    statuses: Vec<Status>,
    #[tsify(type = "Uint32Array")]
    cell: Column,
    /// An index into `statuses`.
    #[tsify(type = "Uint32Array")]
    status: Column,
    /// The cell that it was reached from; -1 for none.
    #[tsify(type = "Float32Array")]
    parent: Column,
    /// Its place from 1 in the order of exploring; 0 before that.
    #[tsify(type = "Uint32Array")]
    order: Column,
    /// The times at which a depth-first search last entered it and backed out of it; 0 before those.
    #[tsify(type = "Uint32Array")]
    discovered: Column,
    #[tsify(type = "Uint32Array")]
    finished: Column,
    /// g, h and f. Outside a priority queue that uses an estimate, h is the one that A* would make of the goals.
    #[tsify(type = "Float32Array")]
    cost: Column,
    #[tsify(type = "Float32Array")]
    estimate: Column,
    #[tsify(type = "Float32Array")]
    priority: Column,
}

/// A search at one step, as one board shows it.
pub(super) struct Shown<'a> {
    pub replay: &'a Replay,
    pub moment: Moment,
    pub layer: Option<u32>,
    /// Where layers share the board, the frontier shows through whatever has happened in the others since.
    pub queued: FxHashMap<u64, u32>,
}

impl Shown<'_> {
    pub fn event_at(&self, cell: u32) -> Option<u32> {
        let latest = || self.replay.history(cell, self.layer, &self.moment).next();
        self.queued.get(&cell.into()).copied().or_else(latest)
    }

    pub fn status_at(&self, cell: u32) -> Status {
        self.event_at(cell).map_or(Status::Unseen, |event| self.replay.status(event))
    }
}

impl Run {
    pub(super) fn shown(&self, step: Option<u32>, layer: Option<u32>) -> Option<Shown<'_>> {
        let replay = self.replay()?;
        let (moment, layer) = (replay.at(step?), layer.filter(|&it| (it as usize) < replay.log.layers.len()));
        let shared =
            if layer.is_none() && replay.layers.len() > 1 { replay.entries_by_age(&moment) } else { Vec::new() };
        let mut queued = FxHashMap::default();
        for event in shared {
            queued.entry(replay.cell(event).into()).or_insert(event);
        }
        Some(Shown { replay, moment, layer, queued })
    }

    pub(super) fn cells_in(&self, area: &[u32]) -> impl Iterator<Item = u32> {
        let (&[top, left, rows, cols], maze) = (area.first_chunk().unwrap_or(&[0; 4]), &self.maze);
        let columns = left..left.saturating_add(cols).min(maze.cols);
        (top..top.saturating_add(rows).min(maze.rows))
            .flat_map(move |row| columns.clone().map(move |col| row * maze.cols + col))
    }
}

#[wasm_bindgen]
impl Run {
    /// Up to `most` ends, keys and doors in an area, and with `guards` those too.
    #[wasm_bindgen(unchecked_return_type = "PlacedPiece[]")]
    pub fn pieces(&self, step: Option<u32>, layer: Option<u32>, area: &[u32], guards: bool, most: usize) -> JsValue {
        let (maze, shown) = (&self.maze, self.shown(step, layer));
        let (&[top, left, rows, cols], mut cells) = (area.first_chunk().unwrap_or(&[0; 4]), Vec::new());
        maze.for_each_rare(&mut |cell, tile| cells.extend((!matches!(tile, FREE | ICE)).then_some(cell)));
        cells.extend([maze.start, maze.goal].into_iter().flatten().filter(|&cell| maze.tile(cell) < START));
        cells
            .retain(|cell| (cell / maze.cols).wrapping_sub(top) < rows && (cell % maze.cols).wrapping_sub(left) < cols);
        if guards && maze.kind_of(GUARD) == PieceKind::Guard {
            cells.extend(self.cells_in(area).filter(|&cell| maze.tile(cell) == GUARD));
        }
        let keys = shown.as_ref().map_or(Vec::new(), |shown| shown.replay.keys(&shown.moment, shown.layer));
        let keyring =
            shown.as_ref().map_or_else(|| Keyring::new(&maze.rules, &Pieces::of(maze)), |it| it.replay.keyring(&keys));
        let is_held: FxHashMap<u64, u32> = keys.iter().map(|&key| (key.into(), 0)).collect();
        let merges_keys = self.replay().is_some_and(|replay| self.merges_keys(replay));
        let place = |cell: u32| {
            let tile = Some(maze.shown_tile(cell)).filter(|&tile| tile >= GUARD)?;
            let status = shown.as_ref().map_or(Status::Unseen, |shown| shown.status_at(cell));
            let (piece, is_spent) =
                (Piece::of(maze, tile), tile == GUARD && matches!(status, Status::Explored | Status::Path));
            let mut placed = PlacedPiece { cell, piece, status, is_spent, held: 0, needed: 0, ordinal: 0 };
            if let Some(letter) = tile::door_letter(tile) {
                (placed.is_spent, placed.needed) = (keyring.opens(letter), keyring.needed[letter]);
                placed.held = keyring.held[letter].min(placed.needed);
            } else if let Some(letter) = tile::key_letter(tile) {
                placed.is_spent = is_held.contains_key(&cell.into()) || (merges_keys && keyring.held[letter] > 0);
                if self.keys[letter].len() > 1 && !merges_keys {
                    placed.ordinal = self.keys[letter].binary_search(&cell).ok()? as u32 + 1;
                }
            }
            Some(placed)
        };
        to_js(&cells.into_iter().filter_map(place).take(most).collect::<Vec<_>>())
    }

    /// What each cell of an area costs to enter, row by row; 0 for a wall, and 1 for free ground.
    pub fn costs(&self, area: &[u32]) -> Vec<u8> {
        let cost = |tile| if tile == tile::WALL { 0 } else { tile::entry_cost(tile).max(1) as u8 };
        self.cells_in(area).map(|cell| cost(self.maze.tile(cell))).collect()
    }

    /// How often the search has come back to each cell of an area, row by row; empty if it has to none.
    pub fn reentries(&self, step: u32, layer: Option<u32>, area: &[u32]) -> Vec<u32> {
        let Some((replay, moment)) = self.replay().map(|replay| (replay, replay.at(step))) else { return Vec::new() };
        let cells = self.cells_in(area).take_while(|_| replay.has_reentered(&moment));
        cells.map(|cell| replay.reentries(cell, layer, &moment).count() as u32).collect()
    }

    /// What the search knows of the cells in an area. With `frontier_only`, explored ones are left out, and so are all
    /// the columns after `parent`.
    #[wasm_bindgen(unchecked_return_type = "Marks")]
    pub fn marks(&self, step: u32, layer: Option<u32>, area: &[u32], frontier_only: bool) -> JsValue {
        let (mut wholes, mut reals): ([Vec<u32>; 5], [Vec<f32>; 4]) = Default::default();
        if let Some(shown @ Shown { replay, moment, .. }) = &self.shown(Some(step), layer) {
            let guess = Estimate::new(&self.maze, &replay.pieces);
            for (cell, event) in self.cells_in(area).filter_map(|cell| Some((cell, shown.event_at(cell)?))) {
                let status = replay.status(event);
                if frontier_only && status == Status::Explored {
                    continue;
                }
                wholes[0].push(cell);
                wholes[1].push(status as u32);
                reals[0].push(replay.parent(event).map_or(-1.0, |parent| replay.cell(parent) as f32));
                if frontier_only {
                    continue;
                }
                let own = || replay.history(cell, Some(replay.layer(event)), moment);
                let entered = own().find(|&event| replay.explores(event));
                let first = own().filter(|&event| replay.explores(event)).last();
                let left = own().next().filter(|&last| status == Status::Explored && Some(last) != entered);
                let [priority, estimate] =
                    own().map(|event| replay.rank(event)).find(|rank| rank[1] > 0.0).unwrap_or_else(|| {
                        let estimate = guess.from([cell / self.maze.cols, cell % self.maze.cols]) as f32 / ONE as f32;
                        // With nothing left to estimate, a priority queue's own number stands: greedy's is 0, not g.
                        let added = own().find(|&event| replay.event(event).kind() == EventKind::Add);
                        let queued = added.filter(|_| estimate == 0.0 && replay.log.frontier == Frontier::Priority);
                        [queued.map_or(replay.cost(event) + estimate, |it| replay.rank(it)[0]), estimate]
                    });
                wholes[2].push(first.map_or(0, |event| replay.after(event).explored));
                let time = |event: Option<u32>| {
                    event.filter(|_| replay.log.frontier == Frontier::Path).map_or(0, |it| replay.after(it).time())
                };
                wholes[3].push(time(entered));
                wholes[4].push(time(left));
                reals[1].push(replay.cost(event));
                reals[2].push(estimate);
                reals[3].push(priority);
            }
        }
        let [cell, status, order, discovered, finished] = wholes.map(|column| Column::whole(&column));
        let [parent, cost, estimate, priority] = reals.map(|column| Column::of(Float32Array::from(&column[..])));
        to_js(&Marks {
            statuses: Status::ALL.to_vec(),
            cell,
            status,
            parent,
            order,
            discovered,
            finished,
            cost,
            estimate,
            priority,
        })
    }
}
