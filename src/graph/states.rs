//! The textbook's graph: a node is a cell and a state.
//!
//! The nodes that share a state are a *layer*: one more copy of the board. Most layers are never reached, and of most
//! others only a part, so nodes are numbered a page of cells at a time, as the search first meets them.

use super::estimate::Estimate;
use super::{Edge, Graph, Node, Route};
use crate::maze::tile::Tile;
use crate::maze::{Cost, Distance, Maze, Pieces};
use crate::rules::{Action, Features, Layer, Rulebook, State, ends, passable};
use rustc_hash::FxHashMap;
use std::cell::Cell;

const PAGE: u32 = 16;
const NONE: u32 = u32::MAX;

/// In units of about one node. A search keeps up to 13 bytes for each, in arrays that grow by doubling.
const ROOM_BUDGET: usize = 20_000_000;
/// What a layer costs beside its keys and its table of pages.
const LAYER_UNITS: usize = 48;
/// In steps tried. It ends a search of any rules in about the time that the room would. With one layer the work is linear
/// in the cells, so only slides count.
const WORK_BUDGET: u64 = 50_000_000;

pub struct States {
    book: Rulebook,
    estimate: Estimate,
    starts: Vec<u32>,
    /// By cell.
    is_end: Vec<bool>,
    collects_keys: bool,
    key_count: usize,
    /// Each layer's state, and the row and column of each key that it has yet to collect.
    layers: Vec<(State, Vec<[u32; 2]>)>,
    layers_by_state: FxHashMap<State, u32>,
    /// By layer and cell over [`PAGE`]: the page's number.
    page_table: Vec<u32>,
    /// By page: its layer and its first cell.
    pages: Vec<[u32; 2]>,
    /// The part of the state that is left out of the layers, and its least value for each node.
    clock: Option<(usize, Vec<u32>)>,
    /// By cell, the one layer that may stand on it.
    owners: Option<Vec<u32>>,
    work: Cell<u64>,
}

impl States {
    pub fn new(maze: &Maze, pieces: &Pieces) -> Self {
        let mut is_end = vec![false; maze.tiles.len()];
        ends(maze, pieces).into_iter().for_each(|cell| is_end[cell as usize] = true);
        let mut states = Self {
            book: Rulebook::new(maze, pieces),
            estimate: Estimate::new(maze, pieces),
            starts: pieces.starts.clone(),
            is_end,
            collects_keys: Features::of(maze, pieces).collects_keys,
            key_count: pieces.key_count() as usize,
            layers: Vec::new(),
            layers_by_state: FxHashMap::default(),
            page_table: Vec::new(),
            pages: Vec::new(),
            clock: None,
            owners: None,
            work: Cell::new(0),
        };
        states.layer_of(&State::default());
        states
    }

    /// For a search that takes each node by its cheapest way. Being sooner is never worse, so a node is then at the
    /// soonest time that it has been offered, and time need not multiply the nodes.
    pub fn soonest_first(self) -> Self {
        Self { clock: self.book.clock().map(|part| (part, Vec::new())), ..self }
    }

    /// The mistake of `visited[row][col]`: the first state to reach a cell shuts all the others out.
    pub fn marking_cells(self) -> Self {
        Self { owners: Some(vec![NONE; self.is_end.len()]), ..self }
    }

    #[inline(always)]
    fn layer_and_cell(&self, node: Node) -> (u32, u32) {
        let [layer, first] = self.pages[(node / PAGE) as usize];
        (layer, first + node % PAGE)
    }

    fn pages_a_layer(&self) -> usize {
        self.is_end.len().div_ceil(PAGE as usize)
    }

    #[inline(always)]
    fn state(&self, node: Node) -> State {
        let mut state = self.layers[self.layer(node) as usize].0;
        if let Some((part, times)) = &self.clock {
            state[*part] = times[node as usize];
        }
        state
    }

    fn layer_of(&mut self, state: &State) -> u32 {
        if let Some(&layer) = self.layers_by_state.get(state) {
            return layer;
        }
        self.layers_by_state.insert(*state, self.layers.len() as u32);
        let (missing, cols) =
            (if self.collects_keys { self.book.missing(state) } else { Vec::new() }, self.book.maze.cols);
        self.layers.push((*state, missing.into_iter().map(|key| [key / cols, key % cols]).collect()));
        self.page_table.resize(self.page_table.len() + self.pages_a_layer(), NONE);
        self.layers.len() as u32 - 1
    }

