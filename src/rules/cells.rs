//! The space in which a node is a cell.
//!
//! Holding a key never hurts, so the verdict does not depend on who fetched which. The search pools its keys: a shut door
//! is set aside, and comes back when it opens. That is linear for any number of keys, but no route is least.

use super::doors::Keyring;
use super::estimate::Estimate;
use super::moves::{Distance, ONE, Way, opposite, way_count};
use super::padded::PaddedGrid;
use super::space::{Node, Space};
use crate::maze::tile::{self, LETTERS, Tile};
use crate::maze::{Maze, Pieces};
use rustc_hash::FxHashMap;

/// See [`Space::plain_grid`] for `PLAIN`.
pub struct Cells<const PLAIN: bool = false> {
    grid: PaddedGrid,
    estimate: Estimate,
    starts: Vec<Node>,
    keyring: Keyring,
    waiting: [Vec<Node>; LETTERS],
    keys_used: Vec<u32>,
    /// The number of the keyring's present counts, if it is known.
    tally: Option<u32>,
    tallies: FxHashMap<u64, u32>,
}

impl<const PLAIN: bool> Cells<PLAIN> {
    pub fn new(maze: &Maze, pieces: &Pieces) -> Self {
        let grid = PaddedGrid::new(maze, pieces);
        Self {
            starts: pieces.starts.iter().map(|&cell| grid.place(cell)).collect(),
            grid,
            estimate: Estimate::new(maze, pieces),
            keyring: Keyring::new(&maze.rules, pieces),
            waiting: Default::default(),
            keys_used: Vec::new(),
            tally: Some(0),
            tallies: FxHashMap::default(),
        }
    }

    pub fn node_at(&self, cell: u32) -> Node {
        self.grid.place(cell)
    }

    #[inline(always)]
    pub fn tile(&self, node: Node) -> Tile {
        self.grid.tile(node)
    }

    #[inline(never)]
    fn pick_up_key(&mut self, node: Node, letter: usize) -> Vec<Node> {
        self.tally = None;
        if !self.keyring.opens(letter) {
            self.keys_used.push(self.grid.cell(node));
        }
        if self.keyring.pick_up(letter) { std::mem::take(&mut self.waiting[letter]) } else { Vec::new() }
    }
}

impl<const PLAIN: bool> Space for Cells<PLAIN> {
    fn starts(&mut self) -> Vec<Node> {
        self.starts.clone()
    }

    #[inline(always)]
    fn ways(&self) -> usize {
        if PLAIN { 4 } else { way_count(self.grid.moves) }
    }

    #[inline(always)]
    fn successor(&mut self, node: Node, way: Way) -> Option<Node> {
        let next = if PLAIN { self.grid.beside(node, way) } else { self.grid.step(node, way)? };
        (!self.grid.is_wall(next)).then_some(next)
    }

    #[inline(always)]
    fn cost(&self, node: Node, way: Way) -> Distance {
        if PLAIN { ONE } else { self.grid.cost(node, way) }
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        self.grid.is_end(node)
    }

    fn goals(&mut self) -> Vec<Node> {
        self.grid.ends().filter(|&goal| !self.is_shut(goal)).collect()
    }

    #[inline(always)]
    fn estimate(&self, node: Node) -> Distance {
        self.estimate.from(self.grid.row_and_col(node))
    }

    #[inline(always)]
    fn predecessor(&mut self, node: Node, way: Way, _hopped: bool) -> Node {
        self.grid.beside(node, opposite(way))
    }

    #[inline(always)]
    fn cell(&self, node: Node) -> u32 {
        self.grid.cell(node)
    }

    fn nodes(&self) -> usize {
        self.grid.places()
    }

    #[inline(always)]
    fn plain_grid(&self) -> Option<&PaddedGrid> {
        PLAIN.then_some(&self.grid)
    }

    #[inline(always)]
    fn is_shut(&self, node: Node) -> bool {
        !PLAIN && tile::door_letter(self.grid.tile(node)).is_some_and(|letter| !self.keyring.opens(letter))
    }

    fn set_aside(&mut self, door: Node) {
        if let Some(letter) = tile::door_letter(self.grid.tile(door)) {
            self.waiting[letter].push(door);
        }
    }

    #[inline(always)]
    fn pick_up(&mut self, node: Node) -> Vec<Node> {
        let letter = if PLAIN { None } else { tile::key_letter(self.grid.tile(node)) };
        letter.map_or(Vec::new(), |letter| self.pick_up_key(node, letter))
    }

    fn put_back(&mut self, node: Node) {
        if let Some(letter) = tile::key_letter(self.grid.tile(node)) {
            self.tally = None;
            self.keyring.put_back(letter);
            self.keys_used.pop_if(|last| *last == self.grid.cell(node));
        }
    }

    fn tally(&mut self) -> u32 {
        // The counts do not fit in one map key, so they are numbered one letter at a time.
        let held = (0u64..).zip(self.keyring.held).filter(|(_, count)| *count > 0);
        *self.tally.get_or_insert_with(|| {
            held.fold(0, |prefix, (letter, count)| {
                let unused = self.tallies.len() as u32 + 1;
                *self.tallies.entry(u64::from(prefix) << 32 | letter << 25 | u64::from(count)).or_insert(unused)
            })
        })
    }

    fn keys_used(&self) -> &[u32] {
        &self.keys_used
    }
}
