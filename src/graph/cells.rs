//! The graph in which a node is a cell, for the rules that compile: steps, walls, costly ground, keys and doors.
//!
//! Holding a key never hurts, so the verdict does not depend on who fetched which. The search pools its keys: a shut door
//! is set aside, and comes back when it opens. That is linear for any number of keys, but no route is least.

use super::estimate::Estimate;
use super::padded::PaddedGrid;
use super::{Edge, Graph, Node, Route};
use crate::maze::tile::{self, LETTERS, Tile};
use crate::maze::{Distance, Maze, Moves, ONE, Pieces};
use crate::rules::{Action, Keyring};
use rustc_hash::FxHashMap;

/// See [`Graph::plain_grid`] for `PLAIN`.
pub struct Cells<const PLAIN: bool = false> {
    maze: Maze,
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
            maze: maze.clone(),
            grid,
            estimate: Estimate::new(maze, pieces),
            keyring: Keyring::new(&maze.rules, pieces),
            waiting: Default::default(),
            keys_used: Vec::new(),
            tally: Some(0),
            tallies: FxHashMap::default(),
        }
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

impl<const PLAIN: bool> Graph for Cells<PLAIN> {
    fn root(&mut self, cell: u32) -> Node {
        self.grid.place(cell)
    }

    fn starts(&mut self) -> Vec<Node> {
        self.starts.clone()
    }

    #[inline(always)]
    fn actions(&self) -> usize {
        if PLAIN || self.grid.moves == Moves::Four { 4 } else { 8 }
    }

    #[inline(always)]
    fn successor(&mut self, node: Node, action: Action) -> Option<Edge> {
        let to = if PLAIN { self.grid.beside(node, action) } else { self.grid.step(node, action)? };
        (!self.grid.is_wall(to)).then(|| Edge { to, cost: if PLAIN { ONE } else { self.grid.cost(to, action) } })
    }

    fn predecessor(&mut self, node: Node, action: Action) -> Option<Edge> {
        self.successor(node, action).map(|edge| Edge { cost: self.grid.cost(node, action), ..edge })
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        self.grid.is_end(node)
    }

    fn goals(&mut self) -> Vec<Node> {
        self.grid.ends().filter(|goal| !self.is_shut(*goal) || self.starts.binary_search(goal).is_ok()).collect()
    }

    #[inline(always)]
    fn estimate(&self, node: Node) -> Distance {
        self.estimate.from(self.grid.row_and_col(node))
    }

    #[inline(always)]
    fn cell(&self, node: Node) -> u32 {
        self.grid.cell(node)
    }

    #[inline(always)]
    fn tile(&self, node: Node) -> Tile {
        self.grid.tile(node)
    }

    fn route(&mut self, mut nodes: Vec<Node>, _: &dyn Fn(Node) -> Option<Action>) -> Route {
        nodes.iter_mut().for_each(|node| *node = self.grid.cell(*node));
        if PLAIN { Route::even(nodes) } else { Route::over(&self.maze, nodes) }
    }

    #[inline(always)]
    fn lattice(&self) -> Option<&PaddedGrid> {
        Some(&self.grid)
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