    /// Most moves stay in the `likely` layer.
    #[inline(always)]
    fn node(&mut self, cell: u32, mut state: State, likely: u32) -> Node {
        let time = self.clock.as_ref().map_or(0, |&(part, _)| std::mem::take(&mut state[part]));
        let changes = self.layers[likely as usize].0.iter().zip(state).fold(0, |any, (old, new)| any | (old ^ new));
        let layer = if changes == 0 { likely } else { self.layer_of(&state) };
        let entry = layer as usize * self.pages_a_layer() + (cell / PAGE) as usize;
        if self.page_table[entry] == NONE {
            self.page_table[entry] = self.pages.len() as u32;
            self.pages.push([layer, cell - cell % PAGE]);
            self.clock.iter_mut().for_each(|(_, times)| times.extend([NONE; PAGE as usize]));
        }
        let node = self.page_table[entry] * PAGE + cell % PAGE;
        if let Some((_, times)) = &mut self.clock {
            times[node as usize] = times[node as usize].min(time);
        }
        node
    }

    #[inline(always)]
    fn may_stand_on(&mut self, node: Node) -> bool {
        let (layer, cell) = self.layer_and_cell(node);
        self.owners.as_mut().is_none_or(|owners| {
            let owner = &mut owners[cell as usize];
            *owner = if *owner == NONE { layer } else { *owner };
            *owner == layer
        })
    }

    #[inline(never)]
    fn act(&mut self, node: Node, action: Action) -> Option<(Node, Cost)> {
        let (layer, cell) = self.layer_and_cell(node);
        let landing = self.book.act(cell, &self.state(node), action);
        *self.work.get_mut() += self.book.passed.len().saturating_sub(1) as u64 + u64::from(self.layers.len() > 1);
        let landing = landing.ok()?;
        let next = self.node(landing.cell, landing.state, layer);
        self.may_stand_on(next).then_some((next, landing.cost))
    }
}

impl Graph for States {
    fn root(&mut self, cell: u32) -> Node {
        let state = self.book.start(cell);
        let node = self.node(cell, state, 0);
        self.may_stand_on(node);
        node
    }

    fn starts(&mut self) -> Vec<Node> {
        self.starts.clone().into_iter().map(|cell| self.root(cell)).collect()
    }

    #[inline(always)]
    fn actions(&self) -> usize {
        self.book.moves.len()
    }

    #[inline(always)]
    fn successor(&mut self, node: Node, action: Action) -> Option<Edge> {
        self.act(node, action).map(|(to, cost)| Edge { to, cost: cost.distance() })
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        let (layer, cell) = self.layer_and_cell(node);
        if self.collects_keys { self.layers[layer as usize].1.is_empty() } else { self.is_end[cell as usize] }
    }

    fn goals(&mut self) -> Vec<Node> {
        let can_be_on = |cell: u32| passable(self.book.maze.tile(cell), 0) || self.starts.binary_search(&cell).is_ok();
        let cells: Vec<u32> =
            (0..self.is_end.len() as u32).filter(|&cell| self.is_end[cell as usize] && can_be_on(cell)).collect();
        cells.into_iter().map(|cell| self.root(cell)).collect()
    }

    fn estimate(&self, node: Node) -> Distance {
        let ((layer, cell), cols) = (self.layer_and_cell(node), self.book.maze.cols);
        let here = [cell / cols, cell % cols];
        if !self.collects_keys {
            return self.estimate.from(here);
        }
        let missing = self.layers[layer as usize].1.iter();
        self.work.set(self.work.get() + missing.len() as u64 / 3);
        missing.map(|&key| self.estimate.between(here, key)).max().unwrap_or(0)
    }

    fn cell(&self, node: Node) -> u32 {
        self.layer_and_cell(node).1
    }

    fn tile(&self, node: Node) -> Tile {
        self.book.maze.tile(self.cell(node))
    }

    fn route(&mut self, nodes: Vec<Node>, reached: &dyn Fn(Node) -> Option<Action>) -> Route {
        let mut route = Route { cells: Vec::from_iter(nodes.first().map(|&it| self.cell(it))), cost: Cost::default() };
        for pair in nodes.windows(2) {
            let moves = (0..self.actions() as Action).filter_map(|action| {
                self.successor(pair[0], action).filter(|edge| edge.to == pair[1]).map(|edge| (edge.cost, action))
            });
            let action = reached(pair[1]).or_else(|| moves.min().map(|(_, cheapest)| cheapest));
            if let Some((_, cost)) = action.and_then(|action| self.act(pair[0], action)) {
                route.cells.extend(&self.book.passed);
                route.cost = route.cost.then(cost, self.book.maze.rules.cost);
            }
        }
        route
    }

    #[inline(always)]
    fn nodes(&self) -> usize {
        self.pages.len() * PAGE as usize
    }

    fn is_over_budget(&self) -> bool {
        // Making a layer looks at every key, so each counts for the work as well as for the room.
        let room = self.nodes() + self.page_table.len() + self.layers.len() * (LAYER_UNITS + self.key_count);
        room > ROOM_BUDGET || self.work.get() > WORK_BUDGET
    }

    #[inline(always)]
    fn layer(&self, node: Node) -> u32 {
        self.layer_and_cell(node).0
    }

    fn layers(&self) -> Vec<Layer> {
        self.layers.iter().map(|(state, _)| self.book.describe(state)).collect()
    }
}
